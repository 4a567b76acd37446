#include "ui/grid/grid_hud.h"

static void paint_keys(struct strip *strip, const char *label, direction_set keys)
{
    char names[32] = "";
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
        if (directions_have(keys, direction))
            text_append(names, sizeof names, "%s%s", names[0] ? "+" : "",
                        direction_names[direction]);
    if (keys)
        strip_right(strip, PEN_CHIP(COLOUR_COOL), " %s %s ", label, names);
}

void grid_paint_lean(const struct grid_controls *controls, struct strip *strip)
{
    paint_keys(strip, "Leaning", controls->queue.lean);
}

void grid_paint_next(const struct grid_controls *controls, struct strip *strip)
{
    struct grid_player player;
    if (controls->queue.count > 0 &&
        controls->rules->find_player(play_sim(controls->play), &player) && player.is_sliding)
        paint_keys(strip, "Next", controls->queue.moves[0].keys);
}

void grid_hint_moves(const struct grid_controls *controls, struct strip *strip)
{
    if (controls->play->screen.app->settings.bindings.keys[CONTROL_LEFT][0] == PRESS_LEFT)
        strip_hint(strip, "Arrows", "move", PRESS_NOTHING);
}

void grid_hint_turns(const struct grid_controls *controls, struct strip *strip)
{
    bool turn_based = grid_is_turn_based(controls);
    if (turn_based)
        play_hint(controls->play, strip, CONTROL_ACT, "wait");
    play_hint(controls->play, strip, CONTROL_TURNS, turn_based ? "real time" : "turns");
}
