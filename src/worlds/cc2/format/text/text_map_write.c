#include <stdlib.h>
#include <string.h>

#include "text/memory_file.h"
#include "worlds/cc2/format/text/map_legend.h"
#include "worlds/cc2/format/text/stack_words.h"
#include "worlds/cc2/format/text/text_map.h"

/* The symbols of one character that may be handed out, unless they are built in. */
static const char candidates[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%/(){}]";

/* A longer symbol is an initial and a number in these digits. Three number the largest map. */
static const char digits[] = "123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
enum { LONGEST_SYMBOL = 4 };

/* One of the different cells that the map has. */
struct sort {
    const char *words;
    char symbol[LONGEST_SYMBOL + 1];
    bool is_built_in;
};

struct map_writing {
    struct memory_file cells; /* the words of each in reading order, with a NUL after each */
    struct sort *sorts;       /* in the order of their words */
    size_t sort_count;
    size_t symbol_width;
};

static const char *next_cell(const char *words)
{
    return words + strlen(words) + 1;
}

static bool describe_cells(struct map_writing *writing, const struct cc2_level *level)
{
    if (!memory_file_open(&writing->cells))
        return false;
    FILE *stream = writing->cells.stream;
    size_t actors_passed = 0;
    for (cell_index at = 0; at < cc2_level_area(level); at++) {
        struct cc2_stack stack = cc2_stack_at(level, at, &actors_passed);
        cc2_stack_put_words(stream, &stack);
        fputc('\0', stream);
    }
    return memory_file_close(&writing->cells);
}

static int compare_sorts(const void *a, const void *b)
{
    return strcmp(((const struct sort *)a)->words, ((const struct sort *)b)->words);
}

static struct sort *sort_of(const struct map_writing *writing, const char *words)
{
    return bsearch(&(struct sort){.words = words}, writing->sorts, writing->sort_count,
                   sizeof *writing->sorts, compare_sorts);
}

static bool find_sorts(struct map_writing *writing, size_t area)
{
    struct sort *sorts = writing->sorts = calloc(area, sizeof *sorts);
    if (!sorts)
        return false;
    const char *words = writing->cells.bytes;
    for (size_t at = 0; at < area; at++, words = next_cell(words))
        sorts[at].words = words;
    qsort(sorts, area, sizeof *sorts, compare_sorts);
    for (size_t at = 0; at < area; at++)
        if (at == 0 || compare_sorts(&sorts[at], &sorts[at - 1]) != 0)
            sorts[writing->sort_count++] = sorts[at];
    return true;
}

static void give_symbol(struct sort *sort, char wanted, bool *is_taken)
{
    if (sort->symbol[0] || is_taken[(uint8_t)wanted])
        return;
    is_taken[(uint8_t)wanted] = true;
    sort->symbol[0] = wanted;
}

/* A sort has its initial if that is free. False if there are not enough characters. */
static bool give_short_symbols(struct map_writing *writing)
{
    bool is_taken[UINT8_MAX + 1] = {false};
    for (const struct cc2_built_in_symbol *row = cc2_built_in_symbols; row->symbol; row++)
        is_taken[(uint8_t)row->symbol[0]] = true;
    struct sort *end = writing->sorts + writing->sort_count;
    for (struct sort *sort = writing->sorts; sort < end; sort++) {
        give_symbol(sort, sort->words[0], is_taken);
        give_symbol(sort, (char)(sort->words[0] - 'a' + 'A'), is_taken);
    }
    for (struct sort *sort = writing->sorts; sort < end; sort++) {
        for (const char *candidate = candidates; *candidate; candidate++)
            give_symbol(sort, *candidate, is_taken);
        if (!sort->symbol[0])
            return false;
    }
    return true;
}

static void give_long_symbols(struct map_writing *writing)
{
    enum { BASE = sizeof digits - 1 };
    size_t given[UINT8_MAX + 1] = {0}; /* for each initial */
    for (struct sort *sort = writing->sorts; sort < writing->sorts + writing->sort_count; sort++) {
        if (sort->is_built_in)
            continue;
        size_t length = 0;
        sort->symbol[length++] = sort->words[0];
        for (size_t number = ++given[(uint8_t)sort->words[0]]; number > 0; number /= BASE)
            sort->symbol[length++] = digits[--number % BASE];
        if (length > writing->symbol_width)
            writing->symbol_width = length;
    }
}

static void give_symbols(struct map_writing *writing)
{
    for (const struct cc2_built_in_symbol *row = cc2_built_in_symbols; row->symbol; row++) {
        struct sort *sort = sort_of(writing, row->words);
        if (sort)
            *sort = (struct sort){sort->words, {row->symbol[0]}, .is_built_in = true};
    }
    if (!give_short_symbols(writing))
        give_long_symbols(writing);
}

static void put_rows(FILE *stream, const struct map_writing *writing, const struct level *level)
{
    size_t column_width = writing->symbol_width > 1 ? writing->symbol_width + 1 : 1;
    const char *words = writing->cells.bytes;
    fputs("\n[map]\n", stream);
    for (int32_t y = 0; y < level->height; y++) {
        fputs("row = ", stream);
        for (int32_t x = 0; x < level->width; x++, words = next_cell(words))
            fprintf(stream, "%-*s", x + 1 < level->width ? (int)column_width : 0,
                    sort_of(writing, words)->symbol);
        fputc('\n', stream);
    }
}

static void put_legend(FILE *stream, const struct map_writing *writing)
{
    const char *heading = "\n[legend]\n";
    for (size_t i = 0; i < writing->sort_count; i++) {
        const struct sort *sort = &writing->sorts[i];
        if (sort->is_built_in)
            continue;
        fprintf(stream, "%s%-*s = %s\n", heading, (int)writing->symbol_width, sort->symbol,
                sort->words);
        heading = "";
    }
}

bool cc2_put_text_map(FILE *stream, const struct cc2_level *level)
{
    struct map_writing writing = {.symbol_width = 1};
    bool is_sorted =
        describe_cells(&writing, level) && find_sorts(&writing, (size_t)cc2_level_area(level));
    if (is_sorted) {
        give_symbols(&writing);
        put_rows(stream, &writing, &level->common);
        put_legend(stream, &writing);
    }
    free(writing.cells.bytes);
    free(writing.sorts);
    return is_sorted;
}
