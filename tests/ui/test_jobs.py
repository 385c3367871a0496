from pdfs import pdf_text
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.paper.pages import Pages
from work import add_up, refuse


def test_a_job_reports_progress_and_its_result(qtbot):
    bar, results = JobBar(), []
    qtbot.addWidget(bar)
    bar.run("Adding", add_up, 100, done=results.append)
    qtbot.waitUntil(lambda: results == [4950], timeout=60_000)
    assert (bar.busy, bar.bar.value()) == (False, 990)


def test_a_refusal_in_a_job_comes_back_as_its_message(qtbot):
    bar = JobBar()
    qtbot.addWidget(bar)
    with qtbot.waitSignal(bar.failed, timeout=60_000) as failed:
        bar.run("Refusing", refuse, done=print)
    assert failed.args == ["No."]


def test_pages_keep_markup_as_text_and_are_numbered(qapp, tmp_path):
    pages = Pages("Shift <b>report</b>")
    pages.table(["Dealer", "Net"], [("=SUM(A1) <i>", number) for number in range(100)], right=[1])
    pages.signatures("Supervisor")
    count = pages.write(tmp_path / "out.pdf", "a4")
    text = pdf_text(tmp_path / "out.pdf", "-layout")
    assert "Shift <b>report</b>" in text
    assert text.count("=SUM(A1) <i>") == 100
    assert count > 1
    assert f"Page {count} of {count}" in text
