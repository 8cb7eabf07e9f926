"""The lists hang together, and each has a sample that is fit to play."""

import re
from pathlib import Path

import pytest

from tests.support.rules import ruleset
from wyrdhouse.app.rosters import sample
from wyrdhouse.formats.rosters import read_roster, write_roster
from wyrdhouse.warband import legality, prices
from wyrdhouse.warband.lists import LIST, WARRIOR
from wyrdhouse.warband.samples import SAMPLE
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.traits import LORE, SPELL


def test_every_list_has_one_leader_at_most_and_no_two_warriors_of_one_name():
    rules = ruleset()
    for listing in rules.all(LIST):
        kinds = [rules.get(WARRIOR, each) for each in listing.warriors]
        assert [(kind.min, kind.max) for kind in kinds if kind.leader] in ([(1, 1)], []), listing.id
        assert len({kind.name for kind in kinds}) == len(kinds), listing.id


def test_every_spell_is_in_a_lore():
    rules = ruleset()
    in_lores = {spell for lore in rules.all(LORE) for spell in lore.spells}
    innate = {ref for kind in rules.all(WARRIOR) for ref in kind.grants}
    assert {s.id for s in rules.all(SPELL) if s.id in in_lores or s.ref not in innate} == in_lores


@pytest.mark.slow
def test_every_sample_is_whole_and_spends_nearly_all_its_gold():
    rules = ruleset()
    for listing in rules.all(LIST):
        band = Band(rules, sample(listing.name, rules))
        written = rules.get(SAMPLE, listing.id).warriors
        for recruit, warrior in zip(written, band.roster.warriors, strict=True):
            assert set(recruit.gear) <= {gear.item for gear in warrior.equipment}, recruit
            assert list(recruit.traits) == [held.ref for held in warrior.traits], recruit
        assert legality.problems(band, new=True) == []
        assert band.roster.gold == listing.gold - prices.cost(band).value <= 10, listing.id
        assert read_roster(write_roster(band.roster, rules), "", rules) == (band.roster, ())


@pytest.mark.slow
@pytest.mark.parametrize("packs", ["buckner,border-town,sewers,madness", "streamlined"])
def test_every_sample_is_legal_under_the_house_rules(packs):
    rules = ruleset(packs)
    for listing in rules.all(LIST):
        found = legality.problems(Band(rules, sample(listing.name, rules)), new=True)
        assert [each.text for each in found if not each.is_warning] == [], listing.id


def test_the_rosters_in_the_manual_are_read_without_a_warning():
    page = (Path(__file__).parents[3] / "docs" / "formats.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    read = [read_roster(each, "", ruleset()) for each in blocks if "henchmen:" in each]
    assert [(each.roster.list, each.warnings) for each in read] == [
        ("reikland", ()),
        ("orc-mob", ()),
    ]
