#include "solve/field/playout.h"

#include "formats/solution.h"
#include "solve/field/patience.h"
#include "solve/field/progress.h"
#include "worlds/field/goal.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/prospects.h"

/* In tics. */
enum { LOOK_INTERVAL = 6, AFTER_A_LOSS = 400 };

/* A tool that can be taken back for nothing may go over the limit for a while. */
static bool is_affordable(const struct playout *playout, const struct move *move)
{
    const struct field *field = playout->rehearsal;
    if (move->deed == DEED_PLACE && field->level->refunds && object_rules(move->kind)->movable)
        return true;
    bool costs = move->deed == DEED_PLACE || move->deed == DEED_SHOOT || move->deed == DEED_LIGHT;
    return !costs || field->state->tools_used + 1 < playout->under;
}

/* Gives the index of the next move. */
static int32_t run_tic(const struct playout *playout, int32_t next)
{
    struct field *field = playout->field;
    struct move_plan *plan = playout->plan;
    int32_t tic = field_tic(field) + 1;
    /* Commands are carried out at the start of a tic's last frame, after only the cat has moved. */
    sim_run_frame(&field->sim);
    sim_run_frame(&field->sim);
    if (next == plan->count || plan->moves[next].tic > tic) {
        sim_run_frame(&field->sim);
        return next;
    }

    struct input_list *given = playout->inputs;
    size_t first = given->count;
    sim_copy(&playout->rehearsal->sim, &field->sim);
    while (next < plan->count && plan->moves[next].tic == tic)
        if (is_affordable(playout, &plan->moves[next]) &&
            move_make(playout->rehearsal, &plan->moves[next], given))
            next++;
        else
            plan_remove(plan, next);
    field->sim.inputs = (struct input_span){given->items + first, given->count - first};
    sim_run_frame(&field->sim);
    field->sim.inputs = (struct input_span){0};
    return next;
}

static bool has_weasels(const struct field *field)
{
    return field_weasels_alive(field) > 0 || field->state->waiting > 0;
}

/* What happens after a loss tells a near miss from a rout. */
static void run_on_after_loss(struct field *field)
{
    int32_t last = field_tic(field) + AFTER_A_LOSS;
    while (field_tic(field) < last && has_weasels(field) && field_tics_left(field) != 0)
        for (int32_t frame = 0; frame < FRAMES_PER_TIC; frame++)
            sim_run_frame(&field->sim);
}

static uint32_t stock_key_of(const struct field *field)
{
    uint32_t key = 0;
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++)
        key = key * 31 + (uint32_t)field->state->stock[tool];
    return key;
}

static bool is_hopeless(const struct field *field)
{
    return field->level->tended && breeding_prospect(field) != PROSPECT_OPEN;
}

struct plan_result playout_run(const struct playout *playout)
{
    struct field *field = playout->field;
    struct move_plan *plan = playout->plan;
    int32_t next = 0;
    while (next < plan->count && plan->moves[next].tic <= field_tic(field))
        next++;
    sights_clear(playout->sights);
    playout->inputs->count = 0;

    int32_t patience = patience_of(field);
    int32_t news_at = max32(field_tic(field), plan->count ? plan->moves[plan->count - 1].tic : 0);
    int32_t last = max32(news_at + PATIENCE_TICS, clock_tic(level_time_up(field->sim.level)));
    while (!sim_has_ended(&field->sim) && field_tic(field) < min32(last, news_at + patience) &&
           !*playout->is_stopping) {
        if (playout->watch)
            playout->watch(playout->context, field);
        next = run_tic(playout, next);
        if (field_tic(field) % LOOK_INTERVAL != 0)
            continue;
        if (is_hopeless(field))
            break;
        if (sights_look(playout->sights, field) || is_quietly_busy(field, LOOK_INTERVAL))
            news_at = max32(news_at, field_tic(field));
    }
    plan->count = next;

    struct plan_result result = {.wins = field->state->sim.outcome == OUTCOME_WON,
                                 .score = field->state->tools_used,
                                 .stock_key = stock_key_of(field),
                                 .last_tic = field_tic(field)};
    bool is_lost = field->state->sim.outcome == OUTCOME_LOST;
    if (is_lost)
        run_on_after_loss(field);
    result.progress =
        field_progress(field, is_lost || is_hopeless(field) ? result.last_tic : INT32_MAX);
    result.killed = field->state->killed;
    result.escaped = field->state->escaped;
    return result;
}

void playout_make_moves(const struct playout *playout)
{
    for (int32_t next = 0; next < playout->plan->count && !sim_has_ended(&playout->field->sim);)
        next = run_tic(playout, next);
}
