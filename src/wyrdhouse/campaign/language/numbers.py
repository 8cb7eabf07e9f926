"""The numbers that a rule may name between battles, most of which are read from the report."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from wyrdhouse.battle.markers import MARKER, MarkerCount
from wyrdhouse.battle.progress import NEUTRALS
from wyrdhouse.battle.report import ESCAPED, NEUTRAL, OUT_OF_ACTION, Fact, Who
from wyrdhouse.campaign.marker_counts import marker_count
from wyrdhouse.campaign.participation import Attendance, band_tally, participation
from wyrdhouse.campaign.step_context import StepContext, StepVariable
from wyrdhouse.combat.blow import IMPOSSIBLE
from wyrdhouse.combat.fighter import fighter
from wyrdhouse.combat.plan import defence
from wyrdhouse.combat.stats import ARMOUR_SAVE
from wyrdhouse.combat.terms import MELEE
from wyrdhouse.rules import NO_FACTS, Facts, Stat
from wyrdhouse.rules.number_facts import as_facts
from wyrdhouse.rules.vocabulary import FactSource, Quantity
from wyrdhouse.warband import quantities, training
from wyrdhouse.warband.gear import gear_facts
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.lists import WARRIOR, Rank
from wyrdhouse.warband.prices import PRICE, UPKEEP
from wyrdhouse.warband.profile import HIGHEST_CHARACTERISTIC
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.roster import Gear, Roster, Warrior
from wyrdhouse.warband.sheet import Band, Sheet

SHARDS_FOUND = StepVariable("shards-found", 0)


def band_of(context: StepContext, warband: str) -> Band | None:
    """Return the step's own warband as it stands, and an enemy as it fought."""
    if warband == NEUTRAL:
        return _neutral_culprits(context)
    is_enemy = context.inputs.report and warband != context.roster.id
    fought = (band for band in context.opponents if band.roster.id == warband) if is_enemy else ()
    return next(iter(fought), context.other(warband))


def _neutral_culprits(context: StepContext) -> Band:
    """Return a band with one warrior of each neutral type that the report blames."""
    blamed = {f.by.warrior for f in context.report.facts if f.by and f.by.warband == NEUTRAL}
    kinds = filter(None, (context.rules.find(WARRIOR, each or "") for each in blamed))
    warriors = (Warrior(id=k.id, name=k.name, type=k.id, rank=k.rank) for k in kinds)
    return Band(context.rules, NEUTRALS.but(warriors=tuple(warriors)))


@dataclass(frozen=True)
class NumberOwner:
    """A warrior or a warband, whose numbers are being read."""

    context: StepContext
    band: Band
    sheet: Sheet | None
    against: str | None = None
    """If the rule concerns one enemy warband, only its models count as kills."""

    def _is_his(self, who: Who) -> bool:
        is_him = self.sheet is None or who.warrior == self.sheet.warrior.id
        return who.warband == self.band.roster.id and is_him

    def _facts(self, kind: str) -> Iterator[Fact]:
        report = self.context.inputs.report
        return (fact for fact in (report.facts if report else ()) if fact.kind == kind)

    def _as_fought(self, warband: str) -> Roster:
        return self.context.report.side(warband).roster or self.context.inputs.rosters[warband]

    def _is_hero(self, who: Who) -> bool:
        warrior = self._as_fought(who.warband).find(who.warrior or "")
        return warrior is not None and warrior.rank is Rank.HERO

    def reported(self, kind: str, *, of_heroes: bool = False) -> int:
        his = (fact for fact in self._facts(kind) if self._is_his(fact.who))
        return sum(fact.amount for fact in his if not of_heroes or self._is_hero(fact.who))

    def noted(self, kind: str) -> int:
        """A fact of his warband as a whole is his too, as it is in a battle."""
        whole = Who(warband=self.band.roster.id)
        return sum(f.amount for f in self._facts(kind) if f.who == whole or self._is_his(f.who))

    def kills(self, *, of_heroes: bool = False) -> int:
        """Where the report names no culprit, a lone opposing warband has the credit."""
        own = self.band.roster.id
        return sum(
            fact.amount
            for fact in self._facts(OUT_OF_ACTION)
            if fact.who.warband != own and self.against in (None, fact.who.warband)
            if (self._is_his(fact.by) if fact.by else self._is_only_enemy)
            if not of_heroes or self._is_hero(fact.who)
        )

    @property
    def _is_only_enemy(self) -> bool:
        return self.sheet is None and len(self.context.opponents) == 1

    def survivors(self) -> int:
        return max(0, self.started() - self.reported(OUT_OF_ACTION))

    def started(self) -> int:
        report, own = self.context.inputs.report, self.band.roster.id
        if report is None or own == NEUTRAL:
            return 0
        fought = (w for w in self._as_fought(own).warriors if w.id not in report.side(own).absent)
        return sum(w.count for w in fought if self._is_his(Who(warband=own, warrior=w.id)))

    def rating_gap(self) -> int:
        context, own = self.context, self.band.roster.id
        if report := context.inputs.report:
            ratings = {side.warband: side.rating for side in report.sides}
        else:
            bands = filter(None, map(context.other, context.inputs.rosters))
            ratings = {band.roster.id: rating(band).value for band in bands}
        mine = ratings.pop(own, 0)
        return max(ratings.values(), default=0) - mine

    @property
    def _holder(self) -> Warrior | Roster:
        return self.sheet.warrior if self.sheet else self.band.roster

    def holds(self, ref: str) -> int:
        """Count a trait, or the gear with that id or tag. A warband's is in its stash."""
        kind, _, word = ref.partition(".")
        if kind != ITEM.id:
            return sum(held.ref == ref for held in self._holder.traits)
        pieces = self.sheet.warrior.equipment if self.sheet else self.band.roster.stash
        items = (self.band.rules.find(ITEM, gear.item) for gear in pieces)
        return sum(1 for item in items if item and word in (item.id, *item.tags))

    def maximum(self, characteristic: str) -> int:
        name = quantities.CHARACTERISTIC_NAMES.get(characteristic)
        maximums = training.maximums(self.sheet) if self.sheet else None
        return maximums.of(name) if maximums and name else HIGHEST_CHARACTERISTIC

    def price(self, item_id: str) -> int:
        rules = self.band.rules
        if (item := rules.find(ITEM, item_id)) is None:
            return 0
        facts = self.context.facts | gear_facts(rules, Gear(item=item.id))
        return (self.sheet or self.band).tally(PRICE, facts, item.cost or 0).value

    def stat(self, stat: Stat) -> float:
        if (listed := quantities.listed_stat(self.sheet or self.band, stat.id)) is not None:
            return listed
        if self.sheet is None:
            return band_tally(self.context, stat).value
        kind = self.sheet.type_or_copy
        base = kind.upkeep if kind and stat.id == UPKEEP.id else 0
        return self.sheet.tally(stat, participation(self.context, self.sheet), base).value

    def number(self, name: str) -> float:
        prefix, _, rest = name.partition(".")
        whole = replace(self, sheet=None)
        match prefix:
            case "warband" if rest:
                return whole.number(rest)
            case "opponent":
                others = (band_of(self.context, each) for each in self.context.inputs.rosters)
                rivals = [each for each in others if each and each.roster.id != self.band.roster.id]
                best = max(rivals, key=lambda band: rating(band).value, default=None)
                return NumberOwner(self.context, best, None).number(rest) if best else 0
            case "battle":
                bands = (band_of(self.context, each) for each in self.context.inputs.rosters)
                return sum(NumberOwner(self.context, b, None).number(rest) for b in bands if b)
            case "stash":
                return whole.holds(ITEM.ref(rest))
            case "price":
                return self.price(rest)
            case "held":
                return self.holds(rest)
            case "fact":
                return self.noted(rest)
            case "maximum":
                return self.maximum(rest)
            case "stat":
                return self.stat(Stat(rest, ""))
        if prefix in tuple(MarkerCount) and (kind := self.band.rules.find(MARKER, rest)):
            who = Who(
                warband=self.band.roster.id, warrior=self.sheet.warrior.id if self.sheet else None
            )
            return marker_count(self.context, who, MarkerCount(prefix), kind)
        if name in _READERS:
            return _READERS[name](self)
        return quantities.number_of(self.sheet or self.band, name)


def _armour_save(sheet: Sheet | None) -> int:
    if sheet is None:
        return IMPOSSIBLE
    him = fighter(sheet)
    faces = defence(him.effective(him.fresh), frozenset({MELEE.id})).tally(ARMOUR_SAVE).value
    return max(1, IMPOSSIBLE - max(0, faces))


OF_A_WARRIOR: tuple[Quantity[NumberOwner], ...] = (
    Quantity(
        ARMOUR_SAVE.id,
        "The score that his armour saves on; 7 for none",
        lambda he: _armour_save(he.sheet),
    ),
)
OF_EITHER: tuple[Quantity[NumberOwner], ...] = (
    Quantity(
        "kills", "The enemies whom he, or his group, has put out of action", NumberOwner.kills
    ),
    Quantity(
        "hero-kills",
        "The enemy Heroes whom he, or the warband, put out of action",
        lambda he: he.kills(of_heroes=True),
    ),
    Quantity(
        "casualties",
        "The models of his, or of the warband, that went out of action",
        lambda he: he.reported(OUT_OF_ACTION),
    ),
    Quantity(
        "survivors",
        "The models of his, or of the warband, that fought and did not go out of action",
        NumberOwner.survivors,
    ),
)
OF_A_WARBAND: tuple[Quantity[NumberOwner], ...] = (
    Quantity(
        "losses",
        "The models that his warband has lost",
        lambda he: replace(he, sheet=None).reported(OUT_OF_ACTION),
    ),
    Quantity(
        "started",
        "The models with which his warband began the battle",
        lambda he: replace(he, sheet=None).started(),
    ),
    Quantity(
        "escaped",
        "The models of his warband that have left by the scenario's exits",
        lambda he: replace(he, sheet=None).reported(ESCAPED),
    ),
    Quantity(
        "warbands",
        "The warbands that began the battle",
        lambda he: len(report.sides) if (report := he.context.inputs.report) else 0,
    ),
    Quantity(
        "hero-losses",
        "The warband's Heroes who went out of action",
        lambda he: replace(he, sheet=None).reported(OUT_OF_ACTION, of_heroes=True),
    ),
    Quantity(
        "rating-gap", "The highest opposing rating, less his warband's", NumberOwner.rating_gap
    ),
    Quantity(
        "shards-found",
        "The shards that the warband has found by exploring after this battle",
        lambda he: he.context.recall(SHARDS_FOUND),
    ),
)
_READERS = {each.id: each.read for each in (*OF_A_WARRIOR, *OF_EITHER, *OF_A_WARBAND)}
_REPORTED = frozenset(each.id for each in (*OF_EITHER, *OF_A_WARBAND))


def _save_as_a_fact(sheet: Sheet) -> Facts:
    if sheet.band.is_draft:
        return NO_FACTS
    return as_facts({ARMOUR_SAVE.id: _armour_save(sheet.draft)})


def _reported_facts(context: StepContext, sheet: Sheet | None = None) -> Facts:
    he, named = (
        NumberOwner(context, context.band, sheet),
        filter(_is_reported, (sheet or context).rules.numbers),
    )
    names = (f"{owner}{name}" for name in named for owner in ("", "warband.", "opponent."))
    return as_facts({name: he.number(name) for name in names})


def _is_reported(number: str) -> bool:
    return number in _REPORTED or number.startswith("fact.")


# Modifiers and conditions read the same numbers, among the facts.
SAVE_ON_THE_ROSTER = FactSource(Sheet, lambda each: each.word == ARMOUR_SAVE.id, _save_as_a_fact)
REPORT_OF_A_WARBAND = FactSource(StepContext, lambda m: _is_reported(m.word), _reported_facts)
REPORT_OF_A_WARRIOR = FactSource(
    Attendance, lambda m: _is_reported(m.word), lambda each: _reported_facts(*each)
)
