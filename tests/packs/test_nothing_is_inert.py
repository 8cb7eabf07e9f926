"""Take any trait's effects away, and a player could see the difference.

For most traits, `Search` stages a scene that shows it. One that belongs to a scenario, an
optional chapter or a supplement is first rehearsed, which costs far less. A trait that acts only on
a rare throw is shown by one of its scripted tests instead: name that test in `shown_by_tests.yaml`.
"""

import ast
import re
from functools import cache
from pathlib import Path
from unittest import mock

import pytest

import wyrdhouse
from tests.support.rehearsals import (
    changes_a_stat,
    gifts_of,
    is_asked_about,
    is_cast_visibly,
    reacts_visibly,
    rehearsed_rules,
    rules_under,
)
from tests.support.rules import house_choices, ruleset, whole_packs
from tests.support.scripted_witnesses import SHOWN_BY_TESTS, is_shown_by
from tests.support.stripping import effects_of
from tests.support.warbands import warband
from tests.support.witnesses import SEEDS, Search, acts_itself
from wyrdhouse.app.packs import vocabulary
from wyrdhouse.app.rulesets import known_packs, select
from wyrdhouse.render.cards import card
from wyrdhouse.rules import Trait, compiler
from wyrdhouse.rules.faults import FaultList
from wyrdhouse.rules.review import review
from wyrdhouse.warband.traits import Spell

SOURCE = Path(wyrdhouse.__file__).parent
CHAPTERS = "optional-chapters"
"""They are off unless a club asks for them, so they are tried together, as if they were a pack."""
PACKS = ["core", *whole_packs(), CHAPTERS]
"""A gallery is not searched. Each of its rules makes one change, which its own check shows."""
LARGE_KINDS = ("ability", "condition", "everyone", "item", "scenario", "skill", "spell", "warrior")
SHARES = [*(("core", kind) for kind in LARGE_KINDS), *((pack, "rest") for pack in PACKS)]
CHOSEN_KINDS = ("warrior", "list", "scenario", "setting")
"""Players choose these for what they are, so they need no effects."""
SUPPLANTED = ["ability.hussar-riding"]
"""Nobody holds these while every optional chapter is on, since one of those has its own."""
FEW_SEEDS = 2
"""For a search that is expected to find nothing."""

_A_NAME = "It is only the name on a change that is rolled or chosen in play."
_RELEASED = "It is empty, and is kept because a club's pack may patch it."
EXCEPTIONS = {
    "core": {
        "ability.fixed": _A_NAME,
        "condition.blood-gift": _A_NAME,
        "condition.boosted": _A_NAME,
        "condition.quickened": _A_NAME,
        "condition.rolled-form": _A_NAME,
        "condition.rolled-pace": _A_NAME,
        "condition.eye-of-hashut": _A_NAME,
        "condition.hearing-voices": "It is only the name on the victim of a spell whose code acts.",
        "everyone.core.averlanders": _RELEASED,
        "everyone.core.orc-mob": _RELEASED,
        "everyone.core.restless-dead": _RELEASED,
    },
    CHAPTERS: {"mutation.warts": "It changes only his looks, as its summary says."},
    "border-town": {
        "item.artefact-bid": "It is only the price of a bid, kept in the stash for the budget.",
        "item.lesser-artefact": "Its modifier serves a club's copy of it that is a weapon.",
    },
    "buckner": {"ability.masters-will": "What the pack leaves of it, it gives to every warband."},
    "streamlined": {"ability.used-to-armour": "The pack leaves it idle, as its summary says."},
}
"""Traits that nothing shows at work, each with the reason."""


def rules_of(pack):
    chapters = (*rules_under("optional"), "core.chaos-on-the-streets")
    return ruleset(",".join(chapters) if pack == CHAPTERS else pack)


def traits_of(pack):
    """Those that the pack adds or changes."""
    before = {} if pack == "core" else ruleset().compiled["entries"]
    rules = rules_of(pack)
    changed = (ref for ref, plain in rules.compiled["entries"].items() if plain != before.get(ref))
    return [entry for entry in map(rules.entry, changed) if isinstance(entry, Trait)]


def says_it_does_nothing(trait):
    return "(not enforced)" in trait.name or getattr(trait, "unfinished", False)


def must_be_shown(trait, pack):
    """All must, but one that needs no effects and at most grants what is not enforced."""
    is_granting_gear = trait.kind_id == "item" and trait.grants
    if not (trait.kind_id in CHOSEN_KINDS or is_granting_gear or says_it_does_nothing(trait)):
        return True
    given = (*trait.grants, *getattr(trait, "members_have", ()))
    is_giver = set(effects_of(trait)) <= {"grants", "members_have"}
    return not (is_giver and all(says_it_does_nothing(rules_of(pack).entry(ref)) for ref in given))


def is_rehearsed(rules, trait):
    return rules.source(trait.ref) in rehearsed_rules()


def shows_in_rehearsal(rules, trait, pack):
    """A gift counts if it must be shown in its own right, and is no exception."""
    if not acts_itself(trait):
        return is_asked_about(rules, trait)
    excepted = {*EXCEPTIONS["core"], *EXCEPTIONS.get(pack, ())}
    gifts = (rules.entry(ref) for ref in gifts_of(trait) if ref not in excepted)
    return (
        changes_a_stat(trait)
        or any(must_be_shown(each, pack) for each in gifts)
        or (isinstance(trait, Spell) and is_cast_visibly(rules, trait))
        or reacts_visibly(rules, trait)
    )


def is_only_retagged(trait):
    """Its effects are those of core's version, which is shown in its own right."""
    usual = ruleset().entry(trait.ref)
    return (
        usual
        and acts_itself(trait)
        and usual.tags < trait.tags
        and trait.but(tags=usual.tags) == usual
    )


def is_shown(trait, pack, search):
    if test := SHOWN_BY_TESTS.get(pack, {}).get(trait.ref):
        return is_shown_by(test, trait)
    if is_only_retagged(trait):
        return True
    if is_rehearsed(search.rules, trait) and shows_in_rehearsal(search.rules, trait, pack):
        return True
    if search.is_only_a_flag(trait) and is_asked_about(search.rules, trait):
        return True
    seeds = FEW_SEEDS if trait.ref in EXCEPTIONS.get(pack, ()) else SEEDS
    return search.witness(trait, seeds) is not None


def share_of(pack, ref):
    """Core is too much for one worker, so it is shared out by kind."""
    kind = ref.partition(".")[0]
    return kind if pack == "core" and kind in LARGE_KINDS else "rest"


@pytest.mark.slow
@pytest.mark.parametrize(("pack", "share"), SHARES)
def test_a_player_could_see_what_every_trait_does(pack, share):
    search = Search(rules_of(pack))
    due = (t for t in traits_of(pack) if share_of(pack, t.ref) == share and must_be_shown(t, pack))
    unseen = {trait.ref for trait in due if not is_shown(trait, pack, search)}
    assert unseen == {ref for ref in EXCEPTIONS.get(pack, ()) if share_of(pack, ref) == share}


def review_of(rule_ids, selection):
    """What a club would be warned of, if it had written those rules."""
    with mock.patch.object(compiler, "mentions", wraps=compiler.mentions) as reading:
        compiler.compile_rules(known_packs(selection), selection, vocabulary())
    checked = reading.call_args.args[0]
    with mock.patch("wyrdhouse.rules.review.check_size"):  # Core is larger than a club may write.
        return review(checked, vocabulary(), rule_ids, (), FaultList())


@pytest.mark.slow
def test_what_is_rehearsed_could_come_about_in_play():
    """A rehearsal grants a trait and its conditions, so the review must find both possible."""
    warnings = review_of(rehearsed_rules(), select(rules_under("optional")))
    assert [each.split(": ")[1] for each in warnings] == SUPPLANTED


@pytest.mark.parametrize("pack", PACKS)
def test_the_scripted_tests_are_named_for_traits_that_exist(pack):
    assert SHOWN_BY_TESTS.get(pack, {}).keys() <= {trait.ref for trait in traits_of(pack)}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ref", "effects"),
    [
        ("skill.strike-to-injure", "modifiers: []"),
        ("skill.unstoppable-charge", "modifiers: []"),
        ("item.heavy-armour", "modifiers: [], sets=: {}"),
        ("skill.dodge", "modifiers: [{stat: dodge, set: 2, when: [shooting, melee]}]"),
        ("skill.step-aside", "modifiers: [{stat: hit-reroll, at_most: 6}]"),
    ],
)
def test_a_trait_that_does_nothing_is_found(ref, effects):
    rules = ruleset(pack=f"id: club\nrules:\n  idle:\n    patch:\n      {ref}: {{{effects}}}")
    assert must_be_shown(rules.entry(ref), "core")
    assert Search(rules).witness(rules.entry(ref), FEW_SEEDS) is None
    assert Search(ruleset()).witness(ruleset().entry(ref), FEW_SEEDS)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ref", "effects"),
    [
        ("condition.watchtower-unaware", "modifiers: [{stat: hit-reroll, at_most: 6}]"),
        ("condition.watchtower-unaware", "modifiers: [{stat: S, add: 1, when: [hero, not hero]}]"),
        ("condition.watchtower-kindling", "reacts: [{event: is-hit, do: {take: skill.dodge}}]"),
        ("condition.watchtower-try", "reacts: [{event: is-hit, when: WS > 20, do: {say: Lit}}]"),
        ("condition.watchtower-try", "reacts: []"),
        ("warrior.rock-keeper", "grants: [ability.fixed]"),
        ("spell.singing-wind", "effects: [], do: {take: skill.dodge}"),
    ],
)
def test_a_trait_that_does_nothing_fails_its_rehearsal(ref, effects):
    rules = ruleset(pack=f"id: club\nrules:\n  idle:\n    patch:\n      {ref}: {{{effects}}}")
    assert not shows_in_rehearsal(rules, rules.entry(ref), "core")
    assert shows_in_rehearsal(ruleset(), ruleset().entry(ref), "core")


@pytest.mark.parametrize(
    ("listing", "warrior", "name"),
    [
        ("norse-explorers", "jarl", "Seafaring"),
    ],
)
def test_a_roster_marks_what_is_not_enforced(listing, warrior, name):
    (sheet,) = warband(listing, warrior).sheets
    assert f"{name} (not enforced)" in repr(card(sheet))


@cache
def stats_read():
    """Declared as a constant that some code then uses."""
    code = [path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py")]
    nodes = [node for text in code for node in ast.walk(ast.parse(text))]
    used = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    used.update(node.attr for node in nodes if isinstance(node, ast.Attribute))
    declared = re.findall(r'^(\w+) = (?:Stat|Count|Flag)\(\s*"([\w-]+)"', "\n".join(code), re.M)
    return {stat for constant, stat in declared if constant in used}


@pytest.mark.parametrize("pack", ["core", *house_choices(), CHAPTERS], ids=lambda pack: pack[:40])
def test_every_stat_that_is_set_is_read(pack):
    entries = rules_of(pack).compiled["entries"].values()
    changed = {each["stat"] for entry in entries for each in entry.get("modifiers", ())}
    changed.update(stat for e in entries for stat in (*e.get("sets", ()), *e.get("adds", ())))
    read = stats_read() | set(re.findall(r"\bstat\.([\w-]+)", repr(list(entries))))
    assert {stat for stat in changed - read if stat.islower()} == set()
