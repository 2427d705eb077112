"""Checks a quiz against its position, and fills in its defaults."""

from whist_teach.record.diagnostics import Diagnostic, Fault
from whist_teach.record.hand import Quiz, ToldCard
from whist_teach.record.phrases import Phrase, phrase
from whist_teach.record.source import Span
from whist_teach.replay.played import Deal, PlayedTrick, Question
from whist_teach.rules.cards import Card, in_order, of_suit
from whist_teach.rules.play import playable
from whist_teach.rules.seats import Seat


def doubted_answer(trick: PlayedTrick, question: Question) -> Diagnostic | None:
    for told in trick.told:
        if told.card in question.answers and told.mark in ("?", "??"):
            message = phrase(
                "{card} is marked as a mistake, yet it answers the quiz", card=told.card
            )
            advice = phrase("give the right card under “answers”, or take the mark away")
            return Diagnostic(
                "bad-quiz",
                message,
                told.span,
                trick.number,
                question.who,
                hints=(advice,),
                severity="warning",
            )
    return None


def question_at(trick: PlayedTrick, quiz: Quiz, deal: Deal, viewpoint: Seat | None) -> Question:
    if quiz.answer and not quiz.who:
        return Question(None, frozenset(), (), ())
    who = quiz.who or viewpoint or trick.leader

    def refused(message: Phrase, span: Span = quiz.span, *hints: Phrase) -> Fault:
        return Fault(Diagnostic("bad-quiz", message, span, trick.number, who, hints=hints))

    if not who or not trick.leader:
        raise refused(phrase("A quiz needs to know who leads. Add a “leader” to this trick"))
    turn = trick.leader.clockwise.index(who)
    if turn > len(trick.cards):
        raise refused(phrase("The trick stops before it is the turn of {seat}", seat=who))

    held = trick.held_before[who]
    legal = playable(held, trick.led if turn else None)
    if turn and trick.led and who in trick.plays and trick.plays[who].suit is trick.led:
        legal = frozenset(of_suit(held, trick.led))  # even if no card of it is named

    def checked(told: ToldCard) -> Card:
        if not isinstance(told.card, Card):
            raise refused(phrase("A quiz must name its cards"), told.span)
        if told.card not in held:
            if deal.is_whole(held, trick.number):
                message = phrase("{seat} does not hold {card} here", seat=who, card=told.card)
            else:
                message = phrase(
                    "{seat} is not known to hold {card} here", seat=who, card=told.card
                )
            raise refused(message, told.span)
        return told.card

    choices = [checked(told) for told in quiz.choices]
    answers = [checked(told) for told in quiz.answers]
    for told, card in zip(quiz.answers, answers, strict=True):
        if card not in legal:
            message = phrase(
                "{card} cannot be an answer: {seat} must follow suit", card=card, seat=who
            )
            hints = [phrase("the legal cards are {cards}", cards=legal)] if legal else []
            raise refused(message, told.span, *hints)
    if not quiz.answer:
        if not answers:
            played = trick.plays.get(who)
            if not isinstance(played, Card) or (trick.revoke and trick.revoke.who is who):
                raise refused(
                    phrase("This quiz needs “answers”: no legal card is played to answer it")
                )
            answers = [played]
        choices = choices or in_order(legal | set(answers))
        if not set(answers) & set(choices):
            message = phrase("The answer, {cards:or}, is not among the choices", cards=answers)
            raise refused(message, quiz.choices[0].span)
    return Question(who, legal, tuple(dict.fromkeys(choices)), tuple(dict.fromkeys(answers)))
