/* The keys of [level] that every world has. */
#include <string.h>

#include "text/paths.h"
#include "worlds/common/level_reader.h"

enum { LARGEST_COUNT = 1000000 };

static void read_title(struct level *level, const struct document *document,
                       const struct entry *entry)
{
    if (entry && entry->value[0])
        level->title = strdup(entry->value);
    else
        level->title = path_with_ending(path_file_name(document->path), "");
    if (level->title)
        text_disarm(level->title);
    else
        problems_add(document->problems, document->path, 0, "out of memory");
}

static void read_hint(struct level *level, const struct document *document,
                      const struct entry *entry)
{
    level->hint = strdup(entry ? entry->value : "");
    if (!level->hint)
        problems_add(document->problems, document->path, 0, "out of memory");
}

static void read_step(char **step, const struct document *document, const struct entry *entry)
{
    if (!entry || !entry->value[0])
        return;
    *step = strdup(entry->value);
    if (!*step)
        problems_add(document->problems, document->path, 0, "out of memory");
}

static void read_nudge(struct level *level, const struct document *document,
                       const struct entry *entry)
{
    read_step(&level->steps[HINT_NUDGE], document, entry);
}

static void read_idea(struct level *level, const struct document *document,
                      const struct entry *entry)
{
    read_step(&level->steps[HINT_IDEA], document, entry);
}

static void read_first_move(struct level *level, const struct document *document,
                            const struct entry *entry)
{
    read_step(&level->steps[HINT_FIRST_MOVE], document, entry);
}

static void read_difficulty(struct level *level, struct words *value)
{
    level->difficulty = words_number(value, "the difficulty", 1, HARDEST);
}

static int32_t read_count(const struct entry *entry, const char *what)
{
    if (!entry)
        return 0;
    struct words words;
    words_start(&words, entry->value);
    int32_t count = words_number(&words, what, 0, LARGEST_COUNT);
    words_finish(&words, entry);
    return count;
}

static void read_time(struct level *level, const struct document *document,
                      const struct entry *entry)
{
    (void)document;
    level->seconds = read_count(entry, "the number of seconds");
}

static void read_par(struct level *level, const struct document *document,
                     const struct entry *entry)
{
    (void)document;
    level->par = read_count(entry, "par");
}

const struct level_key common_level_keys[] = {
    {"format", .cosmetic = true}, /* these two choose the reader */
    {.name = "kind"},
    {"title", .read_first = read_title, .cosmetic = true},
    {"hint", .read_first = read_hint, .cosmetic = true},
    {"nudge", .read_first = read_nudge, .cosmetic = true},
    {"idea", .read_first = read_idea, .cosmetic = true},
    {"first-move", .read_first = read_first_move, .cosmetic = true},
    {"difficulty", .read = read_difficulty, .cosmetic = true},
    {"time", .read_first = read_time},
    {"par", .read_first = read_par, .cosmetic = true},
    {0},
};
