/* What a run is like at present. */
#include <string.h>

#include "api/run.h"
#include "base/table.h"
#include "naming/path.h"
#include "naming/punctuation.h"
#include "sim/digest.h"
#include "sim/fixed.h"

enum { LONGEST_PATH = 200 };

int32_t wz_run_tic(const struct wz_run *run)
{
    return clock_tic(timeline_now(run->timeline));
}

TABLE_BEGIN(public_outcomes);
static const enum wz_outcome public_outcomes[] = {
    [ROW(OUTCOME_PLAYING)] = WZ_PLAYING,
    [ROW(OUTCOME_WON)] = WZ_WON,
    [ROW(OUTCOME_LOST)] = WZ_LOST,
    [ROW(OUTCOME_STUCK)] = WZ_STUCK,
};
TABLE_END(public_outcomes, OUTCOME_COUNT);

enum wz_outcome wz_run_outcome(const struct wz_run *run)
{
    return public_outcomes[timeline_sim(run->timeline)->state->outcome];
}

uint64_t wz_run_hash(const struct wz_run *run)
{
    return sim_hash(timeline_sim(run->timeline));
}

bool wz_run_actor(const struct wz_run *run, size_t index, struct wz_actor *actor)
{
    const struct sim *sim = timeline_sim(run->timeline);
    struct roster roster = sim->world->roster(sim, FAMILY_ACTOR);
    for (size_t slot = 0; slot < roster.count; slot++) {
        const struct entity *entity = roster_at(roster, slot);
        if (entity->removed || index-- > 0)
            continue;
        const struct entity_type *type = sim_type(sim, entity);
        struct point at = sim_place(sim, entity);
        *actor = (struct wz_actor){entity->id, type->name, type->machine->states[entity->state],
                                   at.x, at.y};
        return true;
    }
    return false;
}

TABLE_BEGIN(public_kinds);
static const enum wz_value_kind public_kinds[] = {
    [ROW(VALUE_NUMBER)] = WZ_NUMBER,
    [ROW(VALUE_FRACTION)] = WZ_FRACTION,
    [ROW(VALUE_FLAG)] = WZ_FLAG,
    [ROW(VALUE_NAME)] = WZ_NAME,
};
TABLE_END(public_kinds, VALUE_NAME + 1);

_Static_assert((int)WZ_FRACTION_ONE == (int)FIXED_ONE, "a fraction is given as it is stored");

bool wz_run_read(const struct wz_run *run, const char *path, struct wz_value *value,
                 struct wz_error *error)
{
    if (strlen(path) > LONGEST_PATH)
        return api_fail(error, "a path has at most %d characters", LONGEST_PATH);
    char spread[SPREAD_FACTOR * LONGEST_PATH + 1];
    punctuation_spread(path, spread);

    const struct sim *sim = timeline_sim(run->timeline);
    struct words words;
    words_start(&words, spread);
    struct path parsed = path_parse_valued(&words, sim->world);
    if (!words_end(&words))
        return api_fail(error, "'%s': %s", path, words.complaint);

    frame_count now = timeline_now(run->timeline);
    struct moment moment = {sim, position_after(now), phase_ending(sim->world, now)};
    struct value found;
    if (!path_read(&parsed, &moment, &found))
        return api_fail(error, "'%s': %s", path, path_describe_absence(&parsed, sim).text);
    /* The number behind a name may change between releases. */
    *value = (struct wz_value){public_kinds[found.kind],
                               found.kind == VALUE_NAME ? 0 : found.number, found.name};
    return true;
}

int32_t wz_run_width(const struct wz_run *run)
{
    return run->source->level->width;
}

int32_t wz_run_height(const struct wz_run *run)
{
    return run->source->level->height;
}

const char *wz_run_terrain(const struct wz_run *run, int32_t x, int32_t y)
{
    const struct sim *sim = timeline_sim(run->timeline);
    return sim->world->terrain_at(sim, (struct point){x, y});
}
