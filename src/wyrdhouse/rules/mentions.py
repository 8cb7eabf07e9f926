"""The terms and numbers that a ruleset's modifiers and conditions name, outside its verbs."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple

from pydantic import BaseModel

from wyrdhouse.dice import Roll
from wyrdhouse.errors import InputError
from wyrdhouse.names import quoted, unknown
from wyrdhouse.rules.amounts import Operand
from wyrdhouse.rules.checked import CheckedEntry
from wyrdhouse.rules.content import Entry
from wyrdhouse.rules.language.reactions import Program
from wyrdhouse.rules.language.verb import BattleClause, Verb
from wyrdhouse.rules.modifiers import Modifier, Varying
from wyrdhouse.rules.number_facts import count_name
from wyrdhouse.rules.ruleset import LENDING
from wyrdhouse.rules.targets import Selector, Target, Whom
from wyrdhouse.rules.vocabulary import Mention, Vocabulary
from wyrdhouse.rules.when import ALWAYS, Predicate

_Path = tuple[str, ...]

EVERYWHERE = ""
_OWNERS = ("enemy", "opponent", "warband")
_OF_OTHERS = ("enemy.", "opponent.", "rating-gap", "rarity", "cost")
"""These numbers are worked out for another warrior or warband, or for an item."""
_PERSONAL = ("warrior.", "ability.", "skill.", "mutation.", "item.")
_COUNTED = (Whom.HERO, Whom.HENCHMAN, Whom.WARRIOR, Whom.LEADER)
_NO_DICE = (
    "a modifier or a condition throws no dice, so it cannot hold {}. Roll them in a reaction "
    "that gives a trait: reacts: [{{event: ..., do: {{roll: {}, rows: {{4+: {{give: ...}}}}}}}}]. "
    "For a move such as a charge, patch its action with {{distance: M + D6}}"
)


class _Phrase(NamedTuple):
    phrase: Predicate | Varying
    path: _Path
    stat: str
    given: frozenset[str]
    """It matters only where all these terms are true."""
    is_looked_up: bool = False
    """A scope looks its numbers up."""


def mentions(
    entries: Mapping[str, CheckedEntry],
    refs: Collection[str],
    vocabulary: Vocabulary,
    club_rules: set[str],
    refuse: Callable[[str, InputError], None],
) -> dict[str, set[Mention]]:
    """Return every number, and each term of a club's. Refuse a number that no facts carry.

    What a shipped entry names for one scenario alone is under that scenario's term. What it names
    of its holder is under each ref by which a roster can give it to him, and under `LENDING` if it
    is lent. All else is under `EVERYWHERE`. `refs` are those of all entries, the faulty ones too.
    """
    reader, found = _Reader(vocabulary, refs), defaultdict[str, set[Mention]](set)
    scoped = _Reader(vocabulary, refs, has_a_scope=True)
    scenes = tuple(kind.ref("") for kind in vocabulary.kinds.values() if kind.is_a_scene)
    lent = {ref for each in entries.values() for ref in each.entry.lends}
    named_by = defaultdict[str, list[Entry]](list)
    for checked in entries.values():
        for ref in checked.named_in_full:
            named_by[ref].append(checked.entry)
    for ref, checked in entries.items():
        is_shipped, has_a_scope = (
            club_rules.isdisjoint(checked.rules),
            checked.entry.is_read_by_a_scope,
        )
        phrases = checked.derived(_with_numbers if is_shipped else _written)
        for phrase, path, stat, given, is_looked_up in phrases:
            at = checked.node.nearest(path)
            is_clubs = not is_shipped and any(node.rule in club_rules for node in at.walk())
            try:
                named = [*(scoped if has_a_scope else reader).mentions(phrase, stat)]
            except ValueError as error:
                refuse(ref, at.error(f"{ref}: {error}"))
                continue
            if is_clubs:
                found[EVERYWHERE].update(named)
            elif not (has_a_scope or is_looked_up):
                places = sorted(t for t in (ref, *given) if t.startswith(scenes))[:1]
                if not places and _is_of_its_holder(phrase, path):
                    places = _holders(ref, named_by)
                for place in (*places, *[LENDING] * (not lent.isdisjoint(places))) or [EVERYWHERE]:
                    found[place].update(each for each in named if each.is_number)
    return found


def _is_of_its_holder(phrase: Predicate | Varying, path: _Path) -> bool:
    if path[0] not in ("modifiers", "sets", "adds"):
        return False
    names = (each for each in phrase.operands() if isinstance(each, str))
    return not any(name.removeprefix("warband.").startswith(_OF_OTHERS) for name in names)


def _holders(ref: str, named_by: Mapping[str, list[Entry]]) -> list[str]:
    """Return a trait and all that grant it, or nothing if anybody could gain it in another way."""
    found = [ref]
    for held in found:  # The list grows as it is read.
        if not held.startswith(_PERSONAL):
            return []
        for other in named_by.get(held, ()):
            if held not in getattr(other, "grants", ()):
                return []
            found += [] if other.ref in found else [other.ref]
    return found


def _written(checked: CheckedEntry) -> list[_Phrase]:
    return list(_phrases(checked.entry, (), "", frozenset()))


def _with_numbers(checked: CheckedEntry) -> list[_Phrase]:
    return [each for each in _written(checked) if list(each.phrase.operands())]


def _phrases(value: object, path: _Path, stat: str, given: frozenset[str]) -> Iterator[_Phrase]:
    """Yield the conditions and amounts within a value. Those of verbs are read by their scope."""
    if isinstance(value, Predicate | Varying):
        if value is not ALWAYS:
            yield _Phrase(value, path, stat, given)
    elif isinstance(value, BaseModel) and not isinstance(value, Verb | BattleClause):
        stat = value.stat if isinstance(value, Modifier) else stat
        gate = value.when if isinstance(value, Modifier) else getattr(value, "open_to", ALWAYS)
        skipped = Program.model_fields if isinstance(value, Program) else ()
        for name in sorted(value.model_fields_set.difference(skipped)):
            found = _phrases(getattr(value, name), (*path, name), stat, given | gate.required)
            is_looked_up = name in getattr(value, "asked_of_a_scope", ())
            yield from (
                (each._replace(is_looked_up=True) for each in found) if is_looked_up else found
            )
    elif isinstance(value, tuple | dict):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _phrases(inner, (*path, str(key)), stat, given)


class _Reader:
    def __init__(
        self, vocabulary: Vocabulary, refs: Collection[str], *, has_a_scope: bool = False
    ) -> None:
        self._has_a_scope = has_a_scope
        words = {word: kind for each in vocabulary.scopes for word, kind in each.counted.items()}
        reported = [ref.partition(".") for ref in refs if ref.startswith(("fact.", "marker."))]
        self._looked_up = {f"{w}.{i}" for kind, _, i in reported for w in words if words[w] == kind}
        counts = (ref for ref in refs if ref.startswith(("track.", "fact.")))
        self._numbers = {*vocabulary.quantities, *counts}
        self._events = vocabulary.events.values()

    def mentions(self, phrase: Predicate | Varying, stat: str) -> Iterator[Mention]:
        if isinstance(phrase, Predicate):
            yield from (Mention(term, stat, is_number=False) for term in phrase.terms())
        for operand in phrase.operands():
            yield from self._of_operand(operand, stat)

    def _of_operand(self, operand: Operand, stat: str) -> Iterator[Mention]:
        match operand:
            case Roll():
                raise ValueError(_NO_DICE.format(operand, operand))
            case str() if self._has_a_scope and _last_two_words(operand) in self._looked_up:
                pass
            case str():
                yield Mention(self._number(operand), stat, is_number=True)
            case Target(who=who):
                _check_countable(operand)
                yield Mention(count_name(operand), stat, is_number=True)
                if who:
                    yield from self.mentions(Predicate.parse(who), "")

    def _number(self, written: str) -> str:
        """Return the name of a number without the word for whose it is."""
        *owners, name = written.split(".")
        while owners and owners[0] in _OWNERS:
            del owners[0]
        if (name := ".".join((*owners, name))) in self._numbers:
            return name
        if name in self._looked_up:
            raise ValueError(
                f"{quoted(written)} can be read only by verbs, awards and victory. Ask with the "
                "term carries.ID, or give a trait in a reaction"
            )
        owner, _, rest = name.partition(".")
        if owner.partition("-")[0] in self._numbers - {owner}:
            raise ValueError(f"unknown number {quoted(written)}: put spaces around a minus sign")
        if owner == "stat":
            raise ValueError(
                f"a modifier or a condition cannot read another stat, as {quoted(written)} does. "
                "Repeat the condition of that stat's modifier, or read it in a reaction"
            )
        if events := [each.id for each in self._events if name in each.numbers]:
            raise ValueError(
                f"{quoted(written)} cannot be read here: only a reaction knows it, to "
                f"{' or '.join(events)}"
            )
        if rest in self._numbers:
            raise ValueError(
                f"{quoted(written)} cannot be read here: write {rest} for his own or his "
                f"warband's, enemy.{rest} for his enemy's, or count(warrior who {rest} >= 1)"
            )
        known = self._numbers | self._looked_up if self._has_a_scope else self._numbers
        raise ValueError(unknown("number", name, known))


def _last_two_words(number: str) -> str:
    return ".".join(number.split(".")[-2:])


def _check_countable(target: Target) -> None:
    if target.is_measured or target.extreme or target.selector is not Selector.EACH:
        raise ValueError(
            f"a modifier or a condition cannot measure or pick, as count({target}) does. "
            "Use an aura entry, or count in a reaction that gives a trait"
        )
    if target.whom not in _COUNTED and target != Target(Whom.FOE):
        raise ValueError(
            f"count({target.whom}) cannot be read here: count a hero, henchman or warrior of his "
            "own warband, write count(foe) for those he fights, or opponent.models"
        )
