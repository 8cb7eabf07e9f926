import pytest

from wyrdhouse.errors import InputError
from wyrdhouse.formats.yaml import read_yaml


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("id: a\nrules:\n\tone: {}\n", "3: a tab"),
        ("```yaml\nid: a\n", "1: a tab, or a value that starts with `"),
        ('id: "a\nname: b\n\n', "1: a quote is never closed"),
        ("id: a\nWe won\n\nname: b\n", "2: this text has no key"),
    ],
)
def test_a_fault_is_told_plainly_at_the_line_where_it_begins(text, error):
    with pytest.raises(InputError, match=f"pack.yaml:{error}"):
        read_yaml(text, "pack.yaml")
