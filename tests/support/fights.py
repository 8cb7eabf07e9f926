"""Fights for tests, between warriors written as the odds command takes them."""

import pytest

from tests.support.rules import ruleset
from wyrdhouse import combat, odds
from wyrdhouse.combat import EngagedFighter
from wyrdhouse.combat.schedule import schedule
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.odds.rounds import InCombat

CHARGING = ("charging", "first-round")
CHARGED = ("charged", "first-round")


def man(text="", rules=None, name="A"):
    return odds.warrior(text, rules or ruleset(), name=name)


def pair(first, second, rules=None):
    return EngagedFighter(man(first, rules), (1,)), EngagedFighter(man(second, rules, "B"), (0,))


def after_rule(rule, dice, who, state):
    """His state once a rule of the turn has acted on him."""
    warrior = InCombat(dice, who, state)
    rule(warrior)
    return warrior.state


def attack(first, second="mace", rules=None, **options):
    return odds.attack(man(first, rules), man(second, rules, "B"), **options)


def shot(first, second="", distance=1, rules=None, **options):
    return odds.shot(man(first, rules), man(second, rules, "B"), distance, **options)


def hurt(found):
    """The chance that he is no longer standing, to compare with `==`."""
    return pytest.approx(1 - found.standing)


def needs(found, attack=0):
    """The scores that one kind of attack needs, by the name of the roll."""
    return {target.roll: target.need for target in found.attacks[attack].plan.targets}


def order(first, second, rules=None, marks=(CHARGING, CHARGED)):
    """Who makes each attack, as "ABA". Those who must roll off are in brackets."""
    fight = pair(first, second, rules)
    states = [each.fighter.fresh.marked(*own) for each, own in zip(fight, marks, strict=True)]
    tiers = dict.fromkeys(tier for _, tier in schedule(fight, states).slots)
    written = [["AB"[group.by] * len(group.weapons) for group in tier] for tier in tiers]
    return "".join(f"({''.join(tier)})" if len(tier) > 1 else tier[0] for tier in written)


def struck(first, second="mace", rules=None, marks=(), stance="standing", **script):
    """One warrior's attacks with scripted dice, on an enemy who does not strike back."""
    fight = pair(first, second, rules)
    own, enemy = (each.fighter.fresh for each in fight)
    states = (own.marked(*marks), enemy._replace(stance=stance).marked("dazed"))
    with Scripted(**script) as dice:
        return combat.fight_round(dice, fight, states).strikes[0]


def aimed(who, state, target=None, distance=1):
    """With the first of his weapons that can fire, or None."""
    target = target or man("", who.rules, "B")
    aims = (combat.aim(who, state, gun, target, target.fresh, distance) for gun in who.missiles)
    return next(filter(None, aims), None)


def fired(who, state, **script):
    target = man("", who.rules, "B")
    aim = aimed(who, state, target)
    if aim is None:
        raise InputError("he cannot fire")
    with Scripted(**script) as dice:
        return combat.shoot(dice, aim, state, target.fresh)
