#include "ui/grid/grid_controls.h"

#include "base/must.h"

struct grid_controls *grid_controls_new(struct play *play, const struct grid_rules *rules)
{
    struct grid_controls *controls = must_allocate(1, sizeof *controls);
    controls->play = play;
    controls->rules = rules;
    return controls;
}

static struct grid_game game_of(const struct grid_controls *controls)
{
    return (struct grid_game){controls->rules, play_sim(controls->play)};
}

static enum direction main_direction(struct point offset)
{
    enum direction directions[2];
    return directions_toward(offset, directions) > 0 ? directions[0] : DIRECTION_NONE;
}

/* Of two opposite keys, the later counts. When time waits for each move, a slow press must still
 * be one move, so a key walks on only once it repeats. */
static struct fingers read_fingers(const struct grid_controls *controls)
{
    const struct app *app = controls->play->screen.app;
    struct fingers fingers = {.now = app->now, .take_turns = grid_is_turn_based(controls)};
    for (int32_t i = 0; i < app->held_keys.count; i++) {
        const struct held_key *held = &app->held_keys.items[i];
        enum control control = bindings_control(&app->settings.bindings, held->key);
        if (!control_is_move(control) || control_is_far_move(control))
            continue;
        direction_set key = DIRECTION_BIT(main_direction(control_step(control)));
        fingers.down = (fingers.down & ~directions_turned(key, TURN_BACK)) | key;
        if (held->repeats || !fingers.take_turns)
            fingers.walk |= key;
    }
    fingers.walk = fingers.walk & fingers.down ? fingers.down : 0;
    return fingers;
}

void grid_after_jump(void *context)
{
    ((struct grid_controls *)context)->queue = (struct move_queue){0};
}

static void press(struct grid_controls *controls, struct queued_move move)
{
    if (sim_has_ended(play_sim(controls->play)))
        return;
    play_go_on(controls->play);
    struct fingers fingers = read_fingers(controls);
    fingers.struck = controls->play->screen.app->held_keys.latest == HELD_KEY_STRUCK;
    /* Time that waits anyway can wait one picture more, for the other half of a diagonal. */
    if (fingers.take_turns && (move.keys & fingers.down))
        pace_restart(&controls->play->pace, fingers.now);
    move_queue_press(&controls->queue, game_of(controls), move, fingers);
}

static void swap(struct grid_controls *controls)
{
    const char *refusal = controls->rules->refusal(play_sim(controls->play), GRID_SWAP);
    if (refusal)
        play_say(controls->play, TONE_PLAIN, "%s", refusal);
    else
        press(controls, (struct queued_move){.action = GRID_SWAP});
}

static void toggle_turns(struct grid_controls *controls)
{
    struct app *app = controls->play->screen.app;
    struct settings before = app->settings;
    app->settings.values[SETTING_TURN_BASED] = !grid_is_turn_based(controls);
    settings_save(&app->settings, &before, &app->store);
    play_say(controls->play, TONE_PLAIN,
             grid_is_turn_based(controls) ? "Turn-based: time waits for each move." : "Real time.");
}

void grid_control(void *context, enum control pressed)
{
    struct grid_controls *controls = context;
    controls->pointing = false;
    /* A key that is known to be down needs no repeats, but for one that waits on and on. */
    if (controls->play->screen.app->held_keys.latest == HELD_KEY_REPEATED && pressed != CONTROL_ACT)
        return;
    enum direction direction = main_direction(control_step(pressed));
    if (control_is_far_move(pressed))
        move_queue_lean(&controls->queue, direction);
    else if (control_is_move(pressed))
        press(controls, (struct queued_move){.keys = DIRECTION_BIT(direction)});
    else if (pressed == CONTROL_SWAP || pressed == CONTROL_NEXT || pressed == CONTROL_PREVIOUS)
        swap(controls);
    else if (pressed == CONTROL_DROP && controls->rules->has_tools)
        press(controls, (struct queued_move){.action = GRID_DROP});
    else if (pressed == CONTROL_CYCLE && controls->rules->has_tools)
        press(controls, (struct queued_move){.action = GRID_CYCLE});
    else if (pressed == CONTROL_ACT)
        press(controls, (struct queued_move){0});
    else if (pressed == CONTROL_TURNS)
        toggle_turns(controls);
    else if (pressed == CONTROL_HAND)
        grid_after_jump(controls);
}

static void click(struct grid_controls *controls, const struct grid_player *player,
                  enum mouse_button button)
{
    struct grid_game game = game_of(controls);
    struct point cell = controls->pointed;
    enum direction direction =
        main_direction((struct point){cell.x - player->cell.x, cell.y - player->cell.y});
    if (direction == DIRECTION_NONE)
        press(controls, (struct queued_move){0});
    else if (button == MOUSE_RIGHT)
        move_queue_lean(&controls->queue, direction);
    else if (box_contains(game.rules->view(game.sim), cell) &&
             game.rules->shows_player(game.sim, cell))
        swap(controls);
    else if (taxi_distance(cell, player->cell) == 1 || player->is_sliding)
        press(controls, (struct queued_move){.keys = DIRECTION_BIT(direction)});
    else if (move_queue_go_to(&controls->queue, game, cell))
        play_go_on(controls->play);
    else
        play_say(controls->play, TONE_PLAIN, "No plain way leads there. Click beside the %s.",
                 game.rules->player_noun);
}

void grid_mouse(struct grid_controls *controls, const struct input_event *event, struct point cell)
{
    const struct sim *sim = play_sim(controls->play);
    controls->play->screen.app->changed |=
        !controls->pointing || !points_same(cell, controls->pointed);
    controls->pointing = true;
    controls->pointed = cell;
    struct grid_player player;
    if (event->kind == INPUT_MOUSE_PRESS && !sim_has_ended(sim) &&
        controls->rules->find_player(sim, &player))
        click(controls, &player, event->button);
}

bool grid_before_frame(void *context)
{
    struct grid_controls *controls = context;
    struct move_commands commands =
        move_queue_take(&controls->queue, game_of(controls), read_fingers(controls));
    for (int32_t i = 0; i < commands.count; i++)
        play_give(controls->play, commands.items[i]);
    if (commands.refusal)
        play_say(controls->play, TONE_PLAIN, "%s", commands.refusal);
    return !(commands.idle && grid_is_turn_based(controls));
}

/* Things happen fast on a grid, so a second is enough; but time is lost over a whole run. */
frame_count grid_last_chance(const struct grid_controls *controls, bool was_destroyed)
{
    enum { SECONDS_AFTER_DEATH = 1, SECONDS_OTHERWISE = 5 };
    int32_t seconds = was_destroyed ? SECONDS_AFTER_DEATH : SECONDS_OTHERWISE;
    return play_sim(controls->play)->state->ended_at -
           seconds * play_frames_per_second(controls->play);
}
