rules:
  reminders:
    title: Left to the players
    summary: >-
      The tracker cannot see the table, so it leaves these to its players, and reminds them in the
      phase and of the warriors that each concerns.
    add:
      reminder.deployment:
        summary: Set up the table and the warbands as the scenario says.
        during: [deploy, infiltrate]
        of: []
        uses: [scenario, deploys-late, infiltrates, roll-off-reroll]
      reminder.charges:
        summary: >-
          Measure each charge, and take its tests yourselves: to charge a fearsome or an unseen
          enemy, to intercept, and to dive. Tap Charged for each that arrives.
        during: [charges]
        of: []
        uses: [
          blind-charge, interception, charges-fearlessly, dares-charge, lets-charge, compelled, pace,
          reach-die, sight, enemy-sense-bonus, never-intercepted,
        ]
        stages: [charges]
        procedures: [activation, test-dice]
        explains: [core.charging, core.fear]
      reminder.frenzy:
        summary: He must charge if he can.
        during: [charges]
        of: [frenzied, not engaged, not down]
        explains: [core.frenzied-charges]
      reminder.compulsory-moves:
        summary: Make these moves before any others.
        during: [compulsory-moves]
        uses: [must-move, picks-on]
      reminder.stupidity:
        summary: Roll a D6. On 1-3 he shambles straight ahead at half speed, and otherwise he stands.
        during: [compulsory-moves]
        of: [stupefied, not engaged, not down]
        explains: [core.stupidity]
      reminder.fleeing:
        summary: He runs toward the nearest edge, 2D6" by the rulebook. Tap Fled the table if he reaches it.
        during: [compulsory-moves]
        of: fleeing
        procedures: [flight]
        explains: [core.all-alone]
      reminder.movement:
        summary: >-
          Measure each move, and see to running, hiding, climbing, jumping and falling, with their
          tests. Tap any harm, and Left the combat for one who walks away.
        during: [moves]
        of: []
        uses: [
          pace, reach, reach-die, run-clearance, slowed, climb, jump, gap, safe-fall, no-ladders,
          free-gaps, fall-save, stays-outdoors, spotting, enemy-spotting, spotting-test, spotting-save,
          stealth, barred, forbids, strides, falls, limits-reach, limits-route, hides-in-the-open,
          has-moved, orders-given,
        ]
        stages: [moves]
        procedures: [activation]
        explains: [core.moving, core.heights, core.hiding, core.scenarios]
      reminder.riding:
        summary: A rider cannot climb or enter buildings. To mount or dismount takes half his move.
        during: [moves]
        of: {any: [mounted, has.dismounted]}
        explains: [core.riding]
      reminder.auras:
        summary: Mark on each warrior's tile whether he is in range.
        during: [moves, fight]
        uses: [aura]
      reminder.shooting:
        summary: >-
          Judge range, sight and cover, and who is the closest target. Roll to hit and to cast
          yourselves, with any re-rolls, and tap what comes of it.
        during: [shots]
        of: []
        uses: [
          picks-targets, silent, template-width, template-tapers, net-range, high-ground, shielded,
          sees, sight, shines, has-shot, no-reroll, stays-hidden, shooters-may-ignore, shots-stray,
          spell-range, casting-point, extends-spell-range,
        ]
        terms: [elevated, indoors, climbed, over-a-fight]
        stages: [shots]
        procedures: [activation, casting-dice]
        explains: [core.shooting, core.spells, core.items-in-battle]
      reminder.close-combat:
        summary: >-
          Choose who strikes whom, roll the blows and the parries, and tap what comes of them. Add
          the bonus of a diving charge yourselves. One who puts an enemy down must still roll to hit
          him for the rest of that round.
        during: [fight]
        of: []
        uses: [
          picks-foes, will-not-strike, sweep-range, has-special-attack, parry-roll, parry-need,
          critical-die, critical-confirmation, enemy-critical-confirmation, no-reroll,
        ]
        terms: [elevated, indoors, climbed]
        procedures: [strike-order]
      reminder.animal-friendship:
        summary: No ordinary animal charges or strikes him.
        during: [charges, fight]
        of: has.animal-friendship
        explains: [core.ostlanders]
