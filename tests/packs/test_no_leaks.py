"""A rule lives in its pack: no other code, template or script knows it or its entries by name."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

import wyrdhouse
from tests.support.rules import house_choices, ruleset, whole_packs

SOURCE = Path(wyrdhouse.__file__).parent
MAY_CHOOSE_RULES = {"app/demo.py", "app/house_rules/trials/samples.py"}
HOUSE_PACKS = whole_packs()
"""The gallery's id is an everyday word, so only the ids of its rules and entries are sought."""

# The only entries that the engine names, by the package that may name them. None of them is a rule.
REQUIRED = {
    # The states in which the steps of combat leave a warrior, and what holds the verb `boost`.
    "combat": """state.standing state.knocked-down state.stunned state.out-of-action
        condition.boosted""",
    "warband": "state.standing",
    "odds": "sequence.opening",
    # The sequences that the engine runs, and the words that a stored report or record must keep
    # when it is read with no ruleset. Last comes what the verbs leave on a model or in a report.
    "battle": """sequence.opening sequence.turn sequence.neutral-turn
        scenario.skirmish setting.street fact.out-of-action fact.spared
        fact.carried fact.secured fact.loose fact.controlled
        condition.reinforcement condition.just-arrived
        condition.summoned fact.escaped fact.fled fact.item-used fact.level-reached""",
    "campaign": "sequence.pre-battle sequence.post-battle step.after-correction step.question",
}

# Words of our own that happen to be an entry's id too: those of the roster and the record, and
# then by package, kinds of event, tags, stats, terms, form fields, keys and icons. List a word here
# only if the code would be just as right with no such entry in any pack.
COMMON_WORDS = """experience exploration felled fleeing henchmen heroes injuries lost rating
    scenario turn wounds wyrdstone"""
NAMESAKES = {
    "app": "combat pre-battle question",
    "battle": """attacks cast charges compulsory-moves deploy deployment dodge edge initiative
        leadership mount moves parry planks pool recovery regeneration rout shot to-hit to-wound
        usual walk wanders""",
    "bots": "pool",
    "campaign": "characteristic escaped find upkeep",
    "cli": "attacks cast strength upkeep",
    "combat": "cast parry shot strength to-hit to-wound",
    "dice": "fixed",
    "formats": "club large mordheim mount objective",
    "odds": "attacks charges ignored shoots wounded",
    "render": """attacks carried characteristic charge controlled darkness dodge edge escaped hide
        ladder light loose mount out-of-action parry planks pool regeneration riding secured
        shooting shot standing stunned to-hit to-wound underdog upkeep""",
    "rules": "dead edge follows hand-over run",
    "warband": "characteristic summoned",
    "web": """arms begin board captives carried charge club dead fixed groups muster priority
        rare-items shield shot""",
}

# A rule's id begins with its pack's. An underscore parts words here, so that names are caught too.
_PACK_ID = re.compile(
    rf"(?<![a-z])({'|'.join(pack.replace('-', '[-_]') for pack in HOUSE_PACKS)})(?![a-z])", re.I
)
_DOTTED = re.compile(r"(?<![\w/-])(?=([a-z-]+)\.([a-z0-9-]+)(?![\w/(-]))")
_NAMING_TERMS = {"has", "is", "wields", "warband", "about", "on"}
_QUOTED = re.compile(r"""(["'`])(.*?)\1""")
_TEMPLATE_CODE = re.compile(r"{[%{].*?[%}]}|<script.*?</script>", re.S)
_DECLARES = re.compile(
    r"(Stat|Count|Flag|Term|Kind|Hook|Trigger|ModelTrigger|Variable|RollLabel|Option|_plain|_Side)"
    r"\b"
)


@cache
def shipped():
    """The refs of all rules and entries, and the entries' bare ids."""
    rulesets = [ruleset(choice) for choice in ("", *house_choices())]
    entries = {ref for rules in rulesets for ref in rules.compiled["entries"]}
    rule_ids = {rule for rules in rulesets for rule in rules.rules}
    return entries | rule_ids, {ref.partition(".")[2] for ref in entries}


def named_by(text):
    """The whole text if it is an id, and any ref or term within it that names an entry."""
    refs, ids = shipped()
    dotted = _DOTTED.findall(text)
    named = [(a, b) for a, b in dotted if f"{a}.{b}" in refs or (a in _NAMING_TERMS and b in ids)]
    return {".".join(each) for each in named} | ({text} & ids)


def _is_prose(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _coined_by(node):
    """The parts of a node that give a name to something of ours."""
    match node:
        case ast.Call(func, [name, *_]) if _DECLARES.match(ast.unparse(func)):
            return [name]
        case ast.ClassDef(bases=[ast.Name("StrEnum")]):
            return node.body
        case ast.Assign([ast.Name("__all__")]):
            return [node.value]
    return []


def _help_in(node):
    is_help = isinstance(node, ast.keyword) and node.arg in ("help", "help_", "epilog", "metavar")
    return [node] if is_help or _is_prose(node) else []


def _within(nodes, parts_of):
    return {inner for node in nodes for part in parts_of(node) for inner in ast.walk(part)}


def python_leaks(code):
    nodes = list(ast.walk(ast.parse(code)))
    prose, coined = _within(nodes, _help_in), _within(nodes, _coined_by)
    found = set()
    for node in set(nodes) - prose:
        for word in (value for _, value in ast.iter_fields(node) if isinstance(value, str)):
            if _PACK_ID.search(word) or word.startswith("wyrdhouse.packs."):
                found.add(word)
            elif isinstance(node, ast.Constant) and node not in coined:
                found |= named_by(word)
    return found


def script_leaks(code):
    strings = (text for _, text in _QUOTED.findall(code))
    return set(_PACK_ID.findall(code)).union(*map(named_by, strings))


def template_leaks(text):
    return set(_PACK_ID.findall(text)) | script_leaks(" ".join(_TEMPLATE_CODE.findall(text)))


def allowed_in(package):
    refs = REQUIRED.get(package, "").split()
    words = f"{COMMON_WORDS} {NAMESAKES.get(package, '')}".split()
    return {*refs, *(ref.partition(".")[2] for ref in refs), *words}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pattern", "leaks_in"),
    [("*.py", python_leaks), ("*.html", template_leaks), ("*.js", script_leaks)],
)
def test_nothing_outside_the_packs_names_a_pack_a_rule_or_an_entry(pattern, leaks_in):
    files = {path.relative_to(SOURCE).as_posix(): path for path in SOURCE.rglob(pattern)}
    found = {
        name: leaks_in(path.read_text(encoding="utf-8")) - allowed_in(name.partition("/")[0])
        for name, path in files.items()
        if not name.startswith("packs/") and name not in MAY_CHOOSE_RULES
    }
    assert found
    assert {name: leaks for name, leaks in found.items() if leaks} == {}


def test_the_base_game_has_every_required_entry():
    required = {ref for refs in REQUIRED.values() for ref in refs.split()}
    assert required <= ruleset().compiled["entries"].keys()


@pytest.mark.parametrize(
    ("leaks_in", "code"),
    [
        (python_leaks, 'if "buckner.parry" in rules.rules: pass'),
        (python_leaks, 'if "common.off-hand" in rules.rules: pass'),
        (python_leaks, 'if "core.hiding" in rules.rules: pass'),
        (python_leaks, 'label = f"{rule} of madness"'),
        (python_leaks, "IN_SEWERS = True"),
        (python_leaks, "def is_border_town(rules): pass"),
        (python_leaks, "from wyrdhouse.packs.core import pits"),
        (python_leaks, 'find("track.insanity")'),
        (python_leaks, 'RUBBLE = "difficult"'),
        (python_leaks, 'if item.id == "blowpipe": pass'),
        (python_leaks, 'Predicate.parse("not enemy.has.acrobat")'),
        (template_leaks, '{% if scenario.id == "occupy" %}'),
        (template_leaks, "<p>Under Buckner</p>"),
        (script_leaks, "if (token.badges.includes('condition.netted')) draw();"),
    ],
)
def test_a_leak_is_noticed(leaks_in, code):
    assert leaks_in(code)


@pytest.mark.parametrize(
    "code",
    [
        '"""Try buckner."""',
        'Option(help="Such as buckner.parry or item.sword")',
        'DODGE = Stat("dodge", "A save against missiles")',
    ],
)
def test_an_example_or_a_word_of_the_vocabulary_is_no_leak(code):
    assert not python_leaks(code)
