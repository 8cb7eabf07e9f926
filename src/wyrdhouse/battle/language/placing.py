"""What the verbs `place` and `drift` do: where their markers go, and who says so."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle
from math import cos, dist, sin, tau

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import choose_open_place, spots_in
from wyrdhouse.battle.language.loot import may_carry
from wyrdhouse.battle.language.scope import GameScope
from wyrdhouse.battle.loot.carrying import loose_markers, pick_up
from wyrdhouse.battle.markers import ALL_ARE_KNOWN, MARKER, PLACER, MarkerKind
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.progress import Marker, Progress
from wyrdhouse.battle.sides.roll_offs import roll_off
from wyrdhouse.battle.space import Zone
from wyrdhouse.battle.table import Point, Tabletop
from wyrdhouse.battle.table.sites import floor_of, sites
from wyrdhouse.battle.zones.bearings import Bearings
from wyrdhouse.dice import Roll, RollLabel
from wyrdhouse.rules.amounts import Formula
from wyrdhouse.rules.language.battle_effects import DriftMarkers, PlaceMarkers
from wyrdhouse.rules.limits import MOST_AT_ONCE
from wyrdhouse.rules.regions import ANYWHERE, Feature, Near, Region

_CLOCK = Roll(1, 12)


def place_markers(scope: GameScope, verb: PlaceMarkers) -> None:
    kind = scope.game.rules.get(MARKER, verb.place)
    if verb.carried_by:
        for subject in scope.about(scope.to).find(verb.carried_by):
            for model in scope.models_of(subject):
                _hand_out(replace(scope, to=model), verb, kind, model)
    elif verb.buildings and "number" not in verb.model_fields_set:
        _Placing(scope, verb, kind, scope.bearings).in_buildings(None)
    elif count := _how_many(scope, verb, kind):
        placing = _Placing(scope, verb, kind, scope.bearings)
        (placing.in_buildings if verb.buildings else placing.on_the_ground)(count)


def _how_many(scope: GameScope, verb: PlaceMarkers, kind: MarkerKind) -> int:
    game = scope.game
    room = MOST_AT_ONCE - len(game.markers())
    if kind.unique:
        alike = (each for each in game.progress.markers if each.kind == kind.id)
        room = int(all(each.gone and not each.secured for each in alike))
    count = min(scope.amount(verb.number, text="how many?"), room)
    ALL_ARE_KNOWN.of(kind.id).set(game.progress, 1)
    return max(0, count)


def _hand_out(scope: GameScope, verb: PlaceMarkers, kind: MarkerKind, model: Model) -> None:
    """Before the first turn he carries them whoever he is, since the scenario says so."""
    game = scope.game
    for _ in range(_how_many(scope, verb, kind)):
        marker = game.add_marker(kind.id, model.at, model.side if kind.is_owned else None)
        if not game.progress.turn or may_carry(scope, model, kind):
            pick_up(game, model, marker)
        else:
            game.say("marker", f"{kind.name} lies at the feet of {model.name}.", model)


@dataclass(frozen=True)
class _Placing:
    scope: GameScope
    verb: PlaceMarkers
    kind: MarkerKind
    bearings: Bearings

    @property
    def _region(self) -> Region:
        return self.verb.at or ANYWHERE

    @property
    def _is_everyones(self) -> bool:
        return isinstance(self.scope.to, Progress)

    @property
    def _owner(self) -> str | None:
        return self.bearings.side.id if self.kind.is_owned and not self._is_everyones else None

    def _zone_of(self, side: str) -> Zone:
        return replace(self.bearings, side=self.scope.game.sides[side]).zone(self._region)

    def in_buildings(self, count: int | None) -> None:
        """A building must be in the place as every warband sees it, unless none is."""
        scope, kind = self.scope, self.kind
        zones = [self._zone_of(side.id) for side in scope.sides_of(scope.to)]

        def mark(battle: Battle) -> Iterator[Marker]:
            table, every = battle.table, sites(battle.table)
            fit = [site for site in every if all(z.holds(table, site.centre) for z in zones)]
            for site in (fit or every)[:count]:
                marker = battle.add_marker(kind.id, floor_of(table, site)[0], self._owner)
                marker.building = site.id
                yield marker
            battle.say("marker", text)

        which = {None: "every building", 1: "the building nearest the centre"}.get(
            count, f"the {count} buildings nearest the centre"
        )
        text = f"{kind.name}: {which}{f' {zones[0].text}' if self.verb.at else ''}."
        if self._region.is_one_building:
            text = f"{kind.name}: place its marker {zones[0].text}."
        scope.game.space.place_markers(text, kind, count or 0, self._owner, mark)

    def on_the_ground(self, count: int) -> None:
        scope, verb, placer = self.scope, self.verb, self.bearings.he
        where: Zone | Model = self.bearings.zone(self._region)
        if verb.within and placer and placer.presence is not Presence.WAITING:
            inches = scope.amount(verb.within, text="how near?")
            where = Zone.around(placer, inches) if inches > 0 else placer
        text, put = self._instruction(count, where), partial(self._put_down, count, where)
        for marker in scope.game.space.place_markers(text, self.kind, count, self._owner, put):
            if placer:
                PLACER.of(marker.id).set(scope.game.progress, placer.id)

    def _instruction(self, count: int, where: Zone | Model) -> str:
        verb, who = self.verb, f"{self.bearings.side.name}: place"
        if self._is_everyones:
            who = "Place" if _is_a_point(self._region) else "Roll off, and take turns to place"
        text = f"{who} {count} {self.kind.name.removeprefix('The ')} marker{'s' * (count != 1)} "
        text += f"where {where.name} stands" if isinstance(where, Model) else where.text
        text += f', at least {verb.apart:g}" apart' if verb.apart else ""
        return text + (f'. Each then scatters {verb.scatter}".' if verb.scatter else ".")

    def _put_down(self, count: int, where: Zone | Model, battle: Battle) -> Iterator[Marker]:
        kind, placers = self.kind, [self.bearings.side.id]
        if self._is_everyones and not _is_a_point(self._region):
            sides = [side.id for side in self.scope.sides_of(battle.progress)]
            placers = roll_off(battle, "counters", "roll-off to place the first marker", sides)
        for number, side in zip(range(1, count + 1), cycle(placers)):
            why = RollLabel(f"marker/{number}", f"Place {kind.name} marker {number} of {count}")
            own = self._zone_of(side) if placers[1:] else where
            at = own.at if isinstance(own, Model) else self._spot(battle, side, why, own)
            yield battle.add_marker(kind.id, self._scattered(battle, at), self._owner)
            battle.say("marker", f"{battle.sides[side].name} place a marker: {kind.name}.")

    def _spot(self, battle: Battle, side: str, why: RollLabel, zone: Zone) -> Point:
        """Where a zone has no room, the markers come closer together, or else go next to it."""
        if not _is_a_point(self._region):
            spaced = _apart(zone, [m.at for m in battle.markers(self.kind.id)], self.verb.apart)
            zone = spaced if spots_in(battle, spaced) else zone
            if at := choose_open_place(battle, side, why, zone):
                return at
        table, missed_by = battle.table, self.bearings.distance(self._region.shape)
        if exact := _exact_point(battle, self._region):
            return _reachable(table, exact)
        centre = table.board.centre
        return min(table.spots, key=lambda at: (at.z, missed_by(table, at), dist(at, centre)))

    def _scattered(self, battle: Battle, at: Point) -> Point:
        inches = self.verb.scatter
        return _at_random_from(self.scope, battle, at, inches) if inches else at


def drift(scope: GameScope, verb: DriftMarkers) -> None:
    markers, kind = loose_markers(scope.game, verb.drift), scope.game.rules.get(MARKER, verb.drift)
    text = f'{kind.name}: each that lies loose moves {verb.inches}" in a random direction.'

    def move(battle: Battle) -> None:
        battle.say("marker", text)
        for marker in markers:
            marker.at = _at_random_from(scope, battle, marker.at, verb.inches)
            marker.building = None

    if markers:
        scope.game.space.carry_out(None, text, move)


def _at_random_from(scope: GameScope, battle: Battle, at: Point, distance: Formula) -> Point:
    inches = scope.amount(distance, text="how far does it scatter?")
    angle = tau * battle.dice.roll(_CLOCK, scope.why("", "which way, by the clock?")) / 12
    return _reachable(battle.table, Point(at.x + inches * sin(angle), at.y - inches * cos(angle)))


def _apart(zone: Zone, others: list[Point], inches: float) -> Zone:
    def holds(table: Tabletop, at: Point) -> bool:
        return zone.holds(table, at) and all(dist(at, other) >= inches for other in others)

    return Zone(f'{zone.text}, and {inches:g}" from the others', holds) if inches else zone


def _is_a_point(region: Region) -> bool:
    """Tell whether a place is so small that nobody need be asked where in it a marker goes."""
    if not isinstance(shape := region.shape, Near) or shape.inches:
        return False
    feature, bounds = shape.landmark.feature, shape.landmark.bounds
    if bounds:
        return bounds[:2] == bounds[2:]
    is_small = feature in (Feature.CENTRE, Feature.CORNER, Feature.MARKER)
    return is_small or shape.landmark.which == "central"


def _exact_point(battle: Battle, region: Region) -> Point | None:
    if not _is_a_point(region):
        return None
    table, (landmark,) = battle.table, region.landmarks()
    if landmark.feature is Feature.MARKER:
        return next((each.at for each in loose_markers(battle, landmark.which)), None)
    if landmark.feature is Feature.BUILDING:
        return floor_of(table, sites(table)[0])[0]
    if landmark.bounds:
        return Point(*landmark.bounds[:2])
    return table.board.centre if landmark.feature is Feature.CENTRE else None


def _reachable(table: Tabletop, at: Point) -> Point:
    """Return that point if a warrior can walk to it, and otherwise the nearest where he can."""
    spot = min(table.spots, key=lambda spot: (spot.z, dist(spot, at)))
    return at if table.fits(at) and table.route(spot, at) else spot
