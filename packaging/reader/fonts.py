"""The fonts that training draws ranks and suits with. None of them ships with the program."""

import subprocess
from pathlib import Path

import numpy as np
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Mask = NDArray[np.uint8]

# Debian's packages, each with its licence.
PACKAGES = {
    "fonts-b612": "OFL-1.1",
    "fonts-cantarell": "OFL-1.1",
    "fonts-cmu": "OFL-1.1",
    "fonts-comfortaa": "OFL-1.1",
    "fonts-crosextra-caladea": "OFL-1.1",
    "fonts-crosextra-carlito": "OFL-1.1",
    "fonts-dejavu-core": "Bitstream Vera",
    "fonts-dejavu-extra": "Bitstream Vera",
    "fonts-freefont-ttf": "GPL-3.0-or-later with the font exception",
    "fonts-go": "BSD-3-Clause",
    "fonts-jura": "OFL-1.1",
    "fonts-lato": "OFL-1.1",
    "fonts-league-spartan": "OFL-1.1",
    "fonts-liberation2": "OFL-1.1",
    "fonts-linuxlibertine": "GPL-2.0-or-later with the font exception, or OFL-1.1",
    "fonts-oldstandard": "OFL-1.0",
    "fonts-open-sans": "Apache-2.0",
    "fonts-paratype": "ParaType Free Font License",
    "fonts-quicksand": "OFL-1.1",
    "fonts-roboto-slab": "Apache-2.0",
    "fonts-roboto-unhinted": "Apache-2.0",
    "fonts-routed-gothic": "OFL-1.1",
    "fonts-sil-charis": "OFL-1.1",
    "fonts-symbola": "Free for any use",
    "fonts-texgyre": "GUST Font License",
}
# Slanted, hairline and ornamental faces, which no deck prints its indices in.
_UNLIKE_CARDS = ("ital", "obli", "math", "thin", "hair", "chorus", "_i", "_k", "_ri", "_rbi", "_rzi", "smallcap")
_SIZE = 80


def fetch(folder: Path) -> dict[str, list[Path]]:
    """Each package's usable font files, unpacked under `folder`. Nothing is installed."""
    folder.mkdir(parents=True, exist_ok=True)
    found = {}
    for package in PACKAGES:
        if not (folder / package).exists():
            subprocess.run(["apt-get", "download", package], cwd=folder, check=True)
            subprocess.run(["dpkg", "-x", next(folder.glob(f"{package}_*.deb")), folder / package], check=True)
        files = sorted((folder / package).rglob("*.[ot]tf"))
        found[package] = [file for file in files if _is_upright(file)]
    return found


def _is_upright(file: Path) -> bool:
    if file.is_symlink() or any(word in file.stem.lower() for word in _UNLIKE_CARDS):
        return False
    with TTFont(file, lazy=True) as font:
        return bool(font["post"].italicAngle == 0)


def glyphs(file: Path, characters: str) -> dict[str, Mask]:
    """Those of the characters that a font has, each as a mask cut to its ink."""
    with TTFont(file, lazy=True) as table:
        present = table.getBestCmap()
    font = ImageFont.truetype(file, _SIZE)
    masks = {}
    for character in characters:
        image = Image.new("L", (2 * _SIZE, 2 * _SIZE))
        ImageDraw.Draw(image).text((_SIZE // 4, _SIZE // 4), character, fill=255, font=font)
        if ord(character) in present and image.getbbox():
            masks[character] = np.asarray(image.crop(image.getbbox()))
    return masks
