/* What is said in a grid level, and when. It only listens to a run: no rule reads it, and no digest
 * or trace holds it. */
#ifndef WEASELS_WORLDS_COMMON_DIALOGUE_H
#define WEASELS_WORLDS_COMMON_DIALOGUE_H

#include "sim/sim.h"

enum { MOST_DIALOGUE_LINES = 256, LONGEST_DIALOGUE_LINE = 240 /* characters */ };

enum dialogue_cue { CUE_START, CUE_WON, CUE_AREA, CUE_REPEAT_AREA, CUE_COUNT };

extern const char *const dialogue_cue_names[];

struct dialogue_line {
    enum dialogue_cue cue;
    struct box area;       /* in cells; empty for the start and the win */
    char *value;           /* as the file has it */
    const char *text;      /* the end of that: "Name: words", or only words */
    size_t speaker_length; /* of the name; 0 if there is none */
    int32_t voice;         /* speakers count from 0, in the order of their first lines */
    frame_count duration;
};

struct dialogue {
    struct dialogue_line *lines; /* in the order of the file */
    size_t count;
};

/* One for each line, in the state block, so that they rewind with it. */
struct line_progress {
    int32_t turn;      /* shared by lines cued together, and higher for later ones; 0 if not due */
    frame_count shown; /* for how long so far */
    int32_t visitors;  /* players who were in its area after the last frame */
    bool was_cued;
};

/* A level's dialogue in one simulation. */
struct conversation {
    const struct dialogue *dialogue;
    struct line_progress *progress; /* NULL if there are no lines */
    uint64_t player_kinds;          /* a bit for each kind of actor that areas notice */
};

void dialogue_free(struct dialogue *dialogue);

/* `progress` is zeroed room for each line's, within the state block. */
static inline struct conversation conversation_of(const struct dialogue *dialogue, void *progress,
                                                  uint64_t player_kinds)
{
    return (struct conversation){dialogue, dialogue->count > 0 ? progress : NULL, player_kinds};
}

/* Out of line, for conversation_follow. */
void conversation_advance(const struct conversation *conversation, const struct sim *sim);

/* Call it once the level is laid out, and then after the moves of each frame. */
static inline void conversation_follow(const struct conversation *conversation,
                                       const struct sim *sim)
{
    if (conversation->progress)
        conversation_advance(conversation, sim);
}

/* With no `previous`, the line that is being said; otherwise the next of those that were cued with
 * it. NULL if there is none. */
const struct dialogue_line *conversation_line(const struct conversation *conversation,
                                              const struct sim *sim,
                                              const struct dialogue_line *previous);

/* For a world's `speech`. */
const char *conversation_speech(const struct conversation *conversation, const struct sim *sim,
                                const struct entity **speaker);

#endif
