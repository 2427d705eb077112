"""Why a page could not be made."""

from whist_teach.record.phrases import Phrase


class CannotRender(Exception):
    def __init__(self, message: Phrase, hints: tuple[Phrase, ...] = ()) -> None:
        super().__init__(message, hints)  # all of them, so that it can leave a worker process
        self.message: Phrase = message
        self.hints = hints
