"""The builder's page for one warrior or group."""

from collections import Counter
from typing import NamedTuple

from django.http import Http404

from wyrdhouse.app.actors import Role
from wyrdhouse.app.warbands import adjusting, building, typed_profiles
from wyrdhouse.app.warbands.typed_profiles import ProfileQuestion
from wyrdhouse.render import cards
from wyrdhouse.warband import offers, payments, prices, size, training
from wyrdhouse.warband.gear import is_bound
from wyrdhouse.warband.items import ITEM, UPGRADE, Slot
from wyrdhouse.warband.offers import PricedOffer
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.recruiting import kit_name
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.tracks import track_positions
from wyrdhouse.warband.traits import SKILL_LIST, SPELL
from wyrdhouse.web.shell.pages import Context, action
from wyrdhouse.web.shell.posted import Posted
from wyrdhouse.web.warbands import forms
from wyrdhouse.web.warbands.base import EditingPage

_SECTION_TITLES = {
    Slot.MELEE: "Close combat",
    Slot.MISSILE: "Missiles",
    Slot.ARMOUR: "Armour",
    Slot.SHIELD: "Armour",
    Slot.HELMET: "Armour",
}


class GearOfferRow(NamedTuple):
    offer: PricedOffer[Gear]
    note: cards.Note
    owned: list[Gear]


class GearSection(NamedTuple):
    title: str
    rows: list[GearOfferRow]

    @property
    def is_upgraded(self) -> bool:
        """Say whether this holds upgrades of gear from other sections, which stay folded away."""
        return all(row.offer.thing.upgrades for row in self.rows)

    @property
    def refusals(self) -> list[str]:
        """Say why he may take nothing more from this section, if that is so."""
        reasons = [row.offer.refusal for row in self.rows if not row.owned]
        return sorted({each.reason for each in reasons if each}) if all(reasons) else []


class WarriorPage(EditingPage):
    template = "warbands/warrior.html"

    @property
    def warrior_id(self) -> str:
        return str(self.kwargs["warrior"])

    @property
    def sheet(self) -> Sheet:
        if self.editor.band.roster.find(self.warrior_id) is None:
            raise Http404("that warrior is not on the roster")
        return self.editor.band.sheet(self.warrior_id)

    def context(self) -> Context:
        editor, sheet = self.editor, self.sheet
        rules, warrior, kind = sheet.rules, sheet.warrior, sheet.type_or_copy
        kits = sheet.type.kits if sheet.type else ()
        return {
            "card": cards.card(sheet),
            "warrior": warrior,
            "problems": [each for each in self.problems() if each.warrior == warrior.id],
            "bill": prices.bill(sheet, starting=True),
            "each": prices.model_cost(sheet, starting=True),
            "is_group": warrior.count > 1 or size.maximum_group(sheet).value > 1,
            "full": offers.reinforce_refusal(sheet, new=editor.is_new),
            "carried": self._carried(),
            "traits": [(held, cards.held_note(rules, held)) for held in warrior.traits],
            "gear_sections": self._gear_sections(),
            "stashed": [(g, cards.gear_note(rules, g)) for g in building.in_stash(editor, sheet)],
            "kits": [
                (
                    kit_name(editor.band, kit),
                    Counter(kit) == Counter(g.item for g in warrior.equipment),
                )
                for kit in (kits if len(kits) > 1 else ())
            ],
            "mutations": sorted(
                mutations := offers.mutations(sheet), key=lambda x: bool(x.refusal)
            ),
            "mutation_headings": list(dict.fromkeys(offer.thing.heading for offer in mutations)),
            "has_gifts": any(not offer.thing.bodily for offer in mutations),
            "profile": dict(zip(CHARACTERISTICS, sheet.profile, strict=True)),
            "questions": self._questions(),
            "skill_lists": [
                each
                for each in rules.all(SKILL_LIST)
                if kind is None or each.id not in kind.skill_lists
            ],
            **self._lessons(),
        }

    def _questions(self) -> list[Context]:
        """Ask whether his typed profile counts each thing, and show it read either way."""

        def reading(question: ProfileQuestion, is_counted: bool) -> str:
            profile = question.profile_if(self.sheet, is_counted=is_counted)
            return " ".join(f"{name}{profile.of(name)}" for name in question.changes)

        entries = self.editor.entries_since_battle
        return [
            {
                "entry": number,
                "name": each.name,
                "if_counted": reading(each, True),
                "if_not": reading(each, False),
                "is_counted": each.is_counted,
                "is_from_latest_change": number == entries[-1].number,
            }
            for number, each in typed_profiles.open_questions(self.sheet, entries).items()
        ]

    def _carried(self) -> list[tuple[Gear, cards.Note, int, bool]]:
        """List his gear, each with its note, what was paid, and whether it may be moved."""
        sheet, rules = self.sheet, self.sheet.rules
        refunds = payments.gear_refunds(sheet, self.editor.paid if self.editor.is_new else {})
        return [
            (gear, cards.gear_note(rules, gear), paid, not is_bound(rules, gear))
            for gear, paid in zip(sheet.warrior.equipment, refunds, strict=True)
        ]

    def _gear_sections(self) -> list[GearSection]:
        rules = self.sheet.rules
        paid_first = sorted(self.sheet.warrior.equipment, key=lambda gear: gear.bound)
        sections: dict[str, GearSection] = {}
        for offer in offers.listed_gear(self.sheet, new=self.editor.is_new):
            title = _SECTION_TITLES.get(rules.get(ITEM, offer.thing.item).slot, "Other gear")
            if offer.thing.upgrades:
                title = rules.get(UPGRADE, offer.thing.upgrades[0]).name
            owned = [gear for gear in paid_first if gear.but(bound=False) == offer.thing]
            section = sections.setdefault(title, GearSection(title, []))
            section.rows.append(GearOfferRow(offer, cards.gear_note(rules, offer.thing), owned))
        return list(sections.values())

    def _lessons(self) -> Context:
        sheet = self.sheet
        skills = building.available_skills(self.editor, sheet)
        spells = building.available_spells(self.editor, sheet)
        faces = {
            sheet.rules.get(SPELL, spell): face
            for lore in training.lores(sheet)
            for face, spell in enumerate(lore.spells, 1)
        }
        return {
            "skills": {
                each.name: [skill for skill in skills if each.id in skill.lists]
                for each in (training.skill_lists(sheet) if skills else ())
            },
            "skills_due": (skills_due := training.skills_due(sheet)),
            "spells": [(faces[s], s, cards.entry_note(sheet.rules, s)) for s in spells],
            "spells_due": (spells_due := training.spells_due(sheet)),
            "has_lessons_first": self.editor.is_new or skills_due or spells_due,
            "chooses_spell": training.chooses_next_spell(sheet)
            or (spells_due and building.spells_rolled(self.editor, sheet)),
            "spell_rolls": training.spell_rolls(sheet),
        }

    @action(Role.PLAYER)
    def resize(self, form: Posted) -> None:
        change = building.add_model if "more" in form else building.remove_model
        change(self.editor, self.warrior_id, form.text("reason"))

    arm = EditingPage.holdings

    @action(Role.PLAYER)
    def unstash(self, form: Posted) -> None:
        gear = form.valid(forms.UnstashingForm).cleaned_data["gear"]
        building.unstash(self.editor, self.warrior_id, gear)

    @action(Role.PLAYER)
    def kit(self, form: Posted) -> None:
        building.change_kit(self.editor, self.warrior_id, form.number("kit"), form.text("reason"))

    @action(Role.PLAYER)
    def mutate(self, form: Posted) -> None:
        building.mutate(self.editor, self.warrior_id, form.required("ref"), form.text("reason"))

    @action(Role.PLAYER)
    def learn(self, form: Posted) -> None:
        if "roll" in form:
            spells = building.roll_starting_spell(self.editor, self.warrior_id, form.key())
            then = " Choose one of them from the list." if spells[1:] else ""
            self.tell(f"Rolled: {' and '.join(spell.name for spell in spells)}.{then}")
        else:
            building.learn(self.editor, self.warrior_id, form.required("ref"), form.text("reason"))

    @action(Role.PLAYER)
    def particulars(self, form: Posted) -> None:
        self.check_unchanged(form)
        tracks = {each.track.id: each.track.name for each in track_positions(self.sheet)}
        sent = form.valid(forms.WarriorNumbersForm, tracks=tracks).cleaned_data
        reason, lists = sent.pop("reason"), tuple(form.several("skill-list"))
        wanted = adjusting.WarriorNumbers(**sent, skill_lists=lists, leads="leads" in form)
        adjusting.set_numbers(self.editor, self.warrior_id, wanted, reason)
        self.tell("Saved.")

    @action(Role.PLAYER)
    def answer(self, form: Posted) -> None:
        entry = form.number("entry")
        adjusting.answer_question(self.editor, self.warrior_id, entry, "counted" in form)

    @action(Role.PLAYER)
    def dismiss(self, form: Posted) -> str:
        building.dismiss(self.editor, self.warrior_id, form.text("reason"))
        return self.url("warbands:build", self.editor.warband)
