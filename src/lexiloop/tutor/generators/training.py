"""Fits the recurrent generator to one course."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import torch
from torch.nn.utils.rnn import pad_sequence

from lexiloop.tutor.courses.course import Course, Passage
from lexiloop.tutor.generators.network import END, START
from lexiloop.tutor.generators.recurrent import (
    RecurrentGenerator,
    Tokens,
    keywords,
    tags,
    text_tokens,
)

_BATCH = 16
_LEARNING_RATE = 0.006


@dataclass(frozen=True)
class _Example:
    """A passage to write, and the words that a student might ask for it with."""

    tags: list[str]
    names: list[list[str]]
    keywords: list[str]
    text: list[str]

    def prompt(self, rng: random.Random) -> list[str]:
        """A fresh imitation of a question: one of the names and a few of the passage's words."""
        words = rng.sample(self.keywords, min(len(self.keywords), rng.randint(0, 4)))
        words.insert(rng.randint(0, len(words)), "")
        name = rng.choice(self.names)
        return [*self.tags, *(token for word in words for token in ([word] if word else name))]


def train(
    course: Course, epochs: int, on_epoch: Callable[[float], None], seed: int = 0
) -> RecurrentGenerator:
    """Train from scratch, reporting each epoch's mean loss."""
    rng = random.Random(seed)
    torch.manual_seed(seed)
    examples = [_example(course, passage) for passage in course.passages()]
    generator = RecurrentGenerator(
        Tokens(t for e in examples for part in (e.tags, e.keywords, *e.names) for t in part),
        Tokens(token for example in examples for token in example.text),
    )
    parameters = list(generator.network.parameters())
    optimizer = torch.optim.Adam(parameters, lr=_LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, epochs)
    for _ in range(epochs):
        losses = []
        for source, target in _batches(examples, generator, rng):
            optimizer.zero_grad()
            loss = generator.network.loss(source, target)
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(parameters, 1.0)
            optimizer.step()
            losses.append(loss.item())
        schedule.step()
        on_epoch(sum(losses) / len(losses))
    return generator


def _example(course: Course, passage: Passage) -> _Example:
    language = passage.language
    entry = course.concepts[passage.concept].entries[language]
    return _Example(
        tags(passage),
        [keywords(name, language) for name in (entry.name, *entry.aliases)],
        keywords(passage.task or passage.text, language),
        text_tokens(passage.text),
    )


def _batches(
    examples: list[_Example], generator: RecurrentGenerator, rng: random.Random
) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
    # Texts of like length go together, so that little of a batch is padding.
    ordered = sorted(examples, key=lambda example: len(example.text) + rng.uniform(0, 10))
    batches = [ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH)]
    rng.shuffle(batches)
    for batch in batches:
        sources = [generator.source.encode(example.prompt(rng)) for example in batch]
        targets = [[START, *generator.target.encode(example.text), END] for example in batch]
        yield _padded(sources), _padded(targets)


def _padded(rows: list[list[int]]) -> torch.Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True)
