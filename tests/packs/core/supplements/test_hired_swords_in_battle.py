"""What the Hired Swords of grades 1a and 1b do in a battle."""

import pytest

from tests.support.battles import at_a_real_table, facts, legal, order, run, staged
from tests.support.facing import TOUCHING, begin, facing, has, has_hit, shoot
from tests.support.fights import struck
from tests.support.warbands import warband
from wyrdhouse.battle import terms, triggers
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.model import Presence
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.table import Point
from wyrdhouse.combat.terms import SPECIAL_ATTACK
from wyrdhouse.dice import Scripted
from wyrdhouse.rules import Stat

CAPTAIN = "reikland", "reikland-captain"
SKAVEN = "skaven", "clan-skryre-rat-ogre"


def hired(*warriors):
    return "reikland", *warriors


def fire(battle, trigger, model="a1"):
    battle.fire(trigger, battle.models[model])
    return battle.models[model]


@pytest.mark.parametrize(
    ("warrior", "stat", "true", "value"),
    [
        ("beast-hunter", "hates", "enemy.is.beastman", 1),
        ("beast-hunter", "causes-fear", "enemy.is.beastman", 1),
        ("beast-hunter", "causes-fear", "enemy.is.orc", 0),
        ("highwayman", "to-hit", "shooting moved mounted", 0),
        ("highwayman", "to-hit", "shooting moved", -1),
        ("roadwarden", "test-reroll", "test.fear", 1),
        ("tilean-marksman", "to-hit", "shooting item.crossbow cover long-range", 0),
        ("tilean-marksman", "to-hit", "shooting item.bow cover long-range", -2),
        ("chameleon-skink", "enemy-to-hit", "shooting", -2),
        ("clan-skryre-rat-ogre", "armour-save", "", 3),
        ("gaoler", "hates", "enemy.warband.possessed", 1),
        ("thief", "enemy-to-hit", "shooting", -1),
        ("tomb-robber", "ward-save", "", 2),
        ("tomb-robber: skill.dodge", "ward-save", "", 3),
        ("hired-witch-hunter", "test-reroll", "test.fear", 1),
        ("wolf-priest-of-ulric", "hates", "enemy.is.sister-superior", 1),
        ("wolf-priest-of-ulric", "hates", "enemy.is.zealot", 0),
        ("wolf-companion", "armour-save", "", 1),
        ("mule-skinner", "leadership-range", "enemy.is.animal", 6),
        ("mule-skinner: skill.drovers-whip-master", "hit-reroll", "item.whip", 6),
        ("human-scout: skill.expert-hunter", "stays-hidden", "item.bow", 1),
        ("human-scout: skill.sit-in-wait", "infiltrates", "", 12),
        ("human-scout: skill.scout-quick-shot", "shots", "item.bow", 2),
        ("human-scout: skill.scout-eagle-eyes", "range", "item.bow", 6),
        ("human-scout: skill.scout-trick-shooter", "to-hit", "shooting cover", 0),
        ("dwarf-pathfinder: skill.hidden-paths", "infiltrates", "", 12),
        ("kislev-ranger", "silent", "", 1),
    ],
)
def test_what_a_rule_does_to_a_stat(warrior, stat, true, value):
    sheet = warband(*hired(warrior)).sheets[0]
    assert sheet.tally(Stat(stat, ""), frozenset(true.split())).value == value


@pytest.mark.parametrize(
    ("trait", "stat", "true", "plain", "changed"),
    [
        ("ability.lay-of-the-land", "slowed", "", 2, 1),
        ("condition.assassins-venom", "hit-strength", "", 3, 4),
        ("condition.assassins-lotus", "wounds-on-six-to-hit", "", 0, 1),
        ("condition.backstabbing", "injury-roll", "melee", 0, 1),
        ("condition.grappled", "cannot-attack", "", 0, 1),
        ("condition.behind-a-bodyguard", "shielded", "action.aimed action.shoot", 0, 1),
        ("ability.charmed-snake-venom", "wounds-on-six-to-hit", "", 0, 1),
        ("skill.thief-stealthy", "run-clearance", "hidden action.run-and-hide", 8, 0),
        ("skill.assassin-unstoppable-charge", "WS", "charging", 4, 5),
        ("skill.skinner-haggle", "haggles", "", 0, 1),
        ("skill.skinner-streetwise", "rare-roll", "", 0, 2),
        ("condition.iron-etched", "ward-save", "", 0, 1),
        ("condition.stone-etched", "armour-save", "", 0, 1),
        ("condition.fury-etched", "A", "", 1, 2),
        ("condition.striking-etched", "WS", "", 3, 4),
        ("condition.speed-etched", "I", "", 3, 4),
        ("condition.cleaving-etched", "hit-strength", "melee", 3, 4),
        ("condition.potion-debilitating", "T", "", 3, 2),
        ("condition.potion-of-strength", "S", "", 3, 4),
        ("condition.potion-of-resilience", "T", "", 3, 4),
        ("condition.potion-of-fortitude", "W", "", 1, 2),
        ("condition.howl-of-the-north", "dodge", "shooting", 0, 6),
        ("condition.angvars-fury", "to-hit", "melee", 0, 1),
        ("condition.bears-might", "T", "", 3, 5),
        ("condition.ulrics-bloodlust", "critical-faces", "melee", 1, 2),
        ("condition.ulrics-howl", "test-bonus", "test.rout", 0, 1),
        ("condition.wolf-shape", "M", "", 4, 6),
        ("condition.wolf-for-good", "M", "", 4, 6),
        ("ability.only-fangs", "hands", "", 2, 0),
        ("condition.divination-of-shirath", "hit-reroll", "", 0, 6),
        ("condition.shimmering-shield", "ward-save", "", 0, 2),
        ("condition.pinned-by-light", "WS", "", 4, 2),
        ("condition.pillar-of-light", "WS", "", 4, 2),
    ],
)
def test_what_a_skill_or_a_condition_does_to_a_stat(trait, stat, true, plain, changed):
    sheet = warband(*hired(f"reikland-captain: {trait}")).sheets[0]
    assert sheet.tally(Stat(stat, ""), frozenset(true.split()), plain).value == changed


@pytest.mark.parametrize(("scenario", "is_stalking"), [("wolf-hunt", True), ("skirmish", False)])
def test_a_beast_hunter_stalks_beastmen_in_the_wilds(scenario, is_stalking):
    bands = warband(*hired("beast-hunter")), warband("beastmen-raiders", "gor")
    battle = staged(*bands, scenario=scenario)
    fire(battle, triggers.MUSTERS)
    assert has(battle, "a1", "infiltration") is is_stalking


def test_a_bodyguard_takes_the_charge_and_follows_the_merchant():
    with facing(hired("arabian-merchant: skill.merchants-guardian")) as battle:
        begin(battle)
        merchant = battle.models["a1"]
        friends = list(battle.models.friends(merchant))
        assert len(friends) == 1
        guard = friends[0]
        run(battle, "start-of-turn")
        assert has(battle, "a1", "behind-a-bodyguard")
        order(battle, "a1", "walk", to=(10, 13.5))
        assert guard.at.y > 11
        assert legal(battle, "moves", guard.id) == []


@pytest.mark.parametrize("poison", ["dark-venom", "black-lotus"])
def test_an_assassin_picks_his_poison(poison):
    with facing(hired("imperial-assassin"), answers=True, assassin_poisoner=[poison]) as battle:
        begin(battle)
        assert has(battle, "a1", "assassins-venom") is (poison == "dark-venom")
        assert has(battle, "a1", "assassins-lotus") is (poison == "black-lotus")


@pytest.mark.parametrize(("answer", "is_surprised"), [("yes", True), ("no", False)])
def test_a_backstabber_surprises_one_whom_he_could_not_see(answer, is_surprised):
    bands = warband(*hired("imperial-assassin: skill.backstabber")), warband(*CAPTAIN)
    with Scripted(backstabber=[answer]) as dice:
        game = at_a_real_table(*bands, dice=dice)
        game.allows(triggers.DECLARES_CHARGE, triggers.ChargeEvent(game, *game.models.values()))
    assert has(game, "a1", "backstabbing") is is_surprised


@pytest.mark.parametrize(("die", "goes_ahead"), [(4, True), (5, False)])
def test_an_assassin_by_a_wall_is_charged_only_on_a_test(die, goes_ahead):
    ours = warband(*hired("imperial-assassin: skill.assassin-hide-in-shadows"))
    with Scripted(charged=["yes"], initiative=[die]) as dice:
        game = at_a_real_table(ours, warband(*CAPTAIN), dice=dice)
        event = triggers.ChargedEvent(game, game.models["a1"], game.models["b1"])
        assert game.allows(triggers.ABOUT_TO_BE_CHARGED, event) is goes_ahead


def test_a_bard_gives_a_second_test_at_one_better():
    with facing(
        hired("reikland-warrior", "bard"), at={"a2": (10, 14)}, fear=[6, 6, 4, 4]
    ) as battle:
        run(battle, "start-of-turn")
        assert passes(battle, battle.models["a1"], "fear")


def over_a_trap(ours, **script):
    return facing(ours, at={"b1": (40, 40), "a2": (30, 10)}, **script)


def walk_into_a_trap(battle):
    battle.add_marker("big-game-trap", Point(10, 17))
    order(battle, "a1", "walk", to=(10, 14))


def test_a_trap_that_fails_to_spring_stays():
    with over_a_trap(hired("2 warhound"), big_game_trap=[3]) as battle:
        walk_into_a_trap(battle)
        assert len(battle.markers("big-game-trap")) == 1


def test_a_trap_hits_as_hard_as_its_die_and_catches_an_animal():
    with over_a_trap(hired("2 warhound"), big_game_trap=[5], to_wound=[2], injury=[6]) as battle:
        walk_into_a_trap(battle)
        assert ("trapped-alive" in facts(battle), battle.markers("big-game-trap")) == (True, [])


def test_a_tomb_robber_sets_off_no_trap():
    with over_a_trap(hired("tomb-robber", "bard")) as battle:
        walk_into_a_trap(battle)
        assert battle.models["a1"].standing


@pytest.mark.parametrize("script", [{"lookout": [4]}, {"lookout": [3], "big_game_trap": [1]}])
def test_a_pathfinder_may_stop_one_trap(script):
    with over_a_trap(hired("bard", "pathfinder: skill.pathfinder-lookout"), **script) as battle:
        begin(battle)
        walk_into_a_trap(battle)
        assert not has(battle, "a1", "looked-out-for")


def test_a_pathfinder_guides_the_friend_who_touches_him():
    ours = hired("pathfinder: skill.this-way", "2 reikland-warrior")
    with facing(ours, at={"a2": (10, 11), "a3": (10, 14)}) as battle:
        fire(battle, triggers.TURN_BEGINS)
        assert [has(battle, each, "lay-of-the-land") for each in ("a2", "a3")] == [True, False]


@pytest.mark.parametrize(
    ("band", "leads"),
    [(("night-goblins", "night-goblin-big-boss"), True), (("orc-mob", "orc-boss"), False)],
)
def test_an_overseer_steps_in_for_a_goblin(band, leads):
    with facing((*band, "black-orc-overseer"), at={"a2": (10, 12)}) as battle:
        put_down(battle, battle.models["a1"], "out-of-action")
        assert ("leader" in battle.models["a2"].facts) is leads


def test_an_overseer_keeps_those_within_six_inches_in_line():
    ours = "orc-mob", "black-orc-overseer", "orc-boy"
    with facing(ours, at={"a2": (10, 15)}) as battle:
        run(battle, "start-of-turn")
        assert has(battle, "a2", "kept-in-line")


def test_a_bounty_hunter_notes_the_fall_of_his_mark():
    with facing(hired("bounty-hunter"), CAPTAIN) as battle:
        begin(battle)
        put_down(battle, battle.models["b1"], "out-of-action", battle.models["a1"])
        assert {"taken-for-bounty", "bounty-claimed"} <= set(facts(battle))


@pytest.mark.parametrize(
    ("die", "state"), [(2, "berserk"), (3, "shut-down"), (4, "astray"), (5, "frozen")]
)
def test_a_skryre_rat_ogre_malfunctions_on_a_one(die, state):
    with facing(SKAVEN, skryre_unreliable=[1, die]) as battle:
        fire(battle, triggers.TURN_BEGINS)
        assert has(battle, "a1", f"skryre-{state}")
        assert legal(battle, "moves", "a1") == []


def test_a_skryre_rat_ogre_explodes():
    script = {"skryre_unreliable": [1, 1], "to_wound": [2], "injury": [6]}
    with facing(SKAVEN, **script) as battle:
        assert not fire(battle, triggers.TURN_BEGINS).present
        assert battle.models["b1"].presence is Presence.FALLEN


@pytest.mark.parametrize(("way", "end", "foes"), [(3, (10, 14), ()), (1, (13, 10), ("b1",))])
def test_a_stray_rat_ogre_moves_at_random_and_charges_whoever_it_meets(way, end, foes):
    ours = "skaven", "clan-skryre-rat-ogre: condition.skryre-astray"
    with facing(
        ours, at={"b1": (14.5, 10)}, skryre_astray=[way], fear=[1, 1] * len(foes)
    ) as battle:
        ogre = fire(battle, triggers.MOVES_COMPELLED)
    assert (ogre.at, ogre.foes) == (pytest.approx(Point(*end), abs=0.5), foes)


def test_a_berserk_rat_ogre_charges_a_friend():
    ours = "skaven", "clan-skryre-rat-ogre: condition.skryre-berserk", "verminkin"
    with facing(ours, at={"a2": (10, 13), "b1": (40, 40)}, fear=[1, 1]) as battle:
        assert fire(battle, triggers.MOVES_COMPELLED).foes


@pytest.mark.parametrize(
    ("script", "burns"),
    [({"to_hit": [3]}, False), ({"to_hit": [4], "to_wound": [1], "warpfire_thrower": [5]}, True)],
)
def test_warpfire_hits_on_four_and_burns(script, burns):
    with facing(SKAVEN, **script) as battle:
        shoot(battle, "a1", "b1")
        assert has(battle, "b1", "on-fire") is burns


def test_a_duellist_parries_a_six_on_a_four():
    assert struck("mace", "sword, darting-steel, WS4", to_hit=[6], parry=[4]).harm.wounds == 0


@pytest.mark.parametrize(
    ("die", "state"), [(1, "standing"), (3, "knocked-down"), (5, "stunned"), (6, "out-of-action")]
)
def test_injury_rolls_on_a_gaoler_are_one_lower(die, state):
    strike = struck("axe", "inured-to-pain", to_hit=[5], to_wound=[5], injury=[die])
    assert strike.harm.state.stance == state


@pytest.mark.parametrize(("dice", "is_held"), [([2], False), ([3, 2], False), ([3, 3], True)])
def test_a_grapple_holds_until_a_strength_test_at_one_worse_is_passed(dice, is_held):
    with facing(hired("gaoler"), at=TOUCHING, strength=dice) as battle:
        battle.models["a1"].mark(SPECIAL_ATTACK)
        has_hit(battle)
        fire(battle, triggers.ROUND_BEGINS)
        assert has(battle, "b1", "grappled") is is_held
        assert ("dazed" in battle.models["a1"].facts) is is_held


@pytest.mark.parametrize(("die", "is_dropped"), [(5, True), (6, False)])
def test_a_whip_disarms(die, is_dropped):
    ours = hired("reikland-warrior: ability.whip-disarm")
    with facing(ours, hired("reikland-warrior: sword"), at=TOUCHING, grip=[die]) as battle:
        battle.models["a1"].mark(SPECIAL_ATTACK)
        assert ("dropped-weapon" in has_hit(battle).facts) is is_dropped


@pytest.mark.parametrize(("dice", "is_felled"), [([6, 5], True), ([6, 4], False)])
def test_a_heart_strike_fells_an_ogre(dice, is_felled):
    script = {"to_hit": [1], "heart_strike": dice}
    with facing(hired("kislev-ranger"), hired("ogre-bodyguard"), **script) as battle:
        shoot(battle, "a1", "b1")
        assert (battle.models["b1"].presence is Presence.FALLEN) is is_felled


@pytest.mark.parametrize(("dice", "x"), [([3, 4], 15), ([4, 4], 19)])
def test_an_animal_call_leads_an_enemy_astray(dice, x):
    with facing(hired("kislev-ranger: skill.animal-call"), leadership=dice, at={}) as battle:
        battle.models["a1"].mark(terms.HIDDEN)
        run(battle, "start-of-turn")
        assert fire(battle, triggers.MOVES_COMPELLED, "b1").at.x == pytest.approx(x)


@pytest.mark.parametrize(("die", "wounds"), [(3, 2), (4, 3)])
def test_herbs_restore_a_wound_on_four(die, wounds):
    ours = hired("kislev-ranger: skill.herb-lore", "ogre-bodyguard")
    with facing(ours, at={"a2": (10, 11.5)}, herbs=[die]) as battle:
        ogre = battle.models["a2"]
        ogre.state = ogre.state._replace(wounds=2)
        ranger = fire(battle, triggers.RECOVERS)
        assert (ogre.state.wounds, "move-spent" in ranger.facts) == (wounds, die == 4)


def inscribing(rune, dice, **script):
    ours = hired(f"runesmith-journeyman: spell.journeyman-{rune}")
    return facing(ours, answers=True, bearer=["a1"], inscription=dice, **script)


@pytest.mark.parametrize(
    ("rune", "difficulty"),
    [("iron", 6), ("stone", 6), ("fury", 7), ("striking", 6), ("speed", 5), ("cleaving", 8)],
)
def test_a_journeymans_rune_takes_on_its_difficulty(rune, difficulty):
    for score in difficulty, difficulty - 1:
        with inscribing(rune, [3, score - 3]) as battle:
            begin(battle)
            assert has(battle, "a1", f"{rune}-etched") is (score == difficulty)


@pytest.mark.parametrize(("again", "is_broken"), [([1, 1], True), ([1, 2], False)])
def test_gromril_breaks_only_on_a_second_two(again, is_broken):
    with inscribing("fury", [1, 1], inscription_again=again) as battle:
        begin(battle)
        assert bool(battle.sides[battle.models["a1"].side].afterwards) is is_broken


@pytest.mark.parametrize(
    ("die", "potion", "name", "value", "ends_on"),
    [
        (1, "debilitating", "T", 2, 6),
        (2, "of_strength", "S", 4, 1),
        (4, "of_resilience", "T", 4, 1),
    ],
)
def test_a_potion_lasts_until_it_is_shaken_off(die, potion, name, value, ends_on):
    script = {"drinker": ["a1"], "potion": [die], f"potion_{potion}": [3, ends_on]}
    with facing((*CAPTAIN, "witch"), at={"a2": (10, 12)}, answers=True, **script) as battle:
        begin(battle)
        found = [fire(battle, triggers.RECOVERS).characteristic(name) for _ in range(2)]
        assert found == [value, 3]


def test_a_potion_of_fortitude_is_one_more_wound():
    script = {"drinker": ["a1"], "potion": [6]}
    with facing((*CAPTAIN, "witch"), at={"a2": (10, 12)}, answers=True, **script) as battle:
        begin(battle)
        assert battle.models["a1"].state.wounds == 2


def test_a_witch_keeps_her_distance():
    with facing(hired("witch")) as battle:
        assert legal(battle, "charges", "a1") == []
        assert fire(battle, triggers.MOVES_COMPELLED).at.x == pytest.approx(6)


def test_a_witch_hunter_sees_an_undead_leader_fall():
    with facing(hired("hired-witch-hunter"), ("undead", "vampire", "zombie")) as battle:
        put_down(battle, battle.models["b1"], "out-of-action")
        fire(battle, triggers.BATTLE_ENDS)
        assert "unholy-leader-fell" in facts(battle)


def test_a_snake_out_of_earshot_wanders():
    with facing(hired("snake-charmer"), at={"b1": (40, 40)}, charmed_by_the_flute=[3, 3]) as battle:
        fire(battle, triggers.MUSTERS)
        snakes = [each for each in battle.models.values() if each.guest]
        assert len(snakes) == 3
        near, far, _ = snakes
        for snake, y in (near, 13), (far, 20):
            battle.place(snake, Point(10, y))
            battle.fire(triggers.MOVES_COMPELLED, snake)
        assert (near.at, far.at == Point(10, 20)) == (Point(10, 13), False)
