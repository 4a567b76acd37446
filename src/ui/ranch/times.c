#include "ui/ranch/times.h"

#include "base/text.h"
#include "worlds/field/level/field_level.h"

struct figure time_of_seconds(int32_t seconds)
{
    struct figure figure = {""};
    if (seconds > 2 * DAY)
        text_append(figure.text, sizeof figure.text, "%d days", (seconds + DAY / 2) / DAY);
    else if (seconds > 99 * MINUTE)
        text_append(figure.text, sizeof figure.text, "%d h", (seconds + HOUR / 2) / HOUR);
    else if (seconds > 2 * MINUTE)
        text_append(figure.text, sizeof figure.text, "%d min", ceiling_div(seconds, MINUTE));
    else
        text_append(figure.text, sizeof figure.text, "%d s", seconds);
    return figure;
}

struct figure time_of_tics(int32_t tics)
{
    return time_of_seconds(ceiling_div(max32(1, tics), FIELD_TICS_PER_SECOND));
}
