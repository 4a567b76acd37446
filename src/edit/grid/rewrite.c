#include "edit/grid/rewrite.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "text/memory_file.h"

struct old_line {
    struct text_span content, end;
    char *changed;
    bool is_removed;
};

struct new_line {
    int32_t after;
    char *content;
};

struct new_pair {
    const char *section;
    char *key, *value;
};

struct rewrite {
    const char *text;
    struct old_line *lines; /* from 1 */
    int32_t line_count;
    struct new_line *inserted;
    size_t inserted_count, inserted_capacity;
    struct new_pair *pairs;
    size_t pair_count, pair_capacity;
};

struct rewrite *rewrite_start(const char *text)
{
    struct rewrite *rewrite = must_allocate(1, sizeof *rewrite);
    rewrite->text = text;
    rewrite->line_count = source_line_count(text);
    rewrite->lines = must_allocate((size_t)rewrite->line_count + 1, sizeof *rewrite->lines);
    for (struct ini_line line = ini_lines(text); ini_line_next(&line);)
        rewrite->lines[line.number] =
            (struct old_line){source_content(&line), .end = source_line_end(&line)};
    return rewrite;
}

char **rewrite_line(struct rewrite *rewrite, int32_t line)
{
    struct old_line *old = &rewrite->lines[line];
    if (!old->changed)
        old->changed = span_copy(old->content);
    return &old->changed;
}

void rewrite_remove(struct rewrite *rewrite, int32_t line)
{
    rewrite->lines[line].is_removed = true;
}

void rewrite_insert(struct rewrite *rewrite, int32_t after, char *content)
{
    rewrite->inserted = must(array_reserve(rewrite->inserted, &rewrite->inserted_capacity,
                                           rewrite->inserted_count + 1, sizeof *rewrite->inserted));
    struct new_line *line = &rewrite->inserted[rewrite->inserted_count++];
    line->after = after;
    line->content = content;
}

void rewrite_add(struct rewrite *rewrite, const char *section, const char *key, const char *value)
{
    rewrite->pairs = must(array_reserve(rewrite->pairs, &rewrite->pair_capacity,
                                        rewrite->pair_count + 1, sizeof *rewrite->pairs));
    rewrite->pairs[rewrite->pair_count++] =
        (struct new_pair){section, must(strdup(key)), must(strdup(value))};
}

/* A line's end is held back until another follows, since the last may have none. */
static void put_line(FILE *stream, struct text_span *held_end, struct text_span content,
                     struct text_span end)
{
    fwrite(held_end->start, 1, held_end->length, stream);
    fwrite(content.start, 1, content.length, stream);
    *held_end = end;
}

static struct text_span span_of(const char *text)
{
    return (struct text_span){text, strlen(text)};
}

static void put_lines(FILE *stream, const struct rewrite *rewrite)
{
    struct text_span held_end = span_of(""), end = span_of("\n");
    size_t next = 0;
    for (int32_t number = 1; number <= rewrite->line_count; number++) {
        const struct old_line *line = &rewrite->lines[number];
        if (number == 1) /* any byte-order mark */
            fwrite(rewrite->text, 1, (size_t)(line->content.start - rewrite->text), stream);
        if (line->end.length > 0)
            end = line->end;
        if (!line->is_removed)
            put_line(stream, &held_end, line->changed ? span_of(line->changed) : line->content,
                     end);
        for (; next < rewrite->inserted_count && rewrite->inserted[next].after == number; next++)
            put_line(stream, &held_end, span_of(rewrite->inserted[next].content), end);
    }
    if (rewrite->lines[rewrite->line_count].end.length > 0)
        fwrite(held_end.start, 1, held_end.length, stream);
}

/* Frees all but the pairs themselves. */
static char *finish_lines(struct rewrite *rewrite)
{
    struct memory_file file;
    if (memory_file_open(&file))
        put_lines(file.stream, rewrite);
    char *text = must(memory_file_close(&file) ? file.bytes : NULL);
    for (int32_t number = 1; number <= rewrite->line_count; number++)
        free(rewrite->lines[number].changed);
    for (size_t i = 0; i < rewrite->inserted_count; i++)
        free(rewrite->inserted[i].content);
    free(rewrite->lines);
    free(rewrite->inserted);
    free(rewrite);
    return text;
}

/* They are of one section. The first finds their place and their style. */
static void add_pairs(char **text, const struct new_pair *pairs, size_t count)
{
    int32_t first = source_add(text, pairs->section, pairs->key, pairs->value);
    struct rewrite *rewrite = rewrite_start(*text);
    for (size_t i = 1; i < count; i++) {
        char *content = span_copy(rewrite->lines[first].content);
        source_set_key(&content, 1, pairs[i].key);
        source_set_value(&content, 1, pairs[i].value);
        rewrite_insert(rewrite, first, content);
    }
    char *old = *text;
    *text = finish_lines(rewrite);
    free(old);
}

char *rewrite_finish(struct rewrite *rewrite)
{
    struct new_pair *pairs = rewrite->pairs;
    size_t count = rewrite->pair_count;
    char *text = finish_lines(rewrite);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && strcmp(pairs[end].section, pairs[first].section) == 0)
            end++;
        add_pairs(&text, pairs + first, end - first);
    }
    for (size_t i = 0; i < count; i++) {
        free(pairs[i].key);
        free(pairs[i].value);
    }
    free(pairs);
    return text;
}
