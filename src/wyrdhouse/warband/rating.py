"""The warband rating, with its sum."""

from collections.abc import Iterator

from wyrdhouse.rules import Stat, Tally, TallyPart
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.size import members
from wyrdhouse.warband.wording import type_name

RATING = Stat("rating", "A model's rating before experience; it starts at the listed one")
EXPERIENCE_RATING = Stat("experience-rating", "Rating points for each point of his experience")
MEMBER_RATING = Stat("member-rating", "Rating points for each member who counts toward size")
WARBAND_RATING = Stat("warband-rating", "The rating of the whole warband; it starts at the sum")


def _warrior_parts(sheet: Sheet) -> Iterator[TallyPart]:
    warrior, listed = sheet.warrior, sheet.type_or_copy
    kept = sheet.formerly_added(RATING.id)
    also = [TallyPart(type_name(sheet), "add", kept)] if kept else []
    each = sheet.tally(RATING, base=(listed and listed.rating) or 0, also=also)
    addends = [str(each.value)] if each else []
    rate = sheet.tally(EXPERIENCE_RATING)
    if for_experience := Tally(warrior.experience * rate.exact).value:
        times = "" if rate.exact == 1 else f" × {rate.exact:g}"
        addends.append(f"{warrior.experience} XP{times}")
    if addends:
        shown = " + ".join(addends)
        if warrior.count > 1:
            shown = f"{warrior.count} × " + (f"({shown})" if len(addends) > 1 else shown)
        points = (each.value + for_experience) * warrior.count
        rule = each.parts[-1].rule if each and each.parts else ""
        yield TallyPart(f"{warrior.name}: {shown}", "add", points, rule)
    for _, item in sheet.items:
        if item.rating and warrior.rank.is_member:  # A hireling's listed rating covers his mount.
            rule = sheet.rules.source(f"{item.ref}.rating")
            yield TallyPart(
                f"{warrior.name}: {item.name}", "add", item.rating * warrior.count, rule
            )


def rating(band: Band) -> Tally:
    parts = [part for sheet in band.sheets for part in _warrior_parts(sheet)]
    if each := band.tally(MEMBER_RATING):
        count = members(band).value
        label = f"{count} members × {each.value}"
        parts.insert(0, TallyPart(label, "add", count * each.value, each.parts[-1].rule))
    total = Tally.total(parts)
    changed = band.tally(WARBAND_RATING, base=total.exact)
    if difference := changed.value - total.value:
        reason = changed.parts[-1]
        return Tally.total([*parts, TallyPart(reason.label, "add", difference, reason.rule)])
    return total
