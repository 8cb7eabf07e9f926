"""What crosses between warbands: captives, and Heroes raised from the dead."""

import pytest

from tests.support.post_game import PostGame, fact, fell, having
from tests.support.warbands import faults, reikland, warband
from wyrdhouse.battle.form import absentees, fact_questions
from wyrdhouse.errors import InputError
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.sheet import Band

CAPTURED = [6, 1]


def captured(enemy=None, *facts):
    band = warband("reikland", "reikland-captain: sword, lantern", "reikland-champion", gold=40)
    return PostGame(band, fell("w1", "b/w1"), *facts, enemy=enemy).play(injury=CAPTURED)


def test_a_captive_waits_stripped_and_is_ransomed_with_his_gear():
    game = captured()
    assert (game.items(), absentees(game.band), game.warrior().experience) == ([], ("w1",), 21)
    game.settle(captive=["ransom"], ransom=[25])
    assert (game.a.gold, game.b.gold, game.inputs.offers) == (15, 25, ())
    assert (game.items(), game.traits()) == (["dagger", "lantern", "sword"], [])


def test_an_exchange_frees_both_and_closes_both_offers():
    game = captured(None, fell("b/w2", "w2")).play("injuries", side="b", injury=CAPTURED)
    game.settle(captive=["exchange-w2"])
    assert (game.inputs.offers, game.traits(), game.b.warrior("w2").traits) == ((), [], ())
    assert [gear.item for gear in game.b.warrior("w2").equipment] == ["dagger"]


def test_selling_a_leader_pays_the_captor_and_brings_on_the_succession():
    game = captured().settle(captive=["sell-captive"], sell_captive=[4])
    assert (game.b.gold, [gear.item for gear in game.b.stash]) == (20, ["sword", "lantern"])
    assert (game.a.find("w1"), game.a.leader) == (None, "w2")


def test_a_captive_takes_command_only_if_no_free_hero_may():
    def heir(*heroes):
        band = reikland("", *heroes)
        return (
            PostGame(band, fell("w1"), fell("w2", "b/w1"))
            .injuries(injury=[1, 1, *CAPTURED])
            .a.leader
        )

    assert heir("reikland-champion", "reikland-youngblood") == "w3"
    assert heir("reikland-champion") == "w2"


def test_only_the_undead_make_a_zombie_of_him():
    game = captured(warband("undead", "vampire", "2 zombie")).settle(captive=["kill-captive"])
    assert game.b.warrior("w2").count == 3
    with pytest.raises(InputError):
        captured().settle(captive=["kill-captive"])


@pytest.mark.parametrize(
    "cult", [("cult-of-the-possessed", "magister"), ("carnival-of-chaos", "carnival-master")]
)
def test_a_sacrifice_gives_experience_and_any_advance(cult):
    game = captured(having(warband(*cult), "w1", experience=23))
    game.settle(captive=["sacrifice-captive"], advance=[3, 3, 1])
    assert (game.b.warrior("w1").experience, game.b.warrior("w1").advances) == (24, ("S",))


def slain_by(*undead, rules=None, facts=()):
    band = reikland("", "reikland-champion: spear, light-armour, lantern, skill.dodge", rules=rules)
    enemy = warband("undead", "vampire", *undead)
    return PostGame(band, fell("w2"), *facts, enemy=enemy).injuries(injury=[1, 5])


def test_a_dead_hero_rises_with_his_profile_and_arms():
    game = slain_by("necromancer: spell.spell-of-awakening").settle(awakening=["yes"])
    undead = Band(game.rules, game.b)
    zombie = undead.sheet("w3")
    assert str(zombie.profile) == "4 4 3 3 3 1 3 1 7"
    assert sorted(item.id for _, item in zombie.items) == ["dagger", "light-armour", "spear"]
    assert "is.undead" in zombie.facts
    assert "has.dodge" not in zombie.facts
    assert (rating(undead).value, faults(undead, new=False)) == (25 + 13 + 13, "")


def test_he_dies_and_rises_in_one_step_if_the_report_says_so():
    necromancer, will = "necromancer: spell.spell-of-awakening", fact("raises-the-dead", "b/")
    game = slain_by(necromancer, facts=[will])
    assert (game.a.find("w2"), game.b.warrior("w3").type) == (None, "zombie")
    assert game.inputs.offers == ()
    full = slain_by(necromancer, "5 zombie", "5 zombie", "3 zombie", facts=[will])
    assert len(full.b.warriors) == 5


def test_only_a_warband_with_the_spell_is_asked_whether_it_raises_the_dead():
    def is_asked(spell):
        band = warband("undead", "vampire", f"necromancer: spell.{spell}")
        return "raises-the-dead" in [
            ask.kind.id for ask in fact_questions(band, [], "skirmish", "street")
        ]

    assert (is_asked("spell-of-awakening"), is_asked("lifestealer")) == (True, False)


def test_nobody_rises_without_the_spell_or_the_room():
    assert slain_by("necromancer: spell.lifestealer").inputs.offers == ()
    full = slain_by("necromancer: spell.spell-of-awakening", "5 zombie", "5 zombie", "3 zombie")
    assert len(full.settle().b.warriors) == 5
