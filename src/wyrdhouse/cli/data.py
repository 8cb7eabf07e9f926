"""The folder of campaigns, for the commands that need it."""

from pathlib import Path
from typing import Annotated

import typer

Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where campaigns are kept, if not in your user folder."),
]


def open_data(data: Path | None) -> Path:
    """Start Django on the data folder. Nothing that uses the database can be imported sooner."""
    from wyrdhouse.web.folder import data_folder
    from wyrdhouse.web.server import start_django

    folder = (data or data_folder()).resolve()
    start_django(folder)
    return folder
