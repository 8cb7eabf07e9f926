"""The manual's example packs do what it says."""

import re

import pytest

from tests.support.editor import schema_faults
from tests.support.magic import cast, casting
from tests.support.manual import packs_on
from tests.support.post_game import PostGame, fact, fell
from tests.support.rules import ruleset
from tests.support.trading import heroes, on_offer
from tests.support.warbands import faults, gear, reikland, warband
from wyrdhouse import odds
from wyrdhouse.app.packs import pack_files, pack_folders
from wyrdhouse.errors import InputError
from wyrdhouse.warband import offers, prices, rating, training
from wyrdhouse.warband.lists import Rank

PACKS = packs_on("writing-a-pack.md")


def under(name):
    return ruleset(pack=PACKS[name])


def unhurt(rules, attacker, defender):
    return odds.attack(odds.warrior(attacker, rules), odds.warrior(defender, rules)).standing


@pytest.mark.slow
@pytest.mark.parametrize("name", PACKS)
def test_each_example_compiles_is_enforced_and_fits_the_schema(name):
    own = [rule for rule in under(name).rules.values() if rule.pack == name]
    assert own
    assert all(rule.enforced for rule in own)
    assert not under(name).warnings
    assert not schema_faults(PACKS[name])


@pytest.mark.slow
def test_the_schema_takes_the_shipped_packs_and_refuses_a_misspelling():
    for path in (path for folder in pack_folders().values() for path in pack_files(folder)):
        assert not schema_faults(path.read_text(encoding="utf-8")), path
    for wrong in ("counts_sa: axe", "cost: twelve"):
        assert schema_faults(PACKS["extras"].replace("cost: 12", wrong))


@pytest.mark.parametrize("name", ["clumsy", "cheap", "sturdy"])
def test_the_common_house_rules_take_under_ten_lines(name):
    assert len(PACKS[name].splitlines()) < 10


def test_the_off_hand_hits_less():
    assert unhurt(ruleset(), "mace, mace", "mace") == pytest.approx(3 / 4 * 3 / 4)
    assert unhurt(under("clumsy"), "mace, mace", "mace") == pytest.approx(3 / 4 * 5 / 6)


def test_armour_at_half_price():
    armoured = "heavy-armour, helmet"
    assert prices.cost(reikland(armoured)).value == 60 + 50 + 10 + 50
    assert prices.cost(reikland(armoured, rules=under("cheap"))).value == 60 + 25 + 5 + 50


def test_strength_no_longer_worsens_saves():
    wounded = 1 / 2 * 5 / 6
    assert unhurt(ruleset(), "S5, mace", "heavy armour") == pytest.approx(1 - wounded)
    # Of the five faces that wound, only a 6 with a critical of 3 or more allows no save.
    saved = 1 / 2 * (4 / 6 + 1 / 6 * 1 / 3) * 1 / 3
    assert unhurt(under("sturdy"), "S5, mace", "heavy armour") == pytest.approx(1 - wounded + saved)


def test_a_price_a_profile_and_a_limit():
    rules = under("tweaks")
    assert prices.chart_price(reikland(rules=rules), gear("pistol")).value == 12
    assert warband("undead", "zombie", rules=rules).sheets[0].profile.T == 4
    assert faults(reikland("sword, mace, axe"))
    assert not faults(reikland("sword, mace, axe", rules=rules))


def test_a_ban():
    rules = under("strict")
    armed = reikland("", "2 reikland-marksman: blunderbuss", rules=rules)
    assert "club bans" in faults(armed)
    for played, is_on_sale in ((ruleset(), True), (rules, False)):
        buyers = PostGame(heroes(2, "2 reikland-marksman", rules=played, gold=500))
        assert ("blunderbuss" in on_offer(buyers, "rare-items", "w1")) == is_on_sale


def test_a_limit_across_the_warband():
    rules = under("tough-town")
    assert not faults(reikland("pistol", rules=rules))
    assert "One gun for each Hero" in faults(
        reikland("", "2 reikland-marksman: handgun", rules=rules)
    )


def test_an_injury_chart_and_an_award():
    game = PostGame(reikland(rules=under("tough-town")), fell("w1"), fact("standing", "w2"))
    game.play(injury=[1, 4, 2], advance=[1, 1])
    assert (game.warrior().misses, game.warrior("w2").experience) == (2, 2)


def test_a_spell():
    script = {"frostbite": [1], "to_wound": [4], "injury": [1]}
    with casting("frostbite", rules=under("winter"), **script) as battle:
        assert cast(battle, "b1").fighter.profile.A == 0
    assert battle.log.entries[0].rules == ("winter.frost",)


def test_a_spell_with_the_first_releases_keys():
    old = "effects: [{hits: D3, strength: 3, if_wounded: [{gives: {trait: condition.numb}}]}]"
    pack = re.sub(r"do:\n.*?next-turn}", old, PACKS["winter"], flags=re.S)
    script = {"spell_hits": [1], "to_wound": [4], "injury": [1]}
    with casting("frostbite", rules=ruleset(pack=pack), **script) as battle:
        assert cast(battle, "b1").fighter.profile.A == 0
    with pytest.raises(InputError, match="from 0 to 100"):
        ruleset(pack=pack.replace("hits: D3", "hits: 20D6"))


def test_an_item_a_skill_and_a_hired_sword():
    rules = under("extras")
    band = reikland("war-pick", rules=rules)
    assert not faults(band)
    assert unhurt(rules, "war pick", "heavy armour") == pytest.approx(3 / 4)
    assert "shield-wall" in [skill.id for skill in training.learnable_skills(band.sheets[0])]
    assert unhurt(rules, "mace", "mace, shield, shield wall") > unhurt(
        rules, "mace", "mace, shield"
    )
    hirelings = offers.allowed(offers.hirelings(band, Rank.HIRED_SWORD, new=True))
    assert "rat-catcher" in [offer.thing.id for offer in hirelings]


def test_a_whole_list():
    band = warband("night-watch", "watch-captain", "3 watchman: halberd", rules=under("watch"))
    assert not faults(band)
    assert (prices.cost(band).value, rating.rating(band).value) == (60 + 3 * 25, 4 * 5 + 20)
