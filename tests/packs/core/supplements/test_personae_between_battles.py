"""How the later Dramatis Personae are hired and paid, and what they do after a battle."""

import pytest

from tests.support.in_order import Aftermath
from tests.support.post_game import fact, fell
from tests.support.rules import ruleset
from tests.support.warbands import faults, warband
from wyrdhouse.warband import offers, recruiting
from wyrdhouse.warband.lists import WARRIOR, Rank
from wyrdhouse.warband.rating import rating

SEEK = "dramatis-personae"
EVERY_GRADE = ["core.allowed:grades=all"]


def after(*warriors, facts=(), list_id="reikland", side=(), **fields):
    """w1 leads, and those warriors are w2 and on."""
    leader = {"reikland": "reikland-captain", "cult-of-the-possessed": "magister"}[list_id]
    band = warband(list_id, leader, *warriors, rules=ruleset(settings=EVERY_GRADE), **fields)
    return Aftermath(band, *facts, **dict(side))


def types(game):
    return [each.type for each in game.a.warriors[1:]]


def would_come(band):
    return {each.thing.id for each in offers.allowed(offers.hirelings(band, Rank.DRAMATIS_PERSONA))}


@pytest.mark.parametrize(
    ("persona", "company", "comes"),
    [
        ("dijin-katal", "reikland-warrior", True),
        ("dijin-katal", "elf-ranger", False),
        ("khar-mel", "reikland-warrior", False),
        ("khar-mel", "warlock", True),
        ("marquand-volker", "reikland-warrior", False),
        ("dark-emissary", "reikland-warrior", False),
        ("truthsayer", "reikland-warrior", True),
    ],
)
def test_who_would_come(persona, company, comes):
    assert (persona in would_come(after(company).band)) == comes


@pytest.mark.parametrize(
    ("list_id", "kits"),
    [("reikland", [0]), ("middenheim", [1, 2]), ("undead", [1]), ("witch-hunters", [0, 2])],
)
def test_luthors_guise_depends_on_the_warband(list_id, kits):
    band = warband(list_id, rules=ruleset(settings=EVERY_GRADE))
    assert offers.open_kits(band, band.rules.get(WARRIOR, "luthor-wolfenbaum")) == kits
    assert "luthor-wolfenbaum" in would_come(band)


def test_the_rogues_join_as_a_pair_for_one_fee():
    game = after("2 reikland-warrior", gold=30)
    before = rating(game.band).value
    game.then(SEEK, "ulli-and-marquand", 1, "pay")
    assert [each.name for each in game.a.warriors[2:]] == ["Ulli Leitpold", "Marquand Volker"]
    assert (game.a.gold, rating(game.band).value - before) == (0, 60)
    assert faults(game.band, new=False) == ""


@pytest.mark.parametrize(("bribed", "gold"), [((), 30), ((fact("rogues-bribed", "w2"),), 50)])
def test_the_bonus_is_paid_only_if_they_stay_true(bribed, gold):
    facts = (fact("rogues-price", "w2", amount=20), *bribed)
    assert after("ulli-and-marquand", facts=facts, gold=50).then("injuries").a.gold == gold


@pytest.mark.parametrize(
    ("script", "stays", "gold"),
    [
        ((3,), False, 100),
        ((4,), True, 25),
        ((6, 1, 5, "Her warband felled none of them"), False, 100),
        ((6, 1, 5, "Her warband felled one, and she came through"), True, 100),
    ],
)
def test_mariannas_past(script, stays, gold):
    game = after("marianna-chevaux", gold=100).then("injuries", *script).then("upkeep")
    assert (bool(types(game)), game.a.gold) == (stays, gold)


def test_nicodemus_is_hired_for_a_shard_and_never_for_gold():
    game = after(gold=100, wyrdstone=1).then(SEEK, "nicodemus", 1)
    assert (types(game), game.a.wyrdstone, game.a.gold) == (["nicodemus"], 0, 100)


@pytest.mark.parametrize("who", ["nicodemus", "heinrich-schmidt"])
@pytest.mark.parametrize("shards", [0, 1])
def test_upkeep_in_shards(who, shards):
    game = after(who, wyrdstone=shards).then("upkeep")
    assert (types(game), game.a.wyrdstone) == ([who] * shards, 0)


def test_nicodemus_never_forgives():
    assert "nicodemus" in would_come(after().band)
    assert "nicodemus" not in would_come(after("nicodemus").then("upkeep").band)


@pytest.mark.parametrize(("die", "left"), [(1, []), (2, ["crow-master", "reikland-warrior"])])
def test_the_crow_master_takes_his_fee_in_blood(die, left):
    assert types(after("crow-master", "reikland-warrior").then("injuries", die)) == left


def test_abdul_bends_the_djinn():
    band = warband("reikland", "reikland-captain: lamp-of-the-djinn", "abdul-alhazred")
    assert Aftermath(band).then("rare-items", "yes", *(2, 1, 3) * 3, "done").a.gold == 30


@pytest.mark.parametrize(
    ("dice", "come", "gold"), [((1, 1, 1, 1), ["khar-mel"], 0), ((1, 6, 6), [], 80)]
)
def test_the_djinn_must_be_summoned(dice, come, gold):
    game = after("warlock", gold=80).then(SEEK, "khar-mel", "pay", *dice)
    assert (types(game)[1:], game.a.gold) == (come, gold)


@pytest.mark.parametrize(
    "who", ["khar-mel: condition.bound-djinn", "aksho-akhash: condition.bound-fury", "maglah-khan"]
)
def test_they_leave_without_those_who_keep_them(who):
    assert types(after(who).muster()) == []


@pytest.mark.parametrize(("dice", "come"), [((4, 4), ["aksho-akhash"]), ((5, 4), [])])
def test_the_furys_ritual_is_paid_for_either_way(dice, come):
    game = after(list_id="cult-of-the-possessed", gold=30).then(SEEK, "aksho-akhash", "pay", *dice)
    assert (types(game), game.a.gold) == (come, 0)


@pytest.mark.parametrize(("die", "left"), [(3, []), (4, ["aksho-akhash"])])
def test_the_fury_is_unstable(die, left):
    assert types(after("aksho-akhash", facts=[fell("w2")]).then("injuries", die)) == left


def test_the_fury_finds_trinkets():
    assert after("aksho-akhash").then("exploration", "Find trinkets", 3, 4, 1).a.gold == 7


@pytest.mark.parametrize(
    ("gap", "die", "comes"), [(0, (), False), (99, (5,), False), (99, (6,), True)]
)
def test_penthesilea_helps_only_the_outmatched(gap, die, comes):
    own = warband("amazons-lustria", "penthesilea")
    enemy = warband("reikland", *["reikland-warrior"] * (gap // 5 + 1 - bool(gap)))
    game = Aftermath(own, enemy=enemy).muster(**({"penthesileas_aid": die} if die else {}))
    assert bool(game.a.warriors) == comes


def test_tchar_takes_a_champion_who_has_lost_his_sword():
    game = after("belandysh", list_id="cult-of-the-possessed", facts=[fell("w2")])
    assert types(game.then("injuries", 6, "yes")) == []
    assert "belandysh" not in would_come(game.band)


@pytest.mark.parametrize(("facts", "gold"), [((), 0), ((fact("fought-a-challenge", "w2"),), 20)])
def test_a_duel_halves_the_gladiators_upkeep(facts, gold):
    assert after("innominatus", facts=facts, gold=40).then("injuries").then("upkeep").a.gold == gold


def test_what_the_gladiator_leaves_of_a_loser():
    spared = after("reikland-champion: sword, condition.stripped-in-the-arena").then("injuries")
    assert (spared.items("w2"), spared.traits("w2")) == (["dagger"], [])
    slain = after("reikland-champion: sword, condition.slain-in-the-arena", facts=[fell("w2")])
    assert types(slain.then("injuries")) == []
    assert [each.item for each in slain.a.stash] == ["sword"]


@pytest.mark.parametrize(("die", "shards"), [(1, 0), (2, 1)])
def test_luthor_misplaces_a_shard(die, shards):
    assert after("luthor-wolfenbaum").then("exploration", 3, die).a.wyrdstone == shards


def test_luthor_never_loses_an_eye():
    game = after("luthor-wolfenbaum", facts=[fell("w2")]).then("injuries", 3, 1)
    assert game.traits("w2") == []


@pytest.mark.parametrize(("dice", "gold"), [((4, 4), 5), ((4, 5), 0)])
def test_the_looter_shares_on_a_leadership_test(dice, gold):
    game = after("luthor-the-looter", facts=[fact("luthors-loot", "w2", amount=11)])
    assert game.then("injuries", *dice).a.gold == gold


@pytest.mark.parametrize(("dice", "gold"), [((4, 4, 5), 5), ((4, 5), 0)])
def test_the_looter_matches_a_die_and_may_keep_the_find(dice, gold):
    game = after("luthor-the-looter").then("exploration", "yes", 6, 1, "1-matches-6", *dice, 2)
    assert (game.a.gold, game.a.wyrdstone, game.a.traits) == (gold, 3, ())


def test_maglah_brings_two_scouts():
    game = after(gold=200).then(SEEK, "maglah-khan", 1, "pay")
    assert types(game) == ["maglah-khan", "hobgoblin-scout", "hobgoblin-scout"]
    assert game.a.gold == 200 - 80 - 2 * game.rules.get(WARRIOR, "hobgoblin-scout").cost


def test_one_scout_stays_when_maglah_has_gone():
    assert types(after(*["hobgoblin-scout"] * 3).muster()) == ["hobgoblin-scout"]


def test_gwen_is_always_found_and_asks_no_fee():
    assert types(after().then(SEEK, "busty-gwen", "pay")) == ["busty-gwen"]


def test_a_lost_brawl_costs_repairs():
    assert after("busty-gwen", gold=50).then("injuries", 3, 4).a.gold == 15


def test_a_won_brawl_brings_one_free_hireling():
    game = after("busty-gwen", side={"result": "won"}).then("injuries").then("upkeep")
    game.then(SEEK, "johann-the-knife", 1, "pay")
    assert (types(game), game.a.traits) == (["johann-the-knife"], ())
    assert game.traits(game.a.warriors[1].id) == ["condition.sent-by-gwen"]


@pytest.mark.parametrize(("dice", "nervous"), [((2, 2), True), ((4, 1), False)])
def test_giggle_juice_leaves_a_nervous_condition(dice, nervous):
    game = after("foole: fooles-ring", facts=[fell("b/w2", "w2"), fact("giggle-juice", "b/w2")])
    held = game.then("injuries", *dice, side="b").b.warrior("w2").traits
    assert ("injury.nervous-condition" in [each.ref for each in held]) == nervous


def test_the_foole_kills_a_captive():
    game = after("foole", facts=[fell("b/w2", "w2")]).then("injuries", 6, 1, side="b")
    assert game.b.find("w2") is None


@pytest.mark.parametrize(
    ("dice", "gained"),
    [
        ((1,), []),
        ((2, 1), ["fooles-edge"]),
        ((5, 4), ["fooles-balance"]),
        ((3, 6), ["condition.vial-of-giggle-juice"]),
        ((6, "The Foole wins", 2, 2), ["injury.leg-wound"]),
    ],
)
def test_the_fooles_craft(dice, gained):
    game = after("foole").then("exploration", 1, "yes", *dice)
    upgrades = [each for gear in game.warrior().equipment for each in gear.upgrades]
    assert upgrades + game.traits() == gained


def test_sigmund_takes_an_arm_as_his_fee():
    game = after(list_id="cult-of-the-possessed").then(SEEK, "sigmund-spindle", 1)
    assert (types(game), game.traits()) == (["sigmund-spindle"], ["injury.lost-arm"])


@pytest.mark.parametrize(("die", "gold"), [(3, 70), (4, 0)])
def test_william_may_turn_a_warband_down(die, gold):
    band = warband("amazons-lustria", "eagle-warrior", "william-schakestange", gold=0)
    game = Aftermath(band).hired("w2", die)
    assert (game.a.gold, bool(game.a.find("w2"))) == (gold, not gold)


def test_couragio_brings_experience():
    game = after("william-schakestange", facts=[fact("couragio", "w1")])
    assert game.then("injuries", 1).warrior().experience == 21


@pytest.mark.parametrize(("kit", "points"), [(0, 60), (1, 66)])
def test_the_pantomime_horse_adds_to_the_rating(kit, points):
    band = warband("reikland")
    him = recruiting.new_recruit(band, band.rules.get(WARRIOR, "william-schakestange"), kit=kit)
    assert rating(band.after(recruiting.joining(band, him))).value == points


def test_one_who_refused_the_gladiator_misses_a_battle():
    game = after("reikland-champion: condition.hiding-from-the-gladiator").then("injuries")
    assert (game.warrior("w2").misses, game.traits("w2")) == (1, [])


def test_the_crow_master_never_takes_a_hireling():
    game = after("crow-master", "warlock", "reikland-champion").then("injuries", 1)
    assert types(game) == ["warlock"]


@pytest.mark.parametrize("list_id", ["witch-hunters", "sisters-of-sigmar"])
def test_william_joins_the_faithful_without_a_roll(list_id):
    assert Aftermath(warband(list_id, "william-schakestange")).hired("w1").a.find("w1")


def test_marianna_waives_her_upkeep_only_once():
    game = after("marianna-chevaux", gold=100)
    game.then("injuries", 6, 1, 5, "Her warband felled one, and she came through").then("upkeep")
    assert Aftermath(game.band).then("injuries", 4).then("upkeep").a.gold == 25


def test_a_duel_halves_the_gladiators_upkeep_only_once():
    game = after("innominatus", facts=[fact("fought-a-challenge", "w2")], gold=60)
    game.then("injuries").then("upkeep")
    assert Aftermath(game.band).then("injuries").then("upkeep").a.gold == 0


@pytest.mark.parametrize(
    ("task", "condition"),
    [
        ("Re-roll an exploration die", "hoarder-explores"),
        ("Look for a rare item", "hoarder-searches"),
    ],
)
def test_the_furys_task_lasts_until_the_next_battle(task, condition):
    game = after("aksho-akhash").then("exploration", task, 6)
    assert game.traits("w2") == [f"condition.{condition}"]
    assert game.muster().traits("w2") == []
