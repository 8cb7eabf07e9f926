rules:
  blessed-bolts:
    title: Blessed bolts
    summary: The ammunition of the Protectorate of Sigmar and of the Vampire Hunters.
    credit: Letters of the Damned 3
    supplement: true
    rulings:
      - They serve any bow or crossbow, and last the campaign.
      - The Vampire Hunters' list does not describe them, so they are the Protectorate's.
    add:
      item.blessed-bolts:
        name: Blessed bolts
        grade: 2a
        publication: Letters of the Damned 3
        summary: +1 S with a bow or crossbow against the Undead, Daemons, the Possessed, mutants and wizards.
        cost: 25
        buyers: warband.protectorate-of-sigmar or warband.vampire-hunters-of-sylvania
        users: hero
        modifiers:
          - stat: hit-strength
            add: 1
            stacking: blessed-bolts
            when:
              - item.bow or item.crossbow or item.crossbow-pistol
              - any: [
                  enemy.is.undead, enemy.is.daemon, enemy.is.possessed, enemy.has.mutable,
                  enemy.is.wizard,
                ]
