from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.support.rules import ruleset
from tests.support.warbands import changed, reikland, warband
from wyrdhouse.app.rosters import sample
from wyrdhouse.render.cards import card
from wyrdhouse.render.glossary import glossary, house_rules
from wyrdhouse.render.roster_pdf import roster_pdf
from wyrdhouse.warband.effects import Advance, Amend, Gain, MarkTrack
from wyrdhouse.warband.roster import HeldTrait
from wyrdhouse.warband.sheet import Band


def words(printed):
    pages = PdfReader(BytesIO(printed.pdf)).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def test_a_card_shows_the_profile_and_save_as_they_stand():
    band = changed(
        reikland("sword, shield, heavy-armour, wolfcloak, injury.chest-wound"),
        Advance(warrior="w1", characteristic="WS"),
    )
    captain = card(band.sheets[0])
    scores = {score.name: (score.shown, score.change) for score in captain.scores}
    assert (scores["WS"], scores["T"]) == (("5", 1), ("2", -1))
    assert captain.save == ("4+", "Heavy armour 5+, Shield +1", "3+ against shots")


def test_a_spell_that_is_learned_twice_is_shown_once_and_easier():
    band = warband("undead", "necromancer: spell.lifestealer, spell.lifestealer")
    assert list(map(str, card(band.sheets[0]).notes["Spells"])) == ["Lifestealer (9+)"]


def test_what_belongs_to_a_rule_that_is_off_is_shown_as_inert():
    band = changed(
        reikland("short-sword"),
        Gain(warrior="w1", trait=HeldTrait(ref="condition.jitters", battles=2)),
        MarkTrack(warrior="w1", track="grudges", amount=3),
    )
    notes = [note for notes in card(band.sheets[0]).notes.values() for note in notes]
    inert = [str(note) for note in notes if note.is_unknown]
    assert inert == ["Short sword", "Jitters (2 battles left)", "Grudges (3)"]


def test_the_rules_printed_are_this_warbands_as_the_club_plays_them():
    rules = ruleset("buckner.ithilmar,buckner.armour-prices,buckner.warband-size")
    band = warband("undead", "vampire: ithilmar-armour", rules=rules)
    notes = {note.name: note for notes in glossary(band).values() for note in notes}
    assert notes["Ithilmar armour"].text.startswith("Light armour")
    assert "No Pain" in notes
    assert "Sword" not in notes
    assert {rule.id for rule in house_rules(band)} == {"buckner.ithilmar", "buckner.warband-size"}


def test_a_result_of_a_chart_is_printed_only_for_a_warband_that_has_it():
    def printed(captain):
        return {rule.id for rule in house_rules(reikland(captain, rules=ruleset("madness")))}

    assert printed("").isdisjoint({"madness.phobia", "madness.whose-side", "madness.bonkers"})
    assert {"madness.track", "madness.points", "madness.test"} <= printed("")
    assert printed("condition.claustrophobia") - printed("") == {"madness.phobia"}


@pytest.mark.slow
def test_a_starting_warband_takes_two_pages_at_most():
    rules = ruleset("buckner")
    roster = sample("skaven", rules)
    printed = roster_pdf(Band(rules, roster))
    assert (printed.pages <= 2, printed.warnings) == (True, ())
    assert all(warrior.name in words(printed) for warrior in roster.warriors)


def test_players_text_is_all_printed_and_a_missing_glyph_is_named():
    band = changed(
        reikland(),
        Amend(warrior="w1", field="name", value="Łukasz {nb} **剣**\x1b"),
        Amend(warrior="w1", field="notes", value="W" * 400 + " word" * 2000 + " finis"),
    )
    printed = roster_pdf(band)
    text = words(printed)
    assert "Łukasz {nb} **" in text
    assert (text.count("word"), "finis" in text) == (2000, True)
    assert "U+5263" in printed.warnings[0]
    assert "U+5263" in text
