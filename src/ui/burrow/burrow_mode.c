#include "ui/burrow/burrow_mode.h"

#include <stdlib.h>

#include "base/must.h"
#include "ui/burrow/burrow_controls.h"
#include "ui/burrow/burrow_hud.h"
#include "ui/burrow/letters.h"
#include "view/burrow/burrow_picture.h"
#include "view/picture.h"
#include "worlds/burrow/burrow_world.h"

static void *start(struct play *play)
{
    struct burrow_controls *controls = must_allocate(1, sizeof *controls);
    controls->play = play;
    return controls;
}

static void after_jump(void *context)
{
    ((struct burrow_controls *)context)->queue = (struct move_queue){0};
}

static void press(struct burrow_controls *controls, struct queued_move move)
{
    if (sim_has_ended(play_sim(controls->play)))
        return;
    play_go_on(controls->play);
    move_queue_press(&controls->queue, controlled_burrow(controls), move,
                     controls->play->screen.app->now);
}

static void swap(struct burrow_controls *controls)
{
    if (burrow_keepers_present(controlled_burrow(controls)) > 1)
        press(controls, (struct queued_move){.swap = true});
    else
        play_say(controls->play, TONE_PLAIN, "There is no other keeper.");
}

static void toggle_turns(struct burrow_controls *controls)
{
    struct app *app = controls->play->screen.app;
    struct settings before = app->settings;
    app->settings.values[SETTING_TURN_BASED] = !burrow_is_turn_based(controls);
    settings_save(&app->settings, &before, &app->store);
    play_say(controls->play, TONE_PLAIN,
             burrow_is_turn_based(controls) ? "Turn-based: time waits for each move."
                                            : "Real time.");
}

static enum direction main_direction(struct point offset)
{
    enum direction directions[2];
    return directions_toward(offset, directions) > 0 ? directions[0] : DIRECTION_NONE;
}

static void control(void *context, enum control pressed)
{
    struct burrow_controls *controls = context;
    controls->pointing = false;
    enum direction direction = main_direction(control_step(pressed));
    if (control_is_far_move(pressed))
        move_queue_lean(&controls->queue, direction);
    else if (control_is_move(pressed))
        press(controls, (struct queued_move){.keys = DIRECTION_BIT(direction)});
    else if (pressed == CONTROL_NEXT || pressed == CONTROL_PREVIOUS)
        swap(controls);
    else if (pressed == CONTROL_ACT)
        press(controls, (struct queued_move){0});
    else if (pressed == CONTROL_TURNS)
        toggle_turns(controls);
    else if (pressed == CONTROL_HAND)
        after_jump(controls);
}

static void click(struct burrow_controls *controls, const struct mover *keeper,
                  enum mouse_button button)
{
    const struct burrow *burrow = controlled_burrow(controls);
    struct point cell = controls->pointed;
    struct point offset = {cell.x - keeper->cell.x, cell.y - keeper->cell.y};
    enum direction direction = main_direction(offset);
    const struct mover *occupant =
        burrow_has_cell(burrow, cell) ? burrow_occupant(burrow, cell) : NULL;
    if (direction == DIRECTION_NONE)
        press(controls, (struct queued_move){0});
    else if (button == MOUSE_RIGHT)
        move_queue_lean(&controls->queue, direction);
    else if (occupant && mover_is_keeper(occupant))
        swap(controls);
    else if (taxi_distance(cell, keeper->cell) == 1 || keeper->entity.state == MOVER_SLIDING)
        press(controls, (struct queued_move){.keys = DIRECTION_BIT(direction)});
    else if (move_queue_go_to(&controls->queue, burrow, cell))
        play_go_on(controls->play);
    else
        play_say(controls->play, TONE_PLAIN, "No plain way leads there. Click beside the keeper.");
}

static void mouse(void *context, const struct input_event *event, struct point world)
{
    struct burrow_controls *controls = context;
    const struct burrow *burrow = controlled_burrow(controls);
    const struct mover *keeper = burrow_active_keeper(burrow);
    struct point cell = grid_cell_under(world);
    controls->play->screen.app->changed |=
        !controls->pointing || !points_same(cell, controls->pointed);
    controls->pointing = true;
    controls->pointed = cell;
    if (event->kind == INPUT_MOUSE_PRESS && keeper && !sim_has_ended(&burrow->sim))
        click(controls, keeper, event->button);
}

static bool before_frame(void *context)
{
    struct burrow_controls *controls = context;
    struct move_commands commands = move_queue_take(&controls->queue, controlled_burrow(controls),
                                                    controls->play->screen.app->now);
    for (int32_t i = 0; i < commands.count; i++)
        play_give(controls->play, commands.items[i]);
    return !(commands.idle && burrow_is_turn_based(controls));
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
    const struct burrow_controls *controls = context;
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
    burrow_hud_paint(context, hud);
}

static int32_t chosen_actor(void *context)
{
    return controlled_burrow(context)->state->active;
}

/* Things happen fast in a burrow, so a second is enough; but time is lost over a whole run. */
static frame_count last_chance(void *context)
{
    enum { SECONDS_AFTER_DEATH = 1, SECONDS_OTHERWISE = 5 };
    const struct burrow_state *state = controlled_burrow(context)->state;
    int32_t seconds = state->destroyed > 0 ? SECONDS_AFTER_DEATH : SECONDS_OTHERWISE;
    return state->common.ended_at - seconds * BURROW_TICS_PER_SECOND * FRAMES_PER_TIC;
}

static const enum control listed[] = {CONTROL_LEFT, CONTROL_TURNS, CONTROL_NONE};

const struct play_mode burrow_mode = {
    .world = &burrow_world,
    .listed = listed,
    .help = "Win back the eggs, and get every keeper to an exit. One press is one move; hold a "
            "key to walk. {next} swaps keepers, and {act} waits for one move.\n"
            "To give two directions together, press both at once, or lean first with Shift and a "
            "direction. On a force floor, a press sideways steps off at the first gap.\n\n"
            "Mouse: click a cell to walk there, a keeper to swap, or your own to wait. The right "
            "button leans. Point at anything to learn what it does.",
    .score_unit = "second",
    .scores_time = true,
    .is_tiled = true,
    .start = start,
    .free = free,
    .control = control,
    .mouse = mouse,
    .before_frame = before_frame,
    .after_jump = after_jump,
    .is_minor = burrow_command_is_release,
    .focus = focus,
    .draw = draw,
    .annotate = annotate,
    .paint_hud = paint_hud,
    .chosen_actor = chosen_actor,
    .last_chance = last_chance,
};
