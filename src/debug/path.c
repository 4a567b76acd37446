#include "debug/path.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

enum { FARTHEST = 1000000 };

const char *const path_roots[] = {"actor",   "object", "scene", "world", "pixel", "cell",
                                  "outcome", "tic",    "frame", "phase", NULL};

static const char *const presence_names[] = {"gone", "present", NULL};

static void add_fields(struct name_list *fields, const struct attribute *table)
{
    for (; table->name; table++)
        name_list_add(fields, table->name);
}

void path_list_fields(int32_t root, const struct world *world, struct name_list *fields)
{
    if (root == ROOT_WORLD)
        add_fields(fields, world->attributes);
    for (int32_t kind = 0; kind < world->type_count; kind++)
        if ((int32_t)world->types[kind]->family == root)
            add_fields(fields, world->types[kind]->attributes);
}

static bool add_values(struct name_list *values, const struct attribute *attribute)
{
    if (attribute && attribute->names)
        name_list_add_all(values, attribute->names);
    return !attribute || attribute->names;
}

bool path_list_values(const struct path *path, const struct world *world, struct name_list *values)
{
    if (path->root == ROOT_OUTCOME)
        name_list_add_all(values, outcome_names);
    if (path->root == ROOT_PHASE) {
        name_list_add(values, "start");
        for (const struct phase *phase = world->phases; phase->name; phase++)
            name_list_add(values, phase->name);
    }
    if (path->subject.id != NOBODY && !path->field)
        name_list_add_all(values, presence_names);
    if (!path->field)
        return values->count > 0;
    if (path->root == ROOT_WORLD)
        return add_values(values, attribute_find(world->attributes, path->field));
    bool tabled = true;
    for (int32_t kind = 0; kind < world->type_count; kind++)
        if (world->types[kind]->family == path->subject.family)
            tabled &=
                add_values(values, attribute_find(world->types[kind]->attributes, path->field));
    return tabled;
}

static const char *parse_field(struct words *words, int32_t root, const struct world *world)
{
    if (!words_remain(words) || !isalpha((unsigned char)*words->rest))
        return NULL;
    struct name_list fields = {0};
    path_list_fields(root, world, &fields);
    const char *word = words_word(words, "the field");
    int32_t index = names_find(fields.names, word);
    if (index >= 0)
        return fields.names[index];
    if (fields.count == 0)
        words_fail(words, "a %s has no %ss", world->name, path_roots[root]);
    else
        words_fail(words, "%s has no field '%.40s'; the nearest is '%s'", path_roots[root], word,
                   names_nearest(fields.names, word));
    return NULL;
}

struct path path_parse(struct words *words, const struct world *world)
{
    struct path path = {.root = words_choice(words, "PATH", path_roots), .subject = NO_SUBJECT};
    if (path.root < FAMILY_COUNT)
        path.subject =
            (struct subject){(enum family)path.root, words_number(words, "ID", 0, INT32_MAX)};
    if (path.root <= ROOT_WORLD)
        path.field = parse_field(words, path.root, world);
    if (path.root == ROOT_PIXEL || path.root == ROOT_CELL) {
        path.point.x = words_number(words, "X", -FARTHEST, FARTHEST);
        path.point.y = words_number(words, "Y", -FARTHEST, FARTHEST);
    }
    return path;
}

struct path path_parse_valued(struct words *words, const struct world *world)
{
    struct path path = path_parse(words, world);
    if (path.root == ROOT_WORLD && !path.field)
        words_fail(words, "name one of the world's fields; 'print world' lists them");
    return path;
}

struct short_text path_format_name(const struct path *path)
{
    struct short_text name = {""};
    text_append(name.text, sizeof name.text, "%s", path_roots[path->root]);
    if (path->root < FAMILY_COUNT)
        text_append(name.text, sizeof name.text, "[%" PRId32 "]", path->subject.id);
    if (path->root == ROOT_PIXEL || path->root == ROOT_CELL)
        text_append(name.text, sizeof name.text, "[%" PRId32 ",%" PRId32 "]", path->point.x,
                    path->point.y);
    if (path->field)
        text_append(name.text, sizeof name.text, ".%s", path->field);
    return name;
}

bool path_record(const struct path *path, const struct sim *sim, const struct attribute **table,
                 const void **record)
{
    if (path->root == ROOT_WORLD) {
        *table = sim->world->attributes;
        *record = sim->state;
        return true;
    }
    const struct entity *entity = subject_find(path->subject, sim);
    if (!entity)
        return false;
    *table = sim_type(sim, entity)->attributes;
    *record = entity;
    return true;
}

static struct value named(const char *name)
{
    return (struct value){VALUE_NAME, 0, name};
}

static struct value read_fieldless(const struct path *path, const struct moment *moment)
{
    const struct sim *sim = moment->sim;
    switch (path->root) {
    case ROOT_PIXEL:
    case ROOT_CELL:
        return named(sim->world->terrain_at(sim, path->point));
    case ROOT_OUTCOME:
        return named(outcome_names[sim->state->outcome]);
    case ROOT_TIC:
        return (struct value){VALUE_NUMBER, clock_tic(moment->at.frame), NULL};
    case ROOT_FRAME:
        return (struct value){VALUE_NUMBER, (int32_t)clock_part(moment->at.frame), NULL};
    case ROOT_PHASE:
        return named(moment_phase_name(moment));
    default:
        return named(presence_names[path->root == ROOT_WORLD || subject_find(path->subject, sim)]);
    }
}

bool path_read(const struct path *path, const struct moment *moment, struct value *value)
{
    if (!path->field) {
        *value = read_fieldless(path, moment);
        return true;
    }
    const struct attribute *table;
    const void *record;
    if (!path_record(path, moment->sim, &table, &record))
        return false;
    const struct attribute *attribute = attribute_find(table, path->field);
    if (attribute)
        *value = attribute_value(attribute, moment->sim, record);
    return attribute != NULL;
}
