"""What one hand of a game leaves to the next, and the author's claims about it."""

from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from whist_teach.record.diagnostics import Diagnostic, Repair
from whist_teach.record.phrases import phrase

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
