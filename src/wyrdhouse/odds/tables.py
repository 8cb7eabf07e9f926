"""This module gives the odds of any chart that a pack rolls on."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from pydantic import BaseModel

from wyrdhouse.dice import Dice, Enumerator, Roll, RollLabel, Row, Table
from wyrdhouse.errors import InputError
from wyrdhouse.names import name_key, unknown
from wyrdhouse.rules import Chart, Code, Entry, Kind, RollField, Ruleset

_NAMED_KINDS = ("outcome", "state", "condition", "scenario", "skill", "item", "warrior", "track")
"""A row may name an entry of these kinds by its id alone."""
_SHOWN = (str, int, Roll, tuple, Mapping, BaseModel)


class ScoredTable(Entry):
    """This is the roll of a chart that is written as one entry a result."""

    roll: RollField


class ScoredEntry(Entry):
    """This is a row of a chart that is written as one entry a result, so packs can add to it."""

    table: ClassVar[Kind[ScoredTable]]
    table_id: ClassVar[str]
    score: int

    @classmethod
    def roll_in(cls, rules: Ruleset) -> Roll:
        return rules.get(cls.table, cls.table_id).roll


class NamedChart(NamedTuple):
    key: str
    title: str
    entry: Entry
    chart: Chart[object]


@dataclass(frozen=True, kw_only=True)
class ChartLine:
    """It holds a result of a chart, and the scores that give it."""

    result: str
    scores: str
    chance: float


@dataclass(frozen=True, kw_only=True)
class ChartOdds:
    title: str
    roll: str
    """It names the dice, such as `2D6`."""
    lines: tuple[ChartLine, ...]
    rules: frozenset[str]
    """These house rules wrote or changed it."""


def charts(rules: Ruleset) -> tuple[NamedChart, ...]:
    """Return every chart that is read by a roll, whatever kind of entry holds it."""
    return rules.derived(_charts)


def _charts(rules: Ruleset) -> tuple[NamedChart, ...]:
    found = []
    for ref, written in rules.compiled["entries"].items():
        if _has_rows(written) and (entry := rules.entry(ref)):
            kind = ref.partition(".")[0].replace("-", " ")
            seen: Counter[str] = Counter()
            for scores, chart in _rolled_in(entry, ""):
                seen[scores] += 1
                part = "".join(f", {x}" for x in (scores, seen[scores]) if x not in ("", 1))
                key = f"{ref}.{name_key(part)}" if part else ref
                found.append(NamedChart(key, f"{entry.name} ({kind}{part})", entry, chart))
    titles = Counter(each.title for each in found)
    found = [x._replace(title=_by_id(x)) if titles[x.title] > 1 else x for x in found]
    return tuple(sorted([*found, *_scattered(rules)], key=lambda each: each.title))


def _by_id(named: NamedChart) -> str:
    return named.title.replace(named.entry.name, named.entry.id.replace("-", " ").capitalize(), 1)


def _scattered(rules: Ruleset) -> Iterator[NamedChart]:
    kinds = defaultdict(list)
    for ref, written in rules.compiled["entries"].items():
        is_scored = isinstance(written, dict) and "score" in written
        if is_scored and isinstance(entry := rules.entry(ref), ScoredEntry):
            kinds[ref.partition(".")[0]].append(entry)
    for kind, entries in kinds.items():
        roll, names = entries[0].roll_in(rules), {each.score: each.name for each in entries}
        rows = {str(score): names.get(score, "Roll again") for score in roll.chances()}
        title = f"{kind.replace('-', ' ').capitalize()} (table)"
        yield NamedChart(kind, title, entries[0], Chart.model_construct(roll=roll, rows=rows))


def _has_rows(written: object) -> bool:
    if isinstance(written, dict):
        return "rows" in written or any(map(_has_rows, written.values()))
    return isinstance(written, list) and any(map(_has_rows, written))


def _rolled_in(value: object, scores: str) -> Iterator[tuple[str, Chart[Any]]]:
    """Yield each chart, with the row of another chart that leads to it."""
    if isinstance(value, Chart):
        if value.roll.count:
            yield scores, value
        for key, row in value.rows.items():
            yield from _rolled_in(row, f"after {key}")
    elif isinstance(value, BaseModel | tuple):
        for each in value if isinstance(value, tuple) else dict(value).values():
            yield from _rolled_in(each, scores)


def chart(rules: Ruleset, name: str, *, modifier: int = 0) -> ChartOdds:
    """Return the odds of the chart with that key, title, name or kind, with `modifier` added."""
    named = _named(rules, name)
    results = {scores: _in_words(rules, row) for scores, row in named.chart.rows.items()}
    scores = defaultdict(list)
    for key, words in results.items():
        scores[words].append(key)
    table = named.chart.table
    rows = tuple(Row(row.low, row.high, _in_words(rules, row.result)) for row in table.rows)
    chances = Enumerator().odds(_read, Table(table.roll, rows), modifier)
    lines = (
        ChartLine(
            result=words,
            scores=", ".join(sorted(scores[words], key=_first_score)),
            chance=chances.get(words, 0.0),
        )
        for words in dict.fromkeys(row.result for row in rows)
    )
    written_in = {ref for ref in rules.compiled["entries"] if ref.startswith(f"{named.key}.")}
    written_in.add(named.entry.ref)
    changed_by = {rule for rule, refs in rules.touched.items() if not written_in.isdisjoint(refs)}
    if isinstance(named.entry, ScoredEntry) and named.key != named.entry.ref:
        roll = named.entry.table.ref(named.entry.table_id)
        touching = {rule for rule, refs in rules.touched.items() if roll in refs}
        if len(touching) > 1:  # One rule declares the roll, which alone changes nothing.
            changed_by |= touching
    return ChartOdds(
        title=named.title, roll=str(table.roll), lines=tuple(lines), rules=frozenset(changed_by)
    )


def _first_score(scores: str) -> int:
    return int(re.findall(r"-?\d+", scores)[0])


def _read(dice: Dice, table: Table[str], modifier: int) -> str:
    return dice.table(table, RollLabel("chart", "Chart"), modifier)


def _named(rules: Ruleset, name: str) -> NamedChart:
    known = charts(rules)
    outermost = [each for each in known if each.key.count(".") < 2]
    for matches in (
        [each for each in known if name_key(name) in (name_key(each.key), name_key(each.title))],
        [x for x in outermost if name_key(name) in map(name_key, (x.entry.name, x.entry.id))],
        [each for each in outermost if name_key(name) and name_key(name) in name_key(each.title)],
    ):
        if len(matches) == 1:
            return matches[0]
        if matches:
            keys = ", ".join(each.key for each in matches)
            raise InputError(f"{name!r} could be any of these charts: {keys}")
    raise InputError(unknown("chart", name, (each.entry.name.lower() for each in known)))


def _in_words(rules: Ruleset, value: object) -> str:
    """Describe a row by its name if it has one, and otherwise by what it says."""
    if isinstance(value, str):
        refs = (value, *(f"{kind}.{value}" for kind in _NAMED_KINDS))
        return next((entry.name for entry in map(rules.entry, refs) if entry), value)
    if isinstance(value, Chart):
        return f"a further {value.roll}: {_in_words(rules, tuple(value.rows.values()))}"
    if isinstance(value, tuple):
        return ", ".join(_in_words(rules, each) for each in value)
    if isinstance(value, Mapping):
        counts = ((_in_words(rules, key), str(count)) for key, count in value.items())
        return ", ".join(name if count == "1" else f"{count} × {name}" for name, count in counts)
    if isinstance(value, BaseModel):
        fields = {key: each for key, each in value if key in value.model_fields_set}
        said = "; ".join(_field(rules, key, each) for key, each in fields.items())
        return str(fields.get("name") or said[:1].upper() + said[1:] or "Nothing")
    return str(value)


def _field(rules: Ruleset, key: str, value: object) -> str:
    label = key.replace("_", " ")
    if isinstance(value, Code):
        return re.split("[.:]", value.path)[-1].replace("_", " ")
    if value is True or not isinstance(value, _SHOWN):
        return label
    if isinstance(value, Chart) or key in ("items", "outcome", "each"):
        return _in_words(rules, value)
    return f"{label}: {_in_words(rules, value)}"
