"""The sequences between battles, played to set a rule off, and events staged if they do not."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle, product

from wyrdhouse.app.house_rules.trials.casting import Cast
from wyrdhouse.app.house_rules.trials.scenes import SceneLine, excerpt, first_difference
from wyrdhouse.app.house_rules.trials.subject import TriedRule, terms_to_meet
from wyrdhouse.app.record_lines import describe_changes
from wyrdhouse.battle.report import OUT_OF_ACTION, BattleReport, Fact, Result, SideReport, Who
from wyrdhouse.campaign.consequences import Consequence, apply_consequences
from wyrdhouse.campaign.language.events import Occurrence
from wyrdhouse.campaign.language.scope import CampaignScope
from wyrdhouse.campaign.outcomes import HasOutcome
from wyrdhouse.campaign.record import Line
from wyrdhouse.campaign.sequences import POST_BATTLE, PRE_BATTLE, play_sequence
from wyrdhouse.campaign.step_context import StepContext, StepInputs
from wyrdhouse.dice import DefaultPlayer, RollLabel, Seeded
from wyrdhouse.rules import Entry, Ruleset
from wyrdhouse.rules.language.reactions import Reaction
from wyrdhouse.rules.language.verb import Verb, perform
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.sheet import Band

_SEQUENCES = 4
_STAGINGS = 12

_Staging = Callable[[StepContext, str], object]


def sequence_scene(rule: TriedRule, casts: Sequence[Cast]) -> list[str]:
    """Return the lines of a sequence in which the rule acted, or nothing if it never did."""
    differing: list[str] = []
    for seed, cast in zip(range(max(_SEQUENCES, len(casts))), cycle(casts)):
        on = [*_played(rule, rule.on, cast, seed)]
        if lines := excerpt(on):
            return [f"Between battles: {line}" for line in lines]
        differing = differing or first_difference(on, [*_played(rule, rule.off, cast, seed)])
    if differing:
        return [f"Between battles: {line}" for line in differing]
    for (opening, staging), cast, seed in product(_stagings(rule), casts, range(_STAGINGS)):
        inputs, warrior = _after_a_battle(rule.on, cast, seed), cast.own.warriors[-(seed % 2)]
        context = StepContext(inputs, Seeded(seed), DefaultPlayer())
        staging(context, warrior.id)
        if any(not line.answered for line in context.lines):
            told = (line.text for line in _told(context.lines, inputs, rule.id))
            return [
                f"Staged between battles: {x}" for x in (f"For {warrior.name}, {opening}.", *told)
            ]
    return []


def _after_a_battle(rules: Ruleset, cast: Cast, seed: int) -> StepInputs:
    """Each side has felled half of the other. Who won and who fell change with the seed."""
    rosters = cast.own, cast.enemy
    results = (Result.WON, Result.LOST) if seed % 4 < 2 else (Result.LOST, Result.WON)
    sides = tuple(
        SideReport(
            warband=each.id, result=result, rating=rating(Band(rules, each)).value, roster=each
        )
        for each, result in zip(rosters, results, strict=True)
    )
    facts = tuple(
        Fact(
            kind=OUT_OF_ACTION,
            who=Who(warband=side.id, warrior=victim.id),
            by=Who(warband=other.id, warrior=other.warriors[0].id),
        )
        for side, other in (rosters, rosters[::-1])
        for victim in side.warriors[(seed + 1) % 2 :: 2]
    )
    report = BattleReport(scenario=cast.scenario, setting=cast.setting, sides=sides, facts=facts)
    by_id = {each.id: each for each in rosters}
    return StepInputs(rules, cast.own.id, by_id, 1 + seed, report, setting=cast.setting)


def _played(rule: TriedRule, rules: Ruleset, cast: Cast, seed: int) -> Iterator[SceneLine]:
    after = _after_a_battle(rules, cast, seed)
    starts = (POST_BATTLE, after), (PRE_BATTLE, replace(after, report=None))
    for (sequence, start), warband in product(starts, after.rosters):
        inputs = replace(start, warband=warband)
        for entry, left in play_sequence(
            sequence, inputs, Seeded(f"{seed}/{warband}"), DefaultPlayer()
        ):
            yield from _told(entry.lines, inputs, rule.id)
            inputs = left


def _told(lines: Iterable[Line], inputs: StepInputs, rule_id: str) -> Iterator[SceneLine]:
    for line in describe_changes(lines, inputs.warband, inputs.rosters, inputs.rules):
        text = f"{line.text}: {line.answered.said}" if line.answered else line.text
        changes = f" ({'; '.join(line.changes)})" if line.changes else ""
        yield SceneLine(text + changes, line.rule == rule_id)


def _stagings(rule: TriedRule) -> Iterator[tuple[str, _Staging]]:
    """Yield each rare thing that would set the rule off, in words and as a function."""
    for _, reaction in rule.reactions(in_battle=False):
        yield rule.on.event(reaction.event).meaning, partial(_bring_event, reaction)
    for entry in rule.entries:
        if isinstance(entry, Consequence):
            bring = partial(_bring_consequence, entry)
            yield rule.on.event(entry.at).meaning, bring
        elif isinstance(entry, HasOutcome) and rule.off.entry(entry.ref):
            yield f"the result is “{entry.name}”", partial(_bring_outcome, entry, entry.verbs)


def _bring_event(reaction: Reaction, context: StepContext, warrior_id: str) -> None:
    """Of the terms that it needs, only those that its event can bring are made true."""
    kind = context.rules.event(reaction.event)
    terms = {each for each in terms_to_meet(reaction.when) if each.partition(".")[0] in kind.terms}
    Occurrence(context, kind, terms=terms).comes_to(warrior_id)


def _bring_consequence(consequence: Consequence, context: StepContext, warrior_id: str) -> None:
    apply_consequences(context, consequence.at, warrior_id, consequence.of or "")


def _bring_outcome(
    entry: Entry, verbs: Sequence[Verb], context: StepContext, warrior_id: str
) -> None:
    perform(verbs, CampaignScope.of(context, warrior_id, RollLabel(entry.id, entry.name)))
