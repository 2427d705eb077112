"""An author's text made safe to show."""

import re
import unicodedata

NOT_TEXT = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


def plain_text(text: str) -> str:
    """With accents composed, and nothing that a terminal would obey."""
    return unicodedata.normalize("NFC", NOT_TEXT.sub("", text))


def excerpt(text: str) -> str:
    """Enough of the author's text to quote in a message."""
    text = " ".join(text[:200].split())
    return text if len(text) <= 40 else text[:39] + "…"
