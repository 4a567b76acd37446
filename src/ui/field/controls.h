/* What the player has in hand in a field, and the commands that keys and clicks become. */
#ifndef WEASELS_UI_FIELD_CONTROLS_H
#define WEASELS_UI_FIELD_CONTROLS_H

#include "ui/field/gear.h"
#include "ui/play/run/play.h"
#include "ui/ranch/news/crier.h"
#include "ui/ranch/setbacks.h"
#include "view/field/overlay.h"
#include "worlds/field/commands.h"
#include "worlds/field/forecast.h"
#include "worlds/field/hand.h"

struct target {
    enum family family;
    int32_t id; /* or NOBODY */
};

/* What each cat will do. For one that a stale dot leaves idle, it is what a shake would bring. */
struct outlook {
    struct cats_forecast forecast;
    bool needs_shake; /* some cat that is shown to stir would not without one */
};

struct field_controls {
    struct play *play;
    struct field *preview; /* the present, with the commands that await the next tic carried out */
    int32_t tic;           /* on which those take effect */
    struct point cursor;
    struct gear gear;
    int32_t dir; /* of the next tool to be placed */

    struct target target;
    bool tracking;  /* the cursor goes with the target */
    bool locked;    /* the shotgun follows the target's balloon */
    bool serving;   /* a fruit has just been put down, so the next target is a second helping */
    bool free_aim;  /* the player is aiming by hand, so it locks on only to what is near */
    int32_t served; /* the animal that was last given a fruit by hand, or NOBODY */
    int32_t suitor; /* the one for which a mate is being chosen, or NOBODY */

    /* A hint has put the cursor here, and what is done here is neither snapped nor locked on. */
    struct point advised_at;
    bool is_advised;

    enum { GRIP_NONE, GRIP_PRESSED, GRIP_DRAGGING } grip;
    struct point pressed_at;
    struct target pressed_on;

    struct frame_memory pointed_frame, chosen_frame;
    struct herd_watch herd_watch;
    struct outlook outlook; /* as the last picture showed it */

    /* For a home. */
    struct crier crier;
    uint64_t news_edition; /* of the timeline, when the crier last looked */
    int32_t eggs_laid;     /* as of then */
    enum raid_stage raid_stage;
    bool has_pressed[CONTROL_COUNT];
    struct foreseen foreseen;
};

/* Brings `preview` up to date, and returns it. */
const struct field *controls_update_preview(struct field_controls *controls);

/* Why the command would be refused, or NULL. It leaves `preview` up to date. */
const char *controls_refusal(struct field_controls *controls, struct command command);

/* Gives the command, or says why it cannot be carried out. */
bool controls_try(struct field_controls *controls, struct command command);

/* The shotgun is chosen, and no hand is busy carrying. */
bool controls_are_aiming(const struct field_controls *controls);

/* A tool to be placed is chosen, and there is one left. */
bool controls_can_place(const struct field_controls *controls);

/* Where something put down at the cursor goes: on the ground, if that is within a cell of it. */
struct point controls_drop_spot(const struct field_controls *controls);

void controls_put_cursor(struct field_controls *controls, struct point world);

/* At home, puts the cursor where the gear is wanted: a raid leaves no time to steer it there. */
void controls_take_up_post(struct field_controls *controls);

/* Keeps the dot at the cursor for as long as the pointer is chosen. */
void controls_update_dot(struct field_controls *controls);

/* Places, fires, drops or grabs, as suits what is in hand. */
void controls_act(struct field_controls *controls);
void controls_flip(struct field_controls *controls);
void controls_press(struct field_controls *controls, enum control control);

#endif
