rules:
  arabian-tomb-raiders:
    title: Arabian Tomb Raiders
    summary: Nomads of the desert, with a Mystic and slaves.
    credit: Town Cryer 20
    supplement: true
    rulings:
      - One transcription allows one Champion; we follow the printed two.
      - One transcription prices light armour at 20 gc; we follow the printed 50.
      - A jambiya is a dagger, and a scimitar a sword.
      - Desert Trader adds to every Hero's roll for a rare item.
    add:
      list.arabian-tomb-raiders:
        name: Arabian Tomb Raiders
        summary: Desert nomads who hate the Undead, with elemental magic and cheap slaves.
        aka: [Araby Nomads, Arab Tomb Raiders, Tomb Raiders, Arabians]
        grade: 1b
        publication: Town Cryer 20
        tags: [unofficial, human, good]
        gold: 500
        min: 3
        max: 15
        warriors: [sheikh, arabian-champion, arabian-mystic, bedouin, nomad-warrior, arabian-slave]
        modifiers: [{stat: rare-roll, add: 1, when: friend.has.desert-trader, label: Desert Trader}]
        members_have: [ability.arabian-hatred]

      warrior.sheikh:
        name: Sheikh
        aka: [Sheik]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [arabian-warrior]
        skill_lists: [combat, shooting, academic, strength, speed, arabians]

      warrior.arabian-champion:
        name: Champion
        rank: hero
        max: 2
        cost: 40
        experience: 8
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [arabian-warrior]
        skill_lists: [combat, strength, speed, arabians]

      warrior.arabian-mystic:
        name: Mystic
        aka: [Nomadic Mystic]
        rank: hero
        max: 1
        cost: 40
        experience: 8
        profile: 4 2 2 3 3 1 3 1 7
        race: human
        equipment: [arabian-warrior]
        skill_lists: [academic, speed, arabians]
        grants: [ability.arabian-elemental-magic]

      warrior.bedouin:
        name: Bedouin
        rank: henchman
        max: 2
        cost: 35
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [arabian-warrior]
        grants: [ability.desert-trader]

      warrior.nomad-warrior:
        name: Nomad Warrior
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [arabian-warrior]

      warrior.arabian-slave:
        name: Slave
        rank: henchman
        max: 5
        cost: 15
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        equipment: [arabian-slave]
        grants: [ability.life-of-slavery]

      equipment.arabian-warrior:
        name: Warrior
        items: [
          dagger, mace, hammer, sword, spear, flail, double-handed-weapon, short-bow, bow, tufenk,
          handgun, light-armour, shield, buckler, helmet,
        ]
        prices: {light-armour: 50}

      equipment.arabian-slave:
        name: Slave
        items: [dagger, club, hammer, katar, sword, spear, shield]

      ability.arabian-hatred:
        name: Hate Undead
        summary: A Hero hates all the Undead.
        modifiers: [{stat: hates, set: 1, when: [hero, enemy.is.undead]}]

      ability.desert-trader:
        name: Desert Trader
        summary: +1 to the warband's rolls for rare items, however many Bedouins it has.

      ability.life-of-slavery:
        name: Life of Slavery
        summary: One who rolls The Lad's Got Talent is put to death, and the rest roll again.
        reacts: [{event: talent, do: [{leave: executed, dies: true}, cancel]}]

      skill-list.arabians: {name: Arabian, special: true}

      skill.sand-worm:
        name: Sand Worm
        summary: Out of doors he may hide with nothing to hide behind.
        lists: [arabians]
        modifiers: [{stat: hides-in-the-open, set: 1, when: not indoors}]

      skill.arabian-hit-and-run:
        name: Hit and Run
        summary: He may shoot after he runs, at -2 to hit in place of -1.
        lists: [arabians]
        reacts:
          - event: runs
            do:
              - {unmark: ran, quiet: true}
              - {give: condition.arabian-on-the-run, until: turn-ends, quiet: true}
      condition.arabian-on-the-run:
        name: Shooting on the run
        summary: A further -1 to hit with a missile.
        modifiers: [{stat: to-hit, add: -1, when: shooting}]

      skill.weather-tolerant:
        name: Weather Tolerant (not enforced)
        aka: [Weather Tolerant]
        summary: Heat and other weather do nothing to him. No rule here rolls for weather.
        tags: [not-enforced]
        lists: [arabians]

      sample.arabian-tomb-raiders:
        name: The Sons of the Dune
        warriors:
          - {name: Harun al-Qamar, type: sheikh, gear: [sword, bow]}
          - {name: Jalil, type: arabian-champion, gear: [flail]}
          - {name: Samira, type: arabian-champion, gear: [sword, mace]}
          - {name: Old Zahir, type: arabian-mystic, gear: [mace], traits: [spell.storm-of-magic]}
          - {name: The Guide, type: bedouin, gear: [tufenk]}
          - {name: The Cousins, type: nomad-warrior, count: 4, gear: [bow]}
          - {name: The Bearers, type: arabian-slave, count: 4, gear: [club]}
