/* A field's [scenery]: shapes and props, drawn in order. */
#include "base/array.h"
#include "worlds/field/terrain/landscape.h"
#include "worlds/field/format/field_file.h"

/* About a second's work. */
#define MOST_PAINTED (INT64_C(1) << 28)

/* The shapes come first, in the order of enum landform. */
enum { KEY_CUT = LANDFORM_COUNT, KEY_IMAGE, KEY_PROP };
static const char *const keys[] = {"rect",   "hill",    "slope",  "ellipse", "arch",
                                   "island", "polygon", "ground", "roof",    "cut",
                                   "image",  "prop",    NULL};

bool field_may_paint(struct field_reading *reading, const struct entry *entry, int64_t pixels)
{
    bool was_within = reading->painted <= MOST_PAINTED;
    reading->painted += pixels;
    if (was_within && reading->painted > MOST_PAINTED)
        entry_fail(entry, "the scenery is drawn over itself too often: the limit is 64 coats of "
                          "the largest field");
    return reading->painted <= MOST_PAINTED;
}

static void read_corners(struct words *words, struct scenery_shape *shape)
{
    int32_t fewest = shape->form == LANDFORM_POLYGON ? 3 : 2;
    while (words_number_follows(words) || shape->corner_count < fewest) {
        if (shape->corner_count == MOST_CORNERS) {
            words_fail(words, "too many points: the limit is %d", MOST_CORNERS);
            return;
        }
        struct point *corner = &shape->corners[shape->corner_count++];
        *corner = words_point(words);
        bool is_line = shape->form != LANDFORM_POLYGON;
        if (is_line && shape->corner_count > 1 && corner->x < corner[-1].x)
            words_fail(words, "the points must go from left to right");
    }
}

static void read_modifiers(struct words *words, struct scenery_shape *shape)
{
    enum { CUT, BACK, PAINT, ROUGH, FACE_LEFT, FACE_RIGHT };
    static const char *const modifiers[] = {"cut", "back", "paint", "rough", "left", "right", NULL};
    while (words_remain(words)) {
        int32_t material = words_optional(words, material_names);
        int32_t modifier = material < 0 ? words_optional(words, modifiers) : -1;
        if (material >= 0)
            shape->material = (enum material)(MATERIAL_EARTH + material);
        else if (modifier < 0)
            break;
        shape->cut |= modifier == CUT;
        shape->behind |= modifier == BACK;
        shape->only_over |= modifier == PAINT;
        shape->rough |= modifier == ROUGH;
        shape->mirrored |= modifier == FACE_LEFT;
    }
    if (words_remain(words)) {
        char list[COMPLAINT_SIZE] = "";
        names_append(list, sizeof list, material_names);
        text_append(list, sizeof list, "), or ");
        names_append(list, sizeof list, modifiers);
        words_fail(words, "'%.40s' is not a material (%s", words_word(words, "it"), list);
    }
}

static void read_shape(struct field_reading *reading, const struct entry *entry, int32_t key)
{
    struct scenery_shape shape = {.form = key == KEY_CUT ? LANDFORM_RECT : (enum landform)key,
                            .material = MATERIAL_EARTH,
                            .cut = key == KEY_CUT};
    struct words words;
    words_start(&words, entry->value);
    if (shape.form >= LANDFORM_POLYGON)
        read_corners(&words, &shape);
    else
        shape.box = words_box(&words);
    read_modifiers(&words, &shape);
    if (words_finish(&words, entry) &&
        field_may_paint(reading, entry, landscape_cost(reading->level, &shape)) &&
        !landscape_draw(reading->level, &shape))
        entry_fail(entry, "out of memory");
}

static void read_prop(struct field_reading *reading, const struct entry *entry)
{
    struct words words;
    words_start(&words, entry->value);
    struct prop prop = {.name = words_choice(&words, "the prop", prop_names), .dir = RIGHT};
    prop.at = words_point(&words);
    if (words_remain(&words) && words_choice(&words, "its facing", facing_names) == 0)
        prop.dir = LEFT;
    if (!words_finish(&words, entry))
        return;
    struct field_level *level = reading->level;
    struct prop *props =
        array_reserve(level->props, &reading->prop_capacity, level->prop_count + 1, sizeof prop);
    if (!props) {
        entry_fail(entry, "out of memory");
        return;
    }
    level->props = props;
    props[level->prop_count++] = prop;
}

void field_read_scenery(struct field_reading *reading, const struct entry *entry)
{
    int32_t key = entry_key(entry, keys);
    if (key == KEY_IMAGE)
        field_read_image(reading, entry);
    else if (key == KEY_PROP)
        read_prop(reading, entry);
    else if (key >= 0)
        read_shape(reading, entry, key);
}
