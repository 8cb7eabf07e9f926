rules:
  fallen-explore:
    title: Fallen Heroes still explore
    topic: Rewards
    optional: true
    summary: A Hero who went out of action rolls his exploration die all the same.
    rulings:
      - One who died, is a captive or missed the battle does not.
      - He still cannot look for a rare item.
    modifiers: [{stat: search-dice, at_least: 1, when: [hero, fought, not has.captive]}]

  six-dice:
    title: Always six exploration dice
    topic: Rewards
    optional: true
    summary: Every warband explores with six dice, however many Heroes it has left.
    rulings:
      - The six take the place of the Heroes' own dice, and of any choice that a Hero has among his.
      - A victory, or any other bonus, still adds a die. Six are kept, as usual.
    clashes: [common.fallen-explore]
    warns:
      buckner.exploration-dice: if fallen Heroes roll a die, theirs come on top of the six
    modifiers:
      - {stat: search-dice, add: -1, when: [hero, unhurt]}
      - {stat: exploration-dice, add: 6}

  last-look:
    title: Nobody comes home empty-handed
    topic: Rewards
    optional: true
    summary: A warband with no exploration dice rolls two, and keeps the lower.
    clashes: [common.six-dice]
    reacts:
      - {event: exploring, when: dice = 0, do: [{explore: worst of 2D6}, cancel]}

  income:
    title: A steady income
    topic: Rewards
    optional: true
    summary: After each battle every warband gains some gold, win or lose, beside its wyrdstone.
    settings:
      gold:
        label: It gains
        default: 2d3x10
        options: {d6x5: D6 × 5 gc, d6x10: D6 × 10 gc, 2d3x10: 2D3 × 10 gc}
    reacts:
      - {event: after-battle, do: {gain: {gold: $gold}}}

  hero-slayer:
    title: More experience for felling a Hero
    topic: Rewards
    optional: true
    summary: A Hero gains further experience for each enemy Hero whom he puts out of action.
    rulings:
      - It is given in every scenario. A Hired Sword or a Dramatis Persona is not a Hero.
    settings:
      experience: {label: Further experience, default: 1, options: {1: One point, 2: Two points}}
    add:
      award.hero-slayer:
        name: Enemy Heroes out of action
        general: true
        to: hero
        fact: out-of-action
        done_to: hero
        experience: $experience

  survivors:
    title: More experience for surviving
    topic: Rewards
    optional: true
    summary: Each Hero and each group gains 1 more experience for coming through a battle.
    settings:
      who:
        label: It goes to
        default: all
        options: {all: All who survive, unhurt: Those not taken out of action}
    add:
      award.came-through: {name: Came through, general: true, experience: 1}
    under:
      who = unhurt:
        patch: {award.came-through: {to: unhurt}}
