"""Each diagram of a walkthrough, under a name for its file."""

from collections.abc import Iterator, Sequence

from whist_teach.view.blocks import Block, Count, Opening, Question, Run, Trick, WhatIf, WholeDeal
from whist_teach.view.pictures import Picture, TrickPicture


def diagrams_in(blocks: Sequence[Block], within: str = "") -> Iterator[tuple[str, Picture]]:
    for block in blocks:
        if (
            isinstance(block, Opening | Trick | Question | WhatIf | Count | WholeDeal)
            and block.picture
        ):
            picture = block.picture
            number = (
                "-" + picture.number.replace("–", "-") if isinstance(picture, TrickPicture) else ""
            )
            yield f"{within}{block.kind}{number}", picture
        if isinstance(block, Run):
            yield from diagrams_in(block.tricks, within)
        elif isinstance(block, WhatIf):
            yield from diagrams_in(block.blocks, "what-if-")
