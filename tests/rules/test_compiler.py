"""The mechanism of packs, on a toy game."""

from itertools import permutations

import pytest

from wyrdhouse.errors import InputError
from wyrdhouse.formats.pack import read_pack
from wyrdhouse.rules import (
    SEQUENCE,
    STEP,
    Chart,
    ClashError,
    Entry,
    Hook,
    Kind,
    Ruleset,
    Selection,
    Stat,
    Term,
    Trait,
)
from wyrdhouse.rules.compiler import compile_rules
from wyrdhouse.rules.ruleset import EVERYONE
from wyrdhouse.rules.vocabulary import Vocabulary


class Toy(Trait):
    cost: int = 0


class Fates(Entry):
    chart: Chart[str]


TOY = Kind("toy", Toy)
SAVE = Stat("save", "")
SHOUT = Hook[None, str]("shout", "")
VOCABULARY = Vocabulary(
    {kind.id: kind for kind in (TOY, EVERYONE, STEP, SEQUENCE, Kind("fates", Fates))},
    {"save": SAVE},
    {"melee": Term("melee", ""), "has": Term("has", "", names=("toy",))},
    points={},
    quantities={},
    events={},
    event_tables={},
)
BASE = """
id: game
base: true
rules:
  toys:
    add:
      toy.shield: {cost: 5, tags: [armour], adds: {save: 1}}
      toy.plate: {cost: 50, tags: [armour], sets: {save: 2}}
      toy.fine-plate: {like: toy.plate, aka: [best plate]}
      toy.horn: {cost: 1, hooks: [py:test_compiler.louder]}
      step.move: {run: py:test_compiler.louder}
      step.fight: {run: py:test_compiler.louder}
      sequence.turn: {steps: [move, fight]}
"""


@SHOUT.handler
def louder(_, text):
    return text + "!"


def pack(name, body):
    return read_pack({f"{name}.yaml": f"id: {name}\nrules:\n  {body}"}, "tests.rules")


def compiled(*packs, **selection):
    selection.setdefault("rules", [each.id for each in packs])
    catalogue = [read_pack({"game.yaml": BASE}, "tests.rules"), *packs]
    return Ruleset(compile_rules(catalogue, Selection(**selection), VOCABULARY))


def costs(rules):
    return {toy.id: toy.cost for toy in rules.all(TOY) if "armour" in toy.tags}


CHEAP = pack("cheap", "plate: {patch: {toy.plate: {cost: 30}}}\n  more: {needs: [cheap.plate]}")
DEAR = pack("dear", "plate: {patch: {toy.plate: {cost: 70}}}")
HALF = pack("half", "armour: {multiply: {toy tagged armour: {cost: 0.5}}}")


def test_a_patch_reaches_what_is_like_its_target_and_is_credited():
    rules = compiled(CHEAP)
    assert costs(rules) == {"shield": 5, "plate": 30, "fine-plate": 30}
    assert rules.source("toy.fine-plate.cost") == "cheap.plate"
    assert rules.source("toy.plate.sets.save") == "game.toys"


@pytest.mark.parametrize("packs", list(permutations([CHEAP, HALF])))
def test_a_multiplier_follows_patches_in_any_load_order(packs):
    assert costs(compiled(*packs)) == {"shield": 2, "plate": 15, "fine-plate": 15}


def test_a_clash_names_both_rules():
    with pytest.raises(ClashError, match=r"cheap.plate and dear.plate both set toy.plate.cost"):
        compiled(CHEAP, DEAR)


def test_the_loser_of_a_clash_takes_along_what_needs_it():
    rules = compiled(CHEAP, DEAR, prefer=["dear"])
    assert costs(rules)["plate"] == 70
    assert "cheap.more is off: it needs cheap.plate" in rules.warnings


def test_a_preferred_rule_beats_a_preferred_pack():
    assert costs(compiled(CHEAP, DEAR, prefer=["dear", "cheap.plate"]))["plate"] == 30


def test_any_change_to_what_another_rule_replaces_clashes():
    with pytest.raises(ClashError, match=r"both change toy.plate"):
        compiled(CHEAP, pack("new", "plate: {replace: {toy.plate: {name: Mail}}}"))


def test_naming_a_rule_switches_on_what_it_needs_and_dropping_that_is_refused():
    assert "cheap.plate" in compiled(CHEAP, rules=["Cheap.More"]).rules
    with pytest.raises(InputError, match=r"cannot drop cheap.plate: cheap.more needs it"):
        compiled(CHEAP, rules=["cheap", "-cheap.plate"])


def test_a_change_made_with_another_rule_outranks_it_and_waits_for_it():
    truce = pack("truce", "x: {with: {dear.plate: {patch: {toy.plate: {cost: 60}}}}}")
    assert costs(compiled(truce, DEAR))["plate"] == 60
    assert costs(compiled(truce, DEAR, rules=["truce"]))["plate"] == 50


def test_settings_fill_values_and_switch_changes():
    club = pack(
        "club",
        """x:
    settings:
      price: {label: Price, default: 3}
      horns: {label: Horns, default: yes, options: {yes: Allowed, no: Banned}}
    patch: {toy.shield: {cost: $price}}
    under: {horns = no: {remove: [toy.horn]}}""",
    )
    assert costs(compiled(club))["shield"] == 3
    changed = compiled(club, settings={"club.x": {"price": "4", "horns": "no"}})
    assert (costs(changed)["shield"], changed.find(TOY, "horn")) == (4, None)


def test_a_number_explains_itself():
    wall = pack("club", "wall: {modifiers: [{stat: save, add: 1, when: [melee, has.shield]}]}")
    trait_set = compiled(wall).trait_set(["toy.plate", "toy.shield"])
    tally = trait_set.tally(SAVE, {"melee", "has.shield"})
    assert (tally.value, str(tally)) == (4, "Plate 2, Wall +1, Shield +1")
    assert tally.parts[1].rule == "club.wall"
    assert trait_set.tally(SAVE, {"has.shield"}).value == 3


def test_a_hook_acts_only_for_whoever_holds_its_trait():
    rules = compiled()
    assert SHOUT.apply(rules.trait_set(["toy.horn"]), None, "hey") == "hey!"
    assert SHOUT.apply(rules, None, "hey") == "hey"


def test_aliases_and_other_names():
    rules = compiled(pack("club", "x: {alias: {toy.shield: toy.plate}}"))
    assert rules.get(TOY, "shield").id == "plate"
    assert rules.named(TOY, "Best-Plate").id == "fine-plate"


def test_a_step_joins_a_sequence_after_the_one_it_follows():
    club = pack("club", "x: {add: {step.shout: {follows: move, run: py:test_compiler.louder}}}")
    assert [step.id for step in compiled(club).steps("turn")] == ["move", "shout", "fight"]


def test_a_rule_of_prose_alone_is_not_enforced():
    club = pack("club", "a: {summary: Be kind.}\n  b: {patch: {toy.horn: {summary: Loud.}}}")
    assert not any(rule.enforced for rule in club.rules.values())
    assert DEAR.rules["dear.plate"].enforced


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("patch: {toy.plat: {cost: 1}}", "did you mean toy.plate"),
        ("patch: {toy.plate: {cots: 1}}", "did you mean cost"),
        ("patch: {toy.plate: {cost: lots}}", "should be a valid integer"),
        ("patch: {toy tagged armor: {cost: 1}}", "did you mean armour"),
        ("multiply: {toy.plate: {weight: 2}}", "nothing of that name"),
        ("add: {toy.plate: {cost: 1}}", "patch or replace it"),
        ("add: {tpy.x: {cost: 1}}", "did you mean toy"),
        ("modifiers: [{stat: svae, add: 1}]", "did you mean save"),
        ("modifiers: [{stat: save, add: 1, when: mele}]", "did you mean melee"),
        ("modifiers: [{stat: save, add: 1, when: has.sheild}]", "did you mean has.shield"),
        ("add: {fates.x: {chart: {roll: D6, rows: {1-2: a, 4+: b}}}}", "a score of 3"),
        ("enforced: true", "unknown field"),
    ],
)
def test_a_bad_pack_gets_its_line_and_cause(change, cause):
    with pytest.raises(InputError, match=f"^club.yaml:5: .*{cause}"):
        compiled(pack("club", f"x:\n    summary: Bad.\n    {change}"))


def test_removing_what_is_still_named_is_refused_at_the_removal():
    with pytest.raises(InputError, match=r"^club.yaml:3: club.x removes step.move, .*turn"):
        compiled(pack("club", "x: {remove: [step.move]}"))


@pytest.mark.parametrize("default", ["py:os.system", "PY:os.system"])
def test_a_setting_cannot_name_code(default):
    setting = f"{{label: A, default: '{default}', options: {{'{default}': A}}}}"
    with pytest.raises(InputError, match=r"club.yaml:2: .*(runs no code|cannot name code)"):
        read_pack({"club.yaml": f"id: club\nrules: {{x: {{settings: {{a: {setting}}}}}}}"})


def test_a_club_pack_runs_no_code():
    with pytest.raises(InputError, match=r"club.yaml:2: a club's pack runs no code"):
        read_pack({"club.yaml": "id: club\nrules: {x: {hooks: [py:os.system]}}"})


def club(body):
    return read_pack({"club.yaml": f"id: club\nrules:\n  {body}"})


OWN_PLATE = club("own: {add: {toy.plate: {cost: 7, tags: [armour]}}}")


def test_a_clubs_entry_wins_over_the_games_and_the_club_is_told():
    rules = compiled(OWN_PLATE)
    assert (rules.get(TOY, "plate").cost, rules.get(TOY, "plate").sets) == (7, {})
    (warning,) = rules.warnings
    assert warning.startswith("club.yaml:3: toy.plate is in the game already")


def test_what_shipped_rules_build_on_their_own_entry_stays_with_it():
    assert costs(compiled(OWN_PLATE, CHEAP)) == {"shield": 5, "plate": 7, "fine-plate": 30}


def test_a_rule_for_every_entry_of_a_kind_reaches_the_clubs_own():
    assert costs(compiled(OWN_PLATE, HALF)) == {"shield": 2, "plate": 3, "fine-plate": 25}


def test_a_clubs_entry_wins_over_a_house_rules_which_stays_on_unless_that_is_preferred():
    shipped = pack("drums", "drums: {add: {toy.drum: {cost: 9}, toy.fife: {cost: 2}}}")
    own = club("own: {add: {toy.drum: {cost: 4}}}")
    for prefer, expected in {(): 4, ("club",): 4, ("drums",): 9}.items():
        rules = compiled(shipped, own, prefer=prefer)
        assert (rules.get(TOY, "drum").cost, rules.get(TOY, "fife").cost) == (expected, 2)
