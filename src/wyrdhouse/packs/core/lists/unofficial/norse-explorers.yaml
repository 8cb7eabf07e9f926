rules:
  norse-explorers:
    title: Norse Explorers (unofficial)
    summary: From Town Cryer 13 and Border Town Burning, which differ only in their werecreature.
    credit: Town Cryer 13; Border Town Burning, a fan supplement
    rulings:
      - They hire as Mercenaries do; one source alone says so.
      - Javelins take no penalty for long range; one source alone says so.
    add:
      list.norse-explorers:
        name: Norse Explorers
        grade: 1b
        publication: Town Cryer 13
        summary: Unofficial. A Jarl, his berserkers and a man who turns wolf.
        aka: [Norse, Norsemen]
        tags: [unofficial, human, hires-as-mercenaries, wolf-hunters, norse-explorers, good]
        gold: 500
        min: 3
        max: 15
        warriors: [
          jarl, norse-berserker, ulfwerenar, wulfen, bondsman, norse-marauder, norse-hunter,
          norse-wolf,
        ]
        members_have: [ability.seafaring]

      ability.seafaring:
        name: Seafaring (not enforced)
        summary: +2 S for rowing. No shipped scenario has a boat, so the players see to it.
        tags: [not-enforced]

      race.werecreature:
        name: Werecreature
        maximums: 8 6 0 6 5 4 7 4 9

      warrior.jarl:
        name: Jarl
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 70
        experience: 20
        profile: 4 4 3 4 3 1 4 2 8
        race: human
        equipment: [norse-hero]
        skill_lists: [combat, strength, speed, norse]

      warrior.norse-berserker:
        name: Berserker
        rank: hero
        max: 2
        cost: 50
        experience: 11
        profile: 4 4 3 4 3 1 3 1 7
        race: human
        equipment: [norse-hero]
        skill_lists: [combat, strength, norse]
        grants: [ability.frenzy, ability.no-armour]

      warrior.ulfwerenar:
        name: Ulfwerenar
        rank: hero
        max: 1
        cost: 90
        experience: 11
        profile: 6 4 0 4 4 2 4 2 7
        race: werecreature
        skill_lists: [combat, strength, speed, norse]
        grants: [ability.fear, ability.bestial]

      warrior.wulfen:
        name: Wulfen
        rank: hero
        max: 1
        cost: 90
        experience: 11
        profile: 6 4 0 4 4 1 4 2 7
        race: werecreature
        skill_lists: [combat, strength, speed, norse]
        grants: [ability.fear, ability.bestial]

      warrior.bondsman:
        name: Bondsman
        rank: hero
        max: 2
        cost: 15
        profile: 4 3 2 3 3 1 2 1 6
        race: human
        equipment: [norse-hero]
        skill_lists: [combat, strength, speed, norse]

      warrior.norse-marauder:
        name: Marauder
        rank: henchman
        cost: 25
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [norse-henchman]

      warrior.norse-hunter:
        name: Hunter
        rank: henchman
        max: 5
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [norse-hunter]

      warrior.norse-wolf:
        name: Wolf
        rank: henchman
        max: 5
        cost: 15
        profile: 9 3 0 3 3 1 3 1 5
        grants: [ability.animal, ability.pack-leader]

      equipment.norse-hero:
        name: Norse Heroes
        items: [
          dagger, hammer, axe, sword, flail, double-handed-weapon, throwing-knives, light-armour,
          shield, helmet,
        ]

      equipment.norse-henchman:
        like: equipment.norse-hero
        name: Norse henchmen
        items-: [flail]
        items+: [spear]

      equipment.norse-hunter:
        name: Hunters
        items: [
          dagger, hammer, axe, sword, spear, double-handed-weapon, javelins, bow, shield, helmet,
        ]

      limit.werecreature:
        summary: The warband may have an Ulfwerenar or a Wulfen, not both.
        of: models
        counts: is.werecreature
        at_most: 1

      ability.bestial:
        name: Bestial
        summary: Immune to psychology, and can never lead.
        grants: [ability.immune-to-psychology, ability.never-leader]

      ability.pack-leader:
        name: Pack Leader
        summary: Stays at camp unless a werecreature takes the field.
        modifiers:
          - {stat: fielded-with, set: 1, when: enemy.is.werecreature}
        hooks: [py:battle.beasts.needs_company]

      item.javelins:
        name: Javelins
        grade: 1b
        publication: Town Cryer 23
        summary: 8", the thrower's S. No penalty for range or moving.
        tags: [thrown, quick-to-aim, javelins]
        slot: missile
        cost: 5
        buyers: warband.norse-explorers
        sets: {range: 8}

      skill-list.norse:
        name: Norse
        special: true

      skill.barbarian-courage:
        like: skill.absolute-faith
        name: Barbarian Courage
        summary: Re-rolls fear tests, and takes no All Alone tests.
        lists: [norse]

      skill.berserk-charge:
        name: Berserk Charge
        summary: On the charge, re-rolls misses with an axe or a double-handed weapon.
        lists: [norse]
        modifiers:
          - stat: hit-reroll
            set: 6
            when: [charging, {any: [item.any-axe, item.any-double-handed]}]

      skill.norse-battle-tongue:
        name: Battle Tongue
        summary: His Leadership reaches 12".
        lists: [norse]
        learners: leader
        grants: [ability.discipline]

      skill.shield-master:
        name: Shield Master
        summary: His shield parries too.
        lists: [norse]
        modifiers:
          - {stat: parry, add: 1, when: wields.shield}

      skill.crushing-blow:
        name: Crushing Blow
        summary: His attacks cannot be parried.
        lists: [norse]
        sets: {unparriable: 1}
