import pytest

from tests.support.commands import furnish


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with the files that the examples name."""
    furnish(tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path
