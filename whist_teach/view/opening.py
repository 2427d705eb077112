"""What stands before the first trick: the title and facts, the cards dealt, the key."""

from collections.abc import Iterator, Sequence

from whist_teach.record.phrases import counted, phrase
from whist_teach.rules.cards import HAND_SIZE
from whist_teach.rules.presets import Bid
from whist_teach.rules.seats import Seat, Side
from whist_teach.view.blocks import (
    Block,
    Key,
    Labelled,
    Opening,
    Question,
    Run,
    StateLine,
    Title,
    Trick,
    WhatIf,
)
from whist_teach.view.deals import deal_picture, players_introduced, spoken_hand
from whist_teach.view.pictures import (
    CardPicture,
    Face,
    OrderPicture,
    SeatPicture,
    Spot,
    TrickPicture,
)
from whist_teach.view.telling import Telling
from whist_teach.words.voice import Voice

# Two running heads of this many characters fit side by side on the narrowest paper.
RUNNING_HEAD = 54


def title_block(telling: Telling) -> Title:
    title = telling.line(telling.hand.title) or telling.hand.source.path.stem
    trump = telling.deal.trump
    trumps = telling.say(
        phrase("{suit:cap} are trumps", suit=trump) if trump else phrase("No trumps")
    )
    us, them = map(telling.voice.side, telling.sides)
    both = trumps + " · " + telling.say(phrase("{us} against {them}", us=us, them=them))
    return Title(
        title,
        telling.line(telling.hand.subtitle),
        tuple(_facts(telling)),
        running_title=running_head(title),
        running_facts=both if len(both) <= RUNNING_HEAD else trumps,
    )


def running_head(title: str) -> str:
    return title if len(title) <= RUNNING_HEAD else title[: RUNNING_HEAD - 1].rstrip() + "…"


def setting_up(telling: Telling) -> Iterator[Labelled]:
    """The dealer and the trump or the bid."""
    say, voice, hand, deal = telling.say, telling.formal, telling.hand, telling.deal
    if deal.dealer:
        name, seat = voice.name(deal.dealer), voice.words.seats[deal.dealer]
        yield Labelled(say(phrase("Dealer")), name if name == seat else f"{name} ({seat})")
    if deal.bid:
        yield Labelled(say(phrase("Bid")), _bid(telling, deal.bid))
    elif hand.turn_up:
        turned = phrase("{card}, {suit} are trumps", card=hand.turn_up, suit=hand.turn_up.suit)
        yield Labelled(say(phrase("Turn-up")), say(turned))
    elif deal.trump:
        yield Labelled(say(phrase("Trumps")), voice.format("{0:sign} {0:cap}", deal.trump))
    else:
        yield Labelled(say(phrase("Trumps")), say(phrase("No trumps")))


def _facts(telling: Telling) -> Iterator[Labelled]:
    say, voice, hand, deal = telling.say, telling.formal, telling.hand, telling.deal
    yield from setting_up(telling)
    if deal.is_ending:
        yield _ending(telling)
        if deal.last_trick < HAND_SIZE:
            return  # it has no score
    scores = [
        _side_with(voice, side, hand.score[side].value if side in hand.score else 0)
        for side in telling.sides
    ]
    yield Labelled(say(phrase("Score")), ", ".join(scores))
    rules = phrase("Game is {n}; honours not counted", n=hand.rules.game)
    if deal.trump is None or deal.is_ending:
        rules = phrase("Game is {n}", n=hand.rules.game)
    elif hand.rules.honours:
        rules = phrase("Game is {n}; honours count", n=hand.rules.game)
    yield Labelled(say(phrase("Rules")), say(rules))


def _side_with(voice: Voice, side: Side, number: int) -> str:
    return f"{voice.side(side)}\N{NO-BREAK SPACE}{voice.number_for(side, number)}"


def _bid(telling: Telling, bid: Bid) -> str:
    if bid.who is None or telling.ducking:
        return telling.say(phrase("Smyge: take as few tricks as you can"))
    return telling.about(
        bid.who,
        phrase("Ta: you bid to take the most tricks"),
        phrase("Ta: {who} bids to take the most tricks", who=bid.who),
    )


def _ending(telling: Telling) -> Labelled:
    deal = telling.deal
    if deal.taken.total:
        taken = [_side_with(telling.formal, side, deal.taken.of(side)) for side in telling.sides]
        return Labelled(telling.say(phrase("Tricks so far")), ", ".join(taken))
    left = counted("{n} trick to play", "{n} tricks to play", deal.size)
    return Labelled(telling.say(phrase("Ending")), telling.say(left))


def opening_block(telling: Telling) -> Opening:
    seat = telling.viewpoint
    picture = _seat_picture(telling, seat) if seat else deal_picture(telling, opening=True)
    return Opening(picture, telling.markdown(telling.hand.commentary))


def _seat_picture(telling: Telling, viewpoint: Seat) -> SeatPicture:
    turn_up, dealer = telling.hand.turn_up, telling.deal.dealer
    alt = [spoken_hand(telling, viewpoint), telling.say(phrase("The other hands are face down."))]
    if turn_up:
        alt.append(telling.say(phrase("Turned up: {card:name}.", card=turn_up)))
    return SeatPicture(
        " ".join(alt),
        players_introduced(telling),
        fan=tuple(map(telling.face, telling.dealt(viewpoint))),
        turn_ups=tuple(
            telling.face(turn_up) if turn_up and seat is dealer else None
            for seat in telling.seats[1:]
        ),
        size=telling.deal.size,
    )


def key_block(telling: Telling, play: Sequence[Block]) -> Key:
    """Explains the marks that this hand uses, on cards without a rank, which give nothing away."""
    say = telling.say
    spots = [spot for picture in _trick_pictures(play) for spot in picture.spots]
    samples: dict[str, Spot] = {}
    for spot in spots:
        if spot.face is None:
            continue
        if spot.unwanted:
            samples[say(phrase("Takes it: a loss"))] = Spot(won=True, unwanted=True)
        elif spot.won:
            samples[say(phrase("Wins the trick"))] = Spot(won=True)
        if spot.band and spot.band.kind == "ruff":
            samples[say(phrase("Ruff: a trump"))] = Spot(Face("", spot.face.suit), band=spot.band)
        elif spot.band and spot.band.kind == "revoke":
            samples[say(phrase("Could have followed"))] = Spot(band=spot.band)
        elif spot.band:
            samples[say(phrase("Discard: cannot win"))] = Spot(band=spot.band)
        if spot.face.rank == "x":
            samples.setdefault(say(phrase("Any small card")), Spot(spot.face))
        elif spot.face.rank == "?":
            samples.setdefault(say(phrase("Rank not told")), Spot(spot.face))
        elif spot.face.suit is None:
            samples[say(phrase("Not known"))] = Spot(Face())
    order = say(phrase("Order of play"))
    marks: list[tuple[CardPicture | OrderPicture, str]] = [
        (OrderPicture(order, say(phrase("led"))), order)
    ]
    marks += [(CardPicture(text, spot), text) for text, spot in samples.items()]

    terms = []
    if void := next((spot.voids[0] for spot in spots if spot.voids), None):
        meaning = phrase("shown to have no {suit}", suit=void)
        terms.append(Labelled(say(phrase("no")) + " " + void.sign, say(meaning)))
    if any(line.number for line in state_lines(play)):
        terms.append(Labelled(say(phrase("Trumps out")), say(phrase("in the other three hands"))))
    meanings = {
        "!": phrase("good play"),
        "!!": phrase("brilliant play"),
        "?": phrase("mistake"),
        "??": phrase("blunder"),
        "!?": phrase("worth a thought"),
        "?!": phrase("doubtful play"),
    }
    used = {spot.mark for spot in spots}
    terms += [Labelled(mark, say(meaning)) for mark, meaning in meanings.items() if mark in used]
    return Key(tuple(marks), tuple(terms))


def state_lines(play: Sequence[Block]) -> Iterator[StateLine]:
    for block in _flattened(play):
        if isinstance(block, Trick | Question):
            yield from block.state


def _trick_pictures(play: Sequence[Block]) -> Iterator[TrickPicture]:
    for block in _flattened(play):
        if isinstance(block, Trick | WhatIf) and block.picture:
            yield block.picture


def _flattened(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, Run):
            yield from block.tricks
        elif isinstance(block, WhatIf):
            yield from _flattened(block.blocks)
