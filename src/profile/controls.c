#include "profile/controls.h"

#include <assert.h>

#include "base/table.h"

enum { FAR_STEP = 8 };

TABLE_BEGIN(control_types);
const struct control_type control_types[] = {
    [ROW(CONTROL_LEFT)] = {"left", "Left", .usual_keys = {PRESS_LEFT, 'h'}, .step = {-1, 0}},
    [ROW(CONTROL_RIGHT)] = {"right", "Right", .usual_keys = {PRESS_RIGHT, 'l'}, .step = {1, 0}},
    [ROW(CONTROL_UP)] = {"up", "Up", .usual_keys = {PRESS_UP, 'k'}, .step = {0, -1}},
    [ROW(CONTROL_DOWN)] = {"down", "Down", .usual_keys = {PRESS_DOWN, 'j'}, .step = {0, 1}},
    [ROW(CONTROL_FAR_LEFT)] = {"far-left", "Left by eight", .usual_keys = {'H', PRESS_SHIFT_LEFT},
                               .step = {-FAR_STEP, 0}},
    [ROW(CONTROL_FAR_RIGHT)] = {"far-right", "Right by eight",
                                .usual_keys = {'L', PRESS_SHIFT_RIGHT}, .step = {FAR_STEP, 0}},
    [ROW(CONTROL_FAR_UP)] = {"far-up", "Up by eight", .usual_keys = {'K', PRESS_SHIFT_UP},
                             .step = {0, -FAR_STEP}},
    [ROW(CONTROL_FAR_DOWN)] = {"far-down", "Down by eight", .usual_keys = {'J', PRESS_SHIFT_DOWN},
                               .step = {0, FAR_STEP}},
    [ROW(CONTROL_ACT)] = {"act", "Place or fire", .usual_keys = {PRESS_ENTER}},
    [ROW(CONTROL_NEXT)] = {"next", "Next target", .usual_keys = {PRESS_TAB}},
    [ROW(CONTROL_PREVIOUS)] = {"previous", "Previous target", .usual_keys = {PRESS_SHIFT_TAB}},
    [ROW(CONTROL_GRAB)] = {"grab", "Grab or drop", .usual_keys = {'g'}},
    [ROW(CONTROL_FLIP)] = {"flip", "Flip", .usual_keys = {'f'}, .home_purpose = "Feed"},
    [ROW(CONTROL_TAKE)] = {"take", "Take back", .usual_keys = {'x'}},
    [ROW(CONTROL_PET)] = {"pet", "Pet", .usual_keys = {'p'}},
    [ROW(CONTROL_PAIR)] = {"pair", "Pair two", .usual_keys = {'a'}},
    [ROW(CONTROL_CARD)] = {"card", "Animal's card", .usual_keys = {'c'}},
    [ROW(CONTROL_BOOK)] = {"book", "Recipe book", .usual_keys = {'b'}},
    [ROW(CONTROL_DROP)] = {"drop", "Drop a tool", .usual_keys = {'e', 'o'}},
    [ROW(CONTROL_CYCLE)] = {"cycle", "Cycle tools", .usual_keys = {'w', 'y'},
                            .home_purpose = "Requests"},
    [ROW(CONTROL_SWAP)] = {"swap", "Swap players", .usual_keys = {'s'}, .home_purpose = "Shop"},
    [ROW(CONTROL_LOOK)] = {"look", "Look, read on", .usual_keys = {'v', '/'},
                           .home_purpose = "Herd list"},
    [ROW(CONTROL_TURNS)] = {"turns", "Turn-based", .usual_keys = {'t'}},
    [ROW(CONTROL_PAUSE)] = {"pause", "Pause or go on", .usual_keys = {' '}},
    [ROW(CONTROL_SLOWER)] = {"slower", "Slower", .usual_keys = {'-'}},
    [ROW(CONTROL_FASTER)] = {"faster", "Faster", .usual_keys = {'=', '+'}},
    [ROW(CONTROL_BACK_TIC)] = {"back-tic", "Back a tic", .usual_keys = {','}},
    [ROW(CONTROL_ON_TIC)] = {"on-tic", "On a tic", .usual_keys = {'.'}},
    [ROW(CONTROL_BACK_SECOND)] = {"back-second", "Back a second", .usual_keys = {'<'}},
    [ROW(CONTROL_ON_SECOND)] = {"on-second", "On a second", .usual_keys = {'>'}},
    [ROW(CONTROL_SKIP)] = {"skip", "Skip a scene", .usual_keys = {'n'},
                           .home_purpose = "Start the raid"},
    [ROW(CONTROL_UNDO)] = {"undo", "Undo", .usual_keys = {'u'}},
    [ROW(CONTROL_RESTART)] = {"restart", "Restart", .usual_keys = {'r'}},
    [ROW(CONTROL_ZOOM)] = {"zoom", "Zoom", .usual_keys = {'z'}},
    [ROW(CONTROL_HINT)] = {"hint", "Hints, solution", .usual_keys = {'i'}},
    [ROW(CONTROL_GUIDE)] = {"guide", "Field guide", .usual_keys = {'m'}},
    [ROW(CONTROL_DEBUG)] = {"debug", "Debugger", .usual_keys = {'d'}},
    [ROW(CONTROL_HELP)] = {"help", "Help", .usual_keys = {'?', PRESS_F1}},
    [ROW(CONTROL_LEAVE)] = {"leave", "Leave", .usual_keys = {'q'}},
    [ROW(CONTROL_TOOL_1)] = {"tool-1", "Tool 1", .usual_keys = {'1'}, .tool_number = 1},
    [ROW(CONTROL_TOOL_2)] = {"tool-2", "Tool 2", .usual_keys = {'2'}, .tool_number = 2},
    [ROW(CONTROL_TOOL_3)] = {"tool-3", "Tool 3", .usual_keys = {'3'}, .tool_number = 3},
    [ROW(CONTROL_TOOL_4)] = {"tool-4", "Tool 4", .usual_keys = {'4'}, .tool_number = 4},
    [ROW(CONTROL_TOOL_5)] = {"tool-5", "Tool 5", .usual_keys = {'5'}, .tool_number = 5},
    [ROW(CONTROL_TOOL_6)] = {"tool-6", "Tool 6", .usual_keys = {'6'}, .tool_number = 6},
    [ROW(CONTROL_TOOL_7)] = {"tool-7", "Tool 7", .usual_keys = {'7'}, .tool_number = 7},
    [ROW(CONTROL_TOOL_8)] = {"tool-8", "Tool 8", .usual_keys = {'8'}, .tool_number = 8},
    [ROW(CONTROL_TOOL_9)] = {"tool-9", "Tool 9", .usual_keys = {'9'}, .tool_number = 9},
    [ROW(CONTROL_HAND)] = {"hand", "Bare hand", .usual_keys = {'0'}},
};
TABLE_END(control_types, CONTROL_COUNT);

struct point control_step(enum control control)
{
    return control == CONTROL_NONE ? (struct point){0, 0} : control_types[control].step;
}

static int32_t step_length(enum control control)
{
    return taxi_distance(control_step(control), (struct point){0, 0});
}

bool control_is_move(enum control control)
{
    return step_length(control) > 0;
}

bool control_is_far_move(enum control control)
{
    return step_length(control) == FAR_STEP;
}

int32_t control_tool_number(enum control control)
{
    return control == CONTROL_NONE ? 0 : control_types[control].tool_number;
}

enum control control_of_tool_number(int32_t number)
{
    assert(number >= 1 && number <= TOOL_KEY_COUNT);
    for (enum control control = 0; control < CONTROL_COUNT; control++)
        if (control_types[control].tool_number == number)
            return control;
    return CONTROL_NONE;
}
