#include "support/depth.h"

#include <stdlib.h>

#include "base/must.h"
#include "formats/solution.h"
#include "sim/random.h"
#include "worlds/field/level/verbs.h"
#include "worlds/field/state/field.h"

static bool wins(struct sim *sim, const struct sim *start, struct input_span inputs)
{
    sim_copy(sim, start);
    sim->inputs = inputs;
    sim_run_until(sim, inputs_last_frame(inputs) + PATIENCE_TICS * FRAMES_PER_TIC);
    return sim->state->outcome == OUTCOME_WON;
}

int32_t needless_inputs(const struct level *level, struct input_span inputs)
{
    struct sim *start = must(sim_start(level));
    struct sim *sim = must(sim_start(level));
    struct input *others = must_allocate(inputs.count, sizeof *others);
    int32_t needless = 0;
    for (size_t left_out = 0; left_out < inputs.count; left_out++) {
        size_t count = 0;
        for (size_t i = 0; i < inputs.count; i++)
            if (i != left_out)
                others[count++] = inputs.items[i];
        needless += wins(sim, start, (struct input_span){others, count});
    }
    free(others);
    sim_free(sim);
    sim_free(start);
    return needless;
}

int32_t whole_stock(const struct level *level)
{
    const int32_t *stock = ((const struct field_level *)level)->stock;
    int32_t total = 0;
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (stock[tool] == STOCK_UNLIMITED)
            return -1;
        total += stock[tool];
    }
    return total;
}

/* The level has such a pixel, or this gives up and the tool is refused. */
static struct point scatter(const struct field *field, enum scattering scattering, uint32_t *random)
{
    enum { MOST_TRIES = 100000 };
    struct point at = {0};
    for (int32_t tries = 0; tries < MOST_TRIES; tries++) {
        at.x = random_between(random, 0, field->sim.level->width - 1);
        at.y = random_between(random, 0, field->sim.level->height - 1);
        if (!scenery_solid(&field->scenery, at.x, at.y) &&
            (scattering == SCATTER_ANYWHERE || scenery_solid(&field->scenery, at.x, at.y + 1)))
            break;
    }
    return at;
}

int32_t lucky_wins(const struct level *level, enum scattering scattering, int32_t runs)
{
    struct sim *start = must(sim_start(level));
    struct sim *sim = must(sim_start(level));
    const struct field *field = field_of(start);
    struct input *inputs = must_allocate(MOST_OBJECTS, sizeof *inputs);
    uint32_t random = 1;
    int32_t won = 0;
    for (int32_t run = 0; run < runs; run++) {
        size_t count = 0;
        for (enum tool tool = 0; tool < TOOL_COUNT; tool++)
            for (int32_t i = 0;
                 tool_is_placed(tool) && i < field->level->stock[tool] && count < MOST_OBJECTS;
                 i++) {
                struct point at = scatter(field, scattering, &random);
                int32_t dir = random_between(&random, 0, 1) ? LEFT : RIGHT;
                inputs[count++] = (struct input){1, field_command_place(tool, at, dir)};
            }
        won += wins(sim, start, (struct input_span){inputs, count});
    }
    free(inputs);
    sim_free(sim);
    sim_free(start);
    return won;
}
