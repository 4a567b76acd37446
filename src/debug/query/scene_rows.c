#include "debug/query/scene_rows.h"

#include <inttypes.h>

struct scene_row_text scene_row_format(const struct listing_row *row)
{
    const char *sign = row->progress == LISTED_PRESENT ? "▶" : " ";
    if (row->progress == LISTED_NEXT)
        sign = "→";
    char places[32] = "";
    if (!row->action)
        text_append(places, sizeof places, "%" PRId32, row->first);
    if (row->last > row->first)
        text_append(places, sizeof places, "-%" PRId32, row->last);

    struct scene_row_text line = {""};
    text_append(line.text, sizeof line.text, "%s %5s  ", sign, places);
    if (row->action)
        text_append(line.text, sizeof line.text, "  %s", row->action);
    else
        text_append(line.text, sizeof line.text, "image %" PRId32, row->image);
    text_disarm(line.text);
    return line;
}
