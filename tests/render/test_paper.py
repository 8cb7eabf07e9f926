from io import BytesIO

from pypdf import PdfReader

from wyrdhouse.render.paper import MARGIN, Paper, PaperSize, Style, TextRun, Typeface


def test_every_page_has_the_footer_in_the_footers_own_font():
    paper = Paper("Trial", PaperSize.A4)
    for number in range(3):
        if number:
            paper.new_page()
        paper.text(MARGIN, 50, TextRun("Heading", Style(Typeface.DISPLAY, 20)))
    printed = paper.finish(TextRun("Blades", Style(size=6)))
    pages = PdfReader(BytesIO(printed.pdf)).pages
    assert [page.extract_text().split() for page in pages] == [
        ["Heading", "Blades", str(number), "/", "3"] for number in (1, 2, 3)
    ]
