"""Where a lesson's marks, quizzes and result do not stand up to the coach."""

from collections.abc import Iterator

from whist_teach.analysis.coach.findings import (
    CardFinding,
    Findings,
    LineFinding,
    TrickFinding,
    standing,
)
from whist_teach.analysis.coach.notes import maxims_on
from whist_teach.analysis.coach.prose_doubts import prose_doubts
from whist_teach.record.diagnostics import Diagnostic
from whist_teach.record.hand import Language
from whist_teach.record.phrases import counted, phrase
from whist_teach.replay.played import PlayedHand


def doubts_in(played: PlayedHand, findings: Findings, language: Language) -> list[Diagnostic]:
    doubts = list(prose_doubts(played, language))
    for line in findings.main.all_lines():
        doubts += _result(played, line)
        for trick in line.tricks:
            doubts += _quiz(played, trick)
            doubts += [doubt for card in trick.cards for doubt in _mark(card, trick.trick.number)]
    return sorted(doubts, key=lambda doubt: doubt.span)


def _mark(found: CardFinding, number: int) -> Iterator[Diagnostic]:
    mark, card = found.told.mark, found.card
    broken = [note.message for note in found.notes if note.kind == "broken"]
    if mark in ("!", "!!") and found.cost and found.standing < 0:
        message = counted(
            "{card} is praised, but it breaks a maxim and costs a trick",
            "{card} is praised, but it breaks a maxim and costs {n} tricks",
            found.cost,
            card=card,
        )
        hints = (*broken, phrase("take off the mark, or play {cards:or}", cards=found.best))
    elif mark in ("?", "??") and found.cost == 0 and not broken:
        message = phrase(
            "{card} is marked as a mistake, but breaks no maxim and costs nothing", card=card
        )
        hints = (phrase("take off the mark, or change the deal so that the mistake is punished"),)
    else:
        return
    yield Diagnostic(
        "doubtful-mark",
        message,
        found.told.span,
        number,
        found.seat,
        hints=hints,
        severity="warning",
    )


def _quiz(played: PlayedHand, found: TrickFinding) -> Iterator[Diagnostic]:
    trick = found.trick
    question, quiz = trick.question, trick.entry.quiz
    if not (quiz and question and question.who and question.answers and trick.leader):
        return
    turn = trick.leader.clockwise.index(question.who)
    costs = found.cards[turn].costs if turn < len(found.cards) else found.next_costs
    if not costs:
        return
    merit = {
        card: (-costs[card], standing(maxims_on(played, found.path, turn, card)))
        for card in {*question.choices, *question.answers} & set(costs)
    }
    refused = [
        card
        for card in question.choices
        if card in merit and card not in question.answers
        if any(
            merit[card][0] >= merit[answer][0] and merit[card][1] >= merit[answer][1]
            for answer in question.answers
        )
    ]
    if refused:
        yield Diagnostic(
            "doubtful-quiz",
            phrase(
                "This quiz refuses {cards:and}, though by the maxims and by best play that is as "
                "good as {answers:or}",
                cards=refused,
                answers=question.answers,
            ),
            played.hand.source.line_at(quiz.span.start)._replace(start=quiz.span.start),
            trick.number,
            question.who,
            hints=(phrase("add it to “answers”, or offer other “choices”"),),
            severity="warning",
        )


def _result(played: PlayedHand, found: LineFinding) -> Iterator[Diagnostic]:
    line, best = found.line, found.best_from_end
    result = line.variation.result if line.variation else played.hand.result
    if not (result and result.tricks and line.final and best) or best == line.final:
        return
    side, told = next(iter(result.tricks.items()))
    yield Diagnostic(
        "doubtful-result",
        counted(
            "From where the play stops, best play gives {side} {n} trick, not {said}",
            "From where the play stops, best play gives {side} {n} tricks, not {said}",
            best.of(side),
            side=side,
            said=told.value,
        ),
        told.span,
        hints=(phrase("change the result, or play on far enough to show how it comes about"),),
        severity="warning",
    )
