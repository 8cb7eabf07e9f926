"""`wyrdhouse serve`: the app."""

import signal
from typing import Annotated

import typer

from wyrdhouse.cli.options import Data, open_data
from wyrdhouse.cli.output import can_show, print_lines
from wyrdhouse.errors import InputError


def serve(
    demo: Annotated[bool, typer.Option("--demo", help="Add an invented campaign to try.")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    host: Annotated[
        str | None, typer.Option(metavar="IP", help="With --lan, listen at this address only.")
    ] = None,
    url: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="The public address of a proxy on this machine."),
    ] = None,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    data: Data = None,
) -> None:
    """Serve the app: to this machine, the club's Wi-Fi or a proxy.

    \b
    Examples:
      wyrdhouse serve --demo
      wyrdhouse serve --lan
      wyrdhouse serve --data club --url https://club.example
    """
    from wyrdhouse.web import network
    from wyrdhouse.web.server import LOOPBACK, add_demo, listen, port_of, share
    from wyrdhouse.web.workers import workers_started

    if lan and url:
        raise InputError("give --lan or --url, not both")
    if host and not lan:
        raise InputError("--host goes with --lan")
    url = network.checked_url(url) if url else None
    folder = open_data(data)
    interface = (host or network.EVERY_INTERFACE) if lan else LOOPBACK
    server = listen(port, interface, behind_proxy=bool(url))
    if demo:
        add_demo(lambda: typer.echo("Playing the demo. It takes a few seconds, once.", err=True))
    hosts = network.lan_hosts() if interface == network.EVERY_INTERFACE else [interface]
    address, *others = (f"http://{each}:{port_of(server)}" for each in hosts or [LOOPBACK])
    print_lines(f"Wyrdhouse is at {address}/")
    if lan or url:
        share(url or address, behind_proxy=bool(url))
        if not hosts:
            print_lines("This machine is on no network. Join the club's Wi-Fi, and start again.")
        _print_links(url or address, others)
    else:
        print_lines(
            "Whoever connects from this machine is the organiser. Not every proxy or tunnel can be"
            " told from you, so give --url if anything forwards to this port."
        )
    print_lines(f"Campaigns are kept in {folder}. Ctrl+C stops it.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Stop as Ctrl+C does.
    from wyrdhouse.web.storage import backups

    with workers_started():
        backups.start()
        server.run()


def _print_links(address: str, others: list[str]) -> None:
    import segno

    from wyrdhouse.web.club.organiser import sign_in_path
    from wyrdhouse.web.storage import health

    if can_show("█▀▄"):  # The Players page shows the code too.
        segno.make_qr(f"{address}/").terminal(compact=True, border=2)
    print_lines(f"Players reach it at {address}/ with the invitations that you make under Players.")
    if others:
        print_lines(f"If phones cannot, try {' or '.join(others)}")
    with health.explained():
        print_lines(f"Your own link, as organiser. It works once: {address}{sign_in_path()}")
