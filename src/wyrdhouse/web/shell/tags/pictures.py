"""Icons, dice, crests, dates and small pieces of a roster, for any page that shows them."""

import zlib
from datetime import datetime
from itertools import pairwise

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.lists import WarriorType
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.tracks import TrackPosition

register = template.Library()

_CORNERS = ((7, 7), (17, 17), (17, 7), (7, 17))
_CENTRE = ((12, 12),)
_PIPS = {
    1: _CENTRE,
    2: _CORNERS[2:],
    3: _CORNERS[2:] + _CENTRE,
    4: _CORNERS,
    5: _CORNERS + _CENTRE,
    6: (*_CORNERS, (7, 12), (17, 12)),
}
_CREST_COLOURS = 6


@register.simple_tag
def icon(name: str) -> SafeString:
    """Render a symbol from `icons.svg`. Screen readers skip it, so put words beside it."""
    html = '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(html, static("shell/icons.svg"), name)


@register.simple_tag
def die(face: int) -> SafeString:
    if isinstance(face, int) and face in _PIPS:  # An imported record may hold anything.
        marks = format_html_join("", '<circle cx="{}" cy="{}" r="2"/>', _PIPS[face])
    else:
        marks = format_html('<text x="12" y="16.5">{}</text>', face)
    return format_html(
        '<svg class="die" viewBox="0 0 24 24" role="img" aria-label="{}">'
        '<rect x="1" y="1" width="22" height="22" rx="4.5"/>{}</svg>',
        face,
        marks,
    )


@register.simple_tag
def crest(name: str) -> SafeString:
    """Render a name's initial in a pointed window. The same name always gets the same colour."""
    initial = next((c for c in name.removeprefix("The ") if c.isalnum()), "?").upper()
    tincture = zlib.crc32(name.encode()) % _CREST_COLOURS
    html = '<span class="crest tincture-{}" aria-hidden="true" data-initial="{}"></span>'
    return format_html(html, tincture, initial)


@register.filter
def day(at: str) -> str:
    """Write a timestamp from the record as a date in the server's time zone."""
    try:
        moment = datetime.fromisoformat(at).astimezone()
    except (ValueError, OverflowError):
        return at
    return f"{moment.day} {moment:%b %Y}"


@register.simple_tag
def house_rule(rules: Ruleset, rule_id: str | None) -> SafeString:
    """Render the title of the rule behind something, unless it is part of the core game."""
    if not (rule_id and rules.house_rule(rule_id) in rules.rules):
        return SafeString()
    html = ' <span class="tag gold" title="House rule: {}">{}</span>'
    return format_html(html, rule_id, rules.rules[rule_id].title)


@register.simple_tag
def track_bar(standing: TrackPosition) -> SafeString:
    """Render a track as a row of bars, one for each level."""
    ends = sorted({0, *standing.ladder.levels, standing.boxes})
    stretches = ((max(0, standing.marked - start), end - start) for start, end in pairwise(ends))
    bars = format_html_join("", '<progress value="{}" max="{}"></progress>', stretches)
    return format_html('<div class="track-bar" aria-hidden="true">{}</div>', bars)


@register.simple_tag
def brief(rules: Ruleset, kind: WarriorType) -> str:
    """Write a warrior type's profile and special rules on one line."""
    scores = (f"{name}{kind.rolled.get(name, kind.profile.of(name))}" for name in CHARACTERISTICS)
    names = (entry.name for entry in map(rules.entry, kind.grants) if entry)
    upkeep = [f"upkeep {kind.upkeep} gc"] if kind.upkeep else []
    return " · ".join([" ".join(scores), *names, *upkeep, *filter(None, [kind.paid_with])])
