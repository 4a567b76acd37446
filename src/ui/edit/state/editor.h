/* What the editor's screen holds, and what a mode or a form may do to it. */
#ifndef WEASELS_UI_EDIT_STATE_EDITOR_H
#define WEASELS_UI_EDIT_STATE_EDITOR_H

#include "edit/draft/rescue.h"
#include "edit/live/live.h"
#include "ui/app/app.h"
#include "ui/edit/state/edit_view.h"
#include "ui/edit/state/mode.h"

enum route_choice { ROUTES_BOTH, ROUTES_IDLE, ROUTES_SOLUTION, ROUTES_NONE, ROUTE_CHOICE_COUNT };

#define FENCE_REFUSAL "This level can name only files within its own pack or folder."

enum news { NEWS_PLAIN, NEWS_GOOD, NEWS_BAD };

struct won_run {
    char *replay;    /* its text; NULL if there is no such run */
    uint64_t digest; /* of the level that was won */
    int32_t score, seconds;
    bool is_new; /* it is not the solution that the level has */
};

struct editor {
    struct screen screen;
    struct draft *draft;
    struct live live;
    struct edit_view view;
    struct point cursor; /* in the level's units; in a field it can stand just past the last */
    const struct edit_mode *mode;
    void *tools;

    /* Modes need none of the rest. */
    const struct edit_mode *const *modes;
    enum route_choice routes;
    struct {
        char text[512];
        enum news news;
    } message;         /* it stays until the next key or click */
    size_t trespasses; /* those that the settled text has, which the author cannot add to */
    struct run_slot rescue;
    int64_t rescue_at, look_at, read_at; /* when each is next due */
    int64_t read_began;                  /* of a reading whose length is not known yet, or 0 */
    bool reads_slowly;
    struct won_run win, offered; /* the latest in this trial, and the one last asked about */
    int32_t forms_open;
    bool is_discarded; /* the author has chosen to leave without the changes */
};

static inline char **editor_text(const struct editor *editor)
{
    return draft_level_text(editor->draft);
}

/* As last read, which may be a little behind the text. NULL if the text gives none. */
static inline const struct level *editor_level(const struct editor *editor)
{
    return editor->live.reading.level;
}

static inline bool editor_shows_route(const struct editor *editor, enum live_run run)
{
    return editor->routes == ROUTES_BOTH ||
           editor->routes == (run == RUN_IDLE ? ROUTES_IDLE : ROUTES_SOLUTION);
}

/* NULL if there is no such run, or its routes are turned off. */
static inline const struct trails *editor_trails(const struct editor *editor, enum live_run run)
{
    const struct rehearsal_result *result = live_result(&editor->live, run);
    return result && editor_shows_route(editor, run) ? &result->trails : NULL;
}

/* Reads the text now, if it has changed. Pointers into the last reading do not outlast this. */
void editor_catch_up(struct editor *editor);

/* The same, changed or not. */
void editor_read(struct editor *editor);

/* Makes one edit of the changes to the text, named as in "move the exit". If they name a file
 * outside the draft's fence they are dropped, the author is told, and it gives false. */
PRINTF_LIKE(2) bool editor_commit(struct editor *editor, const char *format, ...);

/* For a change that the mode did not make, and that is settled. */
void editor_after_jump(struct editor *editor);

void editor_undo(struct editor *editor);
void editor_redo(struct editor *editor);

/* Keeps it on the level and in view, and tells the mode. */
void editor_move_cursor(struct editor *editor, struct point to, bool by_mouse);

PRINTF_LIKE(3) void editor_say(struct editor *editor, enum news news, const char *format, ...);

/* With its file's bare name. */
const char *editor_first_problem(const struct editor *editor, const struct problems *problems);
/* Tells of that, and clears them. */
void editor_say_problem(struct editor *editor, struct problems *problems);

#endif
