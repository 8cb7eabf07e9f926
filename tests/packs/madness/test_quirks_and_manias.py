"""What the results 5 to 10 and 13 to 23 do in a battle."""

from fractions import Fraction

import pytest

from tests.support import fights
from tests.support.battles import account, at_a_real_table, legal, order, run, staged
from tests.support.madness import FAIL, mad, men
from tests.support.post_game import PostGame, fact
from tests.support.rules import rule_check, ruleset
from tests.support.warbands import changed, warband
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.battle.model import Time
from wyrdhouse.battle.table import Board, Floor, Tabletop, Wall
from wyrdhouse.battle.turns import expire
from wyrdhouse.combat import fighter
from wyrdhouse.combat.plan import against, plan_attack
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.odds import attack, shot

LOW_WALL = Tabletop(Board(walls=[Wall(start=(8, 12), end=(12, 12), height=0.9)]))
HIGH_WALL = Tabletop(Board(walls=[Wall(start=(5, 12), end=(15, 12), height=3)]))
SQUARE = ((20, 20), (30, 20), (30, 30), (20, 30))


def platform(height):
    return Tabletop(Board(floors=[Floor(outline=SQUARE, z=height)]))


def captain(band):
    return fighter(band.sheet("w1"))


def one(list_id, warrior, rules):
    return warband(list_id, warrior, rules=rules)


def hates(band, enemy):
    own, other = captain(band), captain(enemy)
    return "hating" in against(own.effective(own.fresh), other.effective(other.fresh))


@rule_check("madness.temper")
def test_he_sulks_on_a_one_and_a_charge_then_makes_him_frenzied(rules):
    with Scripted(temper=[1, 2]) as dice:
        battle = staged(
            mad("temper, bow", rules=rules), men(rules=rules), dice=dice, a1=(9, 9), b1=(14, 9)
        )
        sulker, enemy = battle.models["a1"], battle.models["b1"]
        run(battle, "start-of-turn")
        assert not any(legal(battle, stage, "a1") for stage in ("charges", "moves", "shots"))
        expire(battle, Time.TURN_END)
        order(battle, "b1", "charge@a1")
        assert sulker.effective.frenzied
        battle.models.disengage(enemy)
        expire(battle, Time.TURN_START)
        run(battle, "start-of-turn")
    assert legal(battle, "moves", "a1")


def test_a_charge_does_not_enrage_him_unless_he_sulks():
    battle = staged(mad("temper"), men(), a1=(9, 9), b1=(14, 9))
    order(battle, "b1", "charge@a1")
    assert not battle.models["a1"].effective.frenzied


@rule_check("madness.chicken")
def test_a_chicken_cannot_hide_and_confuses_all_but_beasts_and_the_dead(rules):
    chicken = mad("chicken", rules=rules)
    enemies = men(rules=rules), one("undead", "zombie", rules), one("skaven", "giant-rat", rules)
    needs = [fights.needs(attack(captain(each), captain(chicken)))["To hit"] for each in enemies]
    assert needs == [5, 4, 4]
    assert fights.needs(shot(captain(men("bow", rules=rules)), captain(chicken), 5))["To hit"] == 3
    battle = staged(chicken, enemies[0], table=HIGH_WALL, a1=(10, 11.3), b1=(10, 30))
    with pytest.raises(InputError, match="clucks"):
        order(battle, "a1", "hide", [10, 11.3])


@rule_check("madness.paranoia")
def test_a_paranoiac_cannot_run_but_strikes_first(rules):
    def first_to_strike(kit):
        bands = mad(f"paranoia, {kit}", rules=rules), one("skaven", "assassin-adept", rules)
        battle = staged(*bands, dice=Scripted(to_hit=[1] * 4), a1=(9, 9), b1=(10, 9))
        battle.models.engage(*battle.models.present)
        run(battle, "close-combat")
        return battle.log.entries[0].model

    assert first_to_strike("mace") == "a1"
    assert first_to_strike("double-handed-weapon, skill.strongman") == "b1"
    battle = staged(mad("paranoia", rules=rules), men(rules=rules), a1=(9, 9), b1=(17.5, 9))
    assert legal(battle, "charges", "a1") == ["charge@b1"]
    battle.place(battle.models["b1"], battle.table.surface(40, 40))
    assert "run" not in legal(battle, "moves", "a1")


@rule_check("madness.paranoia", beside="buckner.spear")
def test_a_paranoiac_strikes_before_a_quicker_charger_or_spearman(rules):
    charged = (fights.CHARGED, fights.CHARGING)
    assert fights.order("mace, paranoia", "I9, mace", rules, charged) == "AB"
    assert fights.order("mace, paranoia", "I9, spear", rules) == "AB"
    assert fights.order("great axe, strongman, paranoia", "I9, mace", rules, ((), ())) == "BA"
    assert fights.order("I9, mace, paranoia", "mace", rules, (("stood-up",), ())) == "BA"


@rule_check("madness.fluffy", beside="madness.duration")
def test_he_spares_an_animal_until_it_attacks_and_then_hates_its_kind_for_good(rules):
    band, rats = mad("fluffy, bow", rules=rules), warband("skaven", "2 giant-rat", rules=rules)
    battle = staged(band, rats, a1=(9, 9), b1=(14, 9), b2=(9, 14))
    assert legal(battle, "charges", "a1") == legal(battle, "shots", "a1") == []
    order(battle, "b1", "charge@a1")
    (grudge,) = battle.sides["band"].effects
    assert (grudge.trait.battles, grudge.trait.turns, grudge.trait.note) == (
        None,
        None,
        "Giant Rat",
    )
    cured = changed(men(rules=rules), grudge)
    assert hates(cured, rats)
    assert not hates(cured, one("witch-hunters", "warhound", rules))


def test_he_does_not_strike_an_animal_that_he_only_stands_beside():
    dog = one("witch-hunters", "warhound", ruleset("madness"))
    with Scripted(to_hit=[1]) as dice:
        battle = staged(mad("fluffy"), dog, dice=dice, a1=(9, 9), b1=(10, 9))
        battle.models.engage(*battle.models.present)
        run(battle, "close-combat")
    assert [event.model for event in battle.log.entries if event.kind == "attack"] == ["b1"]
    assert "hates every Warhound" in account(battle)


def test_the_form_can_report_a_bite():
    enemy = warband("skaven", "assassin-adept", "giant-rat", rules=ruleset("madness"))
    bites = (fact("attacked-by-animal", "w1", by) for by in ("b/w1", "b/w2", "b/w2", None))
    _, grudge = PostGame(mad("fluffy"), *bites, enemy=enemy).injuries().warrior().traits
    assert grudge.about == "warrior.giant-rat"


@rule_check("madness.funny-walks")
def test_funny_walks_spoil_a_shot(rules):
    walker, archer = mad("funny-walks", rules=rules), men("bow", rules=rules)
    assert fights.needs(shot(captain(archer), captain(walker), 5))["To hit"] == 4
    assert fights.needs(attack(captain(archer), captain(walker)))["To hit"] == 4
    assert "run" not in legal(staged(walker, archer, a1=(9, 9)), "moves", "a1")


@rule_check("madness.psychosis")
def test_each_psychosis_hates_its_own_sort(rules):
    sorts = {
        "skaven": ("skaven", "verminkin"),
        "undead": ("undead", "zombie"),
        "possessed": ("cult-of-the-possessed", "the-possessed"),
        "elves": ("reikland", "elf-ranger"),
        "dwarfs": ("dwarf-treasure-hunters", "troll-slayer"),
        "humans": ("reikland", "reikland-warrior"),
    }
    for hated in sorts:
        band = mad(f"hates-{hated}", rules=rules)
        assert [sort for sort in sorts if hates(band, one(*sorts[sort], rules))] == [hated]


def test_a_heroic_idiot_will_not_take_cover():
    battle = staged(mad("heroic-idiocy"), men(), table=LOW_WALL, a1=(10, 8), b1=(10, 30))
    with pytest.raises(InputError, match=r"will not take cover \(Heroic idiocy"):
        order(battle, "a1", "walk", [10, 11.4])
    order(battle, "a1", "walk", [10, 6])


def test_left_in_cover_he_steps_out():
    with Scripted(orders=["done"]) as player:
        places = {"a1": (10, 11.4), "b1": (10, 30)}
        battle = staged(mad("heroic-idiocy"), men(), player=player, table=LOW_WALL, **places)
        run(battle, "moves")
    assert "cannot stay where he is" in account(battle)
    assert battle.models["a1"].at[:2] != (10, 11.4)


def test_quixotism_is_the_frenzy_in_play():
    def attacks(rules):
        band = mad("quixotism, skill.dodge", rules=ruleset(rules))
        veteran = fighter(band.sheet("w1"), boosts=(("A", 1),))
        return sum(each.number for each in attack(veteran, captain(band)).attacks)

    assert (attacks("madness"), attacks("madness,buckner.frenzy")) == (4, 3)
    battle = staged(
        mad("quixotism"), men(), player=Scripted(orders=["done"]), a1=(9, 9), b1=(14, 9)
    )
    with pytest.raises(InputError, match="must charge"):
        run(battle, "charges")


def test_panzaism_spares_him_fear():
    vampire = one("undead", "vampire", ruleset("madness"))
    battle = staged(mad("panzaism"), vampire, a1=(9, 9), b1=(14, 9))
    order(battle, "a1", "charge@b1")
    assert battle.models["a1"].foes == ("b1",)


def plotter(rules):
    return men("", "reikland-champion: condition.et-tu", "reikland-warrior", rules=rules)


@rule_check("madness.et-tu")
def test_alone_with_his_leader_he_must_charge_him(rules):
    with Scripted(to_hit=[4], to_wound=[4], save=[1], injury=[1]) as dice:
        places = {"a1": (10, 10), "a2": (15, 10), "a3": (10, 16), "b1": (21, 10)}
        battle = staged(plotter(rules), men(rules=rules), dice=dice, **places)
        assert legal(battle, "charges", "a2") == ["charge@b1"]
        order(battle, "a3", "walk", [10, 19])
        assert legal(battle, "charges", "a2") == ["treachery@a1"]
        order(battle, "a2", "treachery@a1")
        run(battle, "close-combat")
    assert battle.models["a1"].state.stance == "knocked-down"
    expire(battle, Time.TURN_END)
    assert not legal(battle, "moves", "a2")


def test_a_real_table_is_told_of_the_plot():
    with Scripted(within=[["a2"]]) as dice:
        game = at_a_real_table(plotter(None), men(), dice=dice)
        run(game, "start-of-turn")
    assert "must charge" in account(game)


@rule_check("madness.hate-you-all")
def test_he_hates_the_enemy_and_quarrels_with_his_friends(rules):
    band = mad("hate-you-all", "reikland-warrior", rules=rules)
    assert hates(band, men(rules=rules))
    with Scripted(animosity=[1, 1]) as dice:
        battle = staged(band, men(rules=rules), dice=dice, a1=(9, 9), a2=(14, 9))
        run(battle, "start-of-turn", "compulsory-moves")
    assert battle.models["a1"].foes == ("a2",)


@rule_check("madness.catatonia")
def test_a_catatonic_fails_his_stupidity_test_without_a_roll(rules):
    band, enemy = mad("catatonia, bow", rules=rules), men(rules=rules)
    with Scripted(shamble=[4]) as dice:
        battle = staged(band, enemy, dice=dice, a1=(9, 9), b1=(14, 9))
        run(battle, "start-of-turn", "compulsory-moves")
    assert not any(legal(battle, stage, "a1") for stage in ("charges", "moves", "shots"))
    assert attack(captain(band), captain(enemy)).standing == 1


@rule_check("madness.can-fly")
def test_he_must_dive_from_any_height(rules):
    bands, places = (
        (mad("can-fly", rules=rules), men(rules=rules)),
        {"a1": (21, 25, 8), "b1": (18, 25)},
    )
    with Scripted(dive=[1] * 4) as dice:
        battle = staged(*bands, dice=dice, table=platform(8), **places)
        assert legal(battle, "charges", "a1") == ["dive@b1"]
        run(battle, "charges")
    own, enemy = (model.effective for model in battle.models.present)
    plan = plan_attack(own, own.grip.weapons[0], enemy, frozenset({"melee"}))
    assert (plan.strength.value, plan.blow.hit.score) == (5, 2)


def test_his_dive_shows_in_the_odds():
    def needs(kit, **options):
        return fights.needs(fights.attack(kit, rules=ruleset("madness"), **options))

    flier, diver = (needs(f"mace, diving{more}", charging=True) for more in (", can fly", ""))
    assert [(each["To hit"], each["To wound"]) for each in (flier, diver)] == [(2, 2), (3, 3)]
    assert needs("mace, diving, can fly") == needs("mace")


def test_he_cannot_really_fly():
    with Scripted(dive=[6], fall=[1], to_wound=[1]) as dice:
        places = {"a1": (21, 25, 3), "b1": (18, 25)}
        battle = staged(mad("can-fly"), men(), dice=dice, table=platform(3), **places)
        run(battle, "charges")
    assert not battle.models["a1"].foes


def controller(faces, rules=None):
    with Scripted(control=faces) as dice:
        game = at_a_real_table(mad("whose-side", rules=rules), men(rules=rules), dice=dice)
        run(game, "start-of-turn")
    return game.models["a1"].side


@rule_check("madness.whose-side")
def test_his_owner_keeps_him_thirteen_times_in_sixteen(rules):
    untied = [[own, other] for own in range(1, 7) for other in range(1, 7) if own + 2 != other]
    kept = [controller(faces, rules) for faces in untied].count("band")
    assert Fraction(kept, len(untied)) == Fraction(13, 16)
    assert controller([1, 3, 1, 4], rules) == "band-2"


def test_the_enemy_sets_him_on_his_friends_until_he_is_won_back():
    with Scripted(control=[1, 6, 6, 1]) as dice:
        band = mad("whose-side", "reikland-warrior")
        battle = staged(band, men(), dice=dice, a1=(9, 9), a2=(14, 9))
        assert "run" not in legal(battle, "moves", "a1")
        run(battle, "start-of-turn")
        order(battle, "a1", "charge@a2")
        run(battle, "start-of-turn")
    assert (battle.models["a1"].side, battle.models["a1"].foes) == ("band", ())


def test_he_is_too_confused_to_jump_down():
    battle = staged(mad("whose-side"), men(), table=platform(3), a1=(21, 25, 3), b1=(18, 25))
    assert "dive@b1" not in legal(battle, "charges", "a1")


def test_a_shared_turn_has_one_roll():
    rules = ruleset("madness,streamlined.turn")
    with Scripted(control=[1, 6], temper=[2]) as dice:
        band = mad("whose-side, condition.temper", rules=rules)
        run(at_a_real_table(band, men(rules=rules), dice=dice), "start-of-turn")


def test_a_megalomaniac_goes_for_the_nearest_enemy():
    enemies = men("", "reikland-warrior")
    battle = staged(mad("megalomania"), enemies, a1=(10, 10), b1=(10, 16), b2=(14, 10))
    assert legal(battle, "charges", "a1") == ["charge@b2"]
    battle = staged(mad("megalomania"), enemies, a1=(10, 10), b1=(10, 40), b2=(30, 10))
    run(battle, "compulsory-moves")
    assert battle.models["a1"].at[:2] == pytest.approx((18, 10))


def test_he_does_not_stop_behind_a_wall_on_the_way():
    battle = staged(mad("megalomania"), men(), table=LOW_WALL, a1=(10, 3.4), b1=(10, 30))
    run(battle, "compulsory-moves")
    assert 5 < battle.models["a1"].at.y < 11 or abs(battle.models["a1"].at.x - 10) > 1.5


def test_as_leader_he_is_never_asked_to_rout():
    with Scripted(rout=FAIL) as dice:
        band = mad("megalomania", "reikland-warrior")
        battle = staged(band, men(), dice=dice, player=Scripted(), a1=(9, 9), a2=(5, 5))
        put_down(battle, battle.models["a2"], "out-of-action")
        run(battle, "rout-tests")
    assert battle.sides["band"].rout == "failed"


def test_he_is_never_all_alone():
    with Scripted(to_hit=[1] * 3) as dice:
        places = {"a1": (10, 10), "b1": (11, 10), "b2": (9, 10)}
        battle = staged(mad("megalomania"), men("", "reikland-warrior"), dice=dice, **places)
        for enemy in ("b1", "b2"):
            make_contact(battle, battle.models[enemy], battle.models["a1"])
        run(battle, "close-combat")
    assert not battle.models["a1"].fleeing
