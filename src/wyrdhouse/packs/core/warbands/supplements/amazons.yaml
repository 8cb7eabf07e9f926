rules:
  amazon-customs:
    title: Amazon customs
    summary: What both lists of Amazons do with a captive.
    credit: Town Cryer 15 and 23
    supplement: true
    rulings:
      - They sacrifice captives as the Possessed do, but explore and hire as humans.
    add:
      outcome.amazon-sacrifice:
        name: Sacrificed to the Amazons' gods
        summary: The leader gains 1 experience. In Lustria a Lizardman also yields enchanted skins.
        tags: [captive-fate]
        do:
          when: warband.amazon
          do:
            - {gain: {experience: 1}, to: leader}
            - {give: item.enchanted-skins, when: [warband.amazons-lustria, other.is.lizardman]}
