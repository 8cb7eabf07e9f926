"""What holds of the gallery as a whole."""

from functools import partial

import pytest

from tests.packs.test_nothing_is_inert import review_of
from tests.support.rules import choices_of, ruleset, whole_packs
from tests.support.seasons import Fickle, Season, simulated
from wyrdhouse.app.packs import installed_packs
from wyrdhouse.app.rulesets import select
from wyrdhouse.app.stored_rules import working_rules
from wyrdhouse.campaign.record import rebuild
from wyrdhouse.errors import InputError
from wyrdhouse.rules import ClashError, Selection

(GALLERY,) = (pack for pack in installed_packs() if pack.id == "common")
RULES = GALLERY.rules.values()
CHOICES = choices_of("common")
OWN = """
id: common
rules:
  swords: {patch: {item.sword: {cost: 11}}}
  off-hand: {patch: {item.axe: {cost: 6}}}
"""


def test_each_rule_stands_by_itself_under_a_topic():
    assert [r.id for r in RULES if r.needs or not (r.optional and r.topic and r.summary)] == []
    assert all(setting.options for rule in RULES for setting in rule.settings.values())


def test_the_bare_pack_says_to_pick_its_rules():
    with pytest.raises(InputError, match=r"picked one by one: .* such as common\.cheap-armour"):
        ruleset("common")


def test_dropping_the_pack_drops_what_was_picked():
    assert "common.off-hand" not in ruleset("common.off-hand,-common").rules


def test_a_clubs_own_pack_with_that_id_is_played_as_before():
    rules = ruleset("common", pack=OWN)
    assert [rules.entry(ref).cost for ref in ("item.sword", "item.axe")] == [11, 6]
    assert rules.rules.keys() - ruleset().rules.keys() == {"common.swords", "common.off-hand"}


def test_a_club_whose_own_pack_of_that_id_breaks_keeps_its_other_rules():
    stored = Selection(rules=("common", "buckner.frenzy"), club_packs={"common.yaml": "id: ["})
    assert working_rules(stored).selection.rules == ("buckner.frenzy",)


@pytest.mark.slow
@pytest.mark.parametrize(
    "number", range(max(len(s.options) for r in RULES for s in r.settings.values()))
)
def test_every_option_compiles_and_could_act(number):
    choice = CHOICES[number % len(CHOICES)]
    settings = [
        f"{rule.id}:{name}={[*setting.options][number % len(setting.options)]}"
        for rule in RULES
        for name, setting in rule.settings.items()
    ]
    assert review_of(set(GALLERY.rules), select(choice, settings=settings)) == []


@pytest.mark.slow
def test_every_clash_with_a_shipped_rule_is_one_that_it_declares():
    with pytest.raises(ClashError) as refused:
        ruleset([*GALLERY.rules, *whole_packs(), "core.weapon-criticals"])
    found = {each[:2] for each in refused.value.clashes if GALLERY.rules.keys() & each[:2]}
    assert found == {tuple(sorted((rule.id, other))) for rule in RULES for other in rule.clashes}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("number", "pair"), [(0, ("ostlanders", "skaven")), (1, ("maneaters", "witch-hunters"))]
)
def test_a_battle_and_what_follows_under_all_that_go_together(number, pair):
    rules = ruleset(CHOICES[number], settings=["core.allowed:grades=all"])
    season = Season(rules, pair, number, Fickle(number), gold=40)
    assert season.battle(partial(simulated, "street"))
    for name, roster in season.inputs.rosters.items():
        assert roster.battles == 1
        assert rebuild(season.entries, name) == roster
