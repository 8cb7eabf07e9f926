"""Setting a playtest up, so that every fault is found before any work starts, and saving it."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from wyrdhouse.app.house_rules.picker import Picker
from wyrdhouse.app.rulesets import installed_digest, load_ruleset
from wyrdhouse.battle.scenarios import SCENARIOS, SETTINGS
from wyrdhouse.errors import InputError
from wyrdhouse.playtest.findings import Findings
from wyrdhouse.playtest.job import MOST_WARBANDS, ExperimentArm, Job
from wyrdhouse.playtest.running import check
from wyrdhouse.render.playtest_data import as_csv, as_json
from wyrdhouse.rules import Entry, Kind, Ruleset, Selection
from wyrdhouse.rules.schema import explain
from wyrdhouse.warband.legality import problems
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band

J = TypeVar("J", bound=Job)
RosterSource = Callable[[Ruleset], Sequence[Roster]]
"""This gives the warbands under a ruleset, since a list's sample differs from one to another."""

REPORT, DATA, SHEET = "report.html", "results.json", "results.csv"


class IllegalRosterError(InputError):
    """A roster was read, but it is not legal."""


def arms_to_compare(
    rosters_for: RosterSource, variant: Selection, baseline: Selection, *, each_rule: bool = False
) -> tuple[ExperimentArm, ...]:
    """Return the baseline, the variant and, with `each_rule`, the variant less each new rule."""
    old, new = load_ruleset(baseline), load_ruleset(variant)
    first, second = _name(baseline), _name(variant)
    if first == second and baseline != variant:
        first, second = f"{first} (before)", f"{second} (after)"
    found = [_arm(first, old, rosters_for, None)]
    if baseline != variant:
        found.append(_arm(second, new, rosters_for, 0))
    if each_rule:
        picker = Picker(variant)
        for rule in (each for each in new.rules if new.house_rule(each) and each not in old.rules):
            compiled = load_ruleset(picker.without(new, [rule])).compiled
            found.append(found[1].but(name=f"Without {rule}", compiled=compiled, versus=1))
    return tuple(found)


def _name(selection: Selection) -> str:
    own = (Path(name).stem for name in selection.club_packs)
    words = [*selection.rules, *own]
    more = f" and {len(words) - 3} more" if len(words) > 4 else ""
    return ", ".join(words[:3] if more else words) + more or "core"


def _arm(name: str, rules: Ruleset, rosters_for: RosterSource, versus: int | None) -> ExperimentArm:
    rosters = list(rosters_for(rules))
    if not 2 <= len(rosters) <= MOST_WARBANDS:
        raise InputError(f"a playtest takes 2 to {MOST_WARBANDS} warbands, not {len(rosters)}")
    names: Counter[str] = Counter()
    for index, roster in enumerate(rosters):
        faults = [str(p) for p in problems(Band(rules, roster), new=False) if not p.is_warning]
        if faults:
            raise IllegalRosterError(f"{roster.name} is not legal under {name}: {' '.join(faults)}")
        names[roster.name] += 1
        if names[roster.name] > 1:
            rosters[index] = roster.but(name=f"{roster.name} {names[roster.name]}")
    return ExperimentArm(name=name, compiled=rules.compiled, rosters=tuple(rosters), versus=versus)


def plan_job(
    kind: type[J],
    compared: tuple[ExperimentArm, ...],
    scenarios: Sequence[str] = (),
    settings: Sequence[str] = (),
    **more: Any,
) -> J:
    """Build and check a job. Its scenarios and settings are named as people type them."""
    rules = compared[min(1, len(compared) - 1)].rules
    try:
        job = kind(
            arms=compared,
            scenarios=tuple(_id(rules, SCENARIOS, name) for name in scenarios),
            settings=tuple(_id(rules, SETTINGS, n) for n in settings)
            or (rules.first(SETTINGS).id,),
            engine=installed_digest().hex(),
            **more,
        )
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"{fault['loc'][0]}: {explain(fault)}") from error
    check(job)
    return job


def _id(rules: Ruleset, kind: Kind[Entry], name: str) -> str:
    return (rules.named(kind, name) or rules.get(kind, name)).id


def archive_earlier_report(folder: Path) -> Path | None:
    """Move an earlier run's report into a folder of its own, and return that."""
    files = [folder / name for name in (REPORT, DATA, SHEET) if (folder / name).is_file()]
    if not files:
        return None
    aside = next(each for n in count(1) if not (each := folder / f"earlier-{n}").exists())
    aside.mkdir()
    for file in files:
        file.rename(aside / file.name)
    return aside


def save(findings: Findings, folder: Path) -> None:
    from wyrdhouse.render.playtest_report import report_html

    # The byte order mark tells a spreadsheet that the names are UTF-8.
    (folder / SHEET).write_text(as_csv(findings), encoding="utf-8-sig", newline="")
    (folder / DATA).write_text(json.dumps(as_json(findings), indent=1), encoding="utf-8")
    (folder / REPORT).write_text(report_html(findings), encoding="utf-8")
