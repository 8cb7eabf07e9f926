rules:
  shadowlord:
    title: Rewards of the Shadowlord
    summary: >-
      In place of a new skill, a Magister or a Mutant may go to the Pit and roll 2D6. On 2 he is lost,
      and on 3-6 ignored. 7-8 is a mutation of his choice, but on a further 1 he loses a point of a
      characteristic instead. 9-10 is Chaos Armour, with a 4+ save. 11 is a Daemon Weapon, with +1 S and
      +1 to hit. On 12 he is possessed: +1 WS, S, A and W, but he loses D3 skills, and uses no arms or
      armour but these gifts.
    credit: The Mordheim rulebook's optional rules
    optional: true
    rulings:
      - The advance is spent, whatever he rolls. One who is lost takes his gear with him.
      - He may pick a mutation that he has, as he might buy it twice. No characteristic falls to 0.
      - The armour and the weapon are his for good. Gear that he can no longer use goes to the stash.
      - He has the armour once, and is possessed once. A second such roll does nothing.
      - A Daemon Weapon takes one hand, whatever its form.
      - One who is possessed keeps his spells, and fights unarmed at no penalty.
    reacts:
      - event: picks-skill
        when: [warband.cult-of-the-possessed, {any: [is.magister, is.mutant]}]
        do:
          may: Go to the Pit, in place of a new skill?
          usually: "no"
          do: [cancel, {use: outcome.rewards-of-the-shadowlord}]

  # The table is always there, so that a scenario or a club's rule may `use` it.
  gifts-of-the-pit:
    title: The Shadowlord's gifts
    summary: The table of the Shadowlord's rewards, which is rolled only when a rule calls for it.
    credit: The Mordheim rulebook's optional rules
    add:
      outcome.rewards-of-the-shadowlord:
        name: Rewards of the Shadowlord
        summary: >-
          Roll 2D6. 2: he is lost to the warband. 3-6: nothing. 7-8: a mutation of his choice, or on
          a D6 of 1, a wasting one. 9-10: Chaos Armour. 11: a Daemon Weapon. 12: he is possessed by
          a Daemon, and loses D3 skills.
        tags: [summarised]
        roll: 2D6
        rows:
          2: {leave: warped by the Shadowlord's wrath, name: Wrath}
          3-6: {say: "{he} is beneath the Shadowlord's notice"}
          7-8:
            roll: D6
            name: a mutation
            id: mutation
            rows: {1: {use: outcome.wasting-mutation}, 2+: {use: outcome.chosen-mutation}}
          9-10:
            if: has.chaos-armour
            then: {say: "{he} has Chaos Armour already"}
            else: [{discard: slot.armour, stash: true}, {give: item.chaos-armour, bound: true}]
          11: [{give: item.daemon-weapon, bound: true}, {discard: excess, stash: true}]
          12:
            if: has.daemon-ridden
            then: {say: "{he} is possessed already"}
            else:
              - {give: ability.daemon-ridden}
              - {forget: skill, number: D3}
              - {discard: unusable, stash: true}
      outcome.wasting-mutation:
        name: A wasting mutation
        summary: He loses a point of one characteristic that is above 1, as his player likes.
        tags: [summarised]
        do:
          choose:
            Lose 1 Ballistic Skill: {boost: {BS: -1}, when: BS > 1}
            Lose 1 Initiative: {boost: {I: -1}, when: I > 1}
            Lose 1 Leadership: {boost: {Ld: -1}, when: Ld > 1}
            Lose 1 Weapon Skill: {boost: {WS: -1}, when: WS > 1}
            Lose 1 Movement: {boost: {M: -1}, when: M > 1}
            Lose 1 Strength: {boost: {S: -1}, when: S > 1}
            Lose 1 Toughness: {boost: {T: -1}, when: T > 1}
            Lose 1 Attack: {boost: {A: -1}, when: A > 1}
            Lose 1 Wound: {boost: {W: -1}, when: W > 1}
      outcome.chosen-mutation:
        name: A mutation of his choice
        summary: His player picks one of the mutations of the Possessed.
        tags: [summarised]
        do:
          choose:
            Great Claw: {give: mutation.great-claw, stacks: true}
            Scorpion Tail: {give: mutation.scorpion-tail, stacks: true}
            Extra Arm: {give: mutation.extra-arm, stacks: true}
            Hideous: {give: mutation.hideous}
            Cloven Hoofs: {give: mutation.cloven-hoofs, stacks: true}
            Tentacle: {give: mutation.tentacle, stacks: true}
            Spines: {give: mutation.spines}
            Blackblood: {give: mutation.blackblood}
            Daemon Soul: {give: mutation.daemon-soul}

      item.daemon-weapon:
        name: Daemon Weapon
        summary: +1 S and +1 to hit. It has none of the rules of the weapon that it looks like.
        aka: [demon weapon]
        tags: [one-handed, bladed, gift-of-chaos]
        slot: melee
        bound: true
        adds: {hit-strength: 1, to-hit: 1}
        modifiers: [{stat: may-use, add: 1, when: item.daemon-weapon}]
      ability.daemon-ridden:
        name: Possessed by a Daemon
        summary: >-
          +1 WS, S, A and W, beyond his maximums. He uses no weapon or armour but the gifts of Chaos.
        adds: {WS: 1, S: 1, A: 1, W: 1}
        sets: {needs-no-weapon: 1}
        modifiers:
          - {stat: free-items, at_most: 0}
          - stat: may-use
            at_most: 0
            when:
              - any: [slot.melee, slot.missile, slot.shield, slot.armour, slot.helmet]
              - not item.gift-of-chaos
