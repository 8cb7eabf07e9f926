"""Names that would be markup somewhere, and names in other scripts."""

import json

MARKUP = "\"'></script><x-x>[/x]**{nb}$^$:smile:"
"""For HTML, SVG, a script, Rich, fpdf and matplotlib. It should come out as it went in."""
STEERING = "\x1b\x07\x9b\u202e"
"""For a terminal, and for any line of text. None of these should come out."""
NASTY = f"={MARKUP}{STEERING}"

PRINTABLE = ("Łukasz Żółć", "Οδυσσέας", "Ярослава", "Nguyễn", "Smiley 😀")
UNPRINTABLE = "龍の剣"


def is_text(shown):
    return "<x-x" not in shown and not set(STEERING) & set(shown)


def roster_file(name, hero, group="Lads", notes=""):
    """JSON is YAML too."""
    heroes = [{"name": hero, "type": "Mercenary Captain", "notes": notes}]
    henchmen = [{"name": group, "type": "Warrior", "count": 2}]
    roster = {"name": name, "list": "Reikland", "heroes": heroes, "henchmen": henchmen}
    return _escaped(json.dumps(roster, ensure_ascii=False))


def pack_file(text):
    rule = {"title": text, "summary": text, "rulings": [text]}
    rule["modifiers"] = [{"stat": "to-hit", "add": 1, "label": text}]
    rule["patch"] = {"item.dagger": {"name": text}}
    return _escaped(
        json.dumps({"id": "ours", "name": text, "rules": {"odd": rule}}, ensure_ascii=False)
    )


def _escaped(text):
    return "".join(f"\\u{ord(c):04x}" if c in STEERING else c for c in text)
