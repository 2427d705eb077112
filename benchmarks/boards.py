"""What it costs to check a long PBN file, beside endplay reading and replaying the same."""

import argparse
import random
import tempfile
from pathlib import Path

from harness import Figure, compare, python, report, run, whist_teach

BOARDS = 3000
LIMIT = 100 * 2**20
RANKS = "23456789TJQKA"
SEATS = "NESW"

ENDPLAY = """
from endplay.parsers import pbn
with open({path!r}) as file:
    for board in pbn.load(file):
        for card in board.play:
            board.deal.play(card)
"""


def game(number: int, rng: random.Random) -> str:
    """A random deal, legally played to the end, in export format."""
    pack = [suit + rank for suit in "SHDC" for rank in reversed(RANKS)]
    shuffled = rng.sample(pack, len(pack))
    hands = [sorted(shuffled[seat::4], key=pack.index) for seat in range(4)]
    deal = " ".join(
        ".".join("".join(card[1] for card in hand if card[0] == suit) for suit in "SHDC")
        for hand in hands
    )
    declarer, trump = rng.randrange(4), rng.choice(["S", "H", "D", "C", "NT"])
    first = leader = (declarer + 1) % 4
    rows, won = [], 0
    for _ in RANKS:
        trick, led = {}, ""
        for seat in ((leader + turn) % 4 for turn in range(4)):
            trick[seat] = rng.choice([c for c in hands[seat] if c[0] == led] or hands[seat])
            hands[seat].remove(trick[seat])
            led = led or trick[seat][0]
        *_, leader = max(
            (suit == trump, suit == led, RANKS.index(rank), seat)
            for seat, (suit, rank) in trick.items()
        )
        won += leader % 2 == declarer % 2
        rows.append(" ".join(trick[(first + column) % 4] for column in range(4)))
    tags = {
        "Event": "Benchmark",
        "Site": "?",
        "Date": "2024.01.01",
        "Board": number,
        **{seat: f"Player {n}" for n, seat in enumerate(["West", "North", "East", "South"], 1)},
        "Dealer": SEATS[declarer],
        "Vulnerable": "None",
        "Deal": f"N:{deal}",
        "Scoring": "IMP",
        "Declarer": SEATS[declarer],
        "Contract": f"1{trump}",
        "Result": won,
        "Play": SEATS[first],
    }
    return "\n".join([*(f'[{name} "{value}"]' for name, value in tags.items()), *rows, "", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="pairs of runs (default: 5)")
    parser.add_argument("--quick", action="store_true", help="leave out the 100 MB file")
    given = parser.parse_args()
    rng = random.Random(1)
    text = "".join(game(number, rng) for number in range(1, BOARDS + 1))

    with tempfile.TemporaryDirectory() as folder:

        def saved(times: int) -> Path:
            path = Path(folder, f"boards-{times}.pbn")
            with path.open("w") as file:
                file.writelines([text] * times)
            return path

        path = saved(1)
        endplay = python(ENDPLAY.format(path=str(path)))
        check = whist_teach("check", "--strict")
        as_text = compare([*check, path], endplay, given.runs)
        as_json = compare([*check, path, "--format", "json"], endplay, given.runs)
        longer = compare([*check, saved(4)], [*check, path], 1)
        figures = [
            Figure(f"`check` of {BOARDS} boards, times endplay", as_text.ratio, 0.2, as_text),
            Figure("the same as JSON", as_json.ratio, 0.2, as_json),
            Figure("four times the boards, times as long", longer.ratio, 4.4, longer),
        ]
        if not given.quick:
            times = LIMIT // len(text)
            largest = run([*check, saved(times)])
            detail = f"{times * BOARDS} boards in {largest.seconds:.0f} s"
            figures.append(Figure("100 MB, largest process in MB", largest.megabytes, 500, detail))
    report(figures)


if __name__ == "__main__":
    main()
