rules:
  ogres-of-the-mountains:
    title: Ogres and Gnoblars
    summary: The skills and weapons that the Maneaters and the Ogre Hunting Party share.
    credit: Border Town Burning
    supplement: true
    rulings:
      - A cleaver is an axe.
      - An Ogre club is in both hands whenever he wields nothing else.
      - He belches as his combat begins, and again whenever he is charged.
    add:
      race.gnoblar: {name: Gnoblar, tags: [greenskin, underling], maximums: 4 5 6 3 4 3 6 4 7}

      skill-list.maneaters: {name: Maneater, special: true}
      skill-list.ogre-hunting-party: {name: Ogre Hunting Party, special: true}

      skill.crude-belch:
        name: Crude Belch
        summary: When a new enemy engages him, each that he fights passes a Ld test or is at -1 to hit that round.
        lists: [maneaters, ogre-hunting-party]
        reacts:
          - event: round-begins
            when: [not down, first-round or charged]
            do: {test: Ld, to: each foe, failed: {give: condition.belched-at, until: round-ends}}

      condition.belched-at: {name: Belched at, summary: -1 to hit., adds: {to-hit: -1}}

      skill.maneater:
        name: Maneater
        summary: He learns one Shooting or Academic skill at once.
        lists: [maneaters, ogre-hunting-party]
        learners: [is.ogre, not is.mountain-guide]
        reacts:
          - event: learning
            when: trait.maneater
            do:
              choose:
                A Shooting skill: {learn: skill-list.shooting}
                An Academic skill: {learn: skill-list.academic}

      skill.bull-charge:
        like: skill.bull-rush
        name: Bull Charge
        lists: [maneaters, ogre-hunting-party]
        learners: is.ogre

      skill.ogre-bellowing-roar:
        name: Bellowing Roar
        summary: Re-rolls his first failed Rout test.
        lists: [maneaters, ogre-hunting-party]
        learners: [leader, is.ogre]
        modifiers:
          - {stat: test-reroll-once, set: 1, when: test.rout}

      item.ogre-club:
        name: Ogre club
        summary: Stuns on 2-4. In both hands the enemy saves at -1, and parries it as if it had +1 S.
        grade: 1c
        publication: Border Town Burning
        tags: [one-handed, bludgeoning, cudgel, any-club, ogre-gear]
        slot: melee
        cost: 10
        buyers: warband.ogre
        users: is.ogre
        grants: [ability.concussion]
        modifiers:
          - {stat: armour-piercing, add: 1, when: [not two-weapons, not wields.shield]}
          - {stat: parry-strength, add: 1, when: [not two-weapons, not wields.shield]}

      item.harpoon-crossbow:
        name: Harpoon crossbow
        summary: 30", S5. Fires every other turn. Move or fire.
        grade: 1c
        publication: Border Town Burning
        tags: [crossbow, ogre-gear]
        slot: missile
        cost: 50
        rarity: 10
        buyers: warband.ogre
        users: is.ogre
        sets: {range: 30, hit-strength: 5, reload-turns: 1}
        grants: [ability.move-or-fire]

      item.sharp-stuff:
        name: Sharp stuff
        summary: >-
          8", S2, save +1, with no penalty for range or moving. It does not count as a missile weapon
          that he carries. A Knife-Fighter throws three.
        grade: 2a
        publication: Web
        tags: [quick-to-aim]
        cost: 3
        buyers: is.gnoblar
        users: is.gnoblar
        sets: {own-shot: 1}
        modifiers:
          - {stat: range, set: 8, when: blow.sharp-stuff}
          - {stat: hit-strength, set: 2, when: blow.sharp-stuff}
          - {stat: armour-piercing, add: -1, when: blow.sharp-stuff, stacking: sharp-stuff}
          - {stat: shots, set: 3, when: [blow.sharp-stuff, has.knife-fighter]}

      condition.gnoblar-bickering:
        name: Bickering
        summary: He does nothing this turn but defend himself.
        modifiers: [{stat: barred, add: 1, label: He is bickering}]

      condition.run-amok:
        name: Run amok
        summary: It is out of hand this turn, and parts from any friend after a round.
        modifiers: [{stat: barred, add: 1, when: not forced, label: It is out of hand}]
        reacts: [{event: round-ends, do: {disengage: friend}}]
