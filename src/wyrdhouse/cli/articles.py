"""An article on a hireling or an item, for a terminal."""

from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.cli import layout
from wyrdhouse.render.lookup.articles import article
from wyrdhouse.render.lookup.contents import ArticlePoint
from wyrdhouse.render.lookup.index import index_line
from wyrdhouse.rules import Entry, Ruleset, Selection
from wyrdhouse.warband.profile import CHARACTERISTICS


def show_article(rules: Ruleset, entry: Entry) -> None:
    if line := index_line(rules, entry.ref):
        written = article(rules, load_ruleset(Selection()), line)
        layout.say(entry.name, "bold")
        layout.labelled((("Grade", line.source), ("Credit", written.credit)))
        _show_point(written.opening)
        for section in written.sections:
            layout.heading(section.title)
            for point in section.points:
                _show_point(point)


def _show_point(point: ArticlePoint) -> None:
    note, names = point.note, "; ".join(map(str, point.references))
    if text := " ".join(filter(None, (note.name and f"{note}.", note.text, names))):
        layout.say(text)
    if point.profile:
        layout.table(CHARACTERISTICS, [point.profile])
    if point.facts:
        layout.labelled(point.facts)
