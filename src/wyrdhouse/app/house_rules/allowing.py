"""The organiser's choice of what the campaign allows, kept as settings of the base game."""

from collections.abc import Collection, Mapping

from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Ruleset, Selection
from wyrdhouse.warband.allowed import (
    ALLOWED,
    SINGLES,
    AllowedContent,
    allowed_grades,
)
from wyrdhouse.warband.grades import EVERY_GRADE, Grade

_GRADES = "grades"


def allowing_rule() -> str:
    """Return the id of the rule whose settings hold the choice."""
    plain = load_ruleset(Selection())
    return plain.source(plain.first(ALLOWED).ref)


def _with_settings(selection: Selection, typed: Mapping[str, str]) -> Selection:
    others = {rule: each for rule, each in selection.settings.items() if rule != allowing_rule()}
    return selection.but(settings=others | {allowing_rule(): typed} if typed else others)


def with_every_grade(selection: Selection) -> Selection:
    return _with_settings(selection, {_GRADES: EVERY_GRADE})


def allowing_as(selection: Selection, model: Selection) -> Selection:
    """Return the selection with the organiser's choice of another."""
    return _with_settings(selection, model.settings.get(allowing_rule(), {}))


def choice(rules: Ruleset) -> AllowedContent:
    """Return the organiser's own choice. House rules may allow more beside it."""
    usual = load_ruleset(Selection()).first(ALLOWED)
    return rules.find(ALLOWED, usual.id) or usual


def has_chosen(rules: Ruleset) -> bool:
    return bool(allowed_grades(rules) or choice(rules).singles)


def allow(
    selection: Selection,
    grades: Collection[Grade],
    refs: Collection[str],
    *,
    originals: bool = False,
) -> Selection:
    """Allow just those grades, and those single entries. The result compiles, and is not saved.

    With `originals`, what a campaign offers before any choice is made stays on offer.
    Raises `InputError` if a house rule would overrule the choice.
    """
    chosen = [grade for grade in Grade if grade in grades]
    named = [ref.partition(".") for ref in sorted(set(refs))]
    words = {
        _GRADES: [EVERY_GRADE] if len(chosen) == len(Grade) else [each.value for each in chosen],
        "originals": ["true"] if originals and 0 < len(chosen) < len(Grade) else [],
        **{f: [i for kind, _, i in named if kind == wanted] for f, wanted in SINGLES.items()},
    }
    new = _with_settings(selection, {field: ", ".join(ids) for field, ids in words.items() if ids})
    try:
        rules = load_ruleset(new)
    except InputError as error:
        raise InputError(error.cause) from error  # Its line is in a file that nobody here wrote.
    made = choice(rules)
    if (set(made.grades), made.singles) != (set(grades), frozenset(refs)):
        for rule in (rules.rules[i] for i, touched in rules.touched.items() if made.ref in touched):
            raise InputError(f"your rule “{rule.title}” says otherwise: change that rule first")
    return new


def rules_with_a_say(rules: Ruleset) -> list[str]:
    """Name the house rules that have a say in what is allowed."""
    refs = {each.ref for each in rules.all(ALLOWED)}
    return [rules.rules[rule].title for rule, touched in rules.touched.items() if touched & refs]
