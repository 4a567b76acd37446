/* All that the on-screen debugger's panes and keys share. */
#ifndef WEASELS_UI_DEBUGGER_STATE_DEBUGGER_UI_H
#define WEASELS_UI_DEBUGGER_STATE_DEBUGGER_UI_H

#include "debug/debugger.h"
#include "debug/diagram/plan.h"
#include "debug/engine/overview.h"
#include "debug/travel/last_change.h"
#include "ui/debugger/picture/overlays.h"
#include "ui/debugger/state/layout.h"
#include "ui/debugger/state/prompt.h"
#include "ui/debugger/state/transcript.h"

/* Where the world pane looks. */
struct world_view {
    struct point centre; /* a world pixel */
    struct point pan;    /* from there, until the selection changes */
    struct subject panned_from;
    bool zoom_chosen; /* by the player, rather than to fit the selection */
    int32_t zoom_level;
    struct zoom zoom; /* as last painted */
};

struct debugger_ui {
    struct debugger *debugger;
    struct reply reply; /* to the last command */
    bool reply_logged;
    struct transcript transcript;
    struct prompt prompt;
    struct overview overview;
    struct last_change_cache last_change;
    struct diagram_plan plan;
    struct overlays overlays;
    struct world_view view;

    enum pane chosen;
    bool showing_reply; /* the log stands in for the chosen pane until the next move */
    bool showing_keys;
    int32_t scroll[PANE_COUNT];
    struct layout layout; /* as last painted */
    struct hotspots hotspots;

    bool running;  /* at the speed of play */
    bool dragging; /* along the timeline */
    bool leaving;
};

enum command_logging { COMMAND_UNLOGGED, COMMAND_LOGGED };

/* Carries out a command, or begins it if it is slow. */
PRINTF_LIKE(3)
void debugger_ui_command(struct debugger_ui *ui, enum command_logging logging, const char *format,
                         ...);

/* Puts a remark on the status row. */
PRINTF_LIKE(2) void debugger_ui_note(struct debugger_ui *ui, const char *format, ...);

/* Goes on for a short while with a slow command. */
void debugger_ui_work(struct debugger_ui *ui);
void debugger_ui_interrupt(struct debugger_ui *ui);

/* Likewise with the overview. */
void debugger_ui_survey(struct debugger_ui *ui);

/* Selects the next entity (1) or the previous (-1): actors, then objects, then scenes. */
void debugger_ui_select_next(struct debugger_ui *ui, int32_t direction);

/* Selects whose end settled an ended level, or else the first actor. */
void debugger_ui_select_likeliest(struct debugger_ui *ui);

#endif
