"""Cut the bundled faces from Adobe's fonts: `python remake.py SANS_PACKAGE SERIF_PACKAGE`."""

import shutil
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).parent
# Latin alphabets, punctuation, the euro, arrows, the minus, the lead's pointer and the suits.
CHARACTERS = "20-7E,A0-17F,218-21B,2009-2026,202F,2039,203A,20AC,2190-2193,2212,25B6,2660-2666"
FAMILIES = {
    "Sans": ("SourceSans3", ["Regular", "It", "Semibold", "Bold"]),
    "Serif": ("SourceSerif4", ["Regular", "It", "Semibold"]),
}
COPYRIGHT_AND_LICENCE = [0, 13, 14]


def cut(original: Path, family: str, face: str) -> None:
    font = TTFont(original, recalcTimestamp=False)
    options = subset.Options(
        layout_features=["kern"], hinting=False, name_IDs=COPYRIGHT_AND_LICENCE
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(CHARACTERS))
    subsetter.subset(font)
    # The licence reserves the name "Source" for unaltered fonts.
    stem = f"Whist{family}-{face}"
    style = face.replace("It", "Italic")
    names = {1: f"Whist {family}", 2: style, 3: stem, 4: f"Whist {family} {style}", 6: stem}
    for name_id, name in names.items():
        font["name"].setName(name, name_id, 3, 1, 0x409)
    font.flavor = "woff"
    font.save(HERE / f"{stem}.woff")


if __name__ == "__main__":
    for (family, (stem, faces)), package in zip(FAMILIES.items(), sys.argv[1:], strict=True):
        shutil.copyfile(Path(package, "LICENSE.md"), HERE / f"LICENSE-{family}.md")
        for face in faces:
            cut(Path(package, "TTF", f"{stem}-{face}.ttf"), family, face)
