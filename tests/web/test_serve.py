import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest


def command(data, *options):
    return [sys.executable, "-m", "wyrdhouse", "serve", "--data", data, *options]


@contextmanager
def serving(data, *options):
    """Gives a way to read its pages, and kills it without warning."""
    with subprocess.Popen(command(data, "--port=0", *options), stdout=subprocess.PIPE) as server:
        try:
            address = server.stdout.readline().decode().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            yield lambda path: build_opener(ProxyHandler({})).open(address + path).read().decode()
        finally:
            server.kill()


@pytest.mark.slow
def test_it_sets_itself_up_and_keeps_its_data_and_its_key(tmp_path):
    data = tmp_path / "new" / "folder"
    with serving(data, "--demo") as read:
        assert "The Siege of Nowhere" in read("")
        assert "--accent" in read("static/shell/theme.css")
    key = (data / "secret-key").read_text()
    with serving(data) as read:
        assert "Clan Cheesepurse" in read("c/the-siege-of-nowhere/")
    assert (data / "secret-key").read_text() == key


@pytest.mark.slow
def test_what_stops_it_from_starting_is_named(tmp_path):
    def complaint(data, *options):
        done = subprocess.run(command(data, *options), capture_output=True, text=True, timeout=60)
        assert done.returncode == 2
        return done.stderr

    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "choose another" in complaint(tmp_path / "a", f"--port={taken.getsockname()[1]}")
    (tmp_path / "wyrdhouse.sqlite3").write_text("These are not the bytes of a database. " * 9)
    assert "cannot open" in complaint(tmp_path, "--port=0")
    assert "cannot keep data" in complaint(tmp_path / "wyrdhouse.sqlite3", "--port=0")
