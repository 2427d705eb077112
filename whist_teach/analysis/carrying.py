"""What one hand of a game leaves to the next, and the author's claims about it."""

from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from whist_teach.record.diagnostics import Diagnostic, Repair, errors_in
from whist_teach.record.game import Cut, GameHand
from whist_teach.record.hand import Hand
from whist_teach.record.phrases import phrase
from whist_teach.replay import seating
from whist_teach.replay.claims import corrected, first_wrong, wrong_claim, wrong_seat
from whist_teach.replay.played import PlayedHand
from whist_teach.rules.cards import HAND_SIZE
from whist_teach.rules.presets import Rules
from whist_teach.rules.scoring import Revoke, Scoring, score_hand
from whist_teach.rules.seats import NIL, Seat, Side, Tally

T = TypeVar("T")


@dataclass
class Stray(Generic[T]):
    """An author who has slipped once may carry the slip down the sheet. It is still one error."""

    value: T  # what they would write next
    error: Diagnostic
    faults: list[Diagnostic]  # those of the hand where it stands
    inline: bool

    def goes_on(self, later: Diagnostic, inline: bool) -> None:
        """One repair mends all, if all are in the game file."""
        if not (self.inline and inline and self.error.repairs and later.repairs):
            self._becomes(replace(self.error, fixable=False))
            return
        message, edits = self.error.repairs[0]
        if "repair" not in message.args:
            message = phrase("{repair}, and likewise in the hands after it", repair=message)
        repair = Repair(message, edits + later.repairs[0].edits)
        self._becomes(replace(self.error, repairs=(repair,)))

    def ends(self) -> None:
        """A later hand agrees with the game again, so the slip can only have been here."""
        if self.inline and self.error.repairs:
            self._becomes(replace(self.error, fixable=True))

    def _becomes(self, error: Diagnostic) -> None:
        self.faults[self.faults.index(self.error)] = self.error = error


class Carried:
    """The deal and the score, as they stand before a hand."""

    def __init__(self) -> None:
        self.dealers: list[Seat] = []  # whose deal it may be; anyone's, if empty
        self.score: Tally | None = NIL  # None once a hand could not be scored
        self.trusted = False  # the score is sure enough to hold a claim against
        self.proved = True  # and follows from the cards, not from the author's totals
        self.between_games = False
        self.stray_dealer: Stray[Seat] | None = None
        self.stray_score: Stray[Tally] | None = None

    def check_dealer(
        self,
        hand: Hand,
        cut: Cut | None,
        works: set[Seat | None],
        faults: list[Diagnostic],
        inline: bool,
    ) -> None:
        said, stray = hand.dealer, self.stray_dealer
        if not said or not self.dealers:
            return
        if said.value in self.dealers:
            if stray:
                stray.ends()
            self.stray_dealer = None
            return
        right = next((seat for seat in self.dealers if seat in works), self.dealers[0])
        message = phrase(
            "It is {dealer:or} who deals, not {said}", dealer=self.dealers, said=said.value
        )
        why = seating.how_the_cut_goes(hand.rules) if cut else phrase("the deal passes to the left")
        wrong = replace(wrong_seat(hand, message, said, right, None), hints=(why,))
        if right not in works:
            advice = phrase("the cards fit {said} as dealer: see the hands' order", said=said.value)
            wrong = replace(wrong, hints=(why,) if cut else (why, advice), repairs=())
        elif said.value not in works and len(self.dealers) == 1:
            wrong = replace(wrong, fixable=inline)
        if stray and stray.value is said.value:
            stray.goes_on(wrong, inline)
        else:
            faults.append(wrong)
            self.stray_dealer = Stray(said.value, wrong, faults, inline)

    def check_score(self, hand: Hand, faults: list[Diagnostic], inline: bool) -> None:
        score, stray = self.score, self.stray_score
        if not hand.score or score is None:
            return
        if not (found := first_wrong(hand.score, score)):
            if stray and first_wrong(hand.score, stray.value):
                stray.ends()
                self.stray_score = None
            return
        side, said = found
        message = phrase(
            "{side} have {n} before this hand, not {said}",
            side=side,
            n=score.of(side),
            said=said.value,
        )
        why = phrase("the score is carried from hand to hand, and you need not give it")
        if self.between_games:
            why = phrase("the hand before won a game, so a new one begins at nil")
        wrong = corrected(wrong_claim(message, said, None, why), hand.score, score)
        if stray and not first_wrong(hand.score, stray.value):
            stray.goes_on(wrong, inline)
        else:
            wrong = replace(wrong, fixable=inline and self.proved)
            faults.append(wrong)
            theirs = (hand.score[s].value if s in hand.score else score.of(s) for s in Side)
            self.stray_score = Stray(Tally(*theirs), wrong, faults, inline)

    def pass_on(
        self,
        told: GameHand,
        played: PlayedHand | None,
        scoring: Scoring | None,
        rules: Rules,
        *,
        opens: bool,
    ) -> None:
        """`opens` is for a first hand without a cut."""
        dealer = played.deal.dealer if played else told.hand.dealer and told.hand.dealer.value
        if played and errors_in(played.faults) and opens:
            # The first dealer may be the slip, and then all the later ones would seem wrong.
            dealer, self.dealers = None, []
        if len(self.dealers) != 1:
            self.dealers = [dealer] if dealer else []
        self.dealers = [seat.left for seat in self.dealers]
        if self.stray_dealer:
            self.stray_dealer.value = self.stray_dealer.value.left

        self.between_games = bool(scoring and scoring.game)
        if not played or not scoring:
            self.score, self.trusted, self.stray_score = None, False, None
            return
        self.trusted = (
            not errors_in(played.faults)
            and scoring.before == self.score
            and not any(seating.wrong_rules(told, rules))
        )
        self.proved &= played.known and len(played.line.winners) == HAND_SIZE
        self.score = NIL if scoring.game else scoring.after
        if stray := self.stray_score:
            stray.value = _carried(stray.value, told, played, scoring)


def _carried(before: Tally, told: GameHand, played: PlayedHand, scoring: Scoring) -> Tally:
    """Where the hand leaves an author who began it at another score."""
    rules, final = played.hand.rules, played.line.final
    theirs = final and score_hand(
        rules, before, final, played.honours, played.deal.bid, revokes_in(told, played)
    )
    points = (theirs or scoring).points
    after = Tally(before.ns + points.ns, before.ew + points.ew)
    return NIL if max(before) < rules.game <= max(after) else after


def revokes_in(told: GameHand, played: PlayedHand) -> tuple[Revoke, ...]:
    in_play = [trick.revoke for trick in played.line.tricks if trick.revoke]
    return (*in_play, *(revoke.value for revoke in told.revokes))
