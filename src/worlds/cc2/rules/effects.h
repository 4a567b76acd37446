/* The functions that the rows of terrains.c name. */
#ifndef WEASELS_WORLDS_CC2_RULES_EFFECTS_H
#define WEASELS_WORLDS_CC2_RULES_EFFECTS_H

#include "worlds/cc2/rules/rules.h"

typedef bool cc2_barrier(const struct cc2 *cc2, const struct cc2_actor *actor, cell_index at,
                         enum direction way);
typedef enum direction cc2_lead(const struct cc2 *cc2, struct cc2_actor *actor, enum direction way);
typedef void cc2_effect(struct cc2 *cc2, struct cc2_actor *actor);
typedef void cc2_effect_at(struct cc2 *cc2, struct cc2_actor *actor, cell_index at);
typedef void cc2_pulse(struct cc2 *cc2, const struct cc2_actor *presser, cell_index at);
typedef direction_set cc2_source(struct cc2 *cc2, cell_index at);

/* walls.c */
cc2_lead cc2_lead_from_corner;
cc2_barrier cc2_stops_without_pass, cc2_walled_side_stops, cc2_socket_stops;
cc2_effect_at cc2_bump_wall, cc2_bump_invisible_wall, cc2_bump_disguise;
cc2_effect_at cc2_leave_recessed_wall, cc2_leave_swivel;
cc2_effect cc2_arrive_at_door, cc2_arrive_at_socket;

/* grounds.c */
cc2_effect cc2_arrive_at_exit, cc2_arrive_at_thief, cc2_arrive_on_dirt, cc2_arrive_in_water;
cc2_effect cc2_arrive_in_fire, cc2_arrive_in_slime, cc2_rest_on_flame, cc2_transmogrify;
cc2_effect_at cc2_leave_turtle, cc2_leave_slime;

/* slides.c */
cc2_effect cc2_arrive_on_ice, cc2_rest_on_ice, cc2_arrive_on_force, cc2_rest_on_force;

/* teleports.c */
cc2_effect cc2_rest_on_blue_teleport, cc2_rest_on_red_teleport, cc2_rest_on_green_teleport;
cc2_effect cc2_rest_on_yellow_teleport, cc2_rest_on_gate;

/* buttons.c */
cc2_effect cc2_press_green, cc2_press_blue, cc2_press_yellow, cc2_press_red, cc2_press_brown;
cc2_effect cc2_press_orange, cc2_press_gray, cc2_press_black, cc2_flip_switch;
cc2_effect_at cc2_leave_brown, cc2_leave_orange, cc2_leave_black;

/* traps.c */
cc2_lead cc2_lead_from_trap;
cc2_effect cc2_arrive_in_trap, cc2_arrive_on_machine;
cc2_pulse cc2_clone;

/* railroads.c */
cc2_lead cc2_lead_from_railroad;
cc2_barrier cc2_railroad_stops;
cc2_effect cc2_arrive_on_railroad;
cc2_effect_at cc2_leave_railroad;
cc2_pulse cc2_advance_switch;

/* sources.c */
cc2_effect cc2_rest_on_pink, cc2_rest_on_floor;
cc2_source cc2_give_if_rested_on, cc2_give_switch, cc2_give_black, cc2_give_not, cc2_give_and;
cc2_source cc2_give_or, cc2_give_xor, cc2_give_nand, cc2_give_latch, cc2_give_mirror_latch;
cc2_source cc2_give_counter;

#endif
