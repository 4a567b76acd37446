/* All that the on-screen debugger's panes and keys share. */
#ifndef WEASELS_UI_DEBUGGER_STATE_DEBUGGER_UI_H
#define WEASELS_UI_DEBUGGER_STATE_DEBUGGER_UI_H

#include "debug/debugger.h"
#include "debug/diagram/diagram.h"
#include "debug/diagram/plan.h"
#include "debug/engine/overview.h"
#include "debug/travel/hindrances.h"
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
    bool has_pointer;
    struct point pointer; /* the cell that the mouse is on */
};

/* What keeps the selection from each of its edges. */
struct obstacle_cache {
    int32_t run;                  /* for which the hindrances are open; 0 for none */
    struct hindrances hindrances; /* as last asked */
    uint64_t edition;
    frame_count frames; /* that were looked through; 0 if there is no answer */
    struct obstacles obstacles;
};

/* The machine's figure, and what it was drawn from. */
struct figure_cache {
    struct diagram_plan plan;
    struct diagram_highlight highlight;
    struct extent room;
    struct chart chart;
    struct box drawn;
};

struct input_drag {
    bool is_on, ripples;
    struct point start; /* a cell */
    int32_t index;      /* of the input there */
    int32_t tics;       /* how far it would shift if it ended here */
};

/* The Inputs pane's selection runs from `anchor` to `at`. Both are indexes. */
struct input_editor {
    int32_t at, anchor;
    frame_count followed; /* the present, when the selection last went to it */
    bool keeps_in_view;
    struct input_drag drag;
    /* As last painted. */
    int32_t top, rows, now_row, tics_a_column;
};

/* Puts the names of the player's keys into what a scene says. */
struct speech_expander {
    void (*expand)(const void *context, const char *text, char *out, size_t size); /* or NULL */
    const void *context;
};

/* A quiet one shows no reply unless it fails. */
enum command_logging { COMMAND_UNLOGGED, COMMAND_LOGGED, COMMAND_QUIET };

struct debugger_ui {
    struct debugger *debugger;
    struct reply reply; /* to the last command */
    enum command_logging logging;
    struct transcript transcript;
    struct prompt prompt;
    struct overview overview;
    struct last_change_cache last_change;
    struct obstacle_cache hindered;
    struct figure_cache figure;
    struct input_editor editor;
    struct speech_expander speech;
    struct overlays overlays;
    struct world_view view;

    enum pane chosen;
    bool showing_reply; /* the log stands in for the chosen pane until the next move */
    bool showing_keys;
    bool showing_route;     /* in place of all the panes */
    bool showing_obstacles; /* all of them, in place of the machine's figure */
    bool showing_blanks;    /* in the inspector */
    int32_t scroll[PANE_COUNT];
    struct layout layout; /* as last painted */
    struct hotspots hotspots;

    bool running;  /* at the speed of play */
    bool dragging; /* along the timeline */
    bool leaving;
};

/* Carries out a command, or begins it if it is slow. */
PRINTF_LIKE(3)
void debugger_ui_command(struct debugger_ui *ui, enum command_logging logging, const char *format,
                         ...);

/* Goes, quietly, to a place that may be within a frame. */
void debugger_ui_return(struct debugger_ui *ui, struct position position);

/* Puts a remark on the status row. */
PRINTF_LIKE(2) void debugger_ui_note(struct debugger_ui *ui, const char *format, ...);

/* Goes on for a short while with a slow command. */
void debugger_ui_work(struct debugger_ui *ui);
void debugger_ui_interrupt(struct debugger_ui *ui);

/* Begins the next line of the file that is being sourced. */
void debugger_ui_source(struct debugger_ui *ui);

/* Likewise with the overview. */
void debugger_ui_survey(struct debugger_ui *ui);

/* Selects the next entity (1) or the previous (-1): actors, then objects, then scenes. */
void debugger_ui_select_next(struct debugger_ui *ui, int32_t direction);

/* Selects whose end settled an ended level, or else the actor that matters most. */
void debugger_ui_select_likeliest(struct debugger_ui *ui);

/* The selection's route, or NULL if it is not shown or has not been traced. */
const struct route *debugger_ui_route(const struct debugger_ui *ui);

/* Traces it if it is shown and has not been. */
void debugger_ui_keep_route(struct debugger_ui *ui);

#endif
