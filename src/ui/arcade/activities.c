#include "ui/arcade/activities.h"

#include "base/table.h"

TABLE_BEGIN(words);
static const char *const words[] = {
    [ROW(ACTIVITY_ARRIVING)] = "at the door",
    [ROW(ACTIVITY_BROWSING)] = "in the menus",
    [ROW(ACTIVITY_PLAYING)] = NULL,
    [ROW(ACTIVITY_RANCHING)] = "at the ranch",
    [ROW(ACTIVITY_MAKING)] = "making a level",
    [ROW(ACTIVITY_REPLAYING)] = "seeing a replay",
    [ROW(ACTIVITY_WATCHING)] = "watching",
};
TABLE_END(words, ACTIVITY_COUNT);

const char *activity_words(const struct presence *presence)
{
    return presence->activity == ACTIVITY_PLAYING ? presence->run.title.text
                                                  : words[presence->activity];
}
