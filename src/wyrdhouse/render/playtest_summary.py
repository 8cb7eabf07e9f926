"""A playtest's findings in plain sentences and tables, for the terminal and the report alike."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wyrdhouse.playtest.battles import ALL, RULES, TIMES, BattlesJob, versus
from wyrdhouse.playtest.findings import Findings
from wyrdhouse.playtest.seasons import MILESTONE, SeasonsJob
from wyrdhouse.playtest.sums import FigureKey
from wyrdhouse.warband.copies import missing_entries, missing_type
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.wording import held_name, list_name, plural

NO_DIFFERENCE = "no clear difference"
_VERDICTS = {True: "clear", False: "not clear", None: "not tested"}
_ENOUGH = 30


class SummaryTable(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""


def _lacking(band: Band) -> list[str]:
    """Name each thing that the warband has and its rules lack, with the warriors who have it."""
    holders = defaultdict(list)
    for sheet in band.sheets:
        for name in filter(None, (missing_type(sheet), *missing_entries(sheet))):
            holders[name].append(sheet.warrior.name)
    shared = [held_name(band.rules, h) for h in band.roster.traits if not band.rules.entry(h.ref)]
    return [
        *([] if band.list else [f"the list {list_name(band)}"]),
        *shared,
        *(f"{name} ({', '.join(warriors)})" for name, warriors in holders.items()),
    ]


class PlaytestSummary:
    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.job = findings.run.job
        self.warbands = [roster.name for roster in self.job.arms[0].rosters]
        self.main_arms = range(min(2, len(self.job.arms)))

    @property
    def title(self) -> str:
        return " against ".join(self.job.arms[arm].name for arm in reversed(self.main_arms))

    def subject(self, key: FigureKey) -> str:
        label = self.findings.measure(key).label
        if isinstance(self.job, BattlesJob) and key.group.isdigit():
            return f"{self.warbands[int(key.group)]}: {label}"
        return label[0].upper() + label[1:]

    def figure(self, key: FigureKey, *, interval: bool = True) -> str:
        """Write out a figure. A change in a share is given in percentage points."""
        if not self.findings.run.sums[key].n:
            return "–"
        is_share, sign = self.findings.measure(key).is_share, "-" if key.versus is None else "+"
        mean, low, high = (
            f"{value * (100 if is_share else 1):{sign}z.1f}"
            for value in self.findings.estimate(key)
        )
        unit = ("%" if key.versus is None else " points") if is_share else ""
        interval = interval and (is_share or self.findings.run.sums[key].n > 1)
        return f"{mean}{unit} ({low} to {high})" if interval else f"{mean}{unit}"

    def verdicts(self) -> Iterator[str]:
        contrasts = self.findings.contrasts
        for arm in dict.fromkeys(key.arm for key in contrasts):
            clear = [key for key in contrasts if key.arm == arm and contrasts[key]]
            name = self.job.arms[arm].name
            yield from (f"{name}. {self._sentence(each)}" for each in clear)
            if arm in self.main_arms and len(clear) < len(self.job.questions()):
                rest = "anything else" if clear else "anything"
                yield f"{name}: {NO_DIFFERENCE} from {self.job.arms[0].name}, in {rest} tested."
        dropped = set(range(2, len(self.job.arms))) - {k.arm for k in contrasts if contrasts[k]}
        if dropped:
            yield f"For {plural(len(dropped), 'rule')}, switching it off made {NO_DIFFERENCE}."
        yield from self._milestone_sentences()

    def _sentence(self, key: FigureKey) -> str:
        before = self.figure(FigureKey(key.versus or 0, key.group, key.measure), interval=False)
        after = self.figure(key._replace(versus=None), interval=False)
        way = "up" if self.findings.estimate(key).mean > 0 else "down"
        return (
            f"{self.subject(key)} {way} from {before} to {after}, a change of {self.figure(key)}."
        )

    def milestones_reached(self, arm: int) -> list[str]:
        found = (k for k, total in self.findings.run.sums.items() if k.arm == arm and total.total)
        return sorted({key.measure for key in found if key.measure.startswith(MILESTONE)})

    def _milestone_sentences(self) -> Iterator[str]:
        if not isinstance(self.job, SeasonsJob):
            return
        arm = self.main_arms[-1]
        for measure in self.milestones_reached(arm):
            keys = [FigureKey(arm, str(game), measure) for game in range(self.job.games + 1)]
            half = next((key for key in keys if self.findings.estimate(key).mean >= 0.5), None)
            by_half = f"in half the warbands by game {half.group}, and " if half else ""
            last = f"in {self.figure(keys[-1])} of warbands by game {self.job.games}"
            yield f"{self.subject(keys[0])}, {by_half}{last}."

    def cautions(self) -> list[str]:
        return [*self.limits(), *self.reading_notes()]

    def limits(self) -> Iterator[str]:
        yield from self.omissions()
        yield (
            f"Bots played these {self.findings.run.battles:,} battles, not people. People will"
            " find uses for a rule that a bot does not."
        )

    def reading_notes(self) -> Iterator[str]:
        run = self.findings.run
        allowed = f" after allowing for all {len(self.findings.contrasts)} comparisons"
        clear = f" A difference is called clear only{allowed}." if self.findings.contrasts else ""
        yield f"Figures in brackets are 95% intervals.{clear}"
        what = "season" if isinstance(self.job, SeasonsJob) else "battle"
        count = run.sums[FigureKey(0, *self.job.questions()[-1])].n
        if self.findings.contrasts and count < _ENOUGH:
            yield (
                f"With only {plural(count, what)} under each set of rules, this run can show"
                " nothing but a very large difference."
            )
        if run.batches < self.job.batches:
            yield "The run stopped early, on reaching the precision that was asked for."
        if run.crashed:
            yield f"{plural(run.crashed, what)} crashed, and did not count."
            yield from (f"--replay {crash.replay}: {crash.error}" for crash in run.crashes)

    def omissions(self) -> Iterator[str]:
        """Say what each warband has that a ruleset lacks. Later rulesets repeat nothing."""
        told = [set[str]() for _ in self.warbands]
        for number, arm in enumerate(self.job.arms):
            for roster, under_variant in zip(arm.rosters, told, strict=True):
                lacking = _lacking(Band(arm.rules, roster))
                if number == 1:
                    under_variant.update(lacking)
                elif number > 1:
                    lacking = [each for each in lacking if each not in under_variant]
                if lacking:
                    yield (
                        f"The rules “{arm.name}” lack these, so {roster.name} played without"
                        f" their effects: {'; '.join(lacking)}."
                    )

    def tables(self) -> Iterator[SummaryTable]:
        yield self._main_figures()
        if isinstance(self.job, BattlesJob):
            if len(self.warbands) > 2:
                yield from map(self._matrix, self.main_arms)
            if (played := self._rules_in_play()).rows:
                yield played
        if len(self.job.arms) > 2:
            yield self._one_at_a_time()

    def _main_measures(self) -> Sequence[tuple[str, str]]:
        if isinstance(self.job, SeasonsJob):
            return [
                *self.job.questions(),
                *((str(self.job.games), m) for m in ("treasury", "disbanded")),
            ]
        own = [(str(n), m) for m in ("wins", "fallen", "routs") for n in range(len(self.warbands))]
        return [*own, *((ALL, measure) for measure in ("draws", "turns", "casualties", "routed"))]

    def _main_figures(self) -> SummaryTable:
        headings = ["", *(self.job.arms[arm].name for arm in self.main_arms)]
        rows, has_untested = [], False
        for what in self._main_measures():
            keys = [FigureKey(arm, *what) for arm in self.main_arms]
            row = [self.subject(keys[0]), *map(self.figure, keys)]
            if len(self.main_arms) > 1:
                change = FigureKey(1, *what, 0)
                row += [self.figure(change), _VERDICTS[self.findings.contrasts.get(change)]]
                has_untested |= change not in self.findings.contrasts
            rows.append(row)
        title = "Results"
        if isinstance(self.job, SeasonsJob):
            title = f"After {self.job.games} games, for each warband"
        note = (
            "Only a few figures are tested, chosen beforehand: test many, and one differs by luck."
            f' Take a change that is "{_VERDICTS[None]}" as a hint.'
        )
        headings += ["Change", "Verdict"] if len(self.main_arms) > 1 else []
        return SummaryTable(title, headings, rows, note if has_untested else "")

    def _matrix(self, arm: int) -> SummaryTable:
        numbers = range(len(self.warbands))
        rows = [
            [name, *(self.figure(FigureKey(arm, versus(a, b), "wins")) for b in numbers)]
            for a, name in enumerate(self.warbands)
        ]
        title = f"Who beats whom: {self.job.arms[arm].name}"
        return SummaryTable(title, ["", *self.warbands], rows, "Each row's wins against a column.")

    def _rules_in_play(self) -> SummaryTable:
        arm, sums = self.main_arms[-1], self.findings.run.sums
        keys = [k for k in sums if (k.arm, k.group, k.versus) == (arm, RULES, None)]
        acted = sorted((k for k in keys if sums[k].total), key=lambda key: -sums[key].total)
        rules = self.job.arms[arm].rules.rules
        rows = [
            [
                f"{rules[k.measure].title} ({k.measure})",
                self.figure(k),
                self.figure(k._replace(group=TIMES)),
            ]
            for k in acted
        ]
        idle = f"{plural(len(keys) - len(acted), 'other house rule')} took no part in any event."
        headings = ["Rule", "Battles in which it acted", "Times a battle"]
        return SummaryTable(
            "House rules in play", headings, rows, idle if len(acted) < len(keys) else ""
        )

    def _one_at_a_time(self) -> SummaryTable:
        questions = self.job.questions()
        rows = []
        for index, arm in enumerate(self.job.arms[2:], 2):
            keys = [FigureKey(index, *what, arm.versus) for what in questions]
            marked = (
                self.figure(k) + (" *" if self.findings.contrasts.get(k) else "") for k in keys
            )
            rows.append([arm.name, *marked])
        headings = ["", *(self.subject(FigureKey(0, *what)) for what in questions)]
        return SummaryTable("One rule off at a time", headings, rows, "* marks a clear difference.")
