rules:
  large-injuries:
    title: Large henchmen are injured as Heroes
    topic: Injuries
    optional: true
    summary: >-
      An Ogre, a Rat Ogre or another large henchman who goes out of action rolls on the serious
      injury chart.
    rulings:
      - It is for one who is a group by himself, since a group has only one profile to injure.
      - One with a rule of his own for this, such as a Troll, keeps it.
    patch:
      injury-chart.serious: {rolled_by+: [[henchman, is.large, models = 1]]}

  hardy-henchmen:
    title: Henchmen die only on a 1
    topic: Injuries
    optional: true
    summary: A henchman or a Hired Sword who went out of action is lost on a 1, and not on a 2.
    rulings:
      - Those who roll on another chart, such as Daemons and Snotlings, still do.
    patch:
      injury-chart.henchmen: {chart: {rows=: {1: lost, 2+: unharmed}}}

  retirement:
    title: The same injury twice retires a Hero
    topic: Injuries
    optional: true
    summary: >-
      A Hero who suffers a second Leg Wound, Chest Wound, Hand Injury, Nervous Condition or Old Battle
      Wound leaves the warband.
    rulings:
      - He takes his equipment with him, as one who is blinded does.
      - A Hero who has two already stays, until he suffers a third.
    add:
      outcome.hurt-once-too-often: {name: The same injury again, does: {leaves: retired}}
    reacts:
      - event: injury-result
        order: 20  # Any re-roll, hook or peg leg comes first.
        when:
          - hero
          - any:
              - [result.leg-wound, has.leg-wound]
              - [result.chest-wound, has.chest-wound]
              - [result.hand-injury, has.hand-injury]
              - [result.nervous-condition, has.nervous-condition]
              - [result.old-battle-wound, has.old-battle-wound]
        do: {instead: outcome.hurt-once-too-often}

  armoured-recovery:
    title: Heavy armour re-rolls a serious injury
    topic: Injuries
    optional: true
    summary: A Hero in heavy armour may roll his serious injury again. The second roll stands.
    rulings:
      - Gromril, ithilmar and every other sort of heavy armour count.
    reacts:
      - event: injury-result
        order: -5
        when: [rolled-on.serious, has.any-heavy-armour, not result.harmless]
        do: {may: "re-roll for his armour?", do: reroll}

  armour-saves-lives:
    title: An armour save spares the injury roll
    topic: Injuries
    optional: true
    summary: >-
      After the battle, a warrior who went out of action takes his armour save. If he passes, he does
      not roll for injury.
    settings:
      who:
        label: It is for
        default: heroes
        options: {heroes: Heroes only, everyone: Every warrior}
    warns:
      common.armoured-recovery: a Hero in heavy armour has both the save and the re-roll
    under:
      who = heroes:
        reacts:
          - event: injury-roll
            when: hero
            do: {roll: D6, needs: armour-save, passed: cancel}
      who = everyone:
        reacts:
          - event: injury-roll
            do: {roll: D6, needs: armour-save, passed: cancel}

  second-chance:
    title: A second chance after each battle
    topic: Injuries
    optional: true
    summary: After each battle a warband may re-roll a serious injury. The second roll stands.
    settings:
      rerolls: {label: Re-rolls after each battle, default: 1, options: {1: One, 2: Two}}
    adds: {serious-injury-rerolls: $rerolls}
