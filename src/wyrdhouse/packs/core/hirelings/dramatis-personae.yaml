rules:
  dramatis-personae-profiles:
    title: The Dramatis Personae
    summary: Four famous characters, who must be sought before they can be hired.
    rulings:
      - >-
        Their profiles, gear and rules are from fan transcriptions of the rulebook that agree with
        each other.
      - Johann's many knives count as two swords and throwing knives.
    add:
      warrior.aenur:
        name: Aenur
        grade: core
        publication: Mordheim Rulebook
        summary: An Elf swordsman who stays for one battle.
        aka: [Aenur the Sword of Twilight]
        rank: dramatis-persona
        max: 1
        cost: 150
        profile: 5 8 4 4 3 2 7 3 8
        race: elf
        grants: [
          ability.invincible-swordsman, ability.wanderer, skill.strike-to-injure,
          skill.expert-swordsman, skill.step-aside, skill.sprint, skill.lightning-reflexes,
          skill.dodge, skill.mighty-blow,
        ]
        rating: 100
        employers: [not warband.skaven, not warband.undead, not warband.possessed]
        kits: [[ienh-khain, ithilmar-armour, elven-cloak]]

      item.ienh-khain:
        like: item.sword
        name: Ienh-Khain
        summary: A sword with +1 S that causes critical hits on 5-6.
        tags+: [sword]
        cost: null
        sets: {critical-faces: 2}
        adds: {hit-strength: 1}

      ability.invincible-swordsman:
        name: Invincible Swordsman
        summary: Always hits on 2+ in close combat.
        modifiers:
          - {stat: hit-need, set: 2, when: melee}

      ability.wanderer:
        name: Wanderer
        summary: Stays for one battle, and cannot be sought again until one is fought without him.
        modifiers:
          - {stat: stays-away, set: 1}
          - {stat: moves-on, set: 1, when: fought}

      warrior.johann-the-knife:
        name: Johann the Knife
        grade: core
        publication: Mordheim Rulebook
        summary: An assassin, who will take a dose of Crimson Shade as his fee.
        aka: [Johann]
        rank: dramatis-persona
        max: 1
        cost: 70
        profile: 4 3 6 4 3 2 6 1 7
        race: human
        grants: [
          ability.knife-fighter-extraordinaire, ability.lotus-blades, skill.dodge,
          skill.scale-sheer-surfaces, skill.quick-shot, skill.eagle-eyes, skill.knife-fighter,
        ]
        upkeep: 30
        rating: 60
        employers: [not warband.skaven, not warband.undead, not warband.possessed]
        kits: [[sword, sword, throwing-knives, black-lotus, crimson-shade]]

      payment.crimson-shade:
        name: Pay with a dose of Crimson Shade
        to: is.johann-the-knife
        pays: [fee]
        do:
          when: stash.crimson-shade + count(hero who has.crimson-shade) > 0
          if: stash.crimson-shade > 0
          then: {take: item.crimson-shade}
          else: {take: item.crimson-shade, to: chosen hero who has.crimson-shade}

      ability.knife-fighter-extraordinaire:
        name: Knife Fighter Extraordinaire
        summary: Combines Knife-Fighter with Quick Shot, for six knives in a turn without moving.
        modifiers:
          - {stat: shots, set: 6, when: [item.throwing-knives, not moved]}

      ability.lotus-blades:
        name: Always Coated
        summary: All his weapons are coated with Black Lotus, in every battle.
        modifiers:
          - {stat: wounds-on-six-to-hit, set: 1, when: [not bare, not enemy.has.immune-to-poison]}
          - {stat: poisonous, set: 1, when: [not bare, not enemy.has.immune-to-poison]}

      warrior.veskit:
        name: Veskit
        grade: core
        publication: Mordheim Rulebook
        summary: Clan Eshin's High Executioner, more machine than Skaven.
        aka: [Veskit High Executioner of Clan Eshin]
        rank: dramatis-persona
        max: 1
        cost: 80
        profile: 5 5 4 4 4 2 5 4 8
        race: skaven
        grants: [
          ability.immune-to-psychology, ability.unstoppable, ability.excellent-sight,
          ability.metallic-body,
        ]
        upkeep: 35
        rating: 70
        employers: warband.skaven
        kits: [[eshin-claws, warplock-pistol, warplock-pistol]]

      item.eshin-claws:
        name: Eshin fighting claws
        summary: >-
          S5 with save -3, and two parries. Their extra attack is in his profile, and each holds a
          warplock pistol.
        tags: [two-handed, bladed]
        slot: melee
        sets: {hit-strength: 5}
        adds: {armour-piercing: 1, parry-attempts: 1}
        grants: [ability.parry]

      ability.unstoppable:
        name: Feels Nothing
        summary: Ignores knocked down and stunned results.
        sets: {ignores-knock-down: 1, stunned-later: 9}

      ability.metallic-body:
        name: Metallic Body
        summary: A 3+ armour save.
        sets: {armour-save: 4}

      warrior.bertha-bestraufrung:
        name: Bertha Bestraufrung
        grade: core
        publication: Mordheim Rulebook
        summary: The High Matriarch, who comes for one battle to Sisters who are outmatched.
        aka: [Bertha, Bertha Bestraufrung High Matriarch]
        tags: [woman]
        rank: dramatis-persona
        max: 1
        cost: 0
        profile: 4 5 3 4 4 2 4 3 10
        race: human
        grants: [
          ability.high-matriarch, ability.sigmars-handmaiden, ability.prayers-of-sigmar,
          skill.mighty-blow, skill.unstoppable-charge, skill.righteous-fury, spell.hammer-of-sigmar,
          spell.hearts-of-steel, spell.soulfire, spell.shield-of-faith, spell.healing-hand,
          spell.armour-of-righteousness,
        ]
        rating: 105
        employers: warband.sisters
        kits: [
          [sigmarite-warhammer, sigmarite-warhammer, gromril-armour, blessed-water, holy-relic],
        ]
        sets: {starting-spells: 0}
        modifiers:
          - {stat: moves-on, set: 1}

      consequence.berthas-coming:
        name: Will she come?
        summary: Only against a stronger foe, on 6 from a gap of 50 in rating and on 3+ from 200.
        at: before-battle
        of: ability.high-matriarch
        does:
          do:
            roll: D6
            id: high-matriarch
            needs: max(3, 7 - down((rating-gap + own-rating) / 50))
            passed: lead
            failed: {leave: did not come, mourned: false}

      ability.high-matriarch:
        name: High Matriarch
        summary: Leads any warband that she joins.
        modifiers:
          - {stat: never-rallies-warband, at_most: 0}

      ability.sigmars-handmaiden:
        name: Sigmar's Handmaiden
        summary: +2 to the roll for a prayer.
        modifiers:
          - {stat: casting-roll, add: 2, when: prayer}
