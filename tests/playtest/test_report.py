import csv
import io
import json
import re

from tests.support.playtests import tosses
from wyrdhouse.app import playtests
from wyrdhouse.playtest.findings import Findings
from wyrdhouse.playtest.running import run

NAMES = ("<script>alert(1)</script> $x^$", "=HYPERLINK(1)", "Łukasz 龍")


def test_the_report_stands_alone_and_keeps_names_as_text(tmp_path):
    playtests.save(Findings(run(tosses(20, NAMES), workers=1)), tmp_path)
    page = (tmp_path / playtests.REPORT).read_text(encoding="utf-8")
    assert page.count("<svg") == 4
    assert "<script" not in page
    assert not re.search(r'(src|href)="(?!#)', page)
    for words in ("Bots played", "no clear difference", "Who beats whom", "Łukasz 龍"):
        assert words in page
    rows = list(csv.DictReader(io.StringIO((tmp_path / playtests.SHEET).read_text("utf-8-sig"))))
    assert "'=HYPERLINK(1)" in {row["group"] for row in rows}
    assert len(json.loads((tmp_path / playtests.DATA).read_text("utf-8"))["figures"]) == len(rows)


def test_an_earlier_report_is_set_aside_and_not_lost(tmp_path):
    assert playtests.archive_earlier_report(tmp_path) is None
    for text in ("first", "second"):
        (tmp_path / "report.html").write_text(text, encoding="utf-8")
        playtests.archive_earlier_report(tmp_path)
    kept = sorted(tmp_path.rglob("report.html"))
    assert [each.parent.name for each in kept] == ["earlier-1", "earlier-2"]
    assert [each.read_text(encoding="utf-8") for each in kept] == ["first", "second"]
