"""Read the playing cards in still pictures, as the table's camera would."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tablekeeper.camera import require_camera_packages
from tablekeeper.game.cards import CARDS
from tablekeeper.text import tr
from tablekeeper_ui.cli.output import print_answer, progress
from tablekeeper_ui.cli.wildcards import expand_wildcards


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("pictures", nargs="+", metavar="PICTURE", help="a JPEG, PNG, WebP, BMP or TIFF file")


def run(options: Namespace) -> int:
    require_camera_packages()
    from tablekeeper.camera.pictures import load_picture
    from tablekeeper.camera.reader import CardReader

    files = expand_wildcards(options.pictures)
    reader = CardReader()
    pictures = []
    with progress(tr("Reading")) as show:
        for done, file in enumerate(files):
            show(done, len(files))
            found = reader.read(load_picture(Path(file)))
            cards = [{"card": seen.card, "sure": seen.sure, "box": seen.box} for seen in found]
            pictures.append({"file": file, "cards": cards})
    return print_answer(options, {"pictures": pictures}, _lines(pictures))


def _lines(pictures: list[dict[str, Any]]) -> Iterator[str]:
    for picture in pictures:
        cards = " ".join(map(_shown, picture["cards"]))
        yield f"{picture['file']}: {cards or tr('no cards')}"
    if any(not card["sure"] for picture in pictures for card in picture["cards"]):
        yield tr("A card marked ? was seen, but not read for sure. The table would ask about it.")


def _shown(card: dict[str, Any]) -> str:
    face = CARDS[card["card"]].face if card["card"] else ""
    return face if card["sure"] else f"{face}?"
