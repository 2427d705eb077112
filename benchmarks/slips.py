"""Puts each kind of slip into sound hands, and counts how well `check` finds and mends it."""

import random
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

from harness import Figure, arguments, report

sys.path.insert(0, str(Path(__file__).parent.parent))  # the slips are made as the tests make them
from tests.slips import KINDS, Record, judged
from tests.support import RandomHand, checked

TARGETS = {"one error": 98, "first": 97, "in three": 99, "mended": 80, "mended wrongly": 0}


def main() -> None:
    given = arguments(__doc__)
    texts = [path.read_text("utf-8") for path in sorted(given.records.glob("*.yaml"))]
    texts = [text for text in texts if "\ndeal:" in text and _is_plain(text)]
    groups = {"given": texts, "random": [RandomHand(seed).text() for seed in range(len(texts))]}
    rng = random.Random(1)
    rows: dict[str, Counter[str]] = defaultdict(Counter)
    start = time.process_time()
    for group, hands in groups.items():
        for text in hands:
            for kind in KINDS * given.runs:
                record = Record(text, suit_only=kind.__name__ == "wrong_trump_suit")
                truth = record.text()
                kind(record, rng)
                marks = judged(record.text(), truth) or ()
                for row in (kind.__name__, f"{group} hands", "all"):
                    rows[row].update(marks)
    print(f"{'':24}{'illegal':>8}", *(f"{column:>15}" for column in TARGETS))
    for name, row in sorted(rows.items(), key=lambda item: (item[0] == "all", " " in item[0])):
        shares = (f"{row[column] / row['illegal']:15.1%}" for column in TARGETS)
        print(f"{name:24}{row['illegal']:8}", *shares)
    every = rows["all"]
    print(f"{(time.process_time() - start) / every['illegal'] * 1000:.0f} ms a faulty hand\n")
    share = {name: 100 * every[name] / every["illegal"] for name in TARGETS}
    wrongly = Figure("Mended wrongly, %", share.pop("mended wrongly"), 0)
    report([*(Figure(f"Not {n}, %", 100 - share[n], 100 - TARGETS[n]) for n in share), wrongly])


def _is_plain(text: str) -> bool:
    played = checked(text).played
    return bool(played and played.known and played.deal.trump and not played.deal.is_ending)


if __name__ == "__main__":
    main()
