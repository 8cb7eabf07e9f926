"""Arabic and Hebrew, as the glyphs that a page draws from left to right."""

import unicodedata
from io import BytesIO

import pytest
from fontTools.agl import toUnicode
from pypdf import PdfReader

from wyrdhouse.render.paper import MARGIN, Paper, PaperSize, Style, TextRun, Typeface


def drawn(text):
    """DejaVu names each glyph after its character, and a joined letter after its joined form."""
    paper = Paper("", PaperSize.A4)
    paper.text(MARGIN, 50, TextRun(text, Style()))
    glyphs = paper.font(Typeface.PLAIN).subset.items()
    letters = {code: toUnicode(glyph.glyph_name) for glyph, code in glyphs if glyph}
    (page,) = PdfReader(BytesIO(paper.finish(TextRun("", Style())).pdf)).pages
    shown = [args[0] for args, operator in page.get_contents().operations if operator == b"Tj"]
    codes = b"".join(each.original_bytes for each in shown[:-1])  # The last is the page's number.
    return codes.decode("utf-16-be").translate(letters)


def forms(text):
    names = [unicodedata.name(letter) for letter in reversed(drawn(text))]
    return [name.split(" ", 2)[2].removesuffix(" FORM") for name in names]


def test_a_letter_takes_its_shape_from_its_neighbours():
    assert forms("محمد") == ["MEEM INITIAL", "HAH MEDIAL", "MEEM MEDIAL", "DAL FINAL"]


def test_some_letters_never_join_to_the_next():
    assert forms("داود") == ["DAL", "ALEF", "WAW", "DAL"]


def test_lam_and_alef_fuse():
    assert forms("سلام") == ["SEEN INITIAL", "LAM WITH ALEF FINAL", "MEEM"]


def test_a_vowel_mark_is_printed_and_does_not_part_letters():
    marked = drawn("م\u064fحمد")
    assert "\u064f" in marked
    assert marked.replace("\u064f", "") == drawn("محمد")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Greta (2)", "Greta (2)"),
        ("Sir אבג the Bold", "Sir גבא the Bold"),
        ("אב: 8 XP", "בא: 8 XP"),
        ("אב 12 גד", "דג 12 בא"),
        ("Sir אב 12 גד won", "Sir דג 12 בא won"),
        ("אב (גד) הו", "וה (דג) בא"),
    ],
)
def test_only_what_reads_leftwards_is_turned_round(line, expected):
    assert drawn(line) == expected
