"""A playtest's figures as JSON and CSV."""

from typing import Any

from wyrdhouse.playtest.battles import ALL, BattlesJob
from wyrdhouse.playtest.findings import Findings
from wyrdhouse.playtest.sums import FigureKey
from wyrdhouse.render.playtest_summary import PlaytestSummary
from wyrdhouse.render.text import csv_text

_COLUMNS = ("rules", "versus", "group", "measure", "n", "mean", "low", "high", "clear")


def _rows(findings: Findings) -> list[dict[str, Any]]:
    job = findings.run.job
    names = [roster.name for roster in job.arms[0].rosters]

    def group(key: FigureKey) -> str:
        if not isinstance(job, BattlesJob):
            return f"game {key.group}"
        numbers = key.group.split("v")
        return " v ".join(names[int(n)] for n in numbers) if numbers[0].isdigit() else key.group

    rows = []
    for key, count, estimate in findings.rows():
        versus = None if key.versus is None else job.arms[key.versus].name
        values = (job.arms[key.arm].name, versus, group(key), key.measure, count, *estimate)
        rows.append(dict(zip(_COLUMNS, (*values, findings.contrasts.get(key)), strict=True)))
    return rows


def _results(findings: Findings, arm: int) -> dict[str, Any]:
    keys = {"first": ("0", "wins"), "second": ("1", "wins"), "draw": (ALL, "draws")}
    estimates = {name: findings.estimate(FigureKey(arm, *what)) for name, what in keys.items()}
    return {
        **{name: estimate.mean for name, estimate in estimates.items()},
        "intervals": {name: [estimate.low, estimate.high] for name, estimate in estimates.items()},
        "battles": findings.run.sums[FigureKey(arm, ALL, "turns")].n,
        "rules": findings.run.job.arms[arm].name,
    }


def as_json(findings: Findings) -> dict[str, Any]:
    run, summary = findings.run, PlaytestSummary(findings)
    headline = {}
    if isinstance(run.job, BattlesJob) and len(summary.warbands) == 2:
        variant = _results(findings, summary.main_arms[-1])
        headline = {"variant": variant, "baseline": _results(findings, 0)}
    return {
        **headline,
        "warbands": summary.warbands,
        "seed": run.job.seed,
        "battles": run.battles,
        "battles_per_second": run.battles_per_second,
        "crashed": run.crashed,
        "crashes": [crash.model_dump() for crash in run.crashes],
        "verdicts": list(summary.verdicts()),
        "cautions": list(summary.cautions()),
        "figures": _rows(findings),
    }


def as_csv(findings: Findings) -> str:
    return csv_text([_COLUMNS, *(row.values() for row in _rows(findings))])
