rules:
  injury-rolls:
    title: Injury rolls
    summary: >-
      Each warrior who went out of action rolls. A Hero rolls a serious injury; anyone else is lost
      on a 1 or a 2.
    add:
      step.injuries: {name: Injuries, run: py:campaign.after_battle.injuries}
      injury-chart.henchmen:
        rolled_by: [henchman, hired-sword]
        chart: {roll: D6, rows: {1-2: lost, 3+: unharmed}}
      injury-chart.daemons:
        rolled_by: [has.daemonic-instability]
        precedence: 2
        chart: {roll: D6, rows: {1-3: banished, 4+: unharmed}}
      injury-chart.regenerating: {rolled_by: [has.regeneration], precedence: 2}
      outcome.lost: {name: one is lost, does: {leaves: dead}}
      outcome.banished: {name: one is banished, does: {leaves: banished}}
      outcome.unharmed: {name: one recovers, tags: [harmless], does: {}}

  serious-injuries:
    title: Serious injuries
    summary: The D66 chart for Heroes and Dramatis Personae. Its effects last unless they say so.
    rulings:
      - Repeated injuries add up, and no characteristic falls below 0.
      - A second Blinded in One Eye always takes the good eye.
      - A warrior who is robbed, or who loses in the pits, finds another free dagger.
      - A pit fight that nobody wins is lost.
      - A pit fight that the players leave to the app is a duel, with a roll-off for the charge.
      - The loser of a pit fight rolls once, and a score of 36 or more does nothing further.
      - A one-armed warrior puts in the stash what he can no longer carry.
    reacts:
      - event: injury-result
        id: warband-reroll
        for: warband
        order: -1  # A re-roll of his own comes first, since it costs the others nothing.
        uses: stat.serious-injury-rerolls
        when: [rolled-on.serious, not result.harmless, stat.serious-injury-rerolls > 0]
        do: {may: use a re-roll?, do: reroll}
    add:
      injury-chart.serious:
        name: Serious injuries
        rolled_by: [hero, dramatis-persona]
        precedence: 1
        chart:
          roll: D66
          rows:
            11-15: dead
            16, 21: multiple-injuries
            22: leg-wound
            23: arm-wound
            24: madness
            25: smashed-leg
            26: chest-wound
            31: blinded-in-one-eye
            32: old-battle-wound
            33: nervous-condition
            34: hand-injury
            35: deep-wound
            36: robbed
            41-55: full-recovery
            56: bitter-enmity
            61: captured
            62-63: hardened
            64: horrible-scars
            65: sold-to-the-pits
            66: survives-against-the-odds

      outcome.dead:
        tags: [never-multiple]
        does: {each: [{run: py:campaign.awakening.offer_body}, {leaves: dead}]}
      outcome.multiple-injuries:
        name: Multiple Injuries
        tags: [never-multiple]
        does: {do: {repeat: D6, id: injury, do: {injure: true, except: never-multiple}}}
      outcome.leg-wound: {name: Leg Wound, tags: [leg], does: {gains: [injury.leg-wound]}}
      outcome.arm-wound:
        name: Arm Wound
        tags: [arm]
        does:
          chart:
            roll: D6
            rows:
              1:
                name: the arm is lost
                gains: [injury.lost-arm]
                do: {discard: excess, stash: true}
              2-6: {name: a light wound, misses: 1}
      outcome.madness:
        does:
          chart:
            roll: D6
            rows: {1-3: {gains: [injury.stupidity]}, 4-6: {gains: [injury.frenzy]}}
      outcome.smashed-leg:
        name: Smashed Leg
        tags: [leg]
        does:
          chart:
            roll: D6
            rows: {1: {gains: [injury.smashed-leg]}, 2-6: {name: it will mend, misses: 1}}
      outcome.chest-wound: {name: Chest Wound, does: {gains: [injury.chest-wound]}}
      outcome.blinded-in-one-eye:
        name: Blinded in One Eye
        does:
          first:
            - {name: now blind, when: has.blinded-in-one-eye, leaves: retired}
            - {gains: [injury.blinded-in-one-eye]}
      outcome.old-battle-wound: {name: Old Battle Wound, does: {gains: [injury.old-battle-wound]}}
      outcome.nervous-condition:
        {name: Nervous Condition, does: {gains: [injury.nervous-condition]}}
      outcome.hand-injury: {name: Hand Injury, tags: [arm], does: {gains: [injury.hand-injury]}}
      outcome.deep-wound: {name: Deep Wound, does: {misses: D3}}
      outcome.robbed: {tags: [left-behind], does: {loses: []}}
      outcome.full-recovery: {name: Full Recovery, tags: [harmless], does: {}}
      outcome.bitter-enmity:
        name: Bitter Enmity
        does:
          chart:
            roll: D6
            rows:
              1-3: {give: injury.bitter-enmity, about: other}
              4: {give: injury.bitter-enmity, about: enemy-leader}
              5: {give: injury.bitter-enmity, about: enemy-warband}
              6: {give: injury.bitter-enmity, about: enemy-list}
      outcome.captured:
        {tags: [never-multiple, left-behind], does: {run: py:campaign.captives.capture}}
      outcome.hardened:
        tags: [harmless]
        does: {when: not has.hardened, gains: [injury.hardened]}
      outcome.horrible-scars:
        name: Horrible Scars
        tags: [harmless]
        does: {when: not has.horrible-scars, gains: [injury.horrible-scars]}
      outcome.sold-to-the-pits:
        name: Sold to the Pits
        tags: [left-behind]
        does: {run: py:campaign.injuries.pit_fight}
      outcome.survives-against-the-odds:
        {name: Survives Against the Odds, tags: [harmless], does: {experience: 1}}

      outcome.pit-fight-won: {name: Won in the pits, does: {gold: 50, experience: 2}}
      outcome.pit-fight-lost:
        name: Thrown out of the pits
        does: {loses: {any: [slot.melee, slot.missile, slot.shield, slot.armour, slot.helmet]}}

      injury.leg-wound:
        {name: Leg Wound, summary: -1 M., tags: [leg-injury], adds: {M: -1}, aka: [Blessure à la jambe]}
      injury.lost-arm:
        name: Lost Arm
        summary: Uses a single one-handed weapon, and nothing else.
        aka: [Arm Wound, Severe Arm Wound, Blessure grave au bras]
        grants: [ability.one-armed]
      injury.stupidity: {name: Madness (stupidity), summary: Stupid., grants: [ability.stupidity]}
      injury.frenzy: {name: Madness (frenzy), summary: Frenzied., grants: [ability.frenzy]}
      injury.smashed-leg:
        name: Smashed Leg
        aka: [Jambe écrasée]
        summary: Cannot run, but may charge.
        tags: [leg-injury]
        grants: [ability.no-run]
      injury.chest-wound: {name: Chest Wound, summary: -1 T., adds: {T: -1}}
      injury.blinded-in-one-eye:
        name: Blinded in One Eye
        aka: [Blind in One Eye, Œil crevé]
        summary: -1 BS. He retires if he loses the other.
        adds: {BS: -1}
      injury.old-battle-wound:
        {name: Old Battle Wound, summary: Misses a battle on a roll of 1 before it.}
      injury.nervous-condition: {name: Nervous Condition, summary: -1 I., adds: {I: -1}}
      injury.hand-injury:
        {name: Hand Injury, summary: -1 WS., tags: [hand], adds: {WS: -1}, aka: [Blessure à la main]}
      injury.bitter-enmity:
        aka: [hatred, hate]
        name: Bitter Enmity
        summary: Hates those who wronged him.
        modifiers: [{stat: hates, set: 1, when: named-by.bitter-enmity}]
      injury.hardened: {summary: Immune to fear., grants: [ability.immune-to-fear], aka: [Endurci]}
      injury.horrible-scars:
        {name: Horrible Scars, summary: Causes fear., grants: [ability.fear], aka: [Horribles balafres]}

      ability.one-armed:
        name: One-armed
        summary: Holds one thing at a time, and nothing that takes both hands.
        grants: [ability.one-good-hand]
        modifiers:
          - {stat: may-use, at_most: 0, when: {any: [item.bow, item.crossbow, item.long-gun]}}
      ability.one-good-hand:
        name: One good hand
        summary: In close combat he holds one thing, and no weapon that takes both hands.
        adds: {hands: -1}
        modifiers:
          - {stat: may-use, at_most: 0, when: {any: [item.two-handed, item.pair]}}
      limit.one-hand:
        summary: He has one hand, for one close combat weapon or shield.
        of: gear
        when: has.one-good-hand
        counts: [{any: [slot.melee, slot.shield]}, not free-item]
        at_most: 1

  captives:
    title: Captives
    summary: The captor ransoms, exchanges, sells or kills a captured Hero.
    rulings:
      - The captor is the warband that felled him; failing that, the player says which.
      - Until his fate is settled he keeps his place on his roster, but not his gear, and sits out.
    add:
      step.question: {name: A choice to make, run: py:campaign.questions.answer}
      step.captive: {name: A captive's fate, run: py:campaign.captives.settle}
      condition.captive: {summary: Held by the enemy., sets: {sits-out: 1, out-of-reach: 1}}
      outcome.sell-captive: {name: Sold to slavers, tags: [captive-fate], does: {gold: D6x5}}
      outcome.kill-captive:
        name: Killed and raised as a Zombie
        tags: [captive-fate]
        does: {when: [warband.undead, not warband.zombieless], recruits: {zombie: 1}}
      outcome.sacrifice-captive:
        name: Sacrificed
        tags: [captive-fate]
        does: {when: warband.possessed, to: leader, experience: 1}

  awakening:
    title: Raising the dead
    summary: A Necromancer who knows the Spell of Awakening may raise an enemy Hero who dies.
    rulings:
      - He must have been in the battle, and the warband must have room.
      - >-
        If his player says so in the battle report, a Hero rises in the step in which he dies.
        Otherwise that player is asked afterwards.
    add:
      fact.raises-the-dead:
        name: Raises any enemy Hero who dies
        of: warband
        asked_of: [friend.has.spell-of-awakening]
      fact.laid-to-rest: {name: Laid to rest and cannot be raised, badge: At rest}
      step.awakening: {name: Spell of Awakening, run: py:campaign.awakening.settle}
      ability.awakened:
        summary: A dead Hero, raised with his own profile, weapons and armour. He is a group of one.
        sets: {former-life: 1}
        modifiers:
          - {stat: may-use, add: 1, when: not slot.misc}
          - {stat: group-size, at_most: 1}

  succession:
    title: Death of a leader
    summary: The Hero with the highest Ld takes over; then the most experienced; then a D6 decides.
    rulings:
      - A leader who retires, is sold or is dismissed is succeeded as if he had died.
      - A captive succeeds only if no free Hero may.
      - A warband with no Hero who may lead disbands.
      - A successor who takes up his master's magic rolls for the spell.
    add:
      consequence.mourning:
        name: News of the leader's death travels
        at: succession
        to: has.masters-will
        does: {warband_gains: [condition.mourning], battles: 1}
      condition.mourning:
        name: Leader lately lost
        summary: No new leader can be hired until another battle has been fought.
        modifiers: [{stat: leader-for-hire, at_most: 0}]
      consequence.heir-to-magic:
        name: Heir to the leader's magic
        at: succession
        to: [{any: [warband.sisters, warband.possessed]}, not warband.spell-less, not is.caster]
        does: {gains: [condition.heir]}
      condition.heir:
        name: Heir to the leader's magic
        summary: May take a spell or prayer of the warband's in place of the next advance.
        reacts:
          - event: earns-advance
            id: inherit-magic
            order: 100
            do:
              - take: condition.heir
              - may: take it up in place of this advance?
                do:
                  - {give: ability.prayers-of-sigmar, when: warband.sisters}
                  - {give: ability.chaos-rituals, when: warband.possessed}
                  - {when: is.caster, do: [{learn: spell}, cancel]}
      ability.masters-will:
        name: The Master's Will
        summary: >-
          Only a Necromancer can succeed the Vampire; without one, the warband is destroyed. A new
          Vampire may be hired after the next game.
        sets: {leader-for-hire: 1}
        modifiers: [{stat: may-lead, at_most: 0, when: [not is.necromancer, not is.vampire]}]
