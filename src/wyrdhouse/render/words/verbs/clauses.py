"""How verbs are joined into sentences, and the phrases that their words share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import singledispatch
from typing import TypeGuard

from wyrdhouse.battle.terms import ON_TABLE
from wyrdhouse.dice import Roll
from wyrdhouse.render.words.voice import GROUPS, Voice, capitalised, in_mid_sentence, series
from wyrdhouse.rules.amounts import Formula
from wyrdhouse.rules.language import control
from wyrdhouse.rules.language.fields import Duration
from wyrdhouse.rules.language.verb import Verb, walk
from wyrdhouse.rules.targets import Target
from wyrdhouse.rules.when import Predicate

NOTHING = "nothing happens"


@singledispatch
def clause(verb: Verb, voice: Voice) -> str:
    """Say what a verb does. A verb of another's pack registers its own words here."""
    return "a special rule applies"


def block(verbs: Sequence[Verb], voice: Voice) -> str:
    """Say what verbs do, in order. One that branches ends its sentence."""
    rolls = (verb for verb in walk(verbs) if isinstance(verb, control.RollDice))
    voice = replace(voice, numbers={**{r.as_: score_name(r) for r in rolls}, **voice.numbers})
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
        str(condition_of(verb)) or (_branches(verb.do) if only_wraps(verb) else any(verb.blocks()))
        for verb in verbs
    )


def only_wraps(verb: Verb) -> TypeGuard[control.Do | control.For]:
    if isinstance(verb, control.For):
        is_one = verb.for_ == Target(verb.for_.whom) and verb.for_.whom not in GROUPS
        return is_one and not verb.else_
    return isinstance(verb, control.Do)


def _qualified(verb: Verb, voice: Voice) -> str:
    if verb.to:
        voice = replace(voice, to=voice.target(verb.to), is_picked=verb.to.whom in GROUPS)
    words, condition = clause(verb, voice), condition_of(verb)
    return f"if {voice.condition(condition)}, {words}" if words and str(condition) else words


def condition_of(verb: Verb) -> Predicate:
    """It goes without saying that a verb acts only on a model who is on the table."""
    return replace(verb.when, required=verb.when.required - {ON_TABLE.id})


def score_name(verb: control.RollDice) -> str:
    is_named = "as_" in verb.model_fields_set
    return f"the “{verb.as_.replace('-', ' ')}” score" if is_named else "the score"


def words_if(is_so: object, words: str) -> str:
    return words if is_so else ""


def for_how_long(until: Duration | None, voice: Voice, usual: str = "until the battle ends") -> str:
    return (
        f" {voice.duration(until)}" if until else words_if(voice.in_battle and usual, f" {usual}")
    )


def as_object(target: Target, voice: Voice) -> str:
    return voice.target(target, as_object=True)


def state_name(state: str, voice: Voice) -> str:
    return voice.name(f"state.{state}").lower()


def so_many(number: Formula, ref: str, voice: Voice) -> str:
    name = voice.name(ref)
    return (
        in_mid_sentence(name) if voice.amount(number) == "1" else f"{voice.count(number)} × {name}"
    )


def outcomes(
    passed: Sequence[Verb], failed: Sequence[Verb], voice: Voice, yes: str, no: str
) -> Iterator[tuple[str, str]]:
    return ((case, branch(verbs, voice)) for case, verbs in ((yes, passed), (no, failed)) if verbs)


def subject_does(kind: type[Verb], words: Callable[..., str]) -> None:
    """Give a verb the words that follow its subject."""
    clause.register(kind, lambda verb, voice: f"{voice.to} {words(verb, voice)}")
