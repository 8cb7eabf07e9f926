"""No trait is a name without an effect, and no stat is set in vain."""

import ast
import json
import re
from functools import cache
from pathlib import Path

import pytest

import wyrdhouse
from tests.support.rules import ruleset
from wyrdhouse.warband.one_off import UNFINISHED

SOURCE = Path(wyrdhouse.__file__).parent
PACKS = [p.parent.name.replace("_", "-") for p in sorted(SOURCE.glob("packs/*/pack.yaml"))]
KINDS = ("item", "upgrade", "skill", "spell", "mutation", "injury", "ability")
EFFECTS = (
    *("sets", "adds", "modifiers", "hooks", "grants", "effects", "enchantments", "lore"),
    *("skill_lists", "use", "worth", "profile", "slot", "cost_times"),
)


@cache
def code():
    return {path: path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py")}


def inert(entries):
    """Those that do nothing themselves, and that no condition, consequence or code asks about."""
    rules = json.dumps([{k: v for k, v in e.items() if k != "summary"} for e in entries.values()])
    python = " ".join(text for path, text in code().items() if "packs" in path.parts)
    asked = set(re.findall(r"\b(?:has|is|item|used|wields|trait)\.([a-z0-9-]+)", python))
    asked.update(re.findall(r"\b(?:has|is|used|wields|trait|about)\.([a-z0-9-]+)", rules))
    named = {*re.findall(r'"([a-z0-9.-]+)"', python), *(e.get("of") for e in entries.values())}
    named.update(entry.get("bid") for entry in entries.values())
    return [
        ref
        for ref, entry in entries.items()
        for kind, _, name in [ref.partition(".")]
        if kind in KINDS and UNFINISHED not in entry.get("tags", ())
        if not any(entry.get(field) not in (None, "misc", [], {}) for field in EFFECTS)
        if asked.isdisjoint([name, *entry.get("tags", ())]) and named.isdisjoint([ref, name])
    ]


@cache
def stats_read():
    """Declared as a constant that some code then uses."""
    nodes = [node for text in code().values() for node in ast.walk(ast.parse(text))]
    used = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    used.update(node.attr for node in nodes if isinstance(node, ast.Attribute))
    declared = re.findall(r'^(\w+) = Stat\(\s*"([\w-]+)"', "\n".join(code().values()), re.M)
    return {stat for constant, stat in declared if constant in used}


@pytest.mark.parametrize("pack", PACKS)
def test_every_trait_has_an_effect(pack):
    entries = ruleset(pack).compiled["entries"]
    assert inert(entries) == []
    assert [r for r, e in entries.items() if "not enforced" in e.get("summary", "").lower()] == []


@pytest.mark.parametrize("pack", PACKS)
def test_every_stat_that_is_set_is_read(pack):
    entries = ruleset(pack).compiled["entries"].values()
    changed = {each["stat"] for entry in entries for each in entry.get("modifiers", ())}
    changed.update(stat for e in entries for stat in (*e.get("sets", ()), *e.get("adds", ())))
    assert {stat for stat in changed - stats_read() if stat.islower()} == set()


def test_the_walk_finds_a_bare_name():
    assert inert({"skill.swagger": {"summary": "He swaggers."}}) == ["skill.swagger"]
