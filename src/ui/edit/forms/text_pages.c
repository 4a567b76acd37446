#include "ui/edit/forms/text_pages.h"

#include <string.h>

#include "edit/draft/disk.h"
#include "ui/edit/forms/rows.h"

static const char *add_last_line(struct editor *editor, const struct form_row *row,
                                 const char *value)
{
    char **text = row_text(editor, row);
    source_insert(text, source_line_count(*text), value);
    return NULL;
}

static void fill_text(struct form *form)
{
    for (struct ini_line line = ini_lines(form_text(form)); ini_line_next(&line);) {
        char number[16];
        snprintf(number, sizeof number, "%d", line.number);
        form_add_line(form, number, &line, "")->is_default = line.kind == INI_COMMENT;
    }
    struct form_row *row = form_add(form, "+", "", "Adds a line at the end.");
    row->is_line = row->is_default = true;
    row->set = add_last_line;
}

const struct form_page text_page = {"Text", fill_text, .is_wide = true};

void remark_format(const struct editor *editor, const struct remark *remark, char *text,
                   size_t size)
{
    text[0] = '\0';
    if (remark->path && strcmp(remark->path, editor->draft->files[DRAFT_LEVEL].path) != 0)
        text_append(text, size, "%s%s", path_file_name(remark->path), remark->line ? ", " : ": ");
    if (remark->line)
        text_append(text, size, "line %d: ", remark->line);
    text_append(text, size, "%s", remark->text);
}

static void go_to_remark(struct editor *editor, const struct form_row *row)
{
    static const struct form_page *const pages[] = {&text_page, NULL};
    const struct remark *remark = &editor->live.reading.remarks[row->part];
    struct form_subject subject = {DRAFT_LEVEL, remark->line};
    struct problems problems = {0};
    if (!remark->path || draft_open_file(editor->draft, remark->path, &subject.file, &problems))
        form_open(editor, &(struct form_request){pages, .subject = subject});
    else
        editor_say_problem(editor, &problems);
}

static void fill_problems(struct form *form)
{
    const struct reading *reading = &form->editor->live.reading;
    if (reading->remark_count == 0)
        form_add_heading(form, "There are no mistakes, and no warnings.");
    for (size_t i = 0; i < reading->remark_count; i++) {
        char text[sizeof form->rows->about];
        remark_format(form->editor, &reading->remarks[i], text, sizeof text);
        struct form_row *row =
            form_add(form, reading->remarks[i].is_warning ? "warning" : "mistake", text, text);
        row->part = (int32_t)i;
        row->open = go_to_remark;
    }
}

const struct form_page problems_page = {"Problems", fill_problems, .is_wide = true};
