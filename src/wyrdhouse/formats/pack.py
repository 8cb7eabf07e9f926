"""Packs as files. A club's pack is one file; an installed pack is a package of them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from wyrdhouse.formats.yaml import read_yaml
from wyrdhouse.names import unknown
from wyrdhouse.rules import Node, Pack, Rule, typed
from wyrdhouse.rules.code import CODE_PREFIX
from wyrdhouse.rules.pack import Change, Cover, Verb
from wyrdhouse.rules.ruleset import EVERYONE

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_FOR_EVERYONE = ("sets", "adds", "modifiers", "hooks")
_CHANGES = (*map(str, Verb), *_FOR_EVERYONE)
_DERIVED = ("id", "enforced")


def read_pack(files: Mapping[str, str], package: str | None = None) -> Pack:
    """Read a pack from its files' text, by name. The first file holds the cover."""
    documents = [read_yaml(text, name) for name, text in files.items()]
    front = {key: node for key, node in documents[0].mapping().items() if key != "rules"}
    cover = typed(Cover, documents[0].holding(front))
    _check_id(cover.id, front["id"])
    if cover.base and package is None:
        raise front["base"].error("a club's pack cannot be the base game")
    written: dict[str, Node] = {}
    for document in documents:
        for key, node in document.mapping().items():
            if key != "rules" and document is not documents[0]:
                raise node.error(f"only 'rules' belongs in this file, not {key!r}")
        for name, node in document.mapping().get("rules", document.holding(None)).mapping().items():
            _check_id(name, node)
            rule_id = f"{cover.id}.{name}"
            if rule_id in written:
                raise node.error(f"{rule_id} is also at {written[rule_id].place}")
            written[rule_id] = _stamped(node, rule_id, package)
    read = [_RuleReader(rule_id, node, cover).read() for rule_id, node in written.items()]
    changes = tuple(change for _, found in read for change in found)
    return Pack(cover, {rule.id: rule for rule, _ in read}, written, changes, package)


def _check_id(text: str, at: Node) -> None:
    if not _ID.fullmatch(text):
        raise at.error(f"{text!r} is not an id: use small letters, digits and hyphens")


def _stamped(node: Node, rule_id: str, package: str | None) -> Node:
    """Mark every value with its rule, and make the names of code absolute."""
    value = node.value
    if isinstance(value, dict):
        value = {key: _stamped(child, rule_id, package) for key, child in value.items()}
    elif isinstance(value, tuple):
        value = tuple(_stamped(child, rule_id, package) for child in value)
    elif value and value.startswith(CODE_PREFIX):
        if package is None:
            raise node.error("a club's pack runs no code")
        value = f"{CODE_PREFIX}{package}.{value.removeprefix(CODE_PREFIX)}"
    return Node(value, node.place, rule_id)


class _RuleReader:
    def __init__(self, rule_id: str, node: Node, cover: Cover) -> None:
        self._id = rule_id
        self._node = node
        self._cover = cover
        name = rule_id.partition(".")[2].replace("-", " ").capitalize()
        self._title = node.mapping().get("title", node.holding(name))

    def read(self) -> tuple[Rule, list[Change]]:
        fields = dict(self._node.mapping())
        known = {*Rule.model_fields, *_CHANGES, "with", "under"}.difference(_DERIVED)
        for key, child in fields.items():
            if key not in known:
                raise child.error(f"{self._id}: {unknown('field', key, known)}")
        nothing = self._node.holding(None)
        beside, under = fields.pop("with", nothing), fields.pop("under", nothing)
        changes = list(self._changes({k: fields.pop(k) for k in _CHANGES if k in fields}, ""))
        fields.setdefault("credit", nothing.holding(self._cover.credit))
        fields |= {"id": nothing.holding(self._id), "title": self._title}
        rule = typed(Rule, self._node.holding(fields), about=self._id)
        for other, block in beside.mapping().items():
            found = self._changes(block.mapping(), f"/{other}")
            changes += (replace(change, if_rule=other) for change in found)
        for choice, block in under.mapping().items():
            setting, _, option = (word.strip() for word in choice.partition("="))
            if setting not in rule.settings or option not in rule.settings[setting].options:
                raise block.error(
                    f"{choice!r} is not 'setting = option' for a setting of this rule"
                )
            found = self._changes(block.mapping(), f"/{setting}")
            changes += (replace(change, if_setting=(setting, option)) for change in found)
        enforced = bool(rule.enables) or not all(change.is_prose for change in changes)
        return rule.but(enforced=enforced, needs=(*rule.needs, *rule.enables)), changes

    def _changes(self, block: Mapping[str, Node], suffix: str) -> Iterator[Change]:
        for key, node in block.items():
            if key not in _CHANGES:
                raise node.error(f"{self._id}: {unknown('change', key, _CHANGES)}")
            if key == Verb.REMOVE:
                for target in node.elements():
                    yield Change(Verb.REMOVE, target.text(), target, self._id)
            elif key not in _FOR_EVERYONE:
                for target_name, body in node.mapping().items():
                    if key == Verb.ADD:
                        _check_id(target_name.partition(".")[2] or f"{target_name}.", body)
                    yield Change(Verb(key), target_name, body, self._id)
        if shared := {key: block[key] for key in _FOR_EVERYONE if key in block}:
            trait = self._node.holding({"name": self._title, **shared})
            yield Change(Verb.ADD, EVERYONE.ref(self._id + suffix), trait, self._id)
