"""The rulebook can put every shipped rule into words."""

import pytest

from tests.support.rules import house_choices
from wyrdhouse.app.house_rules.rulebook import rulebook
from wyrdhouse.app.packs import installed_packs, vocabulary
from wyrdhouse.app.rulesets import select
from wyrdhouse.rules import Entry

OPTIONAL = [
    rule_id
    for pack in installed_packs()
    for rule_id, rule in pack.rules.items()
    if pack.header.base and rule.optional
]


@pytest.mark.slow
@pytest.mark.parametrize("rules", [*house_choices(), *OPTIONAL], ids=lambda rules: rules[:40])
def test_it_has_a_chapter_for_each_pack_and_optional_rule(rules):
    assert rulebook(select(rules))


def test_an_entry_of_any_kind_is_hashed_by_its_id():
    kinds = vocabulary().kinds.values()
    assert [kind.id for kind in kinds if kind.schema.__hash__ is not Entry.__hash__] == []
