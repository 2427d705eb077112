"""Markdown's limit. Past its own, the parser would drop the innermost text without a word."""

import re

from whist_teach.formats.tree import MAX_DEPTH
from whist_teach.record.diagnostics import fault
from whist_teach.record.phrases import phrase
from whist_teach.record.source import Span

# The parser counts a list and its item as two levels, and the paragraph as one more.
PARSER_DEPTH = 2 * MAX_DEPTH + 4
# Each level takes a character or more at the start of its line, so most texts need no parsing.
_DEEP_MARGIN = re.compile(rf"^(?:[ \t>*+•\d.)-]{{{MAX_DEPTH}}}|[ >]*\t)", re.MULTILINE)
_LEVELS = ("blockquote", "list_item")


def refuse_deep_markdown(text: str, span: Span) -> None:
    if not _DEEP_MARGIN.search(text):
        return
    from markdown_it import MarkdownIt

    depth = 0
    for token in MarkdownIt("commonmark", {"html": False, "maxNesting": PARSER_DEPTH}).parse(text):
        depth += token.nesting if token.type.startswith(_LEVELS) else 0
        if depth > MAX_DEPTH:
            message = phrase("This is nested deeper than the limit of {n} levels", n=MAX_DEPTH)
            raise fault("limit", message, span)
