rules:
  waaagh-magic:
    title: Waaagh! Magic
    summary: The magic of Orc Shamans.
    add:
      lore.waaagh-magic:
        name: Waaagh! Magic
        spells: [ledz-go, oi-gerroff, zzap, fooled-ya, clubba, fire-of-gork]

      ability.waaagh-magic:
        name: Wizard (Waaagh! Magic)
        summary: Casts Waaagh! Magic.
        aka: [Wizard]
        tags: [wizard, caster]
        lore: waaagh-magic

      spell.ledz-go:
        name: Led'z Go
        summary: Orcs and Goblins within 4" strike first, until the caster falls.
        difficulty: 9

      spell.oi-gerroff:
        name: Oi! Gerroff!
        summary: Pushes an unengaged enemy within 8" back D6". A collision is an S3 hit on both.
        difficulty: 7

      spell.zzap:
        name: Zzap!
        summary: D3 S4 hits on the closest enemy within 12", with no armour saves.
        difficulty: 9

      spell.fooled-ya:
        name: Fooled Ya!
        summary: The caster cannot be charged next turn, and may step 4" out of a combat.
        difficulty: 6

      spell.clubba:
        name: Clubba
        summary: A club with +2 S and +1 attack, until the caster is wounded.
        difficulty: 7

      spell.fire-of-gork:
        name: Fire of Gork
        summary: Two bolts of D3 S3 hits, at the closest one or two enemies within 12".
        difficulty: 8
