"""Two players and their organiser use the campaign at random, and its books must stay whole."""

import re
from collections import Counter
from contextlib import contextmanager
from random import Random

import pytest

from tests.support.campaigns import adds_up, answer
from tests.support.seasons import Fickle, made_up_report
from tests.support.tracking import any_tap
from tests.support.warbands import warband
from wyrdhouse.app import corrections, members
from wyrdhouse.app.actors import Actor, NotAllowedError
from wyrdhouse.app.battles import pairings, tracking
from wyrdhouse.app.battles.reports import file_report, withdraw
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.rulesets import select
from wyrdhouse.app.sequences.runners import OfferRunner, PostBattleRunner
from wyrdhouse.app.undoing import undo
from wyrdhouse.app.warbands import adjusting, building
from wyrdhouse.app.warbands.editor import RosterEditor
from wyrdhouse.battle.report import OUT_OF_ACTION, Fact, Result, Who
from wyrdhouse.battle.tracker import taps
from wyrdhouse.campaign import record
from wyrdhouse.campaign.record import ManualAdjustment
from wyrdhouse.dice import Throw
from wyrdhouse.errors import InputError
from wyrdhouse.warband.effects import Experience, Gold, Leave
from wyrdhouse.warband.lists import Rank, hireling_types

pytestmark = pytest.mark.slow

MOVES = 120
WARBANDS = {
    "Marta": (
        "reikland",
        "reikland-captain: sword, helmet",
        "reikland-champion: axe",
        "reikland-champion: bow",
        "reikland-youngblood",
        "3 reikland-warrior: club",
        "pit-fighter",
    ),
    "Jan": (
        "undead",
        "vampire: sword",
        "necromancer: spell.spell-of-awakening",
        "dreg: axe",
        "dreg",
        "3 zombie",
    ),
}
RULES = ("", "buckner", "madness")
CAPTURED, DEAD = [6, 1], [1, 1]
AN_ID = re.compile(r"\bw\d+\b|\b[a-z]+\.[a-z]+|\b[a-z]+-band\b|'[a-z0-9]+(-[a-z0-9]+)*'")
MAY_END_AN_OFFER = ("settle_offer", "take_back", "undo_something", "correct", "withdraw_report")


class Club:
    """Each move is a method. One that finds nothing to act on returns at once."""

    def __init__(self, campaign, seed):
        self.organiser, self.store, self.random = campaign, campaign.store, Random(seed)
        self.players, self.done, self.named = {}, Counter(), None
        for name, written in WARBANDS.items():
            roster = warband(*written).roster.but(name=f"{name} Band", gold=120, battles=1)
            founded, member = campaign.found(roster).id, members.invite(campaign, name)
            members.give(campaign, founded, member.id)
            self.players[founded] = Campaign(
                self.store, Actor.of(members.find(campaign, member.id))
            )

    def pick(self, things):
        return self.random.choice(things) if (things := list(things)) else None

    def editor(self):
        whose = self.pick(self.players)
        return RosterEditor(self.players[whose], whose)

    def answer(self, runner, count):
        """Injury rolls often capture or kill, since those lead to offers."""
        runner.go_on()
        player = Fickle(self.random.random())
        while count and (prompt := runner.prompt()) and (asked := prompt.question):
            count -= 1
            if not isinstance(asked, Throw):
                answer(runner, player.answer(asked) if count > 50 else asked.suggest())
            elif asked.why.topic == "injury" and asked.roll.as_digits:
                answer(runner, self.pick([CAPTURED, CAPTURED, DEAD, asked.guess(self.random)]))
            else:
                answer(runner, asked.guess(self.random))

    def sequences(self):
        return [
            PostBattleRunner(self.players[due.warband], due.warband, self.store.battle(due.battle))
            for due in self.store.status().due
        ]

    def clear_sequences(self):
        """Players mostly finish what is due before they play again."""
        for runner in self.sequences() if self.random.random() < 0.6 else ():
            self.answer(runner, 50)

    def report_battle(self):
        self.clear_sequences()
        bands = self.organiser.bands()
        if all(band.roster.warriors for band in bands):
            file_report(self.pick(self.players.values()), made_up_report(bands, self.random))

    def track_game(self):
        player = self.pick(self.players.values())
        if not (fixture := self.pick(self.store.fixtures())):
            fixture = pairings.arrange(player, list(self.players))
        if fixture.log is None:
            self.clear_sequences()
            pairings.set_scene(player, fixture.number, "street", "skirmish")
            return tracking.begin(player, fixture.number, {})
        for _ in range(12):
            fixture = self.store.fixture(fixture.number)
            table = fixture.log.table(pairings.rules_of(player, fixture))
            if table.over:
                return tracking.confirm(self.organiser, fixture.number, fixture.log.mark)
            is_late = len(fixture.log.taps) > 8
            tap = taps.ResultTap() if is_late else any_tap(table, self.random)
            tracking.tap(player, fixture.number, tap)
        return None

    def answer_a_few(self):
        if runner := self.pick(self.sequences()):
            self.answer(runner, self.random.randint(1, 4))

    def finish_sequence(self):
        if runner := self.pick(self.sequences()):
            self.answer(runner, 62)

    def take_back(self):
        if (runner := self.pick(self.sequences())) and (prompt := runner.prompt()):
            runner.take_back(prompt.place)

    def settle_offer(self):
        offers = self.store.status().offers
        begun = [offer for offer in offers if self.store.draft(offer.id).answers]
        if not (offer := self.pick([*offers, *begun, *begun])):
            return
        self.named = offer.id
        runner = OfferRunner(self.players[offer.to], offer)
        prompt = runner.prompt()
        if prompt.terms:
            other = OfferRunner(self.players[offer.by], offer)
            self.pick([other.agree, other.agree, other.decline, runner.decline])(prompt.place)
        elif "ransom" in [each.id for each in getattr(prompt.question, "options", ())[:1]]:
            answer(runner, self.pick(["ransom", "ransom", prompt.question.guess(self.random)]))
            self.answer(runner, 60)
        else:
            self.answer(runner, 60)

    def undo_something(self):
        entries = record.not_undone(self.store.entries())
        if entry := self.pick([each for each in entries if not each.is_permanent][-14:]):
            undo(self.pick([self.players[entry.warband], self.organiser]), entry.number)

    def correct(self):
        if not (battle := self.pick(each for each in self.store.battles() if not each.withdrawn)):
            return
        report, owed = battle.corrected, {}
        side = self.pick(report.sides)
        (enemy,) = report.opponents(side.warband)
        match self.random.randrange(7):
            case 0 | 1 if fallen := [f for f in report.facts if f.kind == OUT_OF_ACTION]:
                facts = list(report.facts)
                facts.remove(self.pick(fallen))
                report = report.but(facts=tuple(facts))
            case 2:
                who, by = (
                    Who(warband=each.warband, warrior=self.pick(each.roster.warriors).id)
                    for each in (side, enemy)
                )
                report = report.but(facts=(*report.facts, Fact(kind=OUT_OF_ACTION, who=who, by=by)))
            case 3:
                results = {side.warband: Result.WON, enemy.warband: Result.LOST}
                owed = {each: ManualAdjustment(result=results[each]) for each in results}
            case 4 if warrior := self.pick(self.store.roster(side.warband).warriors[:3]):
                points = Experience(warrior=warrior.id, amount=self.pick([-2, 1, 3]))
                death = Leave(warrior=warrior.id, fate="dead", count=1)
                owed = {side.warband: ManualAdjustment(effects=(self.pick([points, death]),))}
            case _:
                remedy = self.pick(corrections.remedies(self.organiser, battle, side.warband))
                mends = (remedy.key,) if remedy else ()
                owed = {side.warband: ManualAdjustment(effects=(Gold(amount=5),), mends=mends)}
        shown = corrections.plan_correction(self.organiser, battle, owed, report).previews
        last = self.store.last_entry()
        led = [roster.id for roster in self.store.rosters().values() if roster.leader]
        corrections.correct(self.organiser, battle.number, owed, "We misread it", report)
        written = self.store.entries(kind="correction", since=last + 1)
        done = [words for e in written for line in e.lines for words in (line.text, *line.changes)]
        for whose in self.players:
            own = [n for e in written for n in e.lines if (n.warband or e.warband) == whose]
            told = [line for each in shown if each.roster.id == whose for line in each.lines]
            assert [(n.text, n.effects) for n in told] == [(n.text, n.effects) for n in own]
        assert not any(map(AN_ID.search, done)), done
        rolling = [offer.to for offer in self.store.status().offers if offer.by == offer.to]
        for roster in map(self.store.roster, led):
            assert roster.leader or not roster.warriors or roster.id in rolling

    def withdraw_report(self):
        if battle := self.pick(self.store.battles(last=2)):
            withdraw(self.organiser, battle.number, "It was a practice")

    def dismiss(self):
        editor = self.editor()
        if len(editor.band.roster.warriors) > 4:
            building.dismiss(editor, self.pick(editor.band.roster.warriors).id, "He snores")

    def hire(self):
        editor = self.editor()
        hirelings = building.hirelings(editor, hireling_types(editor.band.rules))
        offered = (*building.recruits(editor), *hirelings)
        if offer := self.pick(each for each in offered if not each.refusal):
            building.hire(editor, offer.thing.id, "He asked nicely")

    def rename(self):
        editor = self.editor()
        if warrior := self.pick(editor.band.roster.warriors):
            adjusting.rename(editor, warrior.id, f"Otto {self.done.total()}", "")

    def empty_or_fill_purse(self):
        editor = self.editor()
        editor.override("A wager", [Gold(amount=-editor.band.roster.gold or 150)], "Dice")

    def change_rules(self):
        self.organiser.change_rules(select(self.pick(RULES)))


WEIGHTS = {
    Club.report_battle: 3,
    Club.track_game: 3,
    Club.answer_a_few: 4,
    Club.finish_sequence: 3,
    Club.take_back: 1,
    Club.settle_offer: 7,
    Club.undo_something: 3,
    Club.correct: 4,
    Club.withdraw_report: 1,
    Club.dismiss: 1,
    Club.hire: 1,
    Club.rename: 1,
    Club.empty_or_fill_purse: 2,
    Club.change_rules: 1,
}


def offers_of(club):
    """Each with the terms that wait for the other warband's word."""
    offers = club.store.status().offers
    return {each.id: (each, OfferRunner(club.organiser, each).prompt().terms) for each in offers}


def check_offers(club, move, before):
    now = offers_of(club)
    for key, (offer, terms) in before.items():
        if move in MAY_END_AN_OFFER and (key not in now or now[key][0] != offer):
            continue
        assert key in now, move
        assert now[key][0] == offer
        if key != club.named:  # Only an exchange may lapse by itself, with its other captive.
            may_lapse = move in (*MAY_END_AN_OFFER, "dismiss")
            assert now[key][1] in (terms, "" if may_lapse else terms)


def check_consequences(club):
    status = club.store.status()
    for roster in club.store.rosters().values():
        held = {w.id for w in roster.warriors if "condition.captive" in [t.ref for t in w.traits]}
        on_offer = {o.warrior.id for o in status.offers if (o.kind, o.by) == ("captive", roster.id)}
        assert held == on_offer & {warrior.id for warrior in roster.warriors}
        assert roster.leader is None or roster.warrior(roster.leader).rank is Rank.HERO
    for runner in (*club.sequences(), *(OfferRunner(club.organiser, o) for o in status.offers)):
        if prompt := runner.prompt():
            assert not AN_ID.search(prompt.trouble)


@contextmanager
def as_a_request(club, move):
    """A refusal changes nothing, and is in a player's words."""
    said = ""
    try:
        with club.store.writing():
            yield
    except (InputError, NotAllowedError) as refusal:
        said = str(refusal)
        club.done["refusals"] += 1
    assert not AN_ID.search(said), f"{move}: {said}"


@pytest.mark.parametrize("seed", range(4))
def test_the_books_stay_whole_through_any_season(campaign, seed):
    club = Club(campaign, seed)
    for move in club.random.choices(list(WEIGHTS), list(WEIGHTS.values()), k=MOVES):
        offers, entries, club.named = offers_of(club), club.store.last_entry(), None
        with as_a_request(club, move.__name__):
            move(club)
        club.done[move.__name__] += club.store.last_entry() > entries
        assert adds_up(campaign, exported=False), move.__name__
        check_offers(club, move.__name__, offers)
        check_consequences(club)
    for _ in range(4):  # Whatever has happened, the season can go on.
        for runner in club.sequences():
            club.answer(runner, 50)
    assert club.sequences() == []
    assert adds_up(campaign)
    assert all(club.done[each] for each in ("refusals", "correct", "undo_something")), club.done
