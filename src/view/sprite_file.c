#include "view/sprite_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "view/art_line.h"
#include "view/palette.h"

enum { DIMMEST_PLAIN_INK = 70 };

struct reader {
    struct sprite_set *set;
    struct ink inks[UINT8_MAX + 1];
    bool defined[UINT8_MAX + 1];
    struct drawing *drawing; /* the one that takes rows, if any */
    bool anchored;
    struct art_line words;
};

static bool read_ink(struct reader *reader)
{
    char **words = reader->words.at;
    if (reader->words.count < 3 || reader->words.count > 4 || words[1][1] || words[1][0] == '.')
        return art_line_refuse(&reader->words, "expected: ink LETTER COLOUR [PLAIN-COLOUR]");
    uint8_t letter = (uint8_t)words[1][0];
    struct ink *ink = &reader->inks[letter];
    reader->defined[letter] = true;
    if (!art_line_colour(&reader->words, 2, &ink->full))
        return false;
    if (reader->words.count == 4)
        return art_line_colour(&reader->words, 3, &ink->plain);
    bool dim = ink->full != INK_CLEAR && palette_brightness(ink->full) < DIMMEST_PLAIN_INK;
    ink->plain = dim ? CUBE(0, 0, 0) : ink->full;
    return true;
}

/* Where a sprite of this name is, or belongs. */
static size_t place_of(const struct sprite_set *set, const char *name)
{
    size_t low = 0;
    for (size_t high = set->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (strcmp(set->sprites[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const struct sprite *sprite_set_find(const struct sprite_set *set, const char *name)
{
    size_t place = place_of(set, name);
    bool found = place < set->count && strcmp(set->sprites[place].name, name) == 0;
    return found ? &set->sprites[place] : NULL;
}

static struct sprite *find_or_add(struct sprite_set *set, const char *name)
{
    size_t place = place_of(set, name);
    if (!sprite_set_find(set, name)) {
        set->sprites =
            must(array_reserve(set->sprites, &set->capacity, set->count + 1, sizeof *set->sprites));
        struct sprite *sprite = &set->sprites[place];
        memmove(sprite + 1, sprite, (set->count++ - place) * sizeof *sprite);
        *sprite = (struct sprite){0};
        snprintf(sprite->name, sizeof sprite->name, "%s", name);
    }
    return &set->sprites[place];
}

static bool begin_drawing(struct reader *reader)
{
    char **words = reader->words.at;
    reader->anchored = reader->words.count == 6 && strcmp(words[3], "anchor") == 0;
    if ((reader->words.count != 3 && !reader->anchored) || strncmp(words[2], "1:", 2) != 0)
        return art_line_refuse(&reader->words, "expected: sprite NAME 1:ZOOM [anchor X Y]");
    if (strlen(words[1]) >= SPRITE_NAME_SIZE)
        return art_line_refuse(&reader->words, "a name has at most %d letters",
                               SPRITE_NAME_SIZE - 1);
    int32_t zoom = ZOOM_CLOSEST;
    if (!art_line_number(&reader->words, words[2] + 2, ZOOM_CLOSEST, ZOOM_FURTHEST, &zoom))
        return false;
    struct drawing *drawing = &find_or_add(reader->set, words[1])->drawings[zoom - 1];
    if (drawing->images > 0)
        return art_line_refuse(&reader->words, "%s is already drawn at %s", words[1], words[2]);
    reader->drawing = drawing;
    return !reader->anchored ||
           (art_line_number(&reader->words, words[4], -255, 255, &drawing->anchor.x) &&
            art_line_number(&reader->words, words[5], -255, 255, &drawing->anchor.y));
}

static bool read_row(struct reader *reader)
{
    struct drawing *drawing = reader->drawing;
    if (!drawing)
        return art_line_refuse(&reader->words, "expected a line that starts with ink or sprite");
    if (drawing->height == 0) {
        drawing->images = reader->words.count;
        drawing->width = (int32_t)strlen(reader->words.at[0]);
    }
    if (reader->words.count != drawing->images)
        return art_line_refuse(&reader->words, "this row has %d images, but the first has %d",
                               reader->words.count, drawing->images);
    size_t row = (size_t)drawing->images * (size_t)drawing->width;
    size_t filled = row * (size_t)drawing->height;
    drawing->inks = must(realloc(drawing->inks, (filled + row) * sizeof *drawing->inks));
    for (int32_t image = 0; image < drawing->images; image++) {
        const char *word = reader->words.at[image];
        if (strlen(word) != (size_t)drawing->width)
            return art_line_refuse(&reader->words, "image %d is %zu wide here, but the first is %d",
                                   image + 1, strlen(word), drawing->width);
        for (; *word; word++) {
            if (!reader->defined[(uint8_t)*word])
                return art_line_refuse(&reader->words, "no ink line gives a colour to \"%c\"",
                                       *word);
            drawing->inks[filled++] = reader->inks[(uint8_t)*word];
        }
    }
    if (!reader->anchored)
        drawing->anchor = (struct point){drawing->width / 2, drawing->height};
    drawing->height++;
    return true;
}

static bool end_drawing(struct reader *reader)
{
    bool empty = reader->drawing && reader->drawing->height == 0;
    reader->drawing = NULL;
    return !empty || art_line_refuse(&reader->words, "a sprite needs at least one row");
}

static bool read_line(struct reader *reader, char *line)
{
    if (!art_line_split(&reader->words, line))
        return false;
    if (reader->words.count == 0)
        return true;
    if (strcmp(reader->words.at[0], "ink") == 0)
        return end_drawing(reader) && read_ink(reader);
    if (strcmp(reader->words.at[0], "sprite") == 0)
        return end_drawing(reader) && begin_drawing(reader);
    return read_row(reader);
}

bool sprite_set_read(struct sprite_set *set, const struct asset *file, char *error,
                     size_t error_size)
{
    struct reader reader = {.set = set, .defined = {['.'] = true}};
    char *text = must(strdup(file->bytes));
    bool good = true;
    int32_t line = 0;
    for (char *rest = text; good && rest && *rest; line++)
        good = read_line(&reader, strsep(&rest, "\n"));
    free(text);
    if (good && end_drawing(&reader))
        return true;
    snprintf(error, error_size, "%s:%d: %s", file->name, line, reader.words.cause);
    return false;
}

void sprite_set_free(struct sprite_set *set)
{
    for (size_t i = 0; i < set->count; i++)
        for (int32_t zoom = 0; zoom < ZOOM_FURTHEST; zoom++)
            free(set->sprites[i].drawings[zoom].inks);
    free(set->sprites);
    *set = (struct sprite_set){0};
}
