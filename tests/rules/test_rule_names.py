"""Packs and rules may be named as the app shows them."""

import pytest

from wyrdhouse.app.packs import installed_packs
from wyrdhouse.app.rulesets import load_ruleset, rule_ids, select
from wyrdhouse.errors import InputError

CLUB = "id: club\nname: Tuesday Night\nrules:\n  spears: {title: Spears}\n  tea: {title: Tea break}"


@pytest.mark.parametrize(
    ("typed", "ids"),
    [
        ("Sewer Rats", ("sewers",)),
        ("buckner’s  ERRATA, -Parry any hit", ("buckner", "-buckner.parry")),
        ("Members, not models, sewers", ("buckner.warband-size", "sewers")),
        ("madness, The Sawbones,", ("madness", "core.sawbones")),
        ("Sewer Rats,", ("sewers",)),
        ("sewers,, -No dogs", ("sewers", "-sewers.no-dogs")),
    ],
)
def test_a_name_is_stored_as_its_id(typed, ids):
    assert select(typed).rules == rule_ids(typed) == ids


def test_every_shipped_name_is_read():
    for pack in installed_packs():
        assert select(pack.header.name).rules == (pack.id,)
        for rule in pack.rules.values():
            if rule.optional or not pack.header.base:
                assert select(rule.title).rules == (rule.id,)


def test_a_preference_takes_a_name():
    assert select("buckner,streamlined", ["Buckner's errata"]).prefer == ("buckner",)


def test_a_clubs_names_are_read_and_a_shared_name_is_refused(tmp_path):
    (file := tmp_path / "club.yaml").write_text(CLUB, encoding="utf-8")
    club = select([str(file), "-Tea break"])
    assert club.rules == ("-club.tea",)
    assert rule_ids("Tuesday Night", club) == ("club",)
    with pytest.raises(InputError, match=r"write buckner\.spear or club\.spears"):
        rule_ids("Spears", club)


def test_a_page_opens_no_file(tmp_path):
    (file := tmp_path / "club.yaml").write_text(CLUB, encoding="utf-8")
    with pytest.raises(InputError, match="unknown pack or rule"):
        load_ruleset(select().but(rules=rule_ids(str(file))))
