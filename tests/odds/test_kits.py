import pytest

from tests.support.fights import man
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse import odds
from wyrdhouse.app.house_rules.comparing import compare
from wyrdhouse.app.rulesets import select
from wyrdhouse.errors import InputError
from wyrdhouse.odds.matchups import Contest, Matchup


def kits(first, rules="", **options):
    return odds.best_kit(man(first, ruleset(rules)), [man("sword", ruleset(rules))], **options)


def items(found):
    return {gear.item for kit in found.tried for gear in kit.pieces}


def test_a_kit_wins_what_its_duel_wins_at_its_lists_price():
    found = kits("reikland/youngblood", gold=10)
    sword = next(kit for kit in found.tried if kit.name == "Sword, Dagger")
    duel = odds.duel(man("reikland/youngblood, sword, dagger"), man("sword"))
    assert (sword.cost, sword.wins) == (10, pytest.approx(duel.first))
    assert max(kit.cost for kit in found.tried) == 10
    assert found.by_wins[0].wins == max(kit.wins for kit in found.tried)
    assert found.by_value[0].gain_per_ten == max(kit.gain_per_ten for kit in found.tried)


def test_he_is_offered_only_what_he_may_carry():
    assert not items(kits("sisters of sigmar/augur", gold=20)) & {"sword", "light-armour", "helmet"}


def test_an_artefact_that_counts_as_a_helmet_is_not_on_sale_as_one():
    assert "ghartoks-skull" not in items(kits("reikland/champion", "border-town", gold=0))


@pytest.mark.slow
def test_he_leaves_his_free_dagger_where_it_would_take_a_slot():
    found = kits("reikland/champion", "streamlined", gold=15)
    assert {kit.name: kit.cost for kit in found.tried}["Sword, Shield"] == 15


def test_a_warrior_on_a_roster_shops_too():
    band = warband("reikland", "reikland-captain")
    captain = odds.from_roster(band.roster, "w1", band.rules)
    found = odds.best_kit(captain, [man("sword")], gold=5, trading_post=True)
    assert {"axe", "shield"} <= items(found)


def test_he_is_found_on_his_roster_by_name_too():
    band = warband("reikland", "reikland-captain")
    name = band.roster.warriors[0].name
    assert odds.from_roster(band.roster, name.upper(), band.rules).name == name
    with pytest.raises(InputError, match="unknown warrior 'Nobody'"):
        odds.from_roster(band.roster, "Nobody", band.rules)


def test_the_search_stops_when_its_time_is_up():
    found = kits("reikland/champion", seconds=0)
    assert (found.finished, found.tried) == (False, (found.bare,))


@pytest.mark.slow
def test_the_staged_search_finds_what_trying_everything_does():
    staged, whole = (kits("reikland/warrior", gold=45, **how) for how in ({}, {"exhaustive": True}))
    assert len(staged.tried) < len(whole.tried)
    assert staged.by_wins[0].wins == pytest.approx(whole.by_wins[0].wins)
    assert staged.by_value[0] == whole.by_value[0]


def test_a_comparison_names_the_rule_that_moved_the_number_and_no_other():
    matchup = Matchup("sword", ("axe, shield",), Contest.ATTACK)
    both = "border-town.combat-defence,buckner.rating"
    core, house = compare(matchup, {"core": select(), "house": select(both)})
    (impact,) = house.impacts
    assert (core.impacts, impact.rule.id) == ((), "border-town.combat-defence")
    assert impact.by == pytest.approx(house.odds.out_of_action - core.odds.out_of_action)
    assert impact.by < 0


def test_a_ruleset_that_lacks_the_weapon_says_so():
    matchup = Matchup("hook hand", ("",), Contest.ATTACK)
    core, house = compare(matchup, {"core": select(), "house": select("buckner.hook-hand")})
    assert "unknown word" in core.refusal
    assert [(impact.rule.id, impact.by) for impact in house.impacts] == [
        ("buckner.hook-hand", None)
    ]
