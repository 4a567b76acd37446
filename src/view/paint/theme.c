#include "view/paint/theme.h"

#include "base/table.h"

static void read_colours(struct words *words, uint8_t *colours, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        colours[i] = words_colour(words);
}

static const struct sprite *read_sprite(struct words *words, const struct sprite_set *sprites)
{
    const struct sprite *sprite = sprite_set_find(sprites, words_word(words, "the sprite"));
    for (int32_t zoom = ZOOM_CLOSEST; zoom <= ZOOM_FURTHEST; zoom++)
        if (!sprite || sprite_drawing(sprite, zoom)->images == 0)
            words_fail(words, "no sprite '%.40s' is drawn at 1:%d", words->word, zoom);
    return sprite;
}

static void read_bands(struct words *words, struct theme *theme)
{
    theme->band_count = 0;
    do
        theme->bands[theme->band_count++] = words_colour(words);
    while (words_remain(words) && theme->band_count < MOST_BANDS);
}

static void read_ridge(struct words *words, struct theme *theme)
{
    static const char *const shapes[] = {"hills", "peaks",  "mesas",   "woods",
                                         "pines", "spikes", "hanging", NULL};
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

/* -1 if the key names no material. */
static int32_t find_look(const char *key)
{
    static const char *const others[] = {"bedrock", "stairs", "weight", NULL};
    int32_t material = names_find(ROW_NAMES(named_materials), key);
    int32_t other = names_find(others, key);
    if (material >= 0)
        return (int32_t)named_materials[material].material;
    return other >= 0 ? LOOK_BEDROCK + other : -1;
}

static void read_entry(struct theme *theme, const struct entry *entry,
                       const struct sprite_set *sprites)
{
    enum { SKY = SCATTER_COUNT, RIDGE, LIP, WATER, ENCLOSED };
    static const char *const keys[] = {"stars", "sun", "clouds", "tufts",    "swimmers", "sky",
                                       "ridge", "lip", "water",  "enclosed", NULL};
    struct words words;
    words_start(&words, entry->value);
    int32_t look = find_look(entry->key);
    int32_t key = look >= 0 ? -1 : entry_key(entry, keys);
    if (look >= 0) {
        theme->looks[look].texture = read_sprite(&words, sprites);
        read_colours(&words, theme->looks[look].shades, SHADE_COUNT);
    } else if (key < 0) {
        return;
    } else if (key < SCATTER_COUNT) {
        theme->scatter[key] = read_sprite(&words, sprites);
    } else if (key == SKY) {
        read_bands(&words, theme);
    } else if (key == RIDGE) {
        read_ridge(&words, theme);
    } else if (key == LIP) {
        read_colours(&words, theme->lip, LIP_PART_COUNT);
    } else if (key == WATER) {
        read_colours(&words, theme->water, WATER_PART_COUNT);
    } else {
        theme->enclosed = words_yes_or_no(&words, "it");
    }
    words_finish(&words, entry);
}

bool theme_read(struct theme *theme, const struct asset *file, const struct sprite_set *sprites,
                struct problems *problems)
{
    static const char *const sections[] = {"theme", NULL};
    struct document *document = document_parse(file->name, file->bytes, file->size, problems);
    if (!document)
        return false;
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        if (entry_section(entry, sections) == 0 && entry->key)
            read_entry(theme, entry, sprites);
    }
    bool sound = document_is_sound(document);
    document_free(document);
    return sound;
}
