"""The walk through adding a rule works, when it is followed in a copy of the repository."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.manual import ROOT, blocks


@pytest.mark.slow
def test_the_rule_passes_its_check(tmp_path):
    for folder in ("src", "tests/support"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "tests/__init__.py", tmp_path / "tests")
    files = {
        tmp_path / each.file: each.text for each in blocks(page="CONTRIBUTING.md") if each.file
    }
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "no:django", "tests"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "src")},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert "1 passed" in done.stdout, done.stdout
