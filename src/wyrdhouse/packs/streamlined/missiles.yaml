rules:
  missiles:
    title: Shorter ranges
    summary: >-
      Sling 12". Crossbow 24", with Armour Piercing 1. Short bow 14", bow 18", long bow 24" and Elf
      bow 30".
    rulings:
      - A weapon has only the rules that the draft lists, so a sling fires once.
      - >-
        A weapon that the draft does not list, such as a harpoon crossbow or a sunstaff, keeps its
        own profile.
    patch:
      item.sling: {summary: '12", S3.', sets: {range: 12}, modifiers: []}
      item.crossbow:
        summary: 24", S4, Armour Piercing 1. Move or fire.
        sets: {range: 24}
        adds: {armour-piercing: 1}
      item.short-bow: {summary: '14", S3.', sets: {range: 14}}
      item.bow: {summary: '18", S3.', sets: {range: 18}}
      item.long-bow: {summary: '24", S3.', sets: {range: 24}}
      item.elf-bow: {summary: '30", S3.', sets: {range: 30}, adds=: {}}

  throwing-stars:
    title: Throwing stars
    summary: >-
      6" and S2. They may be thrown after a full move, and twice at -1. They fire before all else
      but heroic shots.
    rulings:
      - A full move is a run.
      - A warrior who carries another missile weapon too shoots at the usual time.
      - Throwing axes, belaying pins and javelins are not stars.
    add:
      step.first-shots: {follows: start-of-shooting, tags: [played], run: "py:turn.first_shots"}
      reminder.first-shots:
        summary: Only the weapons that fire first may shoot now.
        during: [first-shots]
        of: []
        uses: [fires-first]
    patch:
      item.throwing-knives:
        summary: 6", S2. May be thrown after a run, and twice at -1 to hit. Fires first.
        tags-: [quick-to-aim]
        sets: {hit-strength: 2, fires-first: 1}
        modifiers:
          - {stat: cannot-fire, at_most: 0, when: ran}
          - {stat: shots, set: 2, when: rapid-fire}
          - {stat: to-hit, add: -1, when: rapid-fire}

  long-guns:
    title: Long guns
    summary: >-
      All are S5, put out of action on 4+, and move or fire. Musket and warp musket 18", Armour
      Piercing 2. Long rifle 24", Armour Piercing 2, +1 BS. Jezzail 30", Armour Piercing 3, +1 BS.
    rulings:
      - They need no turn to reload.
      - The musket is the handgun and the long rifle is the hunting rifle, at their prices.
      - Skaven get the warp musket at 35 gc, Rare 10, and the jezzail at 200 gc, Rare 11.
      - Those two are on the lists of the clans that carry warplock pistols.
      - >-
        A repeater or double-barrelled handgun is a musket that keeps its own way of firing and
        loading. Mortars and swivel guns keep their profiles.
    patch:
      item.handgun:
        name: Musket
        summary: 18", S5, Armour Piercing 2, out of action on 4+. Move or fire.
        sets=: {range: 18, hit-strength: 5}
        adds: {armour-piercing: 2, fells-sooner: 1}
      item.hunting-rifle:
        name: Long rifle
        summary: 24", S5, +1 BS, Armour Piercing 2, out of action on 4+. Move or fire.
        sets=: {range: 24, hit-strength: 5}
        adds: {armour-piercing: 2, fells-sooner: 1, BS: 1}
      equipment tagged warp-guns: {items+: [warp-musket, jezzail]}
    add:
      item.warp-musket:
        like: item.handgun
        name: Warp musket
        tags-: [handgun]
        cost: 35
        rarity: 10
        buyers: warband.skaven
      item.jezzail:
        like: item.hunting-rifle
        name: Jezzail
        summary: 30", S5, +1 BS, Armour Piercing 3, out of action on 4+. Move or fire.
        sets: {range: 30}
        adds: {armour-piercing: 3}
        cost: 200
        rarity: 11
        buyers: warband.skaven

  pistols:
    title: Pistols
    summary: >-
      All are 6" and S4. A pistol has Armour Piercing 1, a duelling pistol that
      and +1 BS, and a warplock pistol Armour Piercing 2.
    rulings:
      - They need no turn to reload, and are not used in close combat.
      - >-
        Nuln's repeater and double-barrelled pistols follow them, and keep their own ways of firing
        and loading.
    patch:
      item.pistol:
        summary: 6", S4, Armour Piercing 1.
        sets=: {range: 6, hit-strength: 4}
      item.duelling-pistol:
        summary: 6", S4, +1 BS, Armour Piercing 1.
        sets=: {range: 6, hit-strength: 4}
        adds=: {armour-piercing: 1, BS: 1}
      item.double-barrelled-duelling-pistol:
        summary: 6", S4, +1 BS, Armour Piercing 1. One roll to hit makes two hits. Each barrel takes a turn to load.
        sets: {range: 6}
      item.warplock-pistol:
        summary: 6", S4, Armour Piercing 2.
        sets=: {range: 6, hit-strength: 4}
        adds: {armour-piercing: 2}

  blunderbuss:
    title: The blunderbuss's flame
    summary: Once a battle, an S3 hit on everyone under an 8" teardrop template.
    rulings:
      - The teardrop is 3" across at its far end.
    patch:
      item.blunderbuss:
        summary: Once a battle, an S3 hit on everyone under an 8" teardrop.
        sets: {range: 8, template-width: 3, template-tapers: 1}

  stand-and-shoot:
    title: Stand and Shoot
    summary: A warrior with a pistol or a blunderbuss fires once at an enemy who charges him.
    rulings:
      - The draft does not define it. He must be out of close combat, and free to shoot.
      - The shot is at -1 and at short range, before contact. A stun stops the charge.
      - The charger must start more than half his charge move away.
      - A blunderbuss uses its template.
    patch:
      item tagged pistol: {grants+: [ability.stand-and-shoot]}
      item tagged blunderbuss: {grants+: [ability.stand-and-shoot]}
    add:
      ability.stand-and-shoot:
        name: Stand and Shoot
        summary: May be fired once, at -1 to hit, at an enemy who charges him.
        sets: {stands-and-shoots: 1}
        modifiers:
          - {stat: to-hit, add: -1, when: at-a-charger}
    hooks: [py:stand_and_shoot.stand_and_shoot, py:stand_and_shoot.ask_about_the_shot]
