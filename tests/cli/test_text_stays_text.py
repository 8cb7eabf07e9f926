"""Players' text, from a file to each thing that a command writes."""

import csv
import io
import json
import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from tests.support.commands import wyrdhouse
from tests.support.nasty import (
    MARKUP,
    NASTY,
    PRINTABLE,
    STEERING,
    UNPRINTABLE,
    is_text,
    pack_file,
    roster_file,
)


@pytest.fixture(autouse=True)
def _nasty_files(folder, monkeypatch):
    monkeypatch.setenv("COLUMNS", "1000")
    (folder / "band.yaml").write_text(roster_file(NASTY, NASTY, f"{NASTY}s"), encoding="utf-8")
    (folder / "_ours.yaml").write_text(pack_file(NASTY), encoding="utf-8")


def is_shown_as_typed(said):
    return MARKUP in said and not set(STEERING) & set(said)


@pytest.mark.parametrize(
    "line",
    [
        "roster check band.yaml",
        "rules list",
        "rules show ours",
        "rules show ours.odd",
        "lists show reikland",
        "odds attack dagger dagger",
        "odds duel dagger dagger",
        "odds compare dagger dagger --attack",
        "odds rare dagger",
    ],
)
def test_in_the_terminal(line):
    status, said, _ = wyrdhouse(f"{line} --rules _ours.yaml")
    assert (status, is_shown_as_typed(said)) == (0, True), said
    assert not set(STEERING) & set(wyrdhouse(f"{line} --rules _ours.yaml --json").out)


@pytest.mark.parametrize("line", ["roster convert band.yaml", "rules entry item.dagger"])
def test_in_yaml(line):
    status, said, _ = wyrdhouse(f"{line} --rules _ours.yaml")
    assert (status, set(STEERING) & set(said)) == (0, set())


@pytest.mark.parametrize(
    "words",
    [
        ("roster", "check", NASTY),
        ("roster", "print", "band.yaml", "--out", NASTY),
        ("battle", "band.yaml", "band.yaml", "--budget", "1"),
        ("lists", "show", NASTY),
        ("rules", "check", "--rules", NASTY),
        (NASTY, "--json"),
    ],
)
def test_in_a_complaint(words):
    status, _, complaint = wyrdhouse(*words)
    assert status > 0
    assert "</script>" in complaint
    assert not set(STEERING) & set(complaint)


def test_in_a_battle_s_account_picture_and_page(folder):
    options = "--rules _ours.yaml --seed 1 --bots rush --svg t.svg --html t.html"
    assert is_shown_as_typed(wyrdhouse(f"battle band.yaml band.yaml {options}").out)
    picture, page = ((folder / name).read_text(encoding="utf-8") for name in ("t.svg", "t.html"))
    assert (is_text(picture), is_text(page)) == (True, True)
    assert is_shown_as_typed("".join(ElementTree.fromstring(picture).itertext()))
    assert page.count("</script>") == 2
    frames = json.loads(re.search('id="playback-frames">(.*?)</script>', page)[1])
    assert is_text(json.dumps(frames, ensure_ascii=False))


@pytest.mark.slow
def test_in_a_playtest_s_tables_charts_and_spreadsheet(folder):
    options = "--rules _ours.yaml --battles 2 --scenario skirmish --workers 1 --out report"
    assert is_shown_as_typed(wyrdhouse(f"playtest band.yaml band.yaml band.yaml {options}").out)
    page = (folder / "report" / "report.html").read_text(encoding="utf-8")
    assert is_text(page)
    for chart in re.findall("<svg.*?</svg>", page, re.DOTALL):
        assert "_ours" in "".join(ElementTree.fromstring(chart).itertext())
    sheet = (folder / "report" / "results.csv").read_text(encoding="utf-8-sig")
    names = {cell for row in csv.reader(io.StringIO(sheet)) for cell in row if MARKUP in cell}
    assert {name[:2] for name in names} == {"'="}


def printed(folder, *options):
    status, _, complaint = wyrdhouse("roster", "print", "band.yaml", *options)
    assert status == 0
    pages = PdfReader(folder / "roster.pdf").pages
    return " ".join(" ".join(page.extract_text() for page in pages).split()), complaint


def test_on_paper(folder):
    text, complaint = printed(folder, "--rules", "_ours.yaml")
    assert (is_shown_as_typed(text), complaint) == (True, "")


def test_other_scripts_are_printed_or_named_as_missing(folder):
    roster = roster_file(PRINTABLE[0], UNPRINTABLE, notes=", ".join(PRINTABLE))
    (folder / "band.yaml").write_text(roster, encoding="utf-8")
    text, complaint = printed(folder)
    assert all(name in text for name in PRINTABLE)
    assert complaint.startswith("warning: The font lacks 3 characters")
    assert "U+306E, U+5263, U+9F8D" in complaint


@pytest.mark.slow
@pytest.mark.parametrize(
    ("environment", "name"),
    [
        ({"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}, "Łukasz 龍".encode()),
        ({"PYTHONIOENCODING": "cp1252"}, rb"\u0141ukasz \u9f8d"),
        ({"PYTHONIOENCODING": "ascii"}, rb"\u0141ukasz \u9f8d"),
    ],
)
def test_a_pipe_gets_utf_8_and_a_poorer_console_loses_nothing(environment, name, folder):
    (folder / "band.yaml").write_text(roster_file("Łukasz 龍", "Greta"), encoding="utf-8")
    command = [sys.executable, "-m", "wyrdhouse", "roster", "check", "band.yaml"]
    assert name in subprocess.check_output(command, env=os.environ | environment)
