"""Sentence embeddings, from the `neural` extra."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lexiloop.errors import LexiloopError
from lexiloop.tutor.search.index import Index

Vectors = NDArray[np.float32]


class Embedder:
    """A sentence-transformers model, named on the Hugging Face hub or by its folder."""

    def __init__(self, model: str) -> None:
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging

        logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        self.name = model
        try:
            self._model = SentenceTransformer(model, device="cpu")
        except (OSError, ValueError) as error:
            cause = str(error).partition("\n")[0]
            raise LexiloopError(f"Cannot load TUTOR_EMBEDDING_MODEL '{model}': {cause}") from error

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One vector of unit length for each text."""
        vectors = self._model.encode(list(texts), normalize_embeddings=True)
        return np.asarray(vectors, dtype=np.float32)

    def cosine(self, one: str, other: str) -> float:
        """How near two texts are in meaning, from -1 to 1."""
        first, second = self.embed([one, other])
        return float(first @ second)


# One copy serves every course in the process.
shared_embedder = cache(Embedder)


class PassageVectors:
    """A course's passages embedded once, and kept on disk until its text changes."""

    def __init__(self, index: Index, embedder: Embedder, folder: Path) -> None:
        self._embedder = embedder
        texts = index.searched_texts()
        digest = hashlib.sha256("\0".join([embedder.name, *texts]).encode()).hexdigest()[:16]
        path = folder / f"{index.course.name}-{digest}.npy"
        try:
            self._vectors: Vectors = np.load(path)
        except (OSError, ValueError, EOFError):
            self._vectors = embedder.embed(texts)
            folder.mkdir(parents=True, exist_ok=True)
            np.save(path, self._vectors)

    def __call__(self, question: str) -> list[float]:
        """The question's cosine with each passage."""
        return list((self._vectors @ self._embedder.embed([question])[0]).tolist())
