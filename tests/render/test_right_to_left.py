import unicodedata

import pytest

from wyrdhouse.render.right_to_left import as_drawn, joined


def forms(text):
    return [unicodedata.name(c).split(" ", 2)[2].removesuffix(" FORM") for c in joined(text)]


def test_a_letter_takes_its_shape_from_its_neighbours():
    assert forms("محمد") == ["MEEM INITIAL", "HAH MEDIAL", "MEEM MEDIAL", "DAL FINAL"]


def test_some_letters_never_join_to_the_next():
    assert forms("داود") == ["DAL ISOLATED", "ALEF ISOLATED", "WAW ISOLATED", "DAL ISOLATED"]


def test_lam_and_alef_fuse():
    assert forms("سلام") == ["SEEN INITIAL", "LAM WITH ALEF FINAL", "MEEM ISOLATED"]


def test_a_vowel_mark_does_not_part_letters():
    assert joined("م\u064fحمد").replace("\u064f", "") == joined("محمد")


def test_joining_twice_changes_nothing():
    assert joined(joined("صلاح الدين")) == joined("صلاح الدين")


@pytest.mark.parametrize(
    ("line", "drawn"),
    [
        ("Greta (2)", "Greta (2)"),
        ("Sir אבג the Bold", "Sir גבא the Bold"),
        ("אב: 8 XP", "בא: 8 XP"),
        ("אב 12 גד", "דג 12 בא"),
        ("אב (גד) הו", "וה (דג) בא"),
    ],
)
def test_only_what_reads_leftwards_is_turned_round(line, drawn):
    assert as_drawn(line) == drawn
