/* What the files of the rules offer each other. docs/cc2.md gives the terms. */
#ifndef WEASELS_WORLDS_CC2_RULES_RULES_H
#define WEASELS_WORLDS_CC2_RULES_RULES_H

#include "worlds/cc2/rules/board.h"

/* inputs.c */
extern const struct verb cc2_verbs[];
void cc2_input_pass(struct sim *sim);

/* tests.c */
extern const char *const cc2_purpose_names[];

struct cc2_test {
    enum direction way; /* as a railroad turned it */
    bool passed, pushed;
};

/* It has side effects, whatever it is made for. */
struct cc2_test cc2_test(struct cc2 *cc2, struct cc2_actor *actor, enum direction way,
                         enum cc2_purpose purpose);

/* What made a test crash. */
enum cc2_obstacle {
    CC2_BY_OWN_TERRAIN,
    CC2_BY_EDGE_OF_MAP,
    CC2_BY_THIN_WALL,
    CC2_BY_CANOPY,
    CC2_BY_NO_SIGN,
    CC2_BY_TERRAIN,
    CC2_BY_ITEM,
    CC2_NO_OBSTACLE,
};

/* test_reports.c: only while observed. `other` is the actor that the test met, or NULL. */
__attribute__((cold)) void cc2_tell_of_test(struct cc2 *cc2, const struct cc2_actor *actor,
                                            struct cc2_test test, enum cc2_purpose purpose,
                                            enum cc2_obstacle obstacle,
                                            const struct cc2_actor *other);

/* meetings.c: the parts of a test that concern another actor. */
enum cc2_meeting { CC2_WAY_IS_SHUT, CC2_WAY_IS_CLEAR, CC2_WAY_IS_PUSHED_CLEAR };
enum cc2_meeting cc2_meet(struct cc2 *cc2, struct cc2_actor *actor, struct cc2_actor *other,
                          enum direction way);
/* Says whether the test may pass. */
bool cc2_cast_hook(struct cc2 *cc2, struct cc2_actor *actor, enum direction way);

/* moves.c */
/* Says whether a move started, and if so reports that cause. The actor must be awake. */
bool cc2_try(struct cc2 *cc2, struct cc2_actor *actor, enum direction way, enum cc2_cause cause);
void cc2_feel_arrival(struct cc2 *cc2, struct cc2_actor *actor);

/* turns.c */
void cc2_decide_pass(struct sim *sim);
void cc2_act_pass(struct sim *sim);

/* players.c */
direction_set cc2_keys_that_count(direction_set keys);
void cc2_player_decide(struct cc2 *cc2, struct cc2_actor *player);
void cc2_pass_control(struct cc2 *cc2, const struct cc2_actor *from);

/* tools.c */
void cc2_drop(struct cc2 *cc2, struct cc2_actor *actor);
void cc2_cycle_tools(struct cc2_inventory *inventory);
void cc2_spend_tool(struct cc2_inventory *inventory, int32_t index);
/* From the actor's cell. Says whether it was taken. */
bool cc2_pick_up(struct cc2 *cc2, struct cc2_actor *actor, enum cc2_item tool);

/* dynamite.c */
void cc2_light_dynamite(struct cc2 *cc2, const struct cc2_actor *player, cell_index at);
void cc2_burn_fuse(struct cc2 *cc2, struct cc2_actor *dynamite);

/* slides.c */
bool cc2_terrain_speeds(const struct cc2_terrain_type *type, const struct cc2_actor *actor);
enum cc2_slide cc2_slide_onto(const struct cc2_terrain_type *type, const struct cc2_actor *actor);

/* buttons.c */
void cc2_buttons_pass(struct sim *sim);

/* traps.c */
void cc2_press_trap(struct cc2 *cc2, const struct cc2_actor *presser, cell_index at);
void cc2_release_trap(struct cc2 *cc2, const struct cc2_actor *presser, cell_index at);
/* Its captive is held or not, to match. */
void cc2_set_trap(struct cc2 *cc2, const struct cc2_actor *by, cell_index at, bool open);

/* power.c */
void cc2_react_pass(struct sim *sim);
void cc2_power_pass(struct sim *sim);

/* chance.c */
int32_t cc2_draw(struct cc2 *cc2);
int32_t cc2_draw_blob_offset(struct cc2 *cc2);

/* outcome.c */
void cc2_clock_pass(struct sim *sim);
void cc2_outcome_pass(struct sim *sim);
const char *cc2_verdict(const struct sim *sim);

#endif
