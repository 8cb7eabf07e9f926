"""What an entry does, as sentences that are worked out from its data and not from its summary."""

from collections.abc import Iterator
from dataclasses import replace
from functools import singledispatch

from wyrdhouse.battle.actions import ActionKind
from wyrdhouse.battle.markers import MarkerKind
from wyrdhouse.battle.pools import Pool
from wyrdhouse.battle.scenarios import Award
from wyrdhouse.battle.scenarios.awards import award_for
from wyrdhouse.battle.scenarios.zones import NamedZone
from wyrdhouse.battle.terrain import Terrain
from wyrdhouse.battle.zones.words import place_in_words
from wyrdhouse.campaign.consequences import Consequence
from wyrdhouse.campaign.language.levels import names_a_warrior
from wyrdhouse.campaign.outcomes import HasOutcome
from wyrdhouse.campaign.scenario_choice import ScenarioChart
from wyrdhouse.combat.number_charts import NumberChart
from wyrdhouse.combat.procedures import Procedure
from wyrdhouse.render.words import outcomes  # noqa: F401 - It gives words to compiled verbs.
from wyrdhouse.render.words.markers import marker_sentences
from wyrdhouse.render.words.modifiers import modifier_sentences
from wyrdhouse.render.words.people import someone
from wyrdhouse.render.words.verbs import NOTHING, block, on_score
from wyrdhouse.render.words.voice import Voice, sentence, series
from wyrdhouse.rules import SEQUENCE, Entry, Ruleset, Step, Trait
from wyrdhouse.rules.content import StepSequence
from wyrdhouse.rules.language.reactions import Level, Program, Reaction
from wyrdhouse.rules.ruleset import EVERYONE
from wyrdhouse.rules.targets import Whom
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband.limits import CountMethod, Limit, LimitSubject
from wyrdhouse.warband.traits import Spell

_COUNTED = {
    LimitSubject.GEAR: ("a warrior", "items"),
    LimitSubject.SKILLS: ("a warrior", "skills"),
    LimitSubject.MUTATIONS: ("a warrior", "mutations"),
    LimitSubject.MODELS: ("a warband", "models"),
    LimitSubject.WARBAND_GEAR: ("a warband", "items"),
    LimitSubject.WARBAND_SKILLS: ("a warband", "skills"),
}
_METHODS = {
    CountMethod.TOTAL: "{}",
    CountMethod.DIFFERENT: "different {}",
    CountMethod.ALIKE: "{} of any one sort",
}


def describe(rules: Ruleset, entry: Entry | None, briefed: str = "") -> tuple[str, ...]:
    """Return what an entry does, or nothing if its kind has only figures."""
    return tuple(_sentences(entry, Voice(rules, briefed=briefed))) if entry else ()


def reaction_words(reaction: Reaction, voice: Voice, *, is_everyones: bool = False) -> str:
    if reaction.summary:
        return sentence(reaction.summary)
    kind = voice.rules.event(reaction.event)
    other = kind.other.partition(",")[0] or voice.other
    voice = replace(voice, other=other, in_battle=kind.in_battle).knowing(kind.numbers)
    if kind.level_of(reaction) is not Level.WARRIOR and reaction.for_:
        voice = voice.about("the warband")
    times = voice.count(reaction.uses or 0, "time")
    times = {"1": "once", "2": "twice"}.get(str(reaction.uses), times)
    limit = f" (at most {times} a {reaction.per})" if reaction.uses else ""
    is_open = is_everyones and not (kind.in_battle or reaction.for_) and len(kind.handlers) > 1
    if is_open and names_a_warrior(voice.rules, reaction.when, reaction.do, kind.terms):
        limit += ", for each warrior"
    return _program(f"when {kind.meaning}{limit}", reaction, voice)


def _program(opening: str, program: Program, voice: Voice) -> str:
    if program.for_ and program.for_.whom in (Whom.WARBAND, Whom.BATTLE):
        is_for_all, voice = program.for_.whom is Whom.BATTLE, voice.about("the warband")
        opening += f", once for {'the whole table' if is_for_all else 'each warband'}"
        voice = replace(voice, to="everyone") if is_for_all else voice
    elif program.for_:
        opening += f", for {voice.about('he').target(program.for_, as_object=True)}"
        voice = voice.about("he")
    condition = _provided(program.when, voice, ", if {}")
    return sentence(f"{opening}{condition}: {block(program.do, voice) or NOTHING}")


def _provided(condition: Predicate, voice: Voice, frame: str = " (if {})") -> str:
    return "" if condition.is_always else frame.format(voice.condition(condition))


@singledispatch
def _sentences(entry: object, voice: Voice) -> Iterator[str]:
    if isinstance(entry, HasOutcome) and (text := block(entry.verbs, voice)):
        yield sentence(text)


@_sentences.register
def _trait(trait: Trait, voice: Voice) -> Iterator[str]:
    if trait.grants:
        yield f"Gives {series(map(voice.name, trait.grants))}."
    yield from modifier_sentences(trait, voice)
    is_everyones = trait.kind_id == EVERYONE.id
    yield from (reaction_words(each, voice, is_everyones=is_everyones) for each in trait.reacts)


@_sentences.register
def _spell(spell: Spell, voice: Voice) -> Iterator[str]:
    if spell.verbs:
        aim = ""
        if spell.target:
            reach = spell.target.range
            aim = f" on a target within {voice.inches(reach)}" if reach else " on a foe in contact"
        caster = replace(voice.about("the caster"), other="the target", giver="the caster")
        own = replace(caster, to="the target") if spell.target else caster
        yield sentence(f"when it is cast{aim}: {block(spell.verbs, own)}")
    yield from _trait(spell, voice)


@_sentences.register
def _step(step: Step, voice: Voice) -> Iterator[str]:
    if step.do:
        after = f", after “{voice.name(f'step.{step.follows}')}”" if step.follows else ""
        homes = (s for s in voice.rules.all(SEQUENCE) if step in voice.rules.steps(s.id))
        where = next((f"in the sequence “{each.name}”" for each in homes), "in this step")
        yield _program(f"{where}{after}", step, voice.about("the warband"))


@_sentences.register
def _sequence(sequence: StepSequence, voice: Voice) -> Iterator[str]:
    yield f"In order: {'; '.join(voice.name(f'step.{each}') for each in sequence.steps)}."


@_sentences.register
def _consequence(consequence: Consequence, voice: Voice) -> Iterator[str]:
    opening = f"when {voice.rules.event(consequence.at).meaning}"
    opening += f", for whoever has {voice.name(consequence.of)}" if consequence.of else ""
    result = block(consequence.verbs, replace(voice, in_battle=False)) or NOTHING
    yield sentence(f"{opening}{_provided(consequence.to, voice, ', if {}')}: {result}")


def plain_prizes(award: Award, voice: Voice) -> list[str]:
    """Return all that an award pays, but for its verbs."""
    points = voice.name(f"track.{award.track}") if award.track else "experience"
    return [
        *([f"{award.experience:+} {points}"] if award.experience else []),
        *([f"{award.wyrdstone:+} wyrdstone"] if award.wyrdstone else []),
        *([voice.count(award.gold, "gc", "gc")] if award.gold else []),
        *([f"“{voice.name(f'outcome.{award.outcome}')}”"] if award.outcome else []),
    ]


@_sentences.register
def _award(award: Award, voice: Voice) -> Iterator[str]:
    voice = replace(voice.about("the warband") if award.for_warband else voice, in_battle=False)
    prizes = [*plain_prizes(award, voice), *([block(award.do, voice)] if award.do else [])]
    opening = f"for each “{voice.name(f'fact.{award.fact}')}”" if award.fact else "after a battle"
    if award.loot:
        how = "taken off the table" if award.secured else "brought home"
        opening = f"for each “{voice.name(f'marker.{award.loot}')}” {how}"
    elif award.per:
        opening = f"as many times as {voice.amount(award.per)}"
    if award.done_to is not None:
        opening += f" that he causes{_provided(award.done_to, voice.about('the victim'))}"
    limits = (award.most_each, "warrior"), (award.most, "warband")
    most = "".join(f", at most {n} for one {whom}" for n, whom in limits if n)
    if prizes:
        yield sentence(f"{opening}{_provided(award.to, voice, ', if {}')}{most}: {series(prizes)}")


@_sentences.register
def _scenario_chart(table: ScenarioChart, voice: Voice) -> Iterator[str]:
    def choice(row: tuple[str, ...]) -> str:
        return series((voice.name(f"scenario.{each}") for each in row), "or") or "a free pick"

    rows = (f"{choice(row)} {on_score(scores)}" for scores, row in table.chart.rows.items())
    yield f"Roll {table.chart.roll} for the scenario: {'; '.join(rows)}."


@_sentences.register
def _pool(pool: Pool, voice: Voice) -> Iterator[str]:
    owner = f"whoever has {voice.name(pool.of)}" if pool.of else "each warband"
    if pool.points:
        yield sentence(f"{owner} has {voice.count(pool.points, 'point')} in each battle")
    elif pool.by:
        rows = "; ".join(f"{voice.amount(n)} {on_score(row)}" for row, n in pool.rows.items())
        yield sentence(f"{owner} has points in each battle by {voice.amount(pool.by)}: {rows}")
    if pool.rerolls:
        kinds = series((each.replace("-", " ") for each in pool.only), "or")
        text = f"a point re-rolls {'one die' if pool.rerolls == 'die' else 'a whole roll'}"
        text = "a point makes a failed roll succeed" if pool.succeeds else text
        text += (f" ({kinds} only)" if kinds else "") + _provided(pool.open_to, voice, ", if {}")
        yield sentence(text + (", once a turn for each warrior" if pool.once_a_turn else ""))


@_sentences.register
def _marker(marker: MarkerKind, voice: Voice) -> Iterator[str]:
    yield from marker_sentences(marker, voice)
    yield from _sentences(award_for(marker), voice)


@_sentences.register
def _terrain(terrain: Terrain, voice: Voice) -> Iterator[str]:
    if terrain.slows > 1:
        yield f'One inch of it takes {terrain.slows:g}" of movement.'
    if terrain.impassable:
        yield "Nobody enters it."
    if terrain.gives_cover:
        yield "It gives cover."
    if terrain.blocks_sight:
        yield "Nobody sees right across it."
    if terrain.do:
        verbs = block(terrain.do, replace(voice, in_battle=True))
        yield sentence(f"when a model moves on to it: {verbs}")


@_sentences.register
def _zone(zone: NamedZone, voice: Voice) -> Iterator[str]:
    if zone.grows:
        change = "grows" if zone.grows > 0 else "shrinks"
        yield f'It {change} by {abs(zone.grows):g}" in each turn after the first.'


def who_may_act(action: ActionKind, voice: Voice) -> str:
    """Say who may take an action, where, and what it costs him."""
    text = f"{someone(action.open_to, voice)} may do this"
    text += f" while he is {place_in_words(voice.rules, action.at)}" if action.at else ""
    if action.uses:
        times = "once" if action.uses == 1 else voice.count(action.uses, "time")
        text += f" {times} in a battle"
    cost = f"in place of his {'shot' if action.stage == 'shots' else 'move'}"
    return f"{text}, {'freely' if action.free else cost}"


@_sentences.register
def _action(action: ActionKind, voice: Voice) -> Iterator[str]:
    voice = replace(voice, other="the target", in_battle=True)
    if action.distance:
        yield f"It covers {voice.inches(action.distance)}."
    if action.do:
        text = who_may_act(action, voice)
        if action.target:
            text += f", picking from {voice.target(action.target, as_object=True)}"
        yield sentence(f"{text}: {block(action.do, voice)}")


@_sentences.register
def _limit(limit: Limit, voice: Voice) -> Iterator[str]:
    owner, things = _COUNTED[limit.of]
    bounds = [f"at least {voice.count(limit.at_least)}"] if limit.at_least else []
    bounds += [] if limit.at_most is None else [f"at most {voice.count(limit.at_most)}"]
    text = f"{owner}{_provided(limit.when, voice)} {'should have' if limit.advice else 'has'} "
    things = things.removesuffix("s") if limit.at_most == 1 else things
    text += f"{series(bounds)} {_METHODS[limit.method].format(things)}"
    text += _provided(limit.counts, voice, ", counting only where {}")
    text += f", for each model{_provided(limit.per, voice)}" if limit.per else ""
    yield sentence(text + (f", plus {voice.stat(limit.plus)}" if limit.plus else ""))


@_sentences.register
def _procedure(procedure: Procedure, voice: Voice) -> Iterator[str]:
    if procedure.instruction != procedure.summary:
        yield _provided(procedure.when, voice, "If {}: ") + procedure.instruction


@_sentences.register
def _number_chart(chart: NumberChart, voice: Voice) -> Iterator[str]:
    by = f", by {voice.amount(chart.read_by)}" if chart.read_by else ""
    if chart.formula:
        yield f"The result is {voice.amount(chart.formula)}."
    elif chart.grid:
        against = voice.amount(chart.against) if chart.against else "the enemy's value"
        yield f"A row for each of the attacker's values{by}, against {against} from 1 up."
        for row, cells in chart.grid.items():
            yield f"{row}: {' '.join(str(cell) if cell < 7 else '–' for cell in cells)}."
    elif chart.chart:
        rows = "; ".join(f"{result} {on_score(row)}" for row, result in chart.chart.rows.items())
        yield f"The results{by}: {rows}."
