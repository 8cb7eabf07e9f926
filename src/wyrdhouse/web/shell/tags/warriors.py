"""Small pieces of a roster, for any page that shows one."""

from itertools import pairwise

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.lists import WarriorType
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.tracks import TrackPosition

register = template.Library()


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
    return " · ".join([" ".join(scores), *names, *upkeep])
