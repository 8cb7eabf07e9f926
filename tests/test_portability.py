"""What would work on Linux and not on Windows. CI also runs `mypy --platform win32`."""

import ast
import re
import sys
import tomllib
from collections import Counter
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FILES = [
    file
    for top in ("src", "tests", "docs", "benchmarks")
    for file in (ROOT / top).rglob("*")
    if "__pycache__" not in file.parts
]
PYTHON = [ROOT / "run", *(file for file in FILES if file.suffix == ".py")]
SOURCE = [file for file in PYTHON if file.is_relative_to(ROOT / "src")]
POSIX_ONLY = {"curses", "fcntl", "grp", "pty", "pwd", "readline", "resource", "termios", "tty"}
NOT_ON_WINDOWS = {"sys.platform != 'win32'", "sys.platform == 'linux'"}


def nodes(files):
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            yield f"{file.relative_to(ROOT)}:{getattr(node, 'lineno', 0)}", node


def imported(files):
    """But for the POSIX modules that are imported in a branch which Windows does not run."""
    guarded = set()
    for _, node in nodes(files):
        if isinstance(node, ast.If) and ast.unparse(node.test) in NOT_ON_WINDOWS:
            guarded.update(node.body)
        elif isinstance(node, ast.Import):
            names = {alias.name.partition(".")[0] for alias in node.names}
            yield from names - POSIX_ONLY if node in guarded else names
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


def lacks_an_encoding(call):
    keywords = {each.arg for each in call.keywords}
    if "encoding" in keywords:
        return False
    method = call.func.attr if isinstance(call.func, ast.Attribute) else None
    if "text" in keywords and ast.unparse(call.func).startswith("subprocess."):
        return True
    modes = [each.value for each in call.args[:1] if isinstance(each, ast.Constant)]
    return (method, len(call.args)) in {("read_text", 0), ("write_text", 1), ("open", 0)} or (
        method == "open" and modes in (["r"], ["w"], ["a"], ["x"])
    )


@pytest.mark.slow
def test_text_is_read_and_written_in_a_named_encoding():
    calls = ((place, node) for place, node in nodes(PYTHON) if isinstance(node, ast.Call))
    assert [place for place, call in calls if lacks_an_encoding(call)] == []


def test_dates_use_only_the_codes_that_windows_has():
    assert [file for file in SOURCE if re.search(b"%-[dHIjmMS]", file.read_bytes())] == []


@pytest.mark.slow
def test_all_that_is_imported_is_on_every_system_or_a_declared_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    required = [*project["dependencies"], *project["optional-dependencies"]["cluster"]]
    declared = {re.match(r"[\w-]+", each)[0] for each in required} | {"pydantic-core"}
    modules = {
        module
        for module, names in packages_distributions().items()
        if declared & {name.lower().replace("_", "-") for name in names}
    }
    allowed = {"wyrdhouse", *modules, *(sys.stdlib_module_names - POSIX_ONLY)}
    assert set(imported(SOURCE)) - allowed == set()


def test_every_file_can_be_checked_out_on_windows():
    paths = Counter(file.as_posix().lower() for file in FILES)
    unfit = re.compile(r'[<>:"|?*]|[ .]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)
    assert [path for path, count in paths.items() if count > 1] == []
    assert [file for file in FILES if unfit.search(file.name)] == []
