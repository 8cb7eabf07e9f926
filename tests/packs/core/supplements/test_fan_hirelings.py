"""The special rules of the Hired Swords of grade 2a, and the Dark Mage's spells."""

from math import dist

import pytest

from tests.support.battles import order, run
from tests.support.facing import begin, shoot
from tests.support.fights import man
from tests.support.in_order import Aftermath, holds, scene
from tests.support.post_game import fact, fell, used
from tests.support.rules import ruleset
from tests.support.trading import stash
from tests.support.warbands import gear, warband
from wyrdhouse.app.packs import vocabulary
from wyrdhouse.battle import terms, triggers
from wyrdhouse.battle.harm import hit, put_down
from wyrdhouse.battle.morale import leadership, passes
from wyrdhouse.battle.movement import mobility
from wyrdhouse.battle.table import Point
from wyrdhouse.battle.table.route import Leg, LegKind
from wyrdhouse.combat import Hit, stats
from wyrdhouse.combat.plan import against
from wyrdhouse.warband import offers, training
from wyrdhouse.warband.legality.warriors import hiring_ban
from wyrdhouse.warband.lists import WARRIOR
from wyrdhouse.warband.recruiting import bare_recruit
from wyrdhouse.warband.sheet import Sheet


def beside(hireling, *facts, captain="", **fields):
    """He is w2, beside a Reikland Captain."""
    band = warband("reikland", f"reikland-captain: {captain}", hireling, **fields)
    return Aftermath(band, *facts)


def alone(hireling, *others):
    """He is a1."""
    return warband("reikland", hireling, "reikland-captain", *others)


def cultists(*others, **fields):
    return warband("cult-of-the-possessed", "magister", *others, **fields)


@pytest.mark.parametrize(
    ("hireling", "serves", "refuses"),
    [
        ("chaos-fury", "beastmen-raiders", "undead"),
        ("cursed-hillman", "undead", "skaven"),
        ("dark-mage", "reikland", "witch-hunters"),
        ("dwarf-slayer-pirate", "ostlanders", "sisters-of-sigmar"),
        ("emissary-of-chaos", "dark-elves", "skaven"),
        ("estalian-diestro", "orc-mob", "trantios"),
        ("fallen-sister", "cult-of-the-possessed", "sisters-of-sigmar"),
        ("gravesman", "skaven", "carnival-of-chaos"),
        ("slaver", "orc-mob", "reikland"),
        ("wood-elf-hunter", "dwarf-treasure-hunters", "dark-elves"),
    ],
)
def test_whom_he_serves(hireling, serves, refuses):
    sheets = (warband(each, hireling).sheets[0] for each in (serves, refuses))
    willing = [each.type.employers.holds(each.facts) for each in sheets]
    assert willing == [True, False]


@pytest.mark.parametrize(
    ("hireling", "dice", "shards"),
    [("beggar", (2, 4), 2), ("goblin-lantern-bearer", (3,), 2), ("slaver", (3,), 1)],
)
def test_who_helps_to_explore(hireling, dice, shards):
    assert beside(hireling).then("exploration", *dice).a.wyrdstone == shards


@pytest.mark.parametrize(
    ("hireling", "die", "stays", "gold"),
    [
        ("goblin-lantern-bearer", 2, 1, 15),
        ("goblin-lantern-bearer", 1, 0, 15),
        ("ungor-trapper", 3, 0, 5),
        ("ungor-trapper: skill.trapper-fearless", 3, 1, 15),
        ("chaos-fury", 3, 0, 15),
        ("chaos-fury", 4, 1, 15),
    ],
)
def test_who_comes_back_from_being_out_of_action(hireling, die, stays, gold):
    game = beside(hireling, fell("w2"), gold=15).then("injuries", die)
    assert (len(game.a.warriors) - 1, game.a.gold) == (stays, gold)


@pytest.mark.parametrize(
    ("dice", "furies", "misses"),
    [((4, 4), 1, 0), ((4, 5), 0, 0), ((1, 1, 3), 0, 0), ((6, 6, 4), 0, 1)],
)
def test_a_fury_is_summoned_by_a_test_of_leadership(dice, furies, misses):
    game = Aftermath(cultists("chaos-fury")).hired("w2", *dice)
    assert (game.models("chaos-fury"), game.warrior().misses) == (furies, misses)
    second = Sheet(game.band, bare_recruit(game.band, game.rules.get(WARRIOR, "chaos-fury")))
    assert ("ritual has failed" in str(hiring_ban(second))) is (not furies)


def test_a_fury_does_not_stay_without_a_wizard():
    assert beside("chaos-fury").then("muster").models("chaos-fury") == 0


def test_a_fury_goes_with_its_summoner():
    summoned = Aftermath(cultists("chaos-fury", "mutant")).hired("w2", 4, 4)
    assert Aftermath(summoned.band, fell("w1")).then("injuries", 1, 1).models("chaos-fury") == 0


@pytest.mark.parametrize(("next_enemy", "lingers"), [((30, 10), True), ((16, 10), False)])
def test_a_fury_lingers_over_its_victim(next_enemy, lingers):
    with scene(alone("chaos-fury"), b2=next_enemy) as (battle, fury, victim):
        put_down(battle, victim, "out-of-action", by=fury)
        run(battle, "start-of-turn")
        assert fury.marked(terms.MOVE_SPENT) is lingers


@pytest.mark.parametrize(
    ("injury", "change", "stance"),
    [(6, 4, "standing"), (3, 3, "knocked-down"), (5, 3, "stunned")],
)
def test_a_wounded_hillman_may_turn_into_a_wolf(injury, change, stance):
    with scene(alone("cursed-hillman"), 4, 1, injury, change) as (battle, hillman, enemy):
        hit(battle, hillman, Hit(label="Blow", strength=3), by=enemy)
        assert (hillman.state.stance, holds(hillman, "hillman-wolf")) == (stance, change == 4)
        if change == 4:
            assert [hillman.characteristic(each) for each in ("M", "S", "A")] == [7, 4, 2]
            assert (hillman.state.wounds, holds(hillman, "axe")) == (1, False)


@pytest.mark.parametrize(("die", "is_wolf"), [(2, True), (1, False)])
def test_a_hillman_with_control_turns_at_will(die, is_wolf):
    with scene(alone("cursed-hillman: skill.hillman-control"), die) as (battle, hillman, _):
        order(battle, "a1", "call-the-beast")
        assert (holds(hillman, "hillman-wolf"), hillman.standing) == (is_wolf, is_wolf)
        run(battle, "recovery")
        assert holds(hillman, "hillman-wolf")


@pytest.mark.parametrize(("to", "has_moved"), [([10, 12], False), ([10, 13], True)])
def test_a_hillman_who_creeps_shoots_as_if_he_stood_still(to, has_moved):
    with scene(alone("cursed-hillman")) as (battle, hillman, _):
        order(battle, "a1", "walk", to)
        assert ("moved" in hillman.facts) is has_moved


def mage(spell, *script, **options):
    return scene(alone(f"dark-mage: spell.{spell}"), 6, 6, *script, **options)


@pytest.mark.parametrize(("dice", "stands"), [((2, 3), True), ((3, 3, 3, 1), False)])
def test_banishment_strikes_the_undead_who_fail_a_test(dice, stands):
    zombies = warband("undead", "zombie", "vampire")
    with mage("dark-banishment", *dice, enemy=zombies, b1=(14, 10)) as (battle, _, zombie):
        order(battle, "a1", "cast:dark-banishment")
        assert zombie.standing is stands


def test_soul_render_makes_d3_hits():
    with mage("soul-render", 2, 3, 4, 1) as (battle, _, enemy):
        order(battle, "a1", "cast:soul-render@b1")
        assert enemy.state.stance == "knocked-down"


def test_shade_mount_carries_the_mage_into_combat():
    with mage("dark-shade-mount", b1=(21, 10)) as (battle, caster, _):
        order(battle, "a1", "cast:dark-shade-mount@a1")
        assert caster.foes


def test_the_cowl_of_pain_keeps_him_from_being_stunned():
    with mage("cowl-of-pain", 4, 3) as (battle, caster, _):
        order(battle, "a1", "cast:cowl-of-pain")
        hit(battle, caster, Hit(label="Blow", strength=3))
        assert caster.state.stance == "knocked-down"


def test_doom_and_dark_brings_an_all_alone_test():
    with mage("doom-and-dark", 6, 6, 3, 3, b1=(12, 10)) as (battle, _, enemy):
        order(battle, "a1", "cast:doom-and-dark")
        assert "fleeing" in enemy.facts


def test_a_dark_mage_starts_with_his_own_lore_and_hates_necromancers():
    lores = training.lores(alone("dark-mage").sheets[0])
    assert [each.id for each in lores] == ["dark-mages-magic", "lesser-magic"]
    own, enemy = (each.effective(each.fresh) for each in (man("dark-mage"), man("necromancer")))
    assert "hating" in against(own, enemy)


def test_a_slayer_pirate_finds_ale_and_drinks_his_share():
    game = beside("dwarf-slayer-pirate", gold=100)
    game.then("rare-items", "w1", "bugmans-ale", 3, 3, 1, 1, 1, 2, 2)
    assert game.a.gold == 100 - 53 - 4


def test_the_emissary_of_tzeentch_is_a_wizard_and_a_scholar():
    sheet = alone("emissary-of-chaos: sigil-of-tzeentch").sheets[0]
    assert [each.id for each in training.lores(sheet)] == ["chaos-rituals"]
    assert [each.id for each in training.skill_lists(sheet)] == ["combat", "strength", "academic"]


@pytest.mark.parametrize(("dice", "is_reached"), [((1, 1), True), ((6, 6), False)])
@pytest.mark.parametrize(
    ("charger", "target"),
    [
        (("reikland", "reikland-captain"), ("reikland", "emissary-of-chaos: sigil-of-slaanesh")),
        (("sisters-of-sigmar", "matriarch"), ("reikland", "swashbuckler")),
        (("reikland", "fallen-sister"), ("witch-hunters", "warrior-priest")),
    ],
)
def test_some_charges_need_a_test_of_leadership(charger, target, dice, is_reached):
    with scene(warband(*charger), *dice, enemy=warband(*target)) as (battle, own, _):
        order(battle, "a1", "charge@b1")
        assert bool(own.foes) is is_reached


def test_a_diestro_may_parry_with_his_main_gauche():
    with scene(alone("estalian-diestro"), "yes", fighting=True) as (battle, diestro, _):
        battle.fire(triggers.ROUND_BEGINS, diestro)
        assert (diestro.value(stats.PARRY_ATTEMPTS, base=1), diestro.value(stats.HANDS)) == (2, -1)


@pytest.mark.parametrize(("die", "found", "gold"), [(4, {"axe": 1}, 5), (3, {}, 5)])
def test_a_gravesman_saves_a_dead_heros_gear(die, found, gold):
    band = warband("reikland", "reikland-captain", "gravesman", "reikland-champion: axe", gold=20)
    game = Aftermath(band, fell("w3")).then("injuries", 1, 1, die)
    assert (stash(game), game.then("upkeep").a.gold, game.models("gravesman")) == (found, gold, 1)


def test_a_tactician_has_a_warrior_set_up_again():
    with scene(alone("imperial-tactician"), 1, "a2", a2=(24, 24)) as (battle, own, _):
        battle.sides[own.side].edge = "north"
        begin(battle)
        assert battle.models["a2"].present
        assert min(battle.models["a2"].at.y, 48 - battle.models["a2"].at.y) <= 8


def test_false_signals_move_an_enemy():
    band = alone("imperial-tactician: skill.send-false-signals")
    with scene(band, "b1", "Send him back", 4, 1) as (battle, _, enemy):
        begin(battle)
        assert enemy.at.x == pytest.approx(19)


def test_a_tactician_passes_the_first_rout_test():
    with scene(
        alone("imperial-tactician", "2 reikland-warrior"),
        1,
        1,
        1,
        a2=(12, 10),
        a3=(14, 14),
        a4=(16, 16),
    ) as (battle, *_):
        begin(battle)
        put_down(battle, battle.models["a3"], "out-of-action")
        run(battle, "rout-tests")
        assert not holds(battle.models["a2"], "battle-well-read")
        run(battle, "rout-tests")


def test_a_search_party_throws_an_exploration_die_again():
    game = beside("imperial-tactician: skill.organized-search-party")
    assert game.then("exploration", 1, "re-roll-1", 6).a.wyrdstone == 2


def test_a_white_wolf_lends_his_leadership_and_shuns_a_priest():
    band = alone("knight-of-the-white-wolf", "reikland-warrior")
    with scene(band, a3=(14, 14)) as (battle, *_):
        assert leadership(battle, battle.models["a3"]) == 9
    knight = "knight-of-the-white-wolf"
    assert Aftermath(warband("middenheim", knight, gold=10)).then("upkeep").models(knight) == 1
    game = Aftermath(warband("witch-hunters", "warrior-priest", knight))
    assert hiring_ban(game.sheet("w2"))
    assert game.then("muster").models(knight) == 0


def test_a_white_wolf_may_be_given_a_warhorse():
    sheet = alone("knight-of-the-white-wolf").sheets[0]
    assert [offers.may_carry(sheet, gear(each)) for each in ("warhorse", "horse")] == [True, False]


def test_a_gnoblar_leaps_for_nothing():
    leap = Leg(LegKind.GAP, Point(0, 0, 3), Point(3, 0, 3), 3)
    with scene(alone("ninja-gnoblar: skill.expert-rooftop-jumper"), 6, 1) as (battle, own, enemy):
        assert [leap.cost(mobility(each)) for each in (own, enemy)] == [0, 3]
        assert (mobility(own).gap, passes(battle, own, "jump")) == (4, True)


@pytest.mark.parametrize(("captain", "stays"), [("", 1), ("skill.fearsome", 0)])
def test_a_gnoblar_runs_from_a_fearsome_friend(captain, stays):
    assert beside("ninja-gnoblar", captain=captain).then("muster").models("ninja-gnoblar") == stays


def test_a_slave_master_notes_the_mark_that_he_fells():
    with scene(warband("beastmen-raiders", "ogre-slave-master")) as (battle, ogre, mark):
        begin(battle)
        put_down(battle, mark, "out-of-action", by=ogre)
        assert "enslaved" in [each.kind for each in battle.progress.facts]


def test_the_mark_becomes_a_slave():
    facts = fell("b/w2", by="w2"), fact("enslaved", "b/w2")
    enemy = warband("reikland", "reikland-captain", "reikland-champion: axe")
    game = Aftermath(cultists("ogre-slave-master"), *facts, enemy=enemy, result="won")
    game.then("injuries", 2, side="b")
    assert (game.b.find("w2"), stash(game), game.warrior("w2").experience) == (None, {"axe": 1}, 2)
    assert (game.warrior("w3").type, game.sheet("w3").profile.WS) == ("chained-slave", 4)


@pytest.mark.parametrize(("captor", "trait"), [((20, 14), "hatred"), ((40, 40), "runaway-slave")])
def test_a_slave_breaks_free_when_his_master_falls(captor, trait):
    band = cultists("ogre-slave-master", "chained-slave")
    with scene(band, a1=captor, a2=(20, 20), a3=(20, 18)) as (battle, *_):
        put_down(battle, battle.models["a2"], "out-of-action")
        assert holds(battle.models["a3"], trait)
        assert "neutral" in battle.models["a3"].facts


@pytest.mark.parametrize(
    ("victim", "gold", "price", "left", "loot"),
    [("w2", 40, 40, 4, {}), ("w2", 39, 40, 3, {"axe": 1}), ("w3", 0, 12, 3, {})],
)
def test_a_slaver_sells_whomever_he_fells(victim, gold, price, left, loot):
    enemy = warband(
        "reikland", "reikland-captain", "reikland-champion: axe", "2 reikland-warrior", gold=gold
    )
    facts = fell(f"b/{victim}", by="w2"), fact("taken-by-a-slaver", f"b/{victim}")
    game = Aftermath(cultists("slaver"), *facts, enemy=enemy).then("injuries", 4, side="b")
    assert (game.a.gold, sum(w.count for w in game.b.warriors), stash(game)) == (price, left, loot)


def test_a_swashbuckler_keeps_his_footing_and_climbs_as_he_runs():
    with scene(alone("swashbuckler: skill.scale-sheer-surfaces"), 2, b1=(40, 40)) as (
        battle,
        own,
        _,
    ):
        assert passes(battle, own, "edge")
        own.mark(terms.CLIMBED)
        order(battle, "a1", "climbing-run", [18, 10])
        assert "ran" in own.facts


@pytest.mark.parametrize(
    ("skill", "dice", "inches"),
    [("", [], 0), ("skill.scale-sheer-surfaces", [2], 2), ("skill.scale-sheer-surfaces", [3], 3)],
)
def test_a_swashbuckler_who_scales_walls_goes_d3_farther(skill, dice, inches):
    with scene(alone(f"swashbuckler: {skill}"), *dice, b1=(40, 40)) as (battle, own, _):
        own.mark(terms.CLIMBED)
        order(battle, "a1", "climbing-run", [18, 10])
    assert dist(own.at, Point(18, 10)) == pytest.approx(inches, abs=0.5)


@pytest.mark.parametrize(
    ("die", "conditions"),
    [(1, []), (2, ["armour"]), (3, ["helmet"]), (4, []), (5, ["shield"]), (6, ["missiles"])],
)
def test_a_weaponsmith_improves_one_kind_of_gear(die, conditions):
    band = warband("reikland", "reikland-captain: light-armour, helmet, shield, bow", "weaponsmith")
    with scene(band, die, a2=(12, 10)) as (battle, captain, _):
        begin(battle)
        kinds = ("armour", "helmet", "buckler", "shield", "missiles")
        assert [each for each in kinds if holds(captain, f"mended-{each}")] == conditions
        assert holds(battle.models["a2"], "mended-buckler") is (die == 4)


@pytest.mark.parametrize(("die", "is_hidden"), [(4, True), (3, False)])
def test_a_hunter_may_stay_hidden_as_he_shoots(die, is_hidden):
    with scene(alone("wood-elf-hunter"), 1, die) as (battle, hunter, _):
        hunter.mark(terms.HIDDEN)
        run(battle, "start-of-shooting")
        shoot(battle, "a1", "b1")
        assert hunter.hidden is is_hidden


def test_a_hunter_hits_his_prey_more_easily():
    with scene(alone("wood-elf-hunter"), "b1", b2=(30, 30)) as (battle, hunter, prey):
        begin(battle)
        assert hunter.value(stats.TO_HIT, prey.effective.as_enemy) == 1


@pytest.mark.parametrize(
    ("warrior", "stat", "facts", "value"),
    [
        ("beggar", "shooters-may-ignore", "", 1),
        ("chaos-fury", "least-save", "melee", 2),
        ("chaos-fury", "least-save", "spell", 0),
        ("chaos-fury", "reach", "action.charge", 12),
        ("cursed-hillman", "armour-save", "shooting", 2),
        ("cursed-hillman", "enemy-strength", "melee", 1),
        ("cursed-hillman: skill.hillman-rage", "extra-blows", "", 1),
        ("chaos-centaur", "hit-strength", "item.any-spear charging", 1),
        ("halfling-knight", "hit-strength", "melee charging enemy.is.large", 1),
        ("halfling-knight", "armour-save", "mounted", 4),
        ("imperial-tactician", "armour-save", "", 3),
        ("emissary-of-chaos: sigil-of-nurgle", "wounds-on-six-to-hit", "melee", 1),
        ("ungor-trapper", "injury-roll", "shooting", 1),
        ("ungor-trapper: skill.trapper-manhater", "hates", "enemy.warband.human", 1),
        ("ungor-trapper: skill.trapper-fearless", "ignores-fear", "", 1),
        ("pyromaniac", "barred", "action.run", 1),
        ("slaver: condition.honed-blade", "armour-piercing", "item.any-sword", 1),
        ("slaver: condition.taking-a-potshot", "to-hit", "shooting", -2),
        ("slaver: condition.dazzled-by-fireworks", "cannot-attack", "", 1),
        ("slaver: condition.mended-armour", "armour-save", "", 2),
        ("slaver: condition.mended-helmet", "armour-save", "", 2),
        ("slaver: condition.mended-buckler", "armour-save", "shooting", 2),
        ("slaver: condition.mended-shield", "parry", "wields.shield", 1),
        ("slaver: condition.mended-missiles", "range", "item.crossbow", 6),
        ("slaver: condition.mended-missiles", "range", "item.bow item.long-bow", 0),
    ],
)
def test_what_a_rule_does_to_a_stat(warrior, stat, facts, value):
    sheet = alone(warrior).sheets[0]
    assert sheet.tally(vocabulary().stats[stat], set(facts.split())).value == value


def test_a_slayer_pirate_keeps_his_powder_and_a_slaver_notes_his_catch():
    game = beside("dwarf-slayer-pirate", used("w2", "superior-blackpowder")).then("injuries")
    assert "superior-blackpowder" in game.items("w2")
    with scene(alone("slaver")) as (battle, slaver, victim):
        put_down(battle, victim, "out-of-action", by=slaver)
        assert "taken-by-a-slaver" in [each.kind for each in battle.progress.facts]


@pytest.mark.parametrize(
    ("item", "stat", "value"),
    [
        ("diestro-rapier", "follow-ups", 5),
        ("diestro-main-gauche", "armour-piercing", -1),
        ("gnoblars-bo", "weapon-attacks", 1),
        ("gnoblars-shurikens", "silent", 1),
        ("sigil-of-khorne", "frenzied", 1),
    ],
)
def test_what_his_own_gear_does(item, stat, value):
    traits = ruleset().trait_set([f"item.{item}"])
    assert traits.tally(vocabulary().stats[stat], frozenset()).value == value


def test_a_runaway_slave_makes_for_the_edge():
    with scene(alone("chained-slave: condition.runaway-slave"), a1=(3, 20)) as (battle, slave, _):
        run(battle, "compulsory-moves")
        assert not slave.present
