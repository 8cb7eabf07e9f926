rules:
  arming:
    title: Arming warriors
    summary: >-
      Two close combat slots, which shields and daggers fill too, and not both for two-handed weapons
      or polearms. One missile slot, of which a pistol takes half. Lances and throwing stars are free.
    rulings:
      - The free dagger counts only if the player takes it.
      - A pair of weeping blades or fighting claws is two weapons.
    replace:
      limit.close-combat-weapons:
        summary: Two close combat slots, which shields and daggers fill too.
        of: gear
        counts: [{any: [slot.melee, slot.shield]}, not item.lance]
        weights: [{when: item.pair, counts: 2}]
        at_most: 2
      limit.missile-weapons:
        summary: One missile slot, of which a pistol takes half. Throwing stars are free.
        of: gear
        counts: [slot.missile, not item.throwing-knives]
        weights: [{when: item.pistol, counts: 0.5}]
        at_most: 1
    add:
      limit.long-weapons:
        summary: One two-handed weapon or polearm at most.
        of: gear
        counts: [slot.melee, {any: [item.two-handed, item.polearm]}]
        at_most: 1
