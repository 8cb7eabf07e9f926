"""The rules picker: what it shows, and what it sends back."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from wyrdhouse.app.house_rules.picker import Picker
from wyrdhouse.rules import ClashError, Pack, Rule, Selection
from wyrdhouse.rules.pack import Cover, Setting
from wyrdhouse.web.shell.pages import Context
from wyrdhouse.web.shell.posted import Posted, Refusal

_BEATEN = "beaten:"


class SettingField(NamedTuple):
    name: str
    setting: Setting
    value: str


class RuleRow(NamedTuple):
    rule: Rule
    is_on: bool
    is_fixed: bool
    """Part of the game itself."""
    needs: list[str]
    fields: list[SettingField]


class PackRows(NamedTuple):
    pack: Pack
    rows: list[RuleRow]


class Dispute(NamedTuple):
    """A clash to settle. Each side is a rule that may win, with the one that then loses."""

    name: str
    reason: str
    sides: list[tuple[Rule, Cover, str]]


def _field_name(rule: Rule, setting: str) -> str:
    return f"set:{rule.id}:{setting}"


def pack_rows(picker: Picker, on: Collection[str]) -> list[PackRows]:
    shelf, fields = picker.shelf, defaultdict(list)
    for rule, name, setting, value in picker.settings():
        fields[rule.id].append(SettingField(_field_name(rule, name), setting, value))

    def row(rule: Rule) -> RuleRow:
        needs = [shelf.rules[other].title for other in rule.needs if not shelf.is_base(other)]
        return RuleRow(rule, rule.id in on, shelf.is_base(rule.id), needs, fields[rule.id])

    packs = sorted(shelf.packs.values(), key=lambda pack: pack.cover.base)
    return [PackRows(pack, [row(rule) for rule in pack.rules.values()]) for pack in packs]


def shown(picker: Picker, on: Collection[str], refusal: Refusal | None) -> Context:
    """For `picker.html`. Of the game itself, only what a club can change is shown."""
    packs = (
        PackRows(pack, [row for row in rows if row.fields or not row.is_fixed])
        for pack, rows in pack_rows(picker, on)
    )
    disputes = _disputes(picker, refusal)
    sent = refusal.sent if refusal else None
    return {
        "packs": [each for each in packs if each.rows],
        "disputes": disputes,
        "rivals": list({cover.id: cover for d in disputes for _, cover, _ in d.sides}.values()),
        "settled": _beaten(sent).items() if sent else (),
    }


def _disputes(picker: Picker, refusal: Refusal | None) -> list[Dispute]:
    if not refusal or not isinstance(refusal.error, ClashError):
        return []
    shelf = picker.shelf
    return [
        Dispute(
            f"{_BEATEN}{first}:{second}",
            reason,
            [
                (shelf.rules[winner], shelf.packs[shelf.rules[winner].pack].cover, loser)
                for winner, loser in ((first, second), (second, first))
                if not shelf.is_base(loser)
            ],
        )
        for first, second, reason in refusal.error.clashes
        if first in shelf.rules and second in shelf.rules
    ]


def _beaten(form: Posted) -> dict[str, str]:
    return {name: form.text(name) for name in form.names() if name.startswith(_BEATEN)}


def picked(picker: Picker, form: Posted) -> Selection:
    settings = {
        (rule.id, name): form.text(_field_name(rule, name), setting.label)
        for rule, name, setting, _ in picker.settings()
        if _field_name(rule, name) in form
    }
    return picker.pick(form.several("rule"), settings, _beaten(form).values())
