/* A field's [scenery]: shapes and props, drawn in order. */
#include "base/array.h"
#include "text/file_scope.h"
#include "worlds/field/format/png_file.h"
#include "worlds/field/format/sections.h"
#include "worlds/field/format/shape_words.h"

/* About a second's work. */
#define MOST_PAINTED (INT64_C(1) << 28)

bool field_may_paint(struct field_reading *reading, const struct entry *entry, int64_t pixels)
{
    bool was_within = reading->painted <= MOST_PAINTED;
    reading->painted += pixels;
    if (was_within && reading->painted > MOST_PAINTED)
        entry_fail(entry, "the scenery is drawn over itself too often: the limit is 64 coats of "
                          "the largest field");
    return reading->painted <= MOST_PAINTED && entry_may_spend(entry, pixels);
}

static void read_shape(struct field_reading *reading, const struct entry *entry, enum landform form,
                       bool cut)
{
    struct scenery_shape shape = {.form = form, .cut = cut};
    struct words words;
    words_start(&words, entry->value);
    words_shape(&words, &shape);
    struct landscape *landscape = &reading->level->landscape;
    if (words_finish(&words, entry) &&
        field_may_paint(reading, entry, landscape_cost(landscape, &shape)) &&
        !landscape_draw(landscape, &shape))
        entry_fail(entry, "out of memory");
}

/* They are drawn afresh for every picture, so they cannot be piled up without end. */
static const struct artwork *read_prop_art(struct field_reading *reading, const struct entry *entry,
                                           const char *file)
{
    enum { MOST_PROP_COATS = 4, MOST_COVERED = MOST_PROP_COATS * WIDEST_FIELD * TALLEST_FIELD };
    if (reading->prop_pixels > MOST_COVERED)
        return NULL;
    const struct artwork *artwork = gallery_read(&reading->level->gallery, entry, file, 0, 0);
    if (artwork)
        reading->prop_pixels += (int64_t)artwork->drawings->width * artwork->drawings->height;
    if (reading->prop_pixels > MOST_COVERED)
        entry_fail(entry, "the props cover too much: the limit is %d coats of the largest field",
                   MOST_PROP_COATS);
    return artwork;
}

static void read_prop(struct field_reading *reading, const struct entry *entry)
{
    struct words words;
    words_start(&words, entry->value);
    struct prop prop = {.dir = RIGHT, .line = entry->line};
    char file[WORD_SIZE];
    bool is_png = words_png_name(&words, file);
    if (!is_png)
        prop.name = words_built_in_art(&words, "the prop", prop_names);
    prop.at = words_point(&words);
    if (words_remain(&words))
        prop.dir = words_facing(&words, "its facing");
    if (!words_finish(&words, entry))
        return;
    struct field_level *level = reading->level;
    prop.artwork = is_png ? read_prop_art(reading, entry, file) : NULL;
    struct prop *props =
        array_reserve(level->props, &reading->prop_capacity, level->prop_count + 1, sizeof prop);
    if (!props) {
        entry_fail(entry, "out of memory");
        return;
    }
    level->props = props;
    props[level->prop_count++] = prop;
}

static void read_cut(struct field_reading *reading, const struct entry *entry)
{
    read_shape(reading, entry, LANDFORM_RECT, true);
}

/* The keys of [scenery] that are not the names of shapes. */
static const struct {
    const char *name;
    void (*read)(struct field_reading *reading, const struct entry *entry);
} other_keys[] = {{"cut", read_cut}, {"image", field_read_image}, {"prop", read_prop}};

void field_read_scenery(void *context, const struct entry *entry)
{
    const char *names[LANDFORM_COUNT + COUNT_OF(other_keys) + 1] = {0};
    for (size_t i = 0; i + 1 < COUNT_OF(names); i++)
        names[i] = i < LANDFORM_COUNT ? landform_names[i] : other_keys[i - LANDFORM_COUNT].name;
    int32_t index = entry_key(entry, names);
    if (index >= LANDFORM_COUNT)
        other_keys[index - LANDFORM_COUNT].read(context, entry);
    else if (index >= 0)
        read_shape(context, entry, (enum landform)index, false);
}
