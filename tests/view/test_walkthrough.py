import re
from dataclasses import fields, is_dataclass

import pytest

from tests.support import HEAD, LESSON, RANKS, TRICKS, RandomHand, checked, plays
from whist_teach.view.blocks import Count, Key, Opening, Question, Run, Trick, WhatIf, WholeDeal
from whist_teach.view.pictures import Face, SuitRun
from whist_teach.view.walkthrough import walkthrough_of

OPEN = LESSON.replace("viewpoint: S\n", "")
COURTS = {"jack": "J", "queen": "Q", "king": "K", "ace": "A"}
SIGNS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}


def blocks(text, kind=object, language=None):
    hand = checked(text)
    assert not hand.played.faults
    found = []
    for block in walkthrough_of(hand.played, language).blocks:
        found += block.tricks if isinstance(block, Run) else [block]
    return [block for block in found if isinstance(block, kind)]


def cards_in(value):
    """Every card that any part of a block draws, lists or names."""
    if isinstance(value, Face):
        return {value.rank + value.suit.sign} if value.rank in RANKS else set()
    if isinstance(value, SuitRun):
        return {rank + value.suit.sign for rank in value.ranks if rank in RANKS}
    if isinstance(value, str):
        cards = set(re.findall(r"(?:10|[2-9JQKA])[♠♥♦♣]", value))
        for rank, suit in re.findall(rf"(\w+) of ({'|'.join(SIGNS)})", value):
            cards.add(COURTS.get(rank, rank) + SIGNS[suit])
        for suit, ranks in re.findall(rf"({'|'.join(SIGNS)})((?: (?:10|[2-9JQKA])\b)+)", value):
            cards |= {rank + SIGNS[suit] for rank in ranks.split()}
        return cards
    if is_dataclass(value):
        value = tuple(getattr(value, field.name) for field in fields(value))
    return set().union(*map(cards_in, value)) if isinstance(value, tuple) else set()


def state(trick):
    return {
        line.label: " ".join(
            [run.suit.sign + "".join(run.ranks) for run in line.runs] + [line.number, line.text]
        ).strip()
        for line in trick.state
    }


@pytest.mark.parametrize("seed", range(12))
def test_no_card_is_shown_before_the_viewpoint_has_seen_it(seed):
    hand, viewpoint = RandomHand(seed), "NESW"[seed % 4]
    asked = [order[(seed + n) % 4] for n, order in enumerate(hand.orders)]
    entries = [
        f"cards: {' '.join(trick)}\nquiz: {{who: {who}}}"
        for trick, who in zip(hand.tricks, asked, strict=True)
    ]
    head = hand.text().split("plays:")[0]
    *lesson, deal = blocks(f"viewpoint: {viewpoint}\n{head}{plays(*entries)}")
    seen = {*hand.deal[viewpoint], hand.turn_up}
    for block in lesson:
        if isinstance(block, Question | Trick):
            n = int(block.picture.number) - 1
            shown = hand.orders[n].index(asked[n]) if isinstance(block, Question) else 4
            seen |= set(hand.tricks[n][:shown])
        assert cards_in(block) <= seen
        if isinstance(block, Opening):
            assert cards_in(block) == seen
    assert len(cards_in(deal)) == 52


@pytest.mark.parametrize("seed", range(8))
def test_trumps_out_are_those_in_the_other_three_hands(seed):
    hand = RandomHand(seed)
    out = {card for seat in "NSW" for card in hand.deal[seat] if card[-1] == hand.turn_up[-1]}
    tricks = blocks("viewpoint: E\n" + hand.text(), Trick)
    for cards, trick in zip(hand.tricks[:12], tricks, strict=False):
        out -= set(cards)
        assert set(trick.state[-1].text.split()) == {card[:-1] for card in out}
        assert [player.name for player in trick.picture.players] == [
            "East",
            "South",
            "West",
            "North",
        ]
    assert tricks[12].state == ()


def test_a_trick_says_who_won_and_what_is_left():
    trick = blocks(LESSON, Trick)[1]
    assert trick.label == "Trick 2 · Cleo ruffs and wins"
    assert state(trick) == {
        "You hold": "♠963 ♥Q74 ♦85 ♣KJ2",
        "Trumps out": "nine: A K J 10 9 8 6 5 2",
    }
    assert trick.picture.count == (("we", 1), ("they", 1))
    assert "Cleo: 3 of hearts, ruff, has no spades" in trick.picture.alt


@pytest.mark.parametrize(
    ("language", "label"),
    [("en", "Trick 1 · You win"), ("pt", "Vaza 1 · Ganhas"), ("nb", "Stikk 1 · Du vinner")],
)
def test_a_player_called_you_is_spoken_to(language, label):
    assert blocks(LESSON, Trick, language)[0].label == label


def test_without_a_viewpoint_all_hands_are_open_and_sides_are_named():
    assert len(cards_in(blocks(OPEN, Opening)[0])) == 52
    trick = blocks(OPEN, Trick)[0]
    assert list(state(trick)) == ["Bo", "Cleo", "You", "Ada"]
    assert trick.picture.count == (("N–S", 1), ("E–W", 0))


def test_a_what_if_shows_its_cards_as_written_and_no_state():
    entry = f"cards: {TRICKS[2]}\nvariations:\n  - heading: What if you rise?\n"
    entry += "    plays: ['4♣ K♣? x A♣']\n    result: {tricks: {NS: 8}}"
    [what_if] = blocks(HEAD + plays(*TRICKS[:2], entry, TRICKS[3]), WhatIf)
    assert cards_in(what_if) == {"4♣", "K♣", "A♣"}
    you, ada, *_ = what_if.picture.spots
    assert (you.mark, ada.face.rank, ada.face.suit.sign) == ("?", "x", "♣")
    assert what_if.heading == "you rise?"
    assert " ".join(what_if.closing) == (
        "You and Bo would end with 8 tricks. This was not played. The real hand resumes at trick 4."
    )


def test_a_question_comes_before_the_heading_and_its_answer_after():
    entry = f"heading: Low\ncards: {TRICKS[2]}\nquiz: {{answers: [2♣, J♣]}}"
    question, heading, trick = blocks(HEAD + plays(*TRICKS[:2], entry))[-4:-1]
    assert (question.heading, heading.text) == ("What do you play?", "Low")
    assert cards_in(question.choices) == {"K♣", "J♣", "2♣"}
    assert (question.answer_id, trick.answer.text) == (trick.id, "2♣ or J♣")


def test_a_question_in_words_does_not_mark_the_winner():
    entry = f"cards: {TRICKS[1]}\nquiz: {{question: Who wins, answer: Cleo}}"
    [question] = blocks(HEAD + plays(TRICKS[0], entry), Question)
    assert all(spot.face and not spot.won and not spot.band for spot in question.picture.spots)
    assert question.picture.count == (("we", 1), ("they", 0))
    assert "wins" not in question.picture.alt


def test_what_is_not_certain_is_left_out():
    first, second = blocks(HEAD.split("  W:")[0] + plays("K♠ _ 8♠ 7♠", "_ _ _ _"), Trick)
    assert list(state(first)) == ["You hold"]
    assert (second.picture.players, second.picture.count, second.state) == ((), (), ())


def test_the_count_of_a_hand_cut_short_invents_no_tricks():
    text = HEAD + plays(*TRICKS[:3]) + "result: {tricks: {NS: 9}}\n"
    [count] = blocks(text, Count)
    assert count.picture.piles[0][1:] == (("1", "3", "", "", "", ""), ("", "", ""))
    assert count.notes == (
        "The last ten tricks are not played out here: the totals are the author’s.",
    )
    assert blocks(HEAD + plays(*TRICKS[:3]), Count) == []


def test_unseen_honours_are_counted_only_after_the_deal_is_shown():
    text = "rules: short\n" + HEAD + plays(*TRICKS[:3]) + "result: {tricks: {NS: 7}}\n"
    assert [type(block) for block in blocks(text)[-2:]] == [WholeDeal, Count]


@pytest.mark.parametrize(
    ("settings", "score", "note", "game"),
    [
        ("", "3", "where honours count", False),
        ("rules: short\n", "5", "held three honours.", True),
        ("rules: short\nscore: {NS: 2}\n", "5", "the game was already won", True),
        ("rules: short\nscore: {NS: 4}\n", "7", "one point short of game", True),
    ],
)
def test_the_ledger_explains_the_honours(settings, score, note, game):
    [count] = blocks(settings + LESSON, Count)
    assert count.rows[-1].values == (score, "0")
    assert note in count.notes[0]
    assert count.outcome == ("You and Bo win the game." if game else "You deal next.")


def test_hidden_parts_are_left_out():
    text = "hide: [key, holding, trumps_out, voids, count, deal]\n" + LESSON
    assert blocks(text, Key | Count | WholeDeal) == []
    for trick in blocks(text, Trick):
        assert (trick.state, trick.picture.count) == ((), ())
        assert not any(spot.voids for spot in trick.picture.spots)


@pytest.mark.parametrize(
    ("west", "north", "short"),
    [
        ("Wolfgang Mustermann", "Bo", ["Wolfgang", "Bo"]),
        ("Margarida Albuquerque", "Margarida Vasconcelos", ["Albuquerque", "Vasconcelos"]),
        ("Mrs Featherstone", "Bo", ["Featherstone", "Bo"]),
    ],
)
def test_long_names_are_shortened_so_that_they_still_differ(west, north, short):
    text = LESSON.replace("W: Ada, N: Bo", f"W: {west}, N: {north}")
    assert [player.name for player in blocks(text, Trick)[0].picture.players[1:3]] == short
