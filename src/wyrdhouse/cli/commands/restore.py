"""`wyrdhouse restore`: a campaign from its backup."""

from pathlib import Path
from typing import Annotated

import typer

from wyrdhouse.cli.options import Data, open_data
from wyrdhouse.cli.output import print_lines


def restore(
    backup: Annotated[
        Path, typer.Argument(metavar="FILE", help="A .json.gz backup, or a .json export.")
    ],
    data: Data = None,
) -> None:
    """Bring a campaign back from a backup or an export, beside any others.

    \b
    Example:
      wyrdhouse restore backup.json.gz --data new-folder
    """
    from wyrdhouse.app.actors import ORGANISER
    from wyrdhouse.app.archives import import_campaign
    from wyrdhouse.app.backups import read_backup

    text = read_backup(backup)
    open_data(data)
    from wyrdhouse.web.storage import health
    from wyrdhouse.web.storage.store import DjangoRepository

    with health.explained():
        campaign = import_campaign(DjangoRepository(), ORGANISER, text, backup.name)
    print_lines(f"Restored as /c/{campaign.id}/. Issue its players new links, under Players.")
