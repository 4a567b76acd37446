/* Reads a pack.ini. A level is named only by matching one that was found in the folder, so no name
 * in it is ever used as a path. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/table.h"
#include "lookup/pack_folder.h"
#include "text/words.h"

enum { MOST_MIB = 1, LONGEST_TITLE = 100, LONGEST_DESCRIPTION = 200, LAST_PLACE = 9999 };

/* Past this many problems, the search for the nearest name is not worth its time. */
enum { MOST_SUGGESTIONS = 20 };

/* What the file has said of a level. Lines are 0 until it has. */
struct mention {
    struct folder_level level;
    int32_t order_line, chapter_line;
    size_t rank;
};

struct reading {
    struct pack_folder *pack;
    struct mention *mentions; /* one for each level */
    size_t ranked;
    int32_t chapter; /* that is being read, or NO_CHAPTER */
    int32_t place_line;
    bool is_out_of_memory;
};

void pack_ini_ask_for(const char *path, struct problems *problems)
{
    problems_add(problems, path, 0,
                 "it has no " PACK_INI ". Put a file of just that name beside the levels, with "
                 "these two lines: '[pack]' and 'title = My levels'. See weasels-pack(5)");
}

/* Takes spaces off both ends, and then a pair of quotes. */
static char *trim(char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t", text[length - 1]))
        length--;
    if (length >= 2 && text[0] == '"' && strchr(text + 1, '"') == &text[length - 1]) {
        text++;
        length -= 2;
    }
    text[length] = '\0';
    return text;
}

/* The closer spelling wins: a.level before A.level, and both before a.c2m. */
static struct mention *find(const struct reading *reading, const char *name)
{
    name += strncmp(name, "./", 2) == 0 ? 2 : 0;
    char as_c2m[WORD_SIZE] = "";
    text_append(as_c2m, sizeof as_c2m, "%s.c2m", name);
    struct mention *alike = NULL, *c2m = NULL;
    for (size_t i = 0; i < reading->pack->count; i++) {
        struct mention *mention = &reading->mentions[i];
        const struct folder_level *level = &mention->level;
        if (strcmp(level->name, name) == 0 || strcmp(level->file, name) == 0)
            return mention;
        if (text_same(level->name, name) || text_same(level->file, name))
            alike = mention;
        else if (text_same(level->file, as_c2m))
            c2m = mention;
    }
    return alike ? alike : c2m;
}

static void fail_unknown(const struct reading *reading, const struct entry *entry, const char *name)
{
    const struct document *document = entry->document;
    const char *names[MOST_FOLDER_LEVELS + 2] = {0};
    for (size_t i = 0; i < reading->pack->count; i++)
        names[i] = reading->mentions[i].level.name;
    if (name[0] == '/' || strncmp(name, "../", 3) == 0 || strstr(name, "/../"))
        entry_fail(entry, "'%.60s' is outside the pack; a level is named from the pack's folder",
                   name);
    else if (names[0] && document->problems->count - document->problems_before < MOST_SUGGESTIONS)
        entry_fail(entry, "there is no level '%.60s' in the pack; did you mean '%s'?", name,
                   names_nearest(names, name));
    else
        entry_fail(entry, "there is no level '%.60s' in the pack", name);
}

static void take_level(struct reading *reading, const struct entry *entry, const char *name)
{
    struct mention *mention = find(reading, name);
    if (!mention) {
        fail_unknown(reading, entry, name);
        return;
    }
    bool in_chapter = reading->chapter != NO_CHAPTER;
    int32_t *line = in_chapter ? &mention->chapter_line : &mention->order_line;
    if (*line) {
        entry_fail(entry, "the level '%.60s' is named on line %" PRId32 " already", name, *line);
        return;
    }
    if (!mention->order_line)
        mention->rank = reading->ranked++;
    *line = entry->line;
    mention->level.chapter = reading->chapter;
}

static bool begins_with_level(const struct reading *reading, char *text)
{
    char *gap = text + strcspn(text, " \t");
    char space = *gap;
    *gap = '\0';
    bool begins = find(reading, text) != NULL;
    *gap = space;
    return begins;
}

/* Commas part names, and so do spaces, but a level's own name may hold either. It cuts `list` up.
 */
static void take_list(struct reading *reading, const struct entry *entry, char *list,
                      bool by_commas)
{
    list = trim(list);
    if (!*list || document_is_hopeless(entry->document))
        return;
    if (find(reading, list) || (!by_commas && !begins_with_level(reading, list))) {
        take_level(reading, entry, list);
        return;
    }
    for (char *part;
         !document_is_hopeless(entry->document) && (part = strsep(&list, by_commas ? "," : " \t"));)
        if (by_commas)
            take_list(reading, entry, part, false);
        else if (*part)
            take_level(reading, entry, part);
}

static void read_levels(struct reading *reading, const struct entry *entry)
{
    char *list = strdup(entry->value);
    reading->is_out_of_memory |= !list;
    for (char *slash = list; slash && (slash = strchr(slash, '\\'));)
        *slash = '/';
    if (list && !*list)
        entry_fail(entry, "a level's name is missing");
    else if (list)
        take_list(reading, entry, list, true);
    free(list);
}

static void read_place(struct reading *reading, const struct entry *entry)
{
    struct words words;
    words_start(&words, entry->value);
    int32_t place = words_number(&words, "the place among packs", 0, LAST_PLACE);
    if (reading->place_line)
        words_fail(&words, "the place among packs is given on line %" PRId32 " already",
                   reading->place_line);
    if (words_finish(&words, entry)) {
        reading->pack->place = place;
        reading->place_line = entry->line;
    }
}

/* A number that is no level's name can only mean the pack's own place. */
static void read_order(struct reading *reading, const struct entry *entry)
{
    const char *value = entry->value;
    if (*value && !value[strspn(value, "0123456789")] && !find(reading, value))
        read_place(reading, entry);
    else
        read_levels(reading, entry);
}

static bool fits(const struct entry *entry, const char *what, const char *text, size_t longest)
{
    return strlen(text) <= longest ||
           entry_fail(entry, "the %s is too long: the limit is %zu bytes", what, longest);
}

static void read_text(struct reading *reading, const struct entry *entry, char **text,
                      size_t longest)
{
    if (!*entry->value || !fits(entry, entry->key, entry->value, longest))
        return;
    char *copy = strdup(entry->value);
    reading->is_out_of_memory |= !copy;
    if (!copy)
        return;
    const char *plain = trim(copy);
    free(*text);
    *text = memmove(copy, plain, strlen(plain) + 1);
}

static void read_pack_key(struct reading *reading, const struct entry *entry)
{
    enum { FORMAT, TITLE, AUTHOR, DESCRIPTION, ORDER, PLACE, KEY_COUNT };
    static const char *const keys[] = {"format", "title", "author", "description",
                                       "order",  "place", NULL};
    NAMES_END(keys, KEY_COUNT);
    static const char *const misplaced[] = {"chapter", "chapters", "level", "levels", NULL};
    if (names_find(misplaced, entry->key) >= 0) {
        entry_fail(entry,
                   "'%s' is no key of [pack]: write 'order = NAME, NAME' here, or a "
                   "[chapter TITLE] section with a line 'level = NAME' for each level",
                   entry->key);
        return;
    }
    struct pack_folder *pack = reading->pack;
    int32_t key = entry_key(entry, keys);
    if (key == TITLE)
        read_text(reading, entry, &pack->title, LONGEST_TITLE);
    else if (key == AUTHOR)
        read_text(reading, entry, &pack->author, LONGEST_TITLE);
    else if (key == DESCRIPTION)
        read_text(reading, entry, &pack->description, LONGEST_DESCRIPTION);
    else if (key == ORDER)
        read_order(reading, entry);
    else if (key == PLACE)
        read_place(reading, entry);
}

/* The title comes from the line as it was written, since a section's name is in lower case. */
static void read_chapter(struct reading *reading, const struct entry *heading,
                         struct text_span written)
{
    static const char *const keys[] = {"level", NULL};
    char *name = malloc(written.length + 1);
    if (name)
        ini_copy_plainly(name, written);
    const char *title = name ? trim(name + strlen("chapter")) : NULL;
    bool added = title && path_list_add(&reading->pack->chapters, strdup(title));
    reading->is_out_of_memory |= !added;
    if (added && !*title)
        entry_fail(heading, "a chapter needs a title, as in [chapter Caves]");
    else if (added && fits(heading, "title", title, LONGEST_TITLE) &&
             !entry_next_in_section(heading))
        DOCUMENT_WARN(heading->document, heading->line, "this chapter has no level");
    free(name);
    reading->chapter = (int32_t)reading->pack->chapters.count - 1;
    for (const struct entry *entry = heading; added && (entry = entry_next_in_section(entry));)
        if (entry_key(entry, keys) >= 0)
            read_levels(reading, entry);
}

/* `order` is read before any chapter, wherever it stands, so that it has the last word. */
static void read_document(struct reading *reading, const struct document *document)
{
    static const char *const sections[] = {"pack", "chapter TITLE", NULL};
    const struct entry *title = document_find(document, "pack", "title");
    if (!title || !*title->value)
        entry_fail(title ? title : document_find(document, "pack", NULL),
                   "a pack needs a title, as in 'title = My levels'");
    for (size_t i = 0; i < document->count && !document_is_hopeless(document); i++)
        if (entry_is(&document->entries[i], "pack", NULL))
            read_pack_key(reading, &document->entries[i]);
    struct ini_line line = document_lines(document);
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        while (line.number < entry->line && ini_line_next(&line))
            continue;
        if (!entry->key && entry_subsection(entry, "chapter"))
            read_chapter(reading, entry, line.name);
        else if (!entry->key)
            entry_section(entry, sections);
    }
}

static int by_rank(const void *a, const void *b)
{
    size_t first = ((const struct mention *)a)->rank, second = ((const struct mention *)b)->rank;
    return (first > second) - (first < second);
}

bool pack_ini_read(struct pack_folder *pack, const char *path, struct problems *problems)
{
    struct reading reading = {pack, calloc(pack->count + 1, sizeof *reading.mentions),
                              .chapter = NO_CHAPTER};
    if (!reading.mentions)
        return false;
    /* Those that the file leaves out come last, as they are. */
    for (size_t i = 0; i < pack->count; i++)
        reading.mentions[i] = (struct mention){pack->levels[i], .rank = pack->count + i};
    struct document *document = document_load(path, MOST_MIB, problems);
    if (document && document_check_format(document, "pack"))
        read_document(&reading, document);
    document_free(document);
    qsort(reading.mentions, pack->count, sizeof *reading.mentions, by_rank);
    for (size_t i = 0; i < pack->count; i++)
        pack->levels[i] = reading.mentions[i].level;
    free(reading.mentions);
    return !reading.is_out_of_memory;
}
