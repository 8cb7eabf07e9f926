"""A scenario's briefing, worked out from its data."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from wyrdhouse.battle.actions import ActionKind
from wyrdhouse.battle.markers import MarkerCount, MarkerKind
from wyrdhouse.battle.report import DEFAULT_SETTING, SETTING
from wyrdhouse.battle.scenarios import AWARDS, SCENARIOS, SETTINGS, Award, Scenario, awards_of
from wyrdhouse.battle.scenarios.requirements import WarbandRange
from wyrdhouse.battle.scenarios.zones import NamedZone
from wyrdhouse.battle.terrain import TERRAIN
from wyrdhouse.battle.turns import NEUTRALS_FIRST, NO_NEUTRAL_TURN
from wyrdhouse.battle.zones.words import place_in_words
from wyrdhouse.campaign.outcomes import HasOutcome
from wyrdhouse.render.briefing.contents import ScenarioContents, only_notes
from wyrdhouse.render.briefing.map import DeploymentMap, deployment_map
from wyrdhouse.render.briefing.points import BriefingPoint, BriefingSection
from wyrdhouse.render.briefing.rewards import award_sentence
from wyrdhouse.render.briefing.victory import victory_points
from wyrdhouse.render.cards import house_rules_on
from wyrdhouse.render.words.entries import describe, who_may_act
from wyrdhouse.render.words.house_rules import card_text, rule_text
from wyrdhouse.render.words.markers import holding_sentence
from wyrdhouse.render.words.scenery import board_sentences
from wyrdhouse.render.words.set_ups import set_up_topics
from wyrdhouse.render.words.verbs import block
from wyrdhouse.render.words.voice import Voice, sentence, series
from wyrdhouse.rules import Entry, Ruleset, Trait
from wyrdhouse.rules.language.battle_effects import NEUTRAL_SIDE, OWN_SIDE, PlaceMarkers, Summon
from wyrdhouse.rules.language.reactions import Reaction
from wyrdhouse.rules.language.verb import Verb
from wyrdhouse.rules.regions import LANDMARKS, Near
from wyrdhouse.warband.items import ITEM, Item
from wyrdhouse.warband.lists import WARRIOR
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.terms import HAS
from wyrdhouse.warband.wording import with_counts

SUMMARISED = "summarised"
"""A shipped entry with this tag is told by its summary alone, or with none, by those who use it."""


@dataclass(frozen=True)
class Briefing:
    title: str
    summary: str
    credit: str
    warbands: WarbandRange
    briefed: int
    """The map and the set-up are for so many warbands."""
    notices: tuple[str, ...]
    """These say where it cannot be played."""
    map: DeploymentMap
    sections: tuple[BriefingSection, ...]


def briefing(rules: Ruleset, scenario: Scenario, warbands: int | None = None) -> Briefing:
    """Brief so many warbands, or else the fewest that may play."""
    number = warbands if warbands and scenario.warbands.allows(warbands) else None
    writer = _BriefingWriter(rules, scenario, number or scenario.warbands.fewest)
    return Briefing(
        title=scenario.name,
        summary=scenario.summary,
        credit=writer.credit(),
        warbands=scenario.warbands,
        briefed=writer.warbands,
        notices=tuple(writer.notices()),
        map=deployment_map(rules, scenario, writer.warbands, writer.zones()),
        sections=writer.sections(),
    )


def _is_placed_by_turns(verb: PlaceMarkers) -> bool:
    is_chosen = not (verb.to or verb.carried_by or verb.buildings or verb.scatter)
    is_at_a_point = verb.at and isinstance(verb.at.shape, Near) and not verb.at.shape.inches
    return is_chosen and not is_at_a_point and verb.number.expression != 1


def _is_open_to_all(award: Award) -> bool:
    """One that needs a trait, or that only keeps track of something, is told where it applies."""
    pays = award.experience or award.wyrdstone or award.gold or not award.at_once
    return bool(pays) and not any(term.startswith(HAS.of("")) for term in award.to.required)


@dataclass
class _BriefingWriter:
    rules: Ruleset
    scenario: Scenario
    warbands: int

    def __post_init__(self) -> None:
        self.voice = Voice(self.rules, in_battle=True, briefed=self.scenario.id)
        self.contents = ScenarioContents(self.rules, self.scenario)
        self._told = {self.scenario.ref}

    def credit(self) -> str:
        scenario, rule = self.scenario, self.rules.rules[self.rules.source(self.scenario.ref)]
        source = f"{scenario.publication} {scenario.issue}".strip()
        if source and self.rules.source(f"{scenario.ref}.publication") != rule.id:
            return f"Based on a scenario of {source}"
        return " · ".join(filter(None, (source, scenario.credit or rule.credit)))

    def notices(self) -> Iterator[str]:
        scenario = self.scenario
        if scenario.ref in self.rules.banned:
            yield "The rules in play ban this scenario."
        if scenario.tabletop_only:
            yield f"Tabletop only: it needs {scenario.tabletop_only}, so it is never simulated."
        if scenario.settings:
            places = (self.voice.name(f"setting.{each}") for each in scenario.settings)
            yield f"It is fought only here: {series(places, 'or')}."

    def sections(self) -> tuple[BriefingSection, ...]:
        scenario = self.scenario
        # The special rules are whatever no other section tells of, so they are written last.
        before = {
            "Terrain": [*self._terrain()],
            "Setting up": [*self._setting_up()],
            "How to win": [*victory_points(scenario, self.voice)],
            "Markers": [*self._markers()],
            "Other models": [*self._neutrals_turn(), *self._models()],
        }
        after = {
            "Experience and rewards": [*self._awards()],
            "Prizes": [*self._untold(self.contents.prizes)],
            "Rulings": [BriefingPoint("", each) for each in self._rulings()],
        }
        parts = {**before, "Special rules": [*self._special_rules()], **after}
        return tuple(BriefingSection(title, tuple(each)) for title, each in parts.items() if each)

    def zones(self) -> list[NamedZone]:
        zones = self.contents.of_type(NamedZone)
        return [each for each in zones if each.summary or not self._is_summarised(each)]

    def _is_summarised(self, entry: Entry) -> bool:
        return SUMMARISED in entry.tags and not house_rules_on(self.rules, entry.ref)

    def _point(self, entry: Entry, opening: Iterable[str] = ()) -> BriefingPoint:
        """A shipped summary says all, as on a roster. A club's may not, and a table needs more."""
        self._told.add(entry.ref)
        if self._is_summarised(entry):
            return BriefingPoint(entry.name, entry.summary)
        is_the_clubs = house_rules_on(self.rules, entry.ref)
        if isinstance(entry, ActionKind) and entry.summary and entry.do and not is_the_clubs:
            who = sentence(who_may_act(entry, self.voice))
            return BriefingPoint(entry.name, entry.summary, (who,))
        needs_more = is_the_clubs or not isinstance(entry, Trait | Award)
        if entry.summary and not (needs_more and self.contents.is_its_own(entry)):
            return BriefingPoint(entry.name, " ".join((card_text(self.rules, entry), *opening)))
        told = (*([entry.summary] if entry.summary else ()), *opening, *self._workings(entry))
        return BriefingPoint(entry.name, "".join(told[:1]), told[1:])

    def _workings(self, entry: Entry) -> tuple[str, ...]:
        if isinstance(entry, Award):
            return tuple(filter(None, [award_sentence(entry, self.voice)]))
        if isinstance(entry, Trait):
            told = (each for each in entry.reacts if self._is_told(entry, each))
            entry = entry.but(reacts=tuple(told))
        return describe(self.rules, entry, self.scenario.id)

    def _is_told(self, entry: Trait, reaction: Reaction) -> bool:
        """Shipped summaries say how a score is kept. Of a club's, only its reaction may say."""
        is_clubs = self.rules.house_rule(self.rules.source(entry.ref))
        keeps_score = is_clubs and self.contents.is_a_score_in(reaction.do)
        return bool(reaction.summary or keeps_score) or not only_notes(reaction.do)

    def _doing(self, verbs: Iterable[Verb]) -> list[str]:
        return [sentence(block([each], self.voice.about("the warband"))) for each in verbs]

    def _terrain(self) -> Iterator[BriefingPoint]:
        if self.scenario.terrain:
            yield BriefingPoint("", self.scenario.terrain)
        yield from (BriefingPoint("", each) for each in board_sentences(self.rules, self.scenario))
        laid = dict.fromkeys(each.terrain for each in self.scenario.all_scenery(self.rules))
        points = [self._point(self.rules.get(TERRAIN, each)) for each in laid if each]
        yield from (each for each in points if each.text)
        for zone in self.zones():
            point = self._point(zone, [f"It lies {place_in_words(self.rules, zone.where)}."])
            if zone.summary or zone.where.shape != Near(LANDMARKS["central building"]):
                yield BriefingPoint(point.name, " ".join((point.text, *point.details)))

    def _setting_up(self) -> Iterator[BriefingPoint]:
        topics = set_up_topics(self.rules, self.scenario, self.warbands)
        return (BriefingPoint(heading, line) for heading, line in topics)

    def _markers(self) -> Iterator[BriefingPoint]:
        for marker in self.contents.of_type(MarkerKind):
            placing = [each for each in self.scenario.markers if each.place == marker.id]
            told = self._doing(placing)
            if any(map(_is_placed_by_turns, placing)):
                told.append("The players roll off, and take turns to place them.")
            if "controlled" not in marker.model_fields_set and self._is_fought_over(marker):
                told.append(holding_sentence(marker.controlled, self.voice))
            if (point := self._point(marker.model_copy(update={"worth": None}), told)).text:
                yield point

    def _is_fought_over(self, marker: MarkerKind) -> bool:
        ways = self.scenario.victory
        named = [way.when.operands() for way in ways] + [w.most.operands() for w in ways if w.most]
        number = f"{MarkerCount.CONTROLLED}.{marker.id}"
        return any(number in operands for operands in named)

    def _models(self) -> Iterator[BriefingPoint]:
        summons = {(v.summon, v.called, v.with_): v for v in self.contents.values(Summon)}
        for key, verb in summons.items():
            kind = self.rules.get(WARRIOR, verb.summon)
            placing = (v for v in self.scenario.models if (v.summon, v.called, v.with_) == key)
            refs = (*map(ITEM.ref, next(iter(kind.kits), ())), *kind.grants, *verb.with_)
            held = list(filter(None, map(self.rules.entry, refs)))
            own = self._workings(kind.but(grants=()))
            self._told.add(kind.ref)
            yield BriefingPoint(
                verb.called or kind.name,
                " ".join(filter(None, (*map(self._arrival, placing), kind.summary))),
                (*self._holdings(held), *own),
                tuple(
                    str(kind.rolled.get(each, kind.profile.of(each))) for each in CHARACTERISTICS
                ),
            )

    def _arrival(self, verb: Summon) -> str:
        """Say whose a model is from the start, how many there are, and where they are set up."""
        lent_to = {"": "", NEUTRAL_SIDE: "", OWN_SIDE: "each warband"}.get(
            verb.side, f"the {verb.side}"
        )
        whose = f"Lent to {lent_to.replace('-', ' ')}" if lent_to else "Neutral"
        number = self.voice.count(verb.number, "model")
        number += f" for {self.voice.target(verb.to)}" if verb.to else ""
        usual = "with the warband" if lent_to else "near the centre of the table"
        text = (
            f"{whose}: {number}, set up {place_in_words(self.rules, verb.at) if verb.at else usual}"
        )
        text += "" if verb.when.is_always else f", if {self.voice.condition(verb.when)}"
        return sentence(text + ", counting toward Rout tests" * verb.counted)

    def _neutrals_turn(self) -> Iterator[BriefingPoint]:
        is_there = any(each.side in ("", NEUTRAL_SIDE) for each in self.scenario.models)
        if self.scenario.sets.get(NO_NEUTRAL_TURN.id):
            yield BriefingPoint("", "Neutral models have no turn of their own.")
        elif is_there or any(each.side == NEUTRAL_SIDE for each in self.contents.values(Summon)):
            order = "before" if self.scenario.sets.get(NEUTRALS_FIRST.id) else "after"
            text = f"Neutral models have a turn of their own, {order} all the warbands."
            yield BriefingPoint(
                "", f"{text} Unless a rule moves one, he stays put and fights back."
            )

    def _holdings(self, held: Sequence[Entry]) -> Iterator[str]:
        common = [each for each in held if isinstance(each, Item) and each.cost is not None]
        rest = [each for each in dict.fromkeys(held) if each not in common]
        known = [each for each in rest if each.ref in self._told]
        self._told.update(each.ref for each in common)
        if common:
            yield f"Equipment: {', '.join(with_counts(each.name for each in common))}."
        if known:
            yield sentence(f"as above: {'; '.join(each.name for each in known)}")
        for point in (self._point(each) for each in rest if each not in known):
            yield " ".join((point.heading, point.text, *point.details)).strip()

    def _special_rules(self) -> Iterator[BriefingPoint]:
        told = NEUTRALS_FIRST.id, NO_NEUTRAL_TURN.id
        sets = {stat: value for stat, value in self.scenario.sets.items() if stat not in told}
        for line in self._workings(self.scenario.but(grants=(), sets=sets)):
            yield BriefingPoint("", line)
        yield from self._untold(self.contents.entries)
        for rule in self.scenario.left_to_players:
            yield BriefingPoint("", rule, is_enforced=False)

    def _untold(self, entries: Iterable[Entry]) -> Iterator[BriefingPoint]:
        for entry in (each for each in entries if each.ref not in self._told):
            is_for_sale = isinstance(entry, Item) and entry.cost is not None
            is_news = self.contents.is_its_own(entry) or isinstance(entry, Trait)
            if is_news and not is_for_sale and (point := self._point(entry)).text:
                yield point

    def _awards(self) -> Iterator[BriefingPoint]:
        given = awards_of(self.rules, self.scenario.id)
        usual = [each for each in given if each.general or each.at_once]
        self._told.update(each.ref for each in usual)
        for award in (each for each in given if each not in usual):
            yield self._award(award)
        if lines := tuple(dict.fromkeys(self._usual_awards(usual))):
            yield BriefingPoint("The usual awards", "", lines)
        for multiple in self.scenario.multiplies:
            names = series(f"“{self.rules.get(AWARDS, each).name}”" for each in multiple.awards)
            whom = "" if multiple.to.is_always else f", if {self.voice.condition(multiple.to)}"
            worth = {0: "nothing", 2: "double"}.get(
                multiple.times, f"{multiple.times} times as much"
            )
            yield BriefingPoint("", sentence(f"{worth} is given for {names}{whom}"))
        if lacking := [self.rules.get(AWARDS, each).name for each in self.scenario.without]:
            yield BriefingPoint("Not given here", f"{series(lacking)}.")

    def _award(self, award: Award) -> BriefingPoint:
        """The outcome that an award leads to is told as a part of it."""
        outcome = self.rules.entry(f"outcome.{award.outcome}") if award.outcome else None
        if not isinstance(outcome, HasOutcome):
            return self._point(award)
        self._told.add(outcome.ref)
        if set(house_rules_on(self.rules, outcome.ref)) - {self.rules.source(award.ref)}:
            award = award.but(summary="")  # It tells of the outcome as it was.
        return self._point(award.but(outcome=None, do=(*outcome.verbs, *award.do)))

    def _usual_awards(self, usual: Iterable[Award]) -> Iterator[str]:
        """A house rule, or a rule with several awards of one name, is told by its summary."""
        here = SETTING.of(next(iter(self.scenario.settings), DEFAULT_SETTING))
        elsewhere = {SETTING.of(each.id) for each in self.rules.all(SETTINGS)} - {here}
        earned = [a for a in usual if here not in a.to.barred and not elsewhere & a.to.required]
        earned = list(filter(_is_open_to_all, earned))
        names = [(self.rules.source(each.ref), each.name) for each in earned]
        for award in earned:
            rule = self.rules.rules[self.rules.source(award.ref)]
            if self.rules.house_rule(rule.id) or names.count((rule.id, award.name)) > 1:
                yield f"{rule.title}: {rule_text(self.rules, rule)}"
            elif award.experience:
                yield f"{award.name}: {award.experience:+} experience."

    def _rulings(self) -> Iterator[str]:
        """A rule's rulings are the scenario's too, unless the rule adds several scenarios."""
        yield from self.scenario.rulings
        source = self.rules.source(self.scenario.ref)
        if sum(self.rules.source(each.ref) == source for each in self.rules.all(SCENARIOS)) == 1:
            yield from self.rules.rules[source].rulings
