"""The lessons that we ship are a teacher's first sight of the product."""

import re

import pytest
import yaml

import whist_teach
from tests.support import ROOT, TRICKS, WINNERS

HANDS = sorted((ROOT / "hands").rglob("*.yaml"))
EXAMPLE = ROOT / "hands" / "worked-example.yaml"
COURTS = {"en": ["A", "K", "Q", "J"], "pt": ["A", "R", "D", "V"], "nb": ["E", "K", "D", "Kn"]}


def translations(node):
    """Each piece of prose, as its mapping from language to text."""
    if isinstance(node, dict) and "en" in node:
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from translations(child)


def cards_named(prose, language):
    """In English letters. A letter that the language lacks is a KeyError."""
    english = dict(zip(COURTS[language], COURTS["en"], strict=True))
    return {
        (rank if rank.isdigit() else english[rank]) + suit
        for rank, suit in re.findall(r"(\d+|[A-Z]n?)([♠♥♦♣])", prose[language])
    }


@pytest.mark.parametrize("language", COURTS)
@pytest.mark.parametrize("path", HANDS, ids=lambda path: path.stem)
def test_a_shipped_hand_checks_clean(path, language):
    hands = whist_teach.check(path, language=language)
    assert hands
    assert [each for hand in hands for each in hand.diagnostics] == []


@pytest.mark.parametrize("path", HANDS, ids=lambda path: path.stem)
def test_each_translation_names_the_same_cards_in_its_own_letters(path):
    for prose in translations(yaml.safe_load(path.read_text("utf-8"))):
        assert cards_named(prose, "pt") == cards_named(prose, "nb") == cards_named(prose, "en")


def test_the_worked_example_is_played_to_nine_tricks_and_three_points():
    hand = whist_teach.load(EXAMPLE)
    assert [" ".join(map(str, trick.cards)) for trick in hand.positions()[-1].taken] == TRICKS
    assert hand.as_dict()["winners"] == WINNERS
    assert hand.as_dict()["points"] == {"NS": 3, "EW": 0}


def test_the_worked_example_names_no_card_before_south_has_seen_it():
    lesson = yaml.safe_load(EXAMPLE.read_text("utf-8"))
    start = whist_teach.load(EXAMPLE).positions()[0]
    seen = {lesson["trump"], *map(str, start.hands[whist_teach.Seat.SOUTH])}
    named = set()
    for entry, trick in zip([lesson["commentary"], *lesson["plays"]], ["", *TRICKS], strict=True):
        seen |= set(trick.split())
        named |= {card for prose in translations(entry) for card in cards_named(prose, "en")}
        assert named <= seen
    assert named
