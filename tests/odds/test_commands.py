import json
import shlex

import pytest
from typer.testing import CliRunner

from wyrdhouse.cli.main import build


def run(line):
    return CliRunner().invoke(build("odds"), ["odds", *shlex.split(line)], catch_exceptions=False)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("table", "Serious injuries"),
        ("table 'serious injuries'", "13.89%  Dead"),
        ("test Ld8 Ld", "72.22%"),
        ("explore 2", "2 shards"),
        ("rare 'lucky charm'", "72.22%"),
        ("kit reikland/youngblood sword --gold 3", "Mace, Dagger"),
        ("compare 'A2, sword, frenzy' '' --attack --rules buckner.frenzy", "buckner.frenzy: "),
    ],
)
def test_each_command_answers_in_words_and_in_json(line, said):
    assert said in run(line).output
    assert json.loads(run(f"{line} --json").output)
