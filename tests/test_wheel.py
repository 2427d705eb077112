"""The wheel, installed away from the checkout, has all that a page needs."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.support import ROOT


def succeed(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Installed:
    """A new environment that holds the wheel and borrows our dependencies."""

    def __init__(self, folder):
        self.folder = folder
        succeed(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
        succeed(sys.executable, "-m", "venv", "--without-pip", folder / "env")
        paths = sysconfig.get_paths("venv", {"base": folder / "env", "platbase": folder / "env"})
        self.scripts, site = Path(paths["scripts"]), Path(paths["purelib"])
        self.package = site / "whist_teach"
        [wheel] = folder.glob("*.whl")
        pip = [sys.executable, "-m", "pip", "--python", folder / "env", "install"]
        succeed(*pip, "--no-deps", "--no-index", "--no-compile", wheel)
        # A folder named in a .pth file has its own .pth files ignored, and so the one that
        # points at the checkout is too.
        (site / "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    def run(self, script, *arguments):
        env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        return succeed(self.scripts / script, *arguments, cwd=self.folder, env=env)

    def build(self, form):
        example = self.package / "hands" / "worked-example.yaml"
        self.run("whist-teach", "build", example, "--language", "nb", "--format", form)
        return self.folder / "output" / f"worked-example.{form}"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return Installed(tmp_path_factory.mktemp("wheel"))


def test_it_is_the_wheels_copy_that_runs(installed):
    code = "import sys, whist_teach; print(whist_teach.__file__, *sys.path, sep='\\n')"
    module, *search_path = map(Path, installed.run("python", "-c", code).splitlines())
    assert module.parent == installed.package
    assert ROOT not in search_path


def test_the_wheel_holds_every_template_font_licence_and_lesson(installed):
    files = [path for name in ("templates", "hands") for path in (ROOT / name).rglob("*.*")]
    assert files
    assert [
        path for path in files if not (installed.package / path.relative_to(ROOT)).exists()
    ] == []


def test_the_wheel_writes_html_with_its_own_fonts_and_catalogues(installed):
    page = installed.build("html").read_text("utf-8")
    assert "Langfargen må vente" in page
    assert "Stikk 2" in page
    assert "data:font/" in page


def test_the_wheel_writes_a_pdf_in_its_own_fonts(installed):
    try:
        import weasyprint  # noqa: F401
    except OSError:
        pytest.skip("Pango is not installed")
    pages = PdfReader(installed.build("pdf")).pages
    assert "Langfargen må vente" in pages[0].extract_text()
    fonts = {font["/BaseFont"] for page in pages for font in page["/Resources"]["/Font"].values()}
    assert fonts
    assert [name for name in fonts if "Whist" not in name] == []
