"""The organiser's page for the grades, lists, hirelings and items that the campaign allows."""

from collections import Counter

from wyrdhouse.app.actors import Role
from wyrdhouse.app.house_rules import allowing
from wyrdhouse.render.lookup.index import GRADED_SUBJECTS, IndexLine, index, under_headings
from wyrdhouse.rules import Selection
from wyrdhouse.warband.grades import Grade
from wyrdhouse.warband.wording import plural
from wyrdhouse.web.picker.pages import RulesChangePage
from wyrdhouse.web.shell.pages import Context, Save, slow_action
from wyrdhouse.web.shell.posted import Posted

_NOUNS = dict(zip(GRADED_SUBJECTS, ("list", "hireling", "item"), strict=True))


def _may_be_picked(line: IndexLine) -> bool:
    return line.price is not None and not (line.is_house_made or line.is_banned)


class AllowingPage(RulesChangePage):
    template = "lookup/allowed.html"

    def context(self) -> Context:
        rules = self.campaign.latest_rules
        grades, singles = set((made := allowing.choice(rules)).grades), made.singles
        lines = {
            subject: [
                x for x in index(rules, subject) if _may_be_picked(x) or x.entry.ref in singles
            ]
            for subject in GRADED_SUBJECTS
        }
        counts = Counter((x.grade, subject) for subject, its in lines.items() for x in its)
        return {
            "grades": [
                (g, g in grades, ", ".join(plural(counts[g, s], n) for s, n in _NOUNS.items()))
                for g in Grade
            ],
            "has_every_grade": len(grades) == len(Grade),
            "originals": made.originals or not grades,
            "singles": [
                (
                    subject,
                    sum(line.entry.ref in singles for line in its),
                    under_headings(its).items(),
                )
                for subject, its in lines.items()
            ],
            "ticked": singles,
            "with_a_say": allowing.rules_with_a_say(rules),
        }

    @slow_action(Role.ORGANISER)
    def save(self, form: Posted) -> Save:
        self.check_unchanged(form)
        grades = [each for each in Grade if each in form.several("grade")]
        singles, originals = form.several("single"), bool(form.several("originals"))
        chosen = allowing.allow(self.picker.selection, grades, singles, originals=originals)
        return self._saving(chosen)

    @slow_action(Role.ORGANISER)
    def allow_all(self, form: Posted) -> Save:
        singles = allowing.choice(self.campaign.latest_rules).singles
        return self._saving(allowing.allow(self.picker.selection, list(Grade), singles))

    def _saving(self, selection: Selection) -> Save:
        return self.saving(selection, "What you allow is saved.", self.url("lookup:index"))
