"""The Skaven of Clan Pestilens."""

import pytest

from tests.support.battles import run
from tests.support.facing import facing, has_hit
from tests.support.fights import attack, needs, shot
from tests.support.post_game import PostGame, having
from tests.support.warbands import faults, gear, warband
from wyrdhouse.battle.harm import MEANS
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.triggers import FALLEN, MUSTERS
from wyrdhouse.combat.stats import CASTING_ROLL
from wyrdhouse.packs.core.magic.casting import attempt_spell
from wyrdhouse.warband.traits import SPELL

LIST = "skaven-of-clan-pestilens"
TOUCHING = {"b1": (11, 10)}


def monk(kit, **options):
    return facing((LIST, f"plague-monk: {kit}"), at=TOUCHING, **options)


@pytest.mark.parametrize(("die", "injury", "state"), [(3, [], "standing"), (4, [3], "stunned")])
def test_a_censers_hit_brings_a_toughness_test(die, injury, state):
    with monk("censer", own_fog=[5], toughness=[die], injury=injury) as battle:
        assert has_hit(battle).state.stance == state


def test_the_undead_ignore_the_fumes_but_the_wielder_does_not():
    with monk("censer", theirs=("undead", "zombie"), own_fog=[6], injury=[1]) as battle:
        assert has_hit(battle).standing
        assert battle.models["a1"].state.stance == "knocked-down"


@pytest.mark.parametrize("skill", ["", "skill.rotten-body"])
def test_a_rotten_body_recovers_from_its_own_censer(skill):
    with monk(f"censer, {skill}", own_fog=[6], injury=[6]) as battle:
        has_hit(battle, 0)
        assert ("spared" in [fact.kind for fact in battle.progress.facts]) == bool(skill)


@pytest.mark.parametrize(("die", "more", "state"), [(5, [], "standing"), (6, [4], "stunned")])
def test_a_disease_dagger_infects_on_a_six(die, more, state):
    with monk("disease-dagger", disease_dagger=[die], toughness=more, injury=more) as battle:
        assert has_hit(battle).state.stance == state


def test_one_who_fells_the_contagious_may_sicken():
    with monk("skill.contagious", toughness=[4], injury=[3]) as battle:
        sick, enemy = battle.models["a1"], battle.models["b1"]
        MEANS.set(sick, "melee")
        battle.fire(FALLEN, sick, enemy)
        assert enemy.state.stance == "stunned"


def test_a_censer_bearer_is_frenzied_and_uses_nothing_else():
    with monk("skill.censer-bearer, sword") as battle:
        bearer = battle.models["a1"].effective
        assert (bearer.frenzied, bearer.grip.weapons) == (True, ())
    with monk("skill.censer-bearer, censer") as battle:
        assert "wields.censer" in battle.models["a1"].effective.facts


@pytest.mark.parametrize(("weapon", "need"), [("censer", 5), ("flail", 4)])
def test_warpstone_shards_thicken_a_censers_fog(weapon, need):
    target = f"plague-monk, {weapon}, fog-enhancing warpstone shards"
    assert needs(shot("bow", target))["To hit"] == need


def test_the_banner_rerolls_all_alone_tests():
    with monk("censer, clan-pestilens-banner", all_alone=[6, 6, 1, 1]) as battle:
        battle.fire(MUSTERS, battle.models["a1"])
        run(battle, "end-of-turn")
        assert passes(battle, battle.models["a1"], "all-alone")


def test_the_clan_has_its_own_relics():
    def fault(item):
        return faults(warband(LIST, f"plague-priest: {item}", "2 plague-novice"), new=False)

    assert "Relics of the Clan" in fault("rabbits-foot")
    assert fault("warpstone-amulet, liturgicus-infecticus, clan-pestilens-banner") == ""


def test_the_liber_bubonicus_makes_a_wizard_of_a_learned_priest():
    band = warband(LIST, "plague-priest: skill.arcane-lore", stash=(gear("liber-bubonicus"),))
    game = PostGame(band).play("reallocation", reallocate=["use-liber-bubonicus"], spell=[3])
    assert game.traits()[1:] == ["ability.horned-rat", "spell.gnawdoom"]
    assert [held.ref for held in game.a.traits] == ["condition.liber-bubonicus-read"]


def test_the_scroll_turns_one_rat_into_a_familiar():
    band = warband(LIST, "pestilens-sorcerer: scroll-of-the-rat-familiar", "2 pestilens-rat")
    game = PostGame(band).muster(scroll_of_the_rat_familiar=["yes"])
    rats = [(each.type, each.count) for each in game.a.warriors[1:]]
    assert rats == [("pestilens-rat", 1), ("rat-familiar", 1)]


def test_a_familiar_with_talent_improves_and_without_a_master_is_a_rat_again():
    band = having(warband(LIST, "plague-priest", "rat-familiar"), "w2", experience=1)
    game = PostGame(band).play(advance=[5, 5])
    assert game.traits("w2") == ["condition.improved-spellcasting"]
    game.play("rare-items", rare_items=["done"])
    assert [each.type for each in game.a.warriors] == ["plague-priest", "pestilens-rat"]


def test_a_familiar_nearby_helps_with_spells():
    improved = "rat-familiar: condition.improved-spellcasting, condition.improved-spellcasting"
    with facing(
        (LIST, "pestilens-sorcerer", improved), at={"a2": (8, 8)}, cast=[1, 1, 2, 2]
    ) as battle:
        run(battle, "start-of-shooting")
        sorcerer = battle.models["a1"]
        assert sorcerer.value(CASTING_ROLL) == 2
        assert attempt_spell(battle, sorcerer, battle.rules.get(SPELL, "death-vision"))


def test_a_rotten_body_is_immune_to_poison():
    assert needs(attack("sword, dark venom", "plague-monk, rotten body"))["To wound"] == 5


def test_a_warpstone_amulet_rerolls_one_die():
    with monk("warpstone-amulet", climb=[6, 1, 6]) as battle:
        assert [passes(battle, battle.models["a1"], "climb") for _ in range(2)] == [True, False]
