#include "debug/travel/earthworks.h"

#include "base/must.h"

void earthworks_open(struct earthworks *earthworks, const struct level *level)
{
    earthworks->former = must(sim_start(level));
    earthworks->count = earthworks->settled = 0;
}

void earthworks_close(struct earthworks *earthworks)
{
    sim_free(earthworks->former);
}

void earthworks_note(struct earthworks *earthworks, const struct sim *sim,
                     const struct event *event)
{
    earthworks->items[earthworks->count++ % EARTHWORKS_KEPT] =
        (struct earthwork){event->edited, party_of(sim, event->entity)};
}

void earthworks_settle(struct earthworks *earthworks, const struct sim *sim)
{
    if (sim->world->tiled && earthworks->settled < earthworks->count)
        sim_copy(earthworks->former, sim);
    earthworks->settled = earthworks->count;
}

const char *earthworks_former_terrain(const struct earthworks *earthworks, const struct sim *sim,
                                      struct point point)
{
    const char *former = sim->world->terrain_at(earthworks->former, point);
    return text_same(former, sim->world->terrain_at(sim, point)) ? NULL : former;
}

struct party earthworks_maker(const struct earthworks *earthworks, struct point point)
{
    for (size_t age = 1; age <= earthworks->count && age <= EARTHWORKS_KEPT; age++) {
        const struct earthwork *work =
            &earthworks->items[(earthworks->count - age) % EARTHWORKS_KEPT];
        if (box_contains(work->box, point))
            return work->maker;
    }
    return (struct party){NO_SUBJECT, NULL};
}
