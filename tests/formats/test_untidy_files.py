"""Each kind of file, as people save it, reads as the clean one does."""

import re
import unicodedata

import pytest

from tests.formats.samples import PACK, SAMPLES, pack_read, roster_read
from tests.support.rules import ruleset
from wyrdhouse.app.rulesets import select
from wyrdhouse.errors import InputError
from wyrdhouse.formats.text import decode
from wyrdhouse.formats.yaml import read_yaml
from wyrdhouse.formats.yaml_writer import write_yaml
from wyrdhouse.warband.items import ITEM

PROSE = r"Zoë's[\w ]*|\bNo\b|The Pikes|Gitz|A pick costs|Picks are|Common|Rare|\d{4}-\S+"
OWN_IDS = r'id: (?:inn|heap)|"(?:blades|w1|reikland|reikland-captain)"'
"""A board's and a campaign's own ids are matched only with each other, and are kept as typed."""


def recased(change):
    kept = re.compile(f"({PROSE}|{OWN_IDS})|[A-Za-z]")
    return lambda text: kept.sub(lambda found: found[1] or change(found[0]), text)


def tabbed(width):
    return lambda text: re.sub(
        r"(?m)^ +", lambda indent: indent[0].replace(" " * width, "\t"), text
    )


def curly(text):
    if text.startswith("{"):
        return re.sub(r'"([^"]*)"', r"“\1”", text)
    return re.sub(r"(?m)(Zoë's.*|sword|Difficult|off-hand)(?=$|,)", r"“\1”", text)


def with_empty_entries(text):
    if text.startswith("{"):
        text = text.replace("[\n", "[\nnull,\n").replace('"rank"', '"notes": null, "rank"')
        return re.sub(r"(?m)(?<=[\]}])(?=\n)", ",", text.rstrip()) + "\n"
    return re.sub(r"(?m)^( +)- ", r"\1-\n\1- ", text).replace("\nrules:", "\ncredit:\nrules:")


FORMS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: curly(text).encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "tabs of 2": tabbed(2),
    "tabs after colons": lambda text: text.replace(": ", ":\t"),
    "capitals": recased(str.upper),
    "small letters": recased(str.lower),
    "curly quotes": curly,
    "split accents": lambda text: unicodedata.normalize("NFD", text),
    "empty entries": with_empty_entries,
    "numbers in quotes": lambda text: re.sub(r"(?<=: )(-?[\d.]+)(?=[,}\n])", r'"\1"', text),
}


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("kind", SAMPLES)
def test_an_untidy_file_reads_as_the_clean_one(kind, form):
    clean, read = SAMPLES[kind]
    saved = FORMS[form](clean)
    saved = saved if isinstance(saved, bytes) else saved.encode()
    assert saved != clean.encode()
    assert read(decode(saved, "file")) == read(clean)


def test_the_clean_files_say_what_they_seem_to():
    assert roster_read(SAMPLES["roster"][0]).roster.warriors[0].name == "No"
    assert roster_read(SAMPLES["toolheim"][0]).roster.warriors[0].name == "No"
    text, read = SAMPLES["campaign"]
    blades = read(text).rosters["blades"]
    assert (blades.gold, blades.warriors[0].name, blades.warriors[0].advances) == (
        35,
        "No",
        ("WS",),
    )
    rules, entries = pack_read(PACK)
    pick = entries["item.war-pick"]
    assert (rules["ours.picks"].title, pick.name, pick.cost) == ("No", "Zoë's pick", 12)
    assert (pick.adds["WS"], "spiked" in pick.tags) == (-1, True)


def test_a_pasted_pack_is_tidied_as_a_file_is():
    pasted = unicodedata.normalize("NFD", f"\ufeff```yaml\n{PACK}```").replace("\n", "\r\n")
    assert pack_read(pasted.replace("  ", "\xa0\xa0")) == pack_read(PACK)


def test_ids_may_be_typed_as_words_and_numbers_with_a_word_processors_dashes():
    typed = PACK.replace("item.war-pick", "Item.War Pick").replace("counts_as", "Counts as")
    assert pack_read(typed.replace("1-2", "1–2").replace(": -1", ": −1")) == pack_read(PACK)


def test_a_selection_may_be_typed_in_any_case():
    rules = ruleset(" Buckner.Short-Sword, ", settings=["Ours.Picks:Rare=RARE"], pack=PACK)
    assert (rules.get(ITEM, "war-pick").rarity, "buckner.short-sword" in rules.rules) == (8, True)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("“Otto: the Bold”", "Otto: the Bold"),
        ("‘Big ’Un’", "Big ’Un"),
        ("He said, “never”", "He said, “never”"),
        ("“Never”, he said", "“Never”, he said"),
        ('"He said, “never”, twice"', "He said, “never”, twice"),
        ("|\n  “Never”", "“Never”"),
        ("|\n  one\n  \ttwo", "one\n\ttwo"),
    ],
)
def test_only_quotes_around_a_whole_value_are_taken_away(written, meant):
    assert read_yaml(f"name: {written}\n", "file").plain() == {"name": meant}


@pytest.mark.parametrize("text", ["“Never”", "a\xa0b", "a\n\tb", "```\nb", "null", "No", "- x: #"])
def test_what_we_write_is_never_tidied(text):
    assert read_yaml(write_yaml({"name": text}), "file").plain() == {"name": text}


@pytest.mark.parametrize(
    ("kind", "clean", "unclear", "message"),
    [
        ("roster", "gold: 35", "gold: 35\nGold: 53", "5: 'Gold' is given twice, first on line 4"),
        ("pack", "slot: melee", "Cost: 1", "16: 'cost' is given twice, first on line 15"),
        ("pack", "  clumsy:", "  Picks:", "26: 'Picks' is given twice, first on line 5"),
        ("pack", "    remove:", "\tremove:", "35: tabs and spaces are mixed"),
        ("pack", "cost: 0.5", "cost: '0,5'", "31: only plain numbers multiply, not '0,5'"),
        ("pack", "default: common", "default: cheap", "10: .*default is one of common, rare"),
        ("board", "width: 24", "width: 24\nWidth: 42", "3: 'Width' is given twice"),
        ("campaign", '"amount": 35', '"amount": 35,\n"amount": 53', r"46: .*amount: .* twice"),
        ("campaign", '"amount": 35', '"amount": "3,5"', r"45: .*amount: .* valid integer"),
        ("campaign", '"warrior": "w1"', '"warrior": "w9"', r"34: .*record.1: .* no warrior 'w9'"),
    ],
)
def test_an_ambiguous_file_gets_its_line_and_cause(kind, clean, unclear, message):
    text, read = SAMPLES[kind]
    with pytest.raises(InputError, match=rf"^\w+\.\w+:{message}"):
        read(text.replace(clean, unclear))


def test_half_a_character_in_a_pack_is_refused_at_its_line():
    with pytest.raises(InputError, match=r"^club.yaml:3: the character U\+D800"):
        pack_read(PACK.replace("Zoë", "\ud800"))


def test_a_roster_in_two_encodings_is_warned_of():
    mixed = "list: Undead\nname: Zoë\n".encode() + "notes: Jürgen".encode("cp1252")
    (warning,) = roster_read(decode(mixed, "file")).warnings
    assert warning.startswith("line 2: read as Windows-1252; save it as UTF-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("text", ["", "name: Zoë\n", "name: Müßig\n", "Big ’Un", "name: €5 £3\n"])
def test_a_short_file_is_read_rightly(text, encoding, caplog):
    assert (decode(text.encode(encoding), "file"), caplog.text) == (text, "")


@pytest.mark.parametrize("data", [b"PK\3\4\0\0", "名前、".encode("shift_jis"), b"\xff\xfea\0b"])
def test_bytes_that_cannot_be_read_are_refused(data):
    with pytest.raises(InputError, match=r"^file:1: this is not a text file, or .* as UTF-8"):
        decode(data, "file")


@pytest.mark.parametrize("rank", ["Hired Sword", "HIRED_SWORD"])
def test_a_campaigns_keywords_may_be_typed_as_words(rank):
    text, read = SAMPLES["campaign"]
    assert read(text.replace('"hero"', f'"{rank}"')).rosters["blades"].warriors[0].rank == (
        "hired-sword"
    )


@pytest.mark.parametrize("kind", ["roster", "pack", "campaign"])
def test_a_file_from_a_later_version_is_refused_whatever_else_it_holds(kind):
    text, read = SAMPLES[kind]
    later = re.sub(r'(version"?): 1', r"\1: 99", text).replace("name", "renamed")
    with pytest.raises(InputError, match=f"this {kind} is of version 99, .* upgrade Wyrdhouse"):
        read(later)


@pytest.mark.parametrize("name", ["My Club, 2026.yaml", "club.yaml.txt"])
def test_a_pack_is_found_under_the_name_that_it_was_saved_by(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_text(PACK, encoding="utf-8")
    chosen = select(f"buckner, {name},madness")
    assert (chosen.rules, chosen.club_packs) == (("buckner", "madness"), {name: PACK})


@pytest.mark.parametrize(
    "patch",
    ["{chart: {rows=: {1: lost, 3+: unharmed}}}", "{chart: {rows-: 1-2}}", "{chart: {roll: D6-1}}"],
)
def test_a_fault_in_an_entry_that_a_club_changed_stands_at_the_clubs_line(patch):
    pack = f"id: ours\nrules:\n  r:\n    patch:\n      injury-chart.henchmen: {patch}\n"
    with pytest.raises(InputError, match=r"^club.yaml:5: injury-chart.henchmen"):
        ruleset(pack=pack)
