"""An arena takes a position through one event and all that follows, on one branch of the dice."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from wyrdhouse import combat
from wyrdhouse.combat import EffectiveStats, Fighter, Harm, State, Weapon, terms
from wyrdhouse.combat.checks import TEST
from wyrdhouse.dice import Dice
from wyrdhouse.odds.language import events
from wyrdhouse.odds.language.bearing import Source, listeners
from wyrdhouse.odds.language.bout import Bout
from wyrdhouse.odds.language.position import Contender, Gift, Position, Sort
from wyrdhouse.rules import NO_FACTS, Facts
from wyrdhouse.warband.terms import CHARACTERISTIC, ITEM, LEADER, TRAIT

MOST_PILED_UP = 10
_PILED_UP = f"A boost or a gift that piles up is followed only as far as {MOST_PILED_UP}."


class EventDetails(NamedTuple):
    """It holds what an event brings to a reaction."""

    other: int | None = None
    terms: Facts = NO_FACTS
    numbers: Mapping[str, int] = {}
    weapons: tuple[Weapon, ...] | None = None
    """If the event is an attack of his, only the weapons with which he made it react."""


class Means(NamedTuple):
    """It says how harm was done."""

    term: str = ""
    weapons: tuple[Weapon, ...] = ()

    def occasion(self, other: int | None, numbers: Mapping[str, int] = {}) -> EventDetails:
        items = (ITEM.of(word) for weapon in self.weapons for word in weapon.words)
        coated = (terms.COATED.id for weapon in self.weapons if terms.COATED.id in weapon.role)
        return EventDetails(other, {self.term, *items, *coated}, numbers)


_NO_MEANS = Means()


def _becoming(state: State, occasion: EventDetails) -> EventDetails:
    return occasion._replace(terms={*occasion.terms, f"becomes.{state.stance}"})


class Arena(ABC):
    """It changes warriors as `battle.harm` changes models, and fires the same events."""

    def __init__(self, dice: Dice, bout: Bout, position: Position) -> None:
        self.dice = dice
        self.bout = bout
        self.warriors = list(position.warriors)
        self.active = position.active
        self.gap = position.gap

    @abstractmethod
    def react(self, source: Source, place: int, occasion: EventDetails) -> bool:
        """Run one of his reactions, and return whether it cancelled the event."""

    @abstractmethod
    def fire_for_all(self, event: str, places: Iterable[int], other: int | None = None) -> None:
        """Fire an event that comes to all those warriors, and once to their warbands."""

    @property
    def position(self) -> Position:
        return Position(tuple(self.warriors), self.active, self.gap)

    def fighter(self, place: int) -> Fighter:
        return self.warriors[place].fighter

    def state(self, place: int) -> State:
        return self.warriors[place].state

    def effective(self, place: int) -> EffectiveStats:
        return self.fighter(place).effective(self.state(place))

    def present(self, places: Iterable[int]) -> list[int]:
        return [place for place in places if not self.state(place).out]

    def set_state(self, place: int, state: State) -> None:
        base, _, gifts, used = self.warriors[place]
        self.warriors[place] = Contender(base, state, gifts, used)

    def mark(self, place: int, *marks: str) -> None:
        self.set_state(place, self.state(place).marked(*marks))

    # Events

    def listening(self, event: str, place: int) -> list[Source]:
        if event not in self.bout.heard:
            return []
        found = listeners(self.effective(place)).get(event, ())
        return [each for each in found if each in self.bout.sources]

    def is_warbands(self, source: Source, place: int) -> bool:
        """Tell whether he holds a trait because his whole warband does, or everyone."""
        shared = self.fighter(place).sheet.band.shared_refs
        return source.entry in self.bout.rules.trait_set(shared).traits

    def fire(self, event: str, place: int, occasion: EventDetails) -> bool:
        """Run his reactions to an event, until one cancels it. Return whether any did."""
        due = self.listening(event, place)
        if due and occasion.weapons is not None:
            sets = (self.fighter(place).person, *(each.trait_set for each in occasion.weapons))
            due = [each for each in due if any(s and each.entry in s.traits for s in sets)]
        return any(self.react(each, place, occasion) and event in events.CANCELLED for each in due)

    def _fire_for_both(
        self, suffered: str, done: str, place: int, by: int | None, means: Means, **numbers: int
    ) -> None:
        if suffered in self.bout.heard or done in self.bout.heard:
            named = {name.replace("_", "-"): number for name, number in numbers.items()}
            self.fire(suffered, place, means.occasion(by, named))
            if by is not None:
                self.fire(done, by, means.occasion(place, named)._replace(weapons=means.weapons))

    # Harm

    def in_melee(self, place: int) -> Means:
        return Means(terms.MELEE.id, self.effective(place).wielded)

    def attacked(
        self, place: int, by: int, harm: Harm, hits: int, parried: int, means: Means
    ) -> None:
        """Apply one warrior's blows or shots at another."""
        self.hurt(place, harm, by, means)
        self._fire_for_both(events.IS_ATTACKED, events.ATTACKS, place, by, means, hits=hits)
        if parried:
            self.fire(events.PARRIES, place, EventDetails(by, set()))
        if hits > parried:
            self._fire_for_both(events.IS_HIT, events.HITS, place, by, means, hits=hits - parried)

    def hurt(self, place: int, harm: Harm, by: int | None, means: Means = _NO_MEANS) -> None:
        before = self.state(place)
        self.set_state(place, harm.state)
        stands = self._is_unopposed(place, before, harm, by, means)
        if wounds := harm.wounds:
            self._fire_for_both(
                events.WOUNDED, events.WOUNDS, place, by, means, wounds_caused=wounds
            )
        if harm.critical:
            self._fire_for_both(events.TAKES_CRITICAL, events.SCORES_CRITICAL, place, by, means)
        if stands:
            self._react_to_state(place, before, harm.state, by, means)

    def become(self, place: int, state: State, by: int | None = None) -> None:
        self.hurt(place, Harm(state), by)

    def _is_unopposed(
        self, place: int, before: State, harm: Harm, by: int | None, means: Means
    ) -> bool:
        """Let his rules stop the change to his new state. While they decide, he is as he was."""
        after = harm.state
        is_injured = harm.wounds and not (after.wounds or after.standing)
        coming = (events.ABOUT_TO_BE_INJURED, is_injured), (events.ABOUT_TO_FALL, after.out)
        due = [event for event, comes in coming if comes and self.listening(event, place)]
        if not due:
            return True
        sobering = (after.marks - before.marks) & {terms.SOBERED.id}
        self.set_state(place, after.unmarked(*sobering)._replace(stance=before.stance))
        occasion = _becoming(after, means.occasion(by))
        if any(self.fire(event, place, occasion) or self.state(place).out for event in due):
            return False
        state = self.state(place).marked(*sobering)
        stance = self.fighter(place).charts.worse(state.stance, after.stance)
        self.set_state(place, state._replace(stance=stance))
        return True

    def _react_to_state(
        self, place: int, before: State, after: State, by: int | None, means: Means
    ) -> None:
        if after.out and not before.out:
            self._fire_for_both(events.FALLEN, events.FELLS, place, by, means)
            friends = self.bout.sides[self.bout.side_of(place)]
            self.fire_for_all(events.FRIEND_FALLS, friends, place)
            if LEADER.id in self.fighter(place).facts:
                self.fire_for_all(events.LEADER_FALLS, friends, place)
        elif before.standing != after.standing and not self.state(place).out:
            event = events.STANDS_UP if after.standing else events.DOWNED
            self.fire(event, place, _becoming(after, means.occasion(by)))

    def passes(
        self,
        place: int,
        test_id: str,
        other: int | None = None,
        bonus: int = 0,
        facts: frozenset[str] = frozenset(),
    ) -> bool:
        test = self.bout.rules.get(TEST, test_id)
        about = frozenset(terms.TEST.about(test))
        value = (
            bonus + self.effective(place).characteristic(test.on, about | facts) if bonus else None
        )
        who, state = self.fighter(place), self.state(place)
        passed, state, _ = combat.take_test(self.dice, who, state, test.id, value, facts)
        self.set_state(place, state)
        occasion = EventDetails(other, about | {CHARACTERISTIC.of(test.on)})
        self.fire(events.PASSED_TEST if passed else events.FAILED_TEST, place, occasion)
        return passed

    # Gifts

    def give(self, place: int, gift: Gift) -> None:
        self.set_gifts(place, (*self.warriors[place].gifts, gift))
        if gift.sort is Sort.TRAIT:
            self._fire_for_trait(events.TRAIT_BEGINS, place, gift)

    def take(self, place: int, ended: Iterable[Gift]) -> None:
        for gift in ended:
            if gift.sort is Sort.TRAIT:
                self._fire_for_trait(events.TRAIT_ENDS, place, gift)
            elif gift.sort is Sort.MARK:
                self.set_state(place, self.state(place).unmarked(gift.what))
            self.set_gifts(place, [each for each in self.warriors[place].gifts if each != gift])

    def _fire_for_trait(self, event: str, place: int, gift: Gift) -> None:
        """A trait's beginning and end concern that trait, unless a reaction asks for others'."""
        for source in self.listening(event, place):
            asks = any(term.startswith(TRAIT.of("")) for term in source.program.when.terms())
            if asks or source.entry.ref == gift.what or self.is_warbands(source, place):
                trait = self.bout.rules.entry(gift.what)
                giver = gift.giver if gift.giver >= 0 else None
                self.react(
                    source, place, EventDetails(giver, TRAIT.about(trait) if trait else set())
                )

    def set_gifts(self, place: int, gifts: Iterable[Gift]) -> None:
        """Gifts that are alike are added up. A change to his Wounds changes those he has left."""
        amounts: dict[Gift, int] = {}
        for gift in gifts:
            like = gift._replace(amount=1)
            had = amounts.get(like, 0)
            if abs(had + gift.amount) > abs(had) >= MOST_PILED_UP:
                self.bout.cautions.add(_PILED_UP)
            else:
                amounts[like] = had + gift.amount
        kept = sorted(gift._replace(amount=amount) for gift, amount in amounts.items() if amount)
        before = self.fighter(place).fresh.wounds
        self.warriors[place] = self.warriors[place]._replace(gifts=tuple(kept))
        if gained := self.fighter(place).fresh.wounds - before:
            state = self.state(place)
            self.set_state(place, state._replace(wounds=max(0, state.wounds + gained)))

    def expire(self, event: str) -> None:
        """End whatever lasts until that event, which has now come."""

        def counted(gift: Gift) -> Gift:
            ends, side, times = gift.until
            comes = ends == event and (side < 0 or side in self.active)
            return gift._replace(until=gift.until._replace(times=times - 1)) if comes else gift

        for place in range(len(self.warriors)):
            if any(gift.until.event == event for gift in self.warriors[place].gifts):
                self.set_gifts(place, map(counted, self.warriors[place].gifts))
                self.take(place, [g for g in self.warriors[place].gifts if g.until.times <= 0])
