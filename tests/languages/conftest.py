import pytest
from PySide6.QtCore import QEvent, QLocale

from pdfs import pdf_text
from tablekeeper_ui import language


@pytest.fixture(autouse=True)
def english_afterwards(qapp, monkeypatch):
    locale = QLocale()
    monkeypatch.setattr(language, "_code", language.installed())
    yield
    language.install_language("en")
    QLocale.setDefault(locale)


@pytest.fixture(autouse=True)
def no_windows_afterwards(qapp):
    """A closed window that lingers is restyled whenever a later test changes the scale, which is slow."""
    yield
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def printed():
    def read(pdf):
        return " ".join(pdf_text(pdf).split())

    return read
