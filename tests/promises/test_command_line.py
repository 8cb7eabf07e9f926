"""Scripts depend on the command line, so an option or a JSON key, once released, stays as it is.

Adding one is free. To promise it too, renew the lists, which drops nothing:

    python -m tests.promises.test_command_line

options.txt has a line for each argument and option. json-keys.txt has command lines, each followed
by the keys that it prints.
"""

import contextlib
import json
import tempfile
from pathlib import Path
from typing import get_args

import pytest

from tests.support.commands import commands, furnish, wyrdhouse

OPTIONS, KEYS = (Path(__file__).with_name(name) for name in ("options.txt", "json-keys.txt"))
NOT_ENTERED = {"equipment", "ground", "report", "rolled", "settings", "warns", "winners"}
"""Their keys are names and ids. A report is part of the campaign file, and promised with that."""
SLOW = ("battle", "playtest", "odds duel", "odds kit", "odds compare")


def described(param):
    annotation = param.type_descriptor.annotation
    kind = (get_args(annotation) or [annotation])[0].__name__
    kind = f"many {kind}" if param.multiple or param.nargs != 1 else kind
    limits = [f"{end} {at}" for end in ("min", "max") if (at := getattr(param, end)) is not None]
    default = "varies" if callable(param.default) else repr(str(param.default))
    need = "required" if param.required else f"default {default}"
    return ", ".join([kind, *limits, *([need] if param.required or param.default else [])])


def options():
    """An argument is known by its place, since a script never names it."""
    for name, command in commands().items():
        yield name
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        for param in command.params:
            names = [f"#{arguments.index(param) + 1}"] if param in arguments else param.opts
            yield from (f"{name} {each}: {described(param)}" for each in names)


def keys(value, path=""):
    if isinstance(value, list):
        for each in value:
            yield from keys(each, f"{path}[]")
    elif isinstance(value, dict):
        for key, each in value.items():
            yield f"{path}.{key}"
            yield from () if key in NOT_ENTERED else keys(each, f"{path}.{key}")


def keys_printed(line):
    status, printed, complaint = wyrdhouse(f"{line} --json")
    assert status == 0, complaint
    return set(keys(json.loads(printed)))


def promised_options():
    return set(OPTIONS.read_text(encoding="utf-8").splitlines())


def promised_keys():
    blocks = (block.splitlines() for block in KEYS.read_text(encoding="utf-8").split("\n\n"))
    return {line: {key.strip() for key in below} for line, *below in blocks}


def test_every_promised_command_argument_and_option_is_as_it_was():
    assert "wyrdhouse serve --port: int, min 0, max 65535, default '8000'" in promised_options()
    assert promised_options() - set(options()) == set()


def test_nothing_new_is_required_of_a_promised_command():
    promised = promised_options()
    new = (line for line in set(options()) - promised if line.endswith("required"))
    assert [line for line in new if line.partition(":")[0].rpartition(" ")[0] in promised] == []


def test_every_promise_of_json_has_its_keys():
    printing = {line.partition(" --json")[0] for line in promised_options() if " --json" in line}
    lines = [f"wyrdhouse {line} " for line, below in promised_keys().items() if below]
    assert [name for name in printing if not any(x.startswith(f"{name} ") for x in lines)] == []


@pytest.mark.parametrize(
    "line",
    [pytest.param(x, marks=[pytest.mark.slow] * x.startswith(SLOW)) for x in promised_keys()],
)
def test_every_promised_key_is_still_printed(line, tmp_path, monkeypatch):
    furnish(tmp_path)
    monkeypatch.chdir(tmp_path)
    assert promised_keys()[line] - keys_printed(line) == set()


def renew():
    lines = sorted(promised_options() | set(options()))
    OPTIONS.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        furnish(Path(folder))
        found = {line: old | keys_printed(line) for line, old in promised_keys().items()}
    blocks = ("\n  ".join([line, *sorted(below)]) for line, below in found.items())
    KEYS.write_text("\n\n".join(blocks) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    renew()
