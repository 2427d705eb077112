"""Tries each slip of the pen, and reports those that make the whole record legal."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from whist_teach.analysis.repairs.hopeless import column_order, faults_beyond
from whist_teach.analysis.repairs.in_the_deal import deal_slips
from whist_teach.analysis.repairs.in_the_play import play_slips
from whist_teach.analysis.repairs.slip import Slip
from whist_teach.formats.respelling import Edits, Respeller
from whist_teach.record.diagnostics import Diagnostic, Related, Repair, edited, errors_in
from whist_teach.record.hand import Entry, Hand, Unknown, entries_in
from whist_teach.record.phrases import phrase
from whist_teach.record.source import LINE_END, Span
from whist_teach.replay.closing import closed
from whist_teach.replay.played import PlayedHand
from whist_teach.replay.replaying import replayed

# Reads the record back from edited text; None if it can no longer be read.
Reread = Callable[[str], Hand | None]
# Each is a faulty record, with the slips that get it equally far.
Steps = list[tuple[PlayedHand, list[Slip]]]

MAX_REPAIRS = 8
MAX_SLIPS = 3  # in one record
BUDGET = 40_000  # tricks replayed, which bounds the time spent on a hopeless record
_BEAM = 5
_NOT_OF_THE_CARDS = ("bad-quiz", "no-revoke")
_FAR_APART = 3  # tricks


def diagnosed(played: PlayedHand, reread: Reread, fits: Callable[[Hand], bool]) -> list[Diagnostic]:
    """The hand's faults, each traced to its cause where one can be found.

    `fits` has the last word on a repair: replaying alone cannot vouch for a story.
    """
    errors = errors_in(played.faults)
    warnings = [fault for fault in played.faults if fault not in errors]
    if all(error.code in _NOT_OF_THE_CARDS for error in errors):
        return list(played.faults)
    search = _Search(played.hand, reread, fits)
    single = search.single(played)
    return ([single] if single else search.several(played)) + warnings


class _Search:
    def __init__(self, hand: Hand, reread: Reread, fits: Callable[[Hand], bool]) -> None:
        self.hand, self.reread, self.fits, self.pen = hand, reread, fits, Respeller(hand)
        self.replays = BUDGET // max(sum(1 for _ in entries_in(hand.plays)), 13)

    def single(self, played: PlayedHand) -> Diagnostic | None:
        errors = errors_in(played.faults)
        symptom = errors[0]
        claim = [repair for repair in symptom.repairs if self._mends_all(repair.edits)]
        found = self._fitting(played, far_fetched=False)
        if not found and not claim:
            found = self._fitting(played, far_fetched=True)
        slips = [slip for slip in found[:MAX_REPAIRS] if self.fits(slip.meant)]
        if not slips and not claim:
            return symptom if found and len(errors) == 1 else None
        if _is_lone_claim(errors) and not claim:
            advice = phrase("the cards are legal as they stand, so see first that this is right")
            symptom = replace(symptom, hints=(*symptom.hints, advice))
            return _with_repairs(symptom, self._repairs(slips), only=False)
        # One wrong number is likelier than a wrong card; a run of them is not.
        if claim and (not slips or len(claim[0].edits) <= 2):
            repairs = claim + self._repairs(slips)
            return _with_repairs(symptom, repairs, only=not found and self.replays > 0)
        repairs = self._repairs(slips) + claim
        if _has_gaps(self.hand):
            return _with_repairs(symptom, repairs, only=False)
        only = len(found) == len(repairs) == 1 and not claim and self.replays > 0
        return _with_repairs(_at_cause(slips, errors), repairs, only)

    def several(self, played: PlayedHand) -> list[Diagnostic]:
        """Follows the slips that get the play well past each fault, one after another."""
        steps, end = self._explanation(played, MAX_SLIPS)
        left = [replace(error, fixable=False) for error in errors_in(end.faults)]
        found = []
        for before, slips in steps:
            cause = _at_cause(slips, errors_in(before.faults))
            found.append(replace(cause, repairs=tuple(self._repairs(slips, before.hand))))
        sure = not left and self.replays > 0 and all(len(slips) == 1 for _, slips in steps)
        sure &= not _has_gaps(self.hand)
        edits = [edit for each in found for repair in each.repairs for edit in repair.edits]
        if sure and _far_apart(found) and self._mends_all(tuple(edits)):
            found = [replace(each, fixable=True) for each in found]
        first, *others = [*found, *left, *faults_beyond(end)]
        hints = [*first.hints, *column_order(played)]
        if others:
            hints.append(
                phrase("no single slip explains this record, so each fault is given on its own")
            )
        elif end.line.broken:
            hints.append(
                phrase("no single slip explains this record, so there may be more to mend")
            )
        return [replace(first, hints=tuple(hints)), *others]

    def _explanation(self, played: PlayedHand, depth: int) -> tuple[Steps, PlayedHand]:
        """The slips found, and the record that remains once they are mended."""
        errors = errors_in(played.faults)
        if depth == 0 or not errors or _is_lone_claim(errors):
            return [], played
        tried = sorted(self._tried(played, False), key=lambda each: _reach(each[1]), reverse=True)
        outcomes: list[tuple[Slip, Steps, PlayedHand]] = []
        for slip, after in tried[:_BEAM]:
            explained = any(not errors_in(end.faults) for _, _, end in outcomes)
            if explained and _reach(after) < _reach(tried[0][1]):
                break
            steps, end = self._explanation(after, depth - 1)
            # Without a deal, a wrong guess can get further just by leaving more cards unplaced.
            if errors_in(end.faults) and played.deal.known and not end.deal.known:
                continue
            if _gains(_reach(played), _reach(end), 1 + len(steps)):
                outcomes.append((slip, steps, end))
        if not outcomes:
            return [], played
        scores = [(_reach(end), -len(steps)) for _, steps, end in outcomes]
        best = [each for each, score in zip(outcomes, scores, strict=True) if score == max(scores)]
        rivals = [slip for slip, _, _ in best]
        if len(best) == _BEAM:  # nothing tells them apart, nor then from those not followed up
            rivals += [
                slip for slip, after in tried[_BEAM:] if _reach(after) == _reach(tried[0][1])
            ]
        return [(played, rivals), *best[0][1]], best[0][2]

    def _tried(self, played: PlayedHand, far_fetched: bool) -> Iterator[tuple[Slip, PlayedHand]]:
        """Each distinct record that one slip away gives, likeliest first."""
        if self.replays <= 0:
            return
        symptoms = [error.span for error in errors_in(played.faults)[:1]]
        slips = deal_slips(played, self.pen, far_fetched)
        if not any(error.code in ("duplicate-card", "hand-size") for error in played.faults):
            slips = chain(slips, play_slips(played, self.pen, far_fetched))
        seen = set()
        for slip in sorted(slips, key=lambda slip: -slip.chance * (1 + _touches(slip, symptoms))):
            self.replays -= 1
            if self.replays <= 0:
                return
            after = closed(replayed(slip.meant))
            if _reach(after) <= _reach(played):
                continue
            if (record := (_cards_of(slip.meant), _reach(after))) not in seen:
                seen.add(record)
                yield slip, after

    def _fitting(self, played: PlayedHand, far_fetched: bool) -> list[Slip]:
        tried = self._tried(played, far_fetched)
        return [slip for slip, after in tried if not errors_in(after.faults)]

    def _repairs(self, slips: Sequence[Slip], before: Hand | None = None) -> list[Repair]:
        """Only edits that read back as what was meant are offered."""
        repairs = []
        for slip in slips[:MAX_REPAIRS]:
            for edits in slip.writings():
                hand = self._read_back(edits)
                # After an earlier slip the text is not yet mended, so it cannot read the same.
                later = before is not None and before is not self.hand
                if hand and (later or _cards_of(hand) == _cards_of(slip.meant)):
                    repairs.append(Repair(slip.repair, tuple(sorted(edits))))
                    break
        return repairs

    def _read_back(self, edits: Edits) -> Hand | None:
        source = self.hand.source
        if any(LINE_END.search(source[edit.span]) for edit in edits):
            return None
        return self.reread(edited(source.text, edits))

    def _mends_all(self, edits: Edits) -> bool:
        hand = self._read_back(edits)
        return bool(hand and not errors_in(closed(replayed(hand)).faults) and self.fits(hand))


def _has_gaps(hand: Hand) -> bool:
    """Where cards go untold, a repair fits too easily to show that it is the true one."""
    return any(
        entry.untold or any(isinstance(told.card, Unknown) for told in entry.cards)
        for entry in hand.plays
    )


def _is_lone_claim(errors: Sequence[Diagnostic]) -> bool:
    """Then the cards are legal, and one statement is too little to overrule them."""
    return [error.code for error in errors] == ["wrong-claim"]


def _reach(played: PlayedHand) -> tuple[int, int]:
    """How far a record gets: the legal tricks of all its lines, then the fewness of its errors."""
    errors = errors_in(played.faults)
    if not errors:
        return 1 << 30, 0
    if any(error.code in ("duplicate-card", "hand-size") for error in errors):
        return -1, -len(errors)
    tricks = sum(1 for _ in played.line.all_tricks())
    return tricks + (0 if played.line.broken else _FAR_APART), -len(errors)


def _gains(before: tuple[int, int], after: tuple[int, int], slips: int) -> bool:
    """Many a wrong guess survives a trick or so; only a longer run is evidence."""
    if after[0] == before[0] or before[0] < 0:
        return after > before
    return after[0] >= before[0] + 2 * slips


def _far_apart(found: Sequence[Diagnostic]) -> bool:
    tricks = sorted(each.trick for each in found if each.trick)
    return all(b - a >= _FAR_APART for a, b in zip(tricks, tricks[1:], strict=False))  # noqa: RUF007


def _touches(slip: Slip, spans: Sequence[Span]) -> bool:
    return any(a.start <= b.start < max(a.end, a.start + 1) for a in slip.spans for b in spans)


def _at_cause(slips: Sequence[Slip], errors: Sequence[Diagnostic]) -> Diagnostic:
    slip, symptom = slips[0], errors[0]
    if _touches(slip, [symptom.span]):
        known = {related.span for related in symptom.related}
        evidence = tuple(related for related in slip.evidence if related.span not in known)
        return replace(symptom, related=symptom.related + evidence)
    related = (Related(symptom.message, symptom.span),)
    cause = slip.cause
    if any(other.spans == slip.spans for other in slips[1:]):
        cause = phrase("The slip seems to be here, and there is more than one way to mend it")
    return Diagnostic(symptom.code, cause, slip.spans[0], slip.trick, slip.seat, related)


def _with_repairs(diagnostic: Diagnostic, repairs: Sequence[Repair], only: bool) -> Diagnostic:
    # Where one repair makes everything right, other advice would only distract.
    hints = () if only and diagnostic.code != "wrong-claim" else diagnostic.hints
    return replace(diagnostic, hints=hints, repairs=tuple(repairs[:MAX_REPAIRS]), fixable=only)


def _cards_of(hand: Hand) -> Hashable:
    """What two records must share to be the same hand."""
    deal = [
        (seat, len(holding.cards), frozenset(told.card for told in holding.cards))
        for seat, holding in hand.deal.items()
    ]
    head = [told.value if told else None for told in (hand.dealer, hand.leader, hand.trump)]
    return (*head, *deal, *map(_trick_of, entries_in(hand.plays)))


def _trick_of(entry: Entry) -> Hashable:
    return entry.seats, *(told.card for told in entry.cards)
