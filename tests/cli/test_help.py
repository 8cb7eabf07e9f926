"""`--help`, `--version` and completion."""

import os
import shlex
import shutil
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.support.commands import NEED_A_DATABASE, commands, examples, words_of, wyrdhouse

COMMANDS = commands()
EXAMPLES = sorted({example for each in COMMANDS.values() for example in examples(each)})
ONLY_PARSED = (*NEED_A_DATABASE, "playtest")
"""test_install.py runs one example of each."""


@pytest.mark.parametrize("name", COMMANDS)
def test_help_shows_examples_and_explains_every_option(name):
    status, shown, _ = wyrdhouse(f"{name.removeprefix('wyrdhouse')} --help")
    own = examples(COMMANDS[name])
    assert status == 0
    assert own
    assert all(example.startswith(name) and example in shown for example in own)
    assert [param.name for param in COMMANDS[name].params if not param.help] == []


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_parses(example, folder):
    name = max((name for name in COMMANDS if f"{example} ".startswith(f"{name} ")), key=len)
    words = words_of(example)[name.count(" ") :]
    assert COMMANDS[name].make_context(name, words).args == []


@pytest.mark.slow
@pytest.mark.parametrize("example", [e for e in EXAMPLES if words_of(e)[0] not in ONLY_PARSED])
def test_an_example_runs(example, folder):
    status, said, complaint = wyrdhouse(shlex.join(words_of(example)))
    assert (status, bool(said)) == (0, True), complaint


def test_the_version_is_that_of_the_package():
    assert wyrdhouse("--version").out == f"wyrdhouse {version('wyrdhouse')}\n"


def offered(typed, monkeypatch):
    monkeypatch.setenv("_WYRDHOUSE_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"wyrdhouse {typed}")
    monkeypatch.setenv("COMP_CWORD", str(typed.count(" ") + 1))
    return wyrdhouse("").out.split()


@pytest.mark.parametrize(
    ("typed", "completions"),
    [
        ("ro", ["roster"]),
        ("odds d", ["duel"]),
        ("odds duel --charg", ["--charged"]),
        ("rules check --rules b", ["border-town", "buckner"]),
        ("rules check --rules sewers,-buckner.warband-s", ["sewers,-buckner.warband-size"]),
        ("rules entry item.lucky-c", ["item.lucky-charm"]),
        ("lists show witch", ["witch-hunters"]),
        ("battle a b --scenario skir", ["skirmish"]),
        ("battle a b --scenario rat-a", []),
        ("battle a b --rules sewers --scenario rat-a", ["rat-attack"]),
        ("battle a b --rules nonsense --scenario skir", []),
    ],
)
def test_completion(typed, completions, monkeypatch):
    assert offered(typed, monkeypatch) == completions


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt" or not shutil.which("bash"), reason="it needs bash")
def test_bash_completes_with_the_script_that_it_is_given(tmp_path):
    program = tmp_path / "wyrdhouse"
    launcher = f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m wyrdhouse "$@"\n'
    program.write_text(launcher, encoding="utf-8")
    program.chmod(0o755)
    script = """
        PATH="$PWD:$PATH"
        eval "$(wyrdhouse --show-completion)"
        COMP_WORDS=(wyrdhouse lists show und) COMP_CWORD=3
        _wyrdhouse_completion wyrdhouse
        echo "${COMPREPLY[@]}"
    """
    assert subprocess.check_output(["bash", "-c", script], cwd=tmp_path) == b"undead\n"
