import re
from collections import Counter
from functools import cache
from string import Formatter

import pytest
from babel.messages.extract import extract_from_file

from tests.support import ROOT
from whist_teach.words.catalogues import AREAS, catalogue

LANGUAGES = pytest.mark.parametrize("language", ["pt", "nb"])


@cache
def phrases():
    """Each phrase in the source, with the file that says it."""
    keywords = {"phrase": (1,), "counted": (1, 2)}
    return {
        text: path.relative_to(ROOT)
        for path in sorted((ROOT / "whist_teach").rglob("*.py"))
        for _, text, _, _ in extract_from_file("python", path, keywords)
    }


def translations(language):
    return [message for area in AREAS for message in catalogue(language, area) if message.id]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@LANGUAGES
def test_every_phrase_is_translated(language):
    done = {message.id for message in translations(language) if all(forms(message.string))}
    missing = [f"{path}: {text!r}" for text, path in phrases().items() if text not in done]
    assert not missing, "\n".join(missing)


@LANGUAGES
def test_no_translation_is_stale_or_doubled(language):
    assert [each.id for each in translations(language) if each.id not in phrases()] == []
    keys = Counter(forms(message.id)[0] for message in translations(language))
    assert [key for key, times in keys.items() if times > 1] == []


@LANGUAGES
def test_translations_keep_the_placeholders(language):
    for message in translations(language):
        given = placeholders(" ".join(forms(message.id)))
        used = placeholders(" ".join(forms(message.string)))
        assert used - {"n"} == given - {"n"}, message.id
        assert message.pluralizable or used == given, message.id


def test_no_phrase_hides_from_the_catalogues_in_an_f_string():
    for path in (ROOT / "whist_teach").rglob("*.py"):
        assert not re.search(
            r"(phrase|counted)\(\s*f\"|\{\S*(phrase|counted)\('", path.read_text("utf-8")
        ), path
