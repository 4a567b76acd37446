#include "profile/bindings.h"

#include <string.h>

#include "base/text.h"
#include "screen/hotspots.h"

enum { FAR_STEP = 8 };

static const struct {
    const char *name, *purpose;
    uint32_t keys[KEYS_PER_CONTROL];
} controls[CONTROL_COUNT] = {
    [CONTROL_LEFT] = {"left", "Left", {PRESS_LEFT, 'h'}},
    [CONTROL_RIGHT] = {"right", "Right", {PRESS_RIGHT, 'l'}},
    [CONTROL_UP] = {"up", "Up", {PRESS_UP, 'k'}},
    [CONTROL_DOWN] = {"down", "Down", {PRESS_DOWN, 'j'}},
    [CONTROL_FAR_LEFT] = {"far-left", "Left by eight", {'H', PRESS_SHIFT_LEFT}},
    [CONTROL_FAR_RIGHT] = {"far-right", "Right by eight", {'L', PRESS_SHIFT_RIGHT}},
    [CONTROL_FAR_UP] = {"far-up", "Up by eight", {'K', PRESS_SHIFT_UP}},
    [CONTROL_FAR_DOWN] = {"far-down", "Down by eight", {'J', PRESS_SHIFT_DOWN}},
    [CONTROL_ACT] = {"act", "Place or fire", {PRESS_ENTER}},
    [CONTROL_NEXT] = {"next", "Next target", {PRESS_TAB}},
    [CONTROL_PREVIOUS] = {"previous", "Previous target", {PRESS_SHIFT_TAB}},
    [CONTROL_GRAB] = {"grab", "Grab or drop", {'g'}},
    [CONTROL_FLIP] = {"flip", "Flip", {'f'}},
    [CONTROL_TAKE] = {"take", "Take back", {'x'}},
    [CONTROL_PET] = {"pet", "Pet", {'p'}},
    [CONTROL_CARD] = {"card", "Animal's card", {'c'}},
    [CONTROL_BOOK] = {"book", "Recipe book", {'b'}},
    [CONTROL_TURNS] = {"turns", "Turn-based", {'t'}},
    [CONTROL_PAUSE] = {"pause", "Pause or go on", {' '}},
    [CONTROL_SLOWER] = {"slower", "Slower", {'-'}},
    [CONTROL_FASTER] = {"faster", "Faster", {'=', '+'}},
    [CONTROL_BACK_TIC] = {"back-tic", "Back a tic", {','}},
    [CONTROL_ON_TIC] = {"on-tic", "On a tic", {'.'}},
    [CONTROL_BACK_SECOND] = {"back-second", "Back a second", {'<'}},
    [CONTROL_ON_SECOND] = {"on-second", "On a second", {'>'}},
    [CONTROL_UNDO] = {"undo", "Undo", {'u'}},
    [CONTROL_RESTART] = {"restart", "Restart", {'r'}},
    [CONTROL_ZOOM] = {"zoom", "Zoom", {'z'}},
    [CONTROL_HINT] = {"hint", "Hint and solution", {'i'}},
    [CONTROL_DEBUG] = {"debug", "Debugger", {'d'}},
    [CONTROL_HELP] = {"help", "Help", {'?', PRESS_F1}},
    [CONTROL_LEAVE] = {"leave", "Leave", {'q'}},
    [CONTROL_TOOL_1] = {"tool-1", "Tool 1", {'1'}},
    {"tool-2", "Tool 2", {'2'}},
    {"tool-3", "Tool 3", {'3'}},
    {"tool-4", "Tool 4", {'4'}},
    {"tool-5", "Tool 5", {'5'}},
    {"tool-6", "Tool 6", {'6'}},
    {"tool-7", "Tool 7", {'7'}},
    {"tool-8", "Tool 8", {'8'}},
    {"tool-9", "Tool 9", {'9'}},
    [CONTROL_HAND] = {"hand", "Bare hand", {'0'}},
};

const char *control_name(enum control control)
{
    return controls[control].name;
}

const char *control_purpose(enum control control)
{
    return controls[control].purpose;
}

struct point control_step(enum control control)
{
    static const struct point steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    if (control > CONTROL_FAR_DOWN)
        return (struct point){0, 0};
    struct point step = steps[control % CONTROL_FAR_LEFT];
    int32_t length = control >= CONTROL_FAR_LEFT ? FAR_STEP : 1;
    return (struct point){step.x * length, step.y * length};
}

void bindings_reset(struct bindings *bindings)
{
    for (enum control control = 0; control < CONTROL_COUNT; control++)
        memcpy(bindings->keys[control], controls[control].keys, sizeof controls[control].keys);
}

enum control bindings_control(const struct bindings *bindings, uint32_t key)
{
    if (key >= PRESS_CONTROL && key < PRESS_CONTROL + CONTROL_COUNT)
        return (enum control)(key - PRESS_CONTROL);
    for (enum control control = 0; key && control < CONTROL_COUNT; control++)
        if (bindings->keys[control][0] == key || bindings->keys[control][1] == key)
            return control;
    return CONTROL_NONE;
}

enum control bindings_remove(struct bindings *bindings, uint32_t key)
{
    enum control owner = bindings_control(bindings, key);
    if (owner != CONTROL_NONE) {
        uint32_t *keys = bindings->keys[owner];
        keys[0] = keys[keys[0] == key];
        keys[1] = 0;
    }
    return owner;
}

enum control bindings_add(struct bindings *bindings, enum control control, uint32_t key)
{
    enum control owner = bindings_remove(bindings, key);
    uint32_t *keys = bindings->keys[control];
    keys[1] = keys[0];
    keys[0] = key;
    return owner == control ? CONTROL_NONE : owner;
}

struct key_name bindings_name(const struct bindings *bindings, enum control control)
{
    return key_name(bindings->keys[control][0]);
}

static void append_moves(const struct bindings *bindings, char *out, size_t size)
{
    bool arrows = true;
    for (enum control control = CONTROL_LEFT; control <= CONTROL_DOWN; control++)
        arrows &= bindings->keys[control][0] == controls[control].keys[0];
    if (arrows)
        text_append(out, size, "the arrow keys");
    for (enum control control = CONTROL_LEFT; !arrows && control <= CONTROL_DOWN; control++)
        text_append(out, size, "%s%s", control == CONTROL_LEFT ? "" : "/",
                    bindings_name(bindings, control).text);
}

static bool append_placeholder(const struct bindings *bindings, const char *name, char *out,
                               size_t size)
{
    if (text_same(name, "move")) {
        append_moves(bindings, out, size);
        return true;
    }
    for (enum control control = 0; control < CONTROL_COUNT; control++) {
        if (text_same(name, controls[control].name)) {
            text_append(out, size, "%s", bindings_name(bindings, control).text);
            return true;
        }
    }
    return false;
}

void bindings_expand(const struct bindings *bindings, const char *text, char *out, size_t size)
{
    out[0] = '\0';
    while (*text && strlen(out) + 1 < size) {
        char name[16] = "";
        size_t length = 1 + strcspn(text + 1, "{}");
        if (text[0] == '{' && text[length] == '}' && length <= sizeof name)
            memcpy(name, text + 1, length - 1);
        if (append_placeholder(bindings, name, out, size))
            length++;
        else
            text_append(out, size, "%.*s", (int)length, text);
        text += length;
    }
}
