"""The Maneaters and the Ogre Hunting Party."""

import pytest

from tests.support.battles import legal, order, run
from tests.support.encounters import encounter, holders
from tests.support.fights import attack, needs, shot
from tests.support.in_order import Aftermath
from tests.support.post_game import PostGame, fell, having
from tests.support.warbands import faults, reikland, warband
from wyrdhouse.battle import harm, triggers
from wyrdhouse.battle.form import absentees
from wyrdhouse.battle.morale import losses, passes
from wyrdhouse.warband import size
from wyrdhouse.warband.legality.warriors import would_serve
from wyrdhouse.warband.sheet import Band


def maneaters(captain="", *others, **fields):
    return warband("maneaters", f"maneater-captain: {captain}", *others, **fields)


def hunters(*warriors):
    return warband("ogre-hunting-party", *warriors)


# Maneaters


def test_a_devoured_captive_feeds_an_ogre_until_the_next_sale():
    ogres = maneaters("", "2 half-grown")
    assert size.sale_size(ogres).value == 6
    game = PostGame(reikland("", "reikland-champion"), fell("w1", "b/w1"), enemy=ogres)
    game.injuries(injury=[6, 1]).settle(captive=["devour-captive"])
    fed = Band(ogres.rules, game.b)
    assert (size.sale_size(fed).value, game.b.warrior("w1").experience) == (5, 21)


def test_a_comrade_is_eaten_before_the_sale():
    game = PostGame(maneaters("", "2 half-grown"))
    game.play("exploration", exploration=[1], gluttony=["yes"], comrades=[["w2"]])
    assert (game.warrior("w2").count, size.sale_size(game.band).value) == (1, 3)
    game.play("wyrdstone", sell_wyrdstone=["1"])
    assert game.traits() == []


def test_a_straggler_is_devoured():
    game = PostGame(maneaters(), result="won")
    game.play("exploration", exploration=[4, 4], devour=["yes"], gluttony=["no"])
    assert (game.traits(), game.a.traits) == (["condition.well-fed"], ())


@pytest.mark.parametrize("gnoblar", ["lookout-gnoblar", "luck-gnoblar", "sword-gnoblar"])
@pytest.mark.parametrize(("die", "lives"), [(2, False), (3, True)])
def test_a_claimed_gnoblar_may_die_with_his_master_down(gnoblar, die, lives):
    game = PostGame(maneaters(gnoblar), fell("w1"))
    game.injuries(injury=[4, 4], **{gnoblar.replace("-", "_"): [die]})
    assert (gnoblar in game.items()) is lives


def test_gnoblar_fighters_follow_their_owner_and_bicker():
    with encounter(
        maneaters("gnoblar-fighter, gnoblar-fighter"), owned_gnoblar_bicker=[1]
    ) as battle:
        owner = battle.models["a1"]
        battle.fire(triggers.MUSTERS, owner)
        first, second = (each for each in battle.models.values() if each.guest)
        battle.place(first, owner.at._replace(y=13))
        battle.place(second, owner.at._replace(y=15))
        battle.fire(triggers.TURN_BEGINS, first)
    assert (holders(battle, "gnoblar-bickering"), losses(battle, owner.side).size) == (
        [first.id],
        1,
    )
    assert [each.name for each in second.fighter.missiles] == ["Sharp stuff"]


def test_a_sabretusk_needs_its_guide():
    assert absentees(maneaters("", "maneater-sabretusk")) == ("w2",)
    assert "needs a Mountain Guide" in faults(maneaters("", "maneater-sabretusk"))
    assert absentees(maneaters("", "maneater-sabretusk", "mountain-guide")) == ()


@pytest.mark.parametrize(("dice", "foes"), [([4, 4], []), ([4, 5], ["a2"])])
def test_a_feral_sabretusk_turns_on_a_friend(dice, foes):
    band = warband("maneaters", "maneater-sabretusk", "mountain-guide")
    with encounter(band, at={"a2": (10, 15)}, leadership=dice) as battle:
        battle.fire(triggers.TURN_BEGINS, battle.models["a1"])
    assert list(battle.models["a1"].foes) == foes


@pytest.mark.parametrize(("dice", "sickened"), [([4, 4], ["b1"]), ([3, 4], [])])
def test_a_crude_belch(dice, sickened):
    with encounter(maneaters("skill.crude-belch"), leadership=dice, fear=[1, 1]) as battle:
        order(battle, "a1", "charge@b1")
        battle.fire(triggers.ROUND_BEGINS, battle.models["a1"])
    assert holders(battle, "belched-at") == sickened


def test_a_maneater_learns_a_foreign_skill():
    game = PostGame(having(maneaters(), "w1", experience=47))
    game.play(advance=[1, 1], skill=["maneater"], maneater=["an-academic-skill", "haggle"])
    assert game.traits() == ["skill.maneater", "skill.haggle"]


def test_a_dog_of_war_hires_as_a_mercenary_until_he_dies():
    assert not would_serve(maneaters("", "freelancer").sheet("w2"))
    band = maneaters("skill.dog-of-war", "freelancer", "maneater-youngblood")
    assert would_serve(band.sheet("w2"))
    assert [each.id for each in PostGame(band, fell("w1")).injuries(injury=[1, 1]).a.warriors] == [
        "w3"
    ]


def test_an_ogre_club_crushes_only_in_both_hands():
    alone, paired = (
        needs(attack(f"S 5, ogre club{more}", "sword, gromril armour")) for more in ("", ", axe")
    )
    assert (alone["Armour save"], paired["Armour save"]) == (7, 6)
    plans = (attack(f"S 5, ogre club{more}", "sword").attacks[0].plan for more in ("", ", axe"))
    assert [each.blow.parriable for each in plans] == [False, True]


@pytest.mark.parametrize(("skill", "weapons"), [("", 1), (", maneater-master-of-arms", 2)])
def test_a_master_of_arms_pairs_a_morning_star(skill, weapons):
    assert len(attack(f"morning star, axe{skill}").attacks) == weapons


# Ogre Hunting Party


@pytest.mark.parametrize(("die", "idle"), [(1, ["a1"]), (2, [])])
def test_a_gnoblar_bickers_on_a_one(die, idle):
    with encounter(hunters("gnoblar-fighter"), bicker=[die]) as battle:
        run(battle, "start-of-turn")
    assert holders(battle, "gnoblar-bickering") == idle


def test_a_flinger_throws_three_pieces_of_sharp_stuff():
    script = {"to_hit": [4, 4, 3], "to_wound": [4, 5], "save": [6]}
    with encounter(hunters("gnoblar-flinger"), at={"b1": (18, 10)}, **script) as battle:
        order(battle, "a1", legal(battle, "shots", "a1")[0])
    assert battle.models["b1"].standing


def test_the_hunter_searches_only_if_no_gnoblar_hero_can():
    band = hunters("hunting-party-ogre", "sabre-baiter")
    PostGame(band).injuries().play("exploration", exploration=[1])
    game = PostGame(band, fell("w2")).injuries(injury=[4, 4]).play("exploration", exploration=[1])
    assert game.a.wyrdstone == 1
    again = PostGame(PostGame(band).injuries().band, fell("w2")).injuries(injury=[4, 4])
    assert again.traits() == []


def test_the_hunters_fall_breaks_the_warband():
    with encounter(hunters("hunting-party-ogre", "5 gnoblar-fighter"), at={"a2": (5, 5)}) as battle:
        hunter = battle.models["a1"]
        harm.put_down(battle, hunter, "out-of-action")
    assert losses(battle, hunter.side).broken


@pytest.mark.parametrize(("die", "is_caught"), [(4, True), (5, False)])
def test_a_sabre_baiter_outruns_a_charge(die, is_caught):
    with encounter(hunters("sabre-baiter"), bait=[die]) as battle:
        battle.progress.active = battle.progress.order[1:]
        order(battle, "b1", "charge@a1")
    assert bool(battle.models["a1"].foes) is is_caught


@pytest.mark.parametrize(
    ("trainer", "prey"), [("gnoblar-fighter", "a2"), ("hunting-party-ogre", "b1")]
)
def test_an_untamed_cub_falls_on_the_nearest_unless_it_is_trained(trainer, prey):
    choice = {"cub_untamed": [1, "b1"] if prey == "b1" else [1]}
    fear = {"fear": [1, 1]}
    with encounter(
        hunters("sabretusk-cub", trainer),
        at={"a2": (10, 13)},
        asks=True,
        bound=[2, 2, 2],
        **choice,
        **fear,
    ) as battle:
        battle.fire(triggers.TURN_BEGINS, battle.models["a1"])
    assert list(battle.models["a1"].foes) == [prey]


def test_a_trap_springs_on_a_three():
    trapper = hunters("gnoblar-trapper: mutation.tracker-set-traps")
    with encounter(trapper, trap=[3], to_wound=[3], injury=[5]) as battle:
        order(battle, "a1", "set-trap")
        battle.progress.active = battle.progress.order[1:]
        order(battle, "b1", "charge@a1")
    assert battle.models["b1"].state.out


def test_a_netter_needs_no_net():
    with encounter(
        hunters("gnoblar-trapper: mutation.tracker-netter"), net=[3], strength=[4]
    ) as battle:
        order(battle, "a1", "throw-own-net@b1")
    assert holders(battle, "netted") == ["b1"]


def test_a_trapper_is_hired_with_one_skill():
    assert "Veteran Tracker" in faults(hunters("gnoblar-trapper"))
    assert "Only one Trapper" in faults(
        hunters(*["gnoblar-trapper: mutation.tracker-infiltration"] * 2)
    )


def test_a_pigback_strikes_and_a_harpoon_pierces():
    assert needs(attack("mace, pigback mount"), 1)["To wound"] == 5
    assert needs(shot("harpoon crossbow"))["To wound"] == 2


def test_a_new_hunter_takes_the_lead_and_other_ogres_leave():
    band = hunters("sabre-baiter", "ogre-bodyguard", "hunting-party-ogre")
    game = Aftermath(band).hired("w3")
    assert (game.a.leader, [each.id for each in game.a.warriors]) == ("w3", ["w1", "w3"])


def test_a_bellowing_roar_rerolls_the_first_failed_rout_test():
    band = hunters("hunting-party-ogre: skill.ogre-bellowing-roar")
    with encounter(band, rout=[6, 6, 4, 4, 6, 6]) as battle:
        assert [passes(battle, battle.models["a1"], "rout") for _ in range(2)] == [True, False]
