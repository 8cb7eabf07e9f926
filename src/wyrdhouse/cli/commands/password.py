"""`wyrdhouse password`: the organiser's way in, from any device."""

import typer

from wyrdhouse.cli.options import Data, open_data
from wyrdhouse.cli.output import print_lines


def password(data: Data = None) -> None:
    """Set the organiser's password.

    It signs him out everywhere.

    \b
    Examples:
      wyrdhouse password
      wyrdhouse password --data club
    """
    open_data(data)
    from wyrdhouse.web.club.organiser import set_password

    set_password(typer.prompt("New password", hide_input=True, confirmation_prompt=True))
    print_lines("The password is set.")
