/* The pages of the guide to one world, read from assets/guide. docs/guide.md gives the format. */
#ifndef WEASELS_UI_GUIDE_BOOK_BOOK_H
#define WEASELS_UI_GUIDE_BOOK_BOOK_H

#include "base/assets.h"
#include "ui/guide/book/script.h"

extern const struct asset guide_assets[];

struct guide_page {
    char *chapter, *title;
    char *text;            /* may name {CONTROL}s */
    char *notes;           /* what is different in the open level; or NULL */
    char *topics;          /* what it is about, each between commas: ",mine,mine-radius," */
    struct document *head; /* its [page] section, into which the script points */
    struct guide_script script;
    char *level, *replay; /* the texts of its demo; or NULL, if it has none */
};

struct guide_book {
    struct guide_page *pages;
    size_t count, capacity;
};

/* Adds the chapters whose files' names begin with that, in order of name. */
void guide_book_read(struct guide_book *book, const char *prefix, struct problems *problems);
void guide_book_read_chapter(struct guide_book *book, const struct asset *file,
                             struct problems *problems);
void guide_book_free(struct guide_book *book);

bool guide_page_is_about(const struct guide_page *page, const char *topic);

/* The first page about that topic, or else with that title; or NULL. */
struct guide_page *guide_book_find(const struct guide_book *book, const char *topic);

/* Adds to a text that is allocated or NULL. */
PRINTF_LIKE(2) void guide_append(char **text, const char *format, ...);

/* Replaces each {NAME} in such a text. */
void guide_fill_in(char **text, const char *name, const char *value);

#endif
