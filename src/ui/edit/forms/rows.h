/* The kinds of row that forms are made of. */
#ifndef WEASELS_UI_EDIT_FORMS_ROWS_H
#define WEASELS_UI_EDIT_FORMS_ROWS_H

#include "edit/text/source.h"
#include "ui/edit/forms/form.h"

static inline const char *form_text(const struct form *form)
{
    return form->editor->draft->files[form->subject.file].text;
}

static inline char **row_text(struct editor *editor, const struct form_row *row)
{
    return &editor->draft->files[row->file].text;
}

/* A row of the form's file, with a copy of the value, which may be NULL. It lasts until the next
 * is added. So do those that the rest give. */
struct form_row *form_add(struct form *form, const char *label, const char *value,
                          const char *about);
void form_add_heading(struct form *form, const char *label);
struct form_row *form_add_action(struct form *form, const char *label, const char *about,
                                 void (*open)(struct editor *editor, const struct form_row *row));

/* A key that a section has at most once. */
struct form_key {
    const char *section, *key;
    const char *usual; /* what holds if the file does not give it */
    const char *about;
    const char *const *choices;
};

struct form_row *form_add_key(struct form *form, const struct form_key *key);
void form_add_keys(struct form *form, const struct form_key *keys, size_t count);

/* The `set` of such a row. */
const char *row_set_key(struct editor *editor, const struct form_row *row, const char *value);

/* The value of one line of a key that may be repeated. */
struct form_row *form_add_value(struct form *form, const char *label, const struct ini_line *line,
                                const char *about);

/* Word `index` of a line's value. */
struct form_row *form_add_word(struct form *form, const char *label, const struct ini_line *line,
                               int32_t index, const char *about);

/* A line as it stands, to be typed into. */
struct form_row *form_add_line(struct form *form, const char *label, const struct ini_line *line,
                               const char *about);

/* Each pair of a section, and then a row that adds one, starting from `example`. */
void form_add_section(struct form *form, const char *section, const char *example,
                      const char *about);

/* The keys that every level has. `score_unit` is what its par counts: "tools". */
void form_add_common_keys(struct form *form, const char *score_unit);

extern const char *const yes_and_no[];

/* NULL if `KEY = value` would read back as the value, and otherwise why it would not. */
const char *why_not_a_value(const char *value);

#endif
