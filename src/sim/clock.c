#include "sim/clock.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/geometry.h"

struct clock_text clock_format(frame_count frame)
{
    struct clock_text time;
    snprintf(time.text, sizeof time.text, "%" PRId32 ".%d", clock_tic(frame),
             (int)clock_part(frame));
    return time;
}

bool clock_parse(const char *text, enum frame_part bare, frame_count *frame)
{
    if (*text < '0' || *text > '9')
        return false;
    char *rest;
    long long tic = strtoll(text, &rest, 10);
    enum frame_part part = bare;
    if (rest[0] == '.' && rest[1] >= '0' && rest[1] < '0' + FRAMES_PER_TIC) {
        part = (enum frame_part)(rest[1] - '0');
        rest += 2;
    }
    if (*rest || tic > LAST_TIC)
        return false;
    *frame = max32(0, clock_frame((int32_t)tic, part));
    return true;
}
