/* The solver, as a screen uses it. */
#ifndef WEASELS_UI_PLAY_RUN_SCREEN_QUEST_H
#define WEASELS_UI_PLAY_RUN_SCREEN_QUEST_H

#include "arcade/live/allowance.h"
#include "arcade/live/visitor.h"
#include "solve/solver.h"
#include "ui/app/app.h"

enum { SCREEN_QUEST_MIB = 256, SEARCH_GLANCE = SECOND / 8 };

#define NO_THREAD_EXCUSE "The system allows no thread for the search."

/* For any win from the start. A kiosk's machine is shared, so there it takes one core. */
static inline struct quest screen_quest(const struct app *app, const struct level *level,
                                        int32_t seconds)
{
    struct quest quest = {.level = level,
                          .under = ANY_SCORE,
                          .seconds = seconds,
                          .seed = (uint32_t)app->now,
                          .jobs = app->kiosk ? 1 : 0,
                          .memory = (size_t)SCREEN_QUEST_MIB << 20};
    if (app->visitor) {
        quest.seconds = allowance_of_seconds(&app->visitor->arcade->rules, quest.seconds);
        quest.memory = allowance_for_search(&app->visitor->arcade->rules, quest.memory);
    }
    return quest;
}

#endif
