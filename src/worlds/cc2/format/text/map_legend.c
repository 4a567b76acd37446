#include "worlds/cc2/format/text/map_legend.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "worlds/cc2/format/text/stack_words.h"

/* clang-format off */
const struct cc2_built_in_symbol cc2_built_in_symbols[] = {
    {".", "floor"}, {"#", "wall"}, {"X", "steel_wall"}, {"E", "exit"},
    {"@", "chip down"}, {"&", "melinda down"}, {"O", "dirt_block down"}, {"o", "ice_block down"},
    {"$", "ic_chip"}, {"=", "socket"}, {"?", "hint"}, {"!", "bomb"},
    {"~", "water"}, {"*", "fire"}, {",", "dirt"}, {":", "gravel"},
    {"_", "ice"}, {"T", "blue_teleport"},
    {"F", "ice_ul"}, {"7", "ice_ur"}, {"L", "ice_dl"}, {"J", "ice_dr"},
    {"^", "force_up"}, {">", "force_right"}, {"v", "force_down"}, {"<", "force_left"},
    {"r", "red_key"}, {"b", "blue_key"}, {"y", "yellow_key"}, {"g", "green_key"},
    {"R", "red_door"}, {"B", "blue_door"}, {"Y", "yellow_door"}, {"G", "green_door"},
    {"c", "cleats"}, {"s", "suction_boots"}, {"f", "fire_boots"}, {"w", "flippers"},
    {"-", "floor wires rl"}, {"|", "floor wires ud"}, {"+", "floor wires urdl"},
    {0},
};
/* clang-format on */

/* Takes the symbol over, even on false. */
static bool add_symbol(struct cc2_map_legend *legend, struct cc2_symbol symbol)
{
    struct cc2_symbol *symbols = symbol.name ? array_reserve(legend->symbols, &legend->capacity,
                                                             legend->count + 1, sizeof symbol)
                                             : NULL;
    if (!symbols) {
        free(symbol.name);
        free(symbol.stack.actors);
        return false;
    }
    legend->symbols = symbols;
    symbols[legend->count++] = symbol;
    return true;
}

static bool add_built_in(struct cc2_map_legend *legend, const struct cc2_built_in_symbol *built_in)
{
    struct words words;
    words_start(&words, built_in->words);
    struct cc2_symbol symbol = {strdup(built_in->symbol), cc2_stack_parse(&words), .line = 0};
    return add_symbol(legend, symbol) && !words_failed(&words);
}

static bool add_line(struct cc2_map_legend *legend, const struct entry *entry)
{
    char *name = malloc(entry->written_key.length + 1);
    if (!name)
        return false;
    ini_copy_plainly(name, entry->written_key);
    struct words words;
    words_start(&words, entry->value);
    struct cc2_symbol symbol = {name, cc2_stack_parse(&words), entry->line};
    if (strchr(name, ' '))
        entry_fail(entry, "'%.40s' cannot be a symbol, since it has a space", name);
    else if (words_failed(&words))
        entry_fail(entry, "%.40s: %s", name, words.complaint);
    return add_symbol(legend, symbol);
}

static int compare_symbols(const void *left, const void *right)
{
    const struct cc2_symbol *a = left;
    const struct cc2_symbol *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : b->line - a->line;
}

static void check_repeats(const struct cc2_map_legend *legend, const struct document *document)
{
    for (size_t i = 1; i < legend->count; i++) {
        const struct cc2_symbol *later = &legend->symbols[i - 1];
        const struct cc2_symbol *earlier = &legend->symbols[i];
        if (earlier->line && strcmp(earlier->name, later->name) == 0)
            problems_add(document->problems, document->path, later->line,
                         "line %d already says what '%.40s' is", earlier->line, later->name);
    }
}

bool cc2_map_legend_read(struct cc2_map_legend *legend, const struct document *document)
{
    for (const struct cc2_built_in_symbol *row = cc2_built_in_symbols; row->symbol; row++)
        if (!add_built_in(legend, row))
            return false;
    for (size_t i = 0; i < document->count && !document_is_hopeless(document); i++) {
        const struct entry *entry = &document->entries[i];
        if (entry_is(entry, "legend", NULL) && !add_line(legend, entry))
            return false;
    }
    qsort(legend->symbols, legend->count, sizeof *legend->symbols, compare_symbols);
    check_repeats(legend, document);
    return true;
}

void cc2_map_legend_free(struct cc2_map_legend *legend)
{
    for (size_t i = 0; i < legend->count; i++) {
        free(legend->symbols[i].name);
        free(legend->symbols[i].stack.actors);
    }
    free(legend->symbols);
}

const struct cc2_stack *cc2_map_legend_find(const struct cc2_map_legend *legend,
                                            struct text_span symbol)
{
    size_t first = 0;
    for (size_t end = legend->count; first < end;) {
        size_t middle = (first + end) / 2;
        if (strncmp(legend->symbols[middle].name, symbol.start, symbol.length) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    if (first == legend->count)
        return NULL;
    const struct cc2_symbol *found = &legend->symbols[first];
    bool is_same =
        strncmp(found->name, symbol.start, symbol.length) == 0 && !found->name[symbol.length];
    return is_same ? &found->stack : NULL;
}
