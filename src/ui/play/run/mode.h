/* What one kind of world adds to the play screen: its controls and its part of the HUD. */
#ifndef WEASELS_UI_PLAY_RUN_MODE_H
#define WEASELS_UI_PLAY_RUN_MODE_H

#include "profile/bindings.h"
#include "profile/progress.h"
#include "sim/sim.h"
#include "ui/play/run/camera_brief.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/strip.h"
#include "view/paint/painter.h"

struct app;
struct play;
struct play_request;
struct pointing;

/* For a level that is saved in a form of its own, and not as a run to resume: the home ranch. */
struct save_hook {
    void *context;
    /* Called every few seconds while the run changes, and when it is left. */
    bool (*save)(void *context, struct play *play);
    /* Makes the level start from what is saved. On false the player has been told. */
    bool (*reload)(void *context);
    /* Gives the run whatever real time it has missed. It is called on `arrival`, as each run
     * begins, and then before each picture and each key. */
    void (*keep_time)(void *context, struct play *play, bool arrival);
    void (*free)(void *context);
};

/* The three rows, already blank. The play screen has painted PAUSED or the speed at the left of
 * `status`, and adds its own hints after the mode's. While it has a message, `hints` has no room.
 */
struct hud {
    struct strip status; /* above the picture: the goal, counts and time */
    struct strip tools;  /* below it */
    struct strip hints;  /* the last row */
};

/* For a mode that lays out all that lies between the HUD's rows, and gives its own briefing. */
struct mode_stage {
    void (*paint)(void *controls, struct cells *cells);
    /* Anywhere on the screen. It sets the app's `changed` for a move. */
    void (*mouse)(void *controls, const struct input_event *event);
    /* One step closer (-1) or further (1). Past the closest it `wraps` to the furthest, or stays.
     */
    void (*zoom)(void *controls, int32_t step, bool wraps);
    /* Where a dialog would hide none of the world. */
    struct box (*aside)(void *controls);
};

/* A page of help. */
struct help_sheet {
    const char *title;
    const enum control *listed;
    const char *text;
    bool is_for_home; /* where some controls have another purpose */
};

/* The next move of a win. */
struct advice {
    frame_count frame;
    frame_count slack;      /* a wait of no more than this goes without saying */
    struct short_text deed; /* "go left" */
    struct command command; /* the one that says where, if the mode can point that out */
};

/* `controls` is the mode's own state, which it keeps until the level is left or reloaded. */
struct play_mode {
    const struct world *world;
    const char *title;          /* "the burrows" */
    const enum control *listed; /* for help, a group by its first; ends with CONTROL_NONE */
    const char *help;           /* a few sentences on how to play; may name {CONTROL}s */
    const char *score_unit;     /* "tool", "second" */
    bool scores_time;           /* so a result need not give its time as well */
    bool is_tiled;              /* so a row of the picture is too much for the briefing to hide */
    bool has_cursor; /* so the mouse, and not `focus`, leads the camera while it is used */

    /* Optional. States the goal of a level whose hint would give the answer away, and otherwise
     * returns false. */
    bool (*state_goal)(const struct level *level, char *text, size_t size);
    /* Optional. Words a win, in place of the world's verdict; or gives false. */
    bool (*state_win)(const struct level *level, char *text, size_t size);

    void *(*start)(struct play *play);
    void (*free)(void *controls);

    /* Any control that the play screen does not take for itself. */
    void (*control)(void *controls, enum control control);
    /* Optional. Cuts short a wait of the mode's own. False leaves CONTROL_SKIP to the scenes. */
    bool (*skip)(void *controls);
    /* Optional. The mouse, over this pixel of the world. It sets the app's `changed` for a move.
     * A button may be released outside the picture. */
    void (*mouse)(void *controls, const struct input_event *event, struct point world);

    /* Optional. The clock is about to run a frame, for which the mode may give commands. False
     * stops the clock until the next input. It is not called while a replay plays. */
    bool (*before_frame)(void *controls);
    /* Optional. The play screen is on top, and has caught up with the clock, paused or not. It may
     * open another. Gives when to wake next. */
    int64_t (*keep_up)(void *controls);
    /* Optional. The run has been rewound, restarted or edited. */
    void (*after_jump)(void *controls);
    /* Optional. Whether an input only serves another, so that undo takes them back together. */
    bool (*is_minor)(const struct command *command);
    /* Optional. Whether an input is not the player's doing, so that undo looks further back. */
    bool (*undo_passes_over)(const struct command *command);
    /* Optional. Puts what has just been undone in words. On false it is quoted instead. */
    bool (*describe_undone)(void *controls, const struct command *command,
                            struct short_text *words);

    /* The pixel of the world that the camera keeps in view. */
    struct point (*focus)(void *controls);
    /* Optional. */
    struct camera_brief (*brief_camera)(const void *controls);
    /* Optional. It takes the place of `mouse`, `draw` and `annotate`. */
    const struct mode_stage *stage;
    /* Draws the world and what the controls add to it. */
    void (*draw)(void *controls, const struct painter *painter);
    /* Optional. Paints text over the picture, which takes the cells of `area`. */
    void (*annotate)(void *controls, struct cells *cells, struct box area);
    void (*paint_hud)(void *controls, struct hud *hud);
    /* Optional. Paints what is being said, clear of the cells that a banner has `taken`. */
    void (*paint_speech)(void *controls, struct cells *cells, struct box taken);
    /* Optional. Paints what is said with the verdict, or with no cells only measures it. Returns
     * the rows of the box that it takes. */
    int32_t (*last_words)(void *controls, struct cells *cells, struct box box);

    /* `sim` is a copy of the present to run on, and wins with its inputs, of which the last are
     * `found`. False if the player need do no more. */
    bool (*advise)(void *controls, struct sim *sim, struct input_span found, struct advice *advice);
    /* Optional. The run is at the advice's moment: puts the cursor at its place. */
    void (*point_out)(void *controls, const struct advice *advice);
    /* Optional, and both or neither. The first is the player's, and the second shows it to one who
     * watches, without giving any input. */
    void (*get_pointing)(const void *controls, struct pointing *pointing);
    void (*set_pointing)(void *controls, const struct pointing *pointing);
    /* Optional. Help for this level, to come before the mode's own; or NULL. */
    const struct help_sheet *(*help_sheet)(void *controls);
    /* Optional. Opens the field guide on what the player has chosen. */
    void (*open_guide)(void *controls);
    /* Optional. The actor on which the debugger opens, or NOBODY. */
    int32_t (*chosen_actor)(void *controls);

    /* Optional. A lost run can be taken up again from this frame; by default 3 s before its end. */
    frame_count (*last_chance)(void *controls);
    /* Optional. Saves what outlasts the run. It is called with each save of the player's own. */
    void (*save_discoveries)(const struct play *play);
    /* Optional. Before the run starts, gives the level's hook, or a zeroed one if it has none. */
    struct save_hook (*open_save_hook)(struct app *app, const struct play_request *request);
};

const struct play_mode *play_mode_among(const struct play_mode *const *modes,
                                        const struct world *world);
const struct play_mode *play_mode_of(const struct app *app, const struct world *world);

/* What the player is told unasked: the level's goal, or else its hint. It may name {CONTROL}s.
 * Returns whether the hint was kept back. */
bool level_briefing(const struct play_mode *mode, const struct level *level, char *text,
                    size_t size);

/* "3 tools in 0:12", or "18 seconds" where there is only the time to tell. */
struct figure result_format(const struct play_mode *mode, const struct level *level,
                            struct result result);

#endif
