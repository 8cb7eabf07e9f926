"""The rites of a Priest of Morr."""

import pytest

from tests.support.battles import legal, order
from tests.support.magic import cast, casting
from tests.support.post_game import PostGame, fact, fell
from tests.support.warbands import reikland, warband
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.model import Presence
from wyrdhouse.combat.stats import IGNORES_FEAR
from wyrdhouse.packs.core.magic.casting import attempt_spell
from wyrdhouse.warband.traits import SPELL


def casts(battle, caster, spell, target):
    attempt_spell(battle, battle.models[caster], battle.rules.get(SPELL, spell), target)


@pytest.mark.parametrize(("enemy", "script"), [("necromancer", {}), ("warlock", {"injury": [1]})])
def test_morr_protects_against_a_necromancer_and_not_a_warlock(enemy, script):
    script |= {"strength": [6]} if script else {}
    with casting("morrs-protection", enemies=[enemy], cast=[3, 3, 6, 6], **script) as battle:
        priest = cast(battle)
        casts(battle, "b1", "spell-of-doom", priest)
    assert priest.standing == (enemy == "necromancer")


def test_death_holds_no_fear_needs_no_roll():
    with casting("death-holds-no-fear", cast=[]) as battle:
        assert cast(battle).value(IGNORES_FEAR)


def test_a_sanctified_zombie_is_not_raised():
    places = {"b1": (15, 10), "b2": (18, 10), "b3": (20, 10)}
    enemies = ["2 zombie", "necromancer"]
    with casting("sanctity-of-the-fallen", enemies=enemies, at=places, cast=[6] * 6) as battle:
        near, far = battle.models["b1"], battle.models["b2"]
        for zombie in near, far:
            put_down(battle, zombie, "out-of-action")
        assert [each for each in legal(battle, "shots", "a1") if "cast" in each] == [
            "cast:sanctity-of-the-fallen@b1"
        ]
        order(battle, "a1", "cast:sanctity-of-the-fallen@b1")
        for zombie in near, far:
            casts(battle, "b3", "re-animation", zombie)
    assert (near.presence, far.presence) == (Presence.FALLEN, Presence.PRESENT)


@pytest.mark.parametrize(("facts", "offers"), [([], 1), ([fact("laid-to-rest", "w2")], 0)])
def test_a_hero_who_was_laid_to_rest_is_not_awakened(facts, offers):
    enemy = warband("undead", "vampire", "necromancer: spell.spell-of-awakening")
    game = PostGame(reikland("", "reikland-champion"), fell("w2"), *facts, enemy=enemy)
    assert len(game.injuries(injury=[1, 1]).inputs.offers) == offers


def test_the_hand_of_morr_destroys_a_vampire():
    with casting("hand-of-morr", enemies=["vampire"], at={"b1": (11, 10)}, cast=[4, 5]) as battle:
        assert cast(battle, "b1").presence is Presence.FALLEN


@pytest.mark.parametrize(
    ("farther", "states"),
    [("zombie", ["standing", "knocked-down"]), ("ghoul", ["standing", "stunned"])],
)
def test_the_priest_stares_down_the_dead_before_the_living(farther, states):
    enemies = ["reikland-warrior", farther]
    with casting("do-you-know-who-i-am", enemies=enemies, at={"b2": (10, 16)}) as battle:
        cast(battle)
    assert [battle.models[each].state.stance for each in ("b1", "b2")] == states


@pytest.mark.parametrize(
    ("caster", "skill"), [("dreg: ability.necromancy", 4), ("vampire: ability.necromancy", 5)]
)
def test_i_am_death_raises_his_weapon_skill_by_one_and_to_at_least_four(caster, skill):
    with casting("i-am-death", caster=caster) as battle:
        assert cast(battle).characteristic("WS") == skill
