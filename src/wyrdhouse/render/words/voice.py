"""Words for the parts of a rule: names, amounts, conditions, targets and durations."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from wyrdhouse.battle.report import SCENARIO
from wyrdhouse.dice import Roll
from wyrdhouse.names import in_words
from wyrdhouse.render.words.terms import (
    COUNTED,
    KIND_OF_LIST,
    MARKER_COUNTS,
    NUMBERS,
    SAVES,
    STATS,
    TERMS,
)
from wyrdhouse.rules import Ruleset, grammar
from wyrdhouse.rules.amounts import Arithmetic, Comparison, Expression, Formula
from wyrdhouse.rules.language.fields import Duration, Ends
from wyrdhouse.rules.language.scope import OTHERS
from wyrdhouse.rules.targets import Selector, Target, Whom
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband.lists import LIST
from wyrdhouse.warband.terms import WARBAND

_MOST_LISTS_NAMED = 5
_RELATIONS = {
    "<": "is less than",
    "<=": "is at most",
    "=": "is",
    "!=": "is not",
    ">=": "is at least",
    ">": "is more than",
}
_SIGNS = {"+": ("+", 1), "-": ("−", 1), "*": ("×", 2), "/": ("÷", 2)}
"""Each operator's sign, and how tightly it binds."""

GROUPS: Mapping[Whom, tuple[str, str]] = {
    Whom.HERO: ("Hero", "Heroes"),
    Whom.HENCHMAN: ("henchman", "henchmen"),
    Whom.WARRIOR: ("warrior", "warriors"),
    Whom.FRIEND: ("friend", "friends"),
    Whom.ENEMY: ("enemy", "enemies"),
    Whom.FOE: ("enemy in close combat with him", "enemies in close combat with him"),
    Whom.MODEL: ("other model", "other models"),
    Whom.NEUTRAL: ("neutral model", "neutral models"),
    Whom.OPPONENT: ("enemy warband", "enemy warbands"),
    Whom.SIDE: ("warband", "warbands"),
}
_ALONE = {
    Whom.TARGET: "the target",
    Whom.GIVER: "the one who brought this about",
    Whom.LEADER: "the leader",
    Whom.WARBAND: "the warband",
    Whom.BATTLE: "everyone",
}
_PICKS = {
    Selector.EACH: "each {}",
    Selector.CHOSEN: "one chosen {}",
    Selector.RANDOM: "a random {}",
    Selector.NEAREST: "the nearest {}",
}
ENDS: Mapping[Ends, str] = {
    Ends.ROUND: "until the close combat phase ends",
    Ends.TURN: "until the turn ends",
    Ends.HIS_NEXT_TURN: "until his next turn begins",
    Ends.HIS_TURN: "until his next turn ends",
    Ends.GIVERS_NEXT_TURN: "until the giver's next turn begins",
    Ends.GIVERS_NEXT_SHOOTING: "until the giver's next shooting phase",
    Ends.BATTLE: "until the battle ends",
    Ends.NEVER: "for good",
}
_PERIODS = {
    Ends.ROUND: "rounds of close combat",
    Ends.GIVERS_NEXT_TURN: "game turns",
    Ends.HIS_TURN: "turns",
    Ends.BATTLE: "battles",
}
_ARTICLES = ("The ", "A ", "An ")
_POSSESSIVE = "'s "
_WARBANDS = {"opponent": "the enemy warband", "warband": "the warband", "battle": "everyone"}


def series(words: Iterable[str], last: str = "and") -> str:
    """Join words as a sentence lists them.

    >>> series(["a", "b", "c"], "or")
    'a, b or c'
    """
    *others, final = [*dict.fromkeys(words)] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capitalised(text) + ("" if text.endswith((".", "!", "?", ".”", "!”", "?”")) else ".")


def in_mid_sentence(name: str) -> str:
    """Give a name's own article a small letter.

    >>> in_mid_sentence("The Sword of the Herald")
    'the Sword of the Herald'
    """
    return name[0].lower() + name[1:] if name.startswith(_ARTICLES) else name


def indefinite(noun: str) -> str:
    if noun.startswith(_ARTICLES):
        return in_mid_sentence(noun)
    return f"{'an' if noun[:1].lower() in tuple('aeiou') else 'a'} {noun}"


def _within_a_sentence(meaning: str) -> str:
    """Drop the notes that a meaning has for those who write packs."""
    text = meaning.removeprefix("Blow: ").partition(";")[0]
    text = text.replace("`enemy`", "the condition").replace("`", "")
    text = text.replace(", by id or tag", "").replace(" in question", "")
    return text if text.istitle() else text[:1].lower() + text[1:]


@dataclass(frozen=True)
class Voice:
    """It knows what to call the parties to a rule, and the numbers that are in hand."""

    rules: Ruleset
    he: str = "he"
    """The subject of terms and numbers."""
    other: str = "the enemy"
    to: str = "he"
    """The subject on whom a verb acts."""
    is_picked: bool = False
    """`to` is one or each of several, so a second mention calls him "that one"."""
    giver: str = _ALONE[Whom.GIVER]
    numbers: Mapping[str, str] = field(default_factory=dict)
    """The words for an event's numbers, and for the rolls that the rule has named."""
    in_battle: bool | None = None
    """It is None of verbs that may run either in a battle or between battles."""
    briefed: str = ""
    """It speaks to the players of this scenario, and not to whoever wrote its rules."""

    @property
    def him(self) -> str:
        return "him" if self.he == "he" else self.he

    @property
    def his(self) -> str:
        return "his" if self.he == "he" else f"{self.he}'s"

    @property
    def side(self) -> str:
        return self.he if self.he in _WARBANDS.values() else f"{self.his} warband"

    def about(self, subject: str) -> Self:
        return replace(self, he=subject, to=subject, is_picked=False)

    def again(self) -> Self:
        """Return the voice for what follows a mention of `to`."""
        return replace(self, to="that one", is_picked=False) if self.is_picked else self

    def knowing(self, numbers: Mapping[str, str]) -> Self:
        known = {name: _within_a_sentence(meaning) for name, meaning in numbers.items()}
        return replace(self, numbers={**self.numbers, **known})

    def name(self, ref: str) -> str:
        entry = self.rules.entry(ref)
        return entry.name if entry else in_words(ref.rpartition(".")[2])

    def stat(self, stat: str) -> str:
        meaning = _within_a_sentence(self.rules.meaning("stat", stat))
        return f"his {SAVES[stat]}" if stat in SAVES else STATS.get(stat, meaning)

    # Amounts

    def amount(self, amount: Formula | float) -> str:
        return self._expression(amount.expression if isinstance(amount, Formula) else amount)

    def signed(self, amount: Formula | float) -> str:
        text = self.count(amount)
        return text if text.startswith("−") else f"+{text}"

    def count(self, amount: Formula | float, one: str = "", many: str = "") -> str:
        """Put an amount before a noun, in brackets if it is more than a number or a roll."""
        expression = amount.expression if isinstance(amount, Formula) else amount
        text = self._expression(expression)
        is_one = text == "1"
        text = text if isinstance(expression, int | float | Roll) else f"({text})"
        return f"{text} {one if is_one else many or (one and f'{one}s')}".strip()

    def inches(self, amount: Formula | float) -> str:
        return f'{self.count(amount)}"'

    def _expression(self, expression: Expression, binding: int = 0) -> str:
        match expression:
            case Arithmetic("-", (0, operand)):
                return f"−{self._expression(operand, 3)}"
            case Arithmetic(sign, (left, right)) if sign in _SIGNS:
                shown, own = _SIGNS[sign]
                text = f"{self._expression(left, own)} {shown} {self._expression(right, own + 1)}"
                return f"({text})" if own < binding else text
            case Arithmetic("up" | "down" as way, (operand,)):
                text = f"{self._expression(operand)}, rounded {way}"
                return f"({text})" if binding else text
            case Arithmetic(function, operands):
                which = "lowest" if function == "min" else "highest"
                text = f"the {which} of {series(map(self._expression, operands))}"
                return f"({text})" if binding else text
            case Roll():
                return f"the {expression}" if expression.keep else str(expression)
            case str():
                return self.number(expression)
            case Target():
                nouns = GROUPS.get(expression.whom, ("", "models"))[1]
                return f"the number of {nouns}{self._limits(expression)}"
        return f"{round(expression, 2):g}".replace("-", "−")

    def number(self, name: str) -> str:
        if name in self.numbers:
            return self.numbers[name]
        match name.partition("."):
            case prefix, ".", rest if prefix in OTHERS or prefix in _WARBANDS:
                owner = _WARBANDS.get(prefix, self.other)
                words = self.about(owner).number(rest)
                return words if owner in words else f"{words} (for {owner})"
            case "track" | "pool", ".", _:
                return f"{self.his} points of {self.name(name)}"
            case "stat", ".", stat:
                is_flag = stat in self.rules.compiled["flags"]
                return f"the count of “{self.stat(stat)}”" if is_flag else self.stat(stat)
            case "held", ".", ref:
                return f"the number of times that {self.he} has {self.name(ref)}"
            case "maximum", ".", characteristic:
                return f"the maximum for {self.number(characteristic)}"
            case "roster", ".", number:
                return f"{self.number(number)} on the roster"
            case "felled", ".", word:
                return f"{self.his} count of the felled ({self.named_by('is', word)})"
            case "price", ".", item:
                return f"the price ({self.name(f'item.{item}')})"
            case "stash", ".", item:
                return f"the number in the stash ({self.name(f'item.{item}')})"
            case "fact", ".", _:
                return f"{self.his} count of “{self.name(name)}” in the report"
        return self._declared_number(name)

    def _declared_number(self, name: str) -> str:
        prefix, _, rest = name.partition(".")
        if rest and prefix == "mount":
            return self.about(f"{self.his} mount").number(rest)
        if rest and prefix in MARKER_COUNTS:
            return MARKER_COUNTS[prefix].format(he=self.he, it=self.name(f"marker.{rest}"))
        if name in NUMBERS:
            return NUMBERS[name].format(he=self.he, his=self.his)
        return _within_a_sentence(self.rules.meaning("number", name))

    # Conditions

    def worth_saying(self, condition: Predicate) -> Predicate:
        """Leave out of a briefing that its scenario is being played."""
        return replace(condition, required=condition.required - {SCENARIO.of(self.briefed)})

    def condition(self, condition: Predicate, *, holds: bool = True) -> str:
        """Say that a condition holds, or that it does not."""
        if not self.worth_saying(condition).is_always:
            condition = self.worth_saying(condition)
        parts = [
            *(self.term(term, holds=holds) for term in sorted(condition.required)),
            *(self.term(term, holds=not holds) for term in sorted(condition.barred)),
            *(self._either(group, holds=holds) for group in condition.either),
            *(self.condition(inner, holds=not holds) for inner in condition.unless),
            *(self._comparison(each, holds=holds) for each in condition.comparisons),
        ]
        return series(parts) if holds or not parts[1:] else f"either {series(parts, 'or')}"

    def _either(self, group: Iterable[Predicate], *, holds: bool) -> str:
        parts = [self.condition(each, holds=holds) for each in group]
        return f"either {series(parts, 'or')}" if holds and parts[1:] else series(parts)

    def _comparison(self, comparison: Comparison, *, holds: bool) -> str:
        relations = [*_RELATIONS]
        at = relations.index(comparison.relation)
        relation = relations[at if holds else (4, 5, 3, 2, 0, 1)[at]]
        left, right = self.amount(comparison.left), self.amount(comparison.right)
        counted = self._counted(comparison.left.expression, relation, comparison.right)
        noted = self._noted(comparison.left.expression, relation) if right == "0" else ""
        return counted or noted or f"{left} {_RELATIONS[relation]} {right}"

    def _noted(self, left: Expression, relation: str) -> str:
        """Tell players whether a fact has come about, which is what comparing it with 0 asks."""
        owner, is_a_fact, fact = left.partition("fact.") if isinstance(left, str) else ("", "", "")
        has = {">": "has", "!=": "has", "=": "has not", "<=": "has not"}.get(relation)
        if not (self.briefed and is_a_fact and has):
            return ""
        whose = _WARBANDS.get(owner.rstrip("."), self.other if owner else self.him)
        of = "" if whose == _WARBANDS["battle"] else f" for {whose}"
        return f"“{self.name(f'fact.{fact}')}” {has} been noted{of}"

    def _counted(self, left: Expression, relation: str, right: Formula) -> str:
        """Say how many markers or escapes there are, which reads better than comparing numbers."""
        name, _, marker = left.partition(".") if isinstance(left, str) else ("", "", "")
        if name not in COUNTED or left in self.numbers:
            return ""
        many = f"{_RELATIONS[relation].removeprefix('is')} {self.count(right)}".strip()
        if right.expression == 0:
            many = {">": "at least 1", "!=": "at least 1", "=": "0", "<=": "0"}.get(relation, many)
        it = self.name(f"marker.{marker}")
        return COUNTED[name].format(he=self.he, side=self.side, many=many, it=it)

    def term(self, written: str, *, holds: bool = True) -> str:
        term, _, rest = written.partition(".")
        if rest and term in (*OTHERS, "opponent"):
            return self.about(_WARBANDS.get(term, self.other)).term(rest, holds=holds)
        if rest and term == "friend":
            return self.about("one of the warband" if holds else "none of the warband").term(rest)
        named = self.named_by(term, rest) if rest else ""
        if term == WARBAND.id and not self.rules.entry(LIST.ref(rest)):
            lists = sorted(each.name for each in self.rules.all(LIST) if rest in each.tags)
            if not 0 < len(lists) <= _MOST_LISTS_NAMED:
                return KIND_OF_LIST[not holds].format(he=self.he, it=named)
            named = series(lists, "or")
        if term in TERMS:
            return TERMS[term][not holds].format(
                he=self.he,
                his=self.his,
                side=self.side,
                it=named,
                a=indefinite(named),
                state=named.lower(),
            )
        text = _within_a_sentence(self.rules.meaning("term", term))
        text += f" ({named})" if named else ""
        text += "" if self.he == "he" else f" (said of {self.he})"
        return text if holds else f"it is not so that {text}"

    def named_by(self, term: str, word: str) -> str:
        """Return the name of the entry that follows a term, or else of the tag."""
        kinds = self.rules.compiled["kinds_named"].get(term, ())
        entries = (self.rules.entry(f"{kind}.{word}") for kind in kinds)
        plain = self.rules.meaning("stat", word) if term == "characteristic" else ""
        return next((each.name for each in entries if each), plain or word.replace("-", " "))

    # Targets and durations

    def target(self, target: Target, *, as_object: bool = False) -> str:
        if target.whom in GROUPS:
            is_anyone = target.whom is Whom.MODEL and self.he in _WARBANDS.values()
            noun = "model" if is_anyone else GROUPS[target.whom][0]
            return _PICKS[target.selector].format(noun) + self._limits(target)
        own = {Whom.SELF: self.him if as_object else self.he, Whom.OTHER: self.other}
        return {**_ALONE, **own, Whom.GIVER: self.giver}[target.whom] + self._limits(target)

    def _limits(self, target: Target) -> str:
        centre = self.target(Target(target.of), as_object=True) if target.of else self.him
        centre = f"{self.his} post" if target.from_post else centre
        text = f" in {self.name(f'zone.{target.zone}')}" if target.zone else ""
        text += " on a line through the target and" if target.in_line else ""
        if target.within:
            inches = grammar.formula(target.within)
            near = f" within {self.inches(inches)} of" if inches.expression else " fighting"
            text += f"{near} {centre}"
        if target.extreme:
            amount = self.about("that one").amount(grammar.formula(target.ranked_by))
            text += f" with the {target.extreme} {amount.rpartition(_POSSESSIVE)[2]}"
        if target.who:
            each = replace(
                self.about("that one"), other=self.him if self.he != "he" else "the first"
            )
            text += f" (if {each.condition(Predicate.parse(target.who))})"
        return text

    def duration(self, duration: Duration) -> str:
        if duration.times.expression != 1:
            return f"for {self.count(duration.times)} {_PERIODS[duration.ends]}"
        is_ahead = duration.ends is Ends.BATTLE and self.in_battle is False
        return "for one battle" if is_ahead else ENDS[duration.ends]
