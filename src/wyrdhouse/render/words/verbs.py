"""Each verb in words. A clause begins with a small letter, and has no full stop at its end."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import singledispatch
from typing import TypeGuard

from wyrdhouse.battle.terms import ON_TABLE
from wyrdhouse.battle.zones.words import place_in_words
from wyrdhouse.dice import Roll
from wyrdhouse.render.words.terms import RESOURCES
from wyrdhouse.render.words.voice import GROUPS, Voice, capitalised, in_mid_sentence, series
from wyrdhouse.rules.amounts import Formula
from wyrdhouse.rules.language import control, effects
from wyrdhouse.rules.language.fields import Duration
from wyrdhouse.rules.language.verb import Verb, walk
from wyrdhouse.rules.targets import Target, Whom
from wyrdhouse.rules.when import Predicate

NOTHING = "nothing happens"
_ENMITIES = {
    "enemy-leader": "the enemy's leader",
    "enemy-warband": "the enemy warband",
    "enemy-list": "all warbands of the enemy's kind",
}
_FACINGS = {
    "random": "in a random direction",
    "chosen": "as his player likes",
    "enemy": "to face any enemy",
    "back": "round",
}


@singledispatch
def clause(verb: Verb, voice: Voice) -> str:
    """Say what a verb does. A verb of another's pack registers its own words here."""
    return "a special rule applies"


def block(verbs: Sequence[Verb], voice: Voice) -> str:
    """Say what verbs do, in order. One that branches ends its sentence."""
    rolls = (verb for verb in walk(verbs) if isinstance(verb, control.RollDice))
    voice = replace(voice, numbers={**{r.as_: _score_name(r) for r in rolls}, **voice.numbers})
    text, is_open = "", False
    for verb in verbs:
        if not verb.is_off and (words := _qualified(verb, voice)):
            branches = _branches([verb])
            joint = ". Then " if is_open or branches else ", and "
            text = f"{text}{joint}{words}" if text else words
            is_open = branches
    return text


def branch(verbs: Sequence[Verb], voice: Voice) -> str:
    """Say what one branch does, in brackets if it has branches of its own."""
    text = block(verbs, voice) or NOTHING
    return f"[{text}]" if _branches(verbs) else text


def cases(opening: str, branches: Iterable[tuple[str, str]]) -> str:
    return ". ".join([opening, *(f"{capitalised(case)}, {result}" for case, result in branches)])


def on_score(row: str) -> str:
    return f"on {series(row.replace(' ', '').split(','), 'or')}"


def roll_of(amount: Formula, voice: Voice) -> str:
    if not any(isinstance(each, Roll) for each in amount.operands()):
        return f"take {voice.amount(amount)}"
    roll = amount.expression
    return (
        f"roll {'a ' if isinstance(roll, Roll) and roll.count == 1 else ''}{voice.amount(amount)}"
    )


def _branches(verbs: Sequence[Verb]) -> bool:
    return any(
        str(_condition(verb)) or (_branches(verb.do) if _only_wraps(verb) else any(verb.blocks()))
        for verb in verbs
    )


def _only_wraps(verb: Verb) -> TypeGuard[control.Do | control.For]:
    if isinstance(verb, control.For):
        is_one = verb.for_ == Target(verb.for_.whom) and verb.for_.whom not in GROUPS
        return is_one and not verb.else_
    return isinstance(verb, control.Do)


def _qualified(verb: Verb, voice: Voice) -> str:
    if verb.to:
        voice = replace(voice, to=voice.target(verb.to), is_picked=verb.to.whom in GROUPS)
    words, condition = clause(verb, voice), _condition(verb)
    return f"if {voice.condition(condition)}, {words}" if words and str(condition) else words


def _condition(verb: Verb) -> Predicate:
    """It goes without saying that a verb acts only on a model who is on the table."""
    return replace(verb.when, required=verb.when.required - {ON_TABLE.id})


def _score_name(verb: control.RollDice) -> str:
    is_named = "as_" in verb.model_fields_set
    return f"the “{verb.as_.replace('-', ' ')}” score" if is_named else "the score"


def _object(voice: Voice) -> str:
    return "him" if voice.to == "he" else voice.to


def _if(is_so: object, words: str) -> str:
    return words if is_so else ""


def _lasting(until: Duration | None, voice: Voice, usual: str = "until the battle ends") -> str:
    return f" {voice.duration(until)}" if until else _if(voice.in_battle and usual, f" {usual}")


def _aim(target: Target, voice: Voice) -> str:
    return voice.target(target, as_object=True)


def _state(state: str, voice: Voice) -> str:
    return voice.name(f"state.{state}").lower()


def _several(number: Formula, ref: str, voice: Voice) -> str:
    name = voice.name(ref)
    return (
        in_mid_sentence(name) if voice.amount(number) == "1" else f"{voice.count(number)} × {name}"
    )


def _resources(amounts: Mapping[str, Formula], voice: Voice) -> str:
    def nouns(name: str) -> tuple[str, str]:
        return RESOURCES.get(
            name, (f"point of {voice.name(name)}", f"points of {voice.name(name)}")
        )

    return series(voice.count(amount, *nouns(name)) for name, amount in amounts.items())


def _boosts(amounts: Mapping[str, Formula], voice: Voice) -> str:
    return series(f"{voice.signed(by)} to {voice.stat(stat)}" for stat, by in amounts.items())


def _outcomes(
    passed: Sequence[Verb], failed: Sequence[Verb], voice: Voice, yes: str, no: str
) -> Iterator[tuple[str, str]]:
    return ((case, branch(verbs, voice)) for case, verbs in ((yes, passed), (no, failed)) if verbs)


# Verbs that decide which others run


@clause.register
def _do(verb: control.Do, voice: Voice) -> str:
    return (branch if str(_condition(verb)) and verb.do else block)(verb.do, voice)


@clause.register
def _use(verb: control.Use, voice: Voice) -> str:
    whose = _if(voice.to != "he", f" for {voice.to}")
    return f"{'see' if voice.briefed else 'resolve'} “{voice.name(verb.use)}”{whose}"


@clause.register
def _roll(verb: control.RollDice, voice: Voice) -> str:
    opening = roll_of(verb.roll, voice)
    opening += _if("as_" in verb.model_fields_set, f" for {_score_name(verb)}")
    opening += _if(verb.roll_again, ", and again if he cannot take the result")
    need = f"on {voice.amount(verb.needs)} or more" if verb.needs else ""
    less = "on less" if verb.passed else f"on less than {voice.amount(verb.needs or 0)}"
    rows = ((on_score(row), branch(verbs, voice)) for row, verbs in verb.rows.items())
    double = _outcomes(verb.double, (), voice, "on a double", "")
    return cases(opening, (*double, *_outcomes(verb.passed, verb.failed, voice, need, less), *rows))


@clause.register
def _test(verb: control.TakeTest, voice: Voice) -> str:
    kind = voice.rules.entry(f"test.{verb.test}")
    name = kind.name if kind else voice.number(verb.test.lower()).removeprefix(f"{voice.his} ")
    opening = f"{voice.to} takes a test ({f'{voice.his} own ' * verb.own}{name}"
    opening += f", {voice.signed(verb.modifier)})" if verb.modifier else ")"
    return cases(
        opening, _outcomes(verb.passed, verb.failed, voice.again(), "if passed", "if failed")
    )


@clause.register
def _either(verb: control.If, voice: Voice) -> str:
    condition = f"the answer to “{verb.ask}” is yes" if verb.ask else voice.condition(verb.if_)
    opening = f"if {condition}, {branch(verb.then, voice)}"
    return cases(opening, [("otherwise", branch(verb.else_, voice))] if verb.else_ else ())


@clause.register
def _for(verb: control.For, voice: Voice) -> str:
    each = replace(voice.about("that one"), other="the first" if voice.he == "he" else voice.he)
    if _only_wraps(verb):
        subject = voice.target(verb.for_)
        other = voice.other if subject == voice.he else voice.he
        return block(verb.do, replace(voice.about(subject), other=other))
    most = f", up to {voice.count(verb.up_to)} of them" if verb.up_to else ""
    opening = f"for {_aim(verb.for_, voice)}{most}: {branch(verb.do, each)}"
    return cases(opening, _outcomes(verb.else_, (), voice, "if there is none", ""))


@clause.register
def _repeat(verb: control.Repeat, voice: Voice) -> str:
    return f"do this {voice.count(verb.repeat, 'time')}: {branch(verb.do, voice)}"


@clause.register
def _choose(verb: control.Choose, voice: Voice) -> str:
    options = ((f"with “{label}”", branch(verbs, voice)) for label, verbs in verb.choose.items())
    return cases("the player chooses", options)


@clause.register
def _may(verb: control.May, voice: Voice) -> str:
    question = _filled_in(verb.may, voice)
    return f"the player is asked “{question}” and on a yes, {branch(verb.do, voice)}"


@clause.register
def _say(verb: control.Say, voice: Voice) -> str:
    text = _filled_in(verb.say, voice).removesuffix(".")
    if voice.briefed:
        return text[:1].lower() + text[1:]
    return f"the players are told “{capitalised(text)}”"


def _filled_in(text: str, voice: Voice) -> str:
    known = {**voice.numbers, "he": voice.to, "other": voice.other}
    text = text.replace("{he}'s", voice.about(voice.to).his)
    return re.sub(r"{([\w-]+)}", lambda word: known.get(word[1].lower(), word[1]), text)


@clause.register
def _cancel(verb: control.Cancel, voice: Voice) -> str:
    return "that does not happen"


# Verbs that change the game


@clause.register
def _give(verb: effects.Give, voice: Voice) -> str:
    upgrades = series(voice.name(f"upgrade.{each}") for each in verb.upgrades)
    text = f"{voice.to} gains {_several(verb.number, verb.give, voice)}"
    text += _if(upgrades, f" ({upgrades})") + _lasting(verb.until, voice)
    picked = f"his pick of {voice.count(verb.pick)} from " if verb.pick else ""
    text += _if(verb.boost, f", with {picked}{_boosts(verb.boost, voice)}")
    text += f", against {_ENMITIES.get(verb.about, voice.other)}" if verb.about else ""
    text += _if(verb.stacks, ", on top of any that he has")
    return text + _if(verb.bound, ", never to be sold or handed on")


@clause.register
def _hit(verb: effects.InflictHits, voice: Voice) -> str:
    text = f"{voice.to} takes {voice.count(verb.hit, 'hit')}"
    text += f" at Strength {voice.count(verb.strength)}" if verb.strength else ", sure to wound"
    text += _if(verb.fire, ", from fire")
    text += _if(verb.to_hit, f", if a roll to hit with {verb.to_hit} succeeds")
    text += _if(not verb.armour, ", with no armour save")
    return cases(text, _outcomes(verb.wounded, (), voice.again(), "if wounded", ""))


@clause.register
def _strike(verb: effects.StrikeBlows, voice: Voice) -> str:
    victim = _object(voice) if voice.to != voice.he else voice.other
    text = f"{voice.he} makes {voice.count(verb.strike, 'attack')} on {victim} at once"
    return text + _if(verb.automatic, ", hitting automatically")


@clause.register
def _injure(verb: effects.Injure, voice: Voice) -> str:
    text = f"{voice.to} rolls for injury"
    text += f" at {voice.signed(verb.modifier)}" if verb.modifier else ""
    text += f", and is {_state(verb.at_worst, voice)} at worst" if verb.at_worst else ""
    barred = [f"“{voice.name(f'outcome.{each}')}”" for each in verb.except_]
    return f"{text}, re-rolling {series(barred)}" if barred else text


@clause.register
def _move(verb: effects.MoveModel, voice: Voice) -> str:
    text = f"{voice.to} moves {voice.inches(verb.move)}"
    text += f" toward {_aim(verb.toward, voice)}" if verb.toward else ""
    return text + (f" away from {_aim(verb.away_from, voice)}" if verb.away_from else "")


@clause.register
def _blunder(verb: effects.Blunder, voice: Voice) -> str:
    text = f"{voice.to} goes {voice.inches(verb.blunder)} ahead"
    text += _if(verb.through, f", through {verb.through}")
    text += _if(verb.charges and not verb.through, ", and charges whomever he touches")
    overrun = replace(voice.about("that one"), other=voice.to)
    text = cases(text, _outcomes(verb.overrun, (), overrun, "for each model that he passes", ""))
    return cases(text, _outcomes(verb.blocked, (), voice.again(), "if the scenery stops him", ""))


@clause.register
def _engage(verb: effects.Engage, voice: Voice) -> str:
    text = f"{voice.to} moves up to {voice.inches(verb.inches)} into close combat with "
    return text + _aim(verb.engage, voice) + _if(verb.as_charge, ", which counts as a charge")


@clause.register
def _side_with(verb: effects.ChangeSides, voice: Voice) -> str:
    if verb.side_with.whom is Whom.SELF:
        return f"{voice.to} returns to his own side"
    if verb.side_with == Target(Whom.NEUTRAL):
        return f"{voice.to} becomes neutral"
    return f"{voice.to} fights on the side of {_aim(verb.side_with, voice)}"


@clause.register
def _mark(verb: effects.SetTerm, voice: Voice) -> str:
    return (
        f"it counts that {voice.about(voice.to).term(verb.mark)}{_lasting(verb.until, voice, '')}"
    )


@clause.register
def _unmark(verb: effects.ClearTerm, voice: Voice) -> str:
    return f"it no longer counts that {voice.about(voice.to).term(verb.unmark)}"


@clause.register
def _place(verb: effects.PlaceMarkers, voice: Voice) -> str:
    markers = _several(verb.number, f"marker.{verb.place}", voice)
    if verb.carried_by:
        return f"{voice.target(verb.carried_by)} carries {markers}"
    where = f" {place_in_words(voice.rules, verb.at)}" if verb.at else ""
    if verb.buildings:
        is_counted = "number" in verb.model_fields_set
        which = f"each of the {voice.count(verb.number)} most central buildings"
        name = voice.name(f"marker.{verb.place}")
        if verb.at and verb.at.is_one_building:
            return f"a marker goes{where}: {name}"
        return f"{which if is_counted else 'every building'}{where} is marked: {name}"
    if verb.within:
        near = f"within {voice.inches(verb.within)} of" if verb.within.expression else ""
        where = f" {near} {_object(voice)}" if near else f" at {voice.about(voice.to).his} feet"
    usual = "place" if voice.briefed else "the player places"
    placer = f"{voice.to} places" if verb.to and verb.to.whom.is_warband else usual
    text = f"{placer} {markers}{where or ' anywhere on the table'}"
    text += _if(verb.apart, f", at least {voice.inches(verb.apart)} apart")
    return text + (f", each then scattering {voice.inches(verb.scatter)}" if verb.scatter else "")


def _markers(kind: str, voice: Voice, every: str) -> str:
    return every if kind == effects.ALL_MARKERS else f"“{voice.name(f'marker.{kind}')}”"


@clause.register
def _drop(verb: effects.DropMarkers, voice: Voice) -> str:
    some = f"{voice.count(verb.number)} of " if verb.number else ""
    return f"{voice.to} drops {some}{_markers(verb.drop, voice, 'all the markers carried')}"


@clause.register
def _hand_over(verb: effects.HandOver, voice: Voice) -> str:
    taker = voice.other if voice.to == voice.he else _object(voice)
    return f"{voice.he} hands {_markers(verb.hand_over, voice, 'what may be passed')} to {taker}"


@clause.register
def _drift(verb: effects.DriftMarkers, voice: Voice) -> str:
    name = voice.name(f"marker.{verb.drift}")
    return f"each loose “{name}” moves {voice.inches(verb.inches)} in a random direction"


@clause.register
def _destroy(verb: effects.DestroyMarkers, voice: Voice) -> str:
    which = "every" if verb.every else "the nearest"
    return f"{which} “{voice.name(f'marker.{verb.destroy}')}” is removed"


@clause.register
def _leave(verb: effects.LeaveRoster, voice: Voice) -> str:
    fate = "dies" if verb.is_death else f"leaves the warband ({verb.leave})"
    many = voice.amount(verb.number) != "1"
    return f"{voice.to} {fate}{_if(many, f' (of a group, {voice.amount(verb.number)})')}"


@clause.register
def _discard(verb: effects.Discard, voice: Voice) -> str:
    condition: Predicate = verb.discard
    gear = "all gear" if condition.is_always else f"any gear where {voice.condition(condition)}"
    if verb.at_random:
        gear = "one random piece of " + ("gear" if condition.is_always else gear)
    return f"{voice.to} loses {gear}{_if(verb.stash, ', which goes to the stash')}"


@clause.register
def _plunder(verb: effects.Plunder, voice: Voice) -> str:
    return f"the stash gains the gear that {voice.to} had"


@clause.register
def _learn(verb: effects.Learn, voice: Voice) -> str:
    kind, _, named = verb.learn.partition(".")
    among = {"skill-list": "a skill from ", "lore": "a spell from "}.get(kind, "")
    return f"{voice.to} learns {among + voice.name(verb.learn) if named else f'a {kind}'}"


@clause.register
def _forget(verb: effects.Forget, voice: Voice) -> str:
    picked = "at random" if verb.at_random else "of the player's choice"
    return f"{voice.to} loses {voice.count(verb.number, verb.forget)} {picked}"


@clause.register
def _advance(verb: effects.TakeAdvance, voice: Voice) -> str:
    if isinstance(verb.advance, str):
        return f"{voice.to} gains +1 {voice.stat(verb.advance)}, up to his maximum"
    return f"{voice.to} rolls an advance"


def _does(kind: type[Verb], words: Callable[..., str]) -> None:
    """Give a verb the words that follow its subject."""
    clause.register(kind, lambda verb, voice: f"{voice.to} {words(verb, voice)}")


def _taken(verb: effects.Take, voice: Voice) -> str:
    if verb.take == effects.MAIN_WEAPON:
        return "the weapon in his main hand"
    is_dearest = verb.take == effects.DEAREST_ITEM
    return "the dearest item of the warband's Heroes" if is_dearest else voice.name(verb.take)


_does(effects.Take, lambda v, voice: f"loses {_taken(v, voice)}{_lasting(v.until, voice)}")
_does(effects.Boost, lambda v, voice: f"has {_boosts(v.boost, voice)}{_lasting(v.until, voice)}")
_does(effects.Increase, lambda v, voice: f"gains {_resources(v.gain, voice)}")
_does(effects.Decrease, lambda v, voice: f"loses {_resources(v.lose, voice)}")
_does(effects.Spend, lambda v, voice: f"spends {_resources(v.spend, voice)}")
_does(effects.Promote, lambda v, voice: "becomes a Hero")
_does(effects.TakeCommand, lambda v, voice: "takes command of the warband")
_does(
    effects.Become,
    lambda v, voice: f"is {_state(v.become, voice)}{_if(v.if_worse, ', unless already worse off')}",
)
_does(
    effects.Push,
    lambda v, voice: (
        f"is thrown {voice.inches(v.push)} back"
        + (f", colliding at Strength {voice.count(v.strength)}" if v.strength else "")
    ),
)
_does(
    effects.FallOff,
    lambda v, voice: "falls, if he stands at an edge" if v.fall is True else "falls to the ground",
)
_does(effects.MoveAgain, lambda v, voice: "may move or charge once more")
_does(
    effects.Revive,
    lambda v, voice: (
        f"returns unhurt if out of action, within {voice.inches(v.revive)}"
        + " of where he fell" * v.where_he_fell
    ),
)
_does(
    effects.Flee,
    lambda v, voice: f"flees from {_aim(v.away_from, voice)}" if v.away_from else "flees",
)
_does(
    effects.Rush,
    lambda v, voice: (
        f"{'walks' if v.walking else 'moves at full pace'} toward {_aim(v.rush, voice)}"
    ),
)
_does(effects.LimitSight, lambda v, voice: f"can see only {voice.inches(v.sight)}")
_does(effects.Face, lambda v, voice: f"turns {_FACINGS.get(v.face, v.face)}")
_does(effects.Disengage, lambda v, voice: f"stops fighting {_aim(v.disengage, voice)}")
_does(effects.Dispel, lambda v, voice: f"is rid of {v.dispel.replace('all', 'all magic')} in play")
_does(
    effects.RollProfile,
    lambda v, voice: f"rolls anew whichever of these are dice: {series(v.roll_profile)}",
)
_does(
    effects.Charge,
    lambda v, voice: f"charges {_aim(v.charge, voice)}{_if(v.flying, ', from any distance')}",
)
_does(effects.Shoot, lambda v, voice: f"shoots at {_aim(v.shoot, voice)}")
_does(
    effects.RemoveModel,
    lambda v, voice: (
        "leaves the table unhurt"
        + _if(v.as_loss, ", counting toward Rout tests")
        + _if(v.as_absent, ", as if he had missed the battle")
        + _if(v.in_reserve, ", to come on later")
    ),
)
_does(effects.Deploy, lambda v, voice: f"comes on {place_in_words(voice.rules, v.deploy)}")
_does(effects.Redeploy, lambda v, voice: "is set up again")
_does(effects.MissBattles, lambda v, voice: f"misses {voice.count(v.miss, 'battle')}")
_does(effects.ReplaceInjury, lambda v, voice: f"has the result “{voice.name(v.instead)}” instead")


@clause.register
def _summon(verb: effects.Summon, voice: Voice) -> str:
    who = _several(verb.number, f"warrior.{verb.summon}", voice)
    who += _if(verb.called, f", called {verb.called}")
    who += _if(verb.with_, f" (with {series(map(voice.name, verb.with_))})")
    where = (
        place_in_words(voice.rules, verb.at) if verb.at else f"within {voice.inches(verb.within)}"
    )
    where += _if(verb.together, f", within {voice.inches(verb.together)} of the first")
    if verb.side == effects.NEUTRAL_SIDE:
        return f"the neutrals are joined by {who}, {where}"
    host = voice.to if verb.side in ("", effects.OWN_SIDE) else f"the {verb.side.replace('-', ' ')}"
    return f"{host} is joined by {who}, {where}"


@clause.register
def _make_for(verb: effects.MakeFor, voice: Voice) -> str:
    pace = "walks" if verb.walking else "moves at full pace"
    pace = f'flies up to {verb.flying:g}"' if verb.flying else pace
    return f"{voice.to} {pace} until {place_in_words(voice.rules, verb.make_for)}"


@clause.register
def _note(verb: effects.NoteFact, voice: Voice) -> str:
    about = f" ({voice.name(verb.about)})" if verb.about else ""
    if voice.briefed:
        amount = _if(verb.number.expression != 1, f" ({voice.signed(verb.number)})")
        return f"“{voice.name(f'fact.{verb.note}')}”{about} is noted{amount}"
    about += "" if verb.number.expression == 1 else f", at {voice.signed(verb.number)},"
    return f"the report notes “{voice.name(f'fact.{verb.note}')}”{about} for {_object(voice)}"


@clause.register
def _recruit(verb: effects.RecruitWarriors, voice: Voice) -> str:
    recruits = _several(verb.number, f"warrior.{verb.recruit}", voice)
    like = _if(verb.like_other, ", with the other's characteristics and skills")
    return f"the warband recruits {recruits} for free{like}"


@clause.register
def _search(verb: effects.SearchFor, voice: Voice) -> str:
    text = f"{voice.to} searches for {voice.name(f'item.{verb.search}')}"
    text += f", at {voice.signed(verb.modifier)}" if verb.modifier else ""
    return cases(text, _outcomes(verb.found, (), voice.again(), "if it is found", ""))


@clause.register
def _steal(verb: effects.Steal, voice: Voice) -> str:
    rolls = f"on {voice.amount(verb.steal)}+ if it is common, or by beating its rarity"
    text = f"{voice.to} may try to steal any item, {rolls}"
    return cases(text, _outcomes((), verb.failed, voice.again(), "", "if that fails"))


@clause.register
def _buy(verb: effects.Buy, voice: Voice) -> str:
    most = _if(voice.amount(verb.number) != "1", f"up to {voice.count(verb.number)} of ")
    wares = series(voice.name(f"item.{each}") for each in verb.buy)
    return f"the warband may buy {most}{wares}" + _if(verb.discount, f", at {verb.discount}% off")


@clause.register
def _reroll(verb: effects.RerollResult, voice: Voice) -> str:
    if verb.reroll is True:
        return "the roll is thrown again"
    return "one die of the roll may be thrown again"


clause.register(effects.RoutWarband, lambda v, voice: f"{voice.about(voice.to).side} routs")
clause.register(effects.WinBattle, lambda v, voice: f"{voice.about(voice.to).side} wins the battle")
clause.register(effects.RunCode, lambda v, voice: "its special rule applies")
clause.register(effects.Explore, lambda v, voice: f"the warband explores with {v.explore}")
clause.register(
    effects.AdjustInjury, lambda v, voice: f"the injury roll is at {voice.signed(v.adjust)}"
)
