rules:
  missile-weapons:
    title: Missile weapons
    summary: Bows, crossbows and thrown weapons.
    add:
      item.short-bow:
        name: Short bow
        grade: core
        publication: Mordheim Rulebook
        summary: 16", S3.
        tags: [bow]
        slot: missile
        cost: 5
        sets: {range: 16, hit-strength: 3}

      item.bow:
        name: Bow
        grade: core
        publication: Mordheim Rulebook
        summary: 24", S3.
        tags: [bow]
        slot: missile
        cost: 10
        sets: {range: 24, hit-strength: 3}

      item.long-bow:
        name: Long bow
        grade: core
        publication: Mordheim Rulebook
        summary: 30", S3.
        tags: [bow]
        slot: missile
        cost: 15
        sets: {range: 30, hit-strength: 3}

      item.elf-bow:
        name: Elf bow
        grade: core
        publication: Mordheim Rulebook
        summary: 36", S3, save -1.
        aka: [elven bow]
        tags: [bow]
        slot: missile
        cost: 35
        cost_dice: 3D6
        rarity: 12
        sets: {range: 36, hit-strength: 3}
        adds: {armour-piercing: 1}

      item.crossbow:
        name: Crossbow
        grade: core
        publication: Mordheim Rulebook
        aka: [arbalète]
        summary: 30", S4. Move or fire.
        tags: [crossbow]
        slot: missile
        cost: 25
        sets: {range: 30, hit-strength: 4}
        grants: [ability.move-or-fire]

      item.repeater-crossbow:
        name: Repeater crossbow
        grade: core
        publication: Mordheim Rulebook
        summary: 24", S3. May fire twice, at -1 to hit.
        aka: [repeating crossbow]
        tags: [crossbow]
        slot: missile
        cost: 40
        rarity: 8
        sets: {range: 24, hit-strength: 3}
        modifiers:
          - {stat: shots, set: 2, when: rapid-fire}
          - {stat: to-hit, add: -1, when: rapid-fire}

      item.crossbow-pistol:
        name: Crossbow pistol
        grade: core
        publication: Mordheim Rulebook
        summary: 10", S4. Also shoots once, at -2, before a combat's first blows.
        aka: [pistol crossbow, hand crossbow]
        tags: [brace]
        slot: missile
        cost: 35
        rarity: 9
        sets: {range: 10, hit-strength: 4, opening-shot: 1}
        modifiers:
          - {stat: to-hit, add: -2, when: point-blank}

      item.sling:
        name: Sling
        grade: core
        publication: Mordheim Rulebook
        summary: 18", S3. Standing still, may fire twice within 9", at -1 to hit.
        tags: [sling]
        slot: missile
        cost: 2
        sets: {range: 18, hit-strength: 3}
        modifiers:
          - {stat: shots, set: 2, when: [rapid-fire, not moved, not long-range]}
          - {stat: to-hit, add: -1, when: rapid-fire}

      item.throwing-knives:
        name: Throwing knives
        grade: core
        publication: Mordheim Rulebook
        summary: 6", the thrower's S. No penalty for range or moving.
        aka: [
          throwing knife, throwing stars, throwing star, throwing daggers, throwing axes,
          throwing axe, shuriken,
        ]
        tags: [thrown, quick-to-aim, throwing-knives]
        slot: missile
        cost: 15
        rarity: 5
        sets: {range: 6}
