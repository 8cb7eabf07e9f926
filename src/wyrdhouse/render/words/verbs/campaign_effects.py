"""Words for the verbs that act only between battles."""

from wyrdhouse.render.words.verbs.clauses import (
    cases,
    clause,
    outcomes,
    so_many,
    subject_does,
    words_if,
)
from wyrdhouse.render.words.voice import Voice, series
from wyrdhouse.rules.language import campaign_effects
from wyrdhouse.rules.when import Predicate


@clause.register
def _discard(verb: campaign_effects.Discard, voice: Voice) -> str:
    condition: Predicate = verb.discard
    gear = "all gear" if condition.is_always else f"any gear where {voice.condition(condition)}"
    if verb.at_random:
        gear = "one random piece of " + ("gear" if condition.is_always else gear)
    return f"{voice.to} loses {gear}{words_if(verb.stash, ', which goes to the stash')}"


@clause.register
def _plunder(verb: campaign_effects.Plunder, voice: Voice) -> str:
    return f"the stash gains the gear that {voice.to} had"


@clause.register
def _learn(verb: campaign_effects.Learn, voice: Voice) -> str:
    kind, _, named = verb.learn.partition(".")
    among = {"skill-list": "a skill from ", "lore": "a spell from "}.get(kind, "")
    return f"{voice.to} learns {among + voice.name(verb.learn) if named else f'a {kind}'}"


@clause.register
def _forget(verb: campaign_effects.Forget, voice: Voice) -> str:
    picked = "at random" if verb.at_random else "of the player's choice"
    return f"{voice.to} loses {voice.count(verb.number, verb.forget)} {picked}"


@clause.register
def _advance(verb: campaign_effects.TakeAdvance, voice: Voice) -> str:
    if isinstance(verb.advance, str):
        return f"{voice.to} gains +1 {voice.stat(verb.advance)}, up to his maximum"
    return f"{voice.to} rolls an advance"


subject_does(campaign_effects.Promote, lambda v, voice: "becomes a Hero")
subject_does(
    campaign_effects.MissBattles, lambda v, voice: f"misses {voice.count(v.miss, 'battle')}"
)
subject_does(
    campaign_effects.ReplaceInjury,
    lambda v, voice: f"has the result “{voice.name(v.instead)}” instead",
)


@clause.register
def _recruit(verb: campaign_effects.RecruitWarriors, voice: Voice) -> str:
    recruits = so_many(verb.number, f"warrior.{verb.recruit}", voice)
    like = words_if(verb.like_other, ", with the other's characteristics and skills")
    return f"the warband recruits {recruits} for free{like}"


@clause.register
def _search(verb: campaign_effects.SearchFor, voice: Voice) -> str:
    text = f"{voice.to} searches for {voice.name(f'item.{verb.search}')}"
    text += f", at {voice.signed(verb.modifier)}" if verb.modifier else ""
    return cases(text, outcomes(verb.found, (), voice.again(), "if it is found", ""))


@clause.register
def _steal(verb: campaign_effects.Steal, voice: Voice) -> str:
    rolls = f"on {voice.amount(verb.steal)}+ if it is common, or by beating its rarity"
    text = f"{voice.to} may try to steal any item, {rolls}"
    return cases(text, outcomes((), verb.failed, voice.again(), "", "if that fails"))


@clause.register
def _buy(verb: campaign_effects.Buy, voice: Voice) -> str:
    most = words_if(voice.amount(verb.number) != "1", f"up to {voice.count(verb.number)} of ")
    wares = series(voice.name(f"item.{each}") for each in verb.buy)
    return f"the warband may buy {most}{wares}" + words_if(
        verb.discount, f", at {verb.discount}% off"
    )


@clause.register
def _reroll(verb: campaign_effects.RerollResult, voice: Voice) -> str:
    if verb.reroll is True:
        return "the roll is thrown again"
    return "one die of the roll may be thrown again"


clause.register(campaign_effects.Explore, lambda v, voice: f"the warband explores with {v.explore}")
clause.register(
    campaign_effects.AdjustInjury,
    lambda v, voice: f"the injury roll is at {voice.signed(v.adjust)}",
)
