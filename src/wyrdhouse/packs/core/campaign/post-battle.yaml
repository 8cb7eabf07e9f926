rules:
  post-battle:
    title: The post-battle sequence
    summary: What a warband does after each game, in order.
    add:
      sequence.post-battle:
        steps: [
          injuries, experience, exploration, wyrdstone, upkeep, veterans, rare-items,
          dramatis-personae, trading, reallocation, rating,
        ]
      step.after-correction:
        name: After a correction
        summary: Nothing is left to roll.
        run: py:campaign.after_battle.finish_correction

      # The verb `boost` gives these between battles, once for each point.
      condition.m-raised: {name: Movement raised, summary: +1 M., adds: {M: 1}}
      condition.m-lowered: {name: Movement lowered, summary: -1 M., adds: {M: -1}}
      condition.ws-raised: {name: Weapon Skill raised, summary: +1 WS., adds: {WS: 1}}
      condition.ws-lowered: {name: Weapon Skill lowered, summary: -1 WS., adds: {WS: -1}}
      condition.bs-raised: {name: Ballistic Skill raised, summary: +1 BS., adds: {BS: 1}}
      condition.bs-lowered: {name: Ballistic Skill lowered, summary: -1 BS., adds: {BS: -1}}
      condition.s-raised: {name: Strength raised, summary: +1 S., adds: {S: 1}}
      condition.s-lowered: {name: Strength lowered, summary: -1 S., adds: {S: -1}}
      condition.t-raised: {name: Toughness raised, summary: +1 T., adds: {T: 1}}
      condition.t-lowered: {name: Toughness lowered, summary: -1 T., adds: {T: -1}}
      condition.w-raised: {name: Wounds raised, summary: +1 W., adds: {W: 1}}
      condition.w-lowered: {name: Wounds lowered, summary: -1 W., adds: {W: -1}}
      condition.i-raised: {name: Initiative raised, summary: +1 I., adds: {I: 1}}
      condition.i-lowered: {name: Initiative lowered, summary: -1 I., adds: {I: -1}}
      condition.a-raised: {name: Attacks raised, summary: +1 A., adds: {A: 1}}
      condition.a-lowered: {name: Attacks lowered, summary: -1 A., adds: {A: -1}}
      condition.ld-raised: {name: Leadership raised, summary: +1 Ld., adds: {Ld: 1}}
      condition.ld-lowered: {name: Leadership lowered, summary: -1 Ld., adds: {Ld: -1}}
