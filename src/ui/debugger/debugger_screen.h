/* The on-screen debugger. It borrows a run, and leaves it wherever the player last stood. */
#ifndef WEASELS_UI_DEBUGGER_DEBUGGER_SCREEN_H
#define WEASELS_UI_DEBUGGER_DEBUGGER_SCREEN_H

#include "history/timeline.h"
#include "screen/client.h"
#include "view/paint/art.h"

/* All of it is borrowed for the screen's life. */
struct debugger_setup {
    struct timeline *timeline;
    const char *level_name; /* for saved replays, or NULL */
    const struct art *art;
    bool kiosk;
    /* Optional: puts the names of the player's keys into what a scene says. */
    void (*expand_speech)(const void *context, const char *text, char *out, size_t size);
    const void *speech_context;
};

/* What the player asked for, once the client has finished. */
struct debugger_leaving {
    bool quit; /* `q`, rather than `d` to go on playing */
    /* After a `load`, the level's file and the run to go on with, until the screen is freed. */
    const char *loaded_level;
    const struct timeline *loaded_run;
};

struct debugger_screen;

/* Keep one for as long as the timeline, so that breakpoints outlast a spell of play. */
struct debugger_screen *debugger_screen_new(const struct debugger_setup *setup);
void debugger_screen_free(struct debugger_screen *screen);

/* Opens it at the timeline's present, on that actor or on NOBODY in particular. */
struct client debugger_screen_enter(struct debugger_screen *screen, int32_t actor);

/* For a level that has been loaded again. The old timeline is not used after this. */
void debugger_screen_reattach(struct debugger_screen *screen, struct timeline *timeline,
                              const char *level_name);

/* Puts a line on the status row and in the log. */
void debugger_screen_tell(struct debugger_screen *screen, const char *text, bool is_bad);

/* Whether the run that it was given is at rest, and is the one that it shows. */
bool debugger_screen_is_idle(const struct debugger_screen *screen);

/* After entering: the player has just given the next frame's inputs, so `do` adds to them. */
void debugger_screen_keep_pending(struct debugger_screen *screen);
struct debugger_leaving debugger_screen_leaving(const struct debugger_screen *screen);

#endif
