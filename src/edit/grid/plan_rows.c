/* The rows of a map, with their authors' spacing. */
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "edit/grid/plan_parts.h"
#include "text/memory_file.h"
#include "text/paths.h"
#include "worlds/cc2/state/cc2_level.h"

/* One more than any map has, so that a row that is too long is known to be. */
enum { MOST_TOKENS = CC2_LONGEST_SIDE + 1 };

struct row_tokens {
    struct row_token {
        struct text_span symbol, gap; /* the gap follows it */
    } items[MOST_TOKENS];
    int32_t count;
    bool is_spaced; /* each word is a symbol; otherwise each character is */
};

/* Takes one character off the front, and gives the first byte of what it is meant as, or 0. */
static char take_plainly(const char **at)
{
    const char *start = *at;
    char plain[sizeof(struct character_text)];
    text_next(at);
    ini_copy_plainly(plain, span_from(start, *at));
    return plain[0];
}

static const char *word_end(const char *at, const char *end)
{
    for (const char *next = at; at < end && take_plainly(&next) != ' ';)
        at = next;
    return at;
}

static const char *gap_end(const char *at, const char *end, bool is_spaced)
{
    for (const char *next = at; at < end; at = next) {
        char plain = take_plainly(&next);
        if (plain && !(is_spaced && plain == ' '))
            break;
    }
    return at;
}

static void split_row(const struct plan *plan, struct text_span value, struct row_tokens *tokens)
{
    char *plain = span_copy_plainly(value);
    int32_t whole = plan_find_symbol(plan, plain);
    tokens->is_spaced = kit_has_legend(plan->kit) &&
                        (strchr(plain, ' ') || (whole != NO_SYMBOL && plan->symbols[whole].line));
    free(plain);
    tokens->count = 0;
    const char *end = value.start + value.length;
    for (const char *at = value.start; at < end && tokens->count < MOST_TOKENS;) {
        const char *start = at;
        if (tokens->is_spaced)
            at = word_end(at, end);
        else
            text_next(&at);
        const char *gap = at;
        at = gap_end(at, end, tokens->is_spaced);
        tokens->items[tokens->count++] =
            (struct row_token){span_from(start, gap), span_from(gap, at)};
    }
}

/* The width is the commonest length of row, as it is for the level's reader. */
static void measure(struct plan *plan)
{
    int32_t longest = plan->kit->longest_side;
    int32_t rows_of_length[MOST_TOKENS] = {0};
    struct box bounds = {0};
    plan->read_rows = must_allocate((size_t)longest, sizeof *plan->read_rows);
    for (struct source_entry entry = source_entries(plan->text);
         bounds.height < longest && source_entry_next(&entry);) {
        if (!source_entry_is(&entry, "map", "row"))
            continue;
        struct row_tokens tokens;
        split_row(plan, entry.line.value, &tokens);
        plan->read_rows[bounds.height++].line = entry.line;
        int32_t length = clamp32(tokens.count, 1, longest);
        if (++rows_of_length[length] > rows_of_length[bounds.width])
            bounds.width = length;
    }
    plan->bounds = (struct box){0, 0, max32(1, bounds.width), max32(1, bounds.height)};
    plan->read_bounds = bounds;
}

void plan_read_rows(struct plan *plan)
{
    measure(plan);
    plan->cells = must_allocate((size_t)plan_area(plan), sizeof *plan->cells);
    plan->rows = must_allocate((size_t)plan->bounds.height, sizeof *plan->rows);
    for (struct point at = {0, 0}; at.y < plan->bounds.height; at.y++) {
        struct row_tokens tokens = {.count = 0};
        struct plan_row *row = &plan->rows[at.y];
        *row = plan->read_rows[at.y];
        if (row->line.number)
            split_row(plan, row->line.value, &tokens);
        row->is_ragged = row->line.number && tokens.count != plan->bounds.width;
        for (at.x = 0; at.x < plan->bounds.width; at.x++) {
            struct plan_cell *cell = plan_at(plan, at);
            cell->symbol = NO_SYMBOL;
            if (at.x >= tokens.count)
                continue;
            cell->symbol = plan_symbol_written(plan, tokens.items[at.x].symbol);
            cell->square = plan->symbols[cell->symbol].square;
            plan->symbols[cell->symbol].was_used = true;
        }
    }
}

static int32_t count_characters(struct text_span span)
{
    int32_t count = 0;
    for (const char *at = span.start; at < span.start + span.length; count++)
        text_next(&at);
    return count;
}

static struct text_span name_at(const struct plan *plan, struct point at)
{
    const char *name = plan->symbols[plan_at(plan, at)->symbol].name;
    return (struct text_span){name, strlen(name)};
}

/* What follows a symbol, so that the next keeps its column if it can. */
static void put_gap(FILE *stream, const struct row_tokens *model, int32_t index,
                    struct text_span name)
{
    if (model->count < 2) {
        fputc(' ', stream);
        return;
    }
    const struct row_token *old = &model->items[clamp32(index, 0, model->count - 2)];
    int32_t growth = count_characters(name) - count_characters(old->symbol);
    if (growth == 0 && model->is_spaced)
        fwrite(old->gap.start, 1, old->gap.length, stream);
    else
        fprintf(stream, "%*s", max32(1, count_characters(old->gap) - growth), "");
}

static char *join_row(const struct plan *plan, int32_t y, const struct row_tokens *model,
                      bool is_spaced)
{
    struct memory_file file;
    bool is_open = memory_file_open(&file);
    for (struct point at = {0, y}; is_open && at.x < plan->bounds.width; at.x++) {
        struct text_span name = name_at(plan, at);
        fputs(name.start, file.stream);
        if (is_spaced && at.x + 1 < plan->bounds.width)
            put_gap(file.stream, model, at.x - plan->read_bounds.left, name);
    }
    return must(memory_file_close(&file) ? file.bytes : NULL);
}

/* It is spaced as the model is, unless it would then be misread. */
static char *row_value(struct plan *plan, int32_t y, const struct ini_line *model_line,
                       struct rewrite *rewrite)
{
    struct row_tokens model = {.count = 0};
    if (model_line->number)
        split_row(plan, model_line->value, &model);
    bool is_spaced = model.is_spaced;
    for (struct point at = {0, y}; at.x < plan->bounds.width; at.x++) {
        plan_give_symbol(plan, plan_at(plan, at), rewrite);
        is_spaced |= count_characters(name_at(plan, at)) > 1;
    }
    char *value = join_row(plan, y, &model, is_spaced);
    if (is_spaced || plan->bounds.width == 1 || plan_find_symbol(plan, value) == NO_SYMBOL)
        return value;
    free(value);
    return join_row(plan, y, &model, true);
}

static void write_row(struct plan *plan, int32_t y, struct rewrite *rewrite)
{
    int32_t read_y = y - plan->read_bounds.top;
    const struct ini_line *model =
        &plan->read_rows[clamp32(read_y, 0, plan->read_bounds.height - 1)].line;
    char *value = row_value(plan, y, model, rewrite);
    if (plan->rows[y].line.number) {
        char *old = span_copy_plainly(model->value);
        if (strcmp(old, value) != 0)
            source_set_value(rewrite_line(rewrite, model->number), 1, value);
        free(old);
    } else if (model->number) {
        const char *start = model->whole.start;
        rewrite_insert(
            rewrite, model->number - (read_y < 0),
            must(path_format("%.*s%s", (int)(model->value.start - start), start, value)));
    } else {
        rewrite_add(rewrite, "map", "row", value);
    }
    plan->losses.ragged_rows += plan->rows[y].is_ragged;
    free(value);
}

void plan_write_rows(struct plan *plan, struct rewrite *rewrite)
{
    for (int32_t y = 0; y < plan->bounds.height; y++)
        if (plan->rows[y].is_touched)
            write_row(plan, y, rewrite);
    for (int32_t read_y = 0; read_y < plan->read_bounds.height; read_y++)
        if (!box_contains(plan->bounds, (struct point){0, read_y + plan->read_bounds.top}))
            rewrite_remove(rewrite, plan->read_rows[read_y].line.number);
}
