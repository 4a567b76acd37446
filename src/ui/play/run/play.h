/* One run of one level, of any world: what the play screen holds, and a mode may do to it. */
#ifndef WEASELS_UI_PLAY_RUN_PLAY_H
#define WEASELS_UI_PLAY_RUN_PLAY_H

#include "formats/replay_file.h"
#include "history/timeline.h"
#include "ui/app/app.h"
#include "ui/play/run/contest.h"
#include "ui/play/run/file_watch.h"
#include "ui/play/run/mode.h"
#include "ui/play/run/pace.h"
#include "ui/play/run/saving.h"
#include "ui/play/run/skipping.h"
#include "ui/play/run/travel.h"
#include "ui/play/run/viewport.h"

enum play_start {
    START_PAUSED,   /* at tic 0; a replay plays back once the player goes on */
    START_SOLUTION, /* the replay plays at once, and its win is not the player's */
    START_RESUMED,  /* paused where the replay ends */
};

/* For a level that is being tried out from the editor. */
struct trial_hook {
    void *context;
    void (*note_win)(void *context, const struct sim *sim);
};

/* The screen takes the level, and copies the rest. Only `level` is required. */
struct play_request {
    struct level *level;
    const char *name; /* from catalogue_name_of; without one, only a save_hook saves the run */
    const struct replay *replay;
    enum play_start start;
    const char *record_path;
    bool watch;
    struct trial_hook trial;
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

    /* Modes need none of the rest. */
    char *name;
    bool solution;
    bool is_live;             /* it follows another player's run */
    bool from_replay;         /* the run is a replay's, which the player has not taken over */
    frame_count replay_until; /* up to here, the run goes as it went before */
    bool acted_here;          /* the next frame's inputs were given since the run last moved */
    bool waiting;             /* the mode has stopped the clock */
    bool introduced;          /* the title and hint have been put away */
    bool verdict_given;
    int32_t further_hints; /* asked for, after the first */
    int64_t acted_at;      /* when the player last placed, fired or clicked */
    struct {
        char text[512];
        enum tone tone;
        int64_t until;
    } message;
    struct viewport viewport;
    struct abandoned_run abandoned;
    struct skipping skipping;
    struct saving saving;
    struct contest contest;
    struct trial_hook trial;
    struct file_watch watch;
    struct debugger_screen *debugger; /* kept, so that breakpoints outlast a spell of play */
};

static inline const struct sim *play_sim(const struct play *play)
{
    return timeline_sim(play->timeline);
}

static inline bool play_is_replaying(const struct play *play)
{
    return timeline_now(play->timeline) < play->replay_until;
}

static inline frame_count play_frames_per_second(const struct play *play)
{
    return play->level->world->tics_per_second * FRAMES_PER_TIC;
}

/* The inputs that stand if the player acts now; the rest are a replay's, or were rewound. */
struct input_span play_standing_inputs(const struct play *play);

/* Gives a command on the next frame, in place of any inputs that do not stand. If a replay was
 * playing, the player has taken over. */
void play_give(struct play *play, struct command command);

/* Takes over from any replay and sets the clock going, as a burrow's move does. */
void play_go_on(struct play *play);

/* Shows a line in place of the hints for a moment. */
PRINTF_LIKE(3) void play_say(struct play *play, enum tone tone, const char *format, ...);

/* A clickable hint with the control's bound key; nothing if it has none. */
void play_hint(const struct play *play, struct strip *strip, enum control control,
               const char *label);

/* Stops the clock and saves, as before another screen covers this one. */
void play_pause(struct play *play);

/* Runs that many frames, or until the level is over or, if heeded, the mode stops the clock. */
void play_run(struct play *play, frame_count frames, bool heeds_mode);

/* Saves and watches files, and gives when to do so next. A screen above may call it. */
int64_t play_poll(struct play *play);

/* Takes the level, and starts its mode at that frame of those inputs. */
void play_begin_run(struct play *play, struct level *level, struct input_span inputs,
                    frame_count frame);
void play_end_run(struct play *play);

/* Goes on with the same level, or another that it takes, from that frame of those inputs. */
void play_replace_level(struct play *play, struct level *level, struct input_span inputs,
                        frame_count frame);

/* The same for a new edition of the level, in which the debugger keeps its breakpoints. */
void play_reload_level(struct play *play, struct level *level, struct input_span inputs,
                       frame_count frame);

#endif
