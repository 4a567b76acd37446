#include "view/paint/sprite_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "base/table.h"

enum { FURTHEST_ANCHOR = 255 };

struct reader {
    struct sprite_set *set;
    struct ink inks[UINT8_MAX + 1];
    bool defined[UINT8_MAX + 1];
    struct drawing *drawing; /* the one that takes rows, if any */
    bool anchored;
    struct words words; /* of the line in hand */
};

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
        snprintf(sprite->name, sizeof sprite->name, "%.*s", SPRITE_NAME_SIZE - 1, name);
    }
    return &set->sprites[place];
}

uint8_t words_colour(struct words *words)
{
    if (words_accept(words, "clear"))
        return INK_CLEAR;
    return (uint8_t)words_number(words, "a colour", CUBE(0, 0, 0), UINT8_MAX);
}

static void read_ink(struct reader *reader)
{
    struct words *words = &reader->words;
    uint8_t letter = (uint8_t)*words_word(words, "the ink's letter");
    if (strlen(words->word) != 1 || letter == '.')
        words_fail(words, "an ink is one letter other than '.', not '%.40s'", words->word);
    struct ink *ink = &reader->inks[letter];
    ink->full = words_colour(words);
    ink->plain = words_remain(words) ? words_colour(words) : ink->full;
    reader->defined[letter] = true;
}

static void begin_drawing(struct reader *reader)
{
    static const char *const zooms[] = {"1:1", "1:2", "1:3", "1:4", NULL};
    struct words *words = &reader->words;
    if (strlen(words_word(words, "the sprite's name")) >= SPRITE_NAME_SIZE)
        words_fail(words, "the name is too long: the limit is %d bytes", SPRITE_NAME_SIZE - 1);
    if (words_failed(words))
        return;
    struct sprite *sprite = find_or_add(reader->set, words->word);
    struct drawing *drawing = &sprite->drawings[words_choice(words, "the zoom", zooms)];
    if (drawing->images > 0)
        words_fail(words, "%s is already drawn at %s", sprite->name, words->word);
    reader->drawing = drawing;
    reader->anchored = words_accept(words, "anchor");
    if (reader->anchored) {
        drawing->anchor.x = words_number(words, "X", -FURTHEST_ANCHOR, FURTHEST_ANCHOR);
        drawing->anchor.y = words_number(words, "Y", -FURTHEST_ANCHOR, FURTHEST_ANCHOR);
    }
}

static void read_row(struct reader *reader)
{
    struct words *words = &reader->words;
    struct drawing *drawing = reader->drawing;
    size_t filled = (size_t)drawing->height * (size_t)drawing->images * (size_t)drawing->width;
    drawing->inks =
        must(realloc(drawing->inks, (filled + strlen(words->rest)) * sizeof(struct ink)));
    int32_t images = 0;
    for (; words_remain(words); images++) {
        const char *letters = words_word(words, "a row");
        int32_t width = (int32_t)strlen(letters);
        if (drawing->width == 0)
            drawing->width = width;
        if (width != drawing->width)
            words_fail(words, "image %d is %d wide here, but the sprite is %d", images + 1, width,
                       drawing->width);
        for (; *letters; letters++) {
            if (!reader->defined[(uint8_t)*letters])
                words_fail(words, "no ink line gives a colour to '%c'", *letters);
            drawing->inks[filled++] = reader->inks[(uint8_t)*letters];
        }
    }
    if (drawing->height == 0)
        drawing->images = images;
    if (images != drawing->images)
        words_fail(words, "this row has %d images, but the first has %d", images, drawing->images);
    if (!reader->anchored)
        drawing->anchor = (struct point){drawing->width / 2, drawing->height};
    drawing->height++;
}

static void end_drawing(struct reader *reader)
{
    if (reader->drawing && reader->drawing->height == 0)
        words_fail(&reader->words, "the last sprite has no rows");
    reader->drawing = NULL;
}

static bool read_line(struct reader *reader, char *line)
{
    static const struct {
        const char *name;
        void (*read)(struct reader *reader);
    } keywords[] = {{"ink", read_ink}, {"sprite", begin_drawing}};
    const char *const *names = ROW_NAMES(keywords);
    struct words *words = &reader->words;
    line[strcspn(line, ";\r")] = '\0';
    words_start(words, line);
    if (!words_remain(words))
        return true;
    int32_t keyword = reader->drawing ? words_optional(words, names)
                                      : words_choice(words, "the first word", names);
    if (keyword < 0) {
        read_row(reader);
    } else {
        end_drawing(reader);
        keywords[keyword].read(reader);
    }
    return words_end(words);
}

bool sprite_set_read(struct sprite_set *set, const struct asset *file, struct problems *problems)
{
    struct reader reader = {.set = set, .defined = {['.'] = true}};
    char *text = must(strdup(file->bytes));
    bool good = true;
    int32_t line = 0;
    for (char *rest = text; good && rest && *rest; line++)
        good = read_line(&reader, strsep(&rest, "\n"));
    end_drawing(&reader);
    free(text);
    if (words_failed(&reader.words))
        problems_add(problems, file->name, line, "%s", reader.words.complaint);
    return !words_failed(&reader.words);
}

void sprite_set_free(struct sprite_set *set)
{
    for (size_t i = 0; i < set->count; i++)
        for (int32_t zoom = 0; zoom < ZOOM_FURTHEST; zoom++)
            free(set->sprites[i].drawings[zoom].inks);
    free(set->sprites);
    *set = (struct sprite_set){0};
}
