rules:
  nature-abilities:
    title: Natures
    summary: What a warrior is, and what he can never do.
    add:
      ability.large:
        name: Large Target
        summary: Shots at him are at +1 to hit, and he may always be picked out. He rates 20, not 5.
        aka: [large creature]
        tags: [large]
        sets: {base-width: 1.6, height: 2.2, large-target: 1}

      ability.animal:
        name: Animal
        summary: Gains no experience and cannot climb.
        aka: [animals]
        tags: [animal]
        grants: [ability.no-experience]
        modifiers:
          - {stat: climb, at_most: 0}

      ability.undead:
        name: Undead
        summary: Causes fear, feels no pain, and is immune to psychology and poison.
        tags: [undead]
        grants: [
          ability.fear, ability.immune-to-psychology, ability.immune-to-poison, ability.no-pain,
        ]

      ability.no-pain:
        name: No Pain
        summary: Stunned counts as knocked down.
        aka: [feel no pain]
        sets: {never-stunned: 1}

      ability.immune-to-poison:
        name: Immune to Poison
        summary: Poisons do nothing to him.

      ability.hard-to-kill:
        name: Hard to Kill
        summary: Injury rolls against him are 1-2 knocked down, 3-5 stunned and 6 out of action.
        sets: {felled-later: 1}

      ability.hard-head:
        name: Hard Head
        summary: Hammers, maces and clubs stun him no more easily than other weapons do.

      ability.no-run:
        name: May Not Run
        summary: Cannot run, but charges as usual.
        aka: [cannot run, can't run, no running]
        modifiers:
          - {stat: barred, add: 1, when: action.run, label: He cannot run}

      ability.no-experience:
        name: No Experience
        summary: Never gains experience.
        aka: [no brain, no XP]
        sets: {no-experience: 1}

      ability.never-leader:
        name: Never Leader
        summary: Cannot succeed a dead leader.
        modifiers: [{stat: may-lead, at_most: 0}]

      ability.never-hero:
        name: Never a Hero
        summary: Rolls again when The Lad's Got Talent comes up.
        modifiers: [{stat: promotable, at_most: 0}]

      ability.no-armour:
        name: No Armour
        summary: May never wear armour, whatever he learns.
        aka: [no armor]
        modifiers:
          - {stat: may-use, at_most: 0, when: {any: [slot.armour, slot.shield, slot.helmet]}}

      ability.no-missiles:
        name: No Missiles
        summary: May never use missile weapons, whatever he learns.
        modifiers:
          - {stat: may-use, at_most: 0, when: slot.missile}

      ability.no-equipment:
        name: No Equipment
        summary: May never carry anything, even as a Hero.
        modifiers:
          - {stat: may-use, at_most: 0}

      ability.any-group-size:
        name: Swarm
        summary: His group may be of any size.
        aka: [pack size]
        sets: {group-size: 99}
