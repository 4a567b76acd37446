#include "ui/play/run/pace.h"

#include "base/array.h"
#include "ui/app/app.h"

/* After a longer stall, such as a sleeping laptop, the lost time is not made up. */
enum { LONGEST_STALL = 5 * SECOND };

void pace_restart(struct pace *pace, int64_t now)
{
    pace->counted = now;
    pace->credit = 0;
}

/* Time is taken a whole picture at once, so that input lands on the state that is on screen. */
frame_count pace_take(struct pace *pace, int64_t now, int32_t tics_per_second)
{
    if (now < pace_next_picture(pace))
        return 0;
    int64_t passed = (now - pace->counted) / PICTURE_TIME * PICTURE_TIME;
    pace->counted += passed;
    passed = passed < LONGEST_STALL ? passed : LONGEST_STALL;
    pace->credit += passed * tics_per_second * FRAMES_PER_TIC << (pace->speed - SPEED_SLOWEST);
    int64_t price = (int64_t)SECOND << -SPEED_SLOWEST;
    frame_count due = (frame_count)(pace->credit / price);
    pace->credit %= price;
    return due;
}

int64_t pace_next_picture(const struct pace *pace)
{
    return pace->counted + PICTURE_TIME;
}

const char *pace_speed_name(const struct pace *pace)
{
    static const char *const names[] = {"1/4", "1/2", "1", "2", "4", "8"};
    _Static_assert(COUNT_OF(names) == SPEED_FASTEST - SPEED_SLOWEST + 1, "a name for each speed");
    return names[pace->speed - SPEED_SLOWEST];
}
