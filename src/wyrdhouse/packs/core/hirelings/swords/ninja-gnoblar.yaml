rules:
  hire-ninja-gnoblar:
    title: Ninja Gnoblar
    summary: A Gnoblar who has spied on the Dragon Monks, and is still a coward.
    credit: Mordheimer Information Centre
    supplement: true
    rulings:
      - >-
        We read his page to say that Ogres may hire him though they cause fear, as the Ogre Hunting
        Party lists him. One transcription has him never serve Ogres.
      - His robe counts as toughened leathers.
      - Expert Rooftop Jumper is his special skill.
    add:
      warrior.ninja-gnoblar:
        name: Ninja Gnoblar
        summary: A Gnoblar who has spied on the Dragon Monks, and is still a coward.
        grade: 2a
        publication: Mordheimer's Information Centre
        rank: hired-sword
        max: 1
        cost: 35
        upkeep: 10
        rating: 8
        profile: 4 3 3 3 3 1 4 1 6
        race: gnoblar
        skill_lists: [shooting, speed, ninja-gnoblar]
        grants: [ability.rooftop-to-rooftop, ability.still-scared]
        kits: [[gnoblars-bo, gnoblars-shurikens, toughened-leathers]]

      item.gnoblars-bo:
        name: Bo
        summary: Gives one more attack, and parries. Takes both hands.
        tags: [two-handed, bludgeoning]
        slot: melee
        sets: {weapon-attacks: 1}
        grants: [ability.parry]
      item.gnoblars-shurikens:
        name: Stealthy shurikens
        summary: >-
          Throwing stars. He stays hidden as he throws, unless his target passes an Initiative test.
        tags: [thrown, quick-to-aim, throwing-knives]
        slot: missile
        sets: {range: 6, silent: 1}

      ability.rooftop-to-rooftop:
        name: Rooftop to Rooftop
        summary: Leaping a gap takes none of his movement.
        sets: {free-gaps: 1}

      ability.still-scared:
        name: Still Scared
        summary: >-
          He neither joins nor stays beside anyone who causes fear, except in a warband of Ogres.
        modifiers:
          - stat: not-for-hire
            set: 1
            when: [not warband.ogre, friend.has.fear]
            label: He is scared of the company
        reacts:
          - event: before-battle
            when: [has.still-scared, not warband.ogre, count(friend who stat.causes-fear > 0) > 0]
            do: {leave: scared off, mourned: false}

      skill-list.ninja-gnoblar: {name: Ninja Gnoblar, special: true}
      skill.expert-rooftop-jumper:
        name: Expert Rooftop Jumper
        summary: Leaps gaps of 4", and re-rolls a failed test to jump or to dive.
        lists: [ninja-gnoblar]
        modifiers:
          - {stat: gap, at_least: 4}
          - {stat: test-reroll, set: 1, when: test.jump or test.dive}
