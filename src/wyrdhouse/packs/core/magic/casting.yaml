rules:
  spells:
    title: Casting spells
    summary: >-
      In his shooting phase, in place of a shot, a caster may try one spell or prayer: it works if
      2D6 reach its difficulty. He may do so after running, and in close combat. He must see a
      target, though an area catches the unseen. Spells cause no critical hits.
    rulings:
      - A spell with no stated end lasts until its caster is out of action.
      - A spell may be aimed into a close combat.
      - A bolt that hits the first model in line passes over those who are down.
      - The closest enemy is the closest in sight whom the spell can affect.
      - Protection is rolled once for each casting, and never against a friend's help.
      - A wound with no save allows no armour save. Special saves still count.
      - Flying into contact is a charge, so fear applies, though nobody may intercept.
      - Tests to keep or shake off a spell come at the start of the turn, just after recovery.
      - Summoned creatures count for nothing toward Rout tests.
    add:
      action.cast:
        name: Cast
        preposition: on
        tags: [cast, aimed]
        stage: shots
        conduct: py:magic.casting.CAST
        open_to: is.caster
        otherwise: The spell cannot be aimed at that model
        bars:
          down: {when: down, because: He is not standing}
          spent: {when: shot-spent, because: He has shot or cast already}
          fleeing: {when: fleeing, because: He is fleeing}
      fact.spared:
        name: Out of action with no injury roll
        counted: true
        asked_of: [friend.has.eye-of-god, opponent.friend.has.eye-of-god]
      condition.summoned:
        summary: Here for this battle only, and no loss to the warband.
        sets: {not-counted: 1, never-rallies-warband: 1}
    hooks:
      - py:magic.casting.cast_beforehand
      - py:magic.targets.remember_the_fallen
      - py:magic.enchantments.when_downed
      - py:magic.enchantments.when_fallen
      - py:magic.enchantments.when_wounded
      - py:magic.enchantments.when_hit
      - py:magic.enchantments.when_the_turn_ends
      - py:magic.enchantments.wear_off
      - py:magic.enchantments.keep_up
