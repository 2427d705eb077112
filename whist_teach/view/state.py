"""What the reader knows after some tricks: the open hands, the trumps out, the voids."""

from collections.abc import Sequence

from whist_teach.record.phrases import phrase
from whist_teach.replay.played import PlayedTrick, voids_after
from whist_teach.replay.trumps import trumps_out
from whist_teach.rules.cards import Card
from whist_teach.rules.seats import Seat
from whist_teach.view.blocks import StateLine
from whist_teach.view.telling import Telling
from whist_teach.view.tricks import Voids


def state_after(telling: Telling, tricks: Sequence[PlayedTrick]) -> tuple[StateLine, ...]:
    lines = holdings_after(telling, tricks[-1])
    counted = telling.viewpoint and telling.deal.trump and telling.shows("trumps_out")
    out = trumps_out(telling.deal, tricks, telling.viewpoint) if counted else None
    if out is None or _is_over(telling, tricks[-1]):
        return lines
    ranks = " ".join(telling.voice.rank(card) for card in out if isinstance(card, Card))
    number = telling.voice.format_field(len(out), "word") + (":" if ranks else "")
    return (*lines, StateLine(telling.say(phrase("Trumps out")), number=number, text=ranks))


def holdings_after(telling: Telling, trick: PlayedTrick) -> tuple[StateLine, ...]:
    return tuple(
        StateLine(
            _holder(telling, seat),
            tuple(run for run in telling.runs(trick.held[seat]) if run.ranks),
            text="" if all_known(telling, trick, seat) else "…",
        )
        for seat in telling.open_seats
        if telling.shows("holding") and trick.held[seat] and (trick.leader or not trick.cards)
    )


def voids_shown(telling: Telling, tricks: Sequence[PlayedTrick]) -> Voids:
    if not tricks or not telling.shows("voids") or _is_over(telling, tricks[-1]):
        return {}
    voids = voids_after(tricks)
    return {seat: suits for seat, suits in voids.items() if seat is not telling.viewpoint}


def _holder(telling: Telling, seat: Seat) -> str:
    if telling.viewpoint is None:
        return telling.voice.name(seat)
    return telling.about(seat, phrase("You hold"), phrase("{who} holds", who=seat))


def _is_over(telling: Telling, trick: PlayedTrick) -> bool:
    return trick.complete and trick.last == telling.deal.last_trick


def all_known(telling: Telling, trick: PlayedTrick, seat: Seat) -> bool:
    """Whether every card that the player has left is known."""
    left = telling.deal.last_trick - trick.last + (not trick.stretch and seat not in trick.plays)
    return len(trick.held[seat]) >= left
