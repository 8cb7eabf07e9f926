"""`wyrdhouse serve`, and the commands that look after its data."""

import contextlib
from pathlib import Path
from typing import Annotated

import typer

from wyrdhouse.errors import InputError

_Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where campaigns are kept, if not in your user folder."),
]


def _open(data: Path | None) -> Path:
    from wyrdhouse.web.folder import data_folder
    from wyrdhouse.web.server import start_django

    folder = (data or data_folder()).resolve()
    start_django(folder)
    return folder


def serve(
    demo: Annotated[bool, typer.Option("--demo", help="Add an invented campaign to try.")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    host: Annotated[
        str | None, typer.Option(metavar="IP", help="With --lan, listen at this address only.")
    ] = None,
    url: Annotated[
        str | None, typer.Option(help="The public address of a proxy on this machine.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: _Data = None,
) -> None:
    """Serve the app: to this machine, to the club's Wi-Fi, or behind a proxy."""
    from wyrdhouse.web import network
    from wyrdhouse.web.server import LOOPBACK, add_demo, listen, port_of, share, start_backups

    if lan and url:
        raise InputError("give --lan or --url, not both")
    if host and not lan:
        raise InputError("--host goes with --lan")
    url = network.checked_url(url) if url else None
    folder = _open(data)
    interface = (host or network.EVERY_INTERFACE) if lan else LOOPBACK
    server = listen(port, interface, behind_proxy=bool(url))
    if demo:
        add_demo()
    hosts = network.lan_hosts() if interface == network.EVERY_INTERFACE else [interface]
    address, *others = (f"http://{each}:{port_of(server)}" for each in hosts or [LOOPBACK])
    print(f"Wyrdhouse is at {address}/")
    if lan or url:
        share(url or address, behind_proxy=bool(url))
        if not hosts:
            print("This machine is on no network. Join the club's Wi-Fi, and start again.")
        _show_the_way_in(url or address, others)
    print(f"Campaigns are kept in {folder}. Ctrl+C stops it.", flush=True)
    start_backups()
    server.run()


def _show_the_way_in(address: str, others: list[str]) -> None:
    import segno

    from wyrdhouse.web.club.organiser import sign_in_path

    with contextlib.suppress(UnicodeEncodeError):  # The Players page shows the code too.
        segno.make_qr(f"{address}/").terminal(compact=True, border=2)
    print(f"Players reach it at {address}/ with the invitations that you make under Players.")
    if others:
        print(f"If phones cannot, try {' or '.join(others)}")
    print(f"Your own link, as organiser. It works once: {address}{sign_in_path()}")


def password(data: _Data = None) -> None:
    """Set the organiser's password, which signs him out everywhere."""
    _open(data)
    from wyrdhouse.web.club.organiser import set_password

    set_password(typer.prompt("New password", hide_input=True, confirmation_prompt=True))
    print("The password is set.")


def restore(
    backup: Annotated[Path, typer.Argument(help="A .json.gz file from the backups folder.")],
    data: _Data = None,
) -> None:
    """Bring a campaign back from a backup, beside any others."""
    from wyrdhouse.app.actors import ORGANISER
    from wyrdhouse.app.archives import import_campaign
    from wyrdhouse.app.backups import read_backup

    text = read_backup(backup)
    _open(data)
    from wyrdhouse.web.storage.store import DjangoLibrary

    campaign = import_campaign(DjangoLibrary(), ORGANISER, text, backup.name)
    print(f"Restored as /c/{campaign.id}/. Issue its players new links, under Players.")


def register(app: typer.Typer) -> None:
    for command in (serve, password, restore):
        app.command()(command)
