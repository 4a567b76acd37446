#include "worlds/cc2/format/text/text_clues.h"

#include <stdlib.h>
#include <string.h>

#include "text/words.h"
#include "worlds/cc2/format/text/prose.h"

struct clue_reading {
    const struct cc2_level *level;
    int32_t *numbers; /* for each cell, that of its hint, from 1; or 0 */
    int32_t hint_count;
    struct prose *clues; /* by number; the default is 0 */
    int32_t highest;
};

static void number_hints(struct clue_reading *reading)
{
    for (cell_index at = 0; at < cc2_level_area(reading->level); at++)
        if (reading->level->tiles[at].terrain == CC2_HINT)
            reading->numbers[at] = ++reading->hint_count;
}

static void fail_no_hint(struct words *key, const struct cc2_level *level, cell_index at)
{
    struct point wanted = cc2_place_of(level, at);
    char nearest[COMPLAINT_SIZE] = "the map has no hint";
    int32_t least = INT32_MAX;
    for (cell_index other = 0; other < cc2_level_area(level); other++) {
        if (level->tiles[other].terrain != CC2_HINT)
            continue;
        struct point place = cc2_place_of(level, other);
        int32_t distance = abs(place.x - wanted.x) + abs(place.y - wanted.y);
        if (distance < least)
            snprintf(nearest, sizeof nearest, "the nearest hint is at %d %d", place.x, place.y);
        least = min32(least, distance);
    }
    words_fail(key, "that cell is %s; %s", cc2_tile_type(&level->tiles[at])->name, nearest);
}

static int32_t parse_place(const struct clue_reading *reading, struct words *key)
{
    const struct cc2_level *level = reading->level;
    struct point place;
    place.x = words_number(key, "X", 0, level->common.width - 1);
    place.y = words_number(key, "Y", 0, level->common.height - 1);
    cell_index at = cc2_index_of(level, place);
    if (!reading->numbers[at])
        fail_no_hint(key, level, at);
    return reading->numbers[at];
}

static int32_t parse_key(const struct clue_reading *reading, struct words *key)
{
    if (words_accept(key, "default"))
        return 0;
    if (!words_number_follows(key))
        words_fail(key, "a clue's key is default, a hint's X Y, or a hint's number");
    if (strpbrk(key->rest, " ,"))
        return parse_place(reading, key);
    return words_number(key, "the hint's number", 1, CC2_MOST_CLUES);
}

static bool read_line(struct clue_reading *reading, const struct entry *entry)
{
    struct words key;
    words_start(&key, entry->key);
    int32_t number = parse_key(reading, &key);
    if (!words_finish(&key, entry))
        return true;
    if (number > reading->hint_count && !reading->clues[number].text)
        DOCUMENT_WARN(entry->document, entry->line,
                      "nothing shows clue %d, since the number of hints is %d", number,
                      reading->hint_count);
    reading->highest = max32(reading->highest, number);
    return prose_add_line(&reading->clues[number], entry->value);
}

static bool read_lines(struct clue_reading *reading, const struct document *document)
{
    for (size_t i = 0; i < document->count && !document_is_hopeless(document); i++) {
        const struct entry *entry = &document->entries[i];
        if (entry_is(entry, "clues", NULL) && !read_line(reading, entry))
            return false;
    }
    return true;
}

static bool hand_over(const struct clue_reading *reading, struct cc2_level *level)
{
    level->default_clue = reading->clues[0].text ? reading->clues[0].text : strdup("");
    level->clues = calloc((size_t)reading->highest + 1, sizeof *level->clues);
    for (int32_t number = 1; number <= reading->highest; number++) {
        if (level->clues)
            level->clues[level->clue_count++] = reading->clues[number].text;
        else
            free(reading->clues[number].text);
    }
    return level->default_clue && level->clues;
}

bool cc2_read_text_clues(const struct document *document, struct cc2_level *level)
{
    struct clue_reading reading = {
        level,
        .numbers = calloc((size_t)cc2_level_area(level), sizeof *reading.numbers),
        .clues = calloc(CC2_MOST_CLUES + 1, sizeof *reading.clues),
    };
    bool is_read = reading.numbers && reading.clues;
    if (is_read) {
        number_hints(&reading);
        is_read = read_lines(&reading, document);
        is_read = hand_over(&reading, level) && is_read;
    }
    free(reading.numbers);
    free(reading.clues);
    return is_read;
}

void cc2_put_text_clues(FILE *stream, const struct cc2_level *level)
{
    if (level->default_clue[0] || level->clue_count > 0)
        fputs("\n[clues]\n", stream);
    if (level->default_clue[0])
        prose_put(stream, "default", level->default_clue);
    cell_index at = 0;
    for (size_t i = 0; i < level->clue_count; i++, at++) {
        while (at < cc2_level_area(level) && level->tiles[at].terrain != CC2_HINT)
            at++;
        struct point place = cc2_place_of(level, at);
        char key[WORD_SIZE];
        if (at < cc2_level_area(level))
            snprintf(key, sizeof key, "%d %d", place.x, place.y);
        else
            snprintf(key, sizeof key, "%zu", i + 1);
        if (level->clues[i])
            prose_put(stream, key, level->clues[i]);
    }
}
