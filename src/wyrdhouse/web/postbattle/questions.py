"""This module shows a question as a form, and reads the answer from it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from wyrdhouse.campaign.trade.menus import LeaveMenu, Menu, can_leave_menu
from wyrdhouse.campaign.trade.recruits import ConfirmHire
from wyrdhouse.dice import TWO_D6, Choice, Json, Number, Option, Pick, Question, Throw
from wyrdhouse.errors import InputError
from wyrdhouse.render.lookup.index import IndexFilter, index_line
from wyrdhouse.rules import Ruleset
from wyrdhouse.web.lookup.search import IndexSearch
from wyrdhouse.web.shell.posted import Posted

_MOST_BUTTONS = 12
"""Past this many, numbers are typed and groups of options are folded."""
_ONE_DIGIT = 9
_PAIRS = tuple(product(range(1, TWO_D6.sides + 1), repeat=TWO_D6.count))


def search_of(
    question: Question[object], rules: Ruleset, wanted: IndexFilter, place: str
) -> IndexSearch:
    """Search the items or the hirelings that a question offers."""
    options = question.options if isinstance(question, Choice) else ()
    lines = (index_line(rules, ref) for ref in dict.fromkeys(o.ref for o in options if o.ref))
    return IndexSearch(list(filter(None, lines)), wanted, "Search", {"at": place})


def _narrowed(options: Sequence[Option[object]], search: IndexSearch) -> list[Option[object]]:
    """Keep the ways on and out, then what is found, in its order and under no heading."""
    found = [
        replace(option, group="")
        for line in search.found
        for option in options
        if option.ref == line.entry.ref
    ]
    return [*(option for option in options if not (option.ref or option.group)), *found]


def shown(question: Question[object], search: IndexSearch | None = None) -> dict[str, object]:
    """Return the context for `postbattle/ask.html`, which includes the template named in it."""
    match question:
        case Throw(roll=roll) if (roll.count, roll.sides) == (TWO_D6.count, TWO_D6.sides):
            # The commonest rolls of all, so each of their 36 results takes a single tap.
            return {"form": "postbattle/throw.html", "pairs": _PAIRS}
        case Throw(roll=roll):
            return {
                "form": "postbattle/throw.html",
                "faces": range(1, roll.sides + 1) if roll.sides <= _MOST_BUTTONS else (),
                "dice": range(roll.count),
                "twos": _PAIRS if roll.count > 1 and roll.sides == TWO_D6.sides else (),
            }
        case Number(least=least, most=most):
            numbers = range(least, most + 1) if most - least < _MOST_BUTTONS else ()
            label = f"From {least} to {most}"
            return {"form": "postbattle/number.html", "numbers": numbers, "label": label}
        case Choice(options=options) | Pick(options=options):
            groups: dict[str, list[tuple[Option[object], str]]] = defaultdict(list)
            for option in _narrowed(options, search) if search and search.wanted else options:
                groups[option.group].append((option, _look(option)))
            return {
                "form": f"postbattle/{'pick' if isinstance(question, Pick) else 'choice'}.html",
                "groups": list(groups.items()),
                "is_long": len(options) > _MOST_BUTTONS and len(groups.keys() - {""}) > 1,
                "search": search,
                "is_shop": can_leave_menu(question),
            }
    return {"form": "postbattle/other.html", "suggestion": question.describe(question.suggest())}


def _look(option: Option[object]) -> str:
    """Return the CSS class of an option's button."""
    match option.value:
        case LeaveMenu():
            return "way-out"
        case ConfirmHire():
            return "primary deal"
        case Menu():
            return "option menu"
    return "option"


def read(question: Question[object], form: Posted) -> Json:
    match question:
        case Throw():
            return typed_faces(form.required("value", "what the dice show"), question.roll.sides)
        case Number():
            return form.number("value", "the answer")
        case Pick():
            return form.several("value")
        case Choice():
            return form.required("value", "a choice")
    return question.suggest()


def typed_faces(typed: str, sides: int) -> list[int]:
    """Read `3 5`, `3,5` and, on dice that need one digit, `35`."""
    if not re.fullmatch(r"[0-9\s,.;+]+", typed):
        raise InputError("type the number on each die, such as 3 5")
    return [
        int(face) for face in re.findall("[0-9]" if sides <= _ONE_DIGIT else "[0-9]{1,3}", typed)
    ]
