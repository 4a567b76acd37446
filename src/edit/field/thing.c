#include "edit/field/thing.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "edit/text/value.h"
#include "worlds/field/format/field_words.h"
#include "worlds/field/format/shape_words.h"
#include "worlds/field/level/facing.h"

static bool scenery_type_of(const char *key, struct thing_type *type)
{
    static const enum thing_form forms[] = {
        [OUTLINE_BOX] = THING_BOX, [OUTLINE_POLYGON] = THING_POLYGON, [OUTLINE_LINE] = THING_LINE};
    int32_t landform = text_same(key, "cut") ? LANDFORM_RECT : names_find(landform_names, key);
    if (landform >= 0)
        *type = (struct thing_type){CLASS_SHAPE, forms[landform_outline((enum landform)landform)],
                                    .landform = (enum landform)landform};
    else
        *type = (struct thing_type){text_same(key, "prop") ? CLASS_PROP : CLASS_IMAGE,
                                    .form = THING_SPOT};
    return landform >= 0 || text_same(key, "prop") || text_same(key, "image");
}

bool thing_type_of(const char *section, const char *key, struct thing_type *type)
{
    if (text_same(section, "scenery"))
        return scenery_type_of(key, type);
    if (text_same(section, "scenes")) {
        *type = (struct thing_type){CLASS_AREA, .form = THING_BOX};
        return text_same(key, "area") || text_same(key, "repeat-area");
    }
    const char *names[KIND_COUNT + 1];
    enum field_kind kinds[KIND_COUNT];
    list_placed_kinds(names, kinds);
    int32_t index = text_same(section, "objects") ? names_find(names, key) : -1;
    if (index >= 0)
        *type = (struct thing_type){CLASS_OBJECT, THING_SPOT, .kind = kinds[index]};
    return index >= 0;
}

const char *thing_section(enum thing_class class)
{
    if (class == CLASS_AREA)
        return "scenes";
    return class == CLASS_OBJECT ? "objects" : "scenery";
}

int32_t thing_fewest_points(enum thing_form form)
{
    if (form == THING_POLYGON)
        return 3;
    return form == THING_SPOT ? 1 : 2;
}

/* A file's name may hold spaces and figures, so its place is found from the other end. */
static int32_t first_number_after_name(const struct ini_line *line)
{
    int32_t end = value_word_count(line);
    if (end > 0 && value_find_word(line, end - 1, facing_names) >= 0)
        end--;
    int32_t ignored;
    bool has_place =
        end > 2 && value_number(line, end - 2, &ignored) && value_number(line, end - 1, &ignored);
    return has_place ? end - 2 : end;
}

bool thing_read(const struct source_entry *entry, struct thing *thing)
{
    const struct ini_line *line = &entry->line;
    if (line->kind != INI_PAIR || !thing_type_of(entry->section, entry->key, &thing->type))
        return false;
    enum thing_class class = thing->type.class;
    enum thing_form form = thing->type.form;
    thing->line = line->number;
    snprintf(thing->key, sizeof thing->key, "%.*s", (int)sizeof thing->key - 1, entry->key);
    thing->first_number =
        class == CLASS_PROP || class == CLASS_IMAGE ? first_number_after_name(line) : 0;
    int32_t most =
        form == THING_SPOT || form == THING_BOX ? thing_fewest_points(form) : MOST_CORNERS;
    thing->point_count = 0;
    for (struct point *point = thing->points; thing->point_count < most;
         point++, thing->point_count++) {
        int32_t index = thing->first_number + 2 * thing->point_count;
        if (!value_number(line, index, &point->x) || !value_number(line, index + 1, &point->y))
            break;
    }
    thing->number_count = 2 * thing->point_count;
    if (class == CLASS_IMAGE && thing->point_count == 0)
        thing->points[thing->point_count++] = (struct point){0, 0};
    if (thing->point_count < thing_fewest_points(form))
        return false;
    if (form == THING_BOX)
        thing->points[1] = (struct point){thing->points[0].x + thing->points[1].x,
                                          thing->points[0].y + thing->points[1].y};
    return true;
}

bool thing_at_line(const char *text, int32_t line, struct thing *thing)
{
    for (struct source_entry entry = source_entries(text); line && source_entry_next(&entry);)
        if (entry.line.number == line)
            return thing_read(&entry, thing);
    return false;
}

static struct point point_to_write(const struct thing *thing, int32_t index)
{
    struct point point = thing->points[min32(index, thing->point_count - 1)];
    if (thing->type.form == THING_BOX && index == 1)
        return (struct point){point.x - thing->points[0].x, point.y - thing->points[0].y};
    return point;
}

void thing_write(char **text, struct thing *thing)
{
    /* On a copy of the one line, so that the cost does not grow with the file. */
    struct ini_line old = source_line(*text, thing->line);
    char *line = span_copy(source_content(&old));
    int32_t wanted = 2 * max32(thing->point_count, thing_fewest_points(thing->type.form));
    bool is_unplaced =
        thing->number_count == 0 && points_same(thing->points[0], (struct point){0, 0});
    for (; thing->number_count > wanted; thing->number_count--)
        value_remove_word(&line, 1, thing->first_number + thing->number_count - 1);
    for (; thing->number_count < wanted && !is_unplaced; thing->number_count++)
        value_insert_word(&line, 1, thing->first_number + thing->number_count, "0");
    for (int32_t i = 0; i < thing->number_count; i++) {
        struct point point = point_to_write(thing, i / 2);
        value_set_number(&line, 1, thing->first_number + i, i % 2 ? point.y : point.x);
    }
    source_set_content(text, thing->line, line);
    free(line);
}

struct short_text thing_name(const char *text, const struct thing *thing)
{
    struct ini_line line = source_line(text, thing->line);
    char *words = span_copy_plainly(value_words(&line, 0, thing->first_number));
    struct short_text name;
    snprintf(name.text, sizeof name.text, "%s", *words ? words : thing->key);
    free(words);
    return name;
}

struct box thing_extent(const struct thing *thing)
{
    struct box box = {thing->points[0].x, thing->points[0].y, 0, 0};
    for (int32_t i = 1; i < thing->point_count; i++)
        box = box_around_both(box, (struct box){thing->points[i].x, thing->points[i].y, 0, 0});
    return (struct box){box.left, box.top, max32(1, box.width), max32(1, box.height)};
}

/* The shape is drawn by the game's own brush, on a scrap of land the size of the box. */
bool thing_shape_touches(const struct source_entry *entry, const struct thing *thing,
                         struct box pixels)
{
    char *value = span_copy_plainly(entry->line.value);
    struct words words;
    words_start(&words, value);
    struct scenery_shape shape = {.form = thing->type.landform};
    words_shape(&words, &shape);
    free(value);
    if (words_failed(&words))
        return boxes_touch(thing_extent(thing), pixels);
    shape.cut = shape.behind = shape.only_over = shape.rough = false;
    shape.box.left -= pixels.left;
    shape.box.top -= pixels.top;
    for (int32_t i = 0; i < shape.corner_count; i++)
        shape.corners[i] =
            (struct point){shape.corners[i].x - pixels.left, shape.corners[i].y - pixels.top};
    struct landscape scrap;
    must(landscape_begin(&scrap, pixels.width, pixels.height) && landscape_draw(&scrap, &shape)
             ? &scrap
             : NULL);
    bool touches = false;
    for (int32_t i = 0; i < pixels.width * pixels.height; i++)
        touches |= scrap.materials[i] != MATERIAL_NONE;
    landscape_free(&scrap);
    return touches;
}

static int32_t after_numbers(const struct thing *thing)
{
    return thing->first_number + thing->number_count;
}

/* The index of `named`, or else the number of words. */
static int32_t end_of_words(const struct ini_line *line, const struct thing *thing)
{
    int32_t index =
        value_find_word(line, after_numbers(thing), (const char *const[]){"named", NULL});
    return index >= 0 ? index : value_word_count(line);
}

int32_t thing_find_word(const char *text, const struct thing *thing, const char *const *names)
{
    struct ini_line line = source_line(text, thing->line);
    int32_t index = value_find_word(&line, after_numbers(thing), names);
    return index < end_of_words(&line, thing) ? index : -1;
}

void thing_set_word(char **text, const struct thing *thing, const char *const *names,
                    const char *word)
{
    int32_t place = -1;
    for (int32_t index; (index = thing_find_word(*text, thing, names)) >= 0;) {
        value_remove_word(text, thing->line, index);
        place = place < 0 ? index : place;
    }
    struct ini_line line = source_line(*text, thing->line);
    if (word)
        value_insert_word(text, thing->line, place >= 0 ? place : end_of_words(&line, thing), word);
}

struct text_span thing_given_name(const char *text, const struct thing *thing)
{
    struct ini_line line = source_line(text, thing->line);
    return value_word(&line, end_of_words(&line, thing) + 1);
}

void thing_set_given_name(char **text, const struct thing *thing, const char *name)
{
    struct ini_line line = source_line(*text, thing->line);
    int32_t end = end_of_words(&line, thing);
    for (int32_t index = value_word_count(&line) - 1; index >= end; index--)
        value_remove_word(text, thing->line, index);
    if (!name)
        return;
    value_insert_word(text, thing->line, end, "named");
    value_insert_word(text, thing->line, end + 1, name);
}

int32_t thing_neighbour(const char *text, const struct thing *thing, int32_t way)
{
    int32_t before = 0;
    for (struct source_entry entry = source_entries(text); source_entry_next(&entry);) {
        if (!source_entry_is(&entry, thing_section(thing->type.class), NULL))
            continue;
        if (entry.line.number > thing->line)
            return way > 0 ? entry.line.number : before;
        if (entry.line.number < thing->line)
            before = entry.line.number;
    }
    return way > 0 ? 0 : before;
}
