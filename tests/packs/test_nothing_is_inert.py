"""No trait is a name without an effect, and no stat is set in vain."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

import wyrdhouse
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse.render.cards import card

SOURCE = Path(wyrdhouse.__file__).parent
PACKS = [p.parent.name.replace("_", "-") for p in sorted(SOURCE.glob("packs/*/pack.yaml"))]
KINDS = ("item", "upgrade", "skill", "spell", "mutation", "injury", "ability", "condition")
EFFECTS = (
    *("sets", "adds", "modifiers", "hooks", "effects", "enchantments", "lore", "skill_lists"),
    *("use", "worth", "profile", "cost_times"),
)
WEAPONS = ("melee", "missile")
NOT_ASKING = ("name", "summary", "label", "because", "learners")
"""Prose, and who may learn a skill: a trait that only opens another still does nothing."""
TERM = re.compile(r"\b(?:has|is|used|wields|trait|about)\.([a-z0-9-]+)")
TESTS_FOR = ("held", "parse")
"""The methods with which code asks whether he has a trait."""
NOT_ENFORCED = {"ability.ancient-enemies", "ability.flammable", "ability.seafaring"}
CARRIERS = {
    "ability.fixed",
    "condition.blood-gift",
    "condition.quickened",
    "condition.rolled-form",
    "condition.rolled-pace",
}
"""Each is only the name on a change to a profile that is rolled or chosen in play."""
SUPERSEDED = {"streamlined": {"skill.strongman"}}
"""Those that a pack leaves with nothing to do."""


@cache
def code():
    return {path: path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py")}


def asked_in_data(value):
    """The names in its conditions."""
    if isinstance(value, dict):
        value = [each for field, each in value.items() if field not in NOT_ASKING]
    if isinstance(value, list):
        return set().union(*map(asked_in_data, value))
    return set(TERM.findall(value)) if isinstance(value, str) else set()


def deciding(node):
    """Its operands, if it tests for a trait."""
    match node:
        case ast.Compare():
            return [node.left, *node.comparators]
        case ast.Call(func=ast.Attribute(attr=method)) if method in TESTS_FOR:
            return node.args
    return []


def asked_in_code(text):
    """The refs and names on which it decides something. To quote or to give one is not enough."""
    tree = ast.parse(text)
    constants = {
        node.targets[0].id: node.value
        for node in tree.body
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
    }
    operands = (part for node in ast.walk(tree) for o in deciding(node) for part in ast.walk(o))
    values = (constants.get(getattr(part, "id", ""), part) for part in operands)
    quoted = {v.value for v in values if isinstance(v, ast.Constant) and isinstance(v.value, str)}
    return {each for each in quoted if "." in each}.union(*map(TERM.findall, quoted))


@cache
def asked_in_packs():
    return set().union(*(asked_in_code(t) for path, t in code().items() if "packs" in path.parts))


def inert(entries, asked=frozenset()):
    """Those that do nothing themselves, grant nothing that does, and that nothing asks about."""
    asked = {*asked, *(entry.get("of") for entry in entries.values())}
    asked.update(f"item.{entry['bid']}" for entry in entries.values() if "bid" in entry)
    asked_by = {ref: asked_in_data(entry) for ref, entry in entries.items()}

    def acts(ref):
        entry = entries[ref]
        names = {ref, ref.partition(".")[2], *entry.get("tags", ())}
        return (
            any(entry.get(field) for field in EFFECTS)
            or entry.get("slot") in WEAPONS
            or any(map(acts, entry.get("grants", ())))
            or (ref.startswith("aura.") and acts(entry["gives"]))
            or names & asked
            or any(names & terms for other, terms in asked_by.items() if other != ref)
        )

    traits = (ref for ref in entries if ref.partition(".")[0] in KINDS)
    return {r for r in traits if entries[r].get("unfinished") != "true" and not acts(r)}


@cache
def stats_read():
    """Declared as a constant that some code then uses."""
    nodes = [node for text in code().values() for node in ast.walk(ast.parse(text))]
    used = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    used.update(node.attr for node in nodes if isinstance(node, ast.Attribute))
    declared = re.findall(
        r'^(\w+) = (?:Stat|Count)\(\s*"([\w-]+)"', "\n".join(code().values()), re.M
    )
    return {stat for constant, stat in declared if constant in used}


@pytest.mark.parametrize("pack", PACKS)
def test_every_trait_has_an_effect_or_says_that_it_has_none(pack):
    entries = ruleset(pack).compiled["entries"]
    superseded = SUPERSEDED.get(pack, set())
    assert inert(entries, asked_in_packs()) == NOT_ENFORCED | CARRIERS | superseded
    assert all("no effect" in entries[ref]["summary"] for ref in superseded)
    words = {ref: f"{e.get('name')} {e.get('summary')}".lower() for ref, e in entries.items()}
    assert {ref for ref in entries if "not enforced" in words[ref]} == NOT_ENFORCED


@pytest.mark.parametrize(
    ("listing", "warrior", "name"),
    [
        ("kislevites", "druzhina-captain", "Ancient Enemies"),
        ("norse-explorers", "jarl", "Seafaring"),
        ("restless-dead", "scarecrow", "Flammable"),
    ],
)
def test_a_roster_marks_what_is_not_enforced(listing, warrior, name):
    (sheet,) = warband(listing, warrior).sheets
    assert f"{name} (not enforced)" in repr(card(sheet))


@pytest.mark.parametrize("pack", PACKS)
def test_every_stat_that_is_set_is_read(pack):
    entries = ruleset(pack).compiled["entries"].values()
    changed = {each["stat"] for entry in entries for each in entry.get("modifiers", ())}
    changed.update(stat for e in entries for stat in (*e.get("sets", ()), *e.get("adds", ())))
    assert {stat for stat in changed - stats_read() if stat.islower()} == set()


@pytest.mark.parametrize(
    "entries",
    [
        {"skill.swagger": {"summary": "He swaggers."}},
        {"skill.swagger": {"grants": ["ability.strut"]}, "ability.strut": {}},
        {"item.cape": {"slot": "armour", "buyers": "not has.cape"}},
        {"skill.swagger": {}, "skill.strut": {"learners": "has.swagger"}},
    ],
)
def test_the_walk_finds_a_bare_name(entries):
    assert inert(entries) == set(entries)


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ('SWAGGER = "skill.swagger"', False),
        ('game.give(model, "skill.swagger")', False),
        ('why = Why("swagger", "has.swagger")', False),
        ('if topic == "swagger": pass', False),
        ('if "has.swagger" in model.facts: pass', True),
        ('SWAGGER = "skill.swagger"\nmodel.held(SWAGGER)', True),
    ],
)
def test_code_must_decide_something_on_a_trait_and_not_only_quote_it(text, counts):
    assert (not inert({"skill.swagger": {}}, asked_in_code(text))) == counts
