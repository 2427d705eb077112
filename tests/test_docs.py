"""The manual's examples work, and its links lead somewhere.

A `yaml` block with a `trump` is a whole hand file. A `pycon` block is a doctest. A `console`
block is run, and its output must begin as shown; a `yaml` block that opens with `# NAME.yaml`
is saved under that name for it.
"""

import doctest
import re
import shlex
import shutil

import pytest
from markdown_it import MarkdownIt

import whist_teach
from tests.support import ROOT, run
from whist_teach.cli import main

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def blocks(page, language):
    return [each.content for each in tokens(page) if each.type == "fence" and each.info == language]


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def anchors(page):
    parsed = tokens(page)
    titles = [parsed[n + 1].content for n, each in enumerate(parsed) if each.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    inline = [child for each in tokens(page) for child in each.children or ()]
    found = [each.attrs.get("href") or each.attrs.get("src") for each in inline]
    return [link for link in found if link and "://" not in link]


@pytest.fixture
def readers_folder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "hands", tmp_path / "hands")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pages_with("yaml")
def test_whole_hand_files_check_clean(page):
    for text in blocks(page, "yaml"):
        if re.search("^trump:", text, re.MULTILINE):
            assert whist_teach.loads(text).diagnostics == []


def test_the_tutorials_last_trick_fits_the_end_of_its_first_lesson():
    hand = whist_teach.loads("".join(blocks(ROOT / "docs" / "tutorial.md", "yaml")))
    assert (hand.tricks.total, hand.diagnostics) == (3, [])


@pages_with("pycon")
def test_python_examples_give_what_they_show(page, readers_folder):
    text = "\n".join(blocks(page, "pycon"))
    if "render_pdf" in text:
        pytest.importorskip("weasyprint", exc_type=OSError)
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert attempted
    assert not failed


@pages_with("console")
def test_commands_print_what_they_show(page, readers_folder):
    for text in blocks(page, "yaml"):
        if name := re.match(r"# (\S+\.yaml)\n", text):
            (readers_folder / name[1]).write_text(text, "utf-8")
            # The slip that the tutorial has its reader make.
            (readers_folder / "slip.yaml").write_text(text.replace("A♠ 4♠", "A♠ 2♦"), "utf-8")
    for block in blocks(page, "console"):
        command, _, shown = block.partition("\n")
        assert shown
        assert run(*shlex.split(command.removeprefix("$ whist-teach"))).output.startswith(shown)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_leads_to_every_page():
    assert {ROOT / link.partition("#")[0] for link in links(PAGES[0])} >= set(PAGES[1:])


def test_every_command_and_flag_is_documented():
    text = (ROOT / "docs" / "commands.md").read_text("utf-8")
    for name, command in main.commands.items():
        flags = [flag for param in command.params for flag in param.opts if flag.startswith("-")]
        assert [each for each in [f"whist-teach {name}", *flags] if each not in text] == []


def test_every_public_name_is_documented():
    text = (ROOT / "docs" / "python.md").read_text("utf-8")
    assert [name for name in whist_teach.__all__ if not re.search(rf"`{name}\b", text)] == []
