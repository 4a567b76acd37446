/* The player's settings and key bindings, kept in settings.ini. */
#ifndef WEASELS_PROFILE_SETTINGS_H
#define WEASELS_PROFILE_SETTINGS_H

#include "profile/bindings.h"
#include "profile/store.h"

/* Each value indexes its setting's choices, of which the first is the default. */
enum setting {
    SETTING_BACKEND,    /* an enum backend_choice */
    SETTING_COLOURS,    /* an enum colour_depth */
    SETTING_ASCII,      /* a bool */
    SETTING_TURN_BASED, /* a bool */
    SETTING_DEMO,       /* an enum demo_choice */
    SETTING_STARVING,   /* a bool */
    SETTING_COUNT,
};

enum backend_choice { CHOOSE_AUTO, CHOOSE_CURSES, CHOOSE_TICKIT, BACKEND_CHOICE_COUNT };
enum demo_choice { DEMO_MOVING, DEMO_STILL, DEMO_CHOICE_COUNT };

struct setting_type {
    const char *name; /* its key in the file */
    const char *label, *explanation;
    const char *const *choices;
};

extern const struct setting_type setting_types[SETTING_COUNT];

struct settings {
    int32_t values[SETTING_COUNT];
    struct bindings bindings;
};

void settings_reset(struct settings *settings);
/* Changes nothing, and adds problems, if the document has any fault. */
void settings_read(struct settings *settings, const struct document *document);
void settings_write(const struct settings *settings, FILE *out);

void settings_load(struct settings *settings, struct store *store);

/* Saves what differs from `before`, so that another copy's changes stand. */
void settings_save(const struct settings *settings, const struct settings *before,
                   struct store *store);

#endif
