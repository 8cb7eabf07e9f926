import pytest

from wyrdhouse.errors import InputError
from wyrdhouse.formats.yaml import read_yaml


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("id: a\nrules:\n  one:\n\ttwo: {}\n", "4: tabs and spaces are mixed"),
        ("id: a\nname: `b`\n", "2: a value starts with `"),
        ("id: é€é€\nname: b\x1b\n\n\n\n", "2: the character U.001B"),
        ('id: a\nname: "\\0"', "2: the character U.0000"),
        ('id: "a\nname: b\n\n', "1: a quote is never closed"),
        ("id: a\nWe won\n\nname: b\n", "2: this text has no key"),
    ],
)
def test_a_fault_is_told_plainly_at_the_line_where_it_begins(text, error):
    with pytest.raises(InputError, match=f"pack.yaml:{error}"):
        read_yaml(text, "pack.yaml")
