"""What each release stored, as `scripts/release_fixtures.py` made it."""

import gzip
from pathlib import Path

FIXTURES = Path(__file__).parent
RELEASES = sorted({path.parent.name for path in FIXTURES.glob("*/*.gz")})

ANN, IMPORTER = 7_100_000_001, 7_100_000_002
TUTOR = "released@uni.test"
# More than an import writes at a time, so that it needs a background job.
IMPORTED_WORDS = 520


def read(release, name):
    return gzip.decompress((FIXTURES / release / f"{name}.gz").read_bytes())


def unpack(release, pattern, folder):
    folder.mkdir(exist_ok=True)
    for path in (FIXTURES / release).glob(f"{pattern}.gz"):
        (folder / path.stem).write_bytes(read(release, path.stem))
