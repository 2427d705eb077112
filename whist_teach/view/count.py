"""The closing count: who took which tricks, and the sum that gives the score."""

from collections.abc import Iterator

from whist_teach.record.phrases import Phrase, counted, phrase
from whist_teach.rules.cards import honours_of
from whist_teach.rules.scoring import BOOK, Scoring, Step
from whist_teach.rules.seats import NIL, Side, Tally
from whist_teach.view.blocks import Count, LedgerRow
from whist_teach.view.pictures import Pile, PilesPicture
from whist_teach.view.telling import Telling


def count_block(telling: Telling, final: Tally) -> Count:
    scoring = telling.played.line.scoring
    rows = [_row(telling, phrase("Tricks won"), final)]
    notes = list(_untold(telling))
    if scoring:
        rows += _sum(telling, scoring)
        notes += filter(None, (_withheld(telling, step) for step in scoring.steps))
    elif telling.hand.rules.honours and telling.played.honours is None:
        notes.append(phrase("The score is left open: it is not known who held the honours."))
    return Count(
        heading=telling.say(phrase("The count")),
        picture=_piles(telling, final),
        sides=tuple(map(telling.voice.side, telling.sides)),
        rows=tuple(rows),
        outcome=" ".join(_outcome(telling, scoring)) if scoring else "",
        notes=tuple(map(telling.say, notes)),
    )


def honours_seen(telling: Telling) -> bool:
    """Whether the reader has seen where all four honours lay by the end of the play."""
    if telling.viewpoint is None:
        return True
    seen = {card for trick in telling.played.line.tricks for card in trick.cards}
    seen |= telling.deal.hands[telling.viewpoint]
    return all(
        card in seen or card == telling.hand.turn_up for card in honours_of(telling.deal.trump)
    )


def _row(telling: Telling, label: Phrase, tally: Tally, *, total: bool = False) -> LedgerRow:
    values = tuple(str(tally.of(side)) for side in telling.sides)
    return LedgerRow(telling.say(label), values, total)


def _sum(telling: Telling, scoring: Scoring) -> Iterator[LedgerRow]:
    if scoring.before != NIL:
        yield _row(telling, phrase("Score before this hand"), scoring.before)
    labels = {
        "revoke": phrase("Penalty for the revoke"),
        "tricks": phrase("Points for tricks over six"),
        "honours": phrase("Points for honours"),
    }
    for step in scoring.steps:
        if step.withheld != "not-counted":
            values = (str(step.scored) if side is step.side else "–" for side in telling.sides)
            yield LedgerRow(telling.say(labels[step.kind]), tuple(values))
    yield _row(telling, phrase("Score after this hand"), scoring.after, total=True)


def _withheld(telling: Telling, step: Step) -> Phrase | None:
    if step.kind != "honours":
        return None
    side = telling.voice.side(step.side)
    held = phrase("three honours") if step.worth == 2 else phrase("all four honours")
    match step.withheld:
        case "not-counted" if honours_seen(telling):
            return phrase(
                "{side} held {honours}, worth {n} points where honours count.",
                side=side,
                honours=held,
                n=step.worth,
            )
        case "barred":
            return phrase(
                "{side} held {honours}, but a side one point short of game cannot count them.",
                side=side,
                honours=held,
            )
        case "game-over":
            return phrase(
                "{side} held {honours}, but tricks count first, and the game was already won.",
                side=side,
                honours=held,
            )
        case None:
            return phrase("{side} held {honours}.", side=side, honours=held)
    return None


def _outcome(telling: Telling, scoring: Scoring) -> Iterator[str]:
    if scoring.game:
        yield telling.say(phrase("{side} win the game.", side=telling.voice.side(scoring.game)))
    if dealer := telling.deal.dealer:
        yield telling.about(
            dealer.left, phrase("You deal next."), phrase("{who} deals next.", who=dealer.left)
        )


def _untold(telling: Telling) -> Iterator[Phrase]:
    told = len(telling.played.line.winners)
    if told < telling.deal.size:
        yield counted(
            "The last trick is not played out here: the total is the author’s.",
            "The last {n:word} tricks are not played out here: the totals are the author’s.",
            telling.deal.size - told,
        )


def _piles(telling: Telling, final: Tally) -> PilesPicture:
    piles = tuple(_pile(telling, side, final.of(side)) for side in telling.sides)
    tally = ", ".join(f"{pile.side} {len(pile.book + pile.odd)}" for pile in piles)
    alt = telling.say(phrase("Tricks won: {tally}", tally=tally))
    return PilesPicture(alt, piles, telling.say(phrase("over six")))


def _pile(telling: Telling, side: Side, won: int) -> Pile:
    tokens = [""] * telling.deal.taken.of(side)
    winners = enumerate(telling.played.line.winners, telling.deal.taken.total + 1)
    tokens += [str(number) for number, winner in winners if winner in side.seats]
    tokens += [""] * (won - len(tokens))
    return Pile(telling.voice.side(side), tuple(tokens[:BOOK]), tuple(tokens[BOOK:]))
