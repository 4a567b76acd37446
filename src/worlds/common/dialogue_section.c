#include "worlds/common/dialogue_section.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "text/words.h"

enum { LONGEST_NAME = 24 /* characters */, MOST_NAME_WORDS = 3 };
enum { LEAST_SECONDS = 2, WORDS_A_SECOND = 4 };

/* In characters: what the result's panel is sure to hold at 80x24, with a part row for each line.
 */
enum { ROOM_FOR_WON = 320, WON_LINE_SLACK = 30 };

static int32_t count_characters(const char *text, const char *end)
{
    int32_t count = 0;
    for (; text < end; count++)
        text_next(&text);
    return count;
}

static int32_t length_of(const char *text)
{
    return count_characters(text, text + strlen(text));
}

static int32_t count_words(const char *text, const char *end)
{
    int32_t count = 0;
    for (const char *at = text; at < end; at++)
        count += *at != ' ' && (at == text || at[-1] == ' ');
    return count;
}

/* A colon later in a sentence, or after a {control}, ends no name. */
static size_t speaker_length(const char *text)
{
    const char *end = text + strcspn(text, ":{");
    bool is_name = strncmp(end, ": ", 2) == 0 && count_characters(text, end) <= LONGEST_NAME &&
                   count_words(text, end) <= MOST_NAME_WORDS;
    return is_name ? (size_t)(end - text) : 0;
}

static int32_t voice_of(const struct dialogue *dialogue, const struct dialogue_line *line)
{
    int32_t voices = 0;
    for (size_t i = 0; i < dialogue->count; i++) {
        const struct dialogue_line *earlier = &dialogue->lines[i];
        if (earlier->speaker_length == 0)
            continue;
        if (strncmp(earlier->text, line->text, earlier->speaker_length + 1) == 0)
            return earlier->voice;
        voices = max32(voices, earlier->voice + 1);
    }
    return voices;
}

static frame_count time_to_read(const char *text, const struct level *level)
{
    frame_count second = level->world->tics_per_second * FRAMES_PER_TIC;
    return LEAST_SECONDS * second +
           count_words(text, text + strlen(text)) * second / WORDS_A_SECOND;
}

static struct box read_area(struct words *words, const struct level *level)
{
    struct box area;
    area.left = words_number(words, "X", 0, level->width - 1);
    area.top = words_number(words, "Y", 0, level->height - 1);
    area.width = words_number(words, "the width", 1, level->width - area.left);
    area.height = words_number(words, "the height", 1, level->height - area.top);
    return area;
}

/* The line's text is the end of the entry's value. */
static bool read_line(struct dialogue_line *line, const struct entry *entry,
                      const struct level *level)
{
    struct words words;
    words_start(&words, entry->value);
    bool has_area = line->cue == CUE_AREA || line->cue == CUE_REPEAT_AREA;
    if (has_area)
        line->area = read_area(&words, level);
    const char *rest = words_rest(&words);
    line->text = has_area ? rest : entry->value;
    if (!line->text[0])
        words_fail(&words, "the words to say are missing");
    if (length_of(line->text) > LONGEST_DIALOGUE_LINE)
        words_fail(&words,
                   "the text is too long: the limit is %d characters; repeat the key to go on",
                   LONGEST_DIALOGUE_LINE);
    line->speaker_length = speaker_length(line->text);
    line->duration = time_to_read(line->text, level);
    return words_finish(&words, entry);
}

/* False if it can take no more. */
static bool add_line(struct dialogue *dialogue, size_t *capacity, const struct entry *entry,
                     struct dialogue_line line)
{
    if (dialogue->count == MOST_DIALOGUE_LINES)
        return entry_fail(entry, "too many lines of dialogue: the limit is %d",
                          MOST_DIALOGUE_LINES);
    struct dialogue_line *lines =
        array_reserve(dialogue->lines, capacity, dialogue->count + 1, sizeof line);
    if (!lines)
        return entry_fail(entry, "out of memory");
    dialogue->lines = lines;
    line.value = strdup(entry->value);
    if (!line.value)
        return entry_fail(entry, "out of memory");
    line.text = line.value + (line.text - entry->value);
    line.voice = voice_of(dialogue, &line);
    lines[dialogue->count++] = line;
    return true;
}

static void warn_of_slips(const struct dialogue_line *line, const struct entry *entry,
                          int32_t *room_for_won)
{
    if (text_ends_with(line->text, ".scene"))
        DOCUMENT_WARN(entry->document, entry->line,
                      "this file's name will be shown as it is; write the words themselves here");
    if (line->cue != CUE_WON || *room_for_won < 0)
        return;
    *room_for_won -= length_of(line->text) + WON_LINE_SLACK;
    if (*room_for_won < 0)
        DOCUMENT_WARN(entry->document, entry->line,
                      "the 'won' lines are shown together, and this one may not fit at 80x24");
}

void dialogue_read(struct dialogue *dialogue, const struct document *document,
                   const struct level *level)
{
    size_t capacity = 0;
    int32_t room_for_won = ROOM_FOR_WON;
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        int32_t cue = entry_is(entry, "dialogue", NULL) ? entry_key(entry, dialogue_cue_names) : -1;
        if (cue < 0)
            continue;
        struct dialogue_line line = {.cue = (enum dialogue_cue)cue};
        if (!read_line(&line, entry, level))
            continue;
        if (!add_line(dialogue, &capacity, entry, line))
            return;
        warn_of_slips(&line, entry, &room_for_won);
    }
}

void dialogue_put(FILE *stream, const struct dialogue *dialogue)
{
    if (dialogue->count > 0)
        fputs("\n[dialogue]\n", stream);
    for (size_t i = 0; i < dialogue->count; i++) {
        const struct dialogue_line *line = &dialogue->lines[i];
        /* After a space, a semicolon would begin a comment. */
        fprintf(stream, "%s =%s%s\n", dialogue_cue_names[line->cue],
                line->value[0] == ';' ? "" : " ", line->value);
    }
}
