"""Every example in the manual runs, and prints what the manual shows.

A block whose first line is a comment such as `# our-club.yaml` is a file that the other examples
can read. In what a command prints, `...` stands for any text.
"""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest
import yaml
from typer.main import get_command

from tests.support.commands import NEED_A_DATABASE, is_group, wyrdhouse
from tests.support.manual import blocks
from tests.support.rules import ruleset
from wyrdhouse.cli.main import build
from wyrdhouse.formats.boards import read_board
from wyrdhouse.formats.campaign import FORMAT, read_campaign
from wyrdhouse.formats.rosters import read_roster

ONLY_PARSED = {*NEED_A_DATABASE, "--scheduler"}
"""These run for ever, or need a person, a backup or a cluster."""
CUT_SHORT = {"playtest": "--battles 1 --workers 1", "--seasons": "--seasons 1 --games 1"}
"""Options to add to a command that has such a word. The last value of an option counts."""
SLOW = {"battle", "playtest", "compare", "manual"}


def examples(*languages):
    """A file that belongs in the repository is tried there, by `test_contributing.py`."""
    return [block for block in blocks(*languages) if "/" not in (block.file or "")]


@pytest.fixture(autouse=True)
def beside_the_manuals_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    Path("docs").mkdir()
    for block in examples():
        if block.file:
            Path(block.file).write_text(block.text, "utf-8")


def test_every_block_is_in_a_language_that_is_tried_or_is_not_ours():
    known = {"sh", "console", "yaml", "json", "python", "pycon", "text", "nginx"}
    assert [str(block) for block in blocks() if block.language not in known] == []


def commands(block):
    """The words of each `wyrdhouse` command, with what the block shows it to print, if anything."""
    text = block.text.replace("\\\n", " ")
    if block.language == "console":
        typed = [each.partition("\n")[::2] for each in re.split(r"^\$ ", text, flags=re.MULTILINE)]
    else:
        typed = [(line, None) for line in text.splitlines()]
    split = ((shlex.split(line, comments=True), shown) for line, shown in typed)
    return [(words[1:], shown) for words, shown in split if words[:1] == ["wyrdhouse"]]


def parse(words):
    command = get_command(build(words[0]))
    while is_group(command):
        command, words = command.commands[words[0]], words[1:]
    command.make_context(command.name, words)


def run(words):
    if ">" in words:
        *words, _, file = words
        Path(file).write_text(run(words), "utf-8")
        return ""
    shorter = [word for key, added in CUT_SHORT.items() if key in words for word in added.split()]
    done = wyrdhouse(*words, *shorter)
    assert done.status == 0, done.err or done.out
    return done.out


def marked(block):
    is_slow = any(SLOW.intersection(words) for words, _ in commands(block))
    return pytest.param(block, id=str(block), marks=[pytest.mark.slow] if is_slow else [])


@pytest.mark.slow
@pytest.mark.parametrize("block", [marked(b) for b in examples("sh", "console") if commands(b)])
def test_the_commands_work(block):
    for words, shown in commands(block):
        parse(words[:-2] if ">" in words else words)
        if ONLY_PARSED.isdisjoint(words):
            printed = run(words)
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            if shown is not None and not doctest.OutputChecker().check_output(
                shown, printed, flags
            ):
                assert printed == shown


@pytest.mark.slow
@pytest.mark.parametrize("block", examples("yaml"), ids=str)
def test_the_yaml_is_a_pack_a_roster_or_a_board(block):
    keys = yaml.safe_load(block.text).keys()
    if "id" in keys:
        rules = ruleset(pack=block.text)
        assert any(map(rules.house_rule, rules.rules))
    elif keys & {"list", "warband"}:
        assert read_roster(block.text, str(block), ruleset()).warnings == ()
    else:
        assert read_board(block.text, str(block), {"difficult"}).walls


def test_the_json_is_json_and_a_campaign_can_be_read():
    for block in examples("json"):
        assert json.loads(block.text)
        if FORMAT in block.text:
            assert read_campaign(block.text, str(block)).archive.editions


@pytest.mark.slow
@pytest.mark.parametrize("page", sorted({block.page.name for block in examples("python", "pycon")}))
def test_the_python_runs(page):
    """A page's blocks run in order, and share their names."""
    names = {"__name__": "example"}
    for block in examples("python", "pycon"):
        if block.page.name != page:
            continue
        if ">>> " in block.text:
            session = doctest.DocTestParser().get_doctest(block.text, names, page, page, block.line)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert not runner.run(session, clear_globs=False).failed
            names = session.globs
        else:
            exec(compile("\n" * block.line + block.text, str(block.page), "exec"), names)
