/* The symbols of a map: those that are built in, and those of its [legend]. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "edit/grid/plan_parts.h"

static bool is_one_ascii(const char *name)
{
    return name[0] && (uint8_t)name[0] < 0x80 && !name[1];
}

int32_t plan_find_symbol(const struct plan *plan, const char *name)
{
    if (is_one_ascii(name))
        return plan->ascii_symbols[(uint8_t)name[0]] - 1;
    for (size_t i = 0; i < plan->symbol_count; i++)
        if (plan->symbols[i].name[0] == name[0] && strcmp(plan->symbols[i].name, name) == 0)
            return (int32_t)i;
    return NO_SYMBOL;
}

/* The name is one that it lacks. */
static int32_t add_symbol(struct plan *plan, const char *name, const struct square *square)
{
    plan->symbols = must(array_reserve(plan->symbols, &plan->symbol_capacity,
                                       plan->symbol_count + 1, sizeof *plan->symbols));
    struct plan_symbol *symbol = &plan->symbols[plan->symbol_count++];
    *symbol =
        (struct plan_symbol){.name = must(strdup(name)), .is_sound = square, .is_whole = true};
    if (square)
        symbol->square = *square;
    if (is_one_ascii(name))
        plan->ascii_symbols[(uint8_t)name[0]] = (int32_t)plan->symbol_count;
    return (int32_t)plan->symbol_count - 1;
}

int32_t plan_symbol_written(struct plan *plan, struct text_span written)
{
    char name[WORD_SIZE];
    written.length = written.length < sizeof name ? written.length : sizeof name - 1;
    ini_copy_plainly(name, written);
    int32_t index = plan_find_symbol(plan, name);
    return index != NO_SYMBOL ? index : add_symbol(plan, name, NULL);
}

/* Of two lines for one symbol the second is the mistake. */
static void read_legend_line(struct plan *plan, const struct ini_line *line)
{
    int32_t index = plan_symbol_written(plan, line->name);
    struct plan_symbol *symbol = &plan->symbols[index];
    if (symbol->line)
        return;
    char *value = span_copy_plainly(line->value);
    struct words words;
    words_start(&words, value);
    symbol->line = line->number;
    symbol->is_whole = plan->kit->parse(&words, &symbol->square);
    symbol->is_sound = !words_failed(&words) && !strchr(symbol->name, ' ');
    if (!symbol->is_sound)
        symbol->square = (struct square){0};
    free(value);
}

void plan_read_symbols(struct plan *plan)
{
    struct character_text name;
    struct square square;
    for (int32_t i = 0; plan->kit->built_in(i, &name, &square); i++)
        add_symbol(plan, name.text, &square);
    for (struct source_entry entry = source_entries(plan->text);
         kit_has_legend(plan->kit) && source_entry_next(&entry);)
        if (source_entry_is(&entry, "legend", NULL))
            read_legend_line(plan, &entry.line);
}

/* Its initial if that is free, or else any one character, or else the initial and a number. */
static struct short_text free_name(const struct plan *plan, char initial)
{
    static const char others[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%/(){}]";
    struct short_text wanted = {""}, name = {""};
    text_append(wanted.text, sizeof wanted.text, "%c%c%s", initial, initial - 'a' + 'A', others);
    for (const char *letter = wanted.text; *letter; letter++) {
        name.text[0] = *letter;
        if (plan_find_symbol(plan, name.text) == NO_SYMBOL)
            return name;
    }
    for (int32_t number = 1; plan_find_symbol(plan, name.text) != NO_SYMBOL; number++)
        snprintf(name.text, sizeof name.text, "%c%d", initial, number);
    return name;
}

/* What the cell's symbol must say. */
static struct square said_of(const struct plan *plan, const struct plan_cell *cell)
{
    return kit_has_legend(plan->kit) ? cell->square : (struct square){.tile = cell->square.tile};
}

static bool keeps_symbol(const struct plan *plan, const struct plan_cell *cell)
{
    struct square said = said_of(plan, cell);
    return cell->symbol != NO_SYMBOL && squares_same(&plan->symbols[cell->symbol].square, &said);
}

void plan_note_kept_symbols(struct plan *plan)
{
    for (int32_t i = 0; i < plan_area(plan); i++)
        if (keeps_symbol(plan, &plan->cells[i]))
            plan->symbols[plan->cells[i].symbol].is_used = true;
}

/* A line that would be left without a use can say this instead, if it is the same thing that has
 * been turned or wired. */
static bool can_restate(const struct plan *plan, const struct plan_symbol *symbol,
                        const char *words)
{
    struct square_words old = kit_words(plan->kit, &symbol->square);
    size_t length = strcspn(words, " ,");
    return symbol->line && symbol->is_sound && !symbol->is_used &&
           strcspn(old.text, " ,") == length && strncmp(old.text, words, length) == 0;
}

static int32_t symbol_for(struct plan *plan, const struct plan_cell *cell, struct rewrite *rewrite)
{
    struct square said = said_of(plan, cell);
    for (size_t i = 0; i < plan->symbol_count; i++) {
        const struct plan_symbol *symbol = &plan->symbols[i];
        if (symbol->is_sound && symbol->is_whole && squares_same(&symbol->square, &said))
            return (int32_t)i;
    }
    struct square_words words = kit_words(plan->kit, &said);
    if (cell->symbol != NO_SYMBOL && can_restate(plan, &plan->symbols[cell->symbol], words.text)) {
        plan->symbols[cell->symbol].square = said;
        source_set_value(rewrite_line(rewrite, plan->symbols[cell->symbol].line), 1, words.text);
        return cell->symbol;
    }
    struct short_text name = free_name(plan, words.text[0]);
    rewrite_add(rewrite, "legend", name.text, words.text);
    return add_symbol(plan, name.text, &said);
}

void plan_give_symbol(struct plan *plan, struct plan_cell *cell, struct rewrite *rewrite)
{
    if (!keeps_symbol(plan, cell))
        cell->symbol = symbol_for(plan, cell, rewrite);
    plan->symbols[cell->symbol].is_used = true;
}

void plan_write_symbols(const struct plan *plan, struct rewrite *rewrite)
{
    for (size_t i = 0; i < plan->symbol_count; i++) {
        const struct plan_symbol *symbol = &plan->symbols[i];
        if (symbol->line && symbol->was_used && !symbol->is_used)
            rewrite_remove(rewrite, symbol->line);
    }
}
