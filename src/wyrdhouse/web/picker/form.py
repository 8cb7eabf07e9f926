"""The rules picker: what it shows, and what it sends back."""

from collections import defaultdict
from typing import NamedTuple

from wyrdhouse.app.house_rules.allowing import allowing_as, allowing_rule
from wyrdhouse.app.house_rules.clash_choices import ClashChoice, ContradictionError, losers
from wyrdhouse.app.house_rules.picker import Picker
from wyrdhouse.rules import ClashError, Pack, Rule, Selection
from wyrdhouse.rules.pack import PackHeader, Setting
from wyrdhouse.web.shell.pages import Context
from wyrdhouse.web.shell.posted import Posted, RefusedPost

_BEATEN = "beaten:"


class RuleRow(NamedTuple):
    rule: Rule
    is_ticked: bool
    is_core: bool
    needs: list[str]
    brings: str
    """These are the ids of all the rules that come on with it, for `picker.js`."""
    fields: list[tuple[str, Setting, str]]
    """Each of its settings comes with its field's name and value."""


class ClashRow(NamedTuple):
    """Each side of a clash is a rule that may win, its pack, and the id of the loser."""

    name: str
    reason: str
    sides: list[tuple[Rule, PackHeader, str]]
    is_contradicted: bool


def _field_name(rule: Rule, setting: str) -> str:
    return f"set:{rule.id}:{setting}"


def _pack_rows(picker: Picker) -> list[tuple[Pack, list[RuleRow]]]:
    catalogue, ticked, fields = picker.catalogue, picker.asked_for(), defaultdict(list)
    for rule, name, setting, value in picker.settings():
        fields[rule.id].append((_field_name(rule, name), setting, value))

    def row(rule: Rule) -> RuleRow:
        needs = [catalogue.rules[need].title for need in rule.needs if not catalogue.is_base(need)]
        brings = " ".join(sorted(catalogue.with_needs(rule.needs)))
        is_core = catalogue.is_base(rule.id)
        return RuleRow(rule, rule.id in ticked, is_core, needs, brings, fields[rule.id])

    def is_shown(rule: Rule) -> bool:
        """What is allowed has a page of its own."""
        return not catalogue.is_base(rule.id) or bool(rule.settings and rule.id != allowing_rule())

    packs = sorted(catalogue.packs.values(), key=lambda p: (p.header.base, not p.is_gallery))
    return [(pack, [row(rule) for rule in pack.rules.values() if is_shown(rule)]) for pack in packs]


def _by_topic(rows: list[RuleRow]) -> list[tuple[str, list[RuleRow]]]:
    """Group the rows as their topics first appear, after those that have none."""
    topics: dict[str, list[RuleRow]] = {"": []}
    for row in rows:
        topics.setdefault(row.rule.topic, []).append(row)
    return [(topic, its) for topic, its in topics.items() if its]


def picker_context(picker: Picker, refusal: RefusedPost | None) -> Context:
    """Return the context of `picker.html`. It shows only what a club can change."""
    rows = _clash_rows(picker, refusal) if refusal else []
    return {
        "packs": [(pack, len(its), _by_topic(its)) for pack, its in _pack_rows(picker) if its],
        "clashes": rows,
        "rivals": list({header.id: header for d in rows for _, header, _ in d.sides}.values()),
        "is_clash": refusal and isinstance(refusal.error, ClashError),
    }


def _clash_rows(picker: Picker, refusal: RefusedPost) -> list[ClashRow]:
    """List the open clashes, then the answered ones, so that an answer can still be changed."""
    catalogue, error = picker.catalogue, refusal.error
    clashes = error.clashes if isinstance(error, ClashError) else ()
    reasons = {(first, second): reason for first, second, reason in clashes}
    answered = _choices(refusal.sent)
    contradicted = error.choices if isinstance(error, ContradictionError) else ()
    rows = [
        ClashRow(
            f"{_BEATEN}{first}:{second}",
            reasons.get((first, second), "cannot both be played"),
            [
                (
                    catalogue.rules[winner],
                    catalogue.packs[catalogue.rules[winner].pack].header,
                    loser,
                )
                for winner, loser in ((first, second), (second, first))
                if not catalogue.is_base(loser)
            ],
            answered.get((first, second)) in contradicted,
        )
        for first, second in dict.fromkeys([*reasons, *answered])
        if first in catalogue.rules and second in catalogue.rules
    ]
    return sorted(rows, key=lambda row: not row.is_contradicted)


def _choices(form: Posted) -> dict[tuple[str, str], ClashChoice]:
    """Read the choices, by pair of rules. A field is named after the pair, and holds the loser."""
    found = {}
    for name in form.names():
        first, _, second = name.removeprefix(_BEATEN).partition(":")
        if name.startswith(_BEATEN) and (loser := form.text(name)) in (first, second):
            found[first, second] = ClashChoice(second if loser == first else first, loser)
    return found


def picked_selection(picker: Picker, form: Posted) -> Selection:
    settings = {
        (rule.id, name): form.text(_field_name(rule, name), setting.label)
        for rule, name, setting, _ in picker.settings()
        if _field_name(rule, name) in form
    }
    ticked = form.several("rule")
    beaten = losers(picker.catalogue, ticked, _choices(form).values())
    return allowing_as(picker.pick(ticked, settings, beaten), picker.selection)
