"""All that a draft could say about one trick, in the order in which it would say it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whist_teach.analysis.coach.knowledge import learnt
from whist_teach.analysis.coach.note import Kind, Note
from whist_teach.analysis.coach.notes import notes_on
from whist_teach.analysis.coach.sight import Sight, sights_of
from whist_teach.record.phrases import Phrase, counted, phrase
from whist_teach.replay.played import PlayedHand, PlayedTrick
from whist_teach.rules.cards import HAND_SIZE, Card, Rank
from whist_teach.rules.scoring import BOOK
from whist_teach.rules.seats import Seat


class Remark(NamedTuple):
    topic: str  # a note's code, or an event
    message: Phrase
    turn: int | None = None  # of the card that it explains, which is named before it
    seat: Seat | None = None  # who played that card
    maxim: Kind | None = None  # whether that card follows or breaks one


def remarks_on(played: PlayedHand, path: Sequence[PlayedTrick]) -> list[Remark]:
    trick = path[-1]
    if not trick.leader or not trick.cards or trick.revoke:
        return []
    sights = sights_of(played, path, played.hand.viewpoint)
    # Commentary is read when the trick is over, so what is known is told as it stands then.
    known = list(learnt(sights[0], sights[-1]))
    voids = {note.message.args["seat"]: note for note in known if note.code == "void"}
    remarks: list[Remark] = []
    for turn, (seat, notes) in enumerate(zip(trick.plays, notes_on(played, path), strict=False)):
        doubted = "?" in trick.told[turn].mark or any(note.kind == "broken" for note in notes)
        remarks += _on_the_card(notes, turn, seat, doubted)
        if ruff := _ruff(sights[turn], sights[turn + 1], seat):
            remarks.append(ruff)
        elif seat in voids:
            remarks.append(Remark("void", voids[seat].message))
        remarks += _ducking(sights[turn], sights[turn + 1], seat)
    remarks += _outcome(sights[-1], trick)
    remarks += [Remark(note.code, note.message) for note in known if note.code != "void"]
    return remarks + list(_count(sights[-1], trick))


def _on_the_card(notes: list[Note], turn: int, seat: Seat, doubted: bool) -> Iterator[Remark]:
    for note in notes:
        if not note.public or note.kind == "certain" or (doubted and note.kind == "followed"):
            continue
        if note.code in ("doubleton", "call-for-trumps"):  # these name their own cards
            yield Remark(note.code, note.message)
        else:
            maxim = None if note.kind == "likely" else note.kind
            yield Remark(note.code, note.message, turn, seat, maxim)


def deed(trick: PlayedTrick, turn: int, viewpoint: Seat | None) -> Phrase:
    seat, card = list(trick.plays.items())[turn]
    if seat is viewpoint:
        yours = phrase("You play the {card}.", card=card)
        return yours if turn else phrase("You lead the {card}.", card=card)
    theirs = phrase("{seat} plays the {card}.", seat=seat, card=card)
    return theirs if turn else phrase("{seat} leads the {card}.", seat=seat, card=card)


def _ruff(before: Sight, now: Sight, seat: Seat) -> Remark | None:
    card, led = now.trick.plays[seat], now.trick.led
    if not isinstance(card, Card) or card.suit is not now.trump or seat not in now.trick.shown_out:
        return None
    if len(now.table) < len(now.trick.cards) and any(c.suit is None for c in now.trick.cards):
        return None
    if before.best and before.best.suit is now.trump:
        if not before.wins(card):
            return None
        if seat is now.seat:
            return Remark("ruff", phrase("You overruff with the {card}.", card=card))
        return Remark("ruff", phrase("{seat} overruffs with the {card}.", seat=seat, card=card))
    if (seat, led) in before.voids:
        yours = phrase("You ruff with the {card}.", card=card)
        theirs = phrase("{seat} ruffs with the {card}.", seat=seat, card=card)
        message = yours if seat is now.seat else theirs
    elif seat is now.seat:
        message = phrase("You have no {suit} left, and ruff with the {card}.", suit=led, card=card)
    else:
        message = phrase(
            "{seat} has no {suit} left, and ruffs with the {card}.", seat=seat, suit=led, card=card
        )
    return Remark("ruff", message)


def _ducking(before: Sight, now: Sight, seat: Seat) -> Iterator[Remark]:
    card = now.trick.plays[seat]
    if not now.ducking or not isinstance(card, Card) or card.rank < Rank.TEN:
        return
    turn = len(before.trick.cards)
    if seat in now.trick.shown_out:
        message = phrase("A discard cannot win, so this is the moment to be rid of a high card.")
        yield Remark("shedding", message, turn, seat)
    elif turn and not before.wins(card):
        message = phrase("A high card that goes under a higher one can never take a trick.")
        yield Remark("shedding", message, turn, seat)


def _outcome(now: Sight, trick: PlayedTrick) -> Iterator[Remark]:
    seat = trick.winner
    card = now.trick.plays.get(seat) if seat else None
    if not isinstance(card, Card) or (card.suit is not trick.led):
        return
    rounds = now.rounds(card.suit)
    shown = sum(each.plays[seat].suit is card.suit for each in now.tricks if seat in each.plays)
    length = now.dealt(card.suit) if seat is now.seat else shown
    small = card.rank < Rank.TEN and card.suit is not now.trump and not now.ducking
    if small and len(rounds) > 1 and length >= 4:
        message = phrase(
            "This is the reward for length: after {rounds:word} rounds of {suit}, even the "
            "{card} wins a trick.",
            rounds=len(rounds),
            suit=card.suit,
            card=card,
        )
        yield Remark("long-card", message)
    elif seat is now.seat:
        yield Remark("winner", phrase("Your {card} takes the trick.", card=card), seat=seat)
    else:
        message = phrase("{seat} takes the trick with the {card}.", seat=seat, card=card)
        yield Remark("winner", message, seat=seat)


def _count(now: Sight, trick: PlayedTrick) -> Iterator[Remark]:
    if not trick.winner or not trick.count or trick.number + now.tricks_left <= HAND_SIZE:
        return
    side = trick.winner.side
    won = trick.count.of(side)
    ours = now.seat is not None and now.seat.side is side
    if won == BOOK + 1 and now.ducking:
        yield Remark("odd-trick", phrase("That is one too many for {side}: seven.", side=side))
    elif won == BOOK + 1 and ours:
        message = phrase("That is your side’s seventh trick, the first one that scores.")
        yield Remark("odd-trick", message)
    elif won == BOOK + 1:
        message = phrase("That is the seventh trick for {side}, the first that scores.", side=side)
        yield Remark("odd-trick", message)
    else:
        message = counted(
            "{side} now have one trick.", "{side} now have {n} tricks.", won, side=side
        )
        yield Remark("count", message)
