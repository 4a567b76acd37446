#include "ui/edit/grid/forms/grid_forms.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/must.h"
#include "edit/grid/shifting.h"
#include "ui/app/question.h"
#include "ui/edit/forms/rows.h"
#include "ui/edit/grid/tools/grid_tools.h"

static void fill_burrow_level(struct form *form)
{
    form_add_common_keys(form, "seconds");
}

const struct form_page burrow_level_page = {"Level", .fill = fill_burrow_level};

static const char *add_comment(struct editor *editor, const struct form_row *row, const char *value)
{
    if (*value && !why_not_a_value(value))
        source_add(row_text(editor, row), "level", "comment", value);
    return why_not_a_value(value);
}

static void fill_cc2_level(struct form *form)
{
    static const char *const views[] = {"10", "9", NULL};
    static const char *const blob_modes[] = {"0", "1", "2", NULL};
    static const struct form_key keys[] = {
        {"level", "author", "", .about = "Who made it."},
        {"level", "view", "10", "How many cells the player sees across and down.", views},
        {"level", "hide_logic", "no", "Wires and gates are not drawn in play.", yes_and_no},
        {"level", "cc1_boots", "no",
         "The first game's four boots are the only tools, and cannot be dropped.", yes_and_no},
        {"level", "blob_mode", "1", "Blobs have one pattern (0), four (1) or many (2).",
         blob_modes},
    };
    static const char about_comment[] = "A line of the author's notes.";
    form_add_common_keys(form, "seconds");
    form_add_keys(form, keys, COUNT_OF(keys));
    for (struct source_entry entry = source_entries(form_text(form)); source_entry_next(&entry);)
        if (source_entry_is(&entry, "level", "comment"))
            form_add_line(form, "", &entry.line, about_comment);
    form_add(form, "+ comment", "", about_comment)->set = add_comment;
}

const struct form_page cc2_level_page = {"Level", .fill = fill_cc2_level};

static const char *resize(struct editor *editor, struct box box)
{
    struct plan *plan = grid_begin(editor);
    plan_resize(plan, box);
    const char *refusal = grid_write(editor, plan);
    grid_tools(editor)->selection = (struct box){0};
    grid_tell_losses(editor);
    return refusal;
}

static bool is_across(enum direction side)
{
    return side == DIRECTION_LEFT || side == DIRECTION_RIGHT;
}

static const char *set_length(struct editor *editor, const struct form_row *row, const char *value)
{
    enum direction side = (enum direction)row->part;
    struct words words;
    words_start(&words, value);
    int32_t length = words_number(&words, is_across(side) ? "the width" : "the height", 1,
                                  edited_kit(editor)->longest_side);
    if (!words_end(&words))
        return grid_complain(editor, &words);
    struct box box = grid_plan(editor)->bounds;
    box.left = side == DIRECTION_LEFT ? box.width - length : 0;
    box.top = side == DIRECTION_UP ? box.height - length : 0;
    *(is_across(side) ? &box.width : &box.height) = length;
    return resize(editor, box);
}

static void crop(struct editor *editor, const struct form_row *row)
{
    (void)row;
    resize(editor, grid_tools(editor)->selection);
    editor_commit(editor, "crop the map");
    editor_after_jump(editor);
}

static void fill_size(struct form *form)
{
    static const struct {
        enum direction side;
        const char *label;
    } sides[] = {{DIRECTION_RIGHT, "width, at the right"},
                 {DIRECTION_DOWN, "height, at the bottom"},
                 {DIRECTION_LEFT, "width, at the left"},
                 {DIRECTION_UP, "height, at the top"}};
    struct box bounds = grid_plan(form->editor)->bounds;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        char length[16];
        snprintf(length, sizeof length, "%d",
                 is_across(sides[i].side) ? bounds.width : bounds.height);
        struct form_row *row = form_add(form, sides[i].label, length,
                                        "Floor is added at that side, or cells are cut off there. "
                                        "Actors, wires, clues and areas stay with their cells.");
        row->part = (int32_t)sides[i].side;
        row->set = set_length;
    }
    if (grid_has_selection(form->editor))
        form_add_action(form, "Crop to the selection", "All that is outside it is cut off.", crop);
}

const struct form_page size_page = {"Size", .fill = fill_size};

static void fill_clues(struct form *form)
{
    form_add_section(form, "clues", "default = What every other hint shows.",
                     "default = TEXT, or X Y = TEXT for the hint there; e on a hint gives its own. "
                     "Repeat a key for each line.");
}

const struct form_page clues_page = {"Clues", fill_clues, .is_wide = true};

static void fill_dialogue(struct form *form)
{
    form_add_section(form, "dialogue", "start = Mabel: Here we are.",
                     "start = TEXT, won = TEXT, area = X Y W H TEXT or repeat-area = X Y W H TEXT. "
                     "On the map, S makes an area of the selection.");
}

const struct form_page dialogue_page = {"Dialogue", fill_dialogue, .is_wide = true};

static const char *add_area(void *context, const char *line)
{
    struct editor *editor = context;
    if (!editor->mode->world->tiled)
        return NULL;
    if (!*line || why_not_a_value(line))
        return *line ? why_not_a_value(line) : "Type what is said.";
    struct box box = grid_has_selection(editor) ? grid_tools(editor)->selection
                                                : box_around(grid_cursor(editor), 0, 0);
    char *value =
        must(path_format("%d %d %d %d %s", box.left, box.top, box.width, box.height, line));
    source_add(editor_text(editor), "dialogue", "area", value);
    free(value);
    editor_commit(editor, "add dialogue");
    return NULL;
}

void dialogue_ask_for_area(struct editor *editor)
{
    line_question_open(editor->screen.app,
                       &(struct line_question){"Dialogue",
                                               "What is said when a player first steps here? It "
                                               "may begin with a name and a colon.",
                                               "", add_area, .context = editor});
}
