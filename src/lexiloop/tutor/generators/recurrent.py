"""The recurrent generator: writes from memory, prompted by the question and its concepts."""

import pickle
import re
from collections.abc import Iterable
from pathlib import Path

import torch

from lexiloop.errors import LexiloopError
from lexiloop.tutor.courses.course import Passage
from lexiloop.tutor.generators.network import SPECIAL_TOKENS, UNKNOWN, EncoderDecoder
from lexiloop.tutor.search.cues import cues_for
from lexiloop.tutor.search.evidence import Evidence
from lexiloop.tutor.search.words import split_words, stem

MAX_TOKENS = 160
MAX_KEYWORDS = 12

# A token keeps the space before it, so joining tokens gives the text back.
_TOKEN = re.compile(r"\s?(?:\w+|\S)")


class Tokens:
    """Numbers for one side's tokens."""

    def __init__(self, tokens: Iterable[str]) -> None:
        self.all = list(dict.fromkeys([*SPECIAL_TOKENS, *tokens]))
        self._numbers = {token: number for number, token in enumerate(self.all)}

    def encode(self, tokens: Iterable[str]) -> list[int]:
        """The tokens' numbers."""
        return [self._numbers.get(token, UNKNOWN) for token in tokens]


def tags(passage: Passage) -> list[str]:
    """What the graph tells the network: language, kind of answer and concepts."""
    marks = (passage.language, passage.kind, passage.concept, passage.other)
    return [f"<{mark}>" for mark in marks if mark]


def keywords(text: str, language: str) -> list[str]:
    """The stems of a text's topical words."""
    topical = filter(cues_for(language).is_topical, split_words(text))
    return [stem(word, language) for word in topical]


def text_tokens(text: str) -> list[str]:
    """The words and marks that the decoder writes."""
    return _TOKEN.findall(f" {text}")[:MAX_TOKENS]


class RecurrentGenerator:
    """A trained network with its two vocabularies."""

    def __init__(self, source: Tokens, target: Tokens) -> None:
        self.source = source
        self.target = target
        self.network = EncoderDecoder(len(source.all), len(target.all))

    def generate(self, question: str, evidence: Evidence) -> str:
        """One text for each kind of passage retrieved. The network never sees their wording."""
        asked = self.source.encode(keywords(question, evidence.language))
        known = [number for number in asked if number != UNKNOWN][:MAX_KEYWORDS]
        prompts = dict.fromkeys(tuple(self.source.encode(tags(p))) for p in evidence.passages)
        if any(UNKNOWN in prompt for prompt in prompts):
            return ""  # the concept joined the course after training
        written = (self.network.write([*prompt, *known], MAX_TOKENS) for prompt in prompts)
        return "\n".join("".join(self.target.all[n] for n in text).strip() for text in written)

    def save(self, path: Path) -> None:
        """Replace the file at once, so that a running tutor never reads half of it."""
        path.parent.mkdir(parents=True, exist_ok=True)
        weights = self.network.state_dict()
        draft = path.with_suffix(".part")
        torch.save(
            {"source": self.source.all, "target": self.target.all, "weights": weights}, draft
        )
        draft.replace(path)

    @classmethod
    def load(cls, path: Path) -> "RecurrentGenerator":
        """Read what `save` wrote; the file can hold tensors and text only, never code."""
        try:
            saved = torch.load(path, weights_only=True)
            generator = cls(Tokens(saved["source"]), Tokens(saved["target"]))
            generator.network.load_state_dict(saved["weights"])
        except (OSError, RuntimeError, EOFError, KeyError, pickle.UnpicklingError) as error:
            raise LexiloopError(
                f"No trained network can be read from {path}. Run: lexiloop tutor train"
            ) from error
        return generator
