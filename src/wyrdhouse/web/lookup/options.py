"""The lists' samples as options of a form."""

from wyrdhouse.app.rosters import SAMPLE_PREFIX
from wyrdhouse.render.lookup.index import IndexSubject, index, under_headings
from wyrdhouse.rules import Ruleset


def sample_options(rules: Ruleset, opening: str = "") -> dict[str, dict[str, str]]:
    """Group them by grade. A sample joins no campaign, so only a ban leaves one out."""
    lines = (line for line in index(rules, IndexSubject.LISTS) if not line.is_banned)
    return {
        heading: {SAMPLE_PREFIX + line.entry.id: opening + line.entry.name for line in group}
        for heading, group in under_headings(lines).items()
    }
