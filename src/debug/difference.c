#include "debug/difference.h"

#include <inttypes.h>
#include <string.h>

#include "base/array.h"
#include "debug/query/contents.h"
#include "debug/query/value.h"
#include "naming/path.h"
#include "sim/digest.h"

enum { TERRAIN_LISTED = 8 };

struct pair {
    struct moment first, second;
    struct reply *reply;
};

static void report(const struct pair *pair, const struct path *path, struct value first,
                   struct value second, const char *note)
{
    reply_say(pair->reply, "  %s: %s | %s%s", path_format_name(path).text, value_format(first).text,
              value_format(second).text, note);
}

/* Says whether the values differ. Both runs have the field. */
static bool compare_path(const struct pair *pair, const struct path *path)
{
    struct value first;
    struct value second;
    path_read(path, &pair->first, &first);
    path_read(path, &pair->second, &second);
    bool shown_alike = strcmp(value_format(first).text, value_format(second).text) == 0;
    if (!shown_alike)
        report(pair, path, first, second, "");
    return !shown_alike;
}

static void compare_records(const struct pair *pair, struct path path)
{
    const struct attribute *table;
    const struct attribute *other_table;
    const void *first;
    const void *second;
    if (compare_path(pair, &path) || !path_record(&path, pair->first.sim, &table, &first) ||
        !path_record(&path, pair->second.sim, &other_table, &second))
        return;
    if (table != other_table) {
        path.field = "kind";
        compare_path(pair, &path);
        return;
    }
    for (; table->name; table++) {
        path.field = table->name;
        if (attribute_stored(table, pair->first.sim, first) !=
                attribute_stored(table, pair->second.sim, second) &&
            !compare_path(pair, &path))
            report(pair, &path, attribute_value(table, pair->first.sim, first),
                   attribute_value(table, pair->second.sim, second), " (before rounding)");
    }
}

/* Every entity of the first run, and then those that only the second has. */
static void compare_family(const struct pair *pair, enum family family)
{
    const struct sim *first = pair->first.sim;
    const struct sim *sims[] = {first, pair->second.sim};
    for (size_t side = 0; side < COUNT_OF(sims); side++) {
        const struct sim *sim = sims[side];
        struct roster roster = sim->world->roster(sim, family);
        for (size_t i = 0; i < roster.count; i++) {
            const struct entity *entity = roster_at(roster, i);
            if (!entity->removed && (sim == first || !sim_find(first, family, entity->id)))
                compare_records(pair, path_of_subject((struct subject){family, entity->id}));
        }
    }
}

static void compare_terrain(const struct pair *pair)
{
    const struct sim *first = pair->first.sim;
    const struct sim *second = pair->second.sim;
    const struct world *world = first->world;
    struct path path = {.root = world->tiled ? ROOT_CELL : ROOT_PIXEL, .subject = NO_SUBJECT};
    int32_t width = max32(first->level->width, second->level->width);
    int32_t count = 0;
    for (int32_t i = 0; i < width * max32(first->level->height, second->level->height); i++) {
        path.point = (struct point){i % width, i / width};
        if (!world->tiled &&
            world->terrain_at(first, path.point) == world->terrain_at(second, path.point))
            continue;
        struct contents here = contents_at(first, path.point);
        struct contents there = contents_at(second, path.point);
        if (strcmp(here.text, there.text) == 0)
            continue;
        if (count < TERRAIN_LISTED)
            reply_say(pair->reply, "  %s: %s | %s", path_format_name(&path).text, here.text,
                      there.text);
        count++;
    }
    if (count > TERRAIN_LISTED)
        reply_say(pair->reply, "  and %" PRId32 " more %ss", count - TERRAIN_LISTED,
                  path_root_name(path.root));
}

/* Equal bytes settle it quickly. Unequal ones may only be what removed entities left behind. */
static bool states_differ(const struct sim *first, const struct sim *second)
{
    bool identical = first->state_size == second->state_size &&
                     memcmp(first->state, second->state, first->state_size) == 0;
    return !identical && sim_hash(first) != sim_hash(second);
}

static void say_inputs(const struct sim *sim, const char *name, struct reply *reply)
{
    frame_count first = clock_frame(sim_tic(sim), FRAME_FIRST);
    struct input_span inputs = inputs_between(sim->inputs, first, sim->state->frame);
    for (size_t i = 0; i < inputs.count; i++)
        reply_say(reply, "  (%s gave '%s' at %s)", name,
                  command_format(&inputs.items[i].command).text,
                  clock_format(inputs.items[i].frame).text);
}

bool runs_differ(struct sim *first, struct sim *second, frame_count last, struct reply *reply)
{
    while (!states_differ(first, second)) {
        if (sim_has_ended(first) || first->state->frame >= last) {
            reply_say(reply, "The runs agree up to %s, where both are %s.",
                      clock_format(first->state->frame).text, outcome_names[first->state->outcome]);
            return false;
        }
        sim_run_frame(first);
        sim_run_frame(second);
    }
    struct position at = position_after(first->state->frame);
    const struct pair pair = {{first, at, NULL}, {second, at, NULL}, reply};
    reply_say(reply, "The runs part at %s (A | B):", clock_format(at.frame).text);
    compare_path(&pair, &(struct path){.root = ROOT_OUTCOME});
    compare_records(&pair, (struct path){.root = ROOT_WORLD});
    for (enum family family = 0; family < FAMILY_COUNT; family++)
        compare_family(&pair, family);
    compare_terrain(&pair);
    say_inputs(first, "A", reply);
    say_inputs(second, "B", reply);
    return true;
}
