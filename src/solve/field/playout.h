/* Runs a plan to its end, and says how it did. */
#ifndef WEASELS_SOLVE_FIELD_PLAYOUT_H
#define WEASELS_SOLVE_FIELD_PLAYOUT_H

#include "solve/field/plan.h"
#include "solve/field/sights.h"

struct plan_result {
    bool wins;
    int32_t score;
    int32_t progress;
    uint32_t stock_key; /* the same for runs that leave the same tools */
    int32_t killed, escaped;
    int32_t last_tic; /* on which a move could still have been made */
};

struct playout {
    struct field *field;     /* at the end of a tic; the playout runs it on */
    struct field *rehearsal; /* another of the same level, on which moves become commands */
    struct move_plan *plan;  /* loses the moves that cannot be made */
    int32_t under;
    const atomic_bool *is_stopping; /* then the result is of no use */
    struct run_sights *sights;      /* is cleared, and given what was seen before any loss */
    struct input_list *inputs;      /* is cleared, and given the plan's commands */

    /* Optional: before each tic until any loss. */
    void (*watch)(void *context, const struct field *field);
    void *context;
};

/* Moves up to the field's present tic are taken to have been made. */
struct plan_result playout_run(const struct playout *playout);

/* Runs only until the last move has been made, for the sake of its inputs. */
void playout_make_moves(const struct playout *playout);

#endif
