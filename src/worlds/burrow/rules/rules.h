/* What the burrow's rules ask of each other, file by file. weasels-burrow(5) states the rules. */
#ifndef WEASELS_WORLDS_BURROW_RULES_RULES_H
#define WEASELS_WORLDS_BURROW_RULES_RULES_H

#include "worlds/burrow/state/burrow.h"

static inline struct burrow *burrow_running(struct sim *sim)
{
    return (struct burrow *)sim;
}

/* A fact for the debugger's `why`, in which "it" is the mover. */
#define MOVER_FACT(burrow, mover, ...) sim_fact(&(burrow)->sim, &(mover)->entity, __VA_ARGS__)

#define MOVER_FACT_WITH(burrow, mover, party, ...)                                                 \
    sim_fact_with(&(burrow)->sim, &(mover)->entity, (struct fact){.other = &(party)->entity},      \
                  __VA_ARGS__)

/* The causes by which a mover at rest sets off of its own accord, and those of a slide. */
#define OWN_STEPS (CAUSE_BIT(MOVER_STEPPED) | CAUSE_BIT(MOVER_TURNED) | CAUSE_BIT(MOVER_SKIDDED))
#define SLIDES (CAUSE_BIT(MOVER_SLID) | CAUSE_BIT(MOVER_SLID_OFF))
#define OVERRIDES (CAUSE_BIT(MOVER_STEERED) | CAUSE_BIT(MOVER_STEERED_OFF))

static inline void mover_report(struct burrow *burrow, struct mover *mover, enum mover_cause cause)
{
    sim_cause(&burrow->sim, &mover->entity, (int32_t)cause);
}

static inline const char *mover_name(const struct mover *mover)
{
    return mover_types[mover->entity.kind]->name;
}

/* board.c: tiles, splashes, and who is where. */
struct roster board_roster(const struct burrow *burrow);
/* Visits the movers that are still there, in actor order. */
void board_visit(struct burrow *burrow, void (*visit)(struct burrow *burrow, struct mover *mover));
/* `changer` is NULL for a wire. */
void board_set_tile(struct burrow *burrow, const struct mover *changer, struct point cell,
                    enum tile tile);
void board_splash(struct burrow *burrow, struct point cell, int32_t life);
struct mover *board_add(struct burrow *burrow, const struct mover_start *start);
void board_place(struct burrow *burrow, struct mover *mover, struct point cell);
void board_remove(struct burrow *burrow, struct mover *mover, enum mover_cause cause);
void board_sweep(struct burrow *burrow);

/* keys.c */
extern const struct verb burrow_verbs[];
void keys_input_pass(struct sim *sim);
/* The keys that count, with the first key first. Returns how many there are. */
int32_t keys_in_order(const struct burrow *burrow, enum direction facing, enum direction keys[2]);

/* moves.c */
void moves_advance_pass(struct sim *sim);
void moves_decide_pass(struct sim *sim);
void moves_begin_pass(struct sim *sim);
void move_start(struct burrow *burrow, struct mover *mover, enum direction direction,
                enum motive motive);

static inline void mover_plan(struct mover *mover, enum direction direction, enum motive motive)
{
    mover->plan = direction;
    mover->motive = motive;
}

/* steps.c: the test of one step. Its purpose names its probe, and settles its mode. */
enum step_purpose {
    STEP_KEY,      /* push mode: a keeper tests toward a key */
    STEP_TRY,      /* push mode: a mover tries to start */
    STEP_PUSH,     /* push mode: a block in the way of one of those */
    STEP_LOOK,     /* probe mode: a weasel goes down its list */
    STEP_TELEPORT, /* probe mode: a mover looks for a way out */
    STEP_GIVE,     /* probe mode: a block in the way of one of those */
    STEP_PURPOSE_COUNT,
};

extern const char *const step_purpose_names[];

/* A step is barred if it fails for a reason that no teleporting or colliding can take away, and so
 * would fail again, with no effect, for any mover of the same kind and habit in that pass. */
enum step_result { STEP_PASSED, STEP_FAILED, STEP_BARRED };

/* Any test may destroy a keeper, even the one that makes it. */
enum step_result step_examine(struct burrow *burrow, struct mover *mover, struct point from,
                              enum direction direction, enum step_purpose purpose);

static inline bool step_test(struct burrow *burrow, struct mover *mover, struct point from,
                             enum direction direction, enum step_purpose purpose)
{
    return step_examine(burrow, mover, from, direction, purpose) == STEP_PASSED;
}

/* arrival.c */
void arrival_act(struct burrow *burrow, struct mover *mover);

/* keepers.c */
void keeper_decide(struct burrow *burrow, struct mover *keeper);
void keeper_exit(struct burrow *burrow, struct mover *keeper);
void keeper_destroy(struct burrow *burrow, struct mover *keeper, enum mover_cause cause);

/* habits.c */
void habit_decide(struct burrow *burrow, struct mover *weasel);
/* Whether it is a weasel whose habit lets it. */
bool mover_glides(const struct mover *mover);
bool mover_shoves_blocks(const struct mover *mover);

/* slides.c: ice and force floors. */
/* Both say whether the mover turned. */
bool slide_corner(const struct burrow *burrow, struct mover *mover);
bool slide_grip(const struct burrow *burrow, struct mover *mover);
/* The mover is about to take the slide that it owes. */
void slide_take(struct burrow *burrow, struct mover *mover);
bool slide_may_override(const struct burrow *burrow, const struct mover *keeper);
void slide_rebound(struct burrow *burrow, struct mover *mover, enum direction barred);

/* teleports.c */
void teleports_pass(struct sim *sim);

/* wires.c */
void wires_pass(struct sim *sim);
/* Tells that the wire at work has changed a cell, and who set it off. */
void wires_report_edit(const struct burrow *burrow, struct point cell);
void wires_debug_shapes(const struct sim *sim, const struct shape_sink *sink);

/* outcome.c: the clock, and how a level ends. */
void countdown_bonus(struct burrow *burrow);
void countdown_penalty(struct burrow *burrow);
void outcome_pass(struct sim *sim);
const char *outcome_verdict(const struct sim *sim);

#endif
