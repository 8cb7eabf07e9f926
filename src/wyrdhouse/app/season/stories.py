"""A warrior's story is gathered from the battle reports and the record."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wyrdhouse.app.battles.reports import scenario_name
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.record_lines import describe_changes
from wyrdhouse.app.store import NotFoundError
from wyrdhouse.battle.report import OUT_OF_ACTION, Who
from wyrdhouse.campaign import record
from wyrdhouse.campaign.archive import ReportedBattle
from wyrdhouse.campaign.record import Line, RecordEntry
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.effects import applied, warrior_of
from wyrdhouse.warband.roster import Warrior
from wyrdhouse.warband.wording import with_counts


class StoryChapter(NamedTuple):
    title: str
    at: str
    lines: list[Line]
    battle: int | None = None


class WarriorStory(NamedTuple):
    warrior: Warrior
    """This is the warrior as he stands, or last stood."""
    fate: str
    """This is empty while he is on the roster."""
    battles: int
    felled: int
    fell: int
    chapters: list[StoryChapter]


def story(campaign: Campaign, warband: str, warrior_id: str) -> WarriorStory:
    store, who = campaign.store, Who(warband=warband, warrior=warrior_id)
    entries = record.not_undone(store.entries(warband=warband))
    warrior, fate = store.roster(warband).find(warrior_id), ""
    if warrior is None:
        warrior, fate = _last_seen(entries, who)
    battles = [each for each in store.battles(warband=warband) if _was_mustered(each, who)]
    reports = (battle.corrected for battle in battles)
    fought = [report for report in reports if warrior_id not in report.side(warband).absent]
    return WarriorStory(
        warrior,
        fate,
        battles=len(fought),
        felled=sum(fact.amount for each in fought for fact in each.done_by(who, OUT_OF_ACTION)),
        fell=sum(each.out_of_action(who) for each in fought),
        chapters=_chapters(campaign, who, battles, entries),
    )


def _last_seen(entries: Sequence[RecordEntry], who: Who) -> tuple[Warrior, str]:
    for entry in reversed(entries):
        for gone in reversed(entry.departed):
            if (gone.warband, gone.warrior.id) == (who.warband, who.warrior):
                return gone.warrior, gone.fate
    raise NotFoundError("there is no such warrior")


def _was_mustered(battle: ReportedBattle, who: Who) -> bool:
    roster = battle.report.side(who.warband).roster
    return bool(not battle.withdrawn and roster and roster.find(who.warrior or ""))


def _chapters(
    campaign: Campaign, who: Who, battles: Sequence[ReportedBattle], entries: Sequence[RecordEntry]
) -> list[StoryChapter]:
    """Make a chapter for each battle, with all that followed, and one for each other change."""
    rules = campaign.rules
    of_battle = {
        battle.number: StoryChapter(
            scenario_name(rules, battle.corrected.scenario),
            battle.at,
            [Line(text=text) for text in with_counts(list(_deeds(battle, who)))],
            battle.number,
        )
        for battle in battles
    }
    placed = [(battle.follows + 0.5, of_battle[battle.number]) for battle in battles]
    for entry in entries:
        lines = list(_his_lines(rules, entries, entry, who))
        if entry.founded and entry.founded.find(who.warrior or ""):
            title = f"Set out with {entry.founded.name}"
            placed.append((entry.number, StoryChapter(title, entry.at, [])))
        elif lines and entry.battle in of_battle:
            of_battle[entry.battle].lines.extend(lines)
        elif lines:
            placed.append((entry.number, StoryChapter(entry.title, entry.at, lines)))
    return [chapter for _, chapter in sorted(placed, key=lambda pair: pair[0])]


def _his_lines(
    rules: Ruleset, entries: Sequence[RecordEntry], entry: RecordEntry, who: Who
) -> Iterator[Line]:
    """Yield the lines of an entry that changed him, without what they did to other warriors."""
    lines = entry.lines_on(who.warband)
    for place, line in enumerate(lines):
        concerned = set(map(warrior_of, line.effects))
        if who.warrior not in concerned:
            continue
        # What the warband paid for him is part of his story. Its gold in a correction is not.
        if concerned <= ({who.warrior} if entry.kind == "correction" else {who.warrior, None}):
            yield line
        else:
            before = record.rebuild(entries, who.warband, before=entry.number)
            roster = applied(before, (e for earlier in lines[:place] for e in earlier.effects))
            his = tuple(effect for effect in line.effects if warrior_of(effect) == who.warrior)
            own = line.but(effects=his, warband=None)
            yield from describe_changes([own], who.warband, {who.warband: roster}, rules)


def _deeds(battle: ReportedBattle, who: Who) -> Iterator[str]:
    report = battle.corrected
    enemies = (report.name_of(Who(warband=side.warband)) for side in report.opponents(who.warband))
    yield f"{battle.result(who.warband).capitalize()} against {' and '.join(enemies)}"
    if who.warrior in report.side(who.warband).absent:
        yield "Took no part"
    for fact in report.done_by(who, OUT_OF_ACTION):
        yield f"Felled {report.name_of(fact.who)}"
    for fact in report.about(who, OUT_OF_ACTION):
        yield f"Felled by {report.name_of(fact.by)}" if fact.by else "Went out of action"
