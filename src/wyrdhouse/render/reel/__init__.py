"""A battle to watch: the drawn table, its controls and the account, as self-contained HTML."""

from wyrdhouse.render.reel.reel import account_html, reel_file, reel_html, styles

__all__ = ["account_html", "reel_file", "reel_html", "styles"]
