/* The forms for a field's keys, its stock and its tuning. */
#ifndef WEASELS_UI_EDIT_FIELD_LEVEL_FORMS_H
#define WEASELS_UI_EDIT_FIELD_LEVEL_FORMS_H

#include "ui/edit/forms/form.h"

extern const struct form_page field_level_page, stock_page, tuning_page;

/* The level's variants, as a row's choices; NULL if it gives no level. */
const char *const *variant_choices(const struct editor *editor);

#endif
