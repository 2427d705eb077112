import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import RandomHand, checked, report
from whist_teach import Card, IllegalPlay, Position, Seat, Suit, Trick
from whist_teach.replay.positions import positions_of


def cards(text):
    return tuple(map(Card.from_code, text.split()))


@pytest.mark.parametrize(
    ("played", "trump", "winner"),
    [
        pytest.param("D9 DK D2 D4", Suit.CLUBS, "E", id="highest of the suit led"),
        pytest.param("D2 SA HA HK", Suit.CLUBS, "N", id="discards never win"),
        pytest.param("DA DK C2 DQ", Suit.CLUBS, "S", id="the smallest trump beats an ace"),
        pytest.param("DA C3 C2 C4", Suit.CLUBS, "W", id="overruffed"),
        pytest.param("DA C9 C2 D3", Suit.CLUBS, "E", id="underruffed"),
        pytest.param("D2 CA SA HA", None, "N", id="no trumps"),
    ],
)
def test_who_takes_the_trick(played, trump, winner):
    assert Trick(Seat.NORTH, trump, cards(played)).winner is Seat(winner)


def test_seats_know_the_table():
    south = Seat.SOUTH
    assert (south.left, south.partner, south.right) == (Seat.WEST, Seat.NORTH, Seat.EAST)


def test_a_position_refuses_a_revoke_and_is_not_changed_by_play():
    hands = dict(zip(Seat, map(frozenset, map(cards, ["SA H2", "S2 H3", "", ""])), strict=True))
    start = Position(hands, Trick(Seat.NORTH, None))
    after = start.play(Card.from_code("SA"))
    assert after.legal_cards == set(cards("S2"))
    assert start.legal_cards == set(cards("SA H2"))
    with pytest.raises(IllegalPlay):
        after.play(Card.from_code("H3"))


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.integers(0, 10**9))
def test_any_legal_play_is_accepted_with_the_naive_referees_winners(seed):
    hand = RandomHand(seed)
    result = checked(hand.text())
    assert (result.status, result.data()["winners"]) == ("legal", hand.winners)
    taken = positions_of(result.played)[-1].taken
    assert "".join(trick.winner.value for trick in taken) == hand.winners


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.integers(0, 10**9), st.integers(0, 12), st.integers(0, 3), st.data())
def test_any_illegal_card_is_refused(seed, number, turn, data):
    hand = RandomHand(seed)
    trick, seat = hand.tricks[number], hand.orders[number][turn]
    gone = {card for earlier in hand.tricks[:number] for card in earlier}
    held = [card for card in hand.deal[seat] if card not in gone]
    legal = [card for card in held if turn and card[-1] == trick[0][-1]] or held
    revokes = [card for card in held if card not in legal]
    others = [card for dealt in hand.deal.values() for card in dealt if card not in legal]
    card = data.draw(st.sampled_from(revokes or others) | st.sampled_from(others))
    # The record stops at that card, so that nothing later can give it away.
    hand.tricks[number:] = [[*trick[:turn], card]]
    result = report(hand.text())
    assert (result["status"], result["winners"]) == ("illegal", hand.winners[:number])
    spent = card in gone or card in trick[:turn]
    code = "revoke" if card in held else "already-played" if spent else "not-held"
    assert [each["code"] for each in result["diagnostics"]] == [code]
