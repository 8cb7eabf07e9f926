"""Simulated battles, followed on the tracker by two players with a tape measure."""

import re
from collections import Counter

import pytest

from tests.support.replaying import follow_on_the_tracker
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.orders import Orders
from wyrdhouse.battle.seeding import table_for
from wyrdhouse.battle.triggers import BATTLE_BEGINS
from wyrdhouse.bots.sensible import SensibleBot
from wyrdhouse.dice import DefaultPlayer

PACKS = ("", "buckner", "border-town", "madness", "sewers", "streamlined")
WARBANDS = {
    "undead": (
        "vampire: sword, heavy-armour",
        "necromancer: spell.death-vision, spell.lifestealer",
        "dreg: bow",
        "2 ghoul",
        "2 zombie",
    ),
    "orc-mob": (
        "orc-boss: axe, shield",
        "orc-shaman: spell.ledz-go",
        "2 orc-boy: crossbow, spear",
        "2 goblin-warrior: short-bow",
        "troll",
    ),
    "witch-hunters": (
        "witch-hunter-captain: sword, pistol",
        "warrior-priest: hammer, spell.hearts-of-steel",
        "2 flagellant: flail",
        "2 zealot: bow, spear",
    ),
    "skaven": (
        "assassin-adept: weeping-blades, injury.frenzy",
        "eshin-sorcerer: spell.warpfire",
        "3 verminkin: sling, club",
        "rat-ogre",
    ),
    "reikland": (
        "reikland-captain: duelling-pistol, sword, buckler",
        "reikland-champion: double-handed-weapon, injury.stupidity",
        "reikland-youngblood: halberd",
        "2 reikland-marksman: handgun",
        "2 reikland-swordsman: sword, shield",
    ),
    "marauders-of-chaos": (
        "marauder-chieftain: axe, aura.undivided",
        "marauder-champion: barbed-whip",
        "2 warhound-of-chaos",
        "2 chaos-marauder: flail",
        "spawn-of-chaos",
    ),
}
MATCHES = (
    ("undead", "witch-hunters"),
    ("orc-mob", "reikland"),
    ("skaven", "marauders-of-chaos"),
)
INSANITIES = ("sees-his-death", "temper", "fear-of-people", "hates-humans", "paranoia")


class Eager(DefaultPlayer):
    """He rushes in, but shoots or casts whenever he can."""

    def answer(self, question):
        if isinstance(question, Orders) and question.stage == "shots":
            actions = question.actions(question.waiting[0])
            return actions[question.view.turn % len(actions)].answer()
        return super().answer(question)


def roster(rules, list_id, seed):
    """Where there is madness, the leader has an insanity."""
    leader, *others = WARBANDS[list_id]
    insanity = f"condition.{INSANITIES[seed % len(INSANITIES)]}"
    leader += f", {insanity}" * bool(rules.entry(insanity))
    return warband(list_id, leader, *others, rules=rules).roster.but(id=list_id, name=list_id)


def replayed(pack, seed, rules=None):
    rules, setting = rules or ruleset(pack), "sewers" if pack == "sewers" else "street"
    rosters = [roster(rules, each, seed) for each in MATCHES[seed % len(MATCHES)]]
    table = table_for(rules, "skirmish", setting, 1)
    return follow_on_the_tracker(
        rules, rosters, table, [SensibleBot(), Eager()][:: 1 if seed % 2 else -1], seed, setting
    )


@pytest.mark.slow
def test_the_tracker_follows_a_battle():
    replay = replayed("", 2)
    assert replay.differences == []
    assert replay.compared.keys() >= {"blows", "tests", "facts", "measurements", "auras"}


@pytest.mark.slow
@pytest.mark.parametrize("pack", PACKS)
def test_the_tracker_follows_battles_under_each_pack(pack):
    compared = Counter()
    for seed in range(3):
        replay = replayed(pack, seed)
        assert replay.differences == [], f"seed {seed}"
        compared += replay.compared
    assert compared.keys() == {
        "blows",
        "shots",
        "spells",
        "tests",
        "facts",
        "measurements",
        "auras",
    }


def sharpen(game, model):
    game.give(model, "condition.heartened", boosts={"S": 1})


def frighten(game, model):
    passes(game, model, "leadership")


def use_an_item(game, model):
    game.note("item-used", model)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "noticed"),
    [
        (sharpen, "simulated, but"),
        (frighten, "leadership test"),
        (use_an_item, "reports .'item-used"),
    ],
)
def test_a_rule_that_acts_on_one_table_is_noticed(rule, noticed, monkeypatch):
    """Each differs in just one way: in its target numbers, its tests or its report."""
    fire = Game.fire

    def planted(game, trigger, model, *details, **named):
        if trigger is BATTLE_BEGINS and isinstance(game, Battle):
            rule(game, model)
        fire(game, trigger, model, *details, **named)

    monkeypatch.setattr(Game, "fire", planted)
    assert re.search(noticed, " ".join(replayed("", 2).differences))


@pytest.mark.slow
def test_a_hero_who_was_stupefied_last_turn_is_offered_a_heroic_move():
    assert replayed("streamlined", 31).differences == []
