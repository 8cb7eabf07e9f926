"""After a battle, a `choose` or a `may` for another warband is left to that warband's player."""

from collections.abc import Iterator
from typing import TypeAlias

from wyrdhouse.battle.report import Who
from wyrdhouse.campaign.record import LeftQuestion
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.rules import Ruleset
from wyrdhouse.rules.language import campaign_effects, control
from wyrdhouse.rules.language.scope import Scope
from wyrdhouse.rules.review.parts import within

QUESTION = "question"
"""In the step with this id, a player answers what a rule has put to him."""

AskingVerb: TypeAlias = control.Choose | control.May

_DEEPEST = 3
"""Past this, a question that an answer leads to is asked at once, so that an exchange must end."""

_OF_THE_MOMENT = (
    control.Cancel,
    campaign_effects.RerollResult,
    campaign_effects.AdjustInjury,
    campaign_effects.ReplaceInjury,
)
"""These verbs change what is happening just now, so their question cannot wait."""


def leave_question(context: StepContext, verb: AskingVerb, scope: Scope[Who]) -> bool:
    """Leave it as an offer for the player of the subject `to`, if it can wait. Say if it does."""
    inputs, asked = context.inputs, context.other(scope.to.warband)
    if asked is None or asked.roster.id == inputs.warband or inputs.report is None:
        return False
    depth = 1 + (
        inputs.settling.question.depth if inputs.settling and inputs.settling.question else 0
    )
    place = context.rules.derived(_asking_verbs).get(id(verb))
    if place is None or depth > _DEEPEST or _is_urgent(context.rules, verb):
        return False
    question = LeftQuestion(
        entry=place[0],
        asks=_wording(verb),
        number=place[1],
        rule=scope.rule,
        title=scope.label.text,
        he=scope.he,
        other=scope.other,
        to=scope.to,
        terms=tuple(sorted(scope.terms)),
        numbers=scope.memory.numbers,
        depth=depth,
    )
    scope.memory.has_acted = True
    context.offer(
        QUESTION, asked.roster.id, f"{question.title}: a choice to make", question=question
    )
    context.do(f"{question.title}: the choice is left to {asked.roster.name}", rule=scope.rule)
    return True


def verb_of(rules: Ruleset, question: LeftQuestion) -> AskingVerb | None:
    """Return the verb that left a question, unless the rules no longer have it."""
    wanted = question.asks, question.number
    found = _asked_in(rules, question.entry)
    return next((verb for verb, number in found if (_wording(verb), number) == wanted), None)


def _wording(verb: AskingVerb) -> str:
    return verb.may if isinstance(verb, control.May) else " / ".join(verb.choose)


def _asked_in(rules: Ruleset, ref: str) -> Iterator[tuple[AskingVerb, int]]:
    """Yield each verb of an entry that asks, with how many before it ask the same."""
    seen: list[str] = []
    for each in within(rules.entry(ref)):
        if isinstance(each, AskingVerb):
            yield each, seen.count(_wording(each))
            seen.append(_wording(each))


def _asking_verbs(rules: Ruleset) -> dict[int, tuple[str, int]]:
    """Map each verb that asks, by its identity, to its entry's ref and its number there."""
    refs = rules.compiled["entries"]
    return {id(verb): (ref, number) for ref in refs for verb, number in _asked_in(rules, ref)}


def _is_urgent(rules: Ruleset, verb: AskingVerb) -> bool:
    verbs = control.walk_with_outcomes([verb], rules.entry)
    return any(isinstance(each, _OF_THE_MOMENT) for each in verbs)
