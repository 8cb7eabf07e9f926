"""A battle to watch: the drawn table, its controls and the account, as self-contained HTML."""

from wyrdhouse.render.playback.playback import account_html, playback_file, playback_html, styles

__all__ = ["account_html", "playback_file", "playback_html", "styles"]
