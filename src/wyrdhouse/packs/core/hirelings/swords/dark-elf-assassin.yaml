rules:
  dark-elf-assassin-for-hire:
    title: The Dark Elf Assassin
    summary: An apprentice killer with a poisoned blade.
    credit: Town Cryer 12, for Lustria
    supplement: true
    rulings:
      - He has the keen sight of any Dark Elf.
      - One transcription gives him a sword breaker in place of his dagger.
      - He replaces what he uses up, as nobody may buy for him.
    add:
      warrior.dark-elf-assassin:
        name: Dark Elf Assassin
        tags: [evil, poisoner]
        grade: 1b
        publication: Town Cryer 12
        rank: hired-sword
        max: 1
        cost: 70
        upkeep: 25
        rating: 25
        profile: 5 5 5 4 4 1 7 1 8
        race: elf
        skill_lists: [combat, shooting, speed, dark-elves]
        grants: [ability.perfect-killer, ability.dark-elf, ability.own-supplies]
        kits: [[assassins-dark-elf-blade, dagger, repeater-crossbow, dark-venom, light-armour, elven-cloak]]
        employers: warband.evil

      item.assassins-dark-elf-blade:
        like: item.sword
        name: Assassin's Dark Elf blade
        summary: A sword that stuns on 2-4, with +1 on the critical hit table.
        cost: null
        adds: {stuns-sooner: 1, critical-roll: 1}
