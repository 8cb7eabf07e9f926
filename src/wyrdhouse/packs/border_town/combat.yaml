rules:
  combat-defence:
    title: Combat Defence
    summary: On foot, a one-handed weapon and a shield give +1 to the armour save in close combat.
    clashes: [streamlined.shield]
    modifiers:
      - stat: armour-save
        add: 1
        when:
          - melee
          - wields.shield
          - not mounted
          - any:
              - wields.one-handed
              - not: {any: [unarmed, wields.two-handed, wields.pair, wields.pistol]}

  misfire-reroll:
    title: Reliable guns
    summary: Pistols, duelling pistols and handguns may re-roll the misfire die once.
    rulings:
      - Every such gun counts as bought in this campaign.
      - A burst, the worst result, is always re-rolled. The player chooses for any other.
      - Bots and the odds re-roll only a burst.
      - Repeaters and double-barrelled guns have no re-roll.
    needs: [border-town.misfires]
    modifiers:
      - stat: misfire-reroll
        set: 1
        when:
          - item.handgun or item.pistol
          - not: {any: [item.warplock-pistol, item.double-barrelled, item.repeater]}
