rules:
  reporting:
    title: Reporting from a real table
    summary: What players may tap into the tracker, and what follows from it.
    rulings:
      - A warrior who is reported as knocked down, stunned or out of action has lost his last Wound.
      - With over two warbands, a rout removes only that one.
      - With over two warbands, the underdog is measured against the highest rating.
      - With over two warbands, a captive goes to the warband that felled him.
    add:
      crowd-ruling.rout:
        {name: Routs, summary: "A rout removes only that warband, and the rest fight on."}
      crowd-ruling.underdog:
        {name: Underdogs, summary: Each warband is measured against the highest rating.}
      crowd-ruling.captor:
        {name: Captives, summary: A captive goes to the warband that felled him.}
    patch:
      fact.critical-wound: {badge: Critical}
      fact.failed-fear-test: {badge: Failed fear}
      fact.item-used: {badge: Used}
    hooks:
      - py:battle.reporting.offer_harm
      - py:battle.reporting.offer_spells
      - py:battle.reporting.offer_shots
      - py:battle.reporting.offer_moves
      - py:battle.reporting.offer_points
      - py:battle.reporting.offer_routs
      - py:battle.reporting.work_the_spell
      - py:battle.reporting.remind_to_reload
      - py:battle.reporting.note_rout_test
      - py:battle.reporting.show_points
      - py:battle.reporting.show_rout_tests
      - py:battle.reporting_facts.offer_facts
      - py:battle.reporting_facts.offer_side_facts
      - py:battle.reporting_facts.drop_loot
      - py:battle.reporting_facts.show_facts
      - py:battle.reporting_facts.show_side_facts
