"""Reading the amounts, conditions and targets that a pack writes as phrases.

Lark parses them. It is loaded only for a phrase that is more than one number, roll or word, or a
comparison of two, so that a command which meets none starts quickly.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, cast

from wyrdhouse.dice import Roll
from wyrdhouse.errors import InputError
from wyrdhouse.names import quoted, unknown
from wyrdhouse.rules.amounts import Arithmetic, Comparison, Expression, Formula
from wyrdhouse.rules.limits import LARGEST_NUMBER, LONGEST_PHRASE
from wyrdhouse.rules.targets import LINE, POST, Extreme, Selector, Target, Whom

_GRAMMAR = r"""
?condition: all ("or"i all)*                  -> either
?all: clause ("and"i clause)*                 -> both
?clause: "not"i clause                        -> negation
    | "[" condition "]"
    | NAME                                    -> term
    | amount RELATION amount                  -> comparison

amount: sum
?sum: product | sum (PLUS | MINUS) product    -> infix
?product: atom | product (TIMES | OVER) atom  -> infix
?atom: NUMBER                                 -> number
    | DICE                                    -> dice
    | NAME                                    -> name
    | MINUS atom                              -> negative
    | "(" sum ")"
    | "count"i "(" target ")"
    | NAME "(" sum ("," sum)* ")"             -> call

target: NAME [NAME] ["in"i "the"i? NAME] ["within"i amount ["of"i ("the"i | "his"i)? NAME]] \
    ["with"i "the"i? NAME amount] [WHO]

WHO.3: /who\s[^()]+/i
DICE.2: /((best|highest|worst|lowest)\s+(\d+\s+)?of\s+)?\d*d\d+(x\d+)?(?![\w.])/i
TIMES.1: "*" | "×" | /x(?=[\s\d(])/i
NAME: /[a-z]\w*(-[a-z]\w*|\.[a-z0-9][\w]*(-\w+)*)*/i
NUMBER: /\d+(\.\d+)?/
RELATION: "<=" | ">=" | "!=" | "==" | "<" | ">" | "="
PLUS: "+"
MINUS: "-"
OVER: "/"
%ignore /[\s"]+/
"""
_AS_TYPED = str.maketrans({"−": "-", "–": "-", "≥": ">=", "≤": "<=", "≠": "!=", "”": '"', "″": '"'})
_IS_PHRASE = re.compile(r"[<>=≥≤≠\[]|\s(and|or)\s", re.IGNORECASE)
_NAME = r"[a-z]{1,30}(?:[.-][a-z]{2,30}){0,3}"
_TERM = r"[a-z]+(?:[.-][a-z]+)*"
_PLAIN_ALTERNATIVES = re.compile(rf"{_TERM}(?: or {_TERM})+")
"""These are common, and building the parser would add a tenth to a short command."""
_KEYWORDS = frozenset({"and", "or", "not", "count"})
_IS_NAME = re.compile(_NAME, re.IGNORECASE)
_PLAIN_COMPARISON = re.compile(rf"({_NAME}) (<=?|>=?|!?=) ({_NAME}|\d{{1,4}})", re.IGNORECASE)
_ARGUMENTS = {"min": range(2, 10), "max": range(2, 10), "up": range(1, 2), "down": range(1, 2)}
_GROUPING = re.compile(
    r"(?P<call>\bcount\s*)?\(|[)<>=]|(?<![\w.-])(?:and|or|not)(?![\w.-])", re.IGNORECASE
)
_WHOM = {form: whom for whom in Whom for form in (whom.value, f"{whom}s")} | {
    "him": Whom.SELF,
    "caster": Whom.GIVER,
    "stash": Whom.WARBAND,
    "heroes": Whom.HERO,
    "henchmen": Whom.HENCHMAN,
    "enemies": Whom.ENEMY,
}
_SELECTORS = {each.value: each for each in Selector} | dict.fromkeys(
    ("the", "all", "every"), Selector.EACH
)
_EXAMPLES = {
    "amount": "an amount such as 3, D6x10 or M + best of 2D6",
    "condition": "a condition such as 'hero and experience >= 5'",
    "target": "a target such as 'other', 'random hero' or 'each enemy within 6'",
}


@lru_cache(maxsize=1024)
def formula(text: str) -> Formula:
    """Read an amount, or raise `ValueError`.

    >>> formula("M + best of 2D6").expression
    Arithmetic(operator='+', operands=('m', Roll(count=2, sides=6, times=1, plus=0, \
as_digits=False, keep=1)))
    """
    with suppress(InputError):
        roll = Roll.parse(text)
        return Formula(text, roll if roll.count else roll.plus)
    if _IS_NAME.fullmatch(text):
        return Formula(text, text.lower())
    return cast(Formula, _parse(text, "amount"))


def is_phrase(text: str) -> bool:
    """Tell whether a condition is more than one term, or `not` and one term."""
    return bool(_IS_PHRASE.search(text))


@lru_cache(maxsize=1024)
def condition(text: str) -> object:
    """Read a phrase as the lists, `any` and `not` of a condition, with its comparisons."""
    if plain := _PLAIN_COMPARISON.fullmatch(text):
        return Comparison(formula(plain[1]), plain[2], formula(plain[3]))
    is_plain = len(text) <= LONGEST_PHRASE and _PLAIN_ALTERNATIVES.fullmatch(text)
    if is_plain and _KEYWORDS.isdisjoint(terms := text.split(" or ")):
        return {"any": terms}
    return _parse(text, "condition")


@lru_cache(maxsize=1024)
def target(text: str) -> Target:
    words = text.split()
    return _target(*words) if 1 <= len(words) <= 2 else cast(Target, _parse(text, "target"))


def _target(first: str, second: str | None = None, within: str = "", who: str = "") -> Target:
    selector, whom = (first.lower(), second.lower()) if second else ("each", first.lower())
    if selector not in _SELECTORS:
        raise ValueError(unknown("way to pick", selector, Selector))
    if whom not in _WHOM:
        raise ValueError(unknown("target", whom, Whom))
    return Target(_WHOM[whom], _SELECTORS[selector], within, who)


@cache
def _parser() -> Any:
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr", start=list(_EXAMPLES), propagate_positions=True)


def _parse(text: str, start: str) -> object:
    from lark import UnexpectedInput

    if len(text) > LONGEST_PHRASE:
        raise ValueError(f"over the limit of {LONGEST_PHRASE} characters for {_EXAMPLES[start]}")
    bracketed = _bracketed(text.translate(_AS_TYPED))
    try:
        return _Builder(bracketed).build(_parser().parse(bracketed, start=start))
    except UnexpectedInput:
        raise ValueError(f"{quoted(text)} is not {_EXAMPLES[start]}") from None


def _bracketed(text: str) -> str:
    """Put square brackets for the round ones that group conditions, as the grammar wants.

    It looks only one word ahead, and so could not tell those from the brackets of a sum.

    >>> _bracketed("not (hero or (S + 1) * 2 > count(friend who (a or b)))")
    'not [hero or (S + 1) * 2 > count(friend who [a or b])]'
    """
    letters, opened, groups = list(text), list[re.Match[str]](), set[int]()
    for token in _GROUPING.finditer(text):
        if token[0].endswith("("):
            opened.append(token)
            continue
        if token[0] == ")" and opened:
            opening = opened.pop()
            if opening["call"] or opening.start() not in groups:
                continue
            letters[opening.start()], letters[token.start()] = "[", "]"
        groups.update(each.start() for each in opened[-1:])
    return "".join(letters)


class _Builder:
    """Each method builds the value of the grammar's rule of that name from those of its parts."""

    def __init__(self, text: str) -> None:
        self._text = text

    def build(self, tree: Any) -> object:
        if tree is None or isinstance(tree, str):
            return tree and str(tree)
        parts = [self.build(each) for each in tree.children]
        if tree.data == "amount":
            written = self._text[tree.meta.start_pos : tree.meta.end_pos]
            return Formula(written, cast(Expression, parts[0]))
        rule: Callable[..., object] = getattr(self, tree.data)
        return rule(*parts)

    def either(self, *parts: object) -> object:
        return {"any": list(parts)} if parts[1:] else parts[0]

    def both(self, *parts: object) -> object:
        return list(parts) if parts[1:] else parts[0]

    def negation(self, part: object) -> object:
        return {"not": part}

    def term(self, name: str) -> str:
        return name

    def comparison(self, left: Formula, relation: str, right: Formula) -> Comparison:
        return Comparison(left, relation.replace("==", "="), right)

    def infix(self, left: Expression, sign: str, right: Expression) -> Arithmetic:
        if sign == "/" and right == 0:
            raise ValueError("should be a valid number, but divides by 0")
        return Arithmetic(sign if sign in "+-/" else "*", (left, right))

    def negative(self, sign: str, operand: Expression) -> Arithmetic:
        return Arithmetic(sign, (0, operand))

    def number(self, digits: str) -> float:
        if float(digits) > LARGEST_NUMBER:
            raise ValueError(f"{digits} is over the limit of {LARGEST_NUMBER:,} for a number")
        return float(digits)

    def dice(self, written: str) -> Roll:
        return Roll.parse(written)

    def name(self, written: str) -> str:
        return written.lower()

    def call(self, name: str, *operands: Expression) -> Arithmetic:
        if (name := name.lower()) not in _ARGUMENTS:
            raise ValueError(unknown("function", name, (*_ARGUMENTS, "count")))
        if len(operands) not in _ARGUMENTS[name]:
            raise ValueError(
                f"{name}() takes {'one amount' if 1 in _ARGUMENTS[name] else 'several'}"
            )
        return Arithmetic(name, operands)

    def target(
        self,
        first: str,
        second: str | None,
        zone: str | None,
        within: Formula | None,
        of: str | None,
        extreme: str | None,
        ranked_by: Formula | None,
        who: str | None,
    ) -> Target:
        found = _target(first, second, str(within or ""), (who or "")[len("who") :].strip())
        if (zone or "").lower() != LINE:
            found = replace(found, zone=(zone or "").lower().removeprefix("zone."))
        elif within is None or of:
            raise ValueError("a line runs from him, and has a length: write 'in line within 12'")
        else:
            found = replace(found, in_line=True)
        if extreme:
            if extreme.lower() not in tuple(Extreme):
                raise ValueError(unknown("way to compare", extreme, Extreme))
            found = replace(found, extreme=Extreme(extreme.lower()), ranked_by=str(ranked_by))
        if of and of.lower() == POST:
            return replace(found, from_post=True)
        return replace(found, of=_target(of).whom) if of else found
