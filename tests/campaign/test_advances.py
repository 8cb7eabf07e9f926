"""Step 2: experience, advances and promotion."""

import pytest

from tests.support.post_game import PostGame, fell, having
from tests.support.warbands import faults, reikland, warband
from wyrdhouse.errors import InputError
from wyrdhouse.warband.effects import Experience
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.tracks import experience

WS_OR_BS, SKILL, TALENT = [3, 4], [1, 2], [5, 5]


def about_to_advance(band, warrior_id="w1", **changes):
    """Surviving the game brings that warrior an advance."""
    band = having(band, warrior_id, **changes)
    return PostGame(
        having(band, warrior_id, experience=experience(band.sheet(warrior_id)).next_level - 1)
    )


def test_the_standard_awards():
    band = reikland("", "reikland-champion", "2 reikland-warrior", "pit-fighter")
    kills = fell("b/w1", "w1"), fell("b/w2", "w4"), fell("b/w3", "w3"), fell("w3", "w2")
    game = PostGame(band, *kills, result="won").play(injury=[1])
    assert [warrior.experience for warrior in game.a.warriors] == [23, 9, 1, 1]


def test_animals_and_dramatis_personae_gain_nothing():
    band = warband("witch-hunters", "witch-hunter-captain", "warhound", "johann-the-knife")
    assert [warrior.experience for warrior in PostGame(band).play().a.warriors] == [21, 0, 0]


@pytest.mark.parametrize(
    ("gap", "bonus"),
    [
        (-60, 0),
        (50, 0),
        (51, 1),
        (75, 1),
        (76, 2),
        (100, 2),
        (101, 3),
        (151, 4),
        (300, 4),
        (301, 5),
    ],
)
def test_the_underdog_bonus(gap, bonus):
    band = having(warband("reikland", "reikland-captain"), "w1", experience=76)
    assert PostGame(band, rating=400 - gap).play().warrior().experience == 77 + bonus


def test_several_advances_fall_due_together():
    band = warband("reikland", "reikland-youngblood")
    game = PostGame(band, rating=249).play(advance=[*WS_OR_BS, 3, 3, 4], increase=["BS"])
    assert (game.warrior().experience, game.warrior().advances) == (5, ("BS", "A"))


@pytest.mark.parametrize(
    ("dice", "raised"),
    [
        ([3, 3, 3], "S"),
        ([3, 3, 4], "A"),
        ([4, 4, 1], "I"),
        ([4, 4, 6], "Ld"),
        ([4, 5, 2], "W"),
        ([4, 5, 5], "T"),
    ],
)
def test_a_heros_characteristic_advances(dice, raised):
    assert about_to_advance(reikland()).play(advance=dice).warrior().advances == (raised,)


def test_at_one_maximum_he_takes_the_other_without_a_roll():
    game = about_to_advance(reikland(), advances=("S",)).play(advance=[3, 3])
    assert game.warrior().advances == ("S", "A")


def test_at_both_maximums_he_raises_any_other_and_may_regain_what_an_injury_took():
    band, maxed = reikland("injury.leg-wound"), ("WS", "WS", "BS", "BS")
    game = about_to_advance(band, advances=maxed).play(advance=WS_OR_BS, increase=["M"])
    assert game.sheet().profile.M == 4
    with pytest.raises(InputError):
        about_to_advance(reikland(), advances=maxed).play(advance=WS_OR_BS, increase=["M"])


def test_a_mutation_is_outside_the_maximum():
    band = warband("carnival-of-chaos", "carnival-master", "tainted-one: mutation.bloated-foulness")
    assert about_to_advance(band, "w2").play(advance=[4, 5, 6]).sheet("w2").profile.T == 5


def test_a_skill_comes_from_his_own_lists_and_only_once():
    band = warband("reikland", "reikland-champion: skill.resilient")
    game = about_to_advance(band).play(advance=SKILL, skill=["mighty-blow"])
    assert game.traits()[-1] == "skill.mighty-blow"
    for barred in ("resilient", "dodge"):
        with pytest.raises(InputError):
            about_to_advance(band).play(advance=SKILL, skill=[barred])


@pytest.mark.parametrize(
    ("dice", "again", "learned"),
    [([1, 2], "yes", "spell.re-animation"), ([1], "no", "spell.lifestealer")],
)
def test_a_wizard_rolls_a_spell_and_may_master_one_that_he_knows(dice, again, learned):
    game = about_to_advance(warband("undead", "vampire", "necromancer: spell.lifestealer"), "w2")
    game.play(advance=SKILL, skill=["random-necromancy"], spell=dice, known_spell=[again])
    assert game.traits("w2") == ["spell.lifestealer", learned]


def test_a_successor_may_take_up_the_leaders_prayers():
    band = having(warband("sisters-of-sigmar", "matriarch", "sister-superior"), "w2", experience=10)
    game = PostGame(band, fell("w1")).play(injury=[1, 1], inherit_magic=["yes"], spell=[1])
    assert [ref.partition(".")[0] for ref in game.traits("w2")] == ["ability", "spell"]
    assert "is.caster" in game.sheet("w2").facts


def test_the_mutant_skill_offers_a_mutation():
    game = about_to_advance(warband("beastmen-raiders", "beastman-chieftain", gold=45))
    game.play(advance=SKILL, skill=["mutant"], mutation=["cloven-hoofs"])
    assert (game.a.gold, game.sheet().profile.M) == (5, 6)


def test_a_hired_sword_reaches_advances_as_a_henchman_and_rolls_as_a_hero():
    band = having(reikland("", "pit-fighter"), "w2", experience=4)
    assert PostGame(band).play(advance=SKILL, skill=["dodge"]).traits("w2") == ["skill.dodge"]


def test_henchmen_raise_each_characteristic_once_and_stop_at_fourteen():
    game = about_to_advance(reikland(), "w2", advances=("I", "WS"))
    game.play(advance=[1, 1, *WS_OR_BS, 4, 4], increase=["again"])
    assert game.warrior("w2").advances == ("I", "WS", "A")
    assert PostGame(having(reikland(), "w2", experience=14)).play().warrior("w2").experience == 14


def test_the_ostland_ogre_needs_double():
    band = warband("ostlanders", "ostland-elder", "ostland-ogre")
    assert PostGame(having(band, "w2", experience=1)).play().warrior("w2").advances == ()
    assert PostGame(having(band, "w2", experience=3)).play(advance=[4, 4]).warrior(
        "w2"
    ).advances == ("A",)
    assert experience(band.sheet("w2")).room == 28


def test_the_lad_leaves_his_group_and_both_roll_again():
    game = about_to_advance(reikland("", "3 reikland-warrior: spear"), "w2")
    game.play(
        advance=[*TALENT, *SKILL, *TALENT, 4, 4], skill_lists=[["speed", "combat"]], skill=["dodge"]
    )
    group, lad = game.warrior("w2"), game.warrior("w3")
    assert (group.count, group.advances) == (2, ("A",))
    assert (lad.rank, lad.type, lad.experience, lad.advances) == (Rank.HERO, group.type, 2, ())
    assert (game.traits("w3"), game.items("w3")) == (["skill.dodge"], ["dagger", "spear"])
    assert faults(game.band, new=False) == ""


def test_a_lad_rolls_as_a_hero_what_his_group_was_still_owed():
    game = PostGame(reikland("", "reikland-warrior"), effects=[Experience(warrior="w2", amount=4)])
    game.play(advance=[*TALENT, 4, 5, 1, 4, 5, 1], skill_lists=[["speed", "combat"]])
    assert (game.warrior("w2").rank, game.warrior("w2").advances) == (Rank.HERO, ("W", "W"))


@pytest.mark.parametrize(
    "band",
    [
        lambda: reikland("", "reikland-warrior", *["reikland-champion"] * 5),
        lambda: warband("beastmen-raiders", "beastman-chieftain", "ungor"),
        lambda: warband("beastmen-raiders", "beastman-chieftain", "minotaur"),
    ],
)
def test_talent_is_rolled_again_where_there_can_be_no_new_hero(band):
    warrior = about_to_advance(band(), "w2").play(advance=[*TALENT, 1, 1]).warrior("w2")
    assert (warrior.rank, warrior.advances) == (Rank.HENCHMAN, ("I",))


def test_a_talented_goblin_is_killed():
    game = about_to_advance(warband("orc-mob", "orc-boss", "2 goblin-warrior"), "w2")
    game.play(advance=[*TALENT, 1, 1])
    assert (len(game.a.warriors), game.warrior("w2").count) == (2, 1)


def test_some_new_heroes_have_less_choice_of_skill_lists():
    ogre = about_to_advance(warband("ostlanders", "ostland-elder", "ostland-ogre"), "w2")
    assert set(ogre.play(advance=[*TALENT, 4, 4]).warrior("w2").skill_lists) == {
        "combat",
        "strength",
    }
    halfling = about_to_advance(
        warband("averlanders", "averland-captain", "averland-halfling"), "w2"
    )
    with pytest.raises(InputError):
        halfling.play(advance=TALENT, skill_lists=[["combat", "strength"]])
