rules:
  weak-slings:
    title: Slings are Strength 2
    topic: Shooting
    optional: true
    summary: A sling hits at Strength 2, and not 3.
    patch:
      item tagged sling: {sets: {hit-strength: 2}}

  slow-slings:
    title: Slings fire once
    topic: Shooting
    optional: true
    summary: A sling never fires twice in a turn, however near its target is.
    warns:
      streamlined.missiles: a sling fires only once under that rule already
    patch:
      item tagged sling:
        modifiers-:
          - {stat: shots, set: 2, when: [rapid-fire, not moved, not long-range]}
          - {stat: to-hit, add: -1, when: rapid-fire}

  slow-crossbows:
    title: No Quick Shot with crossbows
    topic: Shooting
    optional: true
    summary: The skill Quick Shot works only with bows. A bowman may still move and shoot twice.
    rulings:
      - A repeater crossbow keeps its own two shots at -1 to hit.
    clashes: [buckner.quick-shot]
    patch:
      skill.quick-shot:
        summary: Shoots twice a turn with a bow.
        modifiers: [{stat: shots, set: 2, when: item.bow}]

  deadly-guns:
    title: Handguns injure more
    topic: Shooting
    optional: true
    summary: A shot from a handgun adds 1 to the injury roll.
    settings:
      guns:
        label: It holds for
        default: handguns
        options: {handguns: Handguns only, long: Handguns and rifles, all: Every blackpowder weapon}
    warns:
      streamlined.long-guns: both make long guns deadlier, so they put out of action on 3+
    under:
      guns = handguns:
        modifiers: [{stat: injury-roll, add: 1, when: [shooting, item.handgun]}]
      guns = long:
        modifiers: [{stat: injury-roll, add: 1, when: [shooting, item.long-gun or item.handgun]}]
      guns = all:
        modifiers: [{stat: injury-roll, add: 1, when: [shooting, item.blackpowder]}]

  few-shooters:
    title: Only some may carry missile weapons
    topic: Shooting
    optional: true
    summary: Only a share of a warband's models may have missile weapons.
    rulings:
      - Hirelings count, and the share is rounded down.
    settings:
      share: {label: At most, default: half, options: {half: Half of them, third: A third of them}}
    add:
      limit.few-shooters:
        summary: At most half of the models may have missile weapons.
        of: models
        counts: slot.missile
        at_most: models / 2
    under:
      share = third:
        patch:
          limit.few-shooters:
            summary: At most a third of the models may have missile weapons.
            at_most: models / 3
