/* A field's [scenery]: shapes and props, drawn in order. */
#include "base/array.h"
#include "base/table.h"
#include "worlds/field/format/sections.h"

/* About a second's work. */
#define MOST_PAINTED (INT64_C(1) << 28)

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
    bool is_line = landform_outline(shape->form) == OUTLINE_LINE;
    int32_t fewest = is_line ? 2 : 3;
    while (words_number_follows(words) || shape->corner_count < fewest) {
        if (shape->corner_count == MOST_CORNERS) {
            words_fail(words, "too many points: the limit is %d", MOST_CORNERS);
            return;
        }
        struct point *corner = &shape->corners[shape->corner_count++];
        *corner = words_point(words);
        if (is_line && shape->corner_count > 1 && corner->x < corner[-1].x)
            words_fail(words, "the points must go from left to right");
    }
}

static void read_modifier(struct words *words, struct scenery_shape *shape)
{
    int32_t material = words_optional(words, ROW_NAMES(named_materials));
    if (material >= 0) {
        shape->material = named_materials[material].material;
        return;
    }

    bool unmirrored = false; /* as a shape is anyway */
    const struct {
        const char *name;
        bool *flag;
    } modifiers[] = {
        {"cut", &shape->cut},     {"back", &shape->behind},   {"paint", &shape->only_over},
        {"rough", &shape->rough}, {"left", &shape->mirrored}, {"right", &unmirrored},
    };
    int32_t modifier = words_optional(words, ROW_NAMES(modifiers));
    if (modifier >= 0) {
        *modifiers[modifier].flag = true;
        return;
    }

    char list[COMPLAINT_SIZE] = "";
    names_append(list, sizeof list, ROW_NAMES(named_materials));
    text_append(list, sizeof list, "), or ");
    names_append(list, sizeof list, ROW_NAMES(modifiers));
    words_fail(words, "'%.40s' is not a material (%s", words_word(words, "it"), list);
}

/* A key of [scenery]: a shape, or whatever else its `read` takes. */
struct scenery_key {
    const char *name;
    enum landform form;
    bool cut;
    void (*read)(struct field_reading *reading, const struct entry *entry);
};

static void read_shape(struct field_reading *reading, const struct entry *entry,
                       const struct scenery_key *key)
{
    struct scenery_shape shape = {.form = key->form, .material = MATERIAL_EARTH, .cut = key->cut};
    struct words words;
    words_start(&words, entry->value);
    if (landform_outline(shape.form) == OUTLINE_BOX)
        shape.box = words_box(&words);
    else
        read_corners(&words, &shape);
    while (words_remain(&words))
        read_modifier(&words, &shape);

    struct landscape *landscape = &reading->level->landscape;
    if (words_finish(&words, entry) &&
        field_may_paint(reading, entry, landscape_cost(landscape, &shape)) &&
        !landscape_draw(landscape, &shape))
        entry_fail(entry, "out of memory");
}

static void read_prop(struct field_reading *reading, const struct entry *entry)
{
    struct words words;
    words_start(&words, entry->value);
    struct prop prop = {.name = words_choice(&words, "the prop", prop_names), .dir = RIGHT};
    prop.at = words_point(&words);
    if (words_remain(&words))
        prop.dir = words_facing(&words, "its facing");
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

TABLE_BEGIN(keys);
static const struct scenery_key keys[] = {
    {"rect", .form = ROW(LANDFORM_RECT)},       {"hill", .form = ROW(LANDFORM_HILL)},
    {"slope", .form = ROW(LANDFORM_SLOPE)},     {"ellipse", .form = ROW(LANDFORM_ELLIPSE)},
    {"arch", .form = ROW(LANDFORM_ARCH)},       {"island", .form = ROW(LANDFORM_ISLAND)},
    {"polygon", .form = ROW(LANDFORM_POLYGON)}, {"ground", .form = ROW(LANDFORM_GROUND)},
    {"roof", .form = ROW(LANDFORM_ROOF)},       {"cut", .form = LANDFORM_RECT, .cut = true},
    {"image", .read = field_read_image},        {"prop", .read = read_prop},
};
TABLE_END(keys, LANDFORM_COUNT);

void field_read_scenery(void *context, const struct entry *entry)
{
    int32_t index = entry_key(entry, ROW_NAMES(keys));
    if (index < 0)
        return;
    if (keys[index].read)
        keys[index].read(context, entry);
    else
        read_shape(context, entry, &keys[index]);
}
