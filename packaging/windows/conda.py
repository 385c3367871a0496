"""Fetch conda-forge's Windows packages, on any system. It runs where `requirements.txt` is installed.

python packaging/windows/conda.py FOLDER PACKAGE...

Each package's licence texts are put in FOLDER/licences/NAME. Of a package written as `licence:NAME`, only those are.
"""

import asyncio
import json
import shutil
import sys
import tempfile
from pathlib import Path

from rattler import Client, Gateway, Platform, install, solve
from rattler.package_streaming import download_and_extract

_CHANNELS = ["conda-forge"]
_LICENCE_ONLY = "licence:"


async def fetch(folder: Path, packages: list[str]) -> None:
    whole = [package for package in packages if not package.startswith(_LICENCE_ONLY)]
    records = await solve(_CHANNELS, whole, platforms=["win-64", "noarch"])
    await install(records, folder, platform=Platform("win-64"), show_progress=False)
    for listing in folder.glob("conda-meta/*.json"):
        installed = json.loads(listing.read_text("utf-8"))
        _keep_licences(Path(installed["extracted_package_dir"]), folder)
    for package in sorted(set(packages) - set(whole)):
        await _fetch_licences(package.removeprefix(_LICENCE_ONLY), folder)


async def _fetch_licences(name: str, folder: Path) -> None:
    """A licence is the same on every system, and mirrors of conda-forge are fullest for Linux."""
    found = await Gateway().query(_CHANNELS, ["linux-64"], [name], recursive=False)
    newest = max((record for records in found for record in records), key=lambda record: record.version)
    with tempfile.TemporaryDirectory() as scratch:
        await download_and_extract(Client(), newest.url, Path(scratch))
        _keep_licences(Path(scratch), folder)


def _keep_licences(package: Path, folder: Path) -> None:
    texts = package / "info/licenses"
    if texts.is_dir():
        name = json.loads((package / "info/index.json").read_text("utf-8"))["name"]
        shutil.copytree(texts, folder / "licences" / name, dirs_exist_ok=True)


if __name__ == "__main__":
    asyncio.run(fetch(Path(sys.argv[1]), sys.argv[2:]))
