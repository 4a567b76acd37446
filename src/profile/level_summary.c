#include "profile/level_summary.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "packs/pack_name.h"
#include "packs/pack_paths.h"
#include "profile/catalogue.h"
#include "sim/level.h"
#include "text/words.h"

static int32_t difficulty_in(const struct document *document)
{
    const struct entry *entry = document ? document_find(document, "level", "difficulty") : NULL;
    if (!entry)
        return 0;
    struct words words;
    words_start(&words, entry->value);
    int32_t difficulty = words_number(&words, "the difficulty", 1, HARDEST);
    return words_end(&words) ? difficulty : 0;
}

static struct level_summary summary_of_text(const char *name)
{
    struct problems problems = {0};
    char *path = must(catalogue_find(name));
    struct document *document =
        catalogue_admits(path, &problems) ? document_load(path, USUAL_FILE_MIB, &problems) : NULL;
    const struct entry *entry = document ? document_find(document, "level", "title") : NULL;
    const char *title = entry && entry->value[0] ? entry->value : path_file_name(name);
    struct level_summary summary = {must(strdup(title)), .difficulty = difficulty_in(document),
                                    .broken = problems.count > 0};
    document_free(document);
    problems_clear(&problems);
    free(path);
    return summary;
}

static struct level_summary summary_by_loading(const char *name)
{
    struct problems problems = {0};
    struct level *level = catalogue_load(name, &problems);
    const char *title = level ? level->title : path_file_name(name);
    struct level_summary summary = {must(strdup(title)), .broken = !level};
    level_free(level);
    problems_clear(&problems);
    return summary;
}

struct level_summary level_summary_of(const char *name)
{
    bool is_cc2 = text_ends_with(name, ".c2m") || pack_name_is_one(name);
    return is_cc2 ? summary_by_loading(name) : summary_of_text(name);
}

/* From a file's name such as "004 - Cave.c2m", without the number that the list shows anyway. */
static char *title_from_path(const struct pack_level *level)
{
    char *title = pack_path_title(level->path);
    char *rest;
    bool numbered = strtol(title, &rest, 10) == level->number && rest > title;
    size_t gap = strspn(rest, " -_");
    if (numbered && gap > 0 && rest[gap])
        memmove(title, rest + gap, strlen(rest + gap) + 1);
    return title;
}

static char *cause_of(const struct problems *problems, const struct pack *pack, size_t index)
{
    char *place = pack_level_place(pack, index);
    text_disarm(place);
    const char *message = problems_first(problems);
    const char *gap =
        strncmp(message, place, strlen(place)) == 0 ? strchr(message + strlen(place), ' ') : NULL;
    free(place);
    return must(strdup(gap ? gap + 1 : message));
}

struct level_summary level_summary_in_pack(const struct pack *pack, size_t index)
{
    struct problems problems = {0};
    struct level *level = pack_load_level(pack, index, &problems);
    struct level_summary summary = {.broken = !level};
    summary.title = level ? must(strdup(level->title)) : title_from_path(&pack->levels[index]);
    if (level && pack_level_author(level)[0])
        summary.author = must(strdup(pack_level_author(level)));
    if (!level)
        summary.fault = cause_of(&problems, pack, index);
    level_free(level);
    problems_clear(&problems);
    return summary;
}

void level_summary_free(struct level_summary *summary)
{
    free(summary->title);
    free(summary->author);
    free(summary->fault);
    *summary = (struct level_summary){0};
}
