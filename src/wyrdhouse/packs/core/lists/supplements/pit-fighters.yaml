rules:
  pit-fighters:
    title: Pit Fighters
    summary: Freed gladiators, each armed in one of the styles of the pit.
    credit: Town Cryer 21, revised from Town Cryer 14
    supplement: true
    rulings:
      - >-
        A style is bought piece by piece, at prices that add up to the style's. Fighters of different
        styles are written as separate groups.
      - A Hero is held to one style only as the warband is raised.
      - Javelins reach 8", as everyone else's do. This list alone printed 10".
      - The Ogre has an Ostland Ogre's maximums, as one transcription gives them.
      - >-
        A fight in the pit is played out by the players, one against one. A captive who loses it
        dies, and one who is kept after a win may be sent in again.
      - Force of Will is tested again as each of his own turns begins.
      - For a body slam he puts up his weapons, and so cannot parry with them in that round.
      - >-
        "All Hired Swords available" are those who serve Mercenaries. Two transcriptions leave out
        those who serve Mercenaries alone, but then the ban on the Elf Ranger would mean nothing.
      - >-
        Body Slam and Ferocious Charge each replace an ordinary charge, so we let the Slayer learn only
        one of them.
    add:
      list.pit-fighters:
        name: Pit Fighters
        summary: Hardened gladiators, who are at their best among the ruins.
        aka: [Gladiators]
        grade: 1b
        publication: Town Cryer 21
        tags: [unofficial, human, hires-as-mercenaries, good]
        gold: 500
        min: 3
        max: 15
        hires: not is.elf-ranger
        warriors: [pit-king, pit-troll-slayer, pit-veteran, pit-gladiator, pit-pursuer, pit-ogre]
        members_have: [skill.pit-fighter]
        grants: [ability.free-the-slaves]
        modifiers:
          - {stat: may-buy, set: 1, when: item.javelins or item.dwarf-axe}

      warrior.pit-king:
        name: Pit King
        tags: [pit-styled]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 80
        experience: 20
        profile: 4 4 3 4 4 1 4 2 8
        race: human
        equipment: [pit-fighter]
        skill_lists: [combat, strength, speed, pit-fighters]

      warrior.pit-troll-slayer:
        name: Dwarf Troll Slayer
        summary: He gains nothing from Berserker in a Ferocious Charge.
        aka: [Pit Fighter Troll Slayer]
        rank: hero
        max: 1
        cost: 50
        experience: 8
        profile: 3 4 3 3 4 1 2 1 9
        race: dwarf
        equipment: [pit-slayer]
        skill_lists: [combat, strength, pit-fighters, slayer]
        grants: [
          ability.hard-to-kill, ability.hard-head, ability.hate-orcs-and-goblins, ability.deathwish,
          ability.no-armour, ability.no-missiles, ability.pit-grudgebearer,
        ]
        modifiers:
          - stat: to-hit
            add: -1
            when: [melee, charging, special-attack, has.berserker, has.ferocious-charge]
            label: No Berserker with a Ferocious Charge

      warrior.pit-veteran:
        name: Pit Veteran
        aka: [Pit Fighter Veteran]
        tags: [pit-styled]
        rank: hero
        max: 2
        cost: 35
        experience: 8
        profile: 4 4 3 4 3 1 4 1 7
        race: human
        equipment: [pit-fighter]
        skill_lists: [combat, strength, speed, pit-fighters]

      warrior.pit-gladiator:
        name: Pit Fighter
        tags: [pit-styled]
        rank: henchman
        cost: 35
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [pit-fighter]

      warrior.pit-pursuer:
        name: Pursuer
        summary: He may carry a net.
        rank: henchman
        max: 7
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [pit-pursuer]
        grants: [ability.pursuers-evasion]
        modifiers: [{stat: may-use, add: 1, when: [henchman, item.net]}]

      warrior.pit-ogre:
        name: Ogre Pit Fighter
        summary: As a Hero he picks from Combat and Strength skills alone.
        rank: henchman
        max: 1
        cost: 165
        profile: 6 3 2 4 4 3 3 2 7
        race: ostland-ogre
        equipment: [pit-ogre]
        skill_lists: [combat, strength, pit-fighters]
        grants: [ability.large, ability.fear, ability.slow-witted]
        modifiers:
          - {stat: may-pick-list, at_most: 0, when: [not picking.combat, not picking.strength]}

      equipment.pit-fighter:
        name: Pit Fighter styles
        items: [
          dagger, axe, sword, spiked-gauntlet, double-handed-weapon, flail, shield, light-armour,
          helmet,
        ]
        prices: {spiked-gauntlet: 15}

      equipment.pit-pursuer:
        name: Pursuer styles
        items: [dagger, trident, javelins, sword, spear, net, buckler, helmet]
        prices: {trident: 10, javelins: 10, spear: 15}

      equipment.pit-ogre:
        name: Ogre Pit Fighter
        items: [dagger, mace, hammer, axe, sword, flail, spiked-gauntlet, light-armour, helmet]
        prices: {spiked-gauntlet: 15}

      equipment.pit-slayer:
        name: Pit Slayer
        items: [dagger, mace, hammer, axe, dwarf-axe, sword, flail, spiked-gauntlet]
        prices: {spiked-gauntlet: 15}
        upgrades: {gromril: 3}

      limit.pit-one-style:
        summary: >-
          He keeps to one style: axe and shield; sword and spiked gauntlet; double-handed weapon and
          light armour; or flail, shield and light armour.
        of: gear
        when: [is.pit-styled, starting or henchman]
        counts:
          any:
            - [has.axe, item.sword or item.spiked-gauntlet or item.double-handed-weapon or item.flail]
            - [has.sword or has.spiked-gauntlet, item.double-handed-weapon or item.flail or item.shield]
            - [has.axe or has.sword or has.spiked-gauntlet, item.light-armour]
            - [has.double-handed-weapon, item.flail or item.shield]
        at_most: 0
      limit.pit-whole-style:
        summary: >-
          His style is not whole. It is a helmet with an axe and shield; a sword and spiked gauntlet;
          a double-handed weapon and light armour; or a flail, shield and light armour.
        of: gear
        when: [is.pit-styled, starting or henchman]
        counts:
          - item.helmet
          - any:
              - [has.axe, has.shield]
              - [has.sword, has.spiked-gauntlet]
              - [has.double-handed-weapon, has.light-armour]
              - [has.flail, has.shield, has.light-armour]
        at_least: 1
        advice: true
      limit.pursuer-one-style:
        summary: >-
          He keeps to one style: a trident or javelins, with a net or buckler; two swords; or a spear
          and net.
        of: gear
        when: [is.pit-pursuer, henchman]
        counts:
          any:
            - [has.sword, item.trident or item.javelins or item.spear or item.net or item.buckler]
            - [has.spear, item.trident or item.javelins or item.buckler]
            - [has.trident, item.javelins]
            - [has.net, item.buckler]
        at_most: 0
      limit.pursuer-whole-style:
        summary: >-
          His style is not whole. It is a helmet with a trident or javelins, and a net or buckler;
          with two swords; or with a spear and net.
        of: gear
        when: [is.pit-pursuer, henchman]
        counts:
          - has.helmet
          - any:
              - item.sword
              - [has.net or has.buckler, item.trident or item.javelins or item.spear or item.helmet]
        at_least: 2
        advice: true

      ability.free-the-slaves:
        name: Free the Slaves!
        summary: The warband never sells a captive, but may send him into the pit.
        modifiers: [{stat: captive-fate-barred, set: 1, when: result.sell-captive}]
      outcome.pit-captive-lost:
        name: He fought in the pit, and lost
        summary: The warband has his gear and 50 gc, and the victor +2 experience.
        tags: [captive-fate]
        do:
          - {gain: {gold: 50}, when: warband.pit-fighters}
          - {gain: {experience: 2}, to: chosen warrior, name: The victor}
      outcome.pit-captive-won:
        name: He fought in the pit, and won
        summary: He has 50 gc and +2 experience, and goes free on 4+. The loser rolls for injury.
        tags: [captive-release]
        do:
          - {gain: {gold: 50, experience: 2}, to: other, when: warband.pit-fighters}
          - injure: true
            to: chosen warrior
            name: The loser
            except: [left-behind, hardened, survives-against-the-odds]
          - roll: D6
            id: thumbs
            name: The crowd frees him on 4+
            rows: {1-3: {use: outcome.captured, to: other}}

      ability.pit-grudgebearer:
        name: Grudgebearer
        summary: He leaves rather than fight beside an Elf hireling.
        reacts:
          - event: before-battle
            when: count(friend who is.elf and hired-sword) > 0
            do: {leave: would not fight beside an Elf, mourned: false}

      ability.pursuers-evasion:
        name: Evade
        summary: When he is charged, an Initiative test makes it a failed charge.
        reacts:
          - event: about-to-be-charged
            when: [standing, not engaged]
            do: {may: evade the charge?, do: {test: I, passed: cancel}}

      skill-list.pit-fighters: {name: Pit Fighter, special: true}

      skill.bulging-biceps:
        name: Bulging Biceps
        summary: His flail or morning star keeps its Strength bonus in every round.
        lists: [pit-fighters]
        modifiers:
          - {stat: hit-strength, add: 2, when: [item.tiring, not first-round]}
          - {stat: hit-strength, add: 1, when: [item.morning-star, not first-round]}

      skill.force-of-will:
        name: Force of Will
        summary: >-
          The first time that he would go out of action, a Toughness test keeps him on his feet. He
          tests again in each turn, at a further -1 each time, or falls.
        lists: [pit-fighters]
        reacts:
          - event: about-to-fall
            when: not has.running-on-will
            do:
              test: T
              passed: [{give: condition.running-on-will}, {become: standing}, cancel]
      condition.running-on-will:
        summary: He passes a harder Toughness test in each turn, or is out of action.
        reacts:
          - event: turn-begins
            do:
              - {note: turns-on-will}
              - {test: T, modifier: 0 - fact.turns-on-will, failed: {become: out-of-action}}
      fact.turns-on-will: {name: Turns fought by force of will, counted: true}

      skill.pit-arms-master:
        name: Arms Master
        summary: He may hold any other weapon or a buckler beside a morning star.
        lists: [pit-fighters]
        modifiers:
          - stat: bad-grip
            at_most: 0
            when: [wields.morning-star, not wields.any-spear, not wields.lance, not special-attack]

      skill.body-slam:
        name: Body Slam
        summary: >-
          On the charge he may make one unarmed attack in place of his others, at +1 to hit and +1 S,
          which is critical on 5+.
        lists: [pit-fighters]
        modifiers:
          - {stat: has-special-attack, set: 1, when: charging}
          - {stat: bad-grip, set: 1, when: [charging, special-attack, slot.melee or slot.missile]}
          - {stat: to-hit, add: 1, when: &slam [charging, special-attack, fist]}
          # These also make up for what a bare fist lacks.
          - {stat: hit-strength, add: 2, when: *slam}
          - {stat: armour-piercing, add: 1, when: *slam}
          - {stat: critical-faces, add: 1, when: *slam}
      limit.body-slam:
        summary: He may have Body Slam or Ferocious Charge, and not both.
        of: skills
        when: is.pit-troll-slayer
        counts: trait.body-slam or trait.ferocious-charge
        at_most: 1

      skill.grizzled-veteran:
        name: Grizzled Veteran
        summary: Ignores all psychology.
        lists: [pit-fighters]
        sets: {ignores-psychology: 1}

      item.trident:
        name: Trident
        summary: Parries, and strikes first when he is charged.
        grade: 1b
        publication: Town Cryer 21
        tags: [one-handed, thrusting]
        slot: melee
        cost: 15
        rarity: 7
        buyers: warband.pit-fighters
        grants: [ability.parry]
        modifiers: [{stat: strike-rank, set: 1, when: charged}]

      sample.pit-fighters:
        name: The Broken Chain
        warriors:
          - {name: Brannoc the Unbeaten, type: pit-king, gear: [helmet, sword, spiked-gauntlet]}
          - {name: Snorri Cagebreaker, type: pit-troll-slayer, gear: [dwarf-axe, axe]}
          - {name: Ulla Halfear, type: pit-veteran, gear: [helmet, double-handed-weapon, light-armour]}
          - {name: Dagobert, type: pit-veteran, gear: [helmet, axe, shield]}
          - {name: The Opening Act, type: pit-pursuer, count: 2, gear: [helmet, trident, net]}
          - {name: The Butcher's Boy, type: pit-gladiator, gear: [helmet, sword, spiked-gauntlet]}
