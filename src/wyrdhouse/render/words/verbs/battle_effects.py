"""Words for the verbs that act only in a battle."""

from dataclasses import replace

from wyrdhouse.battle.zones.words import place_in_words
from wyrdhouse.render.words.verbs.clauses import (
    as_object,
    cases,
    clause,
    for_how_long,
    outcomes,
    so_many,
    state_name,
    subject_does,
    words_if,
)
from wyrdhouse.render.words.voice import Voice, series
from wyrdhouse.rules.language import battle_effects
from wyrdhouse.rules.targets import Target, Whom

_FACINGS = {
    "random": "in a random direction",
    "chosen": "as his player likes",
    "enemy": "to face any enemy",
    "back": "round",
}


def _object(voice: Voice) -> str:
    return "him" if voice.to == "he" else voice.to


@clause.register
def _hit(verb: battle_effects.InflictHits, voice: Voice) -> str:
    text = f"{voice.to} takes {voice.count(verb.hit, 'hit')}"
    text += f" at Strength {voice.count(verb.strength)}" if verb.strength else ", sure to wound"
    text += words_if(verb.fire, ", from fire")
    text += words_if(verb.to_hit, f", if a roll to hit with {verb.to_hit} succeeds")
    text += words_if(not verb.armour, ", with no armour save")
    return cases(text, outcomes(verb.wounded, (), voice.again(), "if wounded", ""))


@clause.register
def _strike(verb: battle_effects.StrikeBlows, voice: Voice) -> str:
    victim = _object(voice) if voice.to != voice.he else voice.other
    text = f"{voice.he} makes {voice.count(verb.strike, 'attack')} on {victim} at once"
    return text + words_if(verb.automatic, ", hitting automatically")


@clause.register
def _move(verb: battle_effects.MoveModel, voice: Voice) -> str:
    text = f"{voice.to} moves {voice.inches(verb.move)}"
    text += f" toward {as_object(verb.toward, voice)}" if verb.toward else ""
    return text + (f" away from {as_object(verb.away_from, voice)}" if verb.away_from else "")


@clause.register
def _blunder(verb: battle_effects.Blunder, voice: Voice) -> str:
    text = f"{voice.to} goes {voice.inches(verb.blunder)} ahead"
    text += words_if(verb.through, f", through {verb.through}")
    text += words_if(verb.charges and not verb.through, ", and charges whomever he touches")
    overrun = replace(voice.about("that one"), other=voice.to)
    text = cases(text, outcomes(verb.overrun, (), overrun, "for each model that he passes", ""))
    return cases(text, outcomes(verb.blocked, (), voice.again(), "if the scenery stops him", ""))


@clause.register
def _engage(verb: battle_effects.Engage, voice: Voice) -> str:
    text = f"{voice.to} moves up to {voice.inches(verb.inches)} into close combat with "
    return (
        text
        + as_object(verb.engage, voice)
        + words_if(verb.as_charge, ", which counts as a charge")
    )


@clause.register
def _side_with(verb: battle_effects.ChangeSides, voice: Voice) -> str:
    if verb.side_with.whom is Whom.SELF:
        return f"{voice.to} returns to his own side"
    if verb.side_with == Target(Whom.NEUTRAL):
        return f"{voice.to} becomes neutral"
    return f"{voice.to} fights on the side of {as_object(verb.side_with, voice)}"


@clause.register
def _mark(verb: battle_effects.SetTerm, voice: Voice) -> str:
    lasting = for_how_long(verb.until, voice, "")
    return f"it counts that {voice.about(voice.to).term(verb.mark)}{lasting}"


@clause.register
def _unmark(verb: battle_effects.ClearTerm, voice: Voice) -> str:
    return f"it no longer counts that {voice.about(voice.to).term(verb.unmark)}"


@clause.register
def _place(verb: battle_effects.PlaceMarkers, voice: Voice) -> str:
    markers = so_many(verb.number, f"marker.{verb.place}", voice)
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
    text += words_if(verb.apart, f", at least {voice.inches(verb.apart)} apart")
    return text + (f", each then scattering {voice.inches(verb.scatter)}" if verb.scatter else "")


def _markers(kind: str, voice: Voice, every: str) -> str:
    return every if kind == battle_effects.ALL_MARKERS else f"“{voice.name(f'marker.{kind}')}”"


@clause.register
def _drop(verb: battle_effects.DropMarkers, voice: Voice) -> str:
    some = f"{voice.count(verb.number)} of " if verb.number else ""
    return f"{voice.to} drops {some}{_markers(verb.drop, voice, 'all the markers carried')}"


@clause.register
def _hand_over(verb: battle_effects.HandOver, voice: Voice) -> str:
    taker = voice.other if voice.to == voice.he else _object(voice)
    return f"{voice.he} hands {_markers(verb.hand_over, voice, 'what may be passed')} to {taker}"


@clause.register
def _drift(verb: battle_effects.DriftMarkers, voice: Voice) -> str:
    name = voice.name(f"marker.{verb.drift}")
    return f"each loose “{name}” moves {voice.inches(verb.inches)} in a random direction"


@clause.register
def _destroy(verb: battle_effects.DestroyMarkers, voice: Voice) -> str:
    which = "every" if verb.every else "the nearest"
    return f"{which} “{voice.name(f'marker.{verb.destroy}')}” is removed"


subject_does(
    battle_effects.Become,
    lambda v, voice: (
        f"is {state_name(v.become, voice)}{words_if(v.if_worse, ', unless already worse off')}"
    ),
)
subject_does(
    battle_effects.Push,
    lambda v, voice: (
        f"is thrown {voice.inches(v.push)} back"
        + (f", colliding at Strength {voice.count(v.strength)}" if v.strength else "")
    ),
)
subject_does(
    battle_effects.FallOff,
    lambda v, voice: "falls, if he stands at an edge" if v.fall is True else "falls to the ground",
)
subject_does(battle_effects.MoveAgain, lambda v, voice: "may move or charge once more")
subject_does(
    battle_effects.Revive,
    lambda v, voice: (
        f"returns unhurt if out of action, within {voice.inches(v.revive)}"
        + words_if(v.where_he_fell, " of where he fell")
    ),
)
subject_does(
    battle_effects.Flee,
    lambda v, voice: f"flees from {as_object(v.away_from, voice)}" if v.away_from else "flees",
)
subject_does(
    battle_effects.Rush,
    lambda v, voice: (
        f"{'walks' if v.walking else 'moves at full pace'} toward {as_object(v.rush, voice)}"
    ),
)
subject_does(battle_effects.LimitSight, lambda v, voice: f"can see only {voice.inches(v.sight)}")
subject_does(battle_effects.Face, lambda v, voice: f"turns {_FACINGS.get(v.face, v.face)}")
subject_does(
    battle_effects.Disengage, lambda v, voice: f"stops fighting {as_object(v.disengage, voice)}"
)
subject_does(
    battle_effects.Dispel,
    lambda v, voice: f"is rid of {v.dispel.replace('all', 'all magic')} in play",
)
subject_does(
    battle_effects.RollProfile,
    lambda v, voice: f"rolls anew whichever of these are dice: {series(v.roll_profile)}",
)
subject_does(
    battle_effects.Charge,
    lambda v, voice: (
        f"charges {as_object(v.charge, voice)}{words_if(v.flying, ', from any distance')}"
    ),
)
subject_does(battle_effects.Shoot, lambda v, voice: f"shoots at {as_object(v.shoot, voice)}")
subject_does(
    battle_effects.RemoveModel,
    lambda v, voice: (
        "leaves the table unhurt"
        + words_if(v.as_loss, ", counting toward Rout tests")
        + words_if(v.as_absent, ", as if he had missed the battle")
        + words_if(v.in_reserve, ", to come on later")
    ),
)
subject_does(
    battle_effects.Deploy, lambda v, voice: f"comes on {place_in_words(voice.rules, v.deploy)}"
)
subject_does(battle_effects.Redeploy, lambda v, voice: "is set up again")


@clause.register
def _summon(verb: battle_effects.Summon, voice: Voice) -> str:
    who = so_many(verb.number, f"warrior.{verb.summon}", voice)
    who += words_if(verb.called, f", called {verb.called}")
    who += words_if(verb.with_, f" (with {series(map(voice.name, verb.with_))})")
    where = (
        place_in_words(voice.rules, verb.at) if verb.at else f"within {voice.inches(verb.within)}"
    )
    where += words_if(verb.together, f", within {voice.inches(verb.together)} of the first")
    if verb.side == battle_effects.NEUTRAL_SIDE:
        return f"the neutrals are joined by {who}, {where}"
    host = (
        voice.to
        if verb.side in ("", battle_effects.OWN_SIDE)
        else f"the {verb.side.replace('-', ' ')}"
    )
    return f"{host} is joined by {who}, {where}"


@clause.register
def _make_for(verb: battle_effects.MakeFor, voice: Voice) -> str:
    pace = "walks" if verb.walking else "moves at full pace"
    pace = f'flies up to {verb.flying:g}"' if verb.flying else pace
    return f"{voice.to} {pace} until {place_in_words(voice.rules, verb.make_for)}"


@clause.register
def _note(verb: battle_effects.NoteFact, voice: Voice) -> str:
    about = f" ({voice.name(verb.about)})" if verb.about else ""
    if voice.briefed:
        amount = words_if(verb.number.expression != 1, f" ({voice.signed(verb.number)})")
        return f"“{voice.name(f'fact.{verb.note}')}”{about} is noted{amount}"
    about += "" if verb.number.expression == 1 else f", at {voice.signed(verb.number)},"
    return f"the report notes “{voice.name(f'fact.{verb.note}')}”{about} for {_object(voice)}"


clause.register(battle_effects.RoutWarband, lambda v, voice: f"{voice.about(voice.to).side} routs")
clause.register(
    battle_effects.WinBattle, lambda v, voice: f"{voice.about(voice.to).side} wins the battle"
)
