"""Reading a PDF back with another program."""

import shutil
import subprocess

import pytest


def pdf_text(pdf, *options):
    """What Poppler's pdftotext finds. A form feed ends each page."""
    if not shutil.which("pdftotext"):
        pytest.skip("Poppler's pdftotext is needed")
    command = ["pdftotext", "-enc", "UTF-8", *options, pdf, "-"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
