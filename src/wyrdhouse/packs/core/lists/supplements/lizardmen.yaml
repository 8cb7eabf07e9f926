rules:
  lizardmen:
    title: Lizardmen
    summary: Skinks and Saurus who guard the ruins of Lustria.
    credit: Town Cryer 11
    supplement: true
    rulings:
      - Jungle is woods and undergrowth, and water is rivers and swamps. Nobody enters deep water.
      - >-
        A Saurus succeeds a dead Priest only if no Skink Hero is left. He then takes the Rout tests,
        as any leader does.
      - A Kroxigor is an animal only in gaining no experience, so it may climb.
      - >-
        With Poison Glands he bites with all of a round's attacks or with none. His Strength still
        worsens the save if it is above 3.
      - The Mark of the Old Ones serves for a roll to hit, wound, parry, save or cast, or a test.
      - One transcription has no spear on the Skinks' list, and keeps Great Hunter for Great Crests.
      - >-
        They are a good warband when they hire. One transcription lets them take the Dark Elf
        Assassin.
    add:
      list.lizardmen:
        name: Lizardmen
        summary: Quick Skinks with poisoned darts, and slow, scaly Saurus.
        aka: [Lizardman, Hommes-Lézards]
        grade: 1b
        publication: Town Cryer 11
        tags: [unofficial, lizardman, good]
        gold: 500
        min: 3
        max: 20
        warriors: [
          skink-priest, saurus-totem-warrior, skink-great-crest, skink-brave, saurus-brave, kroxigor,
        ]
        members_have: [ability.cold-blooded]
        grants: [ability.lizardmen-scarce-armour, ability.lizardmen-new-priest]
        modifiers: [{stat: may-buy, set: 1, when: item.javelins or item.blowpipe}]

      warrior.skink-priest:
        name: Skink Priest
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 6 3 4 3 3 1 5 1 7
        race: skink
        equipment: [skink]
        skill_lists: [academic, speed, lizardmen]
        grants: [
          ability.skink-scales, ability.aquatic, ability.woodland-movement, ability.skink-poisons,
          ability.lizardman-magic,
        ]

      warrior.saurus-totem-warrior:
        name: Saurus Totem Warrior
        aka: [Totem Warrior]
        rank: hero
        max: 1
        cost: 60
        experience: 11
        profile: 4 4 0 4 4 1 2 1 8
        race: saurus
        equipment: [saurus]
        skill_lists: [combat, strength, lizardmen]
        grants: [ability.saurus-scales, ability.saurus-bite, ability.no-missiles, ability.saurus-wits]

      warrior.skink-great-crest:
        name: Skink Great Crest
        aka: [Great Crest]
        rank: hero
        max: 2
        cost: 30
        experience: 8
        profile: 6 3 3 3 2 1 4 1 7
        race: skink
        equipment: [skink]
        skill_lists: [shooting, speed, lizardmen]
        grants: [ability.skink-scales, ability.aquatic, ability.woodland-movement, ability.skink-poisons]

      warrior.skink-brave:
        name: Skink Brave
        rank: henchman
        cost: 20
        profile: 6 2 3 3 2 1 4 1 6
        race: skink
        equipment: [skink]
        grants: [ability.skink-scales, ability.aquatic, ability.woodland-movement, ability.skink-poisons]

      warrior.saurus-brave:
        name: Saurus Brave
        rank: henchman
        max: 4
        cost: 40
        profile: 4 3 0 4 4 1 1 1 7
        race: saurus
        equipment: [saurus]
        grants: [ability.saurus-scales, ability.saurus-bite, ability.no-missiles, ability.saurus-wits]

      warrior.kroxigor:
        name: Kroxigor
        summary: He comes with a halberd.
        tags: [lizardman]
        rank: henchman
        max: 1
        cost: 200
        profile: 6 3 0 5 4 3 1 3 8
        equipment: [kroxigor]
        grants: [
          ability.kroxigor-scales, ability.aquatic, ability.fear, ability.large,
          ability.no-experience, ability.saurus-wits,
        ]
        modifiers: [{stat: free-items, add: 1, when: item.halberd}]

      limit.saurus-braves:
        summary: There are never more Saurus Braves than Skink Braves.
        of: models
        when: warband.lizardmen
        counts: is.saurus-brave
        at_most: 1
        per: is.skink-brave

      equipment.skink:
        name: Skinks
        items: [
          dagger, stone-axe, axe, sword, spear, short-bow, bolas, javelins, throwing-knives, blowpipe,
          shield, buckler, bone-helmet, dark-venom, black-lotus, reptile-venom,
        ]
        prices: {javelins: 10, dark-venom: 20}
        only: {sword: hero, bone-helmet: is.skink-priest, dark-venom: hero, black-lotus: hero}

      equipment.saurus:
        name: Saurus
        items: [
          dagger, stone-axe, axe, sword, spear, halberd, double-handed-weapon, shield, bone-helmet,
          light-armour,
        ]

      equipment.kroxigor: {name: Kroxigor, items: [halberd]}

      ability.kroxigor-scales:
        name: Scaly Skin (4+)
        summary: A 4+ save, which is never worse than 6+.
        adds: {armour-save: 3}
        sets: {least-save: 1}

      ability.saurus-wits:
        name: Slow of Thought
        summary: His Ld is not used for Rout tests, he leads only if no Skink can, and he learns no Academic skill.
        sets: {never-rallies-warband: 1}
        adds: {claim-to-lead: -10}
        modifiers: [{stat: may-pick-list, at_most: 0, when: picking.academic}]

      ability.lizardmen-scarce-armour:
        name: Scarce Armour
        summary: Light armour always costs two and a half times its usual price.
        modifiers: [{stat: price, times: 2.5, when: item.light-armour}]

      ability.lizardmen-new-priest:
        name: A New Priest
        summary: A lost Skink Priest may be replaced, once a battle has been fought without him.
        sets: {leader-for-hire: 1}
      consequence.lizardmen-mourning:
        name: A new Priest must be sent for
        at: succession
        to: has.lizardmen-new-priest
        does: {warband_gains: [condition.mourning], battles: 1}

      ability.skink-poisons:
        name: Poisoned Weapons
        summary: >-
          He poisons only missiles. To a Hero, Dark Venom at 20 gc and Black Lotus at 10 are common.
        modifiers:
          - {stat: takes-poison, at_most: 0, when: slot.melee}
          - {stat: rarity, at_most: 0, when: [hero, item.dark-venom or item.black-lotus]}
          - {stat: fixed-price, set: 1, when: [hero, item.dark-venom or item.black-lotus]}

      item.stone-axe:
        like: item.club
        name: Stone axe
        summary: Stuns on an injury roll of 2-4, as a club does.
        aka=: []
        grade: 1b
        publication: Town Cryer 11
        counts_as: null
        buyers: warband.lizardmen

      item.bone-helmet:
        like: item.helmet
        name: Bone helmet
        aka=: []
        grade: 1b
        publication: Town Cryer 11
        buyers: warband.lizardmen

      item.reptile-venom:
        name: Reptile Venom
        summary: For one battle, a Skink henchman's missiles have +1 S, which does not worsen the save.
        grade: 1b
        publication: Town Cryer 11
        tags: [poison, one-use]
        cost: 5
        buyers: warband.lizardmen
        users: [henchman, is.skink]
        modifiers:
          - {stat: hit-strength, add: 1, when: [coated, not enemy.has.immune-to-poison]}
          - {stat: poisonous, set: 1, when: [coated, not enemy.has.immune-to-poison]}
          - {stat: save-strength, add: -1, when: [coated, not enemy.has.immune-to-poison]}

      mutation.oversized-jaws:
        name: Oversized Jaws
        summary: His bite has +1 S.
        tags: [sacred-marking]
        heading: Sacred Marking
        bodily: false
        cost: 40
        buyers: [hero, is.saurus]
        modifiers: [{stat: hit-strength, add: 1, when: blow.saurus-bite}]

      mutation.poison-glands:
        name: Poison Glands
        summary: >-
          He may bite in place of using his weapons. He then strikes last, the enemy saves at +1, and
          injury rolls are at +1.
        tags: [sacred-marking]
        heading: Sacred Marking
        bodily: false
        cost: 40
        buyers: [hero, is.skink]
        sets: {has-special-attack: 1}
        modifiers:
          - {stat: strike-rank, at_most: -3, when: special-attack}
          - {stat: armour-piercing, at_least: -1, when: [melee, special-attack]}
          - {stat: armour-piercing, at_most: -1, when: [melee, special-attack]}
          - {stat: stuns-sooner, at_most: 0, when: [melee, special-attack]}
          - {stat: poisonous, set: 1, when: [melee, special-attack, not enemy.has.immune-to-poison]}
          - {stat: injury-roll, add: 1, when: [melee, special-attack, not enemy.has.immune-to-poison]}

      mutation.mark-of-the-old-ones:
        name: Mark of the Old Ones
        summary: Once a battle, one failed roll of his own succeeds, a Rout test too.
        tags: [sacred-marking]
        heading: Sacred Marking
        bodily: false
        cost: 50
        buyers: [hero, is.skink or is.saurus]
      pool.mark-of-the-old-ones:
        name: Mark of the Old Ones
        of: mutation.mark-of-the-old-ones
        points: 1
        rerolls: roll
        succeeds: true
        only: [to-hit, to-wound, parry, save, test, cast]

      limit.sacred-markings:
        summary: A Hero has one Sacred Marking at most.
        of: mutations
        when: has.sacred-marking
        counts: trait.sacred-marking
        at_most: 1

      skill-list.lizardmen: {name: Lizardmen, special: true}

      skill.skink-infiltration:
        like: skill.infiltration
        name: Infiltration
        summary: Deploys last, out of sight and over 12" from the enemy, and begins in hiding.
        aka=: []
        lists: [lizardmen]
        learners: is.skink
        reacts: [{event: battle-begins, when: on-table, do: {mark: hidden}}]

      skill.great-hunter:
        name: Great Hunter
        summary: In cover he is shot at with a further -1 to hit.
        lists: [lizardmen]
        learners: is.skink
        modifiers:
          - {stat: enemy-to-hit, add: -1, when: [shooting, cover or on.river or on.swamp]}

      skill.bellowing-battle-roar:
        name: Bellowing Battle Roar
        summary: Enemies are at -1 to hit him in a combat's first round.
        lists: [lizardmen]
        learners: is.saurus
        modifiers: [{stat: enemy-to-hit, add: -1, when: [melee, enemy.first-round]}]

      skill.toughened-hide:
        name: Toughened Hide
        summary: Only an injury roll of 6 puts him out of action.
        lists: [lizardmen]
        learners: is.saurus
        sets: {felled-later: 1}

      sample.lizardmen:
        name: The Wardens of Tlanxi
        warriors:
          - {name: Itzi-Tek, type: skink-priest, gear: [sword, short-bow], traits: [spell.chotecs-wrath]}
          - {name: Gor-Qai, type: saurus-totem-warrior, gear: [halberd, bone-helmet]}
          - {name: Xilo, type: skink-great-crest, gear: [stone-axe, javelins]}
          - {name: Pakti, type: skink-great-crest, gear: [stone-axe, javelins]}
          - {name: The Reed Runners, type: skink-brave, count: 5, gear: [short-bow]}
          - {name: The Temple Spawn, type: saurus-brave, count: 3, gear: [stone-axe]}
