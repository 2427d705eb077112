"""What a hand comes to, without the cards that led there."""

from typing import NamedTuple

from whist_teach.replay.played import PlayedHand
from whist_teach.rules.scoring import Scoring
from whist_teach.rules.seats import NIL, Tally


class Outcome(NamedTuple):
    known: bool = False  # every card dealt and played is named
    taken: Tally = NIL  # before an ending
    won: Tally = NIL  # the tricks that each side is known to have won
    winners: str = ""  # a seat's letter for each complete trick, or ? where it is open
    honours: Tally | None = None
    scoring: Scoring | None = None


def outcome_of(played: PlayedHand) -> Outcome:
    line, count = played.line, played.deal.taken
    for trick in line.tricks:
        for winner in filter(None, trick.winners):
            count = count.plus(winner.side)
        count = trick.count or count
    winners = "".join(winner.value if winner else "?" for winner in line.winners)
    known = played.known and not played.deduced
    return Outcome(known, played.deal.taken, count, winners, played.honours, line.scoring)
