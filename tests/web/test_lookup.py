"""Allowing lists, hirelings and items, searching for them, and looking them up."""

import re
from html import unescape
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from django.utils.html import strip_tags
from playwright.sync_api import expect

from tests.support.campaigns import answer, enter, fight
from tests.support.rules import ruleset
from tests.support.web import SOON, Visitor, tap
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.archives import export_campaign, import_campaign
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.house_rules.allowing import with_every_grade
from wyrdhouse.dice import Throw
from wyrdhouse.render.lookup.articles import article
from wyrdhouse.render.lookup.index import IndexSubject, index
from wyrdhouse.render.words.house_rules import card_text
from wyrdhouse.render.words.voice import Voice
from wyrdhouse.rules import Selection
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband.allowed import allowed_grades
from wyrdhouse.warband.grades import Grade
from wyrdhouse.warband.lists import LIST, WARRIOR, hireling_types

STORED = Path(__file__).parents[1] / "promises/stored/1/campaign.json"
ALLOWED, NEW, BUILD = (f"/c/trial/{p}/" for p in ("allowed", "w/new", "w/blades/build"))
ELVES = "name: Knives\nlist: Dark Elves\nheroes: [{type: High Born}]\n"


def words(html):
    return " ".join(unescape(strip_tags(html.partition("<main")[2].replace("<", " <"))).split())


def values(html, name):
    return set(re.findall(f'name="{name}" value="([^"]+)"', html))


def upload(name, text):
    file = BytesIO(text.encode())
    file.name = name
    return file


@pytest.fixture
def generous(campaign):
    campaign.change_rules(with_every_grade(Selection()))
    return enter(campaign)


def at_the_shop(campaign, *answers):
    runner, random = fight(campaign)[0], Random(1)
    runner.go_on()
    while (prompt := runner.prompt()).step.id != "trading":
        asked = prompt.question
        answer(runner, asked.guess(random) if isinstance(asked, Throw) else asked.suggest())
    answer(runner, *answers)
    return "/c/trial/battles/1/after/blades/", runner


def test_a_new_campaign_allows_every_grade_and_keeps_that_when_its_rules_change(
    repository, visitor
):
    assert "It allows every list, hireling and item" in visitor.read("/new/")
    assert "set:core.allowed" not in visitor.read("/new/")
    front = visitor.send("/new/", "start", name="Ashes").url
    assert "many more lists" not in visitor.read(front)
    assert visitor.send("/c/ashes/rules/change/", "save").status_code == 303
    assert allowed_grades(Campaign(repository.open("ashes"), ORGANISER).rules) == set(Grade)


@pytest.mark.slow
def test_a_campaign_of_the_first_release_offers_no_more_until_it_opts_in(repository, visitor):
    old = import_campaign(repository, ORGANISER, STORED.read_bytes(), STORED.name)
    front, rosters = f"/c/{old.id}/", old.store.rosters()
    before = values(visitor.read(f"{front}w/new/"), "list")
    supplements = (old.rules.is_supplement(old.rules.source(f"list.{each}")) for each in before)
    assert len(before) >= 22
    assert not any(supplements)
    assert "many more lists" in visitor.read(front)
    assert "many more lists" not in Visitor.joined(old, "Newcomer").read(front)
    assert visitor.send(f"{front}allowed/", "allow_all").status_code == 303
    assert values(visitor.read(f"{front}w/new/"), "list") > before
    assert "many more lists" not in visitor.read(front)
    assert old.store.rosters() == rosters
    copy = import_campaign(repository, ORGANISER, export_campaign(old).encode(), "copy.json")
    assert allowed_grades(copy.rules) == set(Grade)


def test_the_organiser_may_want_no_more(campaign, visitor):
    visitor.send("/c/trial/", "put_off")
    assert "many more lists" not in visitor.read("/c/trial/")
    assert len(campaign.store.editions()) == 1


@pytest.mark.slow
def test_what_is_not_allowed_is_refused_with_whom_to_ask(campaign, visitor):
    enter(campaign, "Blades")
    visitor.send(ALLOWED, "save", grade="1a", single=["list.undead", "warrior.warlock"])
    assert values(visitor.read(ALLOWED), "single") >= {"list.undead", "list.skaven"}
    assert "of grade 1a, and also Undead and Warlock" in visitor.read("/c/trial/rules/")
    player = Visitor.joined(campaign, "Marta", "blades")
    assert {"undead", "orc-mob", "skaven"} & values(player.read(NEW), "list") == {
        "undead",
        "orc-mob",
    }
    assert "Dark Elves Ask the organiser" in words(player.read(f"{NEW}?q=high+born+dark+elves"))
    for refused in (
        player.send(NEW, "found", list="dark-elves", how="build"),
        player.send(NEW, "found", list="dark-elves", how="sample"),
        player.send(NEW, "upload", file=upload("elves.yaml", ELVES)),
        player.send(BUILD, "hire", type="ogre-bodyguard"),
    ):
        assert re.search("does not allow .*: ask its organiser", refused.text)
    review = player.send(NEW, "read_file", file=upload("elves.yaml", ELVES)).url
    assert "does not allow that list" in player.read(review)
    assert player.send(BUILD, "hire", type="warlock").status_code == 303
    assert "does not allow this" in player.read("/c/trial/look-up/list.skaven/")
    assert list(campaign.store.rosters()) == ["blades"]


@pytest.mark.slow
def test_a_choice_that_a_house_rule_would_overrule_is_refused(campaign, visitor):
    pack = "id: ours\nrules: {purists: {patch: {allowed.published: {grades: [core]}}}}"
    campaign.change_rules(Selection(club_packs={"ours.yaml": pack}))
    assert "“Purists” says otherwise" in visitor.send(ALLOWED, "allow_all").text
    assert "Unknown list" in visitor.send(ALLOWED, "save", single="list.none").text.replace(
        "unknown", "Unknown"
    )


def test_what_a_house_rule_allows_beside_it_is_no_choice_of_the_organisers(start, visitor):
    campaign = start("core.mules")
    assert "many more lists" in visitor.read("/c/trial/")
    assert visitor.send(ALLOWED, "save", grade="core").status_code == 303
    assert "Allowed in this campaign" in visitor.read("/c/trial/look-up/item.mule/")
    assert allowed_grades(campaign.rules) == {Grade.CORE}


def test_searches_work_without_scripts(generous, visitor):
    assert values(visitor.read(f"{NEW}?q=sigmarite+MATRIARCH&grade=core"), "list") == {
        "sisters-of-sigmar"
    }
    hirelings = visitor.read(f"{BUILD}?grade=core&sort=Ogre").partition('id="found"')[2]
    assert values(hirelings, "type") == {"ogre-bodyguard"}
    found = words(visitor.read("/look-up/?in=items&grade=core&sort=Armour&order=price"))
    assert found.index("Shield 5 gc") < found.index("Heavy armour 50 gc")
    assert "Sword" not in found
    assert "0 of" in visitor.read("/look-up/?q=zzzz&grade=9&order=%00&in=nothing")


@pytest.mark.slow
def test_a_search_of_the_shop_holds_only_for_its_own_question(generous, visitor):
    address, runner = at_the_shop(generous, "buy", "w1")
    asked = f"{address}?q=buckler&grade=core&at={runner.prompt().place}"
    found = values(visitor.read(asked), "value")
    assert found & {"done", "buckler", "lantern"} == {"done", "buckler"}
    answer(runner, "lantern")
    assert len(values(visitor.read(asked), "value")) > 12


def test_an_article_gives_the_clubs_figures_and_says_what_changed(start, visitor):
    start("buckner")
    assert "Price 20 gc" in words(visitor.read("/look-up/item.light-armour/"))
    ours = words(visitor.read("/c/trial/look-up/item.heavy-armour/"))
    assert re.search(r"Under our rules .*Heavy armour: cost \d+ \(was 50\)", ours)
    undead = words(visitor.read("/look-up/list.undead/"))
    for part in ("Cost 110 gc Number 1 Experience 20", "Necromancy", "Racial maximums", "Warlock"):
        assert part in undead
    assert "Halfling Scout" not in undead
    for ref in ("warrior.zombie", "step.trading", "rule.core.fear", "nothing"):
        assert visitor.client.get(f"/look-up/{ref}/").status_code == 404


@pytest.mark.slow
@pytest.mark.parametrize("subject", [each for each in IndexSubject if each != "rules"])
def test_every_article_is_written_with_no_id(subject):
    rules, shown = ruleset(), {}
    for line in index(rules, subject):
        written = article(rules, rules, line)
        points = [written.opening, *(p for section in written.sections for p in section.points)]
        text = " ".join(f"{p.note} {p.note.text} {p.facts}" for p in points)
        shown[line.entry.ref] = re.findall(r"\b(?:item|ability|warrior|skill|is|has)\.[a-z]+", text)
    assert {ref: ids for ref, ids in shown.items() if ids} == {}


@pytest.mark.slow
def test_the_organiser_opts_in_and_a_player_finds_his_list_and_a_hireling(campaign, phone):
    phone.goto("/c/trial/")
    tap(phone, "Choose what to allow")
    tap(phone, "Allow everything")
    phone.goto(NEW)
    phone.get_by_label("Search the lists").fill("rich traders")
    expect(phone.get_by_role("radio")).to_have_count(1, **SOON)
    phone.get_by_role("radio").check()
    tap(phone, "Build it")
    phone.goto("/c/trial/w/marienburg/build/?grade=core")
    phone.get_by_label("Search the hirelings").fill("ogre bodyguard")
    expect(phone.locator("#found .option")).to_have_count(1, **SOON)
    tap(phone, phone.locator("#found .option"))
    assert campaign.store.roster("marienburg").warriors[-1].type == "ogre-bodyguard"


@pytest.mark.slow
def test_a_player_searches_the_shop_reads_of_an_item_and_buys_it(generous, phone):
    address, runner = at_the_shop(generous, "buy", "w1")
    phone.goto(address)
    phone.get_by_role("searchbox").fill("buckler")
    expect(phone.locator("#found details")).to_have_count(0, **SOON)
    expect(phone.get_by_role("link", name="Look up Buckler")).to_be_visible()
    tap(phone, phone.locator("[value=buckler]"))
    assert runner.prompt().roster.warrior("w1").equipment[-1].item == "buckler"
    expect(phone.get_by_role("searchbox")).to_have_value("")


@pytest.mark.slow
def test_back_from_an_article_finds_the_search_as_it_was(repository, phone):
    phone.goto("/look-up/")
    phone.get_by_role("searchbox").fill("dreg")
    expect(phone.get_by_role("status").filter(has_text="match")).to_be_visible(**SOON)
    tap(phone, phone.locator("[href$='list.undead/']"))
    expect(phone.get_by_role("heading", name="Necromancy")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_role("searchbox")).to_have_value("dreg")


def ticked(html):
    boxes = (box for box in re.findall("<input[^>]*>", html) if " checked" in box)
    return dict(re.search(r'name="([^"]+)".*?value="([^"]+)"', box, re.S).groups() for box in boxes)


@pytest.mark.slow
def test_a_first_grade_adds_to_what_a_campaign_had_and_can_be_taken_away(campaign, visitor):
    def lists():
        return values(visitor.read(NEW), "list")

    before = lists()
    visitor.send(ALLOWED, "save", **ticked(visitor.read(ALLOWED)), grade="1b")
    assert lists() > before | {"tomb-guardians"}
    assert "began with, and those of grade 1b" in visitor.read("/c/trial/rules/")
    assert ticked(visitor.read(ALLOWED)) == {"originals": "on", "grade": "1b"}
    visitor.send(ALLOWED, "save", originals="on")
    assert lists() == before


def test_a_search_puts_names_first_and_knows_races_broadly(visitor):
    found = words(visitor.read("/look-up/?in=lists&q=goblin"))
    assert found.index("Night Goblins") < found.index("Orc Mob")
    assert "list.druchii" in visitor.read("/look-up/?in=lists&sort=Elf")


def test_the_builders_search_accounts_for_every_hireling_that_matches(campaign, visitor):
    campaign.change_rules(with_every_grade(Selection()))
    build = visitor.send(NEW, "found", list="reikland", name="Guard", how="build").url
    assert "Heroes for hire Priest of Morr" in words(visitor.read(f"{build}?q=priest+of+morr"))
    found = words(visitor.read(f"{build}?q=ulli"))
    assert re.search("Not for hire here .*Ulli & Marquand .*sought after a battle", found)


def test_a_choice_that_is_no_mutation_goes_by_its_own_heading_and_before_spells(campaign, visitor):
    campaign.change_rules(with_every_grade(Selection()))
    build = visitor.send(NEW, "found", list="sorcerous-society", name="Guild", how="build").url
    page = words(visitor.read(f"{build}w1/"))
    assert page.index("Choose: Elemental Lore") < page.index("Roll for a starting spell")


def test_an_allowance_is_told_apart_from_a_lists_prices(start, visitor):
    start("buckner")
    page = words(visitor.read("/c/trial/look-up/list.reikland/"))
    assert page.count("the first free") == page.count("Dagger the first free")
    assert "A recruit brings up to 15 gc of weapons and armour" in page


def test_each_of_a_pair_leads_to_the_other(visitor):
    assert "warrior.marquand-volker" in visitor.read("/look-up/warrior.ulli-and-marquand/")
    assert "warrior.ulli-and-marquand" in visitor.read("/look-up/warrior.marquand-volker/")


def test_no_warrior_is_described_in_the_words_of_the_engine():
    rules = ruleset()
    listed = (rules.get(WARRIOR, each) for listing in rules.all(LIST) for each in listing.warriors)
    told = {kind.id: card_text(rules, kind) for kind in (*listed, *hireling_types(rules))}
    clumsy = re.compile(r"it is not so that|the item|: [+−\d]")
    assert {kind: text for kind, text in told.items() if clumsy.search(text)} == {}


def test_a_weapon_that_inherits_a_shipped_change_points_to_that_rule():
    rules = ruleset("buckner")
    told = card_text(rules, rules.entry("item.great-axe"))
    assert told.endswith("Chosen of Chaos. See also “A double-handed charge”, in the house rules.")


def test_an_item_for_some_warriors_of_some_lists_names_those_lists(visitor):
    page = visitor.read("/look-up/item.wolfcloak/").partition("Who may buy")[2]
    assert "list.middenheim" in page.partition("</section>")[0]


@pytest.mark.parametrize(
    ("term", "told"),
    [
        ("warband.sisters", "he is of the Sisters of Sigmar list"),
        ("not warband.pestilens", "he is not of the Skaven of Clan Pestilens list"),
        (
            "warband.marauders",
            "he is of the Hung Marauders, Kurgan Marauders or Marauders of Chaos list",
        ),
        ("warband.evil", "he is of a list that counts as “evil”"),
        ("not warband.evil", "he is of no list that counts as “evil”"),
    ],
)
def test_a_tag_of_a_few_lists_is_told_by_their_names(term, told):
    assert Voice(ruleset()).condition(Predicate.parse(term)) == told
