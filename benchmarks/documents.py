"""Times the reading of a novel in each format, and the building of a course from a book.

    python -m benchmarks.documents [--words 200000]

It needs pandoc and LibreOffice, which write the files. The text is the sentences of the built-in
courses in random order. Each job runs in a new process, so its imports are counted.
"""

import argparse
import random
import subprocess
import sys
import textwrap
from pathlib import Path
from tempfile import TemporaryDirectory

import pysubs2

from lexiloop.tutor.courses.loading import load_course

READ = (
    "import sys; from lexiloop.exchange.documents import read_document; "
    "print(len(read_document(open(sys.argv[1], 'rb').read(), sys.argv[1]).prose.split()))"
)
BUILD = (
    "import sys, pathlib; from lexiloop.tutor.building import build_course; "
    "files = [('book.pdf', open(sys.argv[1], 'rb').read())]; "
    "print(build_course(files, pathlib.Path(sys.argv[2])).concepts)"
)
USAGE = (
    "import time; status = open('/proc/self/status').read(); "
    "print(time.process_time(), status.partition('VmHWM:')[2].split()[0])"
)
LOAD = (
    "import sys; from lexiloop.tutor.courses.loading import load_course; "
    "print(len(load_course(sys.argv[1]).concepts))"
)


def write_novel(folder: Path, words: int) -> None:
    chance = random.Random(1)
    course = load_course("neural-fuzzy")
    sentences = [passage.text for passage in course.passages() if passage.kind != "recipe"]
    paragraphs = []
    while words > 0:
        if len(paragraphs) % 12 == 0:
            paragraphs.append(f"# Раздел {len(paragraphs) // 12 + 1}")
        paragraphs.append(" ".join(chance.sample(sentences, chance.randint(1, 5))))
        words -= len(paragraphs[-1].split())
    (folder / "novel.md").write_text("\n\n".join(paragraphs), "utf-8")
    for kind, writer in {"txt": "plain", "html": "html", "epub": "epub", "fb2": "fb2"}.items():
        pandoc(folder, kind, writer)
    pandoc(folder, "docx", "docx")
    pandoc(folder, "pptx", "pptx")
    run(["soffice", "--headless", "--convert-to", "pdf", "novel.docx"], folder)
    write_subtitles(folder, textwrap.wrap(" ".join(paragraphs), 60))


def pandoc(folder: Path, kind: str, writer: str) -> None:
    options = ["-s", "-M", "title=Novel", "-f", "commonmark", "-t", writer]
    run(["pandoc", *options, "novel.md", "-o", f"novel.{kind}"], folder)


def write_subtitles(folder: Path, lines: list[str]) -> None:
    subtitles = pysubs2.SSAFile()
    subtitles.events = [
        pysubs2.SSAEvent(start=1000 * n, end=1000 * n + 900, text=line)
        for n, line in enumerate(lines)
    ]
    for kind in ("srt", "vtt", "ass"):
        subtitles.save(str(folder / f"novel.{kind}"))


def run(command: list[str], folder: Path) -> None:
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def measure(label: str, script: str, *arguments: Path) -> None:
    command = [sys.executable, "-c", f"{script}; {USAGE}", *map(str, arguments)]
    found, seconds, kilobytes = subprocess.check_output(command, text=True).split()
    print(f"| {label} | {found} | {float(seconds):.1f} | {int(kilobytes) // 1024} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=int, default=200_000)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the files between runs")
    options = parser.parse_args()
    with TemporaryDirectory() as temporary:
        folder = options.keep or Path(temporary)
        folder.mkdir(exist_ok=True)
        if not (folder / "novel.ass").exists():
            write_novel(folder, options.words)
        print("| Job | Words or concepts | CPU, s | Peak, MB |\n|---|---|---|---|")
        for path in sorted(folder.glob("novel.*")):
            measure(f"Read {path.suffix[1:]}", READ, path)
        course = Path(temporary) / "course"
        measure("Build from the PDF", BUILD, folder / "novel.pdf", course)
        measure("Build again", BUILD, folder / "novel.pdf", course)
        measure("Load the course", LOAD, course)


if __name__ == "__main__":
    main()
