/* The play screen: one run of one level, of any world. */
#ifndef WEASELS_UI_PLAY_PLAY_H
#define WEASELS_UI_PLAY_PLAY_H

#include "files/replay_file.h"
#include "history/timeline.h"
#include "ui/app.h"
#include "ui/play/mode.h"
#include "ui/play/pace.h"

/* For a level that is saved in a form of its own, and not as a run to resume: the home ranch. */
struct play_keeper {
    void *context;
    /* Called every few seconds while the run changes, and when it is left. */
    void (*save)(void *context, const struct sim *sim);
    void (*free)(void *context);
};

enum play_start {
    START_PAUSED,   /* at tic 0; a replay plays back once the player goes on */
    START_SOLUTION, /* the replay plays at once, and its win is not the player's */
    START_RESUMED,  /* paused where the replay ends */
};

/* The screen takes the level and the keeper, and copies the rest. Only `level` is required. */
struct play_request {
    struct level *level;
    const char *name; /* "fields/01-first-steps" or a path; without one no progress is kept */
    const struct replay *replay;
    enum play_start start;
    const char *record_path;
    bool watch;
    bool in_campaign; /* a win offers the next level */
    struct play_keeper keeper;
};

enum tone { TONE_PLAIN, TONE_BAD };

struct play {
    struct screen screen;
    struct level *level;
    struct timeline *timeline;
    const struct play_mode *mode;
    void *controls;
    struct camera camera;
    struct pace pace;
};

struct play *play_open(struct app *app, const struct play_request *request);

static inline const struct sim *play_sim(const struct play *play)
{
    return timeline_sim(play->timeline);
}

/* Gives a command on the next frame. If a replay was playing, the player has taken over. */
void play_give(struct play *play, struct command command);

/* Sets the clock going, as a burrow's first move does. */
void play_go_on(struct play *play);

/* Shows a line in place of the hints for a moment. */
PRINTF_LIKE(3) void play_say(struct play *play, enum tone tone, const char *format, ...);

/* A clickable hint with the control's bound key. */
void play_hint(const struct play *play, struct strip *strip, enum control control,
               const char *label);

/* Pauses, and opens the debugger on the same timeline. */
void play_debug(struct play *play);

#endif
