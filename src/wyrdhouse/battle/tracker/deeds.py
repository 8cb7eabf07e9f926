"""The names under which the first release let a pack add buttons to the tracker."""

from wyrdhouse.battle.tracker.buttons import BUTTONS, ReportButton

DEEDS, Deed = BUTTONS, ReportButton
