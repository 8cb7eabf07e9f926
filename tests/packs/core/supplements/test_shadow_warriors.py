"""The Shadow Warriors, and the magic of their Weavers."""

import pytest

from tests.support.battles import legal, order, run, staged
from tests.support.facing import facing
from tests.support.magic import cast, next_turn
from tests.support.warbands import faults, gear, warband
from wyrdhouse.battle import terms
from wyrdhouse.battle.harm import hit, put_down
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.permissions import rout_refusal
from wyrdhouse.battle.setting_up.diplomacy import alliance_buttons
from wyrdhouse.battle.table import Area, Board, Point, Tabletop, rectangle
from wyrdhouse.battle.triggers import BATTLE_BEGINS, HAS_MOVED, MUSTERS, SideEvent
from wyrdhouse.combat.plan import Hit, against, plan_hit
from wyrdhouse.errors import InputError
from wyrdhouse.packs.core.magic.casting import attempt_spell
from wyrdhouse.warband import prices
from wyrdhouse.warband.training import learnable_skills
from wyrdhouse.warband.traits import SPELL

LIST = "shadow-warriors"
SHADE = Tabletop(
    Board(
        areas=(
            Area(id="shade", terrain="crops", outline=rectangle(8, 8, 18, 12), gives_cover=True),
        )
    )
)


def weaving(spell, *friends, **options):
    return facing((LIST, f"shadow-weaver: spell.{spell}", *friends), **{"cast": [6, 6]} | options)


@pytest.mark.parametrize(
    ("enemy", "hates"), [(("dark-elves", "corsair"), True), ((LIST, "shadow-novice"), False)]
)
def test_they_hate_dark_elves(enemy, hates):
    with facing((LIST, "shadow-novice"), enemy) as battle:
        facts = against(battle.models["a1"].effective, battle.models["b1"].effective)
        assert ("hating" in facts) == hates


def test_they_use_no_poison_and_have_ithilmar_cheaply():
    band = warband(LIST, "shadow-master: dark-venom", "2 shadow-novice")
    assert "Distaste for Poison" in faults(band, new=False)
    assert prices.price(band.sheet("w1"), gear("ithilmar sword"), starting=True).value == 20


def test_they_never_ally_with_skaven():
    bands = (
        warband(LIST, "shadow-master"),
        warband("skaven", "assassin-adept"),
        warband("undead", "vampire"),
    )
    battle = staged(*bands)
    ours, _, undead = battle.sides.values()
    offered = alliance_buttons.function(SideEvent(battle, ours), ())
    assert [each.id for each in offered] == [f"ally-{undead.id}"]


@pytest.mark.parametrize(
    ("skill", "dice", "state"),
    [
        ("", [3, 4], "standing"),
        ("", [3, 3], "knocked-down"),
        ("skill.master-of-runes", [3, 3], "standing"),
    ],
)
def test_runestones_dispel_on_the_spells_difficulty(skill, dice, state):
    weaver = (LIST, f"shadow-weaver: elven-runestones, {skill}")
    with facing(
        weaver, ("tomb-guardians", "liche-priest"), cast=[6] * 4, elven_runestones=dice
    ) as battle:
        elf, priest = battle.models["a1"], battle.models["b1"]
        attempt_spell(battle, priest, battle.rules.get(SPELL, "death-vision"))  # It harms nobody.
        attempt_spell(battle, priest, battle.rules.get(SPELL, "scroll-of-tomb-dust"), elf)
        assert elf.state.stance == state


def test_a_master_of_runes_inscribes_a_warrior():
    with facing((LIST, "shadow-weaver: skill.master-of-runes")) as battle:
        battle.fire(BATTLE_BEGINS, battle.models["a1"])
        assert "has.elven-runes" in battle.models["a1"].facts


@pytest.mark.parametrize(
    ("skill", "script", "stances"),
    [
        ("", {"to_wound": [4], "save": [1], "injury": [1]}, ["knocked-down"]),
        (
            "skill.master-of-runes",
            {"to_wound": [4, 4], "save": [1, 6, 1], "injury": [1]},
            ["standing", "knocked-down"],
        ),
    ],
)
def test_elven_runes_reroll_one_failed_save(skill, script, stances):
    with facing((LIST, f"shadow-weaver: heavy-armour, shield, {skill}"), **script) as battle:
        elf = battle.models["a1"]
        battle.fire(BATTLE_BEGINS, elf)
        for stance in stances:
            hit(battle, elf, Hit(3, "A blow"))
            assert elf.state.stance == stance


def test_the_wine_is_passed_round():
    with facing((LIST, "shadow-master: elven-wine", "shadow-novice"), at={"a2": (3, 3)}) as battle:
        battle.fire(MUSTERS, battle.models["a1"])
        assert "has.full-of-elven-wine" in battle.models["a2"].facts


def test_the_standard_steadies_them_and_its_fall_enrages_them():
    band = (LIST, "shadow-walker: standard-of-nagarythe", "shadow-master")
    with facing(band, at={"a2": (10, 20)}, fear=[6, 6, 4, 5]) as battle:
        run(battle, "end-of-turn")
        master = battle.models["a2"]
        assert passes(battle, master, "fear")
        put_down(battle, battle.models["a1"], "out-of-action")
        assert "hating" in against(master.effective, battle.models["b1"].effective)
        assert rout_refusal(battle, master.side)


@pytest.mark.parametrize(("die", "is_hidden"), [(3, False), (4, True)])
def test_a_sniper_is_spotted_on_an_initiative_test(die, is_hidden):
    band = (LIST, "shadow-walker: bow, skill.nagarythe-sniper")
    with facing(band, to_hit=[1], initiative=[die]) as battle:
        battle.models["a1"].mark(terms.HIDDEN)
        order(battle, "a1", legal(battle, "shots", "a1")[0])
        assert battle.models["a1"].hidden == is_hidden


def test_the_pool_of_shadow_hides_friends_until_an_enemy_enters_it():
    with weaving("pool-of-shadow", "shadow-novice", at={"a2": (7, 10), "b1": (30, 10)}) as battle:
        cast(battle)
        novice = battle.models["a2"]
        assert novice.hidden
        battle.place(battle.models["b1"], Point(16, 10))
        next_turn(battle)
        assert (novice.hidden, "has.in-the-pool" in novice.facts) == (False, False)


def test_the_living_shadows_strike_one_who_stands_in_them():
    with weaving("living-shadows", table=SHADE, to_wound=[3], injury=[3]) as battle:
        assert cast(battle, "b1").state.stance == "stunned"


@pytest.mark.parametrize("spell", ["living-shadows", "wings-of-night", "shadowbind"])
def test_these_spells_need_a_shadow(spell):
    with weaving(spell, cast=[]) as battle, pytest.raises(InputError, match="of a wall"):
        cast(battle, None if spell == "wings-of-night" else "b1")


def test_the_wings_of_night_carry_him_into_a_charge():
    with weaving("wings-of-night", table=SHADE) as battle:
        cast(battle, "b1")
        assert {"charging", "engaged"} <= battle.models["a1"].facts


def test_nobody_charges_a_cloaked_weaver():
    with weaving("cloak-of-darkness") as battle:
        cast(battle)
        next_turn(battle)
        assert "charge@a1" not in legal(battle, "charges", "b1")


@pytest.mark.parametrize(("die", "is_free"), [(2, True), (3, False)])
def test_shadowbind_is_slipped_on_a_strength_test_at_minus_one(die, is_free):
    with weaving("shadowbind", table=SHADE, strength=[die]) as battle:
        cast(battle, "b1")
        next_turn(battle)
        assert ("charge@a1" in legal(battle, "charges", "b1")) == is_free


def test_the_shield_of_shadow_saves_on_five_against_any_strength():
    with weaving("shield-of-shadow") as battle:
        assert plan_hit(cast(battle, "a1").effective, Hit(8, "A blow")).blow.save.score == 5


@pytest.mark.parametrize(("inches", "is_hidden"), [(1.4, False), (2, True)])
def test_one_who_hides_in_shadows_is_spotted_at_half_initiative(inches, is_hidden):
    band = (LIST, "shadow-walker: skill.hide-in-shadows")
    with facing(band, table=SHADE, at={"b1": (11 + inches, 10)}) as battle:
        battle.models["a1"].mark(terms.HIDDEN)
        battle.fire(HAS_MOVED, battle.models["b1"])
        assert battle.models["a1"].hidden == is_hidden


def test_shadowbind_ends_if_he_tries_another_spell():
    with weaving("shadowbind", table=SHADE, cast=[6, 6, 1, 1]) as battle:
        enemy = cast(battle, "b1")
        attempt_spell(battle, battle.models["a1"], battle.rules.get(SPELL, "pool-of-shadow"))
        assert "has.shadowbound" not in enemy.facts


def test_one_who_sees_in_shadows_may_charge_the_unseen_from_afar():
    smoke = Area(id="smoke", terrain="smoke", outline=rectangle(13, 2, 15, 18), blocks_sight=True)
    band, table = (LIST, "shadow-walker: skill.see-in-shadows"), Tabletop(Board(areas=(smoke,)))
    with facing(band, table=table, at={"b1": (18, 10)}, sense=[5]) as battle:
        order(battle, "a1", "charge@b1")
        assert battle.models["a1"].foes


def test_two_elves_at_most_have_a_powerful_build():
    strong = "shadow-walker: skill.nagarythe-powerful-build"
    band = warband(LIST, strong, strong, "shadow-master")
    assert "mighty-blow" in {each.id for each in learnable_skills(band.sheet("w1"))}
    assert "nagarythe-powerful-build" not in {
        each.id for each in learnable_skills(band.sheet("w3"))
    }
