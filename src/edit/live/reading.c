#include "edit/live/reading.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "edit/text/source.h"
#include "formats/level_file.h"
#include "formats/level_saving.h"
#include "text/memory_file.h"

/* Dropping a line may bring out a mistake in another. */
enum { MOST_SALVAGES = 4 };

static struct level *parse(const struct draft *draft, const char *text, struct path_list *named,
                           struct problems *problems)
{
    struct unsaved_file unsaved[MOST_DRAFT_FILES];
    struct file_scope scope = {draft->fence, named, .unsaved = unsaved};
    for (size_t i = DRAFT_REPLAY + 1; i < draft->file_count; i++)
        if (draft->files[i].text[0])
            unsaved[scope.unsaved_count++] =
                (struct unsaved_file){draft->files[i].path, draft->files[i].text};
    return level_parse_within(&scope, draft->files[DRAFT_LEVEL].path, text, strlen(text), problems);
}

struct level *reading_new_level(const struct draft *draft)
{
    struct problems ignored = {0};
    struct level *level = parse(draft, draft->files[DRAFT_LEVEL].text, NULL, &ignored);
    problems_clear(&ignored);
    return level;
}

/* The cause in a message about that file, with its line; or NULL if it is about another. */
static const char *cause_in(const char *message, const char *path, int32_t *line)
{
    char *shown = must(path_format("%s:", path));
    text_disarm(shown);
    size_t length = strlen(shown);
    bool matches = strncmp(message, shown, length) == 0;
    free(shown);
    if (!matches)
        return NULL;
    char *rest;
    *line = (int32_t)strtol(message + length, &rest, 10);
    return rest + strspn(rest, ": ");
}

static struct remark remark_of(const struct reading *reading, const struct draft *draft,
                               const char *message, bool is_warning)
{
    static const char label[] = "warning: ";
    struct remark remark = {.is_warning = is_warning};
    const char *cause = NULL;
    for (size_t i = 0; !cause && i <= DRAFT_REPLAY + reading->named.count; i++) {
        remark.path =
            i <= DRAFT_REPLAY ? draft->files[i].path : reading->named.items[i - DRAFT_REPLAY - 1];
        cause = cause_in(message, remark.path, &remark.line);
    }
    if (!cause)
        remark.path = NULL;
    else if (strncmp(cause, label, strlen(label)) == 0)
        cause += strlen(label);
    remark.text = must(strdup(cause ? cause : message));
    return remark;
}

static void take_remarks(struct reading *reading, const struct draft *draft,
                         const struct problems *mistakes, const struct problems *warnings)
{
    reading->remarks = must_allocate(mistakes->kept + warnings->kept, sizeof *reading->remarks);
    reading->mistake_count = mistakes->kept;
    for (size_t i = 0; i < mistakes->kept; i++)
        reading->remarks[reading->remark_count++] =
            remark_of(reading, draft, mistakes->messages[i], false);
    for (size_t i = 0; i < warnings->kept; i++)
        reading->remarks[reading->remark_count++] =
            remark_of(reading, draft, warnings->messages[i], true);
}

/* Makes a comment of each line that is at fault, and of those that bring in other files if the
 * fault is there. A map's row stays, since the rest would move up. */
static bool drop_faulty_lines(char **text, const char *path, const struct problems *mistakes)
{
    int32_t count = source_line_count(*text);
    bool *is_faulty = must_allocate((size_t)count + 1, sizeof *is_faulty);
    bool is_elsewhere = false;
    for (size_t i = 0; i < mistakes->kept; i++) {
        int32_t line = 0;
        is_elsewhere |= !cause_in(mistakes->messages[i], path, &line);
        is_faulty[line <= count ? line : 0] = true;
    }
    for (struct source_entry entry = source_entries(*text); source_entry_next(&entry);) {
        bool *fault = &is_faulty[entry.line.number];
        *fault |= is_elsewhere && source_entry_is(&entry, "scenes", NULL);
        *fault &= !source_entry_is(&entry, "map", "row") && entry.line.kind != INI_HEADING;
    }
    bool any = false;
    for (struct ini_line line = ini_lines(*text); ini_line_next(&line);) {
        bool drops = is_faulty[line.number] && line.kind != INI_BLANK && line.kind != INI_COMMENT;
        if (drops)
            (*text)[source_content(&line).start - *text] = ';';
        any |= drops;
    }
    free(is_faulty);
    return any;
}

static struct level *salvage(const struct draft *draft, text_patcher *patch)
{
    const struct draft_file *file = &draft->files[DRAFT_LEVEL];
    char *text = must(strdup(file->text));
    if (patch)
        patch(&text);
    struct level *level = NULL;
    bool goes_on = true;
    for (int32_t i = 0; i <= MOST_SALVAGES && goes_on; i++) {
        struct problems mistakes = {0};
        level = parse(draft, text, NULL, &mistakes);
        goes_on = !level && drop_faulty_lines(&text, file->path, &mistakes);
        problems_clear(&mistakes);
    }
    free(text);
    return level;
}

/* What its own form cannot hold is told now, and not first when it is saved. */
static void rehearse_saving(const struct draft *draft, const struct level *level,
                            struct problems *warnings)
{
    struct problems refusals = {.warnings = warnings};
    struct memory_file file;
    if (memory_file_open(&file))
        level_writer_for(level)->write_own_form(file.stream, level, NULL,
                                                draft->files[DRAFT_LEVEL].path, &refusals);
    memory_file_close(&file);
    free(file.bytes);
    problems_clear(&refusals);
}

struct reading reading_of(const struct draft *draft, text_patcher *patch)
{
    struct reading reading = {0};
    struct problems warnings = {0};
    struct problems mistakes = {.warnings = &warnings};
    reading.level = parse(draft, draft->files[DRAFT_LEVEL].text, &reading.named, &mistakes);
    reading.is_whole = reading.level != NULL;
    if (!reading.is_whole)
        reading.level = salvage(draft, patch);
    else if (draft->own_form && draft->own_form->world == reading.level->world)
        rehearse_saving(draft, reading.level, &warnings);
    const struct draft_file *replay = &draft->files[DRAFT_REPLAY];
    if (reading.level && replay->text[0])
        reading.solution = replay_parse(replay->path, replay->text, strlen(replay->text),
                                        reading.level->world, &mistakes);
    take_remarks(&reading, draft, &mistakes, &warnings);
    problems_clear(&mistakes);
    problems_clear(&warnings);
    return reading;
}

void reading_free(struct reading *reading)
{
    level_free(reading->level);
    replay_free(reading->solution);
    for (size_t i = 0; i < reading->remark_count; i++)
        free(reading->remarks[i].text);
    free(reading->remarks);
    path_list_free(&reading->named);
    *reading = (struct reading){0};
}

const struct remark *reading_remark_at(const struct reading *reading, const char *path,
                                       int32_t line)
{
    for (size_t i = 0; i < reading->remark_count; i++) {
        const struct remark *remark = &reading->remarks[i];
        if (remark->line == line && remark->path && strcmp(remark->path, path) == 0)
            return remark;
    }
    return NULL;
}

size_t reading_count_trespasses(const struct reading *reading)
{
    size_t count = 0;
    for (size_t i = 0; i < reading->mistake_count; i++)
        count += text_ends_with(reading->remarks[i].text, OUT_OF_SCOPE);
    return count;
}

uint64_t reading_stamp(const struct reading *reading, const struct draft *draft)
{
    char *folder = must(path_beside(draft->files[DRAFT_LEVEL].path, "."));
    uint64_t stamp = reading->is_whole ? 0 : path_stamp(folder);
    free(folder);
    for (size_t i = 0; i < reading->named.count; i++)
        stamp += path_stamp(reading->named.items[i]);
    return stamp;
}
