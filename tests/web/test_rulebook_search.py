"""The rulebook's contents, and the one search over all that a club plays with."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.web import SOON, Visitor, tap
from tests.web.test_lookup import words
from wyrdhouse.app.house_rules.rulebook import club_index
from wyrdhouse.app.rulesets import load_ruleset, select
from wyrdhouse.render.lookup.articles import article
from wyrdhouse.render.lookup.index import IndexSubject
from wyrdhouse.rules import Selection

BOOK, LOOK_UP = "/c/trial/rules/", "/c/trial/look-up/"
ENGINE_WORDS = re.compile(
    r"\b[a-z]+\.[a-z]{2,}|`|light-armour|the item is|it is not so that|No longer so|have Has"
)
CLUB = """
id: night-owls
rules:
  moon:
    title: By moonlight
    add:
      skill.moonstep: {name: Moonstep, lists: [speed], summary: He walks by moonlight.}
      item.moon-lamp: {name: Moon lamp, slot: misc, cost: 9, summary: It sheds moonlight.}
      ability.moonstruck: {name: Moonstruck, summary: He howls by moonlight.}
    patch:
      spell.lifestealer: {difficulty: 4, summary: It works by moonlight.}
      item.toughened-leathers: {counts_as: light-armour, buyers: warband.skaven}
  stand-still:
    ban: [skill.dodge]
"""


@pytest.fixture
def club(campaign):
    campaign.change_rules(Selection(rules=("core.misfires",), club_packs={"owls.yaml": CLUB}))
    return campaign


def test_the_front_page_says_which_rules_are_on(start, visitor):
    campaign = start()
    assert "We play by the book" in words(visitor.read("/c/trial/"))
    campaign.change_rules(select("buckner,core.misfires"))
    front = visitor.read("/c/trial/")
    assert "(The Sawbones; Blackpowder misfires) and Buckner's errata (42 rules)" in words(front)
    for anchor in ("chapter-core", "chapter-buckner"):
        assert f"{BOOK}#{anchor}" in front
        assert f'id="{anchor}"' in visitor.read(BOOK)


@pytest.mark.parametrize("address", [BOOK, LOOK_UP])
def test_one_search_finds_rules_items_skills_spells_and_special_rules(club, visitor, address):
    found = words(visitor.read(f"{address}?q=MOONLIGHT"))
    for each in ("By moonlight", "Moon lamp 9 gc", "Moonstep", "Lifestealer 4+", "Moonstruck"):
        assert each in found
    assert "Blackpowder misfires" not in found
    assert "Moon" not in words(visitor.read("/look-up/?q=moonlight"))


def test_the_very_name_comes_first_and_the_rest_are_a_tap_away(visitor):
    page = visitor.read("/look-up/?q=sword")
    refs = re.findall(r'href="/look-up/([^/"?]+)/"', page)
    assert refs[0] == "item.sword"
    assert len(refs) <= 5 * len(IndexSubject)
    assert "?in=items&amp;q=sword" in page


def test_articles_say_how_the_club_plays_a_spell_a_skill_and_a_rule(club, visitor):
    def told(ref):
        return words(visitor.read(f"{LOOK_UP}{ref}/"))

    assert re.search(
        r"Difficulty 4\+ .*Cast by .*Undead .*difficulty 4 \(was 10\)", told("spell.lifestealer")
    )
    assert "The club bans this" in told("skill.dodge")
    assert re.search("Comes with .*Undead", told("ability.no-pain"))
    assert re.search("Played in this .*See also .*Moonstep", told("rule.night-owls.moon"))
    assert "Played in this campaign" in told("rule.core.misfires")
    assert "does not play this rule" in told("rule.core.subplots")


def test_a_clubs_own_rules_are_told_with_no_id(club):
    page = words(Visitor.joined(club, "Marta").read(BOOK))
    assert "Night owls" in page
    assert "counts as Light armour" in page
    assert re.search("may be bought by [^.]*Skaven", page)
    assert ENGINE_WORDS.findall(page) == []


@pytest.mark.parametrize("packs", ["buckner,madness,sewers", "streamlined", "border-town"])
def test_shipped_rules_are_told_with_no_id_or_word_of_the_engine(packs):
    rules = load_ruleset(select(packs))
    for line in club_index(select(packs), IndexSubject.RULES):
        written = article(rules, rules, line)
        points = [written.opening, *(p for section in written.sections for p in section.points)]
        assert ENGINE_WORDS.findall(" ".join(f"{p.note} {p.note.text}" for p in points)) == []


def test_a_warning_is_for_the_organiser_and_names_rules_by_their_titles(campaign, visitor):
    pack = "id: ours\nrules: {calm: {summary: Hush., warns: {core.misfires: Too loud}}}"
    campaign.change_rules(Selection(rules=("core.misfires",), club_packs={"ours.yaml": pack}))
    assert "“Calm” with “Blackpowder misfires”: Too loud" in visitor.read(BOOK)
    assert "Too loud" not in Visitor.joined(campaign, "Marta").read(BOOK)


def test_a_player_goes_by_the_contents_and_a_link_unfolds_its_rule(start, phone):
    start("buckner,madness,sewers")
    phone.goto(BOOK)
    assert phone.evaluate("document.documentElement.scrollHeight / innerHeight") < 10
    phone.get_by_role("navigation", name="Contents").get_by_text("Sewer Rats").click()
    expect(phone.get_by_role("heading", name="Sewer Rats", exact=True)).to_be_in_viewport()
    price = phone.get_by_text("Heavy armour: cost 30 (was 50)")
    expect(price).to_be_hidden()
    phone.goto(f"{BOOK}#buckner.armour-prices")
    expect(price).to_be_in_viewport()
    phone.get_by_role("searchbox").fill("lifestealer")
    expect(phone.locator("#chapters details")).to_have_count(1, **SOON)
    tap(phone, phone.locator("[href$='spell.lifestealer/']"))
    expect(phone.get_by_role("heading", name="Under our rules")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_role("searchbox")).to_have_value("lifestealer")


def test_the_search_needs_no_script(club, new_phone):
    phone = new_phone(java_script_enabled=False)
    phone.goto(BOOK)
    phone.get_by_role("searchbox").fill("moonstep")
    phone.get_by_role("button", name="Find").click()
    phone.locator("[href$='skill.moonstep/']").click()
    expect(phone.get_by_role("heading", name="Moonstep")).to_be_visible(**SOON)


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_its_pages_hold_with_large_text(club, new_phone, theme):
    phone = new_phone(color_scheme=theme, reduced_motion="reduce")
    articles = (f"{LOOK_UP}{ref}/" for ref in ("rule.night-owls.moon", "spell.lifestealer"))
    for address in (BOOK, f"{BOOK}?q=moon", f"{LOOK_UP}?in=rules", *articles):
        phone.goto(address)
        phone.evaluate("document.documentElement.style.fontSize = '200%'")
        assert phone.evaluate("document.documentElement.scrollWidth") <= 390, address
        assert [each["id"] for each in Axe().run(phone).response["violations"]] == [], address
