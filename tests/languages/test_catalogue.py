"""If one of these fails, run `python packaging/translations.py`, translate what is new, and run it again."""

import re
from functools import cache
from string import Formatter

import pytest

import translations
from tablekeeper.text import localise
from tablekeeper_ui.language import install_language, languages

CODES = sorted(file.stem for file in translations.FOLDER.glob("*.ts"))
each_language = pytest.mark.parametrize("code", CODES)
sources = cache(translations.sources)


def catalogue(code):
    return {
        source: text for source, text in translations.translated(translations.FOLDER / f"{code}.ts").items() if text
    }


def blanks(text):
    return {blank[1:] for blank in Formatter().parse(text) if blank[1] is not None}


def fixed_parts(text):
    """A button's key, line breaks, flags and file patterns."""
    return re.findall(r"(?<=  )(?:Ctrl\+)?(?:[A-Z⏎→]|F\d+|Esc)$|\n|--[a-z-]+|\*\.\w+|;;", text)


def test_every_catalogue_is_offered():
    assert "it" in CODES
    assert languages() == ["en", *CODES]


@each_language
def test_no_string_is_untranslated(code):
    assert sorted(sources().keys() - catalogue(code).keys()) == []


@each_language
def test_no_translation_is_stale(code):
    assert sorted(catalogue(code).keys() - sources().keys()) == []


@each_language
def test_the_compiled_file_says_what_the_catalogue_says(code):
    install_language(code)
    assert [source for source, text in catalogue(code).items() if localise(source) != text] == []


@each_language
@pytest.mark.parametrize("kept", [blanks, fixed_parts])
def test_a_translation_keeps(code, kept):
    assert {source: text for source, text in catalogue(code).items() if kept(source) != kept(text)} == {}
