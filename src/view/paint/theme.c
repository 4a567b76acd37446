#include "view/paint/theme.h"

#include "base/table.h"

struct theme_reading {
    struct theme *theme;
    const struct sprite_set *sprites;
    struct words words; /* of the entry in hand */
};

static void read_colours(struct words *words, uint8_t *colours, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        colours[i] = words_colour(words);
}

static const struct sprite *read_sprite(struct theme_reading *reading)
{
    struct words *words = &reading->words;
    const struct sprite *sprite =
        sprite_set_find(reading->sprites, words_word(words, "the sprite"));
    for (int32_t zoom = ZOOM_CLOSEST; zoom <= ZOOM_FURTHEST; zoom++)
        if (!sprite || sprite_drawing(sprite, zoom)->images == 0)
            words_fail(words, "no sprite '%.40s' is drawn at 1:%d", words->word, zoom);
    return sprite;
}

static void read_sky(struct theme_reading *reading)
{
    struct words *words = &reading->words;
    struct theme *theme = reading->theme;
    theme->band_count = 0;
    do
        theme->bands[theme->band_count++] = words_colour(words);
    while (words_remain(words) && theme->band_count < MOST_BANDS);
}

static void read_ridge(struct theme_reading *reading)
{
    static const char *const shapes[] = {"hills", "peaks",  "mesas",   "woods",
                                         "pines", "spikes", "hanging", NULL};
    NAMES_END(shapes, RIDGE_SHAPE_COUNT);
    struct words *words = &reading->words;
    struct theme *theme = reading->theme;
    if (theme->ridge_count == MOST_RIDGES) {
        words_fail(words, "too many ridges: the limit is %d", MOST_RIDGES);
        return;
    }
    struct ridge *ridge = &theme->ridges[theme->ridge_count++];
    ridge->shape = (enum ridge_shape)words_choice(words, "the shape", shapes);
    ridge->base = words_number(words, "the base", 0, 100);
    ridge->height = words_number(words, "the height", 1, 100);
    ridge->spacing = words_number(words, "the spacing", 2, 200);
    read_colours(words, ridge->colours, RIDGE_CAP_SHADED);
    if (words_remain(words))
        read_colours(words, &ridge->colours[RIDGE_CAP_SHADED],
                     RIDGE_COLOUR_COUNT - RIDGE_CAP_SHADED);
}

static void read_lip(struct theme_reading *reading)
{
    read_colours(&reading->words, reading->theme->lip, LIP_PART_COUNT);
}

static void read_water(struct theme_reading *reading)
{
    read_colours(&reading->words, reading->theme->water, WATER_PART_COUNT);
}

static void read_enclosed(struct theme_reading *reading)
{
    reading->theme->enclosed = words_yes_or_no(&reading->words, "it");
}

static void read_look(struct theme_reading *reading, struct material_look *look)
{
    look->texture = read_sprite(reading);
    read_colours(&reading->words, look->shades, SHADE_COUNT);
}

/* Every key but those that give a look. */
static const struct theme_key {
    const char *name;
    void (*read)(struct theme_reading *reading);
    enum scatter scatter; /* without `read`, the value is this one's sprite */
} keys[] = {
    {"stars", .scatter = SCATTER_STARS},
    {"sun", .scatter = SCATTER_SUN},
    {"clouds", .scatter = SCATTER_CLOUDS},
    {"tufts", .scatter = SCATTER_TUFTS},
    {"swimmers", .scatter = SCATTER_SWIMMERS},
    {"sky", .read = read_sky},
    {"ridge", .read = read_ridge},
    {"lip", .read = read_lip},
    {"water", .read = read_water},
    {"enclosed", .read = read_enclosed},
};

/* The keys that give a look are these, and the names of materials. */
static const struct {
    const char *name;
    int32_t look;
} other_looks[] = {
    {"bedrock", LOOK_BEDROCK},
    {"stairs", LOOK_STAIRS},
    {"weight", LOOK_WEIGHT},
};
_Static_assert(MATERIAL_COUNT + COUNT_OF(other_looks) == LOOK_COUNT, "a key for each look");

/* NULL if the key names no look. */
static struct material_look *find_look(struct theme *theme, const char *key)
{
    int32_t material = names_find(ROW_NAMES(named_materials), key);
    if (material >= 0)
        return &theme->looks[named_materials[material].material];
    int32_t other = names_find(ROW_NAMES(other_looks), key);
    return other >= 0 ? &theme->looks[other_looks[other].look] : NULL;
}

static void read_key(struct theme_reading *reading, const struct theme_key *key)
{
    if (key->read)
        key->read(reading);
    else
        reading->theme->scatter[key->scatter] = read_sprite(reading);
}

static void read_entry(struct theme_reading *reading, const struct entry *entry)
{
    words_start(&reading->words, entry->value);
    struct material_look *look = find_look(reading->theme, entry->key);
    if (look) {
        read_look(reading, look);
    } else {
        int32_t key = entry_key(entry, ROW_NAMES(keys));
        if (key < 0)
            return;
        read_key(reading, &keys[key]);
    }
    words_finish(&reading->words, entry);
}

bool theme_read(struct theme *theme, const struct asset *file, const struct sprite_set *sprites,
                struct problems *problems)
{
    static const char *const sections[] = {"theme", NULL};
    struct document *document = document_parse(file->name, file->bytes, file->size, problems);
    if (!document)
        return false;
    struct theme_reading reading = {.theme = theme, .sprites = sprites};
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        if (entry_section(entry, sections) >= 0 && entry->key)
            read_entry(&reading, entry);
    }
    bool sound = document_is_sound(document);
    document_free(document);
    return sound;
}
