/* Time is a count of frames run: 0 is the start (shown as 0.2), 1 is 1.0, and 3 is 1.2. */
#ifndef WEASELS_SIM_CLOCK_H
#define WEASELS_SIM_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

typedef int32_t frame_count;

enum {
    FRAMES_PER_TIC = 3,
    LAST_TIC = 500000000, /* keeps sums of frames clear of overflow */
    LAST_FRAME = LAST_TIC * FRAMES_PER_TIC,
};

enum frame_part { FRAME_FIRST, FRAME_SECOND, FRAME_THIRD };

static inline int32_t clock_tic(frame_count frame)
{
    return (frame + 2) / FRAMES_PER_TIC;
}

static inline enum frame_part clock_part(frame_count frame)
{
    return (enum frame_part)((frame + 2) % FRAMES_PER_TIC);
}

static inline frame_count clock_frame(int32_t tic, enum frame_part part)
{
    return tic * FRAMES_PER_TIC + (int32_t)part - 2;
}

struct clock_text {
    char text[16];
};

/* "22.2" */
struct clock_text clock_format(frame_count frame);

/* Reads "T.F", or "T" as that tic's frame `bare`. "0" is the start. */
bool clock_parse(const char *text, enum frame_part bare, frame_count *frame);

#endif
