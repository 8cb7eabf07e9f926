"""The Sorcerous Society, and the four Elemental Lores."""

from contextlib import contextmanager

import pytest

from tests.support.battles import facts, legal, order
from tests.support.magic import cast, casting, next_turn
from tests.support.post_game import PostGame, fact, fell, having
from tests.support.skirmishes import blow, profile, shot, skirmish
from tests.support.warbands import faults, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.aura_range import spread_auras
from wyrdhouse.battle.harm import MEANS, put_down
from wyrdhouse.battle.morale import losses
from wyrdhouse.battle.table import Point
from wyrdhouse.packs.core.battle.fear import is_afraid_of
from wyrdhouse.warband.training import lores

LIST, MAGUS, MAGE = "sorcerous-society", "society-magus", "society-mage"
BOLTS = "cast:frostbolts@b1"
ARCHER = ["reikland-champion: bow"]


def magus(*traits):
    return LIST, f"{MAGUS}: spell.frostbolts, {', '.join(traits)}"


@pytest.mark.parametrize("element", ["water", "fire", "earth", "air"])
def test_a_wizard_picks_one_lore(element):
    band = warband(LIST, f"{MAGUS}: mutation.society-{element}", MAGE)
    assert [[each.id for each in lores(sheet)] for sheet in band.sheets] == [
        [f"elemental-{element}"],
        ["lesser-magic"],
    ]


@contextmanager
def miscast(*dice, **script):
    with skirmish(magus(), cast=[1, 1], society_vagaries=dice, **script) as battle:
        order(battle, "a1", BOLTS)
        yield battle.models["a1"]


def test_only_a_double_one_is_a_miscast():
    with skirmish(magus(), cast=[1, 2]) as battle:
        order(battle, "a1", BOLTS)
    assert not battle.models["a1"].timed


@pytest.mark.parametrize(
    ("dice", "has"),
    [
        ((1, 2), "has.stupidity"),
        ((2, 2), "has.society-shut-down"),
        ((5, 5), "has.society-shut-down"),
        ((6, 6), "has.daemon-soul"),
    ],
)
def test_what_a_miscast_leaves_him_with(dice, has):
    with miscast(*dice) as wizard:
        assert has in wizard.facts


def test_a_miscast_may_take_him_away_throw_him_or_rebound():
    with miscast(1, 1) as wizard:
        assert not wizard.present
    with miscast(4, 4, 3, 4) as wizard:
        assert (wizard.state.stance, wizard.at.y) == ("knocked-down", pytest.approx(14))
    with miscast(2, 3, spell_hits=[1], to_wound=[4], injury=[3]) as wizard:
        assert wizard.state.stance == "stunned"


@pytest.mark.parametrize(("die", "left"), [(1, ["injury.stupidity"]), (2, [])])
def test_the_stupidity_of_a_miscast_passes_on_two(die, left):
    game = PostGame(warband(LIST, f"{MAGUS}: condition.society-addled"))
    assert game.injuries(society_addled=[die]).traits() == left


def test_a_companion_never_leads():
    game = PostGame(warband(LIST, MAGUS, "society-companion", MAGE), fell("w1"))
    assert game.injuries(injury=[1, 1]).a.leader == "w3"


def test_a_companion_shields_a_wizard():
    theirs = LIST, MAGUS, "society-companion"
    with skirmish(("reikland", *ARCHER), theirs, at={"b2": (15, 12)}) as battle:
        spread_auras(battle, lambda *_: True)
        aimed = legal(battle, "shots", "a1") + legal(battle, "charges", "a1")
    assert {each.partition("@")[2] for each in aimed} == {"b2"}


@pytest.mark.parametrize(
    ("duel", "stays"),
    [
        (["roll-for-the-duel", 4, 3], "w1"),
        (["roll-for-the-duel", 4, 4], "w2"),
        (["the-mage-won-it-on-the-table"], "w2"),
    ],
)
def test_a_mage_who_outdoes_his_master_duels_him(duel, stays):
    knows = "spell.luck-of-shemtek"
    band = having(warband(LIST, f"{MAGUS}: {knows}", f"{MAGE}: {knows}"), "w2", experience=10)
    game = PostGame(band).play(
        advance=[5, 5], skill=["random-lesser-magic"], spell=[1], society_respect=duel
    )
    assert [each.id for each in game.a.warriors] == [stays]


def test_an_untrained_carries_charms_and_rises_as_a_wizard():
    assert not faults(warband(LIST, MAGUS, "2 society-untrained: lucky-charm"), new=False)
    band = having(warband(LIST, MAGUS, "society-untrained"), "w2", experience=1)
    game = PostGame(band).play(
        advance=[5, 5],
        skill_lists=[["academic", "speed"]],
        society_harnessed=["fire"],
        society_awakening=["yes"],
        spell=[3],
    )
    assert "spell.hades-heat" in game.traits("w2")


def test_a_grunt_may_turn_untrained():
    band = having(warband(LIST, MAGUS, "society-grunt"), "w2", experience=1)
    game = PostGame(band).play(advance=[5, 5], society_prove_that_talent=["yes"])
    assert (game.warrior("w2").rank, game.traits("w2")) == (
        "henchman",
        ["ability.society-harnessed"],
    )


def familiar(battle):
    battle.fire(triggers.BATTLE_BEGINS, battle.models["a1"])
    friends = battle.models.friends(battle.models["a1"])
    assert len(friends) == 1
    return friends[0]


@pytest.mark.parametrize(("kind", "move"), [("dog", 6), ("cat", 6), ("raven", 2), ("viper", 3)])
def test_a_familiar_takes_the_field_and_is_no_loss(kind, move):
    with skirmish(magus(f"{kind}-familiar")) as battle:
        beast = familiar(battle)
        assert beast.characteristic("M") == move
        put_down(battle, beast, "out-of-action")
    assert (
        losses(battle, battle.models["a1"].side).lost,
        facts(battle).count("society-familiar-fell"),
    ) == (0, 1)


@pytest.mark.parametrize(("die", "lives"), [(2, False), (3, True)])
def test_a_fallen_familiar_dies_on_two(die, lives):
    game = PostGame(warband(*magus("cat-familiar")), fact("society-familiar-fell", "w1"))
    assert ("cat-familiar" in game.injuries(society_familiar_bond=[die]).items()) == lives


def test_the_cat_goes_for_the_eyes_and_the_viper_bites_at_strength_four():
    with skirmish(magus("cat-familiar")) as battle:
        cat, man = familiar(battle), battle.models["b1"]
        MEANS.set(man, "melee")
        battle.fire(triggers.WOUNDS, cat, man, 1)
        assert profile(man, "WS", "BS") == [2, 2]
    with skirmish(magus("viper-familiar")) as battle:
        assert blow(battle, familiar(battle).id).strength.value == 4


def test_a_dog_near_its_wizard_is_fearless():
    with skirmish(magus("dog-familiar"), ("undead", "ghoul")) as battle:
        dog, ghoul = familiar(battle), battle.models["b1"]
        spread_auras(battle, lambda *_: False)
        assert is_afraid_of(dog, ghoul)
        spread_auras(battle, lambda *_: True)
        assert not is_afraid_of(dog, ghoul)


def test_a_raven_lengthens_its_wizards_reach():
    with skirmish(magus("raven-familiar"), at={"b1": (35, 10)}) as battle:
        raven = familiar(battle)
        assert legal(battle, "shots", "a1") == []
        battle.place(raven, Point(25, 14))
        assert legal(battle, "shots", "a1") == [BOLTS]


def test_a_scribes_scroll_adds_two_once():
    with skirmish(magus("skill.scribe"), cast=[3, 3], spell_hits=[1], to_wound=[1]) as battle:
        wizard = battle.models["a1"]
        battle.fire(triggers.SHOOTING_BEGINS, wizard)
        order(battle, "a1", BOLTS)
        battle.fire(triggers.SHOOTING_BEGINS, wizard)
    assert ("spell-cast" in facts(battle), wizard.timed) == (True, ())


def test_mind_focus_rerolls_one_die_but_never_a_miscast():
    ours = magus("skill.mind-focus")
    with skirmish(ours, cast=[6, 1, 2], spell_hits=[1], to_wound=[1]) as battle:
        order(battle, "a1", BOLTS)
    assert "spell-cast" in facts(battle)
    with skirmish(ours, cast=[1, 1], society_vagaries=[3, 4]) as battle:
        order(battle, "a1", BOLTS)
    assert "spell-cast" not in facts(battle)


def test_magical_aptitude_gives_a_second_spell_or_an_injury():
    ours, answers = magus("skill.magical-aptitude"), {"magical_aptitude": ["yes"]}
    again = [{"model": "a1", "action": BOLTS, "to": None}]
    with skirmish(
        ours, asks=True, cast=[2, 2] * 2, toughness=[3], orders=again, **answers
    ) as battle:
        order(battle, "a1", BOLTS)
        assert legal(battle, "shots", "a1") == []
    with skirmish(ours, cast=[2, 2], toughness=[4], injury=[6]) as battle:
        order(battle, "a1", BOLTS)
    assert battle.models["a1"].state.stance == "stunned"


@pytest.mark.parametrize(
    ("spell", "aimed", "script"),
    [
        ("geyser", True, {"to_wound": [3]}),
        ("frostbolts", True, {"spell_hits": [2], "to_wound": [3, 4]}),
        ("joruns-blast-of-brimstone", True, {"joruns_blast_of_brimstone": [1], "to_wound": [4]}),
        ("tazouls-burning-skull", True, {"tazouls_burning_skull": [4], "to_wound": [2]}),
        ("uzhuls-inferno", True, {"to_wound": [3]}),
        ("winters-gale", True, {"to_wound": [3]}),
        ("crows-feast", True, {"spell_hits": [2], "to_wound": [3, 4]}),
        ("dust-dervish", False, {"dust_dervish": [1, 2], "to_wound": [5, 6]}),
    ],
)
def test_the_least_dice_that_fell_a_man(spell, aimed, script):
    with casting(spell, injury=[5], **script) as battle:
        cast(battle, "b1" if aimed else None)
    assert battle.models["b1"].state.out


def test_a_geyser_blows_him_two_inches():
    with casting("geyser", to_wound=[2], geyser=[1]) as battle:
        assert cast(battle, "b1").at.x == pytest.approx(17)


def test_brimstone_may_fall_short():
    spell = "joruns-blast-of-brimstone"
    with casting(spell, at={"b1": (17, 10)}, joruns_blast_of_brimstone=[2]) as battle:
        assert cast(battle, "b1").standing


def test_the_skull_flies_on_and_the_inferno_burns_a_line():
    at, dice = {"b2": (18, 10), "b3": (15, 20)}, {"to_wound": [1, 4, 5], "injury": [1, 3]}
    with casting("tazouls-burning-skull", at=at, tazouls_burning_skull=[5, 4], **dice) as battle:
        cast(battle, "b1")
    assert [battle.models[each].state.stance for each in at] == ["knocked-down", "stunned"]
    with casting("uzhuls-inferno", at=at, to_wound=[5, 2], injury=[1]) as battle:
        cast(battle, "b1")
    assert [battle.models[each].standing for each in ("b1", "b2", "b3")] == [True, False, True]


@pytest.mark.parametrize(
    ("spell", "test"),
    [
        ("blindness-of-the-depths", "initiative"),
        ("curse-of-thorns", "toughness"),
        ("society-shifting-sands", "initiative"),
    ],
)
def test_a_binding_holds_until_he_passes_a_test(spell, test):
    with casting(spell, enemies=ARCHER, **{test: [4, 4, 3]}) as battle:
        victim = cast(battle, "b1")
        next_turn(battle)
        assert legal(battle, "shots", "b1") == []
        next_turn(battle, 2)
        assert victim.standing
        assert legal(battle, "shots", "b1")


def test_decay_wastes_him_until_he_passes_or_is_gone():
    with casting("jozuns-decay", leadership=[6, 6, 1, 1]) as battle:
        victim = cast(battle, "b1")
        next_turn(battle, 4)
        assert (victim.characteristic("T"), legal(battle, "shots", "a1")) == (2, [])
    with casting("jozuns-decay", leadership=[6, 6] * 3) as battle:
        victim = cast(battle, "b1")
        next_turn(battle, 3)
    assert victim.state.out


@pytest.mark.parametrize(
    ("spell", "target", "expected"),
    [
        ("flesh-of-clay", None, {"T": 6, "M": 2, "I": 1}),
        ("hunters-spear", None, {"S": 5, "A": 2}),
        ("hades-heat", "b1", {"WS": 2, "S": 2}),
        ("premonition", None, {"Ld": 8}),
    ],
)
def test_spells_that_change_a_profile(spell, target, expected):
    with casting(spell) as battle:
        model = cast(battle, target)
        spread_auras(battle)
    assert profile(model, *expected) == list(expected.values())


def test_spells_that_guard():
    def guarded(spell, target=None):
        with casting(spell, enemies=ARCHER) as battle:
            cast(battle, target)
            spread_auras(battle)
        return blow(battle, "b1", "a1").blow, shot(battle, "b1", "a1").blow

    assert [each.save.score for each in guarded("shield-of-flame")] == [4, 5]
    assert [each.hit.score for each in guarded("flesh-of-the-forge")] == [4, 4]
    assert [each.hit.score for each in guarded("howler-wind")] == [3, 6]
    assert [each.ward for each in guarded("celestial-shield", "a1")] == [7, 4]


def test_the_portent_rerolls_ones():
    with casting("portent-of-amul") as battle:
        cast(battle)
    assert blow(battle).blow.hit.reroll_up_to == blow(battle).blow.wound.reroll_up_to == 1


@pytest.mark.parametrize(("spell", "target"), [("lifespring", "a2"), ("healing-might", None)])
def test_spells_that_raise_a_stunned_friend(spell, target):
    with casting(spell, friends=["dreg"], at={"a2": (10, 14)}) as battle:
        put_down(battle, battle.models["a2"], "stunned")
        cast(battle, target)
    assert battle.models["a2"].standing


def test_a_shade_mount_carries_a_hero_into_a_charge():
    with casting("shade-mount", friends=["dreg"], at={"a2": (10, 14)}) as battle:
        assert cast(battle, "a2").foes == ("b1",)


@pytest.mark.parametrize(("die", "lasts"), [(2, False), (3, True)])
def test_the_flesh_of_the_forge_cools_on_two(die, lasts):
    with casting("flesh-of-the-forge", fades=[die]) as battle:
        cast(battle)
        next_turn(battle, 2)
    assert bool(battle.models["a1"].timed) == lasts


@pytest.mark.parametrize(("dice", "lasts"), [([3, 4], True), ([4, 4], False)])
def test_the_hunters_spear_lasts_while_he_passes_a_test(dice, lasts):
    with casting("hunters-spear", leadership=dice) as battle:
        cast(battle)
        next_turn(battle, 2)
    assert bool(battle.models["a1"].timed) == lasts


def test_a_viper_is_a_serpent_to_a_flute():
    theirs = "reikland", "reikland-captain: snake-charmers-flute"
    with skirmish(magus("viper-familiar"), theirs) as battle:
        viper = familiar(battle)
        next_turn(battle)
        order(battle, "b1", "charm-snakes")
    assert "has.charmed-by-the-flute" in viper.facts
