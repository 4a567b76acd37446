#include "ui/burrow/burrow_mode.h"

#include <stdlib.h>

#include "ui/burrow/burrow_hud.h"
#include "ui/burrow/burrow_rules.h"
#include "ui/burrow/burrow_speech.h"
#include "ui/burrow/letters.h"
#include "ui/grid/dialogue_box.h"
#include "ui/grid/grid_advice.h"
#include "ui/guide/burrow_guide.h"
#include "view/burrow/burrow_picture.h"
#include "view/burrow/legend.h"
#include "view/picture.h"
#include "worlds/burrow/burrow_world.h"

static void *start(struct play *play)
{
    return grid_controls_new(play, &burrow_rules);
}

static void mouse(void *context, const struct input_event *event, struct point world)
{
    grid_mouse(context, event, grid_cell_under(world));
}

static struct point focus(void *context)
{
    const struct burrow *burrow = controlled_burrow(context);
    const struct burrow_state *state = burrow->state;
    const struct mover *keeper = burrow_active_keeper(burrow);
    if (state->destroyed > 0)
        return grid_cell_middle(state->first_death.cell);
    return keeper ? burrow_mover_middle(burrow, keeper) : grid_cell_middle(state->last_exit.cell);
}

static void outline_cell(const struct painter *painter, struct point cell, uint8_t colour)
{
    struct box pixels = {cell.x * GRID_CELL_PIXELS, cell.y * GRID_CELL_PIXELS, GRID_CELL_PIXELS,
                         GRID_CELL_PIXELS};
    canvas_outline(painter->canvas, camera_box_to_canvas(painter->camera, pixels), colour);
}

static void draw(void *context, const struct painter *painter)
{
    const struct grid_controls *controls = context;
    const struct burrow *burrow = controlled_burrow(controls);
    const struct mover *keeper = burrow_active_keeper(burrow);
    picture_draw(painter, &burrow->sim);
    if (controls->queue.has_goal)
        outline_cell(painter, controls->queue.goal, COLOUR_GOLD);
    else if (controls->pointing && burrow_tile(burrow, controls->pointed) != TILE_WALL)
        outline_cell(painter, controls->pointed, COLOUR_QUIET);
    for (enum direction direction = 0; keeper && direction < DIRECTION_COUNT; direction++)
        if (directions_have(controls->queue.lean, direction))
            outline_cell(painter, point_moved(keeper->cell, direction, 1), COLOUR_COOL);
}

static void annotate(void *context, struct cells *cells, struct box area)
{
    letters_paint(context, cells, area);
}

static void paint_hud(void *context, struct hud *hud)
{
    guide_paint_hint(((struct grid_controls *)context)->play, &hud->hints);
    burrow_hud_paint(context, hud);
}

/* On what the mouse points at, or else on what the keeper faces. */
static void open_guide(void *context)
{
    const struct grid_controls *controls = context;
    const struct burrow *burrow = controlled_burrow(controls);
    const struct mover *keeper = burrow_active_keeper(burrow);
    const char *topic = controls->pointing ? legend_at(burrow, controls->pointed).name : NULL;
    if (!topic && keeper)
        topic = legend_at(burrow, point_moved(keeper->cell, keeper->facing, 1)).name;
    burrow_guide_open(controls->play->screen.app, topic);
}

static void paint_speech(void *context, struct cells *cells, struct box taken)
{
    burrow_speech_paint(context, cells, taken);
}

static frame_count last_chance(void *context)
{
    return grid_last_chance(context, controlled_burrow(context)->state->destroyed > 0);
}

static const enum control listed[] = {CONTROL_LEFT, CONTROL_TURNS, CONTROL_NONE};

const struct play_mode burrow_mode = {
    .world = &burrow_world,
    .title = "the burrows",
    .listed = listed,
    .help =
        "Win back the eggs, and get every keeper to an exit. One press is one move; hold a "
        "key to walk. {next} swaps keepers, and {act} waits for one move.\n" GRID_HELP("keeper"),
    .score_unit = "second",
    .scores_time = true,
    .is_tiled = true,
    .start = start,
    .free = free,
    .control = grid_control,
    .mouse = mouse,
    .before_frame = grid_before_frame,
    .after_jump = grid_after_jump,
    .is_minor = burrow_command_is_release,
    .focus = focus,
    .draw = draw,
    .annotate = annotate,
    .paint_hud = paint_hud,
    .paint_speech = paint_speech,
    .last_words = grid_last_words,
    .advise = grid_advise,
    .open_guide = open_guide,
    .last_chance = last_chance,
};
