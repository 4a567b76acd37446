/* What a visitor, who has no shell, can do with a level of their own. */
#ifndef WEASELS_UI_ARCADE_OWN_LEVEL_QUESTIONS_H
#define WEASELS_UI_ARCADE_OWN_LEVEL_QUESTIONS_H

#include "ui/app/app.h"

/* It must last while a question is open. */
struct own_level {
    struct app *app;
    const char *name, *title;
    int64_t number; /* of its published copy, which these look up */
};

void own_level_ask_to_publish(struct own_level *level);
void own_level_ask_to_delete(struct own_level *level);

#endif
