rules:
  starting-gold:
    title: More or less starting gold
    topic: Warbands
    optional: true
    summary: A new warband has some other sum to spend than the usual 500 gc.
    rulings:
      - A richer list keeps its lead in proportion. Where others have 600 gc, Marienburg has 720.
    settings:
      gold:
        label: A new warband has
        default: 600
        options: {400: 400 gc, 550: 550 gc, 600: 600 gc, 750: 750 gc, 1000: "1,000 gc"}
    under:
      gold = 400: {multiply: {every list: {gold: 0.8}}}
      gold = 550: {multiply: {every list: {gold: 1.1}}}
      gold = 600: {multiply: {every list: {gold: 1.2}}}
      gold = 750: {multiply: {every list: {gold: 1.5}}}
      gold = 1000: {multiply: {every list: {gold: 2}}}

  size-cap:
    title: A cap on warband size
    topic: Warbands
    optional: true
    summary: No list allows more than so many warriors. One that allows fewer keeps its own limit.
    rulings:
      - A Halfling cookbook, or anything else that makes room, still adds to it.
    settings:
      most: {label: At most, default: 15, options: {10: 10 warriors, 12: 12 warriors, 15: 15 warriors}}
    clashes: [buckner.warband-size]
    modifiers: [{stat: listed-size, at_most: $most}]

  larger-warbands:
    title: Larger warbands
    topic: Warbands
    optional: true
    summary: Every warband has room for more warriors than its list allows.
    settings:
      more: {label: Further warriors, default: 3, options: {1: One, 2: Two, 3: Three, 5: Five}}
    warns:
      common.size-cap: the further warriors come on top of the cap
      common.growing-warbands: the further warriors come on top of the 12 at the start
      buckner.warband-size: the further members come on top of the 15
    adds: {max-size: $more}

  growing-warbands:
    title: Warbands grow with each battle
    topic: Warbands
    optional: true
    summary: A warband has room for 12 warriors, and for one more after each battle that it fights.
    settings:
      until:
        label: It grows
        default: list
        options: {list: Up to its list's own limit, always: Past its list's limit too}
    clashes: [buckner.warband-size]
    modifiers: [{stat: listed-size, at_most: 12 + games-played}]
    under:
      until = always:
        modifiers: [{stat: listed-size, at_least: 12 + games-played}]

  hero-limit:
    title: More or fewer Heroes
    topic: Warbands
    optional: true
    summary: A warband may have some other number of Heroes than the usual six.
    rulings:
      - A list's limit on each type of Hero stands, so further places are for promoted henchmen.
    settings:
      most: {label: At most, default: 7, options: {5: Five Heroes, 7: Seven Heroes, 8: Eight Heroes}}
    modifiers:
      - {stat: max-heroes, at_least: $most}
      - {stat: max-heroes, at_most: $most}

  replace-leader:
    title: A dead leader may be replaced
    topic: Warbands
    optional: true
    summary: >-
      A warband that loses its leader may hire another at once, at the usual price. The Hero who
      stood in for him steps down.
    rulings:
      - A list with its own rule of succession keeps it, so the Undead still wait a game for a Vampire.
    clashes: [buckner.new-leader]
    sets: {leader-for-hire: 1}

  all-skills:
    title: Heroes use every skill list
    topic: Warbands
    optional: true
    summary: Every Hero on a list may learn Combat, Shooting, Academic, Strength and Speed skills.
    rulings:
      - A warband's special skills stay its own, and a skill that is only for some still is.
      - A henchman who becomes a Hero still picks two lists. Hirelings keep their own.
    patch:
      warrior tagged hero: {skill_lists+: [combat, shooting, academic, strength, speed]}

  unique-skills:
    title: Heroes learn different skills
    topic: Warbands
    optional: true
    summary: Only so many warriors of a warband may learn the same skill.
    rulings:
      - A skill that a warrior has by his type does not count.
    settings:
      most: {label: Each skill may be learned, default: 1, options: {1: Once, 2: Twice}}
    add:
      limit.unique-skills:
        summary: The club limits how many warriors of a warband may learn the same skill.
        of: warband-skills
        method: alike
        at_most: $most

  two-spell-rolls:
    title: Roll twice for the first spell
    topic: Warbands
    optional: true
    summary: A new wizard or priest rolls twice for his first spell or prayer, and picks one.
    clashes: [buckner.chosen-spell]
    sets: {spell-rolls: 2}

  few-hired-swords:
    title: Few Hired Swords, or none
    topic: Warbands
    optional: true
    summary: A warband may employ only so many Hired Swords at a time.
    settings:
      most: {label: At most, default: 1, options: {0: None at all, 1: One, 2: Two, 3: Three}}
    add:
      limit.few-hired-swords:
        summary: The club limits how many Hired Swords a warband may have.
        of: models
        counts: hired-sword
        at_most: $most

  no-personae:
    title: No Dramatis Personae
    topic: Warbands
    optional: true
    summary: Named characters, such as Aenur and Johann the Knife, cannot be sought or hired.
    ban: [warrior tagged dramatis-persona]
