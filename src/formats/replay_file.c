#include "formats/replay_file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/table.h"
#include "formats/command_text.h"
#include "history/timeline.h"
#include "text/escape.h"
#include "text/paths.h"

enum replay_section { SECTION_REPLAY, SECTION_INPUT, SECTION_CHECKPOINTS, SECTION_COUNT };
static const char *const sections[] = {"replay", "input", "checkpoints", NULL};
NAMES_END(sections, SECTION_COUNT);

struct timed_entry {
    frame_count frame;
    const struct entry *entry;
};

static bool read_time(const struct entry *entry, const char *text, enum frame_part bare,
                      frame_count *frame)
{
    return clock_parse(text, bare, frame) ||
           entry_fail(entry,
                      "'%.40s' is not a time; write a tic up to %d, such as 40, or a tic and its "
                      "frame, such as 40.2",
                      text, LAST_TIC);
}

static uint64_t read_digest(const struct entry *entry)
{
    struct words words;
    words_start(&words, entry->value);
    const char *word = words_word(&words, "the digest");
    if (strlen(word) != 16 || strspn(word, "0123456789abcdefABCDEF") != 16)
        words_fail(&words, "a digest is 16 hexadecimal digits, not '%.40s'", word);
    uint64_t digest = strtoull(word, NULL, 16);
    words_finish(&words, entry);
    return digest;
}

/* Takes the name over. */
static void name_level(const struct entry *entry, struct replay *replay, char *name)
{
    char *beside = name && !strchr(name, '/') ? path_beside(entry->document->path, name) : NULL;
    struct stat status;
    bool is_beside = beside && stat(beside, &status) == 0 && !S_ISDIR(status.st_mode);
    free(replay->level_name);
    replay->level_name = is_beside ? beside : name;
    free(is_beside ? name : beside);
}

static void read_level_name(const struct entry *entry, struct replay *replay)
{
    name_level(entry, replay, strdup(entry->value));
}

static void read_escaped_level_name(const struct entry *entry, struct replay *replay)
{
    name_level(entry, replay, text_unescape(entry->value));
}

static void read_sources_digest(const struct entry *entry, struct replay *replay)
{
    replay->sources_digest = read_digest(entry);
    replay->sources_line = entry->line;
}

static void read_level_digest(const struct entry *entry, struct replay *replay)
{
    replay->level_digest = read_digest(entry);
    replay->digest_line = entry->line;
}

static void read_end(const struct entry *entry, struct replay *replay)
{
    read_time(entry, entry->value, FRAME_THIRD, &replay->end);
}

static void read_helped(const struct entry *entry, struct replay *replay)
{
    struct words words;
    words_start(&words, entry->value);
    replay->is_helped = words_yes_or_no(&words, "helped");
    words_finish(&words, entry);
}

static const struct {
    const char *name;
    void (*read)(const struct entry *entry, struct replay *replay);
} keys[] = {
    {"format", NULL},
    {"level", read_level_name},
    {"escaped-level", read_escaped_level_name},
    {"digest", read_level_digest},
    {"sources", read_sources_digest},
    {"end", read_end},
    {"helped", read_helped},
};

static void read_heading_key(const struct entry *entry, struct replay *replay)
{
    int32_t key = entry_key(entry, ROW_NAMES(keys));
    if (key >= 0 && keys[key].read)
        keys[key].read(entry, replay);
}

static int by_time_then_line(const void *one, const void *other)
{
    const struct timed_entry *a = one;
    const struct timed_entry *b = other;
    return a->frame != b->frame ? sign32(a->frame - b->frame)
                                : sign32(a->entry->line - b->entry->line);
}

/* A section's entries in order of time, whatever order they were typed in. */
static size_t sort_section(const struct document *document, enum replay_section section,
                           struct timed_entry *sorted)
{
    enum frame_part bare = section == SECTION_INPUT ? FRAME_FIRST : FRAME_THIRD;
    size_t count = 0;
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        if (!entry->key || strcmp(entry->section, sections[section]) != 0)
            continue;
        if (count == MOST_INPUTS) {
            entry_fail(entry, "too many inputs: the limit is 1,000,000");
            return 0;
        }
        if (read_time(entry, entry->key, bare, &sorted[count].frame))
            sorted[count++].entry = entry;
    }
    qsort(sorted, count, sizeof *sorted, by_time_then_line);
    return count;
}

static bool read_inputs(const struct timed_entry *sorted, size_t count, const struct world *world,
                        struct replay *replay)
{
    replay->inputs = calloc(count + 1, sizeof *replay->inputs);
    for (size_t i = 0; replay->inputs && i < count; i++) {
        struct input *input = &replay->inputs[replay->input_count++];
        input->frame = sorted[i].frame;
        struct words words;
        words_start(&words, sorted[i].entry->value);
        if (input->frame == 0)
            entry_fail(sorted[i].entry, "tics count from 1, so nothing can be done at 0");
        else if (!command_parse(&words, world, &input->command))
            entry_fail(sorted[i].entry, "%s", words.complaint);
    }
    return replay->inputs != NULL;
}

static bool read_checkpoints(const struct timed_entry *sorted, size_t count, struct replay *replay)
{
    replay->checkpoints = calloc(count + 1, sizeof *replay->checkpoints);
    for (size_t i = 0; replay->checkpoints && i < count; i++)
        replay->checkpoints[replay->checkpoint_count++] = (struct checkpoint){
            sorted[i].frame, read_digest(sorted[i].entry), sorted[i].entry->line};
    return replay->checkpoints != NULL;
}

static struct replay *read_replay(const struct document *document, const struct world *world)
{
    if (!document_check_format(document, "replay"))
        return NULL;
    struct replay *replay = calloc(1, sizeof *replay);
    struct timed_entry *sorted = calloc(document->count, sizeof *sorted);
    bool had_memory = replay && sorted;
    if (had_memory) {
        for (size_t i = 0; i < document->count; i++)
            if (entry_section(&document->entries[i], sections) == SECTION_REPLAY)
                read_heading_key(&document->entries[i], replay);
        replay->path = strdup(document->path);
        had_memory =
            replay->path &&
            read_inputs(sorted, sort_section(document, SECTION_INPUT, sorted), world, replay) &&
            read_checkpoints(sorted, sort_section(document, SECTION_CHECKPOINTS, sorted), replay);
    }
    free(sorted);
    if (!had_memory)
        problems_add(document->problems, document->path, 0, "out of memory");
    if (document_is_sound(document))
        return replay;
    replay_free(replay);
    return NULL;
}

static struct replay *read_and_free(struct document *document, const struct world *world)
{
    struct replay *replay = document ? read_replay(document, world) : NULL;
    document_free(document);
    return replay;
}

struct replay *replay_load(const char *path, const struct world *world, struct problems *problems)
{
    return read_and_free(document_load(path, REPLAY_MIB, problems), world);
}

struct replay *replay_parse(const char *path, const char *bytes, size_t size,
                            const struct world *world, struct problems *problems)
{
    return read_and_free(document_parse(path, bytes, size, problems), world);
}

void replay_free(struct replay *replay)
{
    if (!replay)
        return;
    free(replay->path);
    free(replay->level_name);
    free(replay->inputs);
    free(replay->checkpoints);
    free(replay);
}

struct input_span replay_inputs(const struct replay *replay)
{
    return replay ? (struct input_span){replay->inputs, replay->input_count}
                  : (struct input_span){0};
}
