import pytest

from tests.support.campaigns import found_from_file
from tests.support.web import tap
from wyrdhouse.app.rosters import sample
from wyrdhouse.app.rulesets import select
from wyrdhouse.app.warbands import founding
from wyrdhouse.campaign.record import rebuild
from wyrdhouse.warband import prices
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.roster import Gear

FILE = """name: Altdorf Blades
list: Reikland
gold: 12
heroes:
  - {name: Greta <b>, type: Mercenery Captain, experience: 23, equipment: [sword, moon spoon]}
"""


def upload(text):
    from django.core.files.uploadedfile import SimpleUploadedFile

    return SimpleUploadedFile("blades.yaml", text.encode())


def item(item_id, **fields):
    return Gear(item=item_id, **fields).model_dump_json()


def numbers(profile, **others):
    usual = {"experience": 0, "count": 1, "misses": 0, "rank": "hero"}
    return {**dict(zip(CHARACTERISTICS, profile.split(), strict=True)), **usual, **others}


def adds_up(campaign, warband):
    return rebuild(campaign.store.entries(), warband) == campaign.store.roster(warband)


@pytest.mark.slow
def test_a_warband_is_built_with_a_thumb(campaign, phone):
    phone.goto("/c/trial/w/new/")
    phone.get_by_label("Cult of the Possessed").check()
    phone.get_by_label("Its name").fill("The Unblinking")
    tap(phone, "Build it")
    assert "at least 3 warriors" in phone.get_by_label("Problems").inner_text()

    tap(phone, phone.locator("button[value=mutant]"))
    assert "at least one mutation" in phone.get_by_label("Problems").inner_text()
    tap(phone, "Great Claw")
    tap(phone, "Daemon Soul")
    tap(phone, "Done")

    tap(phone, "Brethren")
    for name in ("One more", "Sword", "Mace"):
        tap(phone, name)
    assert phone.get_by_role("button", name="Axe").is_disabled()
    tap(phone, "Put back Mace")
    assert phone.inner_text("#gold") == str(500 - 70 - 115 - 2 * 35)
    tap(phone, "Done")

    tap(phone, phone.get_by_role("link", name="Magister"))
    tap(phone, "Roll for me")
    tap(phone, "Done")
    tap(phone, "Done")
    assert phone.get_by_label("Problems").count() == 0
    assert "2 × Brethren" in phone.inner_text("main")
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    assert adds_up(campaign, "the-unblinking")


@pytest.mark.slow
def test_a_mid_season_warband_is_typed_in_on_a_phone(start, phone):
    campaign = start("madness.track")
    phone.goto("/c/trial/w/new/")
    phone.get_by_label("Reikland").check()
    phone.get_by_text("It is in mid-season already").click()
    phone.get_by_label("Battles fought").fill("4")
    tap(phone, "Type it in")
    phone.get_by_label("Gold").fill("37")
    tap(phone, "Save the treasury")
    tap(phone, "Mercenary Captain")
    phone.get_by_label("Skill, spell, injury or rule").fill("leg wound")
    tap(phone, "Add the entry")
    phone.get_by_label("WS", exact=True).fill("5")
    phone.get_by_label("Experience").fill("29")
    phone.get_by_label("Insanity").fill("3")
    tap(phone, "Save the numbers")
    band = campaign.band("reikland")
    captain = band.sheets[0]
    assert str(captain.profile) == "3 5 4 3 3 1 4 1 8"
    assert (captain.warrior.advances, list(captain.warrior.tracks.values())) == (("WS",), [3])
    assert (band.roster.gold, band.roster.battles, captain.warrior.experience) == (37, 4, 29)


def test_the_builder_refuses_what_it_did_not_offer_but_a_hand_may_add_it(campaign, visitor):
    founding.from_list(campaign, "reikland")
    captain = "/c/trial/w/reikland/build/w1/"
    assert visitor.send(captain, "arm", gear=item("sling")).status_code == 422
    assert visitor.send(captain, "arm", gear="sling").status_code == 422
    assert visitor.send(captain, "give_gear", item="Sling").status_code == 303
    assert "Sling is not on the equipment list" in visitor.read("/c/trial/w/reikland/")
    second = visitor.send("/c/trial/w/reikland/build/", "hire", type="reikland-captain")
    assert "1 × Mercenary Captain at most" in second.text


def test_starting_gear_is_settled_afresh_at_each_change(start, visitor):
    campaign = start("buckner.starting-gear")
    founding.from_list(campaign, "reikland")
    warriors = visitor.send("/c/trial/w/reikland/build/", "hire", type="reikland-warrior").url
    visitor.send(warriors, "resize", more="")
    for each in ("mace", "sword", "shield"):
        visitor.send(warriors, "arm", gear=item(each))
    band = campaign.band("reikland")
    assert band.roster.gold == 500 - 60 - 2 * 28 == 500 - prices.cost(band).value
    assert [gear.item for gear in band.roster.warriors[1].equipment if not gear.bound] == ["mace"]
    visitor.send(warriors, "dismiss")
    assert campaign.band("reikland").roster.gold == 440
    assert adds_up(campaign, "reikland")


@pytest.mark.slow
def test_a_starting_warband_is_offered_a_recount_when_prices_change(campaign, visitor):
    founding.from_list(campaign, "reikland")
    builder = "/c/trial/w/reikland/build/"
    visitor.send(f"{builder}w1/", "arm", gear=item("heavy-armour"))
    assert "Recount" not in visitor.read(builder)
    campaign.change_rules(select("buckner.armour-prices"))
    assert "it would have 410 gc left" in visitor.read(builder)


def test_a_group_shares_out_the_stash_only_if_there_is_enough(campaign, visitor):
    founding.from_list(campaign, "reikland", battles=2)
    builder = "/c/trial/w/reikland/build/"
    group = visitor.send(builder, "hire", type="reikland-warrior").url
    visitor.send(group, "resize", more="")
    visitor.send(builder, "give_gear", item="axe", upgrade="gromril")
    axe = item("axe", upgrades=("gromril",))
    assert "would need 2 × Gromril axe" in visitor.send(group, "unstash", gear=axe).text
    visitor.send(builder, "give_gear", item="axe", upgrade="gromril")
    assert visitor.send(group, "unstash", gear=axe).status_code == 303
    assert campaign.band("reikland").roster.stash == ()
    dagger = item("dagger", bound=True)
    assert "cannot be handed on" in visitor.send(group, "holdings", stash=dagger).text


def test_once_it_has_fought_here_a_change_needs_a_reason(campaign, visitor, monkeypatch):
    founding.from_sample(campaign, "undead", "Dead")
    monkeypatch.setattr(type(campaign.store), "battles", lambda *_, **__: ["one"])
    change = {"gold": 99, "wyrdstone": 2, "battles": 1}
    assert "Give a reason" in visitor.send("/c/trial/w/dead/build/", "treasury", **change).text
    visitor.send("/c/trial/w/dead/build/", "treasury", **change, reason="Won a bet")
    assert campaign.store.entries()[-1].reason == "Won a bet"
    assert campaign.band("dead").roster.gold == 99
    assert visitor.send("/c/trial/w/dead/build/w1/", "rename", name="Ilse").status_code == 303


def test_a_warrior_of_the_clubs_own_keeps_his_typed_profile(campaign, visitor):
    founding.from_list(campaign, "reikland", battles=1)
    page = visitor.send("/c/trial/w/reikland/build/", "enlist", type="Cook", rank="hero").url
    visitor.send(page, "particulars", **numbers("4 2 2 3 3 1 3 1 9", leads="on"))
    cook = campaign.band("reikland").sheets[0]
    assert (str(cook.profile), cook.is_leader) == ("4 2 2 3 3 1 3 1 9", True)
    assert "Type not in the active rules" in visitor.read("/c/trial/w/reikland/")


def test_an_upload_says_what_it_matched_and_downloads_again(campaign, visitor):
    page = visitor.send("/c/trial/w/new/", "upload", file=upload(FILE)).url
    shown = visitor.read(page)
    for words in ("Read from blades.yaml", "Mercenery Captain", "inert", "&lt;b&gt;"):
        assert words in shown
    again = found_from_file(campaign, "again.yaml", visitor.read(f"{page}roster.yaml"))
    assert again.but(id="altdorf-blades") == campaign.store.roster("altdorf-blades")


def test_the_roster_prints(campaign, visitor):
    founding.from_list(campaign, "skaven")
    printed = visitor.client.get("/c/trial/w/skaven/roster.pdf")
    assert (printed["Content-Type"], printed.content[:4]) == ("application/pdf", b"%PDF")


def test_a_file_that_cannot_be_read_gets_its_line(campaign, visitor):
    refused = visitor.send("/c/trial/w/new/", "upload", file=upload(FILE + "  - {type: [\n"))
    assert refused.status_code == 422
    assert "blades.yaml:" in refused.text
    assert campaign.bands() == []


@pytest.mark.slow
@pytest.mark.parametrize("list_id", ["carnival-of-chaos", "dwarf-treasure-hunters", "orc-mob"])
def test_every_page_of_a_sample_opens(start, visitor, list_id):
    roster = founding.from_sample(start("buckner,sewers,madness"), list_id, "Sample")
    for page in ("", "build/", *(f"build/{warrior.id}/" for warrior in roster.warriors)):
        assert "Sample" in visitor.read(f"/c/trial/w/sample/{page}")
    assert visitor.client.get("/c/trial/w/sample/build/w99/").status_code == 404


def test_letters_that_will_not_print_are_named_on_the_roster(campaign, visitor):
    campaign.found(sample("reikland", campaign.rules).but(name="Грязь 影 Blades"))
    assert "font lacks 影, so" in visitor.read("/c/trial/w/blades/")


def test_a_track_of_the_whole_warband_is_set_by_hand(campaign, visitor):
    campaign.found(sample("reikland", campaign.rules).but(name="Blades", tracks={"renown": 2}))
    assert "Renown" in visitor.read("/c/trial/w/blades/build/")
    numbers = {"gold": 0, "wyrdstone": 0, "battles": 0, "track-renown": 5}
    visitor.send("/c/trial/w/blades/build/", "treasury", **numbers)
    assert campaign.store.roster("blades").tracks == {"renown": 5}


def test_battles_that_were_typed_count_whichever_button_is_pressed(campaign, visitor):
    def found(name, **fields):
        return visitor.send("/c/trial/w/new/", "found", list="reikland", name=name, **fields)

    found("Old", how="build", battles=4)
    found("Fresh", how="build", battles=1)
    found("Once", how="veteran", battles=1)
    assert "A sample has fought no battles" in found("No", how="sample", battles=4).text
    assert found("No", how="veteran", battles="").status_code == 422
    assert [band.roster.battles for band in campaign.bands()] == [4, 0, 1]


def test_an_uploads_notes_stay_while_they_are_dealt_with(campaign, visitor):
    page = visitor.send("/c/trial/w/new/", "upload", file=upload(FILE)).url
    visitor.send(f"{page}build/w1/", "give_gear", item="axe")
    for address in (page, f"{page}build/"):
        assert "Mercenery Captain" in visitor.read(address)


@pytest.mark.slow
def test_an_upload_is_read_outside_the_transaction(campaign, visitor, monkeypatch):
    from django.db import connection

    read = founding.read_upload

    def while_the_rules_change(*given):
        assert not connection.in_atomic_block
        campaign.change_rules(select("buckner"))
        return read(*given)

    monkeypatch.setattr(founding, "read_upload", while_the_rules_change)
    assert "upload it again" in visitor.send("/c/trial/w/new/", "upload", file=upload(FILE)).text
    assert campaign.bands() == []


@pytest.mark.slow
def test_a_worker_process_reads_an_upload_and_prints_it(campaign, visitor):
    from wyrdhouse.web.workers import workers_started

    with workers_started():
        page = visitor.send("/c/trial/w/new/", "upload", file=upload(FILE)).url
        assert visitor.client.get(f"{page}roster.pdf").content[:4] == b"%PDF"
        assert "blades.yaml:" in visitor.send("/c/trial/w/new/", "upload", file=upload("[")).text


@pytest.mark.slow
def test_enter_in_battles_fought_founds_a_warband_that_has_fought_them(campaign, phone):
    phone.goto("/c/trial/w/new/")
    phone.get_by_label("Reikland").check()
    phone.get_by_text("It is in mid-season already").click()
    phone.get_by_label("Battles fought").fill("4")
    phone.get_by_label("Battles fought").press("Enter")
    phone.wait_for_url("**/build/")
    assert campaign.store.roster("reikland").battles == 4
