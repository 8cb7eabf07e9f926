"""`wyrdhouse serve`."""

from pathlib import Path
from typing import Annotated

import typer


def serve(
    demo: Annotated[bool, typer.Option("--demo", help="Add an invented campaign to try.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where campaigns are kept, if not in your user folder."),
    ] = None,
) -> None:
    """Serve the app on this machine."""
    from wyrdhouse.web.folder import data_folder
    from wyrdhouse.web.server import LOOPBACK, add_demo, listen, port_of, start_django

    folder = (data or data_folder()).resolve()
    start_django(folder)
    server = listen(port)
    if demo:
        add_demo()
    print(f"Wyrdhouse is at http://{LOOPBACK}:{port_of(server)}/")
    print(f"Campaigns are kept in {folder}. Ctrl+C stops it.", flush=True)
    server.run()


def register(app: typer.Typer) -> None:
    app.command()(serve)
