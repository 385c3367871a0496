from pdfs import pdf_text
from tablekeeper_ui.paper.pages import Pages


def test_moving_a_heading_to_the_next_page_loses_nothing_after_it(qapp, tmp_path):
    for rows in range(44, 56, 2):
        pages = Pages("Report")
        for count in (rows, *[12] * 8):
            pages.heading("Totals")
            pages.table(("Seat", "Staked"), [(seat, 100) for seat in range(count)], padding=2)
        pages.signatures("Supervisor")
        pages.heading("Roads", new_page=True)
        pages.paragraph("The end.")
        pages.write(target := tmp_path / "report.pdf", "a4")
        text = pdf_text(target)
        assert "Supervisor" in text and "The end." in text, rows
