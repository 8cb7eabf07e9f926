import re
from pathlib import Path

import pytest

from tests.support.rules import ruleset
from wyrdhouse import odds
from wyrdhouse.app.house_rules.manual import generated_pages

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def test_the_generated_pages_are_current():
    stale = [
        name
        for name, text in generated_pages().items()
        if (ROOT / "docs" / name).read_text(encoding="utf-8") != text
    ]
    assert not stale, "run: wyrdhouse rules manual docs"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    links = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [p.name for p in ROOT.glob("docs/*.md") if f"docs/{p.name}" not in readme] == []


def test_the_rule_in_contributing_passes_its_check():
    text = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8")
    code, rule = (
        re.search(rf"```{kind}\n(.*?)```", text, re.DOTALL)[1] for kind in ("python", "yaml")
    )
    names = {"odds": odds, "pytest": pytest, "rule_check": lambda _: lambda check: check}
    exec(code, names)
    check = names["test_a_helmet_saves_against_shots"]
    check(ruleset(pack=f"id: example\n{rule}"))
    with pytest.raises(AssertionError):
        check(ruleset())
