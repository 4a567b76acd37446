#include "cli/subcommands/trace.h"

#include <assert.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "debug/json_lines.h"
#include "sim/digest.h"

enum { MOST_TRACED = 16 };

struct traced_values {
    const struct attribute *table;
    int32_t stored[MOST_TRACED];
};

struct traced_record {
    struct traced_values values;
    char *json; /* of an entity */
};

static json_t *value_json(struct value value)
{
    if (value.kind == VALUE_NAME)
        return json_string(value.name);
    return value.kind == VALUE_FLAG ? json_boolean(value.number) : json_integer(value.number);
}

static void add_attribute(json_t *object, const struct attribute *attribute, const struct sim *sim,
                          const void *record)
{
    if (attribute->array && !json_object_get(object, attribute->array))
        json_object_set_new(object, attribute->array, json_array());
    if (attribute->sparse && attribute_stored(attribute, sim, record) == 0)
        return;
    json_t *value = value_json(attribute_value(attribute, sim, record));
    if (attribute->array)
        json_array_append_new(json_object_get(object, attribute->array), value);
    else
        json_object_set_new(object, attribute->name, value);
}

/* Adds to the object, and gives its text, to be freed. */
static char *record_json(json_t *object, const struct sim *sim, const struct attribute *table,
                         const void *record)
{
    for (; table->name; table++)
        if (table->traced)
            add_attribute(object, table, sim, record);
    char *text = must(json_dumps(object, JSON_COMPACT));
    json_decref(object);
    return text;
}

/* Says whether any traced value has changed. */
static bool update_values(struct traced_values *kept, const struct sim *sim,
                          const struct attribute *table, const void *record)
{
    struct traced_values now = {.table = table};
    for (size_t count = 0; table->name; table++)
        if (table->traced) {
            assert(count < MOST_TRACED);
            now.stored[count++] = attribute_stored(table, sim, record);
        }
    bool changed =
        now.table != kept->table || memcmp(now.stored, kept->stored, sizeof now.stored) != 0;
    *kept = now;
    return changed;
}

static void print_family(struct trace *trace, const struct sim *sim, enum family family)
{
    struct roster roster = sim->world->roster(sim, family);
    size_t before = trace->capacities[family];
    struct traced_record *kept = trace->entities[family] = must(array_reserve(
        trace->entities[family], &trace->capacities[family], roster.count + 1, sizeof *kept));
    memset(kept + before, 0, (trace->capacities[family] - before) * sizeof *kept);

    const char *comma = "";
    for (size_t i = 0; i < roster.count; i++) {
        const struct entity *entity = roster_at(roster, i);
        if (entity->removed)
            continue;
        const struct attribute *table = sim_type(sim, entity)->attributes;
        if (update_values(&kept[i].values, sim, table, entity)) {
            free(kept[i].json);
            kept[i].json = record_json(json_object(), sim, table, entity);
        }
        fputs(comma, stdout);
        fputs(kept[i].json, stdout);
        comma = ",";
    }
}

static void print_changed_cells(struct trace *trace, const struct sim *sim)
{
    struct roster cells = sim->world->cells(sim);
    const struct attribute *table = sim->world->cell_attributes;
    bool is_first = !trace->cells;
    if (is_first) {
        trace->cells = must_allocate(cells.count, sizeof *trace->cells);
        trace->cell_bytes = must_allocate(cells.count, cells.slot_size);
    }
    const char *comma = "";
    size_t width = (size_t)sim->level->width;
    for (size_t i = 0; i < cells.count; i++) {
        const void *cell = roster_at(cells, i);
        uint8_t *bytes = trace->cell_bytes + i * cells.slot_size;
        if (!is_first && i % width == 0 && memcmp(bytes, cell, width * cells.slot_size) == 0) {
            i += width - 1;
            continue;
        }
        if (!is_first && memcmp(bytes, cell, cells.slot_size) == 0)
            continue;
        memcpy(bytes, cell, cells.slot_size);
        if (!update_values(&trace->cells[i].values, sim, table, cell))
            continue;
        json_t *place = json_pack("{sisi}", "x", (int)(i % width), "y", (int)(i / width));
        char *json = record_json(place, sim, table, cell);
        printf("%s%s", comma, json);
        free(json);
        comma = ",";
    }
}

void trace_print_state(struct trace *trace, const struct sim *sim)
{
    printf("{\"tic\":%" PRId32 ",\"frame\":%d,\"actors\":[", sim_tic(sim),
           (int)clock_part(sim->state->frame));
    print_family(trace, sim, FAMILY_ACTOR);
    fputs("],\"objects\":[", stdout);
    print_family(trace, sim, FAMILY_OBJECT);
    char *world = record_json(json_object(), sim, sim->world->attributes, sim->state);
    printf("],\"world\":%s", world);
    free(world);
    if (sim->world->tiled) {
        fputs(",\"cells\":[", stdout);
        print_changed_cells(trace, sim);
        putchar(']');
    }
    puts("}");
}

void trace_free(struct trace *trace)
{
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        for (size_t i = 0; i < trace->capacities[family]; i++)
            free(trace->entities[family][i].json);
        free(trace->entities[family]);
    }
    free(trace->cells);
    free(trace->cell_bytes);
}

void trace_print_result(const struct sim *sim)
{
    json_t *row = must(json_pack("{sssisi}", "outcome", outcome_names[sim->state->outcome], "tic",
                                 sim_tic(sim), "frame", clock_part(sim->state->frame)));
    for (const struct attribute *field = sim->world->attributes; field->name; field++)
        if (field->final)
            add_attribute(row, field, sim, sim->state);
    json_object_set_new(row, "hash", json_sprintf("%016" PRIx64, sim_hash(sim)));
    json_lines_print(row);
    json_decref(row);
}
