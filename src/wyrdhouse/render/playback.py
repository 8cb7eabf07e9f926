"""A battle to watch: the drawn table, its controls and the account, as self-contained HTML.

Each line of the account is a frame, which holds only the SVG that has changed.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib.resources import files

from wyrdhouse.battle.log import LogEntry, Token
from wyrdhouse.render.account import dice_in_words, group_into_lines
from wyrdhouse.render.table import Picture
from wyrdhouse.render.text import escape
from wyrdhouse.rules import Ruleset

_CONTROLS = """<div class="playback-controls">
<button type="button" data-jump="-1" aria-label="Step back">‹</button>
<button type="button" data-play>Play</button>
<button type="button" data-jump="1" aria-label="Step on">›</button>
<input type="range" min="0" max="{last}" value="0" aria-label="Moment of the battle">
<select aria-label="Speed"><option value="1400">Slow</option>
<option value="700" selected>Steady</option><option value="200">Quick</option></select></div>"""


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def styles() -> str:
    return f"<style>{_asset('playback.css')}</style>"


def playback_file(title: str, picture: Picture, events: Sequence[LogEntry], rules: Ruleset) -> str:
    return (
        '<!doctype html><html lang="en" class="playback-file"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><main><h1>{escape(title)}</h1>"
        f"{playback_html(picture, events, rules)}</main></html>\n"
    )


def playback_html(picture: Picture, events: Sequence[LogEntry], rules: Ruleset) -> str:
    lines = group_into_lines(events)
    frames = json.dumps(list(_frames(picture, lines))).replace("<", "\\u003c")
    account = account_html(events, rules, lambda rule: f"#rule-{rule}")
    return (
        f'{styles()}<div class="playback"><div class="playback-stage">{picture.svg(caption=" ")}'
        f"{_CONTROLS.format(last=max(0, len(lines) - 1))}</div>{account}</div>"
        f'{_glossary(events, rules)}<script type="application/json" id="playback-frames">{frames}'
        f"</script><script>{_asset('playback.js')}</script>"
    )


def _frames(picture: Picture, lines: Iterable[Sequence[LogEntry]]) -> Iterator[dict[str, object]]:
    tokens: dict[str, Token] = {}
    darkness = ""
    for line in lines:
        changed = {token.id: token for event in line for token in event.tokens}
        tokens |= changed
        present, ground = list(tokens.values()), dict(g for event in line for g in event.ground)
        picture = picture.with_ground(ground) if ground else picture
        before, darkness = darkness, picture.darkness(present) if changed else darkness
        yield {
            "caption": f"Turn {line[0].turn}" if line[0].turn else "Deployment",
            "tokens": {token.id: picture.token(token) for token in changed.values()},
            "marks": "".join(picture.mark(event, present) for event in line),
            "areas": {area: picture.area(area) for area in ground},
            "darkness": darkness if darkness != before else None,
            "actors": [each for each in (line[0].model, line[0].target) if each],
        }


def account_html(events: Sequence[LogEntry], rules: Ruleset, link: Callable[[str], str]) -> str:
    """Write the account as a list. `link` gives the address of a house rule."""
    items, phase = [], ""
    for line in group_into_lines(events):
        first = line[0]
        is_heading = first.kind in ("turn", "result")
        opens = "" if is_heading or first.phase == phase else first.phase
        phase = "" if is_heading else first.phase
        house = dict.fromkeys(rule for event in line for rule in event.rules)
        credits = (f'<a href="{escape(link(r))}">{escape(rules.rules[r].title)}</a>' for r in house)
        dice = " · ".join(dice_in_words(throw for event in line for throw in event.dice))
        items.append(
            f'<li class="{"playback-turn" if is_heading else ""}">'
            + (f'<b class="playback-phase">{escape(opens)}</b>' if opens else "")
            + f"{escape(' '.join(event.text for event in line))} {' '.join(credits)}"
            + (f"<small>{escape(dice)}</small></li>" if dice else "</li>")
        )
    return (
        f'<ol class="playback-account" tabindex="0" aria-label="The account">{"".join(items)}</ol>'
    )


def _glossary(events: Sequence[LogEntry], rules: Ruleset) -> str:
    acted = (rules.rules[i] for i in dict.fromkeys(r for event in events for r in event.rules))
    entries = "".join(
        f'<div id="rule-{escape(rule.id)}"><dt>{escape(rule.title)} <code>{escape(rule.id)}</code>'
        f"</dt><dd>{escape(rule.summary)}</dd></div>"
        for rule in acted
    )
    return entries and f'<h2>House rules that acted</h2><dl class="playback-rules">{entries}</dl>'
