#include "cli/subcommands/trace.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>

#include "base/must.h"
#include "sim/digest.h"

static json_t *record_json(const struct sim *sim, const struct attribute *table, const void *record)
{
    json_t *object = json_object();
    for (; table->name; table++) {
        if (!table->traced)
            continue;
        struct value value = attribute_value(table, sim, record);
        json_object_set_new(object, table->name,
                            value.kind == VALUE_NAME ? json_string(value.name)
                                                     : json_integer(value.number));
    }
    return object;
}

static json_t *family_json(const struct sim *sim, enum family family)
{
    json_t *array = json_array();
    struct roster roster = sim->world->roster(sim, family);
    for (size_t i = 0; i < roster.count; i++) {
        const struct entity *entity = roster_at(roster, i);
        if (!entity->removed)
            json_array_append_new(array,
                                  record_json(sim, sim_type(sim, entity)->attributes, entity));
    }
    return array;
}

static json_t *changed_cells(struct trace *trace, const struct sim *sim)
{
    const struct level *level = sim->level;
    if (!trace->tiles)
        trace->tiles = must_allocate((size_t)level->width * (size_t)level->height, sizeof(char *));
    json_t *array = json_array();
    const char **last = trace->tiles;
    for (int32_t y = 0; y < level->height; y++)
        for (int32_t x = 0; x < level->width; x++, last++) {
            const char *tile = sim->world->terrain_at(sim, (struct point){x, y});
            if (tile != *last)
                json_array_append_new(array, json_pack("{sisiss}", "x", x, "y", y, "tile", tile));
            *last = tile;
        }
    return array;
}

static void print_row(json_t *row)
{
    json_dumpf(must(row), stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(row);
}

void trace_print_state(struct trace *trace, const struct sim *sim)
{
    json_t *row = json_pack("{sisisososo}", "tic", sim_tic(sim), "frame",
                            clock_part(sim->state->frame), "actors", family_json(sim, FAMILY_ACTOR),
                            "objects", family_json(sim, FAMILY_OBJECT), "world",
                            record_json(sim, sim->world->attributes, sim->state));
    if (sim->world->tiled)
        json_object_set_new(row, "cells", changed_cells(trace, sim));
    print_row(row);
}

void trace_free(struct trace *trace)
{
    free(trace->tiles);
}

void trace_print_result(const struct sim *sim)
{
    char hash[20];
    snprintf(hash, sizeof hash, "%016" PRIx64, sim_hash(sim));
    print_row(json_pack("{sssisiss}", "outcome", outcome_names[sim->state->outcome], "tic",
                        sim_tic(sim), "frame", clock_part(sim->state->frame), "hash", hash));
}
