#include "edit/live/trails.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"

/* More would only be a blur, and slow to draw. */
enum { MOST_STEPS = 100000 };

static uint8_t way_of(struct trail_step step)
{
    int32_t way = 3 * sign32(step.to.y - step.from.y) + sign32(step.to.x - step.from.x) + 4;
    return (uint8_t)(1 << (way > 4 ? way - 1 : way));
}

static void add_step(struct trails *trails, const struct level *level, struct trail_step step)
{
    if (trails->step_count == MOST_STEPS)
        return;
    if (!trails->ways_in)
        trails->ways_in = must_allocate((size_t)level->width, (size_t)level->height);
    uint8_t *ways = &trails->ways_in[step.to.y * level->width + step.to.x];
    if (*ways & way_of(step))
        return;
    *ways |= way_of(step);
    trails->steps = must(
        array_reserve(trails->steps, &trails->step_capacity, trails->step_count + 1, sizeof step));
    trails->steps[trails->step_count++] = step;
}

static struct trail_end *end_of(struct trails *trails, int32_t id)
{
    size_t wanted = (size_t)id + 1;
    if (wanted > trails->end_count) {
        trails->ends =
            must(array_reserve(trails->ends, &trails->end_capacity, wanted, sizeof *trails->ends));
        memset(&trails->ends[trails->end_count], 0,
               (wanted - trails->end_count) * sizeof *trails->ends);
        trails->end_count = wanted;
    }
    return &trails->ends[id];
}

static void look_at(struct trails *trails, const struct sim *sim, const struct entity *actor)
{
    struct trail_end *end = end_of(trails, actor->id);
    struct point at = box_middle(sim->world->body(sim, actor));
    end->is_off_level = !box_contains(level_bounds(sim->level), at);
    if (end->is_off_level && end->was_seen)
        at = end->at;
    if (end->was_seen && !points_same(end->at, at)) {
        end->has_moved = true;
        add_step(trails, sim->level, (struct trail_step){end->at, at});
    }
    const struct entity_type *type = sim_type(sim, actor);
    end->was_seen = true;
    end->at = at;
    end->kind = type->name;
    end->state = type->machine->states[actor->state];
    end->seen_at = sim->state->frame;
}

static bool names_exit(const char *name)
{
    return strncmp(name, "exit", strlen("exit")) == 0;
}

void trails_look(struct trails *trails, const struct sim *sim)
{
    struct roster actors = sim->world->roster(sim, FAMILY_ACTOR);
    for (size_t i = 0; i < actors.count; i++)
        if (!roster_at(actors, i)->removed)
            look_at(trails, sim, roster_at(actors, i));
    /* In a field an actor takes a while to leave; on a grid it goes as it reaches the exit. */
    for (struct trail_end *end = trails->ends; end && end < trails->ends + trails->end_count; end++)
        if (end->was_seen && end->fate == FATE_STAYS && end->seen_at != sim->state->frame)
            end->fate = names_exit(end->state) || names_exit(sim->world->terrain_at(sim, end->at))
                            ? FATE_ESCAPES
                            : FATE_DIES;
}

void trails_free(struct trails *trails)
{
    free(trails->steps);
    free(trails->ends);
    free(trails->ways_in);
    *trails = (struct trails){0};
}
