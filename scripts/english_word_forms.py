"""Write the English tables of lemmas and inflections from lemminflect's answers.

Usage: python -m scripts.english_word_forms
"""

import gzip
from importlib.resources import files

import lemminflect

from lexiloop.languages.en.word_forms import INFLECTIONS, LEMMAS


def headwords() -> list[str]:
    """The library has no call that lists its words, so they are read from its data files."""
    folder = files(lemminflect) / "resources"
    lines = []
    for table in ("lemma", "infl"):
        lines += gzip.decompress((folder / f"{table}_lu.csv.gz").read_bytes()).splitlines()
        lines += (folder / f"{table}_overrides.csv").read_bytes().splitlines()
    return sorted({line.decode().partition(",")[0].strip().lower() for line in lines})


def main() -> None:
    words = headwords()
    tables = {LEMMAS: lemminflect.getAllLemmas, INFLECTIONS: lemminflect.getAllInflections}
    for path, look_up in tables.items():
        lines = []
        for word in words:
            if cells := [f"{tag}={'/'.join(forms)}" for tag, forms in look_up(word).items()]:
                lines.append("\t".join([word, *cells]) + "\n")
        # Without a timestamp, the same data gives the same file.
        path.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
        print(f"{path.name}: {len(lines)} words")


if __name__ == "__main__":
    main()
