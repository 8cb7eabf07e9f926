"""What the supplements' weapons, fireworks and poisons do on the table."""

from contextlib import contextmanager

import pytest

from tests.support.battles import facts, legal, order, run, staged
from tests.support.fights import attack, man, needs, shot
from tests.support.fights import order as blows
from tests.support.warbands import warband
from wyrdhouse import odds
from wyrdhouse.battle import harm, triggers
from wyrdhouse.battle.actions import ACTION
from wyrdhouse.battle.distances import reach
from wyrdhouse.battle.melee import make_contact, strike_freely
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.movement import CLIMB
from wyrdhouse.battle.permissions import action_refusal
from wyrdhouse.battle.table import Point
from wyrdhouse.combat import Hit
from wyrdhouse.dice import Scripted
from wyrdhouse.rules import Stat

PLACES = {"a1": (10, 10), "a2": (10, 30), "b1": (15, 10), "b2": (40, 40)}


@contextmanager
def fight(ours="", theirs="", *, foe="reikland-captain", at=(), **script):
    """Yield the battle and two leaders who stand 4" apart. Both Captains have BS 4 and I 4."""
    own = warband("reikland", f"reikland-captain: {ours}", "reikland-warrior")
    other = warband("reikland", f"{foe}: {theirs}", "reikland-warrior")
    with Scripted(**script) as dice:
        battle = staged(own, other, dice=dice, **PLACES | dict(at))
        for model in [*battle.models.present]:
            battle.fire(triggers.MUSTERS, model)
        yield battle, battle.models["a1"], battle.models["b1"]


def shoots(battle):
    shots = [each for each in legal(battle, "shots", "a1") if "@b1" in each]
    assert shots
    order(battle, "a1", shots[0])


def strikes(battle, by, on):
    strike_freely(battle, by, on, 1, automatic=False)


def has(model, condition):
    return bool(model.held(f"condition.{condition}"))


def is_charged(battle):
    battle.progress.active = battle.progress.order[1:]
    order(battle, "b1", "charge@a1")
    return "a1" in battle.models["b1"].foes


def inches(battle, model, action="walk"):
    return reach(battle, model, battle.rules.get(ACTION, action))


# Numbers


@pytest.mark.parametrize(
    ("kit", "enemy", "expected"),
    [
        ("katar", "heavy armour", (4, 4, 6)),
        ("main gauche", "heavy armour", (4, 4, 4)),
        ("cathayan longsword", "heavy armour", (3, 4, 6)),
        ("brazier iron", "heavy armour", (4, 3, 6)),
        ("brass knuckles", "heavy armour", (4, 3, 6)),
        ("obsidian mace", "heavy armour", (4, 3, 6)),
        ("poison daggers", "heavy armour", (4, 4, 4)),
        ("mace", "lamellar armour", (4, 4, 4)),
        ("mace", "mace, pavise", (4, 4, 6)),
    ],
)
def test_the_scores_of_a_blow(kit, enemy, expected):
    found = needs(attack(kit, enemy))
    assert (found["To hit"], found["To wound"], found["Armour save"]) == expected


def test_magical_attacks_pierce_a_daemons_aura():
    saves = (needs(attack(kit, "daemonic aura")) for kit in ("mace", "mace, magical attacks"))
    assert [each.get("Armour save", 7) for each in saves] == [5, 7]


def test_the_order_and_number_of_blows():
    even = ((), ())
    assert blows("cathayan longsword", "mace", marks=even) == "AB"
    assert blows("brass knuckles", "mace", marks=even) == "BAA"
    assert blows("obsidian mace", "mace") == "BA"
    kicking = attack("mace, iron-shod boots")
    assert [needs(kicking, each)["To hit"] for each in (0, 1)] == [4, 5]


@pytest.mark.parametrize(("target", "need"), [("", 4), ("pavise", 5), ("amulet of the moon", 5)])
def test_a_pavise_or_an_amulet_spoils_the_aim(target, need):
    assert needs(shot("bow", target))["To hit"] == need


@pytest.mark.parametrize(
    ("kit", "expected"),
    [
        ("", 4),
        ("elven-boots", 5),
        ("pavise", 2),
        ("small-ladder", 2),
        ("large-ladder", 1),
        ("magic-carpet", 16),
        ("condition.heavy-load", 2),
        ("condition.heavy-load, wheelbarrow", 4),
    ],
)
def test_how_far_he_walks(kit, expected):
    with fight(kit) as (battle, him, _):
        assert inches(battle, him) == expected


@pytest.mark.parametrize(("kit", "climbs"), [("horse", 0), ("giant-spider", 1)])
def test_only_a_spider_carries_its_rider_up_a_wall(kit, climbs):
    with fight(kit) as (battle, him, _):
        assert him.value(CLIMB) == climbs
        assert not climbs or passes(battle, him, "climb")


@pytest.mark.parametrize(
    ("kit", "stat", "situation", "plain", "changed"),
    [
        ("rosary", "casting-reroll", {"prayer"}, 0, 1),
        ("rosary", "casting-reroll", {"prayer", "ran"}, 0, 0),
        ("familiar", "casting-reroll", {"spell"}, 0, 1),
        ("familiar", "casting-reroll", {"prayer"}, 0, 0),
        ("hammer-of-witches", "hates", {"enemy.warband.skaven"}, 0, 1),
        ("hammer-of-witches", "hates", {"enemy.warband.undead"}, 0, 0),
        ("opulent-coach", "rare-roll", set(), 0, 3),
        ("amulet-of-the-moon", "ward-save", {"shooting"}, 0, 2),
        ("condition.under-the-banner", "test-reroll", {"test.all-alone"}, 0, 1),
        ("condition.kept-in-line", "quarrelsome", set(), 1, 0),
        ("ability.woodland-movement", "slowed", {"crossing.woods"}, 2, 1),
        ("ability.aquatic", "slowed", {"crossing.river"}, 2, 1),
        ("ability.flies", "slowed", {"crossing.swamp"}, 2, 1),
        ("ability.burns-easily", "enemy-wounds-each", {"fire"}, 1, 2),
        ("condition.good-omens", "exploration-nudges", set(), 0, 1),
        ("condition.pendulum-swings", "exploration-rerolls", set(), 0, 1),
        ("condition.route-to-cathay", "picks-scenario", set(), 0, 1),
        ("telescope", "spotting", set(), 4, 12),
    ],
)
def test_what_gear_does_to_a_stat(kit, stat, situation, plain, changed):
    (him,) = warband("reikland", f"reikland-captain: {kit}").sheets
    assert him.tally(Stat(stat, ""), situation, plain).value == changed


@pytest.mark.parametrize(
    ("mount", "move", "strength"),
    [
        ("mule", 6, None),
        ("elven-steed", 9, 3),
        ("chaos-steed", 8, 4),
        ("nightmare", 8, 3),
        ("cold-one", 7, 4),
        ("giant-wolf", 9, 3),
        ("giant-spider", 7, 4),
        ("war-boar", 7, 3),
        ("rhinox", 7, 5),
    ],
)
def test_a_mount_carries_him_and_fights(mount, move, strength):
    with fight(mount) as (battle, him, _):
        assert inches(battle, him) == move
    found = attack(f"dagger, {mount}")
    assert strength is None or needs(found, -1)["To wound"] == 7 - strength


def test_the_cold_blooded_keep_the_lowest_two_dice():
    with fight("ability.cold-blooded", fear=[6, 4, 4]) as (battle, him, _):
        assert passes(battle, him, "fear")


# Fire


@pytest.mark.parametrize(
    ("victim", "die", "burns"), [("", 4, False), ("", 5, True), ("ability.flammable", 3, True)]
)
def test_a_brazier_sets_its_victim_alight(victim, die, burns):
    script = {"to_hit": [6], "to_wound": [1], "brazier_iron": [die]}
    with fight("brazier-iron", victim, **script) as (battle, him, foe):
        strikes(battle, him, foe)
    assert has(foe, "on-fire") == burns


@pytest.mark.parametrize(
    ("kit", "victim", "topic", "need"),
    [
        ("bow, fire-arrows", "", "fire_arrows", 4),
        ("tufenk", "", "tufenk", 4),
        ("tufenk", "ability.burns-easily", "tufenk", 2),
        ("cathayan-candles", "", "cathayan_candles", 5),
    ],
)
@pytest.mark.parametrize("short", [0, 1])
def test_a_shot_sets_its_victim_alight(kit, victim, topic, need, short):
    with fight(kit, victim, to_hit=[6], to_wound=[1], **{topic: [need - short]}) as (
        battle,
        _,
        foe,
    ):
        shoots(battle)
    assert has(foe, "on-fire") == (not short)


@pytest.mark.parametrize(
    ("friend", "script", "burns"),
    [
        ((10, 30), {"on_fire": [4]}, False),
        ((10, 30), {"on_fire": [3], "to_wound": [2]}, True),
        ((11.5, 10), {"on_fire": [3, 4]}, False),
    ],
)
def test_he_burns_until_he_or_a_friend_puts_it_out(friend, script, burns):
    with fight(at={"a2": friend}, **script) as (battle, him, _):
        battle.give(him, "condition.on-fire")
        assert action_refusal(him, "charge")
        assert not action_refusal(him, "run")
        run(battle, "recovery", "start-of-turn")
    assert has(him, "on-fire") == burns


def test_the_odds_count_on_the_flames():
    found = odds.duel(man("brazier iron"), man("sword", name="B"))
    assert found.first > odds.duel(man("halberd"), man("sword", name="B")).first


def test_the_flames_count_as_fire():
    script = {"on_fire": [1], "to_wound": [6], "injury": [1, 1]}
    with fight("ability.burns-easily, ability.regeneration", **script) as (battle, him, _):
        battle.give(him, "condition.on-fire")
        run(battle, "recovery", "start-of-turn")
    assert him.state.stance == "knocked-down"


# Thrown weapons and blasts


def test_bolas_entangle_and_do_no_harm():
    with fight("bolas", to_hit=[6], bolas_entangled=[3, 4]) as (battle, _, foe):
        shoots(battle)
        assert foe.standing
        assert foe.characteristic("WS") == 2
        assert action_refusal(foe, "walk")
        battle.progress.active = battle.progress.order[1:]
        run(battle, "recovery")
        assert has(foe, "bolas-entangled")
        run(battle, "recovery")
    assert not has(foe, "bolas-entangled")


@pytest.mark.parametrize(("kit", "wound"), [("bolas", 4), ("cathayan-candles", 2)])
def test_a_one_to_hit_strikes_the_thrower(kit, wound):
    with fight(kit, to_hit=[1], to_wound=[wound], injury=[1]) as (battle, him, foe):
        shoots(battle)
    assert foe.standing
    assert not him.standing


def test_a_mortar_hits_all_who_are_near_its_target():
    script = {"to_hit": [6], "to_wound": [3, 3], "injury": [6, 1]}
    with fight("hand-held-mortar", at={"b2": (17, 10)}, **script) as (battle, _, foe):
        shoots(battle)
    assert not foe.present
    assert not battle.models["b2"].standing


def test_a_mortar_shell_that_misses_lands_elsewhere():
    script = {"to_hit": [2], "scatter": [1, 1, 1], "to_wound": [1]}
    with fight("hand-held-mortar", **script) as (battle, _, _):
        shoots(battle)
    assert not battle.markers("mortar-shell")


def test_a_mortar_always_misfires_on_a_one_and_then_no_shell_falls():
    with fight("hand-held-mortar", to_hit=[1], misfire=[4]) as (battle, _, foe):
        shoots(battle)
    assert foe.standing


@pytest.mark.parametrize(
    ("script", "down"),
    [
        ({"throw_fire_bomb": [2]}, set()),
        (
            {"throw_fire_bomb": [3], "flames": [1], "to_wound": [4, 3], "injury": [1, 1]},
            {"b1", "b2"},
        ),
        ({"throw_fire_bomb": [1], "flames": [1], "to_wound": [3], "injury": [1]}, {"a1"}),
    ],
)
def test_a_fire_bomb_bursts_on_its_target_or_its_thrower(script, down):
    with fight("fire-bomb", "heavy-armour", at={"b2": (16.5, 10)}, **script) as (battle, _, _):
        order(battle, "a1", "throw-fire-bomb@b1")
    assert {each.id for each in battle.models.present if not each.standing} == down
    assert "item-used" in facts(battle)


@pytest.mark.parametrize(
    "script", [{"explosive": [3]}, {"explosive": [4, 1], "to_wound": [2], "injury": [1]}]
)
def test_a_wounded_powder_keg_explodes_on_four(script):
    with fight("powder-keg", at={"b1": (30, 10)}, **script) as (battle, him, _):
        order(battle, "a1", "set-down-the-keg")
        keg = next(each for each in battle.models.present if each.guest)
        harm.hit(battle, keg, Hit(0, "A flame", facts=frozenset({"fire"}), wounds=True), him)
    assert him.standing == keg.present == ("injury" not in script)


# Against a charge


@pytest.mark.parametrize(("die", "reaches"), [(3, True), (5, False)])
def test_caltrops_shorten_a_charge(die, reaches):
    with fight("caltrops", caltrops=[die]) as (battle, _, _):
        assert is_charged(battle) == reaches
    assert "item-used" in facts(battle)


@pytest.mark.parametrize(("die", "reaches"), [(4, True), (5, False)])
def test_flash_powder_blinds_a_charger(die, reaches):
    with fight("flash-powder", initiative=[die]) as (battle, _, _):
        assert is_charged(battle) == reaches


@pytest.mark.parametrize(
    ("foe", "kit", "script", "reaches"),
    [
        ("reikland-captain", "", {}, True),
        ("warhound", "", {"initiative": [5]}, True),
        ("warhound", "", {"initiative": [4], "leadership": [3, 3]}, False),
        ("reikland-captain", "horse", {"initiative": [4], "firecrackers": [3, 2]}, True),
        ("reikland-captain", "horse", {"initiative": [4], "firecrackers": [3, 3]}, False),
    ],
)
def test_firecrackers_turn_back_a_beast(foe, kit, script, reaches):
    with fight("firecrackers", kit, foe=foe, **script) as (battle, _, _):
        assert is_charged(battle) == reaches


def test_thrown_firecrackers_put_an_animal_to_flight():
    with fight("firecrackers", foe="warhound", leadership=[3, 3], flee=[1, 1]) as (battle, _, dog):
        order(battle, "a1", "throw-firecrackers@b1")
    assert "fleeing" in dog.facts


@pytest.mark.parametrize("script", [{"initiative": [4]}, {"initiative": [5], "to_wound": [1]}])
def test_smoke_parts_a_fight(script):
    with fight("smoke-bomb", at={"b1": (11, 10)}, **script) as (battle, him, foe):
        make_contact(battle, foe, him)
        order(battle, "a1", "throw-smoke-bomb")
    assert not him.foes
    assert has(him, "smoke-bomb-spent")
    assert action_refusal(foe, "shoot")


@pytest.mark.parametrize("die", [3, 4])
def test_a_smoke_bomb_may_burst_as_he_goes_down(die):
    with fight("smoke-bomb", smoke_bomb=[die]) as (battle, him, _):
        harm.put_down(battle, him, "stunned")
    assert has(him, "in-the-smoke") == (die == 4)


# In close combat


@pytest.mark.parametrize(("die", "left"), [(3, "item.axe"), (4, "item.dagger")])
def test_a_sword_breaker_breaks_the_blade_that_it_parries(die, left):
    with fight("sword-breaker", "axe", to_hit=[4], parry=[5], sword_breaker=[die]) as scene:
        battle, him, foe = scene
        strikes(battle, foe, him)
    assert foe.effective.wielded[0].ref == left
    assert len(battle.sides[foe.side].afterwards) == (die == 4)


def test_the_odds_count_on_a_broken_blade():
    def wins(kit):
        return odds.duel(man(kit), man("halberd", name="B")).first

    assert wins("sword breaker") > wins("sword")


@pytest.mark.parametrize(("die", "paralysed"), [(3, False), (4, True)])
def test_spider_spittle_paralyses(die, paralysed):
    with fight("spider-spittle", to_hit=[6], to_wound=[1], toughness=[die]) as (battle, him, foe):
        strikes(battle, him, foe)
    assert bool(action_refusal(foe, "walk")) == paralysed


def test_the_paralysed_recover_on_a_toughness_test():
    with fight(toughness=[4, 3]) as (battle, him, _):
        battle.give(him, "condition.spittle-paralysis")
        run(battle, "recovery")
        assert has(him, "spittle-paralysis")
        run(battle, "recovery")
    assert not has(him, "spittle-paralysis")


@pytest.mark.parametrize(("victim", "script"), [("", {"toughness": [1]}), ("venom-ring", {})])
def test_a_venom_ring_wards_off_poison(victim, script):
    with fight("spider-spittle", victim, to_hit=[6], to_wound=[1], **script) as (battle, him, foe):
        strikes(battle, him, foe)
    assert not has(foe, "spittle-paralysis")


def test_a_poison_is_not_on_his_gun():
    with fight("pistol, spider-spittle", to_hit=[6], to_wound=[1]) as (battle, _, foe):
        shoots(battle)
    assert not has(foe, "spittle-paralysis")


@pytest.mark.parametrize(("die", "wounds", "lasts"), [(1, 1, True), (2, 2, True), (6, 2, False)])
def test_manticore_spoor_goes_on_wounding(die, wounds, lasts):
    script = {"to_hit": [6], "to_wound": [5], "save": [1], "manticore_spoor": [die]}
    with fight("mace, manticore-spoor", foe="ogre-bodyguard", **script) as (battle, him, foe):
        strikes(battle, him, foe)
        battle.fire(triggers.TURN_BEGINS, foe)
    assert (foe.state.wounds, has(foe, "manticore-spoor")) == (wounds, lasts)


@pytest.mark.parametrize(
    ("die", "stances"), [(3, ("out-of-action", "standing")), (4, ("stunned", "out-of-action"))]
)
def test_the_vial_of_pestilens_turns_the_tables(die, stances):
    script = {"to_hit": [6], "to_wound": [4], "injury": [6], "toughness": [die]}
    with fight("vial-of-pestilens", "mace", **script) as (battle, him, foe):
        strikes(battle, foe, him)
    assert (him.state.stance, foe.state.stance) == stances


@pytest.mark.parametrize(
    ("die", "stance", "attacks"), [(4, "standing", 2), (5, "out-of-action", 3)]
)
def test_a_temple_dog_is_staggered_but_not_downed(die, stance, attacks):
    with fight("temple-dog", injury=[die]) as (battle, _, _):
        dog = next(each for each in battle.models.values() if each.guest)
        battle.place(dog, Point(20, 20))
        harm.hit(battle, dog, Hit(0, "A fall", count=3, saves=False, wounds=True))
    assert (dog.state.stance, dog.characteristic("A")) == (stance, attacks)


# Standards, horns and tools


def test_a_war_horn_is_sounded_once():
    with fight("war-horn") as (battle, him, _):
        order(battle, "a1", "sound-the-horn")
    assert [battle.models[each].characteristic("Ld") for each in ("a1", "a2")] == [9, 8]
    assert "sound-the-horn" not in legal(battle, "charges", him.id)


@pytest.mark.parametrize(
    ("kit", "routs"), [("", True), ("war-horn", False), ("liturgicus-infecticus", False)]
)
def test_a_war_horn_is_sounded_before_a_rout_test(kit, routs):
    with fight(kit, rout=[4, 5]) as (battle, him, _):
        harm.put_down(battle, battle.models["a2"], "out-of-action")
        run(battle, "rout-tests")
    assert bool(battle.sides[him.side].rout) == routs


@pytest.mark.parametrize(
    ("kit", "place", "gift", "reaches"),
    [
        ("banner", (10, 22), "under-the-banner", True),
        ("banner", (10, 24), "under-the-banner", False),
        ("boss-pole", (10, 16), "kept-in-line", True),
        ("boss-pole", (10, 18), "kept-in-line", False),
    ],
)
def test_a_standard_reaches_those_who_are_near(kit, place, gift, reaches):
    with fight(kit, at={"a2": place}) as (battle, _, _):
        run(battle, "start-of-turn")
    assert has(battle.models["a2"], gift) == reaches


@pytest.mark.parametrize(("dice", "moves"), [([4, 4], True), ([4, 5], False)])
def test_a_mule_moves_only_if_its_rider_passes_a_test_of_leadership(dice, moves):
    with fight("mule", reins=dice) as (battle, _, _):
        run(battle, "start-of-turn")
        assert ("walk" in legal(battle, "moves", "a1")) == moves


@pytest.mark.parametrize(("die", "reaches"), [(2, False), (4, True)])
def test_a_telescope_adds_a_die_to_his_range(die, reaches):
    """A bow carries 24", and the target is about 27" away."""
    with fight("bow, telescope", at={"b1": (38, 10)}, telescope=[die]) as (battle, _, _):
        run(battle, "start-of-shooting")
        assert any("@b1" in each for each in legal(battle, "shots", "a1")) == reaches


@pytest.mark.parametrize(("dice", "charges"), [([4, 4], False), ([4, 5], True)])
def test_a_rhinox_must_charge_unless_it_is_held_back(dice, charges):
    with fight("rhinox", reins=dice) as (battle, him, _):
        run(battle, "start-of-turn")
    assert bool(him.value(Stat("compelled", ""), frozenset({"action.charge"}))) == charges


@pytest.mark.parametrize(("dice", "scorpions"), [([4, 4], 1), ([4, 5], 0)])
def test_the_scorpion_ring_calls_a_scorpion(dice, scorpions):
    with fight("scorpion-ring", leadership=dice) as (battle, him, _):
        battle.fire(triggers.BATTLE_BEGINS, him)
    assert sum("is.tomb-scorpion" in each.facts for each in battle.models.present) == scorpions


def test_a_ladder_that_is_set_up_is_climbed_with_no_test():
    with fight("small-ladder") as (battle, him, _):
        order(battle, "a1", "set-up-the-ladder")
        assert passes(battle, him, "climb")
        assert inches(battle, him) == 4


def test_a_trip_wire_is_a_trap():
    with fight("trip-wire", trap=[3], to_wound=[3], injury=[1]) as (battle, _, foe):
        order(battle, "a1", "set-trip-wire")
        is_charged(battle)
    assert not foe.standing


@pytest.mark.parametrize(("foe", "charmed"), [("snake-serpent", True), ("warhound", False)])
def test_a_flute_charms_only_serpents(foe, charmed):
    with fight("snake-charmers-flute", foe=foe) as (battle, _, beast):
        order(battle, "a1", "charm-snakes")
    assert bool(action_refusal(beast, "walk")) == charmed


@pytest.mark.parametrize(("enemy", "wound"), [("heavy armour", 3), ("heavy armour, venom ring", 4)])
def test_a_spiders_poison_wounds_as_strength_four_and_leaves_the_save(enemy, wound):
    found = needs(attack("dagger, giant-spider", enemy), -1)
    assert (found["To wound"], found["Armour save"]) == (wound, 5)
