version: 1
id: old-club
name: The old club's rules
credit: The Wyrdhouse tests
rules:
  off-hand:
    summary: The second weapon is at -1 to hit.
    rulings: [A fist counts as a weapon.]
    modifiers:
      - {stat: to-hit, add: -1, when: off-hand}
  pistols:
    settings:
      price: {label: A pistol costs, default: 12}
    patch:
      item.pistol: {cost: $price}
  cheap-helmets:
    multiply:
      item.helmet: {cost: 0.5}
  no-blunderbusses:
    add:
      limit.no-blunderbusses:
        {summary: No blunderbusses., of: warband-gear, counts: item.blunderbuss, at_most: 0}
  no-limit-on-blades:
    remove: [limit.close-combat-weapons]
  mercy:
    patch:
      injury-chart.henchmen: {chart: {rows=: {1: lost, 2+: unharmed}}}
  war-pick:
    add:
      item.war-pick:
        slot: melee
        cost: 12
        tags: [one-handed]
        counts_as: axe
        adds: {armour-piercing: 2}
  shield-wall:
    add:
      skill.shield-wall:
        lists: [combat]
        modifiers:
          - {stat: armour-save, add: 1, when: [melee, wields.shield]}
  crowds:
    optional: true
    adds: {max-size: 3}
  courtesy:
    summary: The winner buys the tea.
