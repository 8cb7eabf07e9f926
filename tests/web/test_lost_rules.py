"""A roster stands without the rule that made it: its numbers, its names and the prices paid."""

from contextlib import suppress
from datetime import date, timedelta
from io import BytesIO
from random import Random

import pytest
from pypdf import PdfReader

from tests.support.campaigns import adds_up, edit, enter, fight, finish, found_from_file
from tests.support.warbands import faults
from wyrdhouse import api, odds
from wyrdhouse.app.rosters import sample
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.app.season.standings import Season
from wyrdhouse.app.undoing import undo
from wyrdhouse.app.warbands import adjusting, building, founding
from wyrdhouse.app.warbands.editor import RosterEditor
from wyrdhouse.campaign import record
from wyrdhouse.errors import InputError
from wyrdhouse.formats.rosters import read_roster, write_roster
from wyrdhouse.render import cards
from wyrdhouse.rules import Selection
from wyrdhouse.warband import recruiting
from wyrdhouse.warband.effects import Equip, Gain, Gold, applied
from wyrdhouse.warband.lists import WARRIOR, Rank
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.roster import Gear, HeldTrait
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.wording import gear_name, held_name, list_name

PACK = """
id: club
rules:
  extras:
    add:
      warrior.rake:
        {name: Von Harz's Duellist, rank: hired-sword, cost: 20, upkeep: 9, rating: 12,
         race: human, profile: 4 5 3 3 3 1 5 2 8, kits: [[sword]], grants: [ability.fear]}
      item.pick: {name: Miner's Mattock, slot: melee, cost: 7}
      upgrade.keen: {name: Razor-edged}
      skill.wall: {name: Stand Fast!, lists: [combat]}
      injury.ear: {name: Lost an Ear}
      mutation.horn: {name: Third Horn, cost: 11}
      race.hulk: {tags: [large]}
      ability.hide: {name: Stony Hide, adds: {T: 1}}
      warrior.chief:
        {name: Hill Chief, rank: hero, leader: true, cost: 60, experience: 20, min: 1,
         profile: 4 4 4 3 3 1 4 1 8, adds: {rating: 3}}
      warrior.hulk:
        {name: Hill Hulk, rank: henchman, cost: 90, race: hulk, profile: 5 3 1 5 4 3 1 3 5,
         grants: [ability.hide]}
      list.hill:
        {name: Men of the Hills, gold: 500, min: 1, max: 9, warriors: [chief, hulk],
         modifiers: [{stat: Ld, add: 1, when: is.chief}]}
"""
CORE = Selection()
RAKE = "4 5 3 3 3 1 5 2 8"
PICK, ARMOUR = Gear(item="pick"), Gear(item="heavy-armour")


def club(text=PACK):
    return Selection(club_packs={"club.yaml": text})


def armour_at(cost):
    return club(f"id: club\nrules:\n  sale:\n    patch:\n      item.heavy-armour: {{cost: {cost}}}")


def editor(campaign, warband="reikland"):
    return RosterEditor(campaign, warband)


def gold(campaign):
    return campaign.store.roster("reikland").gold


def as_first_released(campaign, *effects):
    """Store a change as the first release did, with no copies and no list of payments."""
    campaign.store.save_roster(applied(campaign.store.roster("reikland"), effects))
    campaign.append([record.edit("reikland", "Changed", effects)])


def drop_rules_as_first_released(campaign):
    latest = campaign.store.edition()
    campaign.store.save_edition(latest.but(number=latest.number + 1, selection=CORE))


def hiring_the_rake(campaign):
    band = campaign.band("reikland")
    return recruiting.hiring(band, recruiting.new_recruit(band, band.rules.get(WARRIOR, "rake")))


def the_rake_stands(band, profile=RAKE):
    card = cards.card(band.sheets[-1])
    assert (card.type, card.is_type_known) == ("Von Harz's Duellist", False)
    assert " ".join(score.shown for score in card.scores) == profile
    assert "Fear" in " ".join(note.name for note in card.notes["Rules"])
    assert rating(band).value == 5 + 20 + 12  # The Captain, his experience, and the Duellist.
    return True


@pytest.fixture
def ours(campaign):
    """A lone Captain, under the club's pack."""
    campaign.change_rules(club())
    founding.from_list(campaign, "reikland")
    return campaign


@pytest.mark.slow
def test_a_hired_sword_keeps_his_numbers_wherever_they_are_shown(ours, visitor):
    building.hire(editor(ours), "rake")
    adjusting.rename(editor(ours), "w2", "Otto", "")
    ours.change_rules(CORE)
    assert the_rake_stands(Band(ours.rules, ours.store.roster("reikland")))
    assert Season(ours).standings()[0].rating == 37
    assert str(odds.from_roster(ours.store.roster("reikland"), "Otto", ours.rules).profile) == RAKE
    pdf = PdfReader(BytesIO(visitor.client.get("/c/trial/w/reikland/roster.pdf").content))
    printed = " ".join(" ".join(page.extract_text() for page in pdf.pages).split())
    assert "Von Harz's Duellist" in printed
    assert "Otto: 12 = 12" in printed
    saved = read_roster(visitor.read("/c/trial/w/reikland/roster.yaml"), "file", ours.rules).roster
    assert saved == ours.store.roster("reikland")
    assert "Duellist" in visitor.read("/c/trial/w/reikland/build/w2/")
    assert adds_up(ours)


def test_a_change_to_the_rule_reaches_him_and_is_what_he_keeps(ours):
    building.hire(editor(ours), "rake")
    stronger = "4 5 3 4 3 1 5 2 8"
    ours.change_rules(club(PACK.replace(RAKE, stronger)))
    assert str(ours.band("reikland").sheets[1].profile) == stronger
    ours.change_rules(CORE)
    assert the_rake_stands(ours.band("reikland"), stronger)
    ours.change_rules(club())
    assert str(ours.band("reikland").sheets[1].profile) == RAKE


def test_one_stored_by_the_first_release_is_copied_as_his_rule_leaves(ours):
    as_first_released(ours, *hiring_the_rake(ours))
    ours.change_rules(CORE)
    assert the_rake_stands(Band(ours.rules, ours.store.roster("reikland")))
    assert adds_up(ours)


def test_one_whose_rule_left_under_the_first_release_is_read_from_the_old_edition(ours):
    as_first_released(ours, *hiring_the_rake(ours), Equip(warrior=None, gear=PICK))
    drop_rules_as_first_released(ours)
    band = ours.band("reikland")
    assert the_rake_stands(band)
    assert gear_name(band.rules, band.roster.stash[0]) == "Miner's Mattock"
    assert Season(ours).standings()[0].rating == 37
    adjusting.rename(editor(ours), None, "Blades", "")
    assert the_rake_stands(Band(ours.rules, ours.store.roster("reikland")))
    assert adds_up(ours)


def test_one_whom_an_undo_brings_back_has_his_numbers(ours):
    as_first_released(ours, *hiring_the_rake(ours))
    building.dismiss(editor(ours), "w2")
    dismissal = ours.store.last_entry()
    ours.change_rules(CORE)
    undo(ours, dismissal)
    assert the_rake_stands(ours.band("reikland"))


def test_one_of_the_game_itself_hired_while_his_removal_waits(campaign, monkeypatch):
    founding.from_list(campaign, "reikland")
    tomorrow = date.today() + timedelta(days=1)
    campaign.change_rules(club("id: club\nrules:\n  ban: {remove: [warrior.warlock]}"), tomorrow)
    building.hire(editor(campaign), "warlock")
    before = campaign.band("reikland")
    monkeypatch.setattr("wyrdhouse.app.campaigns.today", lambda: tomorrow)
    after = Band(campaign.rules, campaign.store.roster("reikland"))
    assert "the club bans Warlock" in faults(after, new=False)
    assert after.sheets[1].profile == before.sheets[1].profile
    assert rating(after).value == rating(before).value


def test_a_file_saved_under_the_rule_is_read_without_it(ours):
    building.hire(editor(ours), "rake")
    text, core = write_roster(ours.store.roster("reikland"), ours.rules), load_ruleset(CORE)
    assert the_rake_stands(Band(core, read_roster(text, "file", core).roster))
    retyped = text.replace("type: Von Harz's Duellist", "type: Pit Fighter")
    assert read_roster(retyped, "file", core).roster.warriors[1].type == "pit-fighter"


def test_a_clubs_list_keeps_what_its_race_and_special_rules_gave(campaign):
    campaign.change_rules(club())
    found_from_file(campaign, "f", "{name: Hill, list: hill, heroes: [chief], henchmen: [hulk]}")
    in_force = write_roster(campaign.store.roster("hill"), campaign.rules)
    campaign.change_rules(CORE)
    rules, roster = campaign.rules, campaign.store.roster("hill")
    for text in (in_force, write_roster(roster, rules)):
        for band in (Band(rules, roster), Band(rules, read_roster(text, "f", rules).roster)):
            chief, hulk = band.sheets
            assert (str(chief.profile), hulk.profile.T) == ("4 4 4 3 3 1 4 1 9", 4 + 1)
            assert rating(band).value == (5 + 3 + 20) + 20
            assert list_name(band) == "Men of the Hills"
            assert [note.name for note in cards.card(hulk).notes["Rules"]] == ["Stony Hide"]
    wanted = adjusting.WarriorNumbers(
        hulk.profile._replace(T=4), 0, 1, 0, {}, Rank.HENCHMAN, (), False
    )
    adjusting.set_numbers(editor(campaign, "hill"), "w2", wanted, "")
    assert campaign.band("hill").sheets[1].profile.T == 4


def test_gear_and_traits_keep_their_names_and_still_stack(ours):
    keen = Gear(item="sword", upgrades=("keen",))
    held = (Gain(warrior="w1", trait=HeldTrait(ref=ref)) for ref in ("skill.wall", "injury.ear"))
    as_first_released(ours, Equip(warrior=None, gear=PICK), Equip(warrior="w1", gear=keen), *held)
    edit(ours, "reikland", "Found", [Equip(warrior="w1", gear=PICK)])
    ours.change_rules(CORE)
    building.stash(editor(ours), "w1", PICK)
    rules = ours.rules
    saved = read_roster(write_roster(ours.store.roster("reikland"), rules), "file", rules).roster
    for roster in (ours.store.roster("reikland"), saved):
        (captain,) = roster.warriors
        assert [note.name for note in cards.stash_notes(Band(rules, roster))] == [
            "2 × Miner's Mattock"
        ]
        assert gear_name(rules, captain.equipment[-1]) == "Razor-edged sword"
        assert [held_name(rules, each) for each in captain.traits] == ["Stand Fast!", "Lost an Ear"]
    assert adds_up(ours)


@pytest.mark.slow
def test_he_fights_on_and_is_still_paid(campaign):
    campaign.change_rules(club())
    enter(campaign)
    rake = building.hire(editor(campaign, "blades"), "rake")
    campaign.change_rules(CORE)
    finish(fight(campaign)[0])
    assert campaign.band("blades").sheet(rake).profile.WS == 5
    upkeep = [each for each in campaign.store.entries(warband="blades") if each.step == "upkeep"]
    assert upkeep[0].effects_on("blades") == [Gold(amount=-9)]
    assert not any(each.paid for each in campaign.store.roster("blades").warriors)
    assert adds_up(campaign)


@pytest.mark.parametrize(("then", "now"), [(25, 50), (50, 25)])
def test_a_refund_is_what_was_paid(campaign, then, now):
    campaign.change_rules(armour_at(then))
    founding.from_list(campaign, "reikland")
    group = building.hire(editor(campaign), "reikland-warrior")
    building.arm(editor(campaign), group, ARMOUR)
    campaign.change_rules(armour_at(now))
    building.add_model(editor(campaign), group)
    assert gold(campaign) == 500 - 60 - (25 + then) - (25 + now)
    building.discard(editor(campaign), group, ARMOUR)
    assert gold(campaign) == 500 - 60 - 2 * 25
    assert adds_up(campaign)


def test_what_has_left_the_rules_is_refunded_too(ours):
    building.hire(editor(ours), "rake")
    adjusting.give_gear(editor(ours), None, "pick")
    adjusting.give_trait(editor(ours), "w1", "Third Horn")
    assert gold(ours) == 440 - 20 - 7 - 11
    ours.change_rules(CORE)
    building.unstash(editor(ours), "w1", PICK)
    assert gold(ours) == 440 - 20 - 7 - 11
    building.discard(editor(ours), "w1", PICK)
    building.forget(editor(ours), "w1", HeldTrait(ref="mutation.horn"))
    building.dismiss(editor(ours), "w2")
    assert gold(ours) == 440


def test_after_a_recount_todays_price_is_what_was_paid(campaign):
    campaign.change_rules(armour_at(25))
    founding.from_list(campaign, "reikland")
    building.arm(editor(campaign), "w1", ARMOUR)
    campaign.change_rules(CORE)
    adjusting.set_treasury(editor(campaign), 390, 0, 0, {}, "")
    building.discard(editor(campaign), "w1", ARMOUR)
    assert gold(campaign) == 440


@pytest.mark.parametrize("paid", [25, 31], ids=["its edition's price", "a price since changed"])
def test_the_record_says_what_the_first_release_paid(campaign, paid):
    campaign.change_rules(armour_at(25))
    campaign.found(sample("reikland", campaign.rules).but(name="Reikland"))
    before = gold(campaign)
    as_first_released(campaign, Equip(warrior="w2", gear=ARMOUR), Gold(amount=-paid))
    drop_rules_as_first_released(campaign)
    building.discard(editor(campaign), "w2", ARMOUR)
    assert gold(campaign) == before
    for warrior in campaign.store.roster("reikland").warriors:
        building.dismiss(editor(campaign), warrior.id)
    assert gold(campaign) == 500


@pytest.mark.slow
def test_bots_can_play_a_warband_whose_list_is_gone(campaign):
    campaign.change_rules(club())
    found_from_file(campaign, "f", "{name: Hill, list: hill, heroes: [chief], henchmen: [hulk]}")
    campaign.change_rules(CORE)
    rules = campaign.rules
    fought = api.battle(campaign.store.roster("hill"), sample("skaven", rules), rules, seed=1)
    assert fought.turns > 0


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_taking_everything_back_restores_the_gold_whatever_the_prices_did(campaign, seed):
    random = Random(seed)
    editions = [CORE, armour_at(25), club(), Selection(rules=("buckner",))]
    founding.from_sample(campaign, "reikland", "Reikland")
    for _ in range(40):
        roster = campaign.store.roster("reikland")
        who, opened = random.choice(roster.warriors), editor(campaign)
        item = random.choice(["dagger", "sword", "heavy armour", "pick"])
        change, *given = random.choice(
            [
                (campaign.change_rules, random.choice(editions)),
                (adjusting.give_gear, opened, random.choice([who.id, None]), item),
                (building.add_model, opened, who.id),
                (building.remove_model, opened, who.id),
                *((building.discard, opened, who.id, gear) for gear in who.equipment[:1]),
                *((building.stash, opened, who.id, gear) for gear in who.equipment[-1:]),
                *((building.unstash, opened, who.id, gear) for gear in roster.stash[:1]),
            ]
        )
        with suppress(InputError):
            change(*given)
    roster = campaign.store.roster("reikland")
    for gear in roster.stash:
        building.discard(editor(campaign), None, gear)
    for warrior in roster.warriors:
        building.dismiss(editor(campaign), warrior.id)
    assert gold(campaign) == 500
    assert adds_up(campaign)
