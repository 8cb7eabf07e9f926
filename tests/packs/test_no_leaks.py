"""A house rule lives in its pack: no other code knows its id, or its pack's."""

import ast
import re
from pathlib import Path

import pytest

import wyrdhouse
from tests.support.rules import ruleset
from wyrdhouse.app.packs import installed_packs

SOURCE = Path(wyrdhouse.__file__).parent
MAY_CHOOSE_RULES = {"app/demo.py"}
HOUSE_PACKS = [pack.id for pack in installed_packs() if not pack.cover.base]

# A rule's id begins with its pack's. An underscore parts words here, so that names are caught too.
_PACK_ID = re.compile(
    rf"(?<![a-z])({'|'.join(pack.replace('-', '[-_]') for pack in HOUSE_PACKS)})(?![a-z])", re.I
)


def words_of(code):
    """Each string, name and import with its line, but for docstrings and help texts."""
    nodes = list(ast.walk(ast.parse(code)))
    prose = {node.value for node in nodes if isinstance(node, ast.Expr)}
    prose |= {node.value for node in nodes if isinstance(node, ast.keyword) and node.arg == "help"}
    for node in nodes:
        if not (isinstance(node, ast.Constant) and node in prose):
            for _, value in ast.iter_fields(node):
                if isinstance(value, str):
                    yield node.lineno, value


def leaks_in(code, refs=frozenset()):
    return [
        (line, word)
        for line, word in words_of(code)
        if _PACK_ID.search(word) or word in refs or word.startswith("wyrdhouse.packs.")
    ]


def outside_the_packs(pattern):
    files = {path.relative_to(SOURCE).as_posix(): path for path in SOURCE.rglob(pattern)}
    return {
        name: path.read_text(encoding="utf-8")
        for name, path in files.items()
        if not name.startswith("packs/") and name not in MAY_CHOOSE_RULES
    }


def test_no_module_names_a_pack_a_house_rule_or_what_one_adds():
    added = {ref for pack in HOUSE_PACKS for ref in ruleset(pack).compiled["entries"]}
    added -= ruleset().compiled["entries"].keys()
    modules = outside_the_packs("*.py")
    assert "battle/game.py" in modules
    found = {name: leaks for name, code in modules.items() if (leaks := leaks_in(code, added))}
    assert found == {}


@pytest.mark.parametrize("pattern", ["*.html", "*.js"])
def test_no_template_or_script_names_a_pack(pattern):
    assert [
        name for name, text in outside_the_packs(pattern).items() if _PACK_ID.search(text)
    ] == []


@pytest.mark.parametrize(
    "code",
    [
        'if "buckner.parry" in rules.rules: pass',
        'label = f"{rule} of madness"',
        "IN_SEWERS = True",
        "def is_border_town(rules): pass",
        "from wyrdhouse.packs.core import pits",
        'find("track.insanity")',
    ],
)
def test_a_leak_is_noticed(code):
    assert leaks_in(code, {"track.insanity"})


def test_an_example_is_no_leak():
    assert not leaks_in('"""Try buckner."""\nOption(help="Such as buckner.parry")')
