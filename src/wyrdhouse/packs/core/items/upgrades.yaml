rules:
  upgrades:
    title: Finer weapons
    summary: Better makes of an ordinary weapon, which keeps its own rules.
    add:
      upgrade.gromril:
        name: Gromril
        grade: core
        publication: Mordheim Rulebook
        summary: The enemy saves at a further -1.
        fits: {any: [item.one-handed, item.two-handed]}
        cost_times: 4
        rarity: 11
        adds: {armour-piercing: 1}

      upgrade.ithilmar:
        name: Ithilmar
        grade: core
        publication: Mordheim Rulebook
        summary: +1 I for this weapon's attacks.
        fits: {any: [item.one-handed, item.two-handed]}
        cost_times: 3
        rarity: 9
        adds: {blow-initiative: 1}

      upgrade.blessed:
        name: Blessed
        grade: core
        publication: Mordheim Rulebook
        summary: Wounds the Undead and the Possessed on 2+.
        fits: {any: [slot.melee, slot.missile]}
        on_sale: false
        modifiers:
          - {stat: wound-need, at_most: 2, when: {any: [enemy.is.undead, enemy.is.possessed]}}

      upgrade.jewelled:
        name: Jewelled
        grade: core
        publication: Mordheim Rulebook
        summary: Worth twice as much as a plain one.
        aka: [jeweled]
        cost_times: 2
        on_sale: false
