/* All that the on-screen debugger's panes and keys share. */
#ifndef WEASELS_UI_DEBUGGER_DESK_H
#define WEASELS_UI_DEBUGGER_DESK_H

#include "debug/diagram_plan.h"
#include "debug/overview.h"
#include "debug/turning_point.h"
#include "ui/debugger/layout.h"
#include "ui/debugger/prompt.h"
#include "ui/debugger/transcript.h"
#include "ui/debugger/xray.h"

/* Where the world pane looks. */
struct gaze {
    struct point centre; /* a world pixel */
    struct point pan;    /* from there, until the selection changes */
    struct subject panned_from;
    bool power_chosen; /* by the player, rather than to fit the selection */
    int32_t power;
    struct lens lens; /* as last painted */
};

struct desk {
    struct debugger *debugger;
    struct reply reply; /* to the last command */
    bool reply_logged;
    struct transcript transcript;
    struct prompt prompt;
    struct overview overview;
    struct turning_memo memo;
    struct diagram_plan plan;
    struct xray xray;
    struct gaze gaze;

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

/* Carries out a command, or begins it if it is slow. The log gets it only if `logged`. */
PRINTF_LIKE(3) void desk_command(struct desk *desk, bool logged, const char *format, ...);

/* Puts a remark on the status row. */
PRINTF_LIKE(2) void desk_note(struct desk *desk, const char *format, ...);

/* Goes on for a short while with a slow command. */
void desk_work(struct desk *desk);
void desk_interrupt(struct desk *desk);

/* Selects the next entity (1) or the previous (-1): actors, then objects, then scenes. */
void desk_select_next(struct desk *desk, int32_t way);

/* Selects whose end settled an ended level, or else the first actor. */
void desk_select_likeliest(struct desk *desk);

void desk_paint(struct desk *desk, struct cells *cells);

#endif
