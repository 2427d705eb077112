import json
import subprocess
import sys

import pytest

from tests.support import (
    HEAD,
    LESSON,
    RECORDS,
    ROOT,
    TRICKS,
    RandomHand,
    checked,
    needs_records,
    plays,
    run,
    run_json,
)
from whist_teach.analysis.coach import findings
from whist_teach.analysis.coach.best_play import best_count, solver_installed
from whist_teach.analysis.coach.table import analysed
from whist_teach.replay.positions import positions_of
from whist_teach.rules.seats import Side

needs_solver = pytest.mark.skipif(not solver_installed(), reason="endplay is not installed")


def data(text):
    return analysed(checked(text)).data()


def doubts(text):
    return [each["code"] for each in data(text)["diagnostics"]]


def third(entry):
    return HEAD + plays(*TRICKS[:2], entry)


@needs_solver
def test_the_worked_example_card_by_card():
    hand = data(LESSON)
    assert (hand["best"], hand["best_from_end"]) == ({"NS": 11, "EW": 2}, {"NS": 9, "EW": 4})
    second = hand["play"][1]
    assert (second["voids"], second["trumps_out"], second["winner"]) == ({"E": "S"}, 9, "E")
    ace = second["cards"][0]
    assert (ace["card"], ace["cost"], ace["best"]) == (
        "SA",
        1,
        ["HQ", "H7", "H4", "CK", "CJ", "C2"],
    )
    queen = hand["play"][2]["cards"][2]
    notes = {note["code"]: note["message"] for note in queen["notes"]}
    assert (queen["cost"], "third-hand-high" in notes) == (3, True)
    assert "hindsight" in notes["hindsight"]


@needs_solver
@needs_records
def test_best_play_in_the_book_hands():
    expected = json.loads((RECORDS / "books" / "expected.json").read_text())
    names = sorted(expected)
    for name, hand in zip(
        names, run_json("analyse", *(RECORDS / "books" / n for n in names)), strict=True
    ):
        assert (hand["best"], hand["best_from_end"]) == (
            expected[name]["best"],
            expected[name]["best_from_end"],
        )
        lost = sum(
            card["cost"] * (1 if card["seat"] in "NS" else -1)
            for trick in hand["play"]
            for card in trick["cards"]
        )
        assert hand["best"]["NS"] - lost == hand["best_from_end"]["NS"]


def minimax(position):
    if not position.legal_cards:
        return position.count.ns
    choose = max if position.to_play.side is Side.NS else min
    return choose(minimax(position.play(card)) for card in position.legal_cards)


@needs_solver
@pytest.mark.parametrize("seed", range(6))
def test_the_solver_agrees_with_an_exhaustive_search_at_every_turn(seed):
    for position in positions_of(checked(RandomHand(seed, size=3).text()).played):
        assert best_count(position).ns == minimax(position)


@needs_solver
@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("4♣ 2♣! Q♣! A♣", []),
        ("4♣ 2♣? Q♣ A♣", ["doubtful-mark"]),
        ("4♣ 2♣ Q♣? A♣", []),
        ("cards: 4♣ 2♣ Q♣ A♣\nquiz: {choices: K♣ 2♣}", []),
        ("cards: 4♣ 2♣ Q♣ A♣\nquiz: {answers: K♣}", ["doubtful-quiz"]),
        ("cards: 4♣\nquiz: {answers: K♣}", ["doubtful-quiz"]),
    ],
)
def test_doubts_about_marks_and_quizzes(entry, expected):
    assert doubts(third(entry)) == expected


@needs_solver
def test_a_praised_card_that_costs_and_breaks_a_maxim():
    assert doubts(HEAD + plays("J♣!")) == ["doubtful-mark"]
    assert doubts(HEAD + plays("K♠!")) == []  # it costs a trick, but only in hindsight


@needs_solver
def test_a_result_that_best_play_does_not_give():
    head = HEAD + plays(*TRICKS[:9])
    assert doubts(head + "result: {tricks: {NS: 9}}") == []
    assert doubts(head + "result: {tricks: {NS: 8}}") == ["doubtful-result"]


@pytest.mark.parametrize(
    ("language", "prose", "expected"),
    [
        ("en", "Your K♠ wins, and Cleo holds the 6♥.", []),
        ("en", "Ada has the Q♠.", ["unseen-card"]),
        ("en", "The Q♠ is still out.", []),
        ("en", "If Bo has the Q♠, all is well.", []),
        ("en", "Bo’s 2♠ is small.", ["wrong-holder"]),
        ("en", "Keep your Q♣.", ["wrong-holder"]),
        ("pt", "O 2♠ do Bo é pequeno.", ["wrong-holder"]),
        ("pt", "O teu R♠ ganha.", []),
        ("nb", "Bo har D♠.", ["wrong-holder"]),
    ],
)
def test_doubts_about_commentary(monkeypatch, language, prose, expected):
    monkeypatch.setattr(findings, "solver_installed", lambda: False)
    text = f"language: {language}\n" + HEAD + plays(f"cards: {TRICKS[0]}\ncommentary: {prose}")
    assert doubts(text) == expected


def test_without_the_solver_the_rest_works_and_one_line_says_why(monkeypatch, tmp_path):
    monkeypatch.setattr(findings, "solver_installed", lambda: False)
    hand = data(LESSON)
    assert (hand["best"], hand["best_from_end"], hand["play"][0]["cards"][0]["cost"]) == (None,) * 3
    assert hand["play"][2]["cards"][1]["notes"]
    (tmp_path / "a.yaml").write_text(LESSON, "utf-8")
    assert run("analyse", tmp_path / "a.yaml").stdout.count("Best play is left out") == 1


@pytest.mark.parametrize("name", ["smyge", "worked-example-as-a-story"])
def test_where_best_play_cannot_be_had_it_says_so(name):
    [hand] = run_json("analyse", ROOT / "hands" / f"{name}.yaml")
    assert (hand["best"], "left out" in hand["no_best_play"]) == (None, True)


@needs_solver
def test_a_revoke_is_kept_from_the_solver(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hand = data(HEAD + plays(*TRICKS[:9], "cards: 5♠ 6♣ 9♣ J♣\nrevoke: S", "9♦ 5♥"))
    assert [card["cost"] is None for card in hand["play"][9]["cards"]] == [False] * 3 + [True]
    assert list(tmp_path.iterdir()) == []


def test_a_plain_build_never_loads_the_solver(tmp_path):
    (tmp_path / "a.yaml").write_text(LESSON, "utf-8")
    command = ["-X", "importtime", "-m", "whist_teach", "build", "a.yaml", "--format", "html"]
    result = subprocess.run(
        [sys.executable, *command], capture_output=True, text=True, cwd=tmp_path
    )
    assert "jinja2" in result.stderr
    assert "endplay" not in result.stderr
