"""The rules of the later Dramatis Personae that act in a battle."""

import pytest

from tests.support.battles import facts, legal, order, run, staged
from tests.support.face_offs import casts, happens
from tests.support.fights import attack, needs, shot
from tests.support.in_order import InOrder, holds, scene
from tests.support.magic import cast, casting, next_turn
from tests.support.reacting import reacting
from tests.support.warbands import warband
from wyrdhouse.battle import harm, triggers
from wyrdhouse.battle.melee import fight
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.movement import FREE_GAPS, GAP
from wyrdhouse.battle.table import Area, Board, Building, Tabletop, rectangle
from wyrdhouse.battle.terms import MOVE_SPENT
from wyrdhouse.combat.attacks import attack_routine
from wyrdhouse.combat.plan import against
from wyrdhouse.combat.terms import CHARGING, DAZED, DROPPED_MAIN, SOBERED

MARIANNA, DIJIN, PAIR = "marianna-chevaux", "dijin-katal", ("ulli-and-marquand", "marquand-volker")
ARCHER = "luthor-wolfenbaum: master-archer-guise, long-bow"
GLADIATOR = "innominatus: trophy-blade"


def band(*warriors, list_id="reikland", **fields):
    return warband(list_id, *warriors, **fields)


def cut_down(battle, victim, by):
    harm.put_down(battle, victim, "out-of-action", by)


@pytest.mark.parametrize(
    ("first", "second", "roll", "need"),
    [
        ("mace", "khar-mel", "Armour save", 5),
        ("S6, mace", "aksho-akhash", "Armour save", 5),
        ("mace", "drenok-johansen", "Armour save", 6),
        (DIJIN, "gromril-armour, shield", "Armour save", 6),
        ("drenok-johansen", "T5, mace", "To wound", 3),
        (DIJIN, "mace", "To wound", 2),
        ("maximilian-the-mad", "vampire", "To wound", 2),
        ("maximilian-the-mad", "T4, mace", "To wound", 3),
        ("busty-gwen", "T5, mace", "To wound", 3),
        ("sword, vial of giggle juice", "mace", "To wound", 3),
    ],
)
def test_scores_in_close_combat(first, second, roll, need):
    assert needs(attack(first, second))[roll] == need


def test_the_noctu_spoils_a_shot():
    assert needs(shot("bow", MARIANNA))["To hit"] == 5


@pytest.mark.parametrize("who", ["abdul-alhazred", "truthsayer", "innominatus"])
def test_they_shrug_off_half_of_all_blows(who):
    assert 4 in [n for roll, n in needs(attack("S5, mace", who)).items() if roll[:2] != "To"]


@pytest.mark.parametrize(
    ("hater", "hated", "hates"),
    [
        (("witch-hunters", "zealot"), ("reikland", "foole"), True),
        (("dark-elves", "beastmaster"), ("reikland", DIJIN), True),
        (("amazons-lustria", "penthesilea"), ("reikland", "reikland-warrior"), True),
        (("amazons-lustria", "penthesilea"), ("reikland", "busty-gwen"), False),
        (("amazons-lustria", "penthesilea"), ("reikland", "fallen-sister"), False),
        (("amazons-lustria", "penthesilea"), ("sisters-of-sigmar", "novice"), False),
        (("amazons-lustria", "penthesilea"), ("sisters-of-sigmar", "bertha-bestraufrung"), False),
        (("amazons-lustria", "penthesilea"), ("sisters-of-sigmar", "johann-the-knife"), True),
        (("reikland", "maximilian-the-mad"), ("undead", "necromancer"), True),
        (("reikland", "maximilian-the-mad"), ("reikland", "reikland-warrior"), False),
    ],
)
def test_who_hates_whom(hater, hated, hates):
    with scene(warband(*hater), enemy=warband(*hated)) as (_, him, foe):
        him.mark(SOBERED)
        assert ("hating" in against(him.effective, foe.effective)) == hates


@pytest.mark.parametrize(
    ("bribe", "side", "paid"), [("45 gc", "band", False), ("60 gc", "band-2", True)]
)
def test_a_bribe_must_beat_the_fee_and_the_bonus(bribe, side, paid):
    rich = band("reikland-captain", gold=100)
    with scene(band(*PAIR, gold=50), "20 gc", bribe, enemy=rich, a2=(10, 12)) as (battle, ulli, _):
        happens(battle, triggers.BATTLE_BEGINS)
        order(battle, "b1", "bribe-the-rogues@a1")
    assert (ulli.side, battle.models["a2"].side) == (side, side)
    assert ("rogues-bribed" in facts(battle)) == paid


def test_a_rogue_rejoins_his_partner_and_drags_him_away():
    with scene(band(*PAIR), a2=(10, 20), b1=(40, 40)) as (battle, ulli, foe):
        run(battle, "compulsory-moves")
        assert battle.space.within(ulli, 4, [battle.models["a2"]], "")
        cut_down(battle, ulli, foe)
        battle.models["a2"].unmark(MOVE_SPENT)
        run(battle, "compulsory-moves")
    assert not battle.models["a2"].present


@pytest.mark.parametrize(("dice", "spell"), [((3, 5), "storm-of-magic"), ((4, 1), "lifestealer")])
def test_abdul_recalls_one_spell(dice, spell):
    with scene(band("abdul-alhazred"), *dice) as (battle, _, _):
        run(battle, "start-of-shooting")
        assert [each for each in legal(battle, "shots", "a1") if "cast" in each] == [
            f"cast:{spell}@b1"
        ]


@pytest.mark.parametrize(("dice", "dazed"), [((3, 3), True), ((2, 3), False)])
def test_the_undead_test_to_attack_abdul(dice, dazed):
    own, dead = band("abdul-alhazred: eye-pendant"), warband("undead", "zombie")
    with scene(own, *dice, enemy=dead, fighting=True) as (battle, _, foe):
        happens(battle, triggers.ROUND_BEGINS)
    assert ("dazed" in foe.facts) == dazed


def test_the_crows_strike_and_the_stunned_are_sewn_up():
    own = band("crow-master: mantle-of-crows, needle-and-thread")
    with scene(own, 5, 3, fighting=True) as (battle, _, foe):
        happens(battle, triggers.ROUND_BEGINS)
        happens(battle, triggers.ROUND_ENDS)
    assert foe.state.stance == "stunned"
    assert holds(foe, "sewn-up")


@pytest.mark.parametrize(
    ("tests", "toughness", "present"), [((1,), 3, True), ((6,), 1, True), ((6, 6), None, False)]
)
def test_decay_goes_on_until_a_test_is_passed(tests, toughness, present):
    with scene(band("crow-master"), 4, 4, 4, *tests) as (battle, _, foe):
        casts(battle, "decay-of-ages", "b1")
        assert foe.characteristic("T") == 2
        for _ in tests:
            happens(battle, triggers.RECOVERS, "b1")
    assert foe.present == present
    assert not present or foe.characteristic("T") == toughness


@pytest.mark.parametrize(
    ("own", "enemy", "dice", "rivals"),
    [
        (("undead", "dark-emissary"), ("reikland", "reikland-captain"), (3,), []),
        (
            ("undead", "dark-emissary"),
            ("reikland", "reikland-captain"),
            (4, 1, 2, 3, 1),
            ["truthsayer"],
        ),
        (("reikland", "truthsayer"), ("undead", "vampire"), (4, 1, 2, 3, 4, 1), ["dark-emissary"]),
    ],
)
def test_one_wizard_of_albion_draws_the_other(own, enemy, dice, rivals):
    with scene(warband(*own), *dice, enemy=warband(*enemy)) as (battle, _, _):
        happens(battle, triggers.TURN_ENDS)
    come = [each for each in battle.models.present if each.guest]
    assert [(each.guest.type, each.side) for each in come] == [(each, "band-2") for each in rivals]


@pytest.mark.parametrize(("die", "struck"), [(4, False), (3, True)])
def test_the_staff_of_light_stops_a_spell(die, struck):
    dice = (6, 6, die, *([3, 1] if struck else []))
    with scene(band("dark-emissary"), *dice, enemy=band("truthsayer")) as (battle, _, foe):
        casts(battle, "bolt-of-dark-light", "b1")
    assert foe.state.wounds == (1 if struck else 2)


@pytest.mark.parametrize(
    ("spell", "dice", "stance"),
    [
        ("wings-of-fate", (1, 5, 1), "knocked-down"),
        ("bolt-of-dark-light", (2, 3), "stunned"),
        ("coils-of-the-serpent", (4,), "out-of-action"),
        ("coils-of-the-serpent", (3,), "standing"),
        ("fog-of-death", (4, 5, 1, 1, 1, 1), "knocked-down"),
        ("fog-of-death", (3, 1, 1, 1), "standing"),
    ],
)
def test_the_harmful_spells_of_albion(spell, dice, stance):
    with scene(band("warlock"), 6, 6, *dice, enemy=band("reikland-warrior")) as (battle, _, foe):
        casts(battle, spell, None if spell == "fog-of-death" else "b1")
    assert foe.state.stance == stance


@pytest.mark.parametrize(
    ("spell", "target", "condition"),
    [
        ("light-of-battle", "a2", "light-of-battle"),
        ("blessing-of-valour", "a2", "blessing-of-valour"),
        ("voice-of-command", "b1", "commanded"),
        ("curse-of-the-dark-master", "b1", "dark-masters-curse"),
    ],
)
def test_the_lasting_spells_of_albion(spell, target, condition):
    with scene(band("warlock", "reikland-warrior"), 6, 6, a2=(10, 12)) as (battle, _, _):
        casts(battle, spell, target)
    assert holds(battle.models[target], condition)


def test_a_nightmare_sends_him_running():
    with scene(band("warlock"), 6, 6, 6, 6, 1, 1) as (battle, _, foe):
        casts(battle, "nightmare", "b1")
    assert "fleeing" in foe.facts


def test_drenok_fights_on_until_he_fails():
    with scene(
        band("ippan-shu"), 4, 1, 4, 1, 4, 3, enemy=band("drenok-johansen"), fighting=True
    ) as (battle, _, drenok):
        drenok.state = drenok.state._replace(wounds=1)
        run(battle, "start-of-shooting")
        assert happens(battle, triggers.TURN_BEGINS, "b1").standing
        assert not happens(battle, triggers.TURN_BEGINS, "b1").present


@pytest.mark.parametrize(("dice", "failed"), [((1, 1), True), ((5, 4, 5), False)])
def test_schmidt_shoots_his_way_through(dice, failed):
    own = band("heinrich-schmidt: duelling-pistol")
    with scene(own, *dice, enemy=band("reikland-warrior")) as (battle, him, _):
        order(battle, "a1", "shoot-and-charge@b1")
    assert ("failed-charge" in him.facts) == failed


def test_schmidt_has_no_shot_before_a_charge_while_he_reloads():
    own = band("heinrich-schmidt")
    with scene(own, 1, 1, enemy=band("reikland-warrior")) as (battle, _, _):
        order(battle, "a1", "shoot-and-charge@b1")
        offered = []
        for _ in range(2):
            next_turn(battle, 2)
            offered.append("shoot-and-charge@b1" in legal(battle, "charges", "a1"))
    assert offered == [False, True]


def test_the_djinn_never_uses_a_power_twice_running():
    with scene(band("khar-mel"), "Whirlwind") as (battle, her, _):
        happens(battle, triggers.TURN_BEGINS)
        assert "charge@b1" not in legal(battle, "charges", "a1")
        powers = [holds(happens(battle, triggers.TURN_BEGINS), "djinns-luck") for _ in range(2)]
    assert powers == [True, False]
    assert holds(her, "djinns-curse")


def test_maximilian_must_advance():
    with scene(band("maximilian-the-mad"), b1=(40, 10)) as (battle, him, foe):
        run(battle, "compulsory-moves")
        assert battle.space.within(him, 26, [foe], "")


def test_belandysh_is_rolled_anew():
    with scene(band("belandysh"), 6, 5, 2, 1, 3) as (battle, him, _):
        happens(battle, triggers.TURN_BEGINS)
    assert [him.characteristic(each) for each in ("WS", "S", "T", "I")] == [6, 5, 2, 1]


@pytest.mark.parametrize(("die", "burns"), [(4, True), (3, False)])
@pytest.mark.parametrize("fighting", [True, False])
def test_the_dragons_breath_sets_men_alight(die, burns, fighting):
    with scene(band("ippan-shu"), 1, die, fighting=fighting) as (battle, _, foe):
        run(battle, "start-of-shooting")
        if not fighting:
            order(battle, "a1", next(a for a in legal(battle, "shots", "a1") if "@b1" in a))
    assert holds(foe, "on-fire") == burns


def test_one_who_refuses_the_gladiator_leaves():
    with scene(band(GLADIATOR), "Refuse it", b1=(40, 40)) as (battle, _, foe):
        order(battle, "a1", "gladiators-challenge@b1")
    assert not foe.present


@pytest.mark.parametrize(
    ("thumbs", "fate", "lives"),
    [("Thumbs up", "stripped-in-the-arena", True), ("Thumbs down", "slain-in-the-arena", False)],
)
def test_the_loser_of_a_duel_gives_up_his_gear_or_his_life(thumbs, fate, lives):
    with scene(band(GLADIATOR), "Accept the challenge", 4, 1, 1, thumbs, b1=(40, 40)) as (
        battle,
        him,
        foe,
    ):
        order(battle, "a1", "gladiators-challenge@b1")
        assert battle.table.touching(him, foe)
        assert him.characteristic("WS") == 6
        cut_down(battle, foe, him)
    assert (holds(foe, fate), foe.standing) == (True, lives)


@pytest.mark.parametrize(
    ("script", "own", "friend"), [((1, 1), 7, 6), ((5, 1, 1, 3, "Leadership"), 8, 10)]
)
def test_luthors_boast(script, own, friend):
    dead = warband("undead", "zombie")
    with scene(band(ARCHER, "reikland-warrior"), *script, enemy=dead, a2=(5, 5)) as (
        battle,
        him,
        _,
    ):
        order(battle, "a1", next(a for a in legal(battle, "shots", "a1") if "@b1" in a))
    assert (him.characteristic("Ld"), battle.models["a2"].characteristic("Ld")) == (own, friend)


@pytest.mark.parametrize(
    ("enemy", "skill"), [(("reikland", "reikland-warrior"), 2), (("undead", "vampire"), 4)]
)
def test_luthors_threat_unnerves_the_living(enemy, skill):
    with scene(band(ARCHER), enemy=warband(*enemy)) as (battle, _, foe):
        run(battle, "start-of-shooting")
    assert foe.characteristic("WS") == skill


def test_luthor_throws_firepots_in_a_fight():
    own = band("luthor-wolfenbaum: dark-wizard-guise, firepots-miragliano")
    with scene(own, 3, 1, 2, 4, fighting=True) as (battle, _, foe):
        order(battle, "a1", "point-blank-firepots@b1")
    assert holds(foe, "smoke-blind")


@pytest.mark.parametrize(("dice", "stopped"), [((5, 4), True), ((4, 4), False)])
def test_gwen_dumbfounds_a_man(dice, stopped):
    with scene(band("busty-gwen"), *dice) as (battle, _, _):
        order(battle, "a1", "dumbfound@b1")
        assert (legal(battle, "moves", "b1") == []) == stopped


@pytest.mark.parametrize(
    ("script", "model", "condition", "has"),
    [
        (("Sidestepper",), "a1", "sidestepping", True),
        (("Babbling Banter",), "b1", "babbled-at", True),
        (("Trip", 2), "a1", "tripping", True),
        (("Trip", 1), "a1", "tripping", False),
    ],
)
def test_the_jesters_tricks(script, model, condition, has):
    with scene(band("dark-jester"), *script, fighting=True) as (battle, _, _):
        happens(battle, triggers.ROUND_BEGINS)
    assert holds(battle.models[model], condition) == has


def test_the_fooles_spray_needs_no_roll_to_hit():
    with scene(band("foole: fooles-ring, sword"), 5, 4, fighting=True) as (battle, _, foe):
        foe.mark(DAZED)
        fight(battle)
    assert not foe.present
    assert "giggle-juice" in facts(battle)


@pytest.mark.parametrize(
    ("enemies", "noted"), [("9 ogre-bodyguard", True), ("reikland-warrior", False)]
)
def test_william_records_the_deeds_of_an_underdog(enemies, noted):
    own = band("william-schakestange", "reikland-warrior")
    with scene(own, enemy=band(enemies), a2=(5, 5)) as (battle, _, foe):
        happens(battle, triggers.BATTLE_BEGINS)
        cut_down(battle, foe, battle.models["a2"])
    assert ("couragio" in facts(battle)) == noted


@pytest.mark.parametrize(
    ("own", "enemy", "comes"),
    [
        (("reikland", "truthsayer"), ("reikland", "reikland-captain"), False),
        (("reikland", "truthsayer"), ("undead", "vampire"), True),
        (("undead", "dark-emissary"), ("undead", "vampire"), False),
    ],
)
def test_the_wizards_of_albion_fight_only_their_foes(own, enemy, comes):
    with scene(warband(*own), enemy=warband(*enemy)) as (battle, _, _):
        assert happens(battle, triggers.BATTLE_BEGINS).present == comes


def test_vampires_hate_marianna():
    dead = warband("undead", "vampire", "necromancer")
    with scene(band(MARIANNA), enemy=dead, b2=(30, 30)) as (battle, _, vampire):
        happens(battle, triggers.BATTLE_BEGINS)
    assert [holds(each, "hates-marianna") for each in (vampire, battle.models["b2"])] == [
        True,
        False,
    ]


@pytest.mark.parametrize(("inches", "stopped"), [(3, False), (6, True)])
def test_a_charge_into_the_shadows_goes_only_so_far(inches, stopped):
    bush = Area(id="bush", terrain="undergrowth", outline=rectangle(9, 9, 11, 11), gives_cover=True)
    table = Tabletop(Board(areas=(bush,)))
    places = {"a1": (11 + inches, 10), "a2": (7, 10), "b1": (10, 10)}
    battle = staged(band("2 reikland-warrior"), band(DIJIN), table=table, **places)
    order(battle, "a1", "charge@b1")
    assert battle.table.touching(battle.models["a1"], battle.models["b1"]) != stopped


def test_the_fury_fears_the_fearsome():
    with scene(band("aksho-akhash"), 6, 6, enemy=warband("undead", "zombie")) as (battle, it, foe):
        order(battle, "a1", "charge@b1")
        assert not battle.table.touching(it, foe)


@pytest.mark.parametrize(
    ("who", "action"),
    [("luthor-the-looter", "looters-escape"), ("luthor-wolfenbaum", "luthors-disengage")],
)
def test_luthor_slips_out_of_a_fight(who, action):
    with scene(band(who), fighting=True) as (battle, him, _):
        him.unmark(CHARGING)
        him.unmark(MOVE_SPENT)
        assert action in legal(battle, "charges", "a1")
        battle.give(him, "condition.smoke-blind")  # So that he does not charge straight back.
        order(battle, "a1", action)
    assert "engaged" not in him.facts


def test_schmidt_swings_over_gaps_for_nothing():
    with scene(band("heinrich-schmidt")) as (_, him, _):
        assert (him.value(GAP), him.value(FREE_GAPS)) == (4, 1)


@pytest.mark.parametrize(("inches", "leadership"), [(5, 7), (9, 6)])
def test_scouts_near_maglah_have_his_leadership(inches, leadership):
    own = band("maglah-khan", "hobgoblin-scout")
    with scene(own, a2=(10, 10 + inches)) as (battle, _, _):
        run(battle, "start-of-turn")
    assert battle.models["a2"].characteristic("Ld") == leadership


def test_the_nerve_from_a_boast_serves_for_one_test():
    with scene(band("reikland-warrior"), 1, 1) as (battle, him, _):
        battle.give(him, "condition.inspired-nerve")
        assert passes(battle, him, "leadership")
    assert not holds(him, "inspired-nerve")


def test_the_gift_of_life_raises_him_where_he_fell():
    with casting("gift-of-life", friends=["vampire"], at={"a2": (10, 30)}) as battle:
        harm.put_down(battle, battle.models["a2"], "out-of-action")
        next_turn(battle)
        vampire = cast(battle, "a2")
    assert (vampire.standing, vampire.state.wounds) == (True, 1)
    assert vampire.at.y == pytest.approx(30, abs=2)


def test_the_boon_of_courage_lasts_through_the_casters_next_turn():
    places = {"a2": (10, 20), "a3": (10, 26), "b1": (40, 40)}
    with casting("boon-of-courage", friends=["2 dreg"], at=places) as battle:
        cast(battle)
        blessed = [each.id for each in battle.models.present if holds(each, "boon-of-courage")]
        assert blessed == ["a1", "a2"]
        next_turn(battle, 2)
        assert battle.models["a2"].effective.ignores_psychology()
        next_turn(battle)
    assert not battle.models["a2"].effective.ignores_psychology()


@pytest.mark.parametrize(
    ("inches", "dice", "stance"),
    [(5, (3, 4, 3), "stunned"), (5, (2,), "standing"), (12, (), "standing")],
)
def test_one_who_is_betrayed_in_death_strikes_a_friend(inches, dice, stance):
    enemy = band("reikland-captain", "reikland-warrior")
    script = (6, 6, 6, 6, 2, 6, *dice)
    with scene(band("warlock"), *script, enemy=enemy, b2=(15, 10 + inches)) as (battle, _, captain):
        casts(battle, "betrayal-in-death")
        casts(battle, "bolt-of-dark-light", "b1")
    assert (captain.present, battle.models["b2"].state.stance) == (False, stance)


@pytest.mark.parametrize(
    ("enemy", "may"),
    [
        (("reikland", "fallen-sister"), False),
        (("sisters-of-sigmar", "novice"), False),
        (("sisters-of-sigmar", "johann-the-knife"), True),
        (("undead", "vampire"), True),
        (("undead", "zombie"), False),
    ],
)
def test_whom_gwen_may_dumbfound(enemy, may):
    with scene(band("busty-gwen"), enemy=warband(*enemy)) as (battle, _, _):
        assert ("dumbfound@b1" in legal(battle, "shots", "a1")) == may


@pytest.mark.parametrize(("dice", "reaches"), [((6, 6), False), ((1, 1), True)])
def test_gwen_must_test_to_charge_the_swashbuckler(dice, reaches):
    with scene(band("busty-gwen"), *dice, enemy=band("swashbuckler")) as (battle, her, him):
        order(battle, "a1", "charge@b1")
    assert battle.table.touching(her, him) == reaches


@pytest.mark.parametrize("dropped", [False, True])
def test_ippan_shu_has_one_more_attack_with_his_fan_or_without(dropped):
    with scene(band("ippan-shu"), fighting=True) as (_, him, _):
        him.mark_if(DROPPED_MAIN, dropped)
        assert len(attack_routine(him.effective).attacks) == 5


@pytest.mark.parametrize(("dice", "falls"), [((5,), False), ((6, 6, 1), True)])
def test_schmidts_whip_keeps_him_out_of_a_pit(dice, falls):
    """His Luck re-rolls the first failure."""
    rules = reacting("{event: turn-ends, do: {use: outcome.gauntlet-pit}}")
    own, enemy = band("heinrich-schmidt", rules=rules), band("reikland-warrior", rules=rules)
    with scene(own, *dice, enemy=enemy) as (battle, him, _):
        happens(battle, triggers.TURN_ENDS)
    assert holds(him, "gauntlet-in-a-pit") == falls


def test_a_shot_at_a_fallen_man_earns_no_couragio():
    own = band("reikland-marksman: bow, condition.in-williams-pages")
    with scene(own, 5, 5, 6, enemy=band("reikland-warrior")) as (battle, _, foe):
        harm.put_down(battle, foe, "knocked-down")
        order(battle, "a1", next(a for a in legal(battle, "shots", "a1") if "@b1" in a))
    assert (foe.present, "couragio" in facts(battle)) == (False, False)


def test_the_looter_loots_a_building_once():
    house = Building(id="house", name="House", outline=rectangle(8, 8, 12, 12))
    with InOrder(4) as dice:
        battle = staged(
            band("luthor-the-looter"),
            band("reikland-warrior"),
            table=Tabletop(Board(buildings=(house,))),
            dice=dice,
            a1=(10, 10),
            b1=(30, 30),
        )
        for _ in range(2):
            happens(battle, triggers.TURN_ENDS)
    assert "luthors-loot" in facts(battle)


@pytest.mark.parametrize(("wound", "spawn"), [((6, 3, 6, 6), ["spawn-of-chaos"]), ((5, 6), [])])
def test_the_broadsword_makes_a_spawn_with_a_critical_hit(wound, spawn):
    own = band("reikland-warrior: belandyshs-broadsword")
    with scene(own, 5, *wound, enemy=band("reikland-warrior"), fighting=True) as (battle, _, foe):
        foe.mark(DAZED)
        fight(battle)
    assert [each.guest.type for each in battle.models.present if each.guest] == spawn
