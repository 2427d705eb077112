"""Binds 5 hands and 50, taking those given in turn, and holds time and memory against the pages."""

import shutil
import tempfile
from itertools import cycle, islice
from pathlib import Path

from harness import HANDS, Figure, arguments, report, run, whist_teach
from pypdf import PdfReader

from whist_teach.analysis.checking import collection_in


def main() -> None:
    given = arguments(__doc__, HANDS / "classics")
    files = sorted(given.records.glob("*.yaml")) if given.records.is_dir() else [given.records]
    files = [file for file in files if not collection_in(file)]
    with tempfile.TemporaryDirectory() as folder:
        for file in files:
            shutil.copy(file, folder)
        runs, pages = [], []
        for hands in (5, 50):
            booklet = Path(folder, f"booklet-{hands}.yaml")
            booklet.write_text(
                "contents:\n" + "".join(f"  - {f.name}\n" for f in islice(cycle(files), hands))
            )
            runs.append(run(whist_teach("build", booklet, "--format", "pdf", "-o", folder)))
            pages.append(len(PdfReader(booklet.with_suffix(".pdf")).pages))
    small, large = runs
    growth = pages[1] / pages[0]
    seconds = f"{small.seconds:.1f} s for {pages[0]} pages, {large.seconds:.1f} s for {pages[1]}"
    report(
        [
            Figure("Growth in time", large.seconds / small.seconds, growth, seconds),
            Figure("Growth in memory", large.megabytes / small.megabytes, growth),
            Figure(
                "Memory for 50 hands, MB", large.megabytes, 1000, f"{small.megabytes:.0f} for 5"
            ),
        ]
    )


if __name__ == "__main__":
    main()
