"""A program written against a release keeps working, so nothing listed here may go or change.

A new parameter needs a default. A new name is listed here and in docs/python-api.md.
"""

import inspect
import re
from pathlib import Path

import pytest

from wyrdhouse import api, odds

ANY = object()
"""A default that may change, such as the size of a budget."""

CALLS = {
    "api.load_rules": lambda rules=(), *, prefer=(), settings=(): ...,
    "api.read_roster": lambda source, rules: ...,
    "api.check_roster": lambda source, rules, *, new=False, budget=None: ...,
    "api.battle": lambda first, second, rules, *, seed, scenario="skirmish", setting="street": ...,
    "api.playtest": lambda warbands, rules, *, against=(), prefer=(), settings=(), battles=200,
    seed=0, workers=1, out=None: ...,
    "odds.warrior": lambda text, rules, *, name="": ...,
    "odds.from_roster": lambda roster, warrior, rules: ...,
    "odds.attack": lambda attacker, defender, *, charging=False, first_round=False, budget=ANY: ...,
    "odds.shot": lambda shooter, target, distance, *, cover=False, moved=False, budget=ANY: ...,
    "odds.spell": lambda caster, name, target, *, easier=0, budget=ANY: ...,
    "odds.duel": lambda first, second, *, charged=False, budget=ANY: ...,
    "odds.fight": lambda first, second, *, charged=False, budget=ANY: ...,
    "odds.chart": lambda rules, name, *, modifier=0: ...,
    "odds.check": lambda who, name: ...,
    "odds.best_kit": lambda buyer, enemies, *, gold=None, charged=False, trading_post=False,
    exhaustive=False, budget=ANY, seconds=float("inf"): ...,
    "odds.Budget": lambda *, states=ANY, branches=ANY, samples=ANY, attacks=ANY, seed=0: ...,
}  # fmt: skip

ODDS = "samples interval rules left_out"
STRIKE = f"{ODDS} standing knocked_down stunned out_of_action states"
FIELDS = {
    "api.InputError": "",
    "api.Ruleset": "",
    "api.Roster": "name",
    "api.RosterCheck": (
        "name list models members rating cost budget gold wyrdstone problems warnings"
    ),
    "api.BattleResult": "winner turns events",
    "api.BattleEvent": "turn kind rule text",
    "api.PlaytestResult": "battles crashed verdicts cautions figures",
    "api.PlaytestFigure": "rules versus group measure n mean low high clear",
    "odds.Fighter": "name",
    "odds.StrikeOdds": STRIKE,
    "odds.SpellOdds": f"{STRIKE} cast reasons",
    "odds.FightOdds": f"{ODDS} first second neither endless lengths mean_length",
    "odds.ChartOdds": "title roll rules lines",
    "odds.ChartLine": "result scores chance",
    "odds.CheckOdds": "test name characteristic value passed rules",
    "odds.Kits": "by_wins by_value bare tried finished",
    "odds.Kit": "name cost wins gain gain_per_ten exact",
}
MODULES = {"api": api, "odds": odds}


def public(name):
    module, _, attribute = name.partition(".")
    return getattr(MODULES[module], attribute)


def test_the_public_names_are_the_promised_ones():
    exported = {f"{name}.{each}" for name, module in MODULES.items() for each in module.__all__}
    assert exported == {*CALLS, *FIELDS}


@pytest.mark.parametrize("name", CALLS)
def test_every_promised_call_still_fits(name):
    promised = inspect.signature(CALLS[name]).parameters
    today = inspect.signature(public(name)).parameters
    for place, old in enumerate(promised.values()):
        new = today[old.name]
        if old.kind is not old.KEYWORD_ONLY:
            assert (list(today).index(old.name), new.kind) == (place, old.kind)
        if old.default is not old.empty:
            assert new.default is not new.empty
            assert old.default in (ANY, new.default)
    assert all(
        today[added].default is not inspect.Parameter.empty for added in today - promised.keys()
    )


def test_the_manual_names_all_that_is_promised():
    page = (Path(__file__).parents[2] / "docs" / "python-api.md").read_text(encoding="utf-8")
    promised = {name.partition(".")[2] for name in (*CALLS, *FIELDS)}
    promised |= {each for call in CALLS.values() for each in inspect.signature(call).parameters}
    promised |= {each for fields in FIELDS.values() for each in fields.split()}
    assert promised - set(re.findall(r"\w+", page)) == set()


PATROL = "name: Patrol\nlist: Reikland\nheroes: [{name: Greta, type: Mercenary Captain}]\n"
PATROL += "henchmen: [{type: Warrior, count: 2, equipment: [mace]}]\n"


@pytest.fixture
def patrol(tmp_path):
    (file := tmp_path / "patrol.yaml").write_text(PATROL, encoding="utf-8")
    return file


@pytest.mark.slow
def test_every_result_has_its_promised_fields(patrol, tmp_path):
    rules = api.load_rules()
    roster = api.read_roster(patrol, rules)
    greta, wizard = odds.from_roster(roster, "Greta", rules), odds.warrior("WS3", rules)
    fought = api.battle(roster, roster, rules, seed=1)
    tested = api.playtest([patrol, patrol], "buckner.parry", battles=2, out=tmp_path / "report")
    chart, kits = odds.chart(rules, "serious injuries"), odds.best_kit(greta, [wizard], gold=3)
    results = [
        *(rules, roster, greta, api.check_roster(patrol, rules), api.InputError("cause")),
        *(fought, fought.events[0], tested, tested.figures[0]),
        *(odds.attack(greta, wizard), odds.spell(wizard, "fires of u'zhul", greta)),
        *(odds.duel(greta, wizard), odds.check(greta, "fear")),
        *(chart, chart.lines[0], kits, kits.bare),
    ]
    by_type = {type(each): each for each in results}
    for name, fields in FIELDS.items():
        assert [each for each in fields.split() if not hasattr(by_type[public(name)], each)] == []
    assert tested.battles == 4
    assert (tmp_path / "report" / "report.html").exists()


def test_a_roster_is_priced_and_rated(patrol):
    found = api.check_roster(patrol, api.load_rules(), new=True)
    # A Captain at 60 with 20 experience, and two Warriors at 25 with maces at 3.
    assert (found.cost, found.rating, found.problems) == (60 + 2 * 28, 3 * 5 + 20, ())


def test_a_guess_is_a_warning_and_bad_input_a_value_error(patrol):
    patrol.write_text(PATROL.replace("mace", "mace, lucky spoon"), encoding="utf-8")
    with pytest.warns(UserWarning, match="spoon"):
        api.read_roster(patrol, api.load_rules())
    with pytest.raises(ValueError, match="buckner"):
        api.load_rules("bucknor")


def test_a_club_pack_may_be_given_as_a_path(tmp_path):
    (pack := tmp_path / "ours.yaml").write_text("id: ours\nrules: {tea: {}}", encoding="utf-8")
    assert "ours.tea" in api.load_rules(pack).rules
    assert "ours.tea" in api.load_rules(["buckner", pack]).rules
