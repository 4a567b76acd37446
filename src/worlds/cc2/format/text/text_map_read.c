#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "worlds/cc2/format/text/map_legend.h"
#include "worlds/cc2/format/text/text_map.h"

struct map_reading {
    const struct document *document;
    struct cc2_level *level;
    struct cc2_map_legend legend;
    size_t actor_capacity;
};

/* The symbols of a row that are still to be taken. */
struct row {
    const char *rest;
    bool is_spaced; /* each word is a symbol; otherwise each character is */
};

static bool is_row(const struct entry *entry)
{
    return entry_is(entry, "map", "row");
}

static struct row row_of(const struct map_reading *reading, const struct entry *entry)
{
    struct text_span whole = {entry->value, strlen(entry->value)};
    return (struct row){entry->value,
                        strchr(entry->value, ' ') || cc2_map_legend_find(&reading->legend, whole)};
}

static struct text_span take_symbol(struct row *row)
{
    const char *start = row->rest;
    if (row->is_spaced)
        row->rest += strcspn(start, " ");
    else
        text_next(&row->rest);
    struct text_span symbol = {start, (size_t)(row->rest - start)};
    row->rest += strspn(row->rest, " ");
    return symbol;
}

static int32_t count_symbols(struct row row)
{
    int32_t count = 0;
    for (; *row.rest; count++)
        take_symbol(&row);
    return count;
}

/* The width is the commonest length of row, so that the odd row out is the one blamed. */
static bool measure(const struct map_reading *reading)
{
    struct level *level = &reading->level->common;
    int32_t rows_of_length[CC2_LONGEST_SIDE + 1] = {0};
    for (size_t i = 0; i < reading->document->count; i++) {
        const struct entry *entry = &reading->document->entries[i];
        if (!is_row(entry))
            continue;
        int32_t length = count_symbols(row_of(reading, entry));
        if (++level->height > CC2_LONGEST_SIDE)
            return entry_fail(entry, "too many rows; a map has at most %d", CC2_LONGEST_SIDE);
        if (length == 0 || length > CC2_LONGEST_SIDE)
            return entry_fail(entry, "this row has %d cells; it must have from 1 to %d", length,
                              CC2_LONGEST_SIDE);
        if (++rows_of_length[length] > rows_of_length[level->width])
            level->width = length;
    }
    if (level->height == 0)
        problems_add(reading->document->problems, reading->document->path,
                     cc2_text_map_line(reading->document),
                     "there is no map; [map] needs at least one row");
    return level->height > 0;
}

static bool place(struct map_reading *reading, const struct entry *entry, cell_index at,
                  const struct cc2_stack *stack)
{
    struct cc2_level *level = reading->level;
    level->tiles[at] = stack->tile;
    if (stack->actor_count == 0)
        return true;
    size_t wanted = level->actor_count + stack->actor_count;
    if (wanted > MOST_ACTORS)
        return entry_fail(entry, "too many actors: the limit is %d", MOST_ACTORS);
    struct cc2_actor_start *actors =
        array_reserve(level->actors, &reading->actor_capacity, wanted, sizeof *actors);
    if (!actors)
        return entry_fail(entry, "out of memory");
    level->actors = actors;
    for (size_t i = 0; i < stack->actor_count; i++) {
        actors[level->actor_count] = stack->actors[i];
        actors[level->actor_count++].at = at;
    }
    return true;
}

/* A row gives at most one problem. False if it is one that every later row would repeat. */
static bool read_row(struct map_reading *reading, const struct entry *entry, int32_t y)
{
    enum { MOST_QUOTED = 40 };
    struct row row = row_of(reading, entry);
    int32_t length = count_symbols(row);
    if (length != reading->level->common.width) {
        entry_fail(entry, "ragged map: this row has %d cells, but every row must have %d%s", length,
                   reading->level->common.width,
                   row.is_spaced ? "; in a row with spaces, each word is a cell" : "");
        return true;
    }
    for (struct point cell = {0, y}; cell.x < length; cell.x++) {
        struct text_span symbol = take_symbol(&row);
        const struct cc2_stack *stack = cc2_map_legend_find(&reading->legend, symbol);
        if (!stack) {
            entry_fail(entry, "unknown symbol '%.*s' at x = %d; say what it is under [legend]",
                       min32((int32_t)symbol.length, MOST_QUOTED), symbol.start, cell.x);
            return true;
        }
        if (!place(reading, entry, cc2_index_of(reading->level, cell), stack))
            return false;
    }
    return true;
}

/* False if memory runs out. */
static bool read_rows(struct map_reading *reading)
{
    if (!measure(reading))
        return true;
    struct cc2_level *level = reading->level;
    level->tiles = calloc((size_t)cc2_level_area(level), sizeof *level->tiles);
    if (!level->tiles)
        return false;
    int32_t y = 0;
    for (size_t i = 0; i < reading->document->count; i++) {
        const struct entry *entry = &reading->document->entries[i];
        if (is_row(entry) && !read_row(reading, entry, y++))
            break;
    }
    return true;
}

bool cc2_read_text_map(const struct document *document, struct cc2_level *level)
{
    size_t problems_before = document->problems->count;
    struct map_reading reading = {.document = document, .level = level};
    if (!cc2_map_legend_read(&reading.legend, document) || !read_rows(&reading))
        problems_add(document->problems, document->path, 0, "out of memory");
    cc2_map_legend_free(&reading.legend);
    return document->problems->count == problems_before;
}

int32_t cc2_text_map_line(const struct document *document)
{
    const struct entry *heading = document_find(document, "map", NULL);
    return (heading ? heading : document_find(document, "level", NULL))->line;
}
