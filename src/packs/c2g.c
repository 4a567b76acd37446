#include "packs/c2g.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "packs/c2g_tokens.h"
#include "packs/pack_paths.h"

enum { LONGEST_FOLDER = 512, MOST_FOLDER_CHANGES = 2 * MOST_PACK_LEVELS, MOST_VALUES = 3 };

struct reading {
    struct c2g *script;
    const char *path;
    struct problems *problems;
    int32_t line;
    bool refused, warned_of_jumps;
    char *folder;
    int32_t folder_changes;
    int32_t number; /* of the next level */
    FILE *page;     /* the one being read, or NULL */
    char *page_text;
    size_t page_size;
};

PRINTF_LIKE(2) static void refuse(struct reading *reading, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problems_add_list(reading->problems, reading->path, reading->line, format, arguments);
    va_end(arguments);
    reading->refused = true;
}

static char *copy_for_showing(struct c2g_token string)
{
    char *text = c2g_token_copy(string);
    text_disarm(text);
    return text;
}

static void read_title(struct reading *reading, struct c2g_token string)
{
    if (!reading->script->title && string.length > 0)
        reading->script->title = copy_for_showing(string);
}

static char *path_of(const struct reading *reading, struct c2g_token string)
{
    char *name = c2g_token_copy(string);
    char *path = pack_path_join(reading->folder, name);
    free(name);
    return path;
}

static void read_map(struct reading *reading, struct c2g_token string)
{
    struct c2g *script = reading->script;
    if (script->map_count == MOST_PACK_LEVELS) {
        refuse(reading, "there are too many levels: the limit is %d", MOST_PACK_LEVELS);
    } else if (reading->number > HIGHEST_LEVEL_NUMBER) {
        refuse(reading, "this level's number is too high: the limit is %d", HIGHEST_LEVEL_NUMBER);
    } else {
        script->maps = must(array_reserve(script->maps, &script->map_capacity,
                                          script->map_count + 1, sizeof *script->maps));
        script->maps[script->map_count++] =
            (struct c2g_map){path_of(reading, string), reading->number++};
    }
}

static void read_chdir(struct reading *reading, struct c2g_token string)
{
    char *folder = path_of(reading, string);
    free(reading->folder);
    reading->folder = folder;
    if (strlen(folder) > LONGEST_FOLDER)
        refuse(reading, "the folder's path is too long: the limit is %d bytes", LONGEST_FOLDER);
    else if (++reading->folder_changes > MOST_FOLDER_CHANGES)
        refuse(reading, "there are too many chdirs: the limit is %d", MOST_FOLDER_CHANGES);
}

static const struct statement {
    const char *word;
    void (*read)(struct reading *reading, struct c2g_token string);
    bool ends_line;
} statements[] = {
    {"game", read_title, false},
    {"map", read_map, true},
    {"chdir", read_chdir, false},
};

/* Says whether the line goes on. */
static bool read_statement(struct reading *reading, const struct statement *statement,
                           struct c2g_token next)
{
    if (next.kind == C2G_STRING) {
        statement->read(reading, next);
        return !statement->ends_line && !reading->refused;
    }
    problems_warn(reading->problems, reading->path, reading->line,
                  "%s does nothing without a \"string\" after it on its line", statement->word);
    return true;
}

static void warn_of_jumps(struct reading *reading, struct c2g_token word)
{
    if (reading->warned_of_jumps ||
        !(c2g_token_is(word, "goto") || c2g_token_is(word, "do") || c2g_token_is(word, "chain")))
        return;
    reading->warned_of_jumps = true;
    problems_warn(reading->problems, reading->path, reading->line,
                  "goto, do and chain are not followed: the levels come in the order of the file");
}

static void read_statements(struct reading *reading, const char *line)
{
    struct c2g_token last = {.kind = C2G_END};
    struct c2g_token token = c2g_token_take(&line);
    while (token.kind != C2G_END) {
        struct c2g_token next = c2g_token_take(&line);
        if (last.kind == C2G_NUMBER && c2g_token_is(token, "level") && c2g_token_is(next, "="))
            reading->number = last.number;
        if (c2g_token_is(token, "script") && !reading->page)
            reading->page = must(open_memstream(&reading->page_text, &reading->page_size));
        warn_of_jumps(reading, token);
        for (size_t i = 0; i < COUNT_OF(statements); i++)
            if (c2g_token_is(token, statements[i].word) &&
                !read_statement(reading, &statements[i], next))
                return;
        last = token;
        token = next;
    }
}

/* The script is not run, so its other variables are as they start. */
static void write_value(const struct reading *reading, struct c2g_token value)
{
    if (c2g_token_is(value, "score"))
        fputc(C2G_SCORE_MARK, reading->page);
    else
        fprintf(reading->page, "%" PRId32,
                c2g_token_is(value, "level") ? reading->number : value.number);
}

static size_t conversion_length(const char *text)
{
    if (strncmp(text, "%d", 2) == 0)
        return 2;
    return strncmp(text, "%ld", 3) == 0 ? 3 : 0;
}

static void read_story_line(const struct reading *reading, struct c2g_token string,
                            const char *values)
{
    char *text = copy_for_showing(string);
    struct c2g_token value = c2g_token_take(&values);
    int32_t used = 0;
    for (const char *at = text; *at;) {
        bool has_value = used < MOST_VALUES && (value.kind == C2G_WORD || value.kind == C2G_NUMBER);
        if (has_value && conversion_length(at) > 0) {
            write_value(reading, value);
            at += conversion_length(at);
            value = c2g_token_take(&values);
            used++;
        } else {
            fputc(*at, reading->page);
            at += strncmp(at, "%%", 2) == 0 ? 2 : 1;
        }
    }
    fputc('\n', reading->page);
    free(text);
}

static void end_page(struct reading *reading)
{
    struct c2g *script = reading->script;
    if (!reading->page)
        return;
    fclose(reading->page);
    reading->page = NULL;
    char *text = must(reading->page_text);
    if (!text[strspn(text, " \n")]) {
        free(text);
        return;
    }
    script->pages = must(array_reserve(script->pages, &script->page_capacity,
                                       script->page_count + 1, sizeof *script->pages));
    script->pages[script->page_count++] = (struct c2g_page){text, script->map_count};
}

/* The first line's first string is the title, whatever the word before it. */
static void read_first_line(struct reading *reading, const char *line)
{
    struct c2g_token token = c2g_token_take(&line);
    while (token.kind != C2G_END && token.kind != C2G_STRING)
        token = c2g_token_take(&line);
    read_title(reading, token);
}

static void read_line(struct reading *reading, const char *line)
{
    const char *rest = line;
    struct c2g_token first = c2g_token_take(&rest);
    if (reading->page && first.kind == C2G_STRING) {
        read_story_line(reading, first, rest);
    } else if (first.kind != C2G_END) {
        end_page(reading);
        read_statements(reading, line);
    }
}

/* Ends the first line in place, and gives the next. */
static char *cut_line(char *text)
{
    char *end = text + strcspn(text, "\r\n");
    if (!*end)
        return end;
    char *next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
    *end = '\0';
    return next;
}

static char *decode(const char *bytes, size_t size)
{
    static const char mark[] = "\uFEFF";
    char *raw = must(strndup(bytes, size));
    bool marked = strncmp(raw, mark, strlen(mark)) == 0;
    char *text = pack_text_decode(raw + (marked ? strlen(mark) : 0));
    free(raw);
    return text;
}

static bool is_utf16(const char *bytes, size_t size)
{
    return size >= 2 && (!bytes[0] || !bytes[1] || memcmp(bytes, "\xFF\xFE", 2) == 0 ||
                         memcmp(bytes, "\xFE\xFF", 2) == 0);
}

bool c2g_parse(struct c2g *script, const char *path, const char *bytes, size_t size,
               struct problems *problems)
{
    *script = (struct c2g){0};
    struct reading reading = {script, path, problems, .folder = must(strdup("")), .number = 1};
    if (is_utf16(bytes, size))
        refuse(&reading, "this is UTF-16 or not text at all; save it with UTF-8 as its encoding");
    char *text = decode(bytes, size);
    for (char *line = text, *next; *line && !reading.refused; line = next) {
        next = cut_line(line);
        if (++reading.line == 1)
            read_first_line(&reading, line);
        read_line(&reading, line);
    }
    end_page(&reading);
    free(text);
    free(reading.folder);
    if (reading.refused)
        c2g_free(script);
    return !reading.refused;
}

void c2g_free(struct c2g *script)
{
    for (size_t i = 0; i < script->map_count; i++)
        free(script->maps[i].path);
    for (size_t i = 0; i < script->page_count; i++)
        free(script->pages[i].text);
    free(script->maps);
    free(script->pages);
    free(script->title);
    *script = (struct c2g){0};
}
