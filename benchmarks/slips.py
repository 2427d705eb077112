"""Puts each kind of slip into sound hands, and counts how well `check` finds and mends it.

python -m benchmarks.slips FOLDER_OF_HANDS [SLIPS_OF_EACH_KIND_PER_HAND]
"""

import random
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

from tests.slips import KINDS, Record, judged
from tests.support import RandomHand


def main(folder: Path, repeats: int) -> None:
    texts = [path.read_text("utf-8") for path in sorted(folder.glob("*.yaml"))]
    groups = {"given": texts, "random": [RandomHand(seed).text() for seed in range(len(texts))]}
    rng = random.Random(1)
    rows: dict[str, Counter[str]] = defaultdict(Counter)
    start = time.process_time()
    for group, hands in groups.items():
        for text in hands:
            for kind in KINDS * repeats:
                record = Record(text, suit_only=kind.__name__ == "wrong_trump_suit")
                truth = record.text()
                kind(record, rng)
                if marks := judged(record.text(), truth):
                    for row in (kind.__name__, f"{group} hands", "all"):
                        rows[row].update(marks)
    columns = ["one error", "first", "in three", "mended", "mended wrongly"]
    print(f"{'':24}{'illegal':>8}", *(f"{column:>15}" for column in columns))
    for name, row in sorted(rows.items(), key=lambda item: (item[0] == "all", " " in item[0])):
        shares = (f"{row[column] / row['illegal']:15.1%}" for column in columns)
        print(f"{name:24}{row['illegal']:8}", *shares)
    print(f"{(time.process_time() - start) / rows['all']['illegal'] * 1000:.0f} ms a faulty hand")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 3)
