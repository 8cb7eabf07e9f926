"""What `shell/alerts.html` shows at the head of every page."""

from collections.abc import Callable

from django.http import HttpRequest

from wyrdhouse.web.shell.identity import came_by_unknown_proxy
from wyrdhouse.web.storage import backups, health


def context(request: HttpRequest) -> dict[str, Callable[[], object]]:
    """This is a context processor. The template calls only the functions that it may show."""
    return {
        "storage_warnings": health.warnings,
        "backup_failures": backups.failures.copy,
        "came_by_unknown_proxy": lambda: came_by_unknown_proxy(request),
    }
