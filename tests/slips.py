"""Makes each kind of slip in a sound record, and judges what `check` says of it."""

import yaml

from tests.support import RANKS, checked
from whist_teach.record.diagnostics import edited, errors_in


class Record:
    """A fully dealt hand's cards as plain strings, with its other keys and claims kept."""

    def __init__(self, text, suit_only=False):
        played = checked(text).played
        self.data = yaml.safe_load(text)
        self.data.pop("leader", None)
        self.deal = {
            seat.value: [repr(card) for card in sorted(cards, key=repr)]
            for seat, cards in played.deal.hands.items()
        }
        self.tricks = [[repr(card) for card in trick.cards] for trick in played.line.tricks]
        self.orders = [[seat.value for seat in trick.plays] for trick in played.line.tricks]
        self.claims = [each if isinstance(each, dict) else {} for each in self.data["plays"]]
        self.dealer = played.deal.dealer.value
        turn_up = None if suit_only else played.hand.turn_up
        self.trump = [repr(turn_up) if turn_up else played.deal.trump.sign]

    def text(self):
        entries = [
            {**claims, "cards": " ".join(cards)} if claims else " ".join(cards)
            for cards, claims in zip(self.tricks, self.claims, strict=True)
        ]
        deal = {seat: " ".join(cards) for seat, cards in self.deal.items()}
        changed = {"dealer": self.dealer, "trump": self.trump[0], "deal": deal, "plays": entries}
        return yaml.dump(self.data | changed, allow_unicode=True, sort_keys=False, width=200)


def wrong_card(record, rng):
    """Anywhere that a card is written: in a trick, in the deal, or as the turn-up."""
    groups = [*record.tricks, *record.deal.values(), record.trump]
    places = [(cards, n) for cards in groups for n, card in enumerate(cards) if len(card) > 1]
    cards, n = rng.choice(places)
    rank, suit = cards[n][:-1], cards[n][-1]
    alike = [other + suit for other in RANKS] + [rank + other for other in "♠♥♦♣"]
    cards[n] = rng.choice([card for card in alike if card != cards[n]])


def swapped_in_a_trick(record, rng):
    trick = rng.choice(record.tricks)
    a, b = rng.sample(range(4), 2)
    trick[a], trick[b] = trick[b], trick[a]


def exchanged_between_tricks(record, rng):
    n, seat = rng.randrange(len(record.tricks) - 1), rng.choice("NESW")
    first, second = record.tricks[n : n + 2]
    a, b = record.orders[n].index(seat), record.orders[n + 1].index(seat)
    first[a], second[b] = second[b], first[a]


def wrong_leader(record, rng):
    trick, turn = rng.choice(record.tricks), rng.randrange(1, 4)
    trick[:] = trick[turn:] + trick[:turn]


def tricks_swapped(record, rng):
    n = rng.randrange(len(record.tricks) - 1)
    for items in (record.tricks, record.claims)[: rng.choice([1, 2])]:
        items[n], items[n + 1] = items[n + 1], items[n]


def wrong_dealer(record, rng):
    record.dealer = rng.choice([seat for seat in "NESW" if seat != record.dealer])


def wrong_trump_suit(record, rng):
    record.trump[0] = rng.choice([suit for suit in "♠♥♦♣" if suit != record.trump[0]])


def left_out(record, rng):
    cards, n = _any_card(record, rng)
    del cards[n]


def written_twice(record, rng):
    cards, n = _any_card(record, rng)
    cards.insert(n, cards[n])


def _any_card(record, rng):
    groups = [*record.tricks, *record.deal.values()]
    return rng.choice([(cards, n) for cards in groups for n in range(len(cards))])


KINDS = [
    wrong_card,
    swapped_in_a_trick,
    exchanged_between_tricks,
    wrong_leader,
    tricks_swapped,
    wrong_dealer,
    wrong_trump_suit,
    left_out,
    written_twice,
]


def meaning(text):
    data = yaml.safe_load(text)
    return data | {"deal": {seat: sorted(cards.split()) for seat, cards in data["deal"].items()}}


def judged(text, truth):
    """What `check` got right about a record with one slip; None if the slip left it legal."""
    errors = errors_in(checked(text).diagnostics)
    if not errors:
        return None
    right = [meaning(edited(text, repair.edits)) == meaning(truth) for repair in errors[0].repairs]
    fixed = [error.repairs[0].edits for error in errors if error.fixable]
    mended = fixed and meaning(edited(text, sum(fixed, ()))) == meaning(truth)
    marks = {
        "one error": len(errors) == 1,
        "first": any(right[:1]),
        "in three": any(right[:3]),
        "mended": mended,
        "mended wrongly": fixed and not mended,
    }
    return ["illegal", *(mark for mark, earned in marks.items() if earned)]
