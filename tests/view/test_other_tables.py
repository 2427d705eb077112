"""Stories, revokes, bids, endings and problems on the page."""

import html
import re

from tests.support import HEAD, ROOT, TRICKS, checked, plays
from whist_teach.render.pages import Layout, html_of


def words(text):
    page = html_of(checked(text).played, Layout()).split("<body")[1].split("<script")[0]
    return " ".join(html.unescape(re.sub(r"</?span[^>]*>", "", page)).split())


ENDING = """\
rules: short
viewpoint: S
leader: S
trump: ♥
deal: {S: A♠ 3♦, W: 4♠ 3♥, N: 8♠ 7♣, E: 2♠ 5♣}
"""


def test_a_story_shows_what_is_certain_and_its_stretch_as_one_step():
    page = words((ROOT / "hands" / "worked-example-as-a-story.yaml").read_text("utf-8"))
    assert "Bo: spades ? ? …; hearts A K ? ? ? ?;" in page
    assert page.count("Tricks 7–13 · not told") == 1
    assert "<b>three</b>" in page


def test_a_hidden_revokers_cards_are_named_only_at_the_count():
    text = ENDING + "taken: {NS: 4, EW: 7}\nscore: {EW: 4}\n"
    page = words(text + plays("cards: A♠ 3♥ 8♠ 2♠\nrevoke: W", "4♠ 7♣ 5♣ 3♦"))
    play, count = page.split("The count")
    assert "West still has a spade, and should have played it." in play
    assert "should have followed suit with 4♠" in count
    assert "revoke, 3 tricks pass to North–South" in count


def test_a_trick_won_at_smyge_is_shown_as_a_loss():
    page = words((ROOT / "hands" / "smyge.yaml").read_text("utf-8"))
    assert "Cleo is stuck with it" in page
    assert "Smyge" in page
    assert " wins" not in page


def test_a_failed_bid_explains_the_defenders_points():
    head = HEAD.replace("trump: 6♥", "rules: scandinavian\nbid: {who: Ada, play: ta}")
    page = words(head + plays(TRICKS[0]) + "result: {tricks: {NS: 8}}")
    assert "Ada bids to take the most tricks" in page
    assert "each trick over six scores 2 to the defenders" in page


def test_an_ending_without_taken_has_no_score():
    page = words(ENDING + plays("A♠ 4♠ 8♠ 2♠", "3♦ 3♥ 7♣ 5♣"))
    assert "2 tricks to play" in page
    assert "Score" not in page


def test_a_problem_opens_all_four_hands_before_its_solution():
    setting, _ = words(ENDING + "problem: Take one.\n" + plays("A♠ 4♠ 8♠ 2♠")).split("The solution")
    assert "West: spades 4; hearts 3" in setting
    assert "Take one." in setting


def test_small_cards_of_an_ending_are_followed_from_trick_to_trick():
    text = "leader: S\ntrump: ♥\ndeal: {S: A♠ 9♥, W: ♠ x ♦ x, N: ♠ x x, E: ♠ K ♣ x}\n"
    page = words(text + plays("9♥ x♦ x♠ x♣"))
    assert re.findall(r"<i>(\w+) </i>(.*?) </p>", page) == [
        ("North", "♠x"),
        ("East", "♠K"),
        ("South", "♠A"),
        ("West", "♠x"),
    ]
