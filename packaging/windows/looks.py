"""How the programs appear in Explorer and the Task Manager. `tablekeeper.spec` uses this."""

from pathlib import Path

from PIL import Image
from PyInstaller.utils.win32 import versioninfo

from debian import ICONS
from windows.installer import ICON, four_numbers

# The code of US English with Unicode text.
_LANGUAGE = (0x0409, 1200)


def write_icon() -> Path:
    """One file with every size that Windows shows."""
    Image.open(ICONS / "tablekeeper.png").save(ICON)
    return ICON


def version_resource(version: str) -> object:
    facts = {"FileDescription": "Tablekeeper", "ProductName": "Tablekeeper", "ProductVersion": version}
    strings = [versioninfo.StringStruct(*fact) for fact in facts.items()]
    table = versioninfo.StringTable("{:04x}{:04x}".format(*_LANGUAGE), strings)
    translation = versioninfo.VarStruct("Translation", list(_LANGUAGE))
    return versioninfo.VSVersionInfo(
        ffi=versioninfo.FixedFileInfo(filevers=four_numbers(version), prodvers=four_numbers(version)),
        kids=[versioninfo.StringFileInfo([table]), versioninfo.VarFileInfo([translation])],
    )
