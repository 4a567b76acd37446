#include "view/theme.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "view/art_line.h"

struct reader {
    struct theme *theme;
    const struct sprite_set *sprites;
    struct art_line words;
    bool failed;
};

static bool read_colours(struct art_line *words, int32_t first, uint8_t *colours, int32_t count)
{
    if (words->count != first + count)
        return art_line_refuse(words, "expected %d colours", count);
    for (int32_t i = 0; i < count; i++)
        if (!art_line_colour(words, first + i, &colours[i]))
            return false;
    return true;
}

static bool read_sprite(struct reader *reader, const struct sprite **sprite)
{
    *sprite = sprite_set_find(reader->sprites, reader->words.at[0]);
    for (int32_t zoom = ZOOM_CLOSEST; zoom <= ZOOM_FURTHEST; zoom++)
        if (!*sprite || sprite_drawing(*sprite, zoom)->images == 0)
            return art_line_refuse(&reader->words, "no sprite \"%s\" is drawn at 1:%d",
                                   reader->words.at[0], zoom);
    return true;
}

static bool read_ridge(struct theme *theme, struct art_line *words)
{
    static const char *const shapes[] = {"hills", "peaks",  "mesas",   "woods",
                                         "pines", "spikes", "hanging", NULL};
    int32_t shape = names_find(shapes, words->at[0]);
    if (shape < 0)
        return art_line_refuse(words, "no ridge is shaped like \"%s\"", words->at[0]);
    if (theme->ridge_count == MOST_RIDGES)
        return art_line_refuse(words, "a theme has at most %d ridges", MOST_RIDGES);
    struct ridge *ridge = &theme->ridges[theme->ridge_count++];
    ridge->shape = (enum ridge_shape)shape;
    return read_colours(words, 4, ridge->colours, RIDGE_COLOUR_COUNT) &&
           art_line_number(words, words->at[1], 0, 100, &ridge->base) &&
           art_line_number(words, words->at[2], 1, 100, &ridge->height) &&
           art_line_number(words, words->at[3], 2, 200, &ridge->spacing);
}

static struct look *find_look(struct theme *theme, const char *key)
{
    static const char *const others[] = {"bedrock", "stairs", "weight", NULL};
    int32_t material = names_find(material_names, key);
    int32_t other = names_find(others, key);
    if (material >= 0)
        return &theme->looks[MATERIAL_EARTH + material];
    return other >= 0 ? &theme->looks[LOOK_BEDROCK + other] : NULL;
}

static bool read_key(struct reader *reader, const char *key)
{
    static const char *const sprite_keys[] = {"stars", "sun", "clouds", "tufts", "swimmers", NULL};
    struct theme *theme = reader->theme;
    struct art_line *words = &reader->words;
    const struct sprite **sprites[] = {&theme->stars, &theme->sun, &theme->clouds, &theme->tufts,
                                       &theme->swimmers};
    int32_t sprite = names_find(sprite_keys, key);
    struct look *look = find_look(theme, key);
    if (words->count == 0)
        return art_line_refuse(words, "%s needs a value", key);
    if (sprite >= 0)
        return read_sprite(reader, sprites[sprite]);
    if (look)
        return read_sprite(reader, &look->texture) &&
               read_colours(words, 1, look->shades, SHADE_COUNT);
    if (text_same(key, "sky")) {
        theme->band_count = min32(words->count, MOST_BANDS);
        return read_colours(words, 0, theme->bands, theme->band_count);
    }
    if (text_same(key, "ridge"))
        return read_ridge(theme, words);
    if (text_same(key, "lip"))
        return read_colours(words, 0, theme->lip, LIP_PART_COUNT);
    if (text_same(key, "water"))
        return read_colours(words, 0, theme->water, WATER_PART_COUNT);
    if (!text_same(key, "outside"))
        return art_line_refuse(words, "a theme has no key \"%s\"", key);
    theme->enclosed = text_same(words->at[0], "rock");
    return theme->enclosed || text_same(words->at[0], "sky") ||
           art_line_refuse(words, "outside is sky or rock");
}

static int take_line(void *context, const char *section, const char *key, const char *value)
{
    (void)section;
    struct reader *reader = context;
    if (reader->failed)
        return true;
    char text[INI_MAX_LINE];
    snprintf(text, sizeof text, "%s", value);
    reader->failed = !art_line_split(&reader->words, text) || !read_key(reader, key);
    return !reader->failed;
}

bool theme_read(struct theme *theme, const struct asset *file, const struct sprite_set *sprites,
                char *error, size_t error_size)
{
    struct reader reader = {theme, sprites, .words.cause = "expected KEY = VALUE"};
    int line = ini_parse_string(file->bytes, take_line, &reader);
    if (line != 0)
        snprintf(error, error_size, "%s:%d: %s", file->name, line, reader.words.cause);
    return line == 0;
}
