#include "ui/cc2/cc2_mode.h"

#include <stdlib.h>

#include "ui/cc2/cc2_rules.h"
#include "ui/grid/grid_hud.h"
#include "view/cc2/sight.h"
#include "view/grid/grid_geometry.h"
#include "view/picture.h"
#include "worlds/cc2/cc2_world.h"

static void *start(struct play *play)
{
    return grid_controls_new(play, &cc2_rules);
}

static void mouse(void *context, const struct input_event *event, struct point world)
{
    grid_mouse(context, event, grid_cell_under(world));
}

static struct point focus(void *context)
{
    return box_middle(
        cc2_view(controlled_cc2(context), (struct point){GRID_CELL_PIXELS, GRID_CELL_PIXELS}));
}

static void draw(void *context, const struct painter *painter)
{
    picture_draw(painter, &controlled_cc2(context)->sim);
}

static void paint_hud(void *context, struct hud *hud)
{
    grid_paint_lean(context, &hud->tools);
    grid_paint_next(context, &hud->tools);
    grid_hint_moves(context, &hud->hints);
    grid_hint_turns(context, &hud->hints);
}

static int32_t chosen_actor(void *context)
{
    const struct cc2_actor *player = cc2_active_player(controlled_cc2(context));
    return player ? player->entity.id : NOBODY;
}

static frame_count last_chance(void *context)
{
    return grid_last_chance(context,
                            controlled_cc2(context)->state->ending == CC2_PLAYER_DESTROYED);
}

static const enum control listed[] = {CONTROL_LEFT, CONTROL_DROP,  CONTROL_CYCLE,
                                      CONTROL_SWAP, CONTROL_TURNS, CONTROL_NONE};

const struct play_mode cc2_mode = {
    .world = &cc2_world,
    .listed = listed,
    .help = "Collect chips to open the socket, and get every player to an exit. One press is one "
            "move; hold a key to walk. {drop} drops your oldest tool, {cycle} brings up the next, "
            "and {act} waits for one move.\n" GRID_HELP("player"),
    .score_unit = "second",
    .scores_time = true,
    .is_tiled = true,
    .needs_no_briefing = true,
    .start = start,
    .free = free,
    .control = grid_control,
    .mouse = mouse,
    .before_frame = grid_before_frame,
    .after_jump = grid_after_jump,
    .is_minor = cc2_command_is_minor,
    .focus = focus,
    .draw = draw,
    .paint_hud = paint_hud,
    .chosen_actor = chosen_actor,
    .last_chance = last_chance,
};
