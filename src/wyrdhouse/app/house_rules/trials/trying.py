"""What each house rule of a selection changes, found by trying it."""

from collections.abc import Iterator
from typing import NamedTuple

from wyrdhouse.app.house_rules.picker import Picker
from wyrdhouse.app.house_rules.trials import figures
from wyrdhouse.app.house_rules.trials.battles import battle_scene
from wyrdhouse.app.house_rules.trials.casting import casts
from wyrdhouse.app.house_rules.trials.sequences import sequence_scene
from wyrdhouse.app.house_rules.trials.subject import TriedRule
from wyrdhouse.app.rulesets import load_ruleset, trial_ruleset
from wyrdhouse.errors import InputError
from wyrdhouse.render.words.entries import describe
from wyrdhouse.render.words.house_rules import revisions, rule_sentences
from wyrdhouse.render.words.voice import Voice, series
from wyrdhouse.rules import Rule, Ruleset, Selection
from wyrdhouse.rules.differences import differences
from wyrdhouse.warband.items import Item
from wyrdhouse.warband.lists import WarbandList, WarriorType


class RuleTrial(NamedTuple):
    rule: Rule
    words: tuple[str, ...]
    """What the rule says that it does, as worked out from its data."""
    changes: tuple[str, ...]
    """What it was seen to change."""

    @property
    def acted(self) -> bool:
        return bool(self.changes)


def try_rules(selection: Selection) -> Iterator[RuleTrial]:
    """Try each house rule in turn, beside all the others. Raise `InputError` if they clash."""
    rules = load_ruleset(selection)
    return (try_rule(selection, rule_id) for rule_id in rules.rules if rules.house_rule(rule_id))


def try_rule(selection: Selection, rule_id: str) -> RuleTrial:
    on = load_ruleset(selection)
    if not on.rules[rule_id].enforced:
        return RuleTrial(on.rules[rule_id], (), ())
    rule = TriedRule(rule_id, on, _without(selection, rule_id))
    return RuleTrial(on.rules[rule_id], tuple(_words(rule)), tuple(dict.fromkeys(_changes(rule))))


def _without(selection: Selection, rule_id: str) -> Ruleset:
    rules = load_ruleset(selection)
    if sum(1 for each in rules.rules if rules.house_rule(each)) == 1:
        return load_ruleset(Selection())
    try:
        return trial_ruleset(Picker(selection).without(rules, [rule_id]))
    except InputError:  # Another rule names an entry that this one adds.
        return load_ruleset(Selection())


def _words(rule: TriedRule) -> Iterator[str]:
    yield from rule_sentences(rule.on, rule.id)
    yield from revisions(rule.on, rule.off, rule.id)
    for entry in differences(rule.on, rule.off)[rule.id].added:
        if words := describe(rule.on, entry):
            yield f"{entry.name}: {' '.join(words)}"


def _changes(rule: TriedRule) -> Iterator[str]:
    """A battle or a sequence is played only for a rule with verbs, or one that has yet to act."""
    found, fitted = [*_written_changes(rule)], casts(rule)
    found += (*figures.roster_changes(rule, fitted), *figures.legality_changes(rule, fitted))
    if not found or rule.traits:
        found += figures.odds_changes(rule, fitted)
    runs_verbs = any(
        getattr(each, "verbs", None) or getattr(each, "do", ()) for each in rule.entries
    )
    scenes = [(battle_scene, True), (sequence_scene, False)]
    for scene, in_battle in scenes[:: -1 if rule.reactions(in_battle=False) else 1]:
        if rule.reactions(in_battle=in_battle) or runs_verbs or not found:
            lines = scene(rule, fitted)
            found, runs_verbs = found + lines, runs_verbs and not lines
    yield from found or figures.stat_changes(rule, fitted)


def _written_changes(rule: TriedRule) -> Iterator[str]:
    """Yield the changes that need no trial: bans, removals, figures and things to be had."""
    difference = differences(rule.on, rule.off)[rule.id]
    name = Voice(rule.off).name
    if banned := [name(ref) for ref, by in rule.on.banned.items() if by == rule.id]:
        yield f"Now refused: {series(banned)}"
    gone = rule.off.compiled["entries"].keys() - rule.on.compiled["entries"].keys()
    if gone:
        yield f"Taken out of the game: {series(sorted(map(name, gone)))}"
    yield from figures.few([*map(str, difference.revised)])
    on_offer = (
        each for each in difference.added if isinstance(each, WarbandList | WarriorType | Item)
    )
    if added := [
        each.name for each in on_offer if not (isinstance(each, Item) and describe(rule.on, each))
    ]:
        yield f"New to the game: {series(added)}"
