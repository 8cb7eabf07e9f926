rules:
  sorcerous-society:
    title: Sorcerous Society
    summary: A circle of wizards, with their servants, familiars and miscasts.
    credit: Chris Van Tighem and Tom Bell, in Letters of the Damned 4
    supplement: true
    rulings:
      - Heavy armour is printed at 20 gc, which may be a slip for 50. We follow the print.
      - A wizard picks his lore as he is hired. With none picked, he casts Lesser Magic.
      - Nothing re-rolls a double 1 to cast.
      - The three further Academic skills are for this warband alone.
      - A Scribe need not name the spell on his scroll until he reads it.
      - Body Guard bars shots and charges at the wizard, so the enemy must pick another target.
      - A familiar appears beside its wizard once everyone has deployed.
      - The Cat's rule speaks of two attacks, but its profile has one. So only a critical hit can blind.
      - A Viper's 6 to hit still allows an armour save.
      - The players may fight a wizards' duel on the table. Otherwise each rolls a D6 and adds his spells.
      - >-
        A Grunt who turns Untrained stays in his group, and the next of that group to become a Hero
        is taken to be him.
    add:
      list.sorcerous-society:
        name: Sorcerous Society
        grade: 2a
        publication: Letters of the Damned 4
        summary: Unofficial. Three wizards of the elements, whose magic may turn on them.
        tags: [unofficial, human, hires-as-mercenaries]
        gold: 500
        min: 3
        max: 15
        hires_as: [reikland]
        hires: not is.wizard or is.elf-mage
        warriors: [society-magus, society-companion, society-mage, society-untrained, society-grunt]

      warrior.society-magus:
        name: Magus
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 75
        experience: 20
        profile: 4 3 3 3 3 1 4 1 8
        race: human
        equipment: [sorcerous-society]
        skill_lists: [academic, speed]
        grants: [ability.society-wizard, ability.two-spells, ability.society-vagaries]

      warrior.society-companion:
        name: Companion
        rank: hero
        max: 2
        cost: 45
        experience: 8
        profile: 4 4 4 3 3 1 3 1 8
        race: human
        equipment: [sorcerous-society]
        skill_lists: [combat, shooting, strength]
        grants: [ability.society-dont-look-at-me, aura.society-body-guard]

      warrior.society-mage:
        name: Mage
        rank: hero
        max: 2
        cost: 35
        experience: 8
        profile: 4 2 2 3 3 1 3 1 7
        race: human
        equipment: [sorcerous-society]
        skill_lists: [academic, speed]
        grants: [ability.society-wizard, ability.society-vagaries, ability.society-respect]

      warrior.society-untrained:
        name: Untrained
        rank: henchman
        max: 5
        cost: 25
        profile: 4 2 2 3 3 1 3 1 7
        race: human
        equipment: [sorcerous-society]
        grants: [ability.society-hold-this, ability.society-harnessed]

      warrior.society-grunt:
        name: Grunt
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [sorcerous-society]
        grants: [ability.society-prove-that-talent]

      equipment.sorcerous-society:
        name: Sorcerous Society
        items: [
          dagger, hammer, axe, sword, wizards-staff, spear, halberd, double-handed-weapon, bow,
          crossbow, pistol, handgun, light-armour, heavy-armour, shield, buckler, helmet,
          dog-familiar, cat-familiar, raven-familiar, viper-familiar,
        ]
        prices: {halberd: 15, heavy-armour: 20}

      # Lores
      ability.society-wizard:
        like: ability.lesser-magic
        name: Wizard
        summary: Casts Lesser Magic, or one Elemental Lore that he picks as he is hired.
        aka=: []
      mutation.society-water:
        name: Student of Water
        summary: Casts from the Elemental Lore of Water.
        tags: [society-study]
        cost: 0
        bodily: false
        heading: Elemental Lore
        buyers: has.society-wizard
        grants: [ability.lore-of-water]
      mutation.society-fire:
        like: mutation.society-water
        name: Student of Fire
        summary: Casts from the Elemental Lore of Fire.
        grants=: [ability.lore-of-fire]
      mutation.society-earth:
        like: mutation.society-water
        name: Student of Earth
        summary: Casts from the Elemental Lore of Earth.
        grants=: [ability.lore-of-earth]
      mutation.society-air:
        like: mutation.society-water
        name: Student of Air
        summary: Casts from the Elemental Lore of Air.
        grants=: [ability.lore-of-air]
      limit.society-one-lore:
        summary: A wizard studies one Elemental Lore at most.
        of: mutations
        when: has.society-wizard
        counts: trait.society-study
        at_most: 1

      # Miscasts
      ability.society-vagaries:
        name: The Vagaries of Magic
        summary: A double 1 to cast cannot be re-rolled, and brings a roll on the Magical Failure table.
        reacts:
          - event: fails-to-cast
            do:
              - {take: condition.society-rebound, quiet: true}
              - {use: outcome.society-magical-failure, when: score = 2}
      casting-dice.society-vagaries:
        like: casting-dice.standard
        name: The Vagaries of Magic
        when: has.society-vagaries
        final_up_to: 2
      outcome.society-magical-failure:
        name: Magical Failure
        roll: 2D6
        rows:
          2: {leave: became a Spawn of Chaos}
          3: {give: condition.society-addled, until: for-good}
          4: {give: condition.society-shut-down}
          5-6:
            - say: "The spell takes effect on {he} himself. The player to his left makes any choice."
            - {give: condition.society-rebound, until: turn-ends, quiet: true}
          7: {say: Nothing more comes of it.}
          8-9: [{face: random}, {blunder: D6, charges: false}, {become: knocked-down, if_worse: true}]
          10-11: {give: condition.society-shut-down, until: his-next-turn-ends}
          12:
            choose:
              Daemon Soul: {give: mutation.daemon-soul, until: for-good}
              Great Claw: {give: mutation.great-claw, until: for-good}
              Cloven Hoofs: {give: mutation.cloven-hoofs, until: for-good}
              Tentacle: {give: mutation.tentacle, until: for-good}
              Blackblood: {give: mutation.blackblood, until: for-good}
              Spines: {give: mutation.spines, until: for-good}
              Scorpion Tail: {give: mutation.scorpion-tail, until: for-good}
              Extra Arm: {give: mutation.extra-arm, until: for-good}
              Hideous: {give: mutation.hideous, until: for-good}
      condition.society-rebound:
        name: A rebounding spell
        summary: The spell that he has failed takes effect on himself.
        sets: {spell-rebounds: 1}
      condition.society-shut-down: {name: Magical shutdown, summary: He cannot cast., sets: {cannot-cast: 1}}
      condition.society-addled:
        name: Addled by a miscast
        summary: Stupid. After the battle it passes on 2+, and otherwise stays for good.
        grants: [ability.stupidity]
        reacts:
          - event: after-battle
            do:
              - {roll: D6, needs: 2, failed: {give: injury.stupidity}}
              - take: condition.society-addled

      # Heroes and henchmen
      ability.society-dont-look-at-me:
        name: Don't Look at Me!
        summary: Never leads, and his Ld is never used for a Rout test.
        sets: {never-rallies-warband: 1}
        modifiers: [{stat: may-lead, at_most: 0}]
      aura.society-body-guard:
        name: Body Guard
        summary: While he is on his feet and out of combat, a wizard within 2" cannot be shot at or charged.
        gives: condition.society-guarded
        range: 2
        affects: is.wizard
        works: [not engaged, not down, not fleeing]
      condition.society-guarded:
        name: Guarded
        summary: His Companion takes all shots and charges.
        modifiers:
          - stat: shielded
            add: 1
            when: [action.aimed, action.shoot or action.charge]
            label: A Companion stands in the way
      ability.society-respect:
        name: Respect Your Betters
        summary: If he comes to know more spells than the leader, they duel, and the loser leaves.
        reacts:
          - event: learning
            when: not leader
            do:
              for: leader who spells < other.spells
              do:
                choose:
                  Roll for the duel:
                    roll: D6 + spells
                    as: defence
                    name: the leader duels
                    rows:
                      0+:
                        roll: D6 + other.spells
                        name: the Mage duels
                        needs: defence + 1
                        passed: {leave: lost a wizards' duel}
                        failed: {leave: lost a wizards' duel, to: other}
                  The leader won it on the table: {leave: lost a wizards' duel, to: other}
                  The Mage won it on the table: {leave: lost a wizards' duel}
      ability.society-hold-this:
        name: Here, Hold This
        summary: May carry the miscellaneous equipment of a Hero.
        modifiers: [{stat: may-use, add: 1, when: [henchman, slot.misc]}]
      ability.society-harnessed:
        name: Harnessed
        summary: If he becomes a Hero he is a wizard, and may take a spell in place of that advance.
        modifiers: [{stat: starting-spells, at_most: 0}]
        reacts:
          - event: promoted
            do:
              - {give: ability.society-wizard}
              - {give: ability.society-vagaries}
              - {give: condition.society-awakening}
              - choose:
                  Lesser Magic: []
                  Water: {give: ability.lore-of-water}
                  Fire: {give: ability.lore-of-fire}
                  Earth: {give: ability.lore-of-earth}
                  Air: {give: ability.lore-of-air}
              - take: ability.society-harnessed
                when: is.society-grunt
                to: chosen henchman who is.society-grunt and has.society-harnessed
      condition.society-awakening:
        name: A new gift for magic
        summary: May take a spell in place of his next advance.
        reacts:
          - event: earns-advance
            do:
              - take: condition.society-awakening
              - {may: "take a spell in place of this advance?", do: [{learn: spell}, cancel]}
      ability.society-prove-that-talent:
        name: Prove that Talent!
        summary: In place of becoming a Hero he may turn Untrained, and so become a wizard the next time.
        reacts:
          - event: talent
            when: not has.society-harnessed
            do:
              may: turn Untrained, and stay a henchman?
              usually: "no"
              do: [{give: ability.society-harnessed}, cancel]

      item.wizards-staff:
        name: Wizard's staff
        grade: 2a
        publication: Letters of the Damned 4
        summary: Parries, and stuns on an injury roll of 2-4. Takes both hands.
        tags: [two-handed, bludgeoning]
        slot: melee
        cost: 10
        buyers: warband.sorcerous-society
        grants: [ability.parry, ability.concussion]

      # Familiars
      item.dog-familiar:
        name: Dog familiar
        grade: 2a
        publication: Letters of the Damned 4
        summary: Fights beside its wizard, and is immune to fear within 6" of him. It adds a spare exploration die.
        tags: [society-familiar]
        slot: animal
        cost: 20
        cost_dice: 2D6
        rarity: 9
        buyers: warband.sorcerous-society
        users: [hero, is.wizard]
        profile: 6 4 0 3 3 1 4 1 5
        grants: [ability.society-familiar-bond, aura.society-loyalty]
        modifiers: [{stat: exploration-spares, add: 1, when: fought, label: Sniff}]
        reacts: [{event: battle-begins, do: {summon: dog-familiar, within: 1, called: Dog}}]
      item.cat-familiar:
        like: item.dog-familiar
        name: Cat familiar
        grade: 2a
        publication: Letters of the Damned 4
        summary: Fights beside its wizard, and goes for the eyes.
        profile: 6 4 0 2 2 1 6 1 5
        grants=: [ability.society-familiar-bond]
        modifiers=: []
        reacts=: [{event: battle-begins, do: {summon: cat-familiar, within: 1, called: Cat}}]
      item.raven-familiar:
        like: item.cat-familiar
        name: Raven familiar
        grade: 2a
        publication: Letters of the Damned 4
        summary: Flies 12", and its wizard may measure his spells from it.
        profile: 2 2 0 1 1 1 4 1 5
        reacts=: [{event: battle-begins, do: {summon: raven-familiar, within: 1, called: Raven}}]
      item.viper-familiar:
        like: item.cat-familiar
        name: Viper familiar
        grade: 2a
        publication: Letters of the Damned 4
        summary: Fights beside its wizard, with a poisonous bite.
        profile: 3 4 0 2 1 1 5 1 5
        reacts=: [{event: battle-begins, do: {summon: viper-familiar, within: 1, called: Viper}}]
      limit.society-one-familiar:
        summary: A wizard has one familiar at most.
        of: gear
        when: has.society-familiar
        counts: item.society-familiar
        at_most: 1

      ability.society-familiar-bond:
        name: Familiar
        summary: His familiar counts for no limit or Rout test. If it goes out of action, it dies on 1-2.
        reacts:
          - event: battle-begins
            order: 10
            do:
              give: condition.society-bonded
              to: each friend who is.society-creature and not has.society-bonded
              quiet: true
          - event: after-battle
            when: fact.society-familiar-fell > 0
            do: {roll: D6, name: his familiar lives, needs: 3, failed: {discard: item.society-familiar}}
      condition.society-bonded:
        name: A wizard's familiar
        summary: If it goes out of action, it rolls for injury as a henchman.
        reacts: [{event: fallen, do: {note: society-familiar-fell, to: giver}}]
      fact.society-familiar-fell:
        name: His familiar went out of action
        badge: Familiar
        asked_of: [has.society-familiar]

      warrior.dog-familiar:
        name: Dog familiar
        tags: [society-creature, dog]
        unlisted: true
        profile: 6 4 0 3 3 1 4 1 5
        grants: [ability.animal, ability.small-target]
      warrior.cat-familiar:
        name: Cat familiar
        tags: [society-creature]
        unlisted: true
        profile: 6 4 0 2 2 1 6 1 5
        grants: [ability.animal, ability.small-target, ability.society-go-for-the-eyes]
      warrior.raven-familiar:
        name: Raven familiar
        tags: [society-creature, animal]
        unlisted: true
        profile: 2 2 0 1 1 1 4 1 5
        grants: [ability.flies, ability.small-target, ability.society-raven]
      warrior.viper-familiar:
        name: Viper familiar
        tags: [society-creature, serpent]
        unlisted: true
        profile: 3 4 0 2 1 1 5 1 5
        grants: [
          ability.animal, ability.small-target, ability.society-venom, skill.lightning-reflexes,
        ]
      aura.society-loyalty:
        name: Loyal
        summary: His dog is immune to fear within 6".
        gives: ability.immune-to-fear
        range: 6
        affects: is.dog-familiar
      ability.society-go-for-the-eyes:
        name: Go for the Eyes!
        summary: A foe whom it wounds has -1 WS and BS until his next turn. If it wounds twice, he cannot attack.
        reacts:
          - event: wounds
            when: melee
            do:
              if: wounds-caused > 1
              then: {give: condition.society-blinded, to: other, until: his-next-turn}
              else: {give: condition.society-scratched, to: other, until: his-next-turn}
      condition.society-scratched: {name: Scratched eyes, summary: -1 WS and BS., adds: {WS: -1, BS: -1}}
      condition.society-blinded: {name: Blinded by a cat, summary: He cannot attack., sets: {cannot-attack: 1}}
      ability.society-raven:
        name: I See You!
        summary: It flies 12", and its wizard may measure the range of his spells from it.
        modifiers:
          - {stat: reach, at_least: 12, when: not down}
          - {stat: extends-spell-range, set: 1, when: enemy.has.raven-familiar}
      ability.society-venom:
        name: Poison
        summary: Its bite is S4, and a 6 to hit wounds automatically. It is S2 against those immune to poison.
        modifiers:
          - {stat: hit-strength, set: 4, when: not enemy.has.immune-to-poison}
          - {stat: wounds-on-six-to-hit, set: 1, when: not enemy.has.immune-to-poison}
          - {stat: poisonous, set: 1, when: not enemy.has.immune-to-poison}

      # Academic skills
      skill.scribe:
        name: Scribe
        summary: Once in each battle he reads a scroll of his own, for +2 to cast.
        lists: [academic]
        learners: [warband.sorcerous-society, is.caster]
        reacts:
          - event: shooting-begins
            uses: 1
            when: [not down, not fleeing]
            do:
              may: does he read his scroll?
              usually_if: count(enemy within 12) > 0
              do: {give: condition.scribes-scroll, until: turn-ends, worth: 0.1}
      condition.scribes-scroll:
        name: Scribe's scroll
        summary: +2 to his next casting roll.
        adds: {casting-roll: 2}
        reacts:
          - {event: casts, do: {take: condition.scribes-scroll, quiet: true}}
          - {event: fails-to-cast, do: {take: condition.scribes-scroll, quiet: true}}

      skill.mind-focus:
        name: Mind Focus
        summary: May re-roll one die of a casting roll in each turn.
        lists: [academic]
        learners: [warband.sorcerous-society, is.caster]
      pool.mind-focus:
        name: Mind Focus
        of: skill.mind-focus
        points: 30
        rerolls: die
        only: [cast]
        once_a_turn: true

      skill.magical-aptitude:
        name: Magical Aptitude
        summary: >-
          Out of combat he may test Toughness to try a second spell in a turn. If he fails he rolls
          for injury, at worst stunned.
        lists: [academic]
        learners: [warband.sorcerous-society, is.wizard]
        reacts:
          - {event: casts, order: 10, do: {use: outcome.magical-aptitude}}
          - {event: fails-to-cast, order: 10, do: {use: outcome.magical-aptitude}}
      outcome.magical-aptitude:
        name: Magical Aptitude
        do:
          when: [standing, not engaged, not has.magically-spent]
          may: does he try a second spell?
          do:
            - {give: condition.magically-spent, until: turn-ends, quiet: true, worth: 0}
            - test: T
              passed: {unmark: shot-spent}
              failed: {injure: true, at_worst: stunned}
      condition.magically-spent:
        name: A second spell
        summary: He may cast once more, but not shoot.
        modifiers: [{stat: barred, add: 1, when: action.shoot, label: He has cast a spell}]

      sample.sorcerous-society:
        name: The Quiet Lodge
        warriors:
          - name: Magus Orlo
            type: society-magus
            gear: [wizards-staff, dog-familiar]
            traits: [mutation.society-fire, spell.tazouls-burning-skull, spell.shield-of-flame]
          - {name: Isolde, type: society-mage, gear: [wizards-staff], traits: [mutation.society-water, spell.frostbolts]}
          - {name: Pim, type: society-mage, gear: [hammer], traits: [mutation.society-air, spell.crows-feast]}
          - {name: Hartwig, type: society-companion, gear: [sword, crossbow]}
          - {name: Berta, type: society-companion, gear: [halberd]}
          - {name: The Porters, type: society-grunt, count: 3, gear: [hammer, bow]}
          - {name: The Pupils, type: society-untrained, count: 2, gear: [hammer]}
