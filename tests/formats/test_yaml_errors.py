import pytest
import yaml

from wyrdhouse.errors import InputError
from wyrdhouse.formats.yaml import read_yaml


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("id: a\nrules:\n  one:\n\ttwo: {}\n", "4: tabs and spaces are mixed"),
        ("name: a\nid: `b`\n", "2: a value starts with one of .* put it in quotes"),
        ("id: a\ntype: *b*\n", "2: a value starts with one of .* put it in quotes"),
        ("id: a\ntype: !b c\n", "2: a value starts with one of .* put it in quotes"),
        ("a: 'Ard\nb: c\nd: Big 'Un\n", "1: a quote opens here and runs on to line 3"),
        ("a: {b: c\nd: e\n", "1: a bracket that opens here is not closed"),
        ("id: a\nb: {gold: 1,000}", "2: '000' is not 'key: value'.* a number as 1000"),
        ("id: a\nb: {cost: 0,5}", "2: '5' is not 'key: value'"),
        ("b: {add: 1,\n  when: charging, hero}", r"2: 'hero' is not .* a list as \[a, b\]"),
        ("id: a\nb: {cots}", "2: 'cots' is not 'key: value'"),
        ("id: a\nb: {cost:5}", "2: 'cost:5' needs a space after its colon"),
        ("id: é€é€\nname: b\x1b\n\n\n\n", "2: the character U.001B"),
        ('id: a\nname: "\\0"', "2: the character U.0000"),
        ('id: "a\nname: b\n\n', "1: a quote is never closed"),
        ("id: a\nWe won\n\nname: b\n", "2: this text has no key"),
        ('id: a\n"We won"\nname: b\n', "2: this text has no key"),
        ("id: a\n-----\nname: b\n", "2: this text has no key"),
        ("id: a\ntype: - b\n", "2: a value starts with one of .* put it in quotes"),
        ("id: a\ntype: >b\n", "2: a value starts with one of .* put it in quotes"),
        ("id: a\ntype: b: c\n", "2: a colon inside a value"),
        ("a:\n    b: c\n  d: e\n", "3: this line is out of step"),
        ("  a: b\nc: d\n", "2: this line is out of step"),
        ("id: a\nb: " + "[" * 2000, "2: nested past the limit"),
    ],
)
@pytest.mark.parametrize("loader", ["CBaseLoader", "BaseLoader"])
def test_a_fault_is_told_plainly_at_the_line_where_it_begins(text, error, loader, monkeypatch):
    """PyYAML's two parsers word their errors differently, and not every machine has the first."""
    monkeypatch.setattr("wyrdhouse.formats.yaml._Loader", getattr(yaml, loader, yaml.BaseLoader))
    with pytest.raises(InputError, match=f"pack.yaml:{error}"):
        read_yaml(text, "pack.yaml")
