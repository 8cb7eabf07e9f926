# Traits that act too seldom for a staged scene to show them, by pack. Each has a scripted test
# that fails once the trait is disabled: its module under tests/, and its name less `test_`.

core:
  ability.animator: packs.core.specials.test_unofficial_battles:a_scarecrow_falls_if_its_wounded_maker_fails_his_test
  ability.apprentice: packs.core.specials.test_unofficial_campaigns:an_apprentice_learns_only_the_liches_spells
  ability.bear-handler: campaign.test_injuries:a_standing_bear_guards_its_tamer_and_misses_his_games
  ability.daemonic-instability: campaign.test_injuries:a_daemon_is_banished_on_three_or_less
  ability.eternal: packs.core.specials.test_unofficial_campaigns:a_liche_pays_for_death_and_injury_in_wounds
  ability.excellent-sight: packs.test_rare_effects:an_elf_ranger_finds_the_hidden_at_twice_his_initiative
  ability.expert-weaponsmith: packs.core.battle.test_shooting:an_engineer_lengthens_ranges
  ability.fiercely-loyal: campaign.test_injuries:a_standing_bear_guards_its_tamer_and_misses_his_games
  ability.guardian: packs.test_rare_effects:a_plague_carts_driver_spreads_the_rot
  ability.heirloom: warband.test_heirloom:a_robbed_captain_suffers_until_he_buys_another_at_half_as_much_again
  ability.high-matriarch: packs.core.specials.test_official_lists:bertha_takes_the_rout_test_when_she_leads
  ability.immune-to-all-alone: packs.core.battle.test_nerve:all_alone
  ability.liches-advancement: packs.core.specials.test_unofficial_campaigns:a_liche_may_take_a_skill_for_a_wound
  ability.mark-of-chaos: packs.border_town.test_marks:a_shaman_buys_a_mark_and_a_fourth_marauder_is_refused
  ability.masters-will: campaign.test_injuries:the_necromancer_succeeds_and_a_new_vampire_comes_a_game_later
  ability.natural-stealth: packs.core.specials.test_unofficial_battles:a_shade_is_found_an_inch_later
  ability.never-leader: campaign.test_injuries:a_flagellant_never_leads
  ability.no-respect: packs.test_rare_effects:a_ruffian_never_leads
  ability.no-run: packs.core.battle.test_movement:a_zombie_charges_but_does_not_run
  ability.not-orcs: warband.test_size_and_rating:a_goblin_is_a_whole_model_but_half_a_casualty
  ability.puny: campaign.test_advances:some_new_heroes_have_less_choice_of_skill_lists
  ability.runts: packs.test_rare_effects:the_boss_kills_a_goblin_who_shows_talent
  ability.set-traps: packs.core.specials.test_official_lists:a_trap_that_fails_is_gone_too
  ability.slow-witted: campaign.test_advances:the_ostland_ogre_needs_double
  ability.strictures: warband.test_legality:each_problem_is_explained
  ability.trade: packs.core.specials.test_unofficial_campaigns:a_merchants_heir_takes_over_the_trade
  ability.woodland-dwelling: packs.core.specials.test_official_lists:woods_slow_all_but_a_centigor
  aura.enraging-whip: packs.core.specials.test_unofficial_battles:a_barbed_whip_enrages_the_hounds_near_it
  aura.spurred-on: packs.core.magic.test_spells:ledz_go_hurries_even_a_great_weapon
  aura.undivided-battle-tongue: packs.test_rare_effects:battle_tongue_carries_the_mark_undivided_twelve_inches
  condition.at-heel: packs.core.battle.test_shooting:a_wardog_fights_counts_and_is_reported_for_its_owner
  condition.beguiled: packs.border_town.test_marks:shornaal_beguiles_on_the_highest_two_of_three_dice
  condition.bound-daemon: packs.core.magic.test_dark_gods:slave_to_chaos_makes_a_horror_that_goes_when_he_is_stunned
  condition.enthralled: packs.core.magic.test_spells:lure_of_chaos_turns_him_until_he_passes_a_test
  condition.fury-of-khaine: packs.core.specials.test_unofficial_battles:fury_of_khaine_carries_him_into_the_next_round_as_a_charger
  condition.bursting: packs.core.specials.test_unofficial_battles:a_corpse_bomb_bursts_in_a_charge_and_is_gone_for_good
  condition.heir: campaign.test_advances:a_successor_may_take_up_the_leaders_prayers
  condition.ledz-go: packs.core.magic.test_spells:ledz_go_hurries_even_a_great_weapon
  condition.mourning: campaign.test_injuries:the_necromancer_succeeds_and_a_new_vampire_comes_a_game_later
  condition.tchars-reward: packs.test_rare_effects:he_rolls_for_injury_when_tchar_takes_back_his_last_wound
  condition.tormented: packs.core.magic.test_dark_gods:endless_torment_holds_both_until_the_caster_is_struck
  condition.touch-of-onogal: packs.core.magic.test_dark_gods:touch_of_onogal
  everyone.core.after-effects: campaign.test_injuries:a_drug_is_used_up_and_takes_its_toll
  everyone.core.all-alone: packs.core.battle.test_nerve:all_alone
  everyone.core.battle-report: packs.madness.test_insanity:a_point_taken_in_battle_is_not_counted_again
  everyone.core.carrying: warband.test_legality:what_a_veteran_may_carry
  everyone.core.dark-gods-rituals: packs.core.magic.test_dark_gods:a_group_rolls_only_for_those_whose_fate_is_open
  everyone.core.dramatis-search: campaign.test_trading:a_six_finds_no_character_whatever_his_initiative
  everyone.core.experience: campaign.test_advances:a_lad_rolls_as_a_hero_what_his_group_was_still_owed
  everyone.core.eye-of-the-gods: packs.border_town.test_marks:the_score_that_draws_the_eye
  everyone.core.hiding: packs.core.battle.test_movement:hiding_needs_cover_and_ends_when_he_is_found
  everyone.core.items-in-battle: packs.madness.test_going_mad_in_battle:a_drug_gives_a_point
  everyone.core.leadership: packs.core.battle.test_nerve:a_leader_lends_his_leadership
  everyone.core.merchant-caravans: packs.core.specials.test_unofficial_campaigns:only_the_connected_find_scrolls_and_no_trader_buys_them
  everyone.core.one-off-battles: warband.test_one_off:increases_and_skills_are_priced
  everyone.core.orc-mob: packs.core.specials.test_official_lists:a_tangled_goblin_dies_on_a_three_and_his_fellow_does_not
  everyone.core.ostlanders: packs.core.specials.test_official_lists:an_animal_neither_charges_nor_strikes_its_friend
  skill.wraith-touch: packs.core.specials.test_unofficial_battles:a_wraith_touch_wounds_outright_and_heals_the_liche
  everyone.core.scenarios: packs.test_rare_effects:a_hero_who_fell_has_lost_the_wyrdstone_that_he_carried
  everyone.core.serious-injuries: packs.test_club_rules:one_serious_injury_may_be_rolled_again_after_each_battle
  everyone.core.spells: packs.core.magic.test_casting:a_spell_with_no_stated_end_goes_with_its_caster
  everyone.core.upkeep: campaign.test_finds:a_favour_costs_no_fee_and_no_upkeep_until_he_has_fought
  injury.bitter-enmity: packs.core.battle.test_shooting:bitter_enmity
  injury.old-battle-wound: campaign.test_pre_battle:each_old_battle_wound_is_rolled_until_one_opens
  injury.smashed-leg: packs.test_rare_effects:a_smashed_leg_keeps_him_from_running
  injury.the-rot: campaign.test_pre_battle:the_rot_wastes_spreads_and_kills
  item.blessed-water: combat.test_shooting:blessed_water_wounds_the_undead_outright
  item.holy-tome: packs.core.magic.test_casting:what_makes_a_difficulty_of_six_one_easier
  item.lantern: packs.test_rare_effects:a_lantern_finds_the_hidden_four_inches_farther_off
  item.net: packs.core.battle.test_shooting:a_net_holds_one_who_fails_a_strength_test
  item.tears-of-shallaya: combat.test_numbers:a_charge
  item.tome-of-magic: campaign.test_hiring:a_tome_teaches_a_wizard_or_makes_one_of_a_scholar
  item.trade-wagon: packs.border_town.test_wagons:five_different_rare_items_make_a_reputation
  list.merchant-caravans: packs.core.specials.test_unofficial_battles:a_bribe_spares_the_rout_test
  list.restless-dead: packs.core.specials.test_unofficial_battles:a_corpse_bomb_bursts_in_a_charge_and_is_gone_for_good
  list.undead: campaign.test_injuries:the_necromancer_succeeds_and_a_new_vampire_comes_a_game_later
  mutation.extra-arm: combat.test_rounds:the_order_and_number_of_attacks
  mutation.nurgles-rot: packs.core.battle.test_infection:the_rot_is_caught_in_close_combat
  skill.arcane-lore: campaign.test_hiring:a_tome_teaches_a_wizard_or_makes_one_of_a_scholar
  skill.battle-tongue: packs.core.battle.test_nerve:a_leader_lends_his_leadership
  skill.bribery: packs.core.specials.test_unofficial_battles:a_bribe_spares_the_rout_test
  skill.corpse-bomb: packs.core.specials.test_unofficial_battles:a_corpse_bomb_bursts_in_a_charge_and_is_gone_for_good
  skill.deal-breaker: packs.core.specials.test_unofficial_campaigns:trade_prices_a_rare_item_by_a_die
  skill.fury-of-khaine: packs.core.specials.test_unofficial_battles:fury_of_khaine_carries_him_into_the_next_round_as_a_charger
  skill.hunter: combat.test_shooting:reloading
  skill.norse-battle-tongue: packs.test_rare_effects:a_jarls_battle_tongue_reaches_twelve_inches
  skill.pistolier: combat.test_shooting:reloading
  skill.sweeping-blow: packs.core.specials.test_unofficial_battles:a_sweeping_blow_fells_a_second_enemy
  skill.tattooed-body: packs.border_town.test_marks:the_score_that_draws_the_eye
  skill.taunt: packs.core.specials.test_official_lists:a_taunt_is_ignored_on_a_passed_test
  skill.weapons-training: warband.test_legality:what_a_veteran_may_carry
  spell.call-of-vanhel: packs.core.magic.test_spells:call_of_vanhel_charges_no_farther_than_his_movement
  spell.re-animation: packs.core.magic.test_spells:re_animation_raises_only_one_who_has_just_fallen
  spell.restless-call-of-vanhel: packs.core.magic.test_spells:call_of_vanhel_charges_no_farther_than_his_movement
  spell.restless-reanimation: packs.core.magic.test_spells:reanimation_mends_a_wight
  warrior.averland-halfling: campaign.test_advances:some_new_heroes_have_less_choice_of_skill_lists

border-town:
  condition.wagon-at-camp: packs.border_town.test_driving:when_it_is_fielded
  everyone.border-town.chaos-artefacts: packs.border_town.test_artefacts:dragon_scale_always_saves_on_a_six_and_is_dropped_where_he_falls
  everyone.border-town.draft-animals: packs.test_rare_effects:the_trading_post_sells_no_rhinox

buckner:
  condition.urged-on: packs.test_rare_effects:not_even_a_skeleton_that_can_run_does_so_when_vanhel_calls
  everyone.buckner.bs-maximum: packs.buckner.test_after_battle:one_who_never_fired_may_count_bs_as_at_its_maximum
  everyone.buckner.captured: packs.buckner.test_after_battle:a_ransom_deal_lists_items
  everyone.buckner.chosen-spell: packs.buckner.test_rosters:the_first_spell_is_chosen_and_the_next_rolled
  everyone.buckner.new-leader: packs.buckner.test_after_battle:any_warband_hires_a_leader_a_game_after_the_death
  everyone.buckner.rating: packs.buckner.test_rosters:the_rating_is_five_a_counted_member
  everyone.buckner.re-animation: packs.buckner.test_necromancy:re_animation
  everyone.buckner.rout-drops: packs.buckner.test_after_battle:a_routed_carrier_tests_initiative_and_the_victor_takes_the_rest
  everyone.buckner.starting-gear/dearer-items: packs.buckner.test_equipment:gold_tops_up_the_starting_gear
  everyone.buckner.two-weapon-style: packs.buckner.test_combat:an_off_hand_sword_parries_only_with_the_skill
  everyone.buckner.underdog: packs.buckner.test_after_battle:an_underdog_earns_exploration_dice
  everyone.buckner.voluntary-rout: packs.buckner.test_after_battle:a_voluntary_rout_drops_all_loot_and_a_die
  everyone.buckner.warband-size/small-lists: packs.buckner.test_rosters:every_warband_holds_fifteen_and_ten_of_a_small_type
  spell.call-of-vanhel: packs.buckner.test_necromancy:call_of_vanhel
  spell.re-animation: packs.buckner.test_necromancy:re_animation
  spell.restless-reanimation: packs.buckner.test_necromancy:a_liche_raises_his_skeletons

madness:
  condition.amnesia: packs.madness.test_insanity:amnesia_hides_skills_while_it_lasts
  condition.et-tu: packs.madness.test_quirks_and_manias:alone_with_his_leader_he_must_charge_him
  condition.fluffy: packs.madness.test_quirks_and_manias:he_spares_an_animal_until_it_attacks_and_then_hates_its_kind_for_good
  condition.hates-an-animal: packs.madness.test_quirks_and_manias:he_spares_an_animal_until_it_attacks_and_then_hates_its_kind_for_good
  condition.sees-the-hidden: packs.madness.test_delusions:he_sees_the_hidden
  everyone.madness.exempt: packs.madness.test_insanity:a_vampire_and_a_slayer_gain_none
  everyone.madness.half-rate: packs.madness.test_insanity:a_necromancer_tests_at_his_fourteenth_point
  everyone.madness.injuries: packs.madness.test_insanity:two_injuries_give_points_in_place_of_their_effects
  everyone.madness.phobia: packs.test_rare_effects:one_who_fears_people_tests_when_a_man_walks_up_to_him
  everyone.madness.whose-side: packs.madness.test_quirks_and_manias:his_owner_keeps_him_thirteen_times_in_sixteen

sewers:
  everyone.sewers.dirty-water: packs.sewers.test_floors:a_charge_through_water_reaches_only_his_movement
  everyone.sewers.dread: packs.sewers.test_psychology:a_captain_of_leadership_eight_passes_a_rout_test_21_times_in_36
  everyone.sewers.lanterns: packs.sewers.test_dark:a_hero_buys_a_lantern_for_five_crowns
  everyone.sewers.sight: packs.sewers.test_dark:his_card_gives_his_sight_roll
  skill.agile: packs.sewers.test_planks:an_agile_hero_takes_no_test
  skill.control: packs.sewers.test_psychology:control_ignores_dread
  skill.sure-feet: packs.sewers.test_planks:sure_feet_re_roll_the_test

streamlined:
  everyone.streamlined.shoot-priority: packs.streamlined.test_priority:the_undead_are_no_slower_to_shoot
  item.net: packs.streamlined.test_combat:a_net_keeps_the_stunned_down
