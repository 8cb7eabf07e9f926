rules:
  sons-of-hashut:
    title: The Sons of Hashut
    summary: Chaos Dwarfs with blunderbusses, and the Hobgoblins who serve them.
    credit: Troll magazine, edited by Hernán Garcia and Dave Seidman-Joria
    supplement: true
    rulings:
      - >-
        Their obsidian weapons are called blackshard, as the editors suggest, since Border Town
        Burning has other rules for obsidian.
      - A captive who is put to work brings his shard, and rolls for his fate, at once.
      - A Blunderbuss Chaos Dwarf pays for his gun, and need not have one.
      - >-
        Those "allowed by Orc and Chaos warbands" are the Hired Swords whose pages name greenskins,
        Marauders, Chaos or evil warbands. The Thief counts as one whom all may hire. Transcriptions
        differ on this.
    add:
      list.sons-of-hashut:
        name: Sons of Hashut
        summary: Hardy slavers, who must keep at least four Hobgoblins.
        aka: [The Sons of Hashut]
        grade: 1c
        publication: Troll magazine
        tags: [unofficial, dwarf, chaos, chaos-dwarfs, evil]
        gold: 500
        min: 3
        max: 14
        hires_as: [sons-of-hashut, orc-mob, marauders-of-chaos]
        hires:
          - not is.elf
          - any: [
              dramatis-persona, is.ogre-bodyguard, is.pit-fighter, is.warlock, is.imperial-assassin,
              is.pathfinder, is.nomad-scout, is.thief, is.beggar, is.goblin-lantern-bearer,
              is.ninja-gnoblar, names.chaos-dwarfs, names.greenskin, names.marauders, names.chaos,
              names.evil,
            ]
        warriors: [
          hashut-apprentice-sorcerer, hashut-bull-centaur, hashut-champion, hashut-warrior,
          hashut-blunderbusser, hashut-hobgoblin,
        ]
        grants: [ability.hashut-slavers, ability.indentured-servants]

      race.hashut-bull-centaur:
        name: Bull Centaur of the Sons of Hashut
        tags: [dwarf, chaos-dwarf, bull-centaur]
        maximums: 7 7 3 5 5 4 4 5 9

      warrior.hashut-apprentice-sorcerer:
        name: Apprentice Sorcerer
        aka: [Sorcerer]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 85
        experience: 20
        profile: 3 4 3 3 4 1 3 1 9
        race: chaos-dwarf
        equipment: [hashut-dwarf]
        skill_lists: [combat, academic, sons-of-hashut]
        grants: [
          ability.hard-to-kill, ability.hard-head, ability.used-to-armour,
          ability.chaos-dwarfs-magic,
        ]

      warrior.hashut-bull-centaur:
        name: Bull Centaur
        rank: hero
        max: 1
        cost: 75
        experience: 12
        profile: 7 4 3 4 4 1 3 2 9
        race: hashut-bull-centaur
        equipment: [hashut-dwarf]
        skill_lists: [combat, strength, sons-of-hashut]
        grants: [ability.hard-to-kill, ability.hard-head, ability.used-to-armour, ability.large]

      warrior.hashut-champion:
        name: Chaos Dwarf Champion
        aka: [Champion]
        rank: hero
        max: 2
        cost: 50
        experience: 8
        profile: 3 5 3 3 4 1 2 1 9
        race: chaos-dwarf
        equipment: [hashut-dwarf]
        skill_lists: [combat, shooting, strength, sons-of-hashut]
        grants: [ability.hard-to-kill, ability.hard-head, ability.used-to-armour]

      warrior.hashut-warrior:
        name: Chaos Dwarf Warrior
        aka: [Warrior]
        rank: henchman
        max: 6
        cost: 40
        profile: 3 4 3 3 4 1 2 1 9
        race: chaos-dwarf
        equipment: [hashut-dwarf]
        grants: [
          ability.hard-to-kill, ability.hard-head, ability.used-to-armour, ability.hashut-uncommon,
        ]

      warrior.hashut-blunderbusser:
        name: Blunderbuss Chaos Dwarf
        aka: [Blunderbusser]
        rank: henchman
        max: 3
        cost: 40
        profile: 3 4 3 3 4 1 2 1 9
        race: chaos-dwarf
        equipment: [hashut-blunderbusser]
        grants: [
          ability.hard-to-kill, ability.hard-head, ability.used-to-armour, ability.hashut-uncommon,
        ]

      warrior.hashut-hobgoblin:
        name: Hobgoblin
        rank: henchman
        min: 4
        cost: 15
        profile: 4 2 3 3 3 1 3 1 6
        race: hobgoblin
        equipment: [hashut-hobgoblin]
        grants: [ability.hobgoblin-skinny, ability.hobgoblin-nobody-cares, ability.never-hero]

      equipment.hashut-dwarf:
        name: Chaos Dwarf
        items: [
          dagger, mace, hammer, axe, sword, double-handed-weapon, blackshard-sword, blackshard-axe,
          blackshard-hammer, pistol, light-armour, heavy-armour, shield, helmet,
        ]
        prices: {blackshard-sword: 30, blackshard-axe: 30, blackshard-hammer: 30}

      equipment.hashut-blunderbusser:
        name: Blunderbusser
        items: [
          dagger, hammer, axe, sword, chaos-dwarf-blunderbuss, pistol, light-armour, heavy-armour,
          helmet,
        ]

      equipment.hashut-hobgoblin:
        name: Hobgoblin
        items: [dagger, axe, sword, hobgoblin-poisoned-daggers, short-bow, bow, light-armour, shield]

      ability.hashut-slavers:
        name: Slavers
        summary: A captive is never let go. He is sacrificed, or put to work.
        sets: {never-frees-captives: 1}
        modifiers:
          - {stat: captive-fate-barred, set: 1, when: result.sell-captive}

      outcome.sacrifice-to-hashut:
        name: Sacrificed to Hashut
        summary: The Apprentice Sorcerer gains 1 experience.
        tags: [captive-fate]
        do:
          when: warband.sons-of-hashut
          gain: {experience: 1}
          to: hero who is.hashut-apprentice-sorcerer

      outcome.put-to-work:
        name: Put to work
        summary: He digs up a shard. He then dies, or on a 1 escapes with his gear and D3 experience.
        tags: [captive-fate]
        do:
          when: warband.sons-of-hashut
          do:
            - gain: {wyrdstone: 1}
            - {roll: D6, id: escape, rows: {1: [{gain: {experience: D3}, to: other}, cancel]}}

      ability.indentured-servants:
        name: Indentured Servants
        summary: With fewer than four Hobgoblins, the warband recruits nobody else.
        modifiers: [{stat: hired-after-minimums, set: 1, when: [not starting, hero or henchman]}]

      ability.hashut-uncommon:
        name: Uncommon
        summary: A recruit to his group takes half as much again from the veterans' experience.
        sets: {veteran-rate: 1.5}

      ability.hobgoblin-skinny:
        name: Skinny
        summary: After going out of action, he leaves the warband on 1-3.

      injury-chart.hobgoblins:
        rolled_by: [has.hobgoblin-skinny]
        precedence: 2
        chart: {roll: D6, rows: {1-3: hobgoblin-deserts, 4+: unharmed}}

      outcome.hobgoblin-deserts: {name: one runs off, does: {leaves: deserted}}

      ability.hobgoblin-nobody-cares: {like: ability.just-squigs, name: Nobody Cares About Them}

      item.blackshard-sword:
        like: item.sword
        name: Blackshard sword
        summary: A sword of obsidian, with +1 S and -1 I.
        aka: [Sons of Hashut obsidian sword]
        grade: 1c
        publication: Troll magazine
        cost: 60
        rarity: 10
        buyers: warband.sons-of-hashut
        adds: {hit-strength: 1, strike-initiative: -1}

      item.blackshard-axe:
        like: item.axe
        name: Blackshard axe
        summary: An axe of obsidian, with +1 S and -1 I.
        aka: [Sons of Hashut obsidian axe]
        grade: 1c
        publication: Troll magazine
        cost: 60
        rarity: 10
        buyers: warband.sons-of-hashut
        adds: {hit-strength: 1, strike-initiative: -1}

      item.blackshard-hammer:
        like: item.hammer
        name: Blackshard hammer
        summary: A hammer of obsidian, with +1 S and -1 I.
        aka: [Sons of Hashut obsidian hammer]
        grade: 1c
        publication: Troll magazine
        cost: 60
        rarity: 10
        buyers: warband.sons-of-hashut
        adds: {hit-strength: 1, strike-initiative: -1}

      item.chaos-dwarf-blunderbuss:
        like: item.blunderbuss
        name: Chaos Dwarf blunderbuss
        summary: A blunderbuss that fires every other turn, and not just once.
        aka: [superior blunderbuss]
        grade: 1c
        publication: Troll magazine
        cost: 40
        rarity: 9
        buyers: warband.chaos-dwarfs
        sets: {once-a-battle: 0, reload-turns: 1}

      item.hobgoblin-poisoned-daggers:
        like: item.poison-daggers
        name: Hobgoblin poisoned daggers
        summary: A pair, for +1 attack and +1 I. A 6 to hit wounds automatically. The enemy saves at +1.
        grade: 1c
        publication: Troll magazine
        cost: 15
        rarity: 9
        buyers=: warband.sons-of-hashut
        users: is.hobgoblin
        adds: {strike-initiative: 1}
        modifiers+: [{stat: takes-poison, at_most: 0, when: item.hobgoblin-poisoned-daggers}]

      skill.unlimited-hatred:
        name: Unlimited Hatred
        summary: Hates every enemy.
        lists: [sons-of-hashut]
        sets: {hates: 1}

      sample.sons-of-hashut:
        name: The Brass Tithe
        warriors:
          - name: Drazhak
            type: hashut-apprentice-sorcerer
            gear: [hammer]
            traits: [spell.hashuts-fireball]
          - {name: Morgruk, type: hashut-bull-centaur, gear: [double-handed-weapon]}
          - {name: Bazrak, type: hashut-champion, gear: [blackshard-hammer]}
          - {name: Kharzum, type: hashut-champion, gear: [axe]}
          - {name: Old Smoke, type: hashut-blunderbusser, gear: [chaos-dwarf-blunderbuss]}
          - {name: The Sneaks, type: hashut-hobgoblin, count: 5, gear: [short-bow]}
