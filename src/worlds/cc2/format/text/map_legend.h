/* What each symbol in a text map stands for: the built-in ones, and the level's own [legend]. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_TEXT_MAP_LEGEND_H
#define WEASELS_WORLDS_CC2_FORMAT_TEXT_MAP_LEGEND_H

#include "text/document.h"
#include "worlds/cc2/state/stack.h"

struct cc2_built_in_symbol {
    const char *symbol; /* NULL ends the table */
    const char *words;  /* exactly as cc2_stack_put_words gives them */
};

extern const struct cc2_built_in_symbol cc2_built_in_symbols[];

struct cc2_symbol {
    char *name;
    struct cc2_stack stack;
    int32_t line; /* 0 if it is built in */
};

/* Start it zeroed. */
struct cc2_map_legend {
    struct cc2_symbol *symbols; /* by name; of two alike, the later line first */
    size_t count, capacity;
};

/* A line that is wrong adds a problem, but still defines its symbol. False if memory runs out. */
bool cc2_map_legend_read(struct cc2_map_legend *legend, const struct document *document);
void cc2_map_legend_free(struct cc2_map_legend *legend);

/* NULL if there is no such symbol. */
const struct cc2_stack *cc2_map_legend_find(const struct cc2_map_legend *legend,
                                            struct text_span symbol);

#endif
