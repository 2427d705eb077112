"""The coach's findings as small notes under the tricks."""

from collections.abc import Iterator

from whist_teach.analysis.coach.findings import TrickFinding, findings_in
from whist_teach.record.phrases import phrase
from whist_teach.view.blocks import Labelled
from whist_teach.view.telling import Telling


class Coaching:
    def __init__(self, telling: Telling) -> None:
        self.telling, self.findings = telling, findings_in(telling.played)
        self._said: set[str] = set()
        # By entry, since a what-if's tricks are copied before they are drawn.
        self.notes = {
            id(found.trick.entry): tuple(self._notes(found))
            for line in self.findings.main.all_lines()
            for found in line.tricks
        }

    def summary(self) -> str:
        telling, best = self.telling, self.findings.best
        if not best:
            return telling.say(self.findings.no_best_play) if self.findings.no_best_play else ""
        count = ", ".join(f"{telling.voice.side(side)} {best.of(side)}" for side in telling.sides)
        return telling.say(phrase("Best play from the first lead: {count}", count=count)) + "."

    def _notes(self, found: TrickFinding) -> Iterator[Labelled]:
        telling = self.telling
        for card in found.cards:
            openly = card.seat in telling.open_seats
            notes = [note for note in card.notes if note.public or not telling.viewpoint]
            notes += filter(None, [card.cost_note(openly=openly)])
            fresh = [
                said for note in notes if (said := telling.say(note.message)) not in self._said
            ]
            self._said.update(fresh)
            if fresh:
                yield Labelled(telling.voice.card(card.told.card), " ".join(fresh))
