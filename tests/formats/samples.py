"""One small, clean file of each kind, and what reading it gives."""

import json

from tests.support.rules import ruleset
from wyrdhouse.formats.boards import read_board
from wyrdhouse.formats.campaign import read_campaign
from wyrdhouse.formats.rosters import read_roster

ROSTER = """\
version: 1
name: Zoë's Blades
list: Reikland
gold: 35
heroes:
  - name: No
    type: Mercenary Captain
    experience: 21
    equipment:
      - sword
      - light armour
henchmen:
  - {name: The Pikes, type: Warrior, count: 2, equipment: [spear]}
"""

TOOLHEIM = """\
warband: Zoë's Lot (Orcs & Goblins)
gc: 12
heros:
  - hero: No (Orc Shaman) [10XP]
    stats: M4, WS3, BS3, S3, T4, W1, I3, A1, Ld7
    weapons:
      - sword
henchmen:
  - group: Gitz (2 Goblins) [1XP]
"""

PACK = """\
version: 1
id: ours
name: Zoë's rules
rules:
  picks:
    title: No
    needs: [core.misfires]
    settings:
      price: {label: A pick costs, default: 12}
      rare: {label: Picks are, default: common, options: {common: Common, rare: Rare}}
    add:
      item.war-pick:
        like: item.axe
        name: Zoë's pick
        slot: melee
        cost: $price
        cost_dice: 2D6
        counts_as: axe
        tags+:
          - spiked
        adds: {armour-piercing: 2, WS: -1}
    under:
      rare = rare:
        patch:
          item.war-pick: {rarity: 8}
  clumsy:
    modifiers:
      - {stat: to-hit, add: -1, when: [off-hand, not has.spiked, {any: [hero, enemy.mounted]}]}
      - {stat: maximum, add: 1, when: characteristic.WS}
    multiply:
      item tagged armour: {cost: 0.5}
    patch:
      injury-chart.henchmen: {chart: {rows=: {1-2: lost, 3+: unharmed}}}
      warrior.zombie: {rolled: {S: D3+2}}
    remove:
      - skill.jump-up
"""

BOARD = """\
name: Zoë's Inn
width: 24
buildings:
  - {id: inn, name: No, outline: [[8, 8], [16, 8], [16, 14]]}
walls:
  - start: [8, 8]
    end: [16, 8]
    height: 5
areas:
  - {id: heap, terrain: Difficult, outline: [[15, 13], [19, 12], [18, 17]]}
"""


def campaign(**sections):
    captain = {"id": "w1", "name": "No", "type": "reikland-captain", "rank": "hero"}
    roster = {"id": "blades", "name": "Zoë's Blades", "list": "reikland", "warriors": [captain]}
    effects = [
        {"kind": "gold", "amount": 35},
        {"kind": "advance", "warrior": "w1", "characteristic": "WS"},
    ]
    entry = {"warband": "blades", "title": "Zoë's doing"}
    body = {
        "name": "Zoë's season",
        "editions": [{"number": 1, "at": "2031-05-17T19:00:00+00:00", "by": "", "selection": {}}],
        "record": [
            {"number": 1, "kind": "founding", **entry, "founded": roster},
            {"number": 2, "kind": "edit", **entry, "lines": [{"text": "", "effects": effects}]},
        ],
    }
    top = {"format": "wyrdhouse-campaign", "version": 1, "campaign": body | sections}
    return json.dumps(top, indent=2, ensure_ascii=False) + "\n"


def pack_read(text):
    """The rules that are on, and every entry that the pack touches."""
    rules = ruleset(pack=text)
    return rules.rules, {ref: rules.entry(ref) for refs in rules.touched.values() for ref in refs}


def roster_read(text):
    return read_roster(text, "band.yaml", ruleset())


SAMPLES = {
    "roster": (ROSTER, roster_read),
    "toolheim": (TOOLHEIM, roster_read),
    "pack": (PACK, pack_read),
    "board": (BOARD, lambda text: read_board(text, "board.yaml", {"difficult"})),
    "campaign": (campaign(), lambda text: read_campaign(text, "season.json")),
}
