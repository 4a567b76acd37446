/* The pages that every world's form has, through which anything at all can be mended. */
#ifndef WEASELS_UI_EDIT_FORMS_TEXT_PAGES_H
#define WEASELS_UI_EDIT_FORMS_TEXT_PAGES_H

#include "ui/edit/forms/form.h"

/* Every line of the form's file. */
extern const struct form_page text_page;

/* What `check` would say. Each leads to its line. */
extern const struct form_page problems_page;

/* "line 12: ...", or with the file's name if that is not the level's. */
void remark_format(const struct editor *editor, const struct remark *remark, char *text,
                   size_t size);

#endif
