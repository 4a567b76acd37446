/* Expressions whose values are shown after every move. */
#ifndef WEASELS_DEBUG_ENGINE_DISPLAYS_H
#define WEASELS_DEBUG_ENGINE_DISPLAYS_H

#include "debug/engine/reply.h"
#include "debug/query/condition.h"

enum { MOST_DISPLAYS = 16 };

struct display_entry {
    int32_t id;
    struct expression expression;
};

/* Start it zeroed. */
struct displays {
    struct display_entry items[MOST_DISPLAYS];
    size_t count;
    int32_t last_id;
    struct position shown_at; /* with the edition, when they were last shown */
    uint64_t shown_edition;
};

/* What an expression comes to, for `print` and `display`. A whole record is an object, and a path
 * with `[*]` is an object of what each has. Null if there is no such value now. */
json_t *display_value(const struct expression *expression, const struct moment *moment);

/* Any of those on one line, cut short if need be. */
struct short_text display_format(const json_t *value);

/* Adds them all to the reply. */
void displays_show(const struct displays *displays, const struct moment *moment,
                   struct reply *reply);

#endif
