"""Who is the organiser when a real nginx, or another system user, connects on loopback."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from http.client import HTTPSConnection
from types import SimpleNamespace

import psutil
import pytest

from tests.support.manual import blocks
from tests.support.serving import serving
from tests.support.wire import Wire
from wyrdhouse.web import proxies

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
NOBODY, WWW_DATA, A_PERSON = 65_534, 33, 1000
REMEDY = "wyrdhouse serve --url"
SCRIPT = """
import encodings.idna, os, socket, sys
user, host, port = sys.argv[1:]
os.setuid(int(user))
with socket.create_connection((host, int(port))) as connection:
    connection.sendall(b"GET /new/ HTTP/1.1\\r\\nHost: localhost\\r\\n\\r\\n")
    print(connection.recv(12)[-3:].decode())
"""

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux names the user")
as_root = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0, reason="only root can be another user"
)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


@contextmanager
def nginx(folder, port, directives, tls="", user="nobody nogroup", program=NGINX):
    """Unless root starts it, it ignores `user`."""
    if not NGINX:
        pytest.skip("there is no nginx on PATH")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; user {user}; pid {folder / 'pid'}; events {{}}"
        f" http {{ access_log off; client_body_buffer_size 4m; {temporary}"
        f" server {{ listen 127.0.0.1:{port} {tls}; {directives} }} }}",
        "utf-8",
    )
    with subprocess.Popen([program, "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            while not (folder / "pid").exists():  # It is written once the port is open.
                assert process.poll() is None
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("plain")) as (port, printed):
        assert "give --url if anything forwards to this port" in " ".join(printed.split())
        yield port


def assert_only_the_proxy_is_refused(plain, folder, version="1.1", **how):
    port = free_port()
    bare = f"location / {{ proxy_pass http://127.0.0.1:{plain}; proxy_http_version {version}; }}"
    with nginx(folder, port, bare, **how):
        visitor = Wire(port)
        assert REMEDY in visitor.get("/").text
        refused = visitor.get("/new/")
        assert (refused.status, REMEDY in refused.text) == (403, True)
        assert visitor.send("/new/", "start", name="Mine").status == 403
        allowed = Wire(plain).get("/new/")
        assert (allowed.status, REMEDY in allowed.text) == (200, False)


@pytest.mark.slow
@pytest.mark.parametrize("version", ["1.0", "1.1"])
@pytest.mark.parametrize("user", ["nobody nogroup", "root"], ids=["another user", "the same user"])
def test_a_bare_proxy_pass_makes_nobody_the_organiser(plain, tmp_path, version, user):
    assert_only_the_proxy_is_refused(plain, tmp_path, version, user=user)


@pytest.mark.slow
@as_root
def test_a_proxy_of_no_known_name_is_told_by_its_user(plain, tmp_path):
    (renamed := tmp_path / "forwarder").symlink_to(NGINX or "nginx")
    assert_only_the_proxy_is_refused(plain, tmp_path, program=renamed)


@pytest.mark.slow
@as_root
@pytest.mark.parametrize("host", ["127.0.0.1", "::ffff:127.0.0.1"])
@pytest.mark.parametrize(("user", "status"), [(0, 200), (A_PERSON, 200), (WWW_DATA, 403)])
def test_people_and_root_are_trusted_and_services_are_not(plain, host, user, status):
    script = [sys.executable, "-c", SCRIPT, str(user), host, str(plain)]
    assert int(subprocess.check_output(script, timeout=60)) == status


@pytest.mark.slow
def test_a_proxy_that_passes_its_host_name_is_told_what_to_do(plain):
    refused = Wire(plain, {"Host": "club.example"}).get("/")
    assert (refused.status, "with --url" in refused.text) == (400, True)


@pytest.mark.slow
def test_the_manuals_snippet_serves_the_club_over_https(tmp_path):
    (snippet,) = blocks("nginx", page="hosting.md")
    port, key, certificate = free_port(), tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=club.example"
    request += " -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True)
    https = partial(HTTPSConnection, context=ssl.create_default_context(cafile=certificate))
    site = f"https://club.example:{port}"

    def browser(**headers):
        return Wire(port, {"Host": f"club.example:{port}", "Origin": site, **headers}, https)

    with serving(tmp_path / "data", f"--url={site}") as (behind, printed):
        directives = f"ssl_certificate {certificate}; ssl_certificate_key {key};"
        directives += snippet.text.replace(":8000", f":{behind}")
        with nginx(tmp_path, port, directives, "ssl"):
            assert browser().get("/new/").status == Wire(behind).get("/new/").status == 403
            organiser = browser()
            organiser.send(re.search(r"/organiser/\S+", printed)[0], "claim")
            assert organiser.cookies["wyrdhouse-session"]["secure"]
            past_nginxs_own_limit = "x" * 2_000_000
            started = organiser.send("/new/", "start", name="Ashes", more=past_nginxs_own_limit)
            assert started.status == 303
            organiser.send("/c/ashes/players/", "invite", name="Marta")
            invitation = organiser.get("/c/ashes/players/marta/").text
            player = browser()
            assert (
                player.send(re.search(f"{site}(/join/.+?/)", invitation)[1], "join").status == 303
            )
            assert player.get("/c/ashes/").status == 200
            assert player.get("/c/ashes/manage/").status == 403
            liars = (browser(**{"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(21))
            assert [liar.get("/join/x/").status for liar in liars] == [403] * 20 + [429]


@on_linux
def test_the_user_who_started_the_server_is_trusted_whatever_his_account(monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: WWW_DATA)
    monkeypatch.setenv("SUDO_UID", "501")
    users = (0, WWW_DATA, 501, 502, A_PERSON, 61_200, NOBODY, 1_200_000)
    assert [user for user in users if proxies.is_service(user)] == [502, 61_200, NOBODY]


@pytest.fixture
def ends():
    """The caller's socket and the server's."""
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as caller,
        listener.accept()[0] as accepted,
    ):
        accepted.setblocking(False)
        yield caller, accepted


@on_linux
@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_a_caller_who_hangs_up_before_the_look_up_is_not_trusted(ends, monkeypatch, platform):
    caller, accepted = ends
    monkeypatch.setattr(proxies, "sys", SimpleNamespace(platform=platform))
    assert not proxies.is_proxy(accepted)
    caller.close()
    assert proxies.is_proxy(accepted)


@on_linux
@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_a_known_proxy_is_told_by_its_name_on_every_system(ends, monkeypatch, platform):
    monkeypatch.setattr(proxies, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(proxies, "_program", lambda pid, _: "caddy" if pid == os.getpid() else "")
    assert proxies.is_proxy(ends[1])


@on_linux
@pytest.mark.parametrize(
    ("server_user", "is_callers_own", "is_proxy"),
    [(501, True, False), (501, False, True), (70, False, False)],
    ids=["the person", "the proxy", "a service cannot see the person either"],
)
def test_where_macos_hides_a_proxy_only_the_persons_own_programs_are_trusted(
    ends, monkeypatch, server_user, is_callers_own, is_proxy
):
    shown = psutil.Process.net_connections

    def own_only(process, kind):
        if is_callers_own and process.pid == os.getpid():
            return shown(process, kind)
        raise psutil.AccessDenied

    monkeypatch.setattr(proxies, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(proxies, "_program", lambda pid, _: "nginx" if pid == 1 else "")
    monkeypatch.setattr(psutil.Process, "net_connections", own_only)
    monkeypatch.setattr(os, "geteuid", lambda: server_user)
    assert proxies.is_proxy(ends[1]) is is_proxy
