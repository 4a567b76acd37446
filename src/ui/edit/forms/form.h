/* Forms: pages of rows, each of which shows and changes a part of the draft's text. */
#ifndef WEASELS_UI_EDIT_FORMS_FORM_H
#define WEASELS_UI_EDIT_FORMS_FORM_H

#include "ui/edit/state/editor.h"

struct form_row {
    char label[48];
    char *value; /* as it is shown, and offered for typing over; NULL for a heading or an action */
    char about[320];
    bool is_default;            /* the file does not give it */
    bool is_line;               /* the value is a whole line, which is typed into and not over */
    bool is_in_order;           /* it can change places with a neighbour that is too */
    bool can_be_removed;        /* `set` then takes a NULL value */
    const char *const *choices; /* or NULL; they must last as long as the reading does */

    size_t file;
    int32_t line;              /* that gives it, or 0 */
    const char *section, *key; /* for `set`; these too must last */
    int32_t part;              /* likewise, whatever `set` needs */

    /* Changes the text, and gives NULL; or else gives why not. */
    const char *(*set)(struct editor *editor, const struct form_row *row, const char *value);
    /* What Enter does, if not to type. */
    void (*open)(struct editor *editor, const struct form_row *row);
};

/* What a form is about: a file, or one line of it. */
struct form_subject {
    size_t file;
    int32_t line;
};

struct form {
    struct editor *editor;
    struct form_subject subject;
    struct form_row *rows;
    size_t count, capacity;
};

/* Its rows are made afresh from the text, after every change. */
struct form_page {
    const char *title;
    void (*fill)(struct form *form);
    bool is_wide;
};

struct form_request {
    const struct form_page *const *pages; /* ends with NULL */
    const struct form_page *first;        /* or NULL for the first of them */
    struct form_subject subject;          /* the choice starts on a row of that line, if any */
};

void form_open(struct editor *editor, const struct form_request *request);

#endif
