"""Files made to exhaust the reader. Run as a program, it tries each under a cap on memory and time.

It prints a line of JSON for each: its name, what the refusal must say, and what it said.
"""

import gzip
import json
import sys
import tempfile
from pathlib import Path

from tests.formats.samples import SAMPLES, campaign
from tests.support.rules import ruleset
from wyrdhouse import odds
from wyrdhouse.app.backups import read_backup
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.dice import Roll
from wyrdhouse.errors import InputError
from wyrdhouse.formats.text import decode
from wyrdhouse.rules import Selection

MOST_MEMORY = 1024 * 2**20
MOST_SECONDS = 60
"""Of processor time, for all of the files together."""


def pack(*rules):
    return "id: ours\nrules:\n" + "".join(f"  r{n}: {rule}\n" for n, rule in enumerate(rules))


def several(pattern, count):
    return ", ".join(pattern.replace("#", str(n)).replace("@", str(n + 1)) for n in range(count))


def aliases(seed):
    levels = (f"a{n + 1}: &a{n + 1} [{several(f'*a{n}', 9)}]\n" for n in range(9))
    return f"a0: &a0 {seed}\n" + "".join(levels)


def record(*effects, **founded):
    roster = {"id": "a", "name": "A", "list": "undead", **founded}
    entry = {"warband": "a", "title": ""}
    return campaign(
        record=[
            {"number": 1, "kind": "founding", "founded": roster, **entry},
            {"number": 2, "kind": "edit", "lines": [{"text": "", "effects": effects}], **entry},
        ]
    )


def yaml_files():
    yield "bytes", "# " + "x" * 1_000_000, "1,000,000 bytes"
    yield "brackets", "a: " + "[" * 900_000, "40 levels"
    yield "dashes", "- " * 400_000, "40 levels"
    yield "aliases", aliases("x"), "50,000 values"
    yield "aliases of text", aliases("x" * 500_000), "1,000,000 characters"
    yield "an alias of itself", "a: &a [*a]", "names nothing"
    yield "values", "a: [" + "x," * 400_000 + "]", "50,000 values"
    yield "keys", "{" + several("k#: x", 1001) + "}", "1,000 entries"
    yield "quotes", "a: [" + "“x”," * 100_000 + "]", "50,000 values"
    yield "tabs", "a:\n" + "\t" * 900_000 + "b: [", "expected"


def roster_files():
    start = "list: Undead\n"
    yield "warriors", start + "heroes: " + "Dreg, " * 201, "limit of 200"
    yield "a group", start + "henchmen: [{type: Ghoul, count: 999999999}]", "from 1 to 100"
    yield "copies", start + "stash: [999999999 swords]", "from 1 to 100"
    yield "holdings", start + "stash: " + "100 swords, " * 900, "3,000 items"
    yield "a name", start + "heroes: [" + "a (" * 300_000 + "]", "500 characters"
    yield "digits", start + "gold: " + "9" * 400, "whole number"


def pack_files():
    long = "x" * 400_000
    likes = several("item.i#: {like: item.big}", 900)
    uses = several("item.i#: {slot: melee, aka: $x}", 900)
    yield "rules", pack(*["{}"] * 501), "500 rules"
    yield "an id", f"id: {long}", "100 characters"
    yield "every", pack(f"{{patch: {{every item: {{summary: {long}}}}}}}"), "every copy"
    yield "like", pack(f"{{add: {{item.big: {{summary: {long}}}, {likes}}}}}"), "every copy"
    setting = f"x: {{label: X, default: [{several('a', 500)}]}}"
    yield "a setting", pack(f"{{settings: {{{setting}}}, add: {{{uses}}}}}"), "every copy"
    chain = several("item.i#: {like: item.i@}", 900)
    yield "a chain", pack(f"{{add: {{{chain}, item.i900: {{}}}}}}"), "50 entries"
    yield "a ring", pack("{add: {item.a: {like: item.b}, item.b: {like: item.a}}}"), "like itself"
    yield "rivals", pack(*["{patch: {every item: {rating: 1}}}"] * 500), "50 rules that change"
    lists = [f"{{patch: {{item.axe: {{aka+: [{several(f'{n}-#', 900)}]}}}}}}" for n in range(40)]
    yield "a list", pack(*lists), "1,000 entries"
    yield "a number", pack("{patch: {item.axe: {cost: 99999999999}}}"), "1,000,000 for a number"
    yield "infinity", pack("{patch: {item.axe: {places: inf}}}"), "1,000,000 for a number"
    yield "a product", pack(*["{multiply: {item.axe: {cost: 999999999}}}"] * 40), "1,000,000"
    rows = f"{{'{several('#', 50_000)}': lost}}"
    chart = f"{{injury-chart.henchmen: {{chart: {{rows=: {{? {rows[1:-1]}}}}}}}}}"
    yield "rows", pack(f"{{patch: {chart}}}"), "1,000 rows"
    term = "enemy." * 5000 + "hero"
    yield "a term", pack(f"{{modifiers: [{{stat: S, add: 1, when: {term}}}]}}"), "100 characters"
    yield "attacks", pack("{adds: {A: 1000000}}"), "modifiers of A come to over the limit"
    doublings = several("{stat: attacks, times: 2}", 900)
    yield "doubled attacks", pack(f"{{modifiers: [{doublings}]}}"), "modifiers of attacks"
    finds = "{add: {outcome.x: {does: {items: {sword: 1000000}}}}}"
    yield "finds", pack(finds), "from 0 to 100"
    yield "steps", pack("{patch: {step.exploration: {follows: exploration}}}"), "follows itself"


def campaign_files():
    zombies = {"id": "w1", "name": "", "type": "zombie", "rank": "henchman", "count": 10**9}
    equip = {"kind": "equip", "warrior": None, "gear": {"item": "axe"}}
    edition = {"at": "", "by": "", "selection": {}}
    yield "brackets", '{"a":' * 900_000, "40 levels"
    yield "a memo", campaign(name=json.loads("[" * 50 + "]" * 50)), "40 levels"
    yield "values", '{"a": [' + "[]," * 6_000_000 + "0]}", "10,000,000 values"
    yield "faults", campaign(record="#").replace('"#"', str([0] * 2_000_000)), "valid dictionary"
    yield "a part", campaign(retired="#").replace('"#"', str([0] * 600_000)), "500,000 values"
    yield "digits", campaign(name="#").replace('"#"', "9" * 900_000), "2,000,000,000"
    yield "a number", record(gold=10**30), "2,000,000,000"
    yield "models", record(warriors=[zombies]), "1,000 models"
    yield "changes", record(*[equip] * 10_001), "10,000 changes"
    editions = [{"number": n + 1, **edition} for n in range(1001)]
    yield "editions", campaign(editions=editions), "1,000 editions"
    yield "open quotes", '{"a": ' + '"\\' * 400_000, "cut short"


def _from_file(kind, text):
    largest = {"largest": 10**8} if kind == "campaign" else {}
    return lambda: SAMPLES[kind][1](decode(text.encode(), "file", **largest))


def _packed_zeros():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "backup.json.gz"
        file.write_bytes(gzip.compress(b" " * 2**20) * 5000)
        read_backup(file)


def attempts():
    """Each with its name, and what its refusal must say."""
    for kind, files in {
        "roster": (*yaml_files(), *roster_files()),
        "pack": (*yaml_files(), *pack_files()),
        "board": yaml_files(),
        "campaign": campaign_files(),
    }.items():
        for name, text, cause in files:
            yield f"{kind}: {name}", _from_file(kind, text), cause
    packs = Selection(club_packs={f"{n}.yaml": f"id: p{n}" for n in range(21)})
    yield "packs", lambda: load_ruleset(packs), "20 packs"
    yield "a backup of 5 GB", _packed_zeros, "100,000,000 bytes"
    yield "dice", lambda: Roll.parse("999999D6"), "50 dice"
    yield "sides", lambda: Roll.parse("D999999"), "100 sides"
    yield "a total", lambda: Roll.parse("D6x999999"), "1,000,000"
    yield "a roll", lambda: Roll.parse("1" * 1_000_000), "not a roll"
    yield "a warrior", lambda: odds.warrior("sword, " * 100_000, ruleset()), "1000 characters"
    yield "his attacks", lambda: odds.warrior("A999999", ruleset()), "from 0 to 20"


def _cap():
    """Windows has no such caps, and macOS none on memory. The test has a time-out for those."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
        if sys.platform != "darwin":
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))


def main():
    _cap()
    for name, attempt, cause in attempts():
        try:
            attempt()
            refusal = None
        except InputError as error:
            refusal = str(error)
        print(json.dumps({"name": name, "cause": cause, "refusal": refusal}), flush=True)


if __name__ == "__main__":
    main()
