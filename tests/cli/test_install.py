"""The package as a stranger gets it: built, installed, and run far from this checkout."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import tarfile
import time
import venv
import zipfile
from pathlib import Path
from urllib.parse import urljoin

import pytest

from tests.support.commands import NEED_A_DATABASE, commands, examples, furnish, is_group, words_of
from tests.support.wire import Wire

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
MOST_FETCHED = 120


def build(target, source, into):
    command = [sys.executable, "-m", "hatchling", "build", "--target", target, "-d", into]
    subprocess.run(command, cwd=source, check=True)
    (built,) = into.iterdir()
    return built


def build_wheel(folder):
    """From the sdist, so that both must be whole."""
    with tarfile.open(build("sdist", ROOT, folder / "sdist")) as sdist:
        sdist.extractall(folder / "source", filter="data")
    (source,) = (folder / "source").iterdir()
    return build("wheel", source, folder / "wheel")


def install(wheel, place):
    """It borrows only the dependencies. Returns the folder of its programs."""
    venv.create(place)
    paths = sysconfig.get_paths("venv", vars={"base": place, "platbase": place})
    pip = [sys.executable, "-m", "pip", "--python", place, "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "--no-deps", "--no-index", wheel], check=True)
    borrowed = "\n".join(path for path in sys.path if path.endswith("-packages"))
    Path(paths["purelib"], "borrowed.pth").write_text(borrowed, encoding="utf-8")
    return Path(paths["scripts"])


class Installed:
    def __init__(self, programs, folder):
        self._programs = programs
        own = {"PYTHONPATH": "", "DATABASE_URL": "", "WYRDHOUSE_DATA": str(folder / "data")}
        own |= {"WYRDHOUSE_CACHE": str(folder / "cache")}
        self._options = {"cwd": folder, "env": os.environ | own, "stdout": subprocess.PIPE}

    def start(self, *words, program="wyrdhouse", **options):
        command = [self._programs / program, *words]
        return subprocess.Popen(command, encoding="utf-8", **self._options, **options)

    def run(self, *words, program="wyrdhouse", typed=""):
        # With no terminal, a password is read from what is typed here.
        options = {"stdin": subprocess.PIPE, "start_new_session": True}
        with self.start(*words, program=program, **options) as process:
            said, _ = process.communicate(typed, timeout=300)
        assert process.returncode == 0, words
        return said


def browse(port):
    """Follow links, stylesheets, scripts and fonts: one address of each shape. Returns them."""
    wire, waiting, seen = Wire(port), ["/"], {}
    while waiting and len(seen) < MOST_FETCHED:
        address = waiting.pop(0)
        shape = re.sub(r"\d+|(?<=/w/)[\w-]+", "", address)
        if seen.setdefault(shape, address) is not address:
            continue
        status, text = wire.get(address)
        assert status < 400, address
        links = re.findall(r"""(?:href="|src="|url\("?)([/\w][^"#?):]*)["#?)]""", text)
        waiting += sorted(urljoin(address, link) for link in set(links))
        waiting.sort(key=lambda link: "/static/" not in link)
    return list(seen.values())


def serve_the_demo(installed, folder):
    """Returns a backup of it."""
    with installed.start("serve", "--demo", "--port=0") as server:
        try:
            port = next(found for line in server.stdout if (found := re.search(r":(\d+)/", line)))
            fetched = browse(int(port[1]))
            deadline = time.monotonic() + 60
            while not list(folder.glob("data/backups/*/*.gz")) and time.monotonic() < deadline:
                time.sleep(0.2)
        finally:
            server.kill()
    assert {Path(each).suffix for each in fetched} >= {".css", ".js", ".svg", ".woff2", ".pdf"}
    assert sum(each.startswith("/c/") for each in fetched) > 15
    return next(folder.glob("data/backups/*/*.gz"))


def try_everything(programs, folder):
    furnish(folder)
    installed = Installed(programs, folder)
    where = installed.run("-c", "import wyrdhouse; print(wyrdhouse.__file__)", program="python")
    assert Path(where.strip()).is_relative_to(programs.parent)
    assert installed.run("--version").startswith("wyrdhouse ")
    packs = {rule["pack"] for rule in json.loads(installed.run("rules", "list", "--json"))}
    assert packs >= {"core", "border-town", "buckner", "common", "madness", "sewers", "streamlined"}
    for name, command in commands().items():
        if not is_group(command) and name.split()[1] not in NEED_A_DATABASE:
            assert installed.run(*words_of(examples(command)[0]))
    assert "<svg" in (folder / "report" / "report.html").read_text(encoding="utf-8")
    assert installed.run("battle", "blades.yaml", "blades.yaml", "--html", "battle.html")
    backup = serve_the_demo(installed, folder)
    assert "Restored" in installed.run("restore", backup, "--data", "elsewhere")
    if os.name != "nt":  # There a password is read from the console alone.
        assert "is set" in installed.run("password", typed="correct horse\n" * 2)


def test_the_wheel_is_whole_serves_the_demo_and_runs_every_command(tmp_path):
    wheel = build_wheel(tmp_path)
    source = (each for each in (ROOT / "src").rglob("*.*") if "__pycache__" not in each.parts)
    with zipfile.ZipFile(wheel) as packed:
        names = set(packed.namelist())
    assert {each.relative_to(ROOT / "src").as_posix() for each in source} - names == set()
    (folder := tmp_path / "Łukasz and friends").mkdir()
    try_everything(install(wheel, tmp_path / "venv"), folder)
