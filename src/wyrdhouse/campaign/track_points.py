"""This module adds points to a warrior's track, or to his warband's."""

from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.warband.effects import Experience, MarkTrack
from wyrdhouse.warband.tracks import TRACK, position_on


def add_points(
    context: StepContext, warrior_id: str, track_id: str | None, points: int, text: str, rule: str
) -> list[str]:
    """Give as many of the points as he can take. With no track, they are experience.

    Returns the ids of the outcomes that have fallen due.
    """
    if track_id and context.rules.get(TRACK, track_id).is_shared:
        context.do(text, MarkTrack(warrior=None, track=track_id, amount=points), rule=rule)
        return []
    sheet = context.sheet(warrior_id)
    before = position_on(sheet, track_id)
    points = points if before.room is None else min(points, before.room)
    if not (before.is_open and points):
        return []
    if before.track.is_experience:
        context.do(text, Experience(warrior=warrior_id, amount=points), rule=rule)
    else:
        context.do(
            text, MarkTrack(warrior=warrior_id, track=before.track.id, amount=points), rule=rule
        )
    now = position_on(context.sheet(warrior_id), track_id)
    if now.title != before.title:
        context.do(f"{sheet.warrior.name} is now: {now.title}", rule=rule)
    if now.room == 0 and now.ladder.when_full:
        return [now.ladder.when_full]
    return [now.ladder.each_level] * (now.level - before.level) if now.ladder.each_level else []
