"""A rule is written once for both tables, with declared variables and named events."""

import ast
from pathlib import Path

import pytest

import wyrdhouse

ROOT = Path(wyrdhouse.__file__).parent
TABLES = {"Battle", "Simulation", "RealTable", "PromptingTable", "MeasuredSpace", "AskingSpace"}
ONLY_ON_ONE_TABLE = {"table", "by_distance", "sight", "noted", "due"}
"""To probe a game for one of these attributes is to ask which table it is."""
STORED_DETAILS = {"other", "about", "amount"}
IN_A_BATTLE = ("battle", "packs", "bots")


def names_in(*nodes):
    found = (each for node in nodes for each in ast.walk(node))
    return {getattr(each, "id", None) or getattr(each, "attr", None) for each in found}


def is_call_of(node, *functions):
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in functions


def asks_which_table(node):
    if is_call_of(node, "isinstance", "issubclass") or isinstance(node, ast.MatchClass):
        return bool(names_in(node) & TABLES)
    if is_call_of(node, "hasattr", "getattr"):
        return getattr(node.args[1], "value", None) in ONLY_ON_ONE_TABLE
    return isinstance(node, ast.Compare) and bool(names_in(node) & TABLES)


def touches_variables(node):
    """A spell's effect has a field `notes` too, which names a fact, and a limit has `counts`."""
    is_store = isinstance(node, ast.Attribute) and node.attr in ("counts", "notes")
    return is_store and getattr(node.value, "id", "") not in ("effect", "limit")


def reads_stored_details(node):
    is_detail = isinstance(node, ast.Attribute) and node.attr in STORED_DETAILS
    return is_detail and getattr(node.value, "id", "") in ("event", "moment")


def breaches(check, files):
    return [
        f"{file.relative_to(ROOT)}:{node.lineno}"
        for file in files
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if check(node)
    ]


def files_in(*folders, but=()):
    files = (file for folder in folders for file in sorted((ROOT / folder).rglob("*.py")))
    return [file for file in files if file.relative_to(ROOT).as_posix() not in but]


def code_that_handles_battles(but):
    """Elsewhere, a roster or a playtest has `notes` and `counts` of its own."""
    importers = (f for f in files_in("") if "wyrdhouse.battle" in f.read_text(encoding="utf-8"))
    return sorted({*importers, *files_in(*IN_A_BATTLE)} - {ROOT / each for each in but})


def test_no_pack_asks_which_table_it_is_on():
    assert breaches(asks_which_table, files_in("packs")) == []


def test_only_a_variable_touches_counts_and_notes():
    assert breaches(touches_variables, code_that_handles_battles(["battle/variables.py"])) == []


def test_only_the_tracker_and_the_language_read_an_event_by_its_stored_details():
    """Both serve every kind of event alike."""
    readers = [
        "battle/tracker/prompts.py",
        *(f"battle/language/event{x}.py" for x in ("s", "_terms")),
    ]
    assert breaches(reads_stored_details, files_in("", but=readers)) == []


@pytest.mark.parametrize(
    ("check", "source", "is_breach"),
    [
        (asks_which_table, "isinstance(game, Battle)", True),
        (asks_which_table, "isinstance(game.space, real.AskingSpace | None)", True),
        (asks_which_table, "type(game) is RealTable", True),
        (asks_which_table, "hasattr(game, 'table')", True),
        (asks_which_table, "match game:\n case Battle(): pass", True),
        (asks_which_table, "isinstance(struck, Model)", False),
        (asks_which_table, "def charge(battle: Battle): pass", False),
        (touches_variables, "model.counts['shots'] = 1", True),
        (touches_variables, "game.progress.notes.get('edge')", True),
        (touches_variables, "SHOTS.add(model, 1)", False),
        (touches_variables, "effect.notes", False),
        (reads_stored_details, "event.other", True),
        (reads_stored_details, "event.fact.about", False),
    ],
)
def test_the_checks_know_a_breach(check, source, is_breach):
    assert any(map(check, ast.walk(ast.parse(source)))) == is_breach
