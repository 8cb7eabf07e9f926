"""What is kept from one ruleset to the next saves work, and changes no result."""

import json

import pytest

from tests.support.rules import house_rule
from wyrdhouse.app import parsed_files
from wyrdhouse.app.packs import vocabulary
from wyrdhouse.app.rulesets import known_packs, select
from wyrdhouse.errors import InputError
from wyrdhouse.formats.yaml import read_yaml
from wyrdhouse.rules import checked, compiler


def compiled(rules="", club="{}"):
    selection = select(rules).but(club_packs={"club.yaml": f"id: club\nrules: {{ours: {club}}}"})
    return compiler.compile_rules(known_packs(selection), selection, vocabulary())


def test_a_further_ruleset_validates_only_what_its_rules_touch(monkeypatch):
    compiled()
    validated, typed = [], checked.typed

    def noting(schema, node, checker, ref, **options):
        validated.append(ref)
        return typed(schema, node, checker, ref, **options)

    monkeypatch.setattr(checked, "typed", noting)
    compiled(club="{patch: {skill.dodge: {name: Duck}}}")
    assert validated == ["skill.dodge"]


@pytest.mark.slow
def test_the_rulesets_before_it_leave_no_trace_in_a_ruleset(monkeypatch):
    club = "{multiply: {every item: {cost: 2}}, add: {ability.unused: {}}}"
    monkeypatch.setattr(compiler, "_shipped", checked.CheckedEntries())
    first = json.dumps(compiled("buckner", club))
    compiled("streamlined,sewers", "{patch: {item.sword: {cost: 1}}}")
    assert json.dumps(compiled("buckner", club)) == first


def test_an_entry_that_was_checked_before_is_refused_if_what_it_names_is_gone():
    compiled()
    with pytest.raises(InputError, match=r"club.yaml:2: .* removes step.recovery, which .* still"):
        compiled(club="{remove: [step.recovery]}")


def test_a_file_is_parsed_again_only_when_it_has_changed(monkeypatch, tmp_path):
    monkeypatch.setenv("WYRDHOUSE_CACHE", str(tmp_path))
    parsed = []
    monkeypatch.setattr(parsed_files, "read_yaml", lambda *a: parsed.append(a[0]) or read_yaml(*a))
    old, new = "a:\n  - {b: 1, c: ~}\n  - []\n", "a: 2\n"
    for text in (old, old, new, new):
        files = parsed_files.ParsedFiles(tmp_path)
        assert files.parse(text, "one.yaml") == read_yaml(text, "one.yaml")
        files.save()
    assert parsed == [old, new]


def test_a_rule_touches_its_entry_for_everyone_by_its_whole_ref():
    rules = house_rule("adds: {S: 1}", "patch: {skill.dodge: {name: Duck}}")
    assert rules.touched["club.ours"] == {"everyone.club.ours", "skill.dodge"}
