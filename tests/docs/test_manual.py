"""The manual's pages are current, and all that they point to exists."""

import re

import pytest

from tests.support.commands import commands
from tests.support.manual import PAGES, ROOT, prose
from wyrdhouse.app.house_rules.manual import generated_pages

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def test_the_generated_pages_are_current():
    stale = [
        name
        for name, text in generated_pages().items()
        if (ROOT / "docs" / name).read_text(encoding="utf-8") != text
    ]
    assert not stale, "run: wyrdhouse rules manual docs"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(link, start):
    path, _, anchor = link.partition("#")
    target = start.parent / path if path else start
    return target.exists() and (not anchor or anchor in anchors(target))


@every_page
def test_every_link_leads_somewhere(page):
    links = set(re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page)))
    assert {link for link in links if not leads_somewhere(link, page)} == set()


def test_every_page_that_the_source_names_exists():
    sources = (path for path in ROOT.glob("src/**/*") if path.suffix in (".py", ".html", ".yaml"))
    texts = (path.read_text("utf-8") for path in sources)
    links = {link for text in texts for link in re.findall(r"docs/[\w-]+\.md(?:#[\w-]+)?", text)}
    assert {link for link in links if not leads_somewhere(link, ROOT / "README.md")} == set()


def test_the_readme_lists_every_page():
    contents = prose(ROOT / "README.md").partition("## The manual")[2]
    names = {page.relative_to(ROOT).as_posix() for page in PAGES} - {"README.md"}
    assert {name for name in names if f"({name})" not in contents} == set()


def test_every_option_that_a_page_names_exists():
    named = {word for page in PAGES for word in re.findall(r"[` ](--\w[\w-]*)", prose(page))}
    known = {name for each in commands().values() for option in each.params for name in option.opts}
    assert named - known - {"--help"} == set()
