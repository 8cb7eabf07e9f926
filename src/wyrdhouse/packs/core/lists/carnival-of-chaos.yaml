rules:
  carnival-of-chaos:
    title: Carnival of Chaos
    summary: >-
      Nurgle's travelling players. They count as Possessed for exploration and serious injuries.
    rulings:
      - >-
        The Plague Cart is one model, with the cart's T and W, the horse's M, and the Guardian's WS,
        S, I and A.
      - A Daemon rolls its Ld test for instability, though it passes all others.
      - >-
        The list allows no Hired Sword. One whose own, later page names the Carnival, or every
        warband of Chaos, joins all the same.
    add:
      list.carnival-of-chaos:
        name: Carnival of Chaos
        grade: 1a
        publication: Empire in Flames
        summary: Diseased players and Daemons, whom hardly any Hired Sword will join.
        aka: [Carnival, Carnival of Nurgle]
        tags: [chaos, possessed, carnival-of-chaos, evil]
        gold: 500
        min: 3
        max: 15
        hires: names.carnival-of-chaos or names.chaos or dramatis-persona
        warriors: [
          carnival-master, carnival-brute, tainted-one, carnival-brethren, plague-bearer, nurgling,
          plague-cart,
        ]

      warrior.carnival-master:
        name: Carnival Master
        aka: [Master]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 70
        experience: 20
        profile: 4 4 4 3 3 1 3 1 8
        race: human
        equipment: [carnival]
        skill_lists: [combat, shooting, academic, strength, speed]
        grants: [ability.nurgle-rituals]

      warrior.carnival-brute:
        name: Brute
        rank: hero
        max: 2
        cost: 60
        experience: 8
        profile: 4 4 0 4 4 1 2 2 7
        race: human
        equipment: [brute]
        skill_lists: [combat, strength, speed]
        grants: [skill.strongman]

      warrior.tainted-one:
        name: Tainted One
        aka: [Tainted]
        rank: hero
        max: 2
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [carnival]
        skill_lists: [combat, speed]
        grants: [ability.tainted]

      warrior.carnival-brethren:
        name: Brethren
        tags: [cultist]
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [carnival]

      warrior.plague-bearer:
        name: Plague Bearer
        rank: henchman
        max: 2
        cost: 50
        profile: 4 4 3 4 4 1 4 2 10
        grants: [
          ability.daemon, ability.fear, mutation.cloud-of-flies, mutation.stream-of-corruption,
        ]

      warrior.nurgling:
        name: Nurgling
        rank: henchman
        cost: 15
        profile: 4 3 0 3 2 1 3 1 10
        grants: [ability.daemon, mutation.cloud-of-flies, ability.any-group-size]

      warrior.plague-cart:
        name: Plague Cart
        summary: It stays outdoors, and neither climbs nor jumps.
        tags: [cart]
        rank: henchman
        max: 1
        cost: 120
        profile: 8 3 0 3 8 4 3 1 0
        grants: [ability.plague-cart, ability.guardian, ability.auto-ld, ability.no-experience]

      equipment.carnival:
        like: equipment.cultist
        name: Carnival
        items+: [halberd, morning-star, pistol]

      equipment.brute:
        name: Brute
        items: [flail, double-handed-weapon]
        prices: {flail: 10}

      ability.tainted:
        name: Tainted
        summary: Must buy at least one Blessing of Nurgle when he is recruited.

      limit.tainted:
        summary: He must have at least one Blessing of Nurgle.
        of: mutations
        when: has.tainted
        at_least: 1

      ability.daemon:
        name: Daemon
        summary: Passes every Ld test, is immune to poison and disease, and gains no experience.
        aka: [Demon, Daemonic]
        tags: [daemon]
        grants: [
          ability.auto-ld, ability.immune-to-poison, ability.no-experience, ability.daemonic-aura,
          ability.daemonic-instability,
        ]

      ability.daemonic-aura:
        name: Daemonic Aura
        summary: A 5+ armour save, except against magic. Its own attacks are magical.
        modifiers:
          - stat: armour-save
            set: 2
            when: [not spell, not enemy.is.daemon, not enemy.item.artefact, not enemy.has.magical-attacks]

      ability.daemonic-instability:
        name: Daemonic Instability
        summary: >-
          Out of action, it is lost on 1-3. If the warband routs, it passes a Ld test or is lost.
        modifiers: [{stat: recovery-roll, add: 1, when: friend.has.plague-cart, label: Plague Cart}]

      ability.plague-cart:
        name: Plague Cart
        summary: >-
          The warband may have two more members. Daemons re-roll instability tests, and add 1 to
          their injury rolls.
        adds: {max-size: 2, instability-rerolls: 1}

      ability.guardian:
        name: Guardian
        summary: Its driver falls only with the cart, and his blows carry Nurgle's Rot.
        grants: [mutation.nurgles-rot]
