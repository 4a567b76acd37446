#include "ui/edit/forms/rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "edit/text/value.h"
#include "text/escape.h"

const char *const yes_and_no[] = {"yes", "no", NULL};

struct form_row *form_add(struct form *form, const char *label, const char *value,
                          const char *about)
{
    form->rows =
        must(array_reserve(form->rows, &form->capacity, form->count + 1, sizeof *form->rows));
    struct form_row *row = &form->rows[form->count++];
    *row =
        (struct form_row){.value = value ? must(strdup(value)) : NULL, .file = form->subject.file};
    snprintf(row->label, sizeof row->label, "%s", label);
    snprintf(row->about, sizeof row->about, "%s", about);
    return row;
}

void form_add_heading(struct form *form, const char *label)
{
    form_add(form, label, NULL, "");
}

struct form_row *form_add_action(struct form *form, const char *label, const char *about,
                                 void (*open)(struct editor *editor, const struct form_row *row))
{
    struct form_row *row = form_add(form, label, NULL, about);
    row->open = open;
    return row;
}

static struct form_row *add_span(struct form *form, const char *label, struct text_span span,
                                 int32_t line, const char *about)
{
    struct form_row *row = form_add(form, label, NULL, about);
    row->value = span_copy_plainly(span);
    row->line = line;
    return row;
}

const char *why_not_a_value(const char *value)
{
    return text_survives_as_value(value)
               ? NULL
               : "A ; at the start or after a space would begin a comment.";
}

const char *row_set_key(struct editor *editor, const struct form_row *row, const char *value)
{
    const char *complaint = value ? why_not_a_value(value) : NULL;
    if (!complaint)
        source_set(row_text(editor, row), row->section, row->key, value && *value ? value : NULL);
    return complaint;
}

struct form_row *form_add_key(struct form *form, const struct form_key *key)
{
    struct ini_line line = source_find(form_text(form), key->section, key->key);
    struct form_row *row = line.number
                               ? add_span(form, key->key, line.value, line.number, key->about)
                               : form_add(form, key->key, key->usual, key->about);
    row->is_default = !line.number;
    row->can_be_removed = line.number != 0;
    row->choices = key->choices;
    row->section = key->section;
    row->key = key->key;
    row->set = row_set_key;
    return row;
}

void form_add_keys(struct form *form, const struct form_key *keys, size_t count)
{
    for (size_t i = 0; i < count; i++)
        form_add_key(form, &keys[i]);
}

static const char *set_value(struct editor *editor, const struct form_row *row, const char *value)
{
    const char *complaint = value ? why_not_a_value(value) : NULL;
    if (!value || !*value)
        source_remove(row_text(editor, row), row->line);
    else if (!complaint)
        source_set_value(row_text(editor, row), row->line, value);
    return complaint;
}

struct form_row *form_add_value(struct form *form, const char *label, const struct ini_line *line,
                                const char *about)
{
    struct form_row *row = add_span(form, label, line->value, line->number, about);
    row->can_be_removed = true;
    row->set = set_value;
    return row;
}

static const char *set_word(struct editor *editor, const struct form_row *row, const char *value)
{
    if (!*value || strpbrk(value, " ,;#"))
        return "That must be one word or number.";
    value_set_words(row_text(editor, row), row->line, row->part, row->part + 1, value);
    return NULL;
}

struct form_row *form_add_word(struct form *form, const char *label, const struct ini_line *line,
                               int32_t index, const char *about)
{
    struct form_row *row = add_span(form, label, value_word(line, index), line->number, about);
    row->part = index;
    row->set = set_word;
    return row;
}

static const char *set_line(struct editor *editor, const struct form_row *row, const char *value)
{
    if (value)
        source_set_content(row_text(editor, row), row->line, value);
    else
        source_remove(row_text(editor, row), row->line);
    return NULL;
}

struct form_row *form_add_line(struct form *form, const char *label, const struct ini_line *line,
                               const char *about)
{
    struct form_row *row = add_span(form, label, source_content(line), line->number, about);
    row->is_line = row->is_in_order = row->can_be_removed = true;
    row->set = set_line;
    return row;
}

static const char *add_pair(struct editor *editor, const struct form_row *row, const char *typed)
{
    struct ini_line line = source_line(typed, 1);
    if (line.kind != INI_PAIR)
        return "A line here is KEY = VALUE.";
    char **text = row_text(editor, row);
    source_set_content(text, source_add(text, row->section, "key", "value"), typed);
    return NULL;
}

void form_add_section(struct form *form, const char *section, const char *example,
                      const char *about)
{
    for (struct source_entry entry = source_entries(form_text(form)); source_entry_next(&entry);)
        if (source_entry_is(&entry, section, NULL))
            form_add_line(form, "", &entry.line, about);
    struct form_row *row = form_add(form, "+ add", example, about);
    row->is_default = row->is_line = true;
    row->section = section;
    row->set = add_pair;
}

void form_add_common_keys(struct form *form, const char *score_unit)
{
    static const char *const difficulties[] = {"1", "2", "3", "4", "5", NULL};
    char about_par[96];
    snprintf(about_par, sizeof about_par,
             "A win in so many %s or fewer earns a star. 0 is for none.", score_unit);
    const struct form_key keys[] = {
        {"level", "title", "", .about = "As the level list shows it."},
        {"level", "hint", "",
         .about = "A control in braces, such as {pause}, becomes the player's key."},
        {"level", "nudge", "", .about = "The first of three hints: it points at what to notice."},
        {"level", "idea", "", .about = "The second hint: it gives the trick away."},
        {"level", "first-move", "", .about = "The third hint: what to do first, and where."},
        {"level", "difficulty", "", "From 1 to 5, as the level list shows it.", difficulties},
        {"level", "time", "0", .about = "The time limit in seconds. 0 is for none."},
        {"level", "par", "0", .about = about_par},
    };
    form_add_keys(form, keys, COUNT_OF(keys));
}
