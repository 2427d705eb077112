"""The author's own numbers, held against the play."""

from whist_teach.record.diagnostics import Diagnostic
from whist_teach.record.hand import SideNumbers
from whist_teach.record.phrases import Phrase, counted, phrase
from whist_teach.record.source import Told
from whist_teach.replay.dealing import tally
from whist_teach.rules.seats import NIL, Side, Tally


def first_wrong(claim: SideNumbers, truth: Tally) -> tuple[Side, Told[int]] | None:
    return next(
        ((side, told) for side, told in claim.items() if told.value != truth.of(side)), None
    )


def claimed(claim: SideNumbers, tricks: int) -> Tally:
    """Both sides' tricks, where the author may have given only one's."""
    side, told = next(iter(claim.items()))
    return NIL.plus(side, told.value).plus(side.other, tricks - told.value)


def wrong_count(
    claim: SideNumbers, truth: Tally | None, tricks: int, number: int | None
) -> Diagnostic | None:
    if truth is None:
        return wrong_sum(claim, tricks, number)
    if not (wrong := first_wrong(claim, truth)):
        return None
    side, told = wrong
    message = counted(
        "{side} have won {n} trick, not {said}",
        "{side} have won {n} tricks, not {said}",
        truth.of(side),
        side=side,
        said=told.value,
    )
    return wrong_claim(message, told, number)


def wrong_sum(claim: SideNumbers, tricks: int, number: int | None) -> Diagnostic | None:
    said = tally(claim).total
    if said == tricks or (said < tricks and len(claim) == 1):
        return None
    message = phrase("These tricks add up to {said}, but there are {n} in all", said=said, n=tricks)
    return wrong_claim(message, next(iter(claim.values())), number)


def wrong_claim(
    message: Phrase, told: Told[int], number: int | None = None, *hints: Phrase
) -> Diagnostic:
    return Diagnostic("wrong-claim", message, told.span, number, hints=hints)
