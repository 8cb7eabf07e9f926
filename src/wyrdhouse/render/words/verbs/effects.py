"""Words for the verbs that act both in a battle and between battles."""

from collections.abc import Mapping

from wyrdhouse.render.words.terms import RESOURCES
from wyrdhouse.render.words.verbs.clauses import (
    clause,
    for_how_long,
    so_many,
    state_name,
    subject_does,
    words_if,
)
from wyrdhouse.render.words.voice import Voice, series
from wyrdhouse.rules.amounts import Formula
from wyrdhouse.rules.language import effects

_ENMITIES = {
    "enemy-leader": "the enemy's leader",
    "enemy-warband": "the enemy warband",
    "enemy-list": "all warbands of the enemy's kind",
}


def _resources(amounts: Mapping[str, Formula], voice: Voice) -> str:
    def nouns(name: str) -> tuple[str, str]:
        return RESOURCES.get(
            name, (f"point of {voice.name(name)}", f"points of {voice.name(name)}")
        )

    return series(voice.count(amount, *nouns(name)) for name, amount in amounts.items())


def _boosts(amounts: Mapping[str, Formula], voice: Voice) -> str:
    return series(f"{voice.signed(by)} to {voice.stat(stat)}" for stat, by in amounts.items())


@clause.register
def _give(verb: effects.Give, voice: Voice) -> str:
    upgrades = series(voice.name(f"upgrade.{each}") for each in verb.upgrades)
    text = f"{voice.to} gains {so_many(verb.number, verb.give, voice)}"
    text += words_if(upgrades, f" ({upgrades})") + for_how_long(verb.until, voice)
    picked = f"his pick of {voice.count(verb.pick)} from " if verb.pick else ""
    text += words_if(verb.boost, f", with {picked}{_boosts(verb.boost, voice)}")
    text += f", against {_ENMITIES.get(verb.about, voice.other)}" if verb.about else ""
    text += words_if(verb.stacks, ", on top of any that he has")
    return text + words_if(verb.bound, ", never to be sold or handed on")


@clause.register
def _injure(verb: effects.Injure, voice: Voice) -> str:
    text = f"{voice.to} rolls for injury"
    text += f" at {voice.signed(verb.modifier)}" if verb.modifier else ""
    text += f", and is {state_name(verb.at_worst, voice)} at worst" if verb.at_worst else ""
    barred = [f"“{voice.name(f'outcome.{each}')}”" for each in verb.except_]
    return f"{text}, re-rolling {series(barred)}" if barred else text


@clause.register
def _leave(verb: effects.LeaveRoster, voice: Voice) -> str:
    fate = "dies" if verb.is_death else f"leaves the warband ({verb.leave})"
    many = voice.amount(verb.number) != "1"
    return f"{voice.to} {fate}{words_if(many, f' (of a group, {voice.amount(verb.number)})')}"


def _taken(verb: effects.Take, voice: Voice) -> str:
    if verb.take == effects.MAIN_WEAPON:
        return "the weapon in his main hand"
    is_dearest = verb.take == effects.DEAREST_ITEM
    return "the dearest item of the warband's Heroes" if is_dearest else voice.name(verb.take)


subject_does(
    effects.Take, lambda v, voice: f"loses {_taken(v, voice)}{for_how_long(v.until, voice)}"
)
subject_does(
    effects.Boost, lambda v, voice: f"has {_boosts(v.boost, voice)}{for_how_long(v.until, voice)}"
)
subject_does(effects.Increase, lambda v, voice: f"gains {_resources(v.gain, voice)}")
subject_does(effects.Decrease, lambda v, voice: f"loses {_resources(v.lose, voice)}")
subject_does(effects.Spend, lambda v, voice: f"spends {_resources(v.spend, voice)}")
subject_does(effects.TakeCommand, lambda v, voice: "takes command of the warband")
clause.register(effects.RunCode, lambda v, voice: "its special rule applies")
