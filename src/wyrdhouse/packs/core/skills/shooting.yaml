rules:
  shooting-skills:
    title: Shooting skills
    summary: Skill with missile weapons.
    add:
      skill-list.shooting:
        name: Shooting

      skill.quick-shot:
        name: Quick Shot
        summary: Shoots twice a turn with a bow or crossbow.
        lists: [shooting]

      skill.pistolier:
        name: Pistolier
        summary: Fires both pistols of a brace at once, or a lone pistol every turn.
        aka: [pistoleer]
        lists: [shooting]

      skill.eagle-eyes:
        name: Eagle Eyes
        summary: +6" range.
        lists: [shooting]

      skill.weapons-expert:
        name: Weapons Expert
        summary: May use any missile weapon.
        lists: [shooting]
        modifiers:
          - {stat: may-use, add: 1, when: slot.missile}

      skill.nimble:
        name: Nimble
        summary: May move and still shoot a move-or-fire weapon. Not together with Quick Shot.
        lists: [shooting]

      skill.trick-shooter:
        name: Trick Shooter
        summary: Ignores cover.
        aka: [trick shot]
        lists: [shooting]

      skill.hunter:
        name: Hunter
        summary: Fires a handgun or hunting rifle every turn.
        lists: [shooting]

      skill.knife-fighter:
        name: Knife-Fighter
        summary: Throws up to three knives or stars a turn, at any targets in range.
        lists: [shooting]
