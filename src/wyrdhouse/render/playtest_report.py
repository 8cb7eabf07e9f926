"""A playtest as one HTML file that needs nothing else."""

import io
import warnings
from collections.abc import Iterator, Sequence
from importlib.resources import files
from textwrap import fill
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from wyrdhouse.playtest.battles import ALL
from wyrdhouse.playtest.findings import Findings
from wyrdhouse.playtest.seasons import SeasonsJob
from wyrdhouse.playtest.sums import FigureKey
from wyrdhouse.render.playtest_summary import PlaytestSummary, SummaryTable
from wyrdhouse.render.text import escape, safe_text

_COLOURS = ("#1f4f6e", "#a3261f")
_MARKERS = ("s", "o")
_STYLE: dict[Any, object] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "wyrdhouse",
    "text.parse_math": False,
    "font.size": 11,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
}


def report_html(findings: Findings) -> str:
    summary = PlaytestSummary(findings)
    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # The reader's browser draws the text.
        charts = "".join(_charts(summary))
    style = files(__package__).joinpath("playtest_report.css").read_text(encoding="utf-8")
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Playtest: {escape(summary.title)}</title><style>{style}</style><main>"
        f'<p class="eyebrow">Wyrdhouse playtest · seed {summary.job.seed}</p>'
        f"<h1>{escape(summary.title)}</h1><p>{escape(', '.join(summary.warbands))}</p>"
        f'<ul class="verdicts">{_elements("li", list(summary.verdicts()))}</ul>'
        f"{_elements('p', list(summary.limits()))}"
        f'<div class="charts">{charts}</div>{"".join(map(_table, summary.tables()))}'
        f"<h2>How to read this</h2>{_elements('p', list(summary.reading_notes()))}</main></html>\n"
    )


def _elements(tag: str, texts: Sequence[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)


def _row(headings: Sequence[str], row: Sequence[str]) -> str:
    """Each cell carries its heading, for a screen too narrow for columns."""
    cells = (
        f'<td data-heading="{escape(heading)}">{escape(text)}</td>'
        for heading, text in zip(headings[1:], row[1:], strict=True)
    )
    return f"<tr>{_elements('th', row[:1])}{''.join(cells)}</tr>"


def _table(grid: SummaryTable) -> str:
    rows = (_row(grid.headings, row) for row in grid.rows)
    head = "".join(_elements("th" if text else "td", [text]) for text in grid.headings)
    return (
        f'<h2>{escape(grid.title)}</h2><div class="scroll" tabindex="0"><table><thead><tr>{head}'
        f"</tr></thead><tbody>{''.join(rows)}</tbody></table></div><p>{escape(grid.note)}</p>"
    )


def _charts(summary: PlaytestSummary) -> Iterator[str]:
    if isinstance(summary.job, SeasonsJob):
        milestones_reached = summary.milestones_reached(summary.main_arms[-1])
        for measure in ("rating", "earned", "lost", "lead", *milestones_reached):
            yield _over_games(summary, measure, summary.job.games)
        return
    own = {str(number): name for number, name in enumerate(summary.warbands)}
    yield _intervals(summary, "Wins", "wins", own)
    yield _intervals(summary, "Models out of action, each battle", "fallen", own)
    yield _intervals(summary, "Routs", "routs", own)
    yield _intervals(summary, "Turns", "turns", {ALL: "All battles"})


def _legend(summary: PlaytestSummary, arm: int) -> str:
    """Begin with a space, as Matplotlib hides a label that begins with an underscore."""
    return " " + fill(safe_text(summary.job.arms[arm].name), 26, max_lines=2, subsequent_indent=" ")


def _intervals(summary: PlaytestSummary, title: str, measure: str, groups: dict[str, str]) -> str:
    figure = Figure((5.2, 1.5 + 0.5 * len(groups)), layout="constrained")
    axes = figure.add_subplot()
    for arm in summary.main_arms:
        found = [summary.findings.estimate(FigureKey(arm, group, measure)) for group in groups]
        axes.errorbar(
            [each.mean for each in found],
            [row + (arm - summary.main_arms[-1] / 2) * 0.3 for row in range(len(groups))],
            xerr=[
                [max(0, e.mean - e.low) for e in found],
                [max(0, e.high - e.mean) for e in found],
            ],
            fmt=_MARKERS[arm],
            color=_COLOURS[arm],
            capsize=3,
            label=_legend(summary, arm),
        )
    axes.set_yticks(
        range(len(groups)), [fill(safe_text(name), 16, max_lines=2) for name in groups.values()]
    )
    axes.set_ylim(len(groups) - 0.5, -0.5)
    axes.set_xlim(0, 1 if (is_share := summary.job.measure(measure).is_share) else None)
    if is_share:
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    return _as_svg(figure, axes, title)


def _over_games(summary: PlaytestSummary, measure: str, games: int) -> str:
    figure = Figure((5.2, 3.6), layout="constrained")
    axes, along = figure.add_subplot(), range(games + 1)
    for arm in summary.main_arms:
        keys = [FigureKey(arm, str(game), measure) for game in along]
        if summary.findings.run.sums[keys[0]].n:
            mean, low, high = zip(*map(summary.findings.estimate, keys), strict=True)
            name = _legend(summary, arm)
            axes.plot(along, mean, marker=_MARKERS[arm], color=_COLOURS[arm], label=name)
            axes.fill_between(along, low, high, color=_COLOURS[arm], alpha=0.15, linewidth=0)
    axes.set_xlabel("Games played")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_ylim(0)
    if summary.job.measure(measure).is_share:
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return _as_svg(figure, axes, summary.subject(FigureKey(0, str(games), measure)))


def _as_svg(figure: Figure, axes: Axes, title: str) -> str:
    axes.set_title(fill(safe_text(title), 44))
    axes.grid(alpha=0.25)
    if axes.get_legend_handles_labels()[0]:
        figure.legend(loc="outside lower center", ncols=2, frameon=False)
    text = io.StringIO()
    figure.savefig(text, format="svg", transparent=True, metadata={"Date": None, "Creator": None})
    svg = text.getvalue()
    return f'<figure role="img" aria-label="{escape(title)}">{svg[svg.index("<svg") :]}</figure>'
