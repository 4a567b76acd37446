#include "naming/path.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

#include "base/table.h"

enum { FARTHEST = 1000000 };

static struct value named(const char *name)
{
    return (struct value){VALUE_NAME, 0, name};
}

static struct value read_presence(const struct path *path, const struct moment *moment)
{
    bool present = path->root == ROOT_WORLD || subject_find(path->subject, moment->sim);
    return named(present ? "present" : "gone");
}

static struct value read_terrain(const struct path *path, const struct moment *moment)
{
    return named(moment->sim->world->terrain_at(moment->sim, path->point));
}

static struct value read_outcome(const struct path *path, const struct moment *moment)
{
    (void)path;
    return named(outcome_names[moment->sim->state->outcome]);
}

static struct value read_tic(const struct path *path, const struct moment *moment)
{
    (void)path;
    return (struct value){VALUE_NUMBER, clock_tic(moment->at.frame), NULL};
}

static struct value read_frame(const struct path *path, const struct moment *moment)
{
    (void)path;
    return (struct value){VALUE_NUMBER, (int32_t)clock_part(moment->at.frame), NULL};
}

static struct value read_phase(const struct path *path, const struct moment *moment)
{
    (void)path;
    return named(moment_phase_name(moment));
}

static void list_presences(const struct world *world, struct name_list *values)
{
    (void)world;
    name_list_add(values, "gone");
    name_list_add(values, "present");
}

static void list_terrains(const struct world *world, struct name_list *values)
{
    for (int32_t i = 0; world->terrain_name(i); i++)
        name_list_add(values, world->terrain_name(i));
}

static void list_outcomes(const struct world *world, struct name_list *values)
{
    (void)world;
    name_list_add_all(values, outcome_names);
}

static void list_phases(const struct world *world, struct name_list *values)
{
    name_list_add(values, "start");
    for (const struct phase *phase = world->phases; phase->name; phase++)
        name_list_add(values, phase->name);
}

/* What stands in brackets after a root. */
enum root_index { INDEX_NONE, INDEX_ID, INDEX_POINT };

struct root_type {
    const char *name;
    enum root_index index;
    enum family family; /* whose ID it is */
    bool has_fields;
    /* These two serve a path without a field. The second is NULL if it holds a number. */
    struct value (*read)(const struct path *path, const struct moment *moment);
    void (*list_values)(const struct world *world, struct name_list *values);
};

#define ENTITY_ROOT(root_name, root_family)                                                        \
    {                                                                                              \
        .name = (root_name), .index = INDEX_ID, .family = (root_family), .has_fields = true,       \
        .read = read_presence, .list_values = list_presences                                       \
    }

TABLE_BEGIN(roots);
static const struct root_type roots[] = {
    [ROW(ROOT_ACTOR)] = ENTITY_ROOT("actor", FAMILY_ACTOR),
    [ROW(ROOT_OBJECT)] = ENTITY_ROOT("object", FAMILY_OBJECT),
    [ROW(ROOT_SCENE)] = ENTITY_ROOT("scene", FAMILY_SCENE),
    [ROW(ROOT_WORLD)] = {.name = "world", .has_fields = true, .read = read_presence},
    [ROW(ROOT_PIXEL)] = {.name = "pixel",
                         .index = INDEX_POINT,
                         .read = read_terrain,
                         .list_values = list_terrains},
    [ROW(ROOT_CELL)] = {.name = "cell",
                        .index = INDEX_POINT,
                        .has_fields = true,
                        .read = read_terrain,
                        .list_values = list_terrains},
    [ROW(ROOT_OUTCOME)] = {.name = "outcome", .read = read_outcome, .list_values = list_outcomes},
    [ROW(ROOT_TIC)] = {.name = "tic", .read = read_tic},
    [ROW(ROOT_FRAME)] = {.name = "frame", .read = read_frame},
    [ROW(ROOT_PHASE)] = {.name = "phase", .read = read_phase, .list_values = list_phases},
};
TABLE_END(roots, PATH_ROOT_COUNT);

TABLE_BEGIN(family_roots);
static const enum path_root family_roots[] = {
    [ROW(FAMILY_ACTOR)] = ROOT_ACTOR,
    [ROW(FAMILY_OBJECT)] = ROOT_OBJECT,
    [ROW(FAMILY_SCENE)] = ROOT_SCENE,
};
TABLE_END(family_roots, FAMILY_COUNT);

const char *path_root_name(enum path_root root)
{
    return roots[root].name;
}

void path_list_roots(struct name_list *names)
{
    name_list_add_all(names, ROW_NAMES(roots));
}

bool path_root_find(const char *name, enum path_root *root)
{
    int32_t index = names_find(ROW_NAMES(roots), name);
    if (index >= 0)
        *root = (enum path_root)index;
    return index >= 0;
}

char path_root_follower(enum path_root root)
{
    if (roots[root].index != INDEX_NONE)
        return '[';
    if (roots[root].has_fields)
        return '.';
    return ' ';
}

struct path path_of_subject(struct subject subject)
{
    return (struct path){.root = family_roots[subject.family], .subject = subject};
}

bool path_is_record(const struct path *path)
{
    return roots[path->root].has_fields && !path->field && path->root != ROOT_CELL;
}

static void add_fields(struct name_list *fields, const struct attribute *table)
{
    for (; table->name; table++)
        name_list_add(fields, table->name);
}

/* NULL unless all that is under that root has the same fields. */
static const struct attribute *shared_table(enum path_root root, const struct world *world)
{
    if (root == ROOT_CELL)
        return world->cell_attributes;
    return root == ROOT_WORLD ? world->attributes : NULL;
}

void path_list_fields(enum path_root root, const struct world *world, struct name_list *fields)
{
    if (shared_table(root, world))
        add_fields(fields, shared_table(root, world));
    for (int32_t kind = 0; kind < world->type_count; kind++)
        if (family_roots[world->types[kind]->family] == root)
            add_fields(fields, world->types[kind]->attributes);
}

static void add_computed_names(struct name_list *names, const struct attribute *attribute,
                               const struct sim *sim)
{
    int32_t stored = attribute->name_of(sim, -1) ? -1 : 0;
    for (const char *name; (name = attribute->name_of(sim, stored)); stored++)
        name_list_add(names, name);
}

static void add_values(struct path_values *values, const struct attribute *attribute,
                       const struct sim *sim)
{
    if (!attribute)
        return;
    if (attribute->form == FORM_FLAG)
        values->flags = true;
    else if (attribute->form != FORM_NAME)
        values->numbers = true;
    else if (attribute->names)
        name_list_add_all(&values->names, attribute->names);
    else
        add_computed_names(&values->names, attribute, sim);
}

void path_list_values(const struct path *path, const struct sim *sim, struct path_values *values)
{
    const struct world *world = sim->world;
    const struct root_type *root = &roots[path->root];
    if (!path->field && root->list_values)
        root->list_values(world, &values->names);
    else if (!path->field)
        values->numbers = true;
    else if (shared_table(path->root, world))
        add_values(values, attribute_find(shared_table(path->root, world), path->field), sim);
    else
        for (int32_t kind = 0; kind < world->type_count; kind++)
            if (world->types[kind]->family == path->subject.family)
                add_values(values, attribute_find(world->types[kind]->attributes, path->field),
                           sim);
}

static const char *parse_field(struct words *words, enum path_root root, const struct world *world)
{
    if (!words_remain(words) || !isalpha((unsigned char)*words->rest))
        return NULL;
    static const char *const keywords[] = {"and", "or", "if", NULL};
    struct words ahead = *words;
    if (words_optional(&ahead, keywords) >= 0)
        return NULL;
    struct name_list fields = {0};
    path_list_fields(root, world, &fields);
    const char *word = words_word(words, "the field");
    int32_t index = names_find(fields.names, word);
    if (index >= 0)
        return fields.names[index];
    if (fields.count == 0)
        words_fail(words, "a %s has no %ss", world->name, roots[root].name);
    else
        words_fail(words, "%s has no field '%.40s'; the nearest is '%s'", roots[root].name, word,
                   names_nearest(fields.names, word));
    return NULL;
}

struct path path_parse(struct words *words, const struct world *world)
{
    struct path path = {.root = (enum path_root)words_choice(words, "PATH", ROW_NAMES(roots)),
                        .subject = NO_SUBJECT};
    const struct root_type *root = &roots[path.root];
    if (root->index == INDEX_ID)
        path.subject = (struct subject){
            root->family,
            words_accept(words, "*") ? ANYONE : words_number(words, "ID", 0, INT32_MAX)};
    if (root->index == INDEX_POINT) {
        path.point.x = words_number(words, "X", -FARTHEST, FARTHEST);
        path.point.y = words_number(words, "Y", -FARTHEST, FARTHEST);
    }
    if (root->has_fields)
        path.field = parse_field(words, path.root, world);
    return path;
}

struct path path_parse_valued(struct words *words, const struct world *world)
{
    struct path path = path_parse(words, world);
    if (path.subject.id == ANYONE)
        words_fail(words, "ID must be a number here, not '*'");
    if (path.root == ROOT_WORLD && !path.field)
        words_fail(words, "name one of the world's fields; 'print world' lists them");
    return path;
}

struct short_text path_format_name(const struct path *path)
{
    struct short_text name = {""};
    text_append(name.text, sizeof name.text, "%s", roots[path->root].name);
    if (path->subject.id == ANYONE)
        text_append(name.text, sizeof name.text, "[*]");
    else if (roots[path->root].index == INDEX_ID)
        text_append(name.text, sizeof name.text, "[%" PRId32 "]", path->subject.id);
    if (roots[path->root].index == INDEX_POINT)
        text_append(name.text, sizeof name.text, "[%" PRId32 ",%" PRId32 "]", path->point.x,
                    path->point.y);
    if (path->field)
        text_append(name.text, sizeof name.text, ".%s", path->field);
    return name;
}

void path_visit_each(const struct path *path, const struct sim *sim,
                     void (*visit)(void *context, const struct path *path), void *context)
{
    if (path->subject.id != ANYONE) {
        visit(context, path);
        return;
    }
    struct path one = *path;
    struct roster roster = sim->world->roster(sim, path->subject.family);
    for (size_t i = 0; i < roster.count; i++) {
        const struct entity *entity = roster_at(roster, i);
        one.subject.id = entity->id;
        if (!entity->removed &&
            (!path->field || attribute_find(sim_type(sim, entity)->attributes, path->field)))
            visit(context, &one);
    }
}

bool path_record(const struct path *path, const struct sim *sim, const struct attribute **table,
                 const void **record)
{
    assert(roots[path->root].has_fields);
    if (path->root == ROOT_WORLD || path->root == ROOT_CELL) {
        *table = shared_table(path->root, sim->world);
        *record = path->root == ROOT_WORLD ? sim->state : sim_cell(sim, path->point);
        return *record != NULL;
    }
    const struct entity *entity = subject_find(path->subject, sim);
    if (!entity)
        return false;
    *table = sim_type(sim, entity)->attributes;
    *record = entity;
    return true;
}

bool path_read(const struct path *path, const struct moment *moment, struct value *value)
{
    if (!path->field) {
        *value = roots[path->root].read(path, moment);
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

struct short_text path_describe_absence(const struct path *path, const struct sim *sim)
{
    struct short_text cause;
    const struct entity *entity = subject_find(path->subject, sim);
    struct subject_text name = subject_format(path->subject, NULL);
    if (path->root == ROOT_CELL)
        snprintf(cause.text, sizeof cause.text, "that cell is off the map");
    else if (entity)
        snprintf(cause.text, sizeof cause.text, "%.24s is a %s, which has no %s", name.text,
                 sim_type(sim, entity)->name, path->field);
    else
        snprintf(cause.text, sizeof cause.text, "there is no %s now", name.text);
    return cause;
}
