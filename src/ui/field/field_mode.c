#include "ui/field/field_mode.h"

#include <stdlib.h>

#include "arcade/live/presence.h"
#include "base/must.h"
#include "profile/ranch/recipes.h"
#include "ui/field/field_advice.h"
#include "ui/field/field_camera.h"
#include "ui/field/field_hud.h"
#include "ui/field/field_topic.h"
#include "ui/field/field_view.h"
#include "ui/field/gestures.h"
#include "ui/field/goal_text.h"
#include "ui/field/home_screen.h"
#include "ui/field/raid_screen.h"
#include "ui/field/ranch_help.h"
#include "ui/field/speech.h"
#include "ui/field/targets.h"
#include "ui/field/tending.h"
#include "ui/field/undoing.h"
#include "ui/guide/field_guide.h"
#include "ui/ranch/home.h"
#include "worlds/field/field_world.h"

static bool is_beside_a_tool(const struct field_level *level, struct point at)
{
    enum { CLEARANCE = 16 };
    for (size_t i = 0; i < level->placement_count; i++)
        if (kind_is_tool(level->placements[i].kind) &&
            box_contains(box_around(level->placements[i].at, CLEARANCE, CLEARANCE), at))
            return true;
    return false;
}

/* Beside the first entrance or actor, the way it faces, and past any tool there, so that the cursor
 * hides none of them. */
static struct point starting_place(const struct field_level *level)
{
    enum { ASIDE = 24, ABOVE = 4 };
    const struct placement *first = NULL;
    for (size_t i = level->placement_count; i-- > 0;) {
        const struct placement *placement = &level->placements[i];
        bool is_source = placement->kind == KIND_ENTRANCE || placement->kind == KIND_WEASEL;
        if (is_source || (!first && field_types[placement->kind]->family == FAMILY_ACTOR))
            first = placement;
    }
    if (!first)
        return (struct point){level->level.width / 2, level->level.height / 2};
    struct point at = {first->at.x + ASIDE * first->dir, first->at.y - ABOVE};
    if (is_beside_a_tool(level, at))
        at.x += ASIDE * first->dir;
    return at;
}

/* The pointer is never chosen unasked, since choosing it lights the dot. */
static struct gear starting_gear(const struct field *field)
{
    struct gear_list list = gear_list_of(field);
    if (field->has_ranch || list.count == 0)
        return BARE_HAND;
    struct gear first = list.items[0];
    return gear_is_tool(first) && field->level->stock[first.tool] != 0 ? first : BARE_HAND;
}

static void after_jump(void *context)
{
    struct field_controls *controls = context;
    const struct dot *dot = &controls_update_preview(controls)->state->dot;
    controls->grip = GRIP_NONE;
    controls->suitor = controls->served = NOBODY;
    controls->herd_watch = (struct herd_watch){0};
    controls->foreseen = (struct foreseen){0};
    if (dot->on) {
        controls->gear = LASER_POINTER;
        controls->tracking = false;
        controls_put_cursor(controls, dot->at);
    } else if (controls->gear.kind == GEAR_POINTER) {
        controls->gear = BARE_HAND;
    }
}

static void *start(struct play *play)
{
    struct field_controls *controls = must_allocate(1, sizeof *controls);
    controls->play = play;
    controls->preview = must(sim_start(play->level));
    controls->gear = starting_gear(controls->preview);
    controls->dir = RIGHT;
    controls->target.id = NOBODY;
    controls_put_cursor(controls, starting_place(controls->preview->level));
    home_screen_begin(controls);
    after_jump(controls);
    return controls;
}

static void free_controls(void *context)
{
    struct field_controls *controls = context;
    sim_free(&controls->preview->sim);
    free(controls);
}

static void catch_up(struct field_controls *controls)
{
    controls_update_preview(controls);
    if (!tending_suitor(controls))
        controls->suitor = NOBODY;
    targets_follow(controls);
}

/* Merely moving the cursor does not take over from a replay. */
static void follow_with_dot(struct field_controls *controls)
{
    if (!play_is_replaying(controls->play))
        controls_update_dot(controls);
}

static void control(void *context, enum control pressed)
{
    catch_up(context);
    ((struct field_controls *)context)->has_pressed[pressed] = true;
    controls_press(context, pressed);
    follow_with_dot(context);
}

static void mouse(void *context, const struct input_event *event, struct point world)
{
    catch_up(context);
    gestures_handle(context, event, world);
    follow_with_dot(context);
}

static bool before_frame(void *context)
{
    struct field_controls *controls = context;
    const struct field *field = field_of(play_sim(controls->play));
    bool lit = controls->gear.kind == GEAR_POINTER || field->state->dot.on;
    if (lit && field->sim.state->frame % FRAMES_PER_TIC == 0) {
        catch_up(controls);
        controls_update_dot(controls);
    }
    setbacks_watch_herd(&controls->herd_watch, controls->play);
    return true;
}

static int64_t keep_up(void *context)
{
    return home_screen_keep_up(context);
}

static bool skip(void *context)
{
    catch_up(context);
    return raid_screen_dare(context);
}

static bool is_minor(const struct command *command)
{
    return command->verb == &field_verbs[VERB_POINT];
}

static bool describe_undone(void *context, const struct command *command, struct short_text *words)
{
    return undoing_describe(controls_update_preview(context), command, words);
}

static struct point focus(void *context)
{
    return ((struct field_controls *)context)->cursor;
}

/* Gear goes by its place in the level's list, and the hand comes after. */
static void get_pointing(const void *context, struct pointing *pointing)
{
    const struct field_controls *controls = context;
    struct gear_list list = gear_list_of(controls->preview);
    *pointing = (struct pointing){controls->cursor, 0, controls->dir};
    while (pointing->gear < list.count && !gear_same(list.items[pointing->gear], controls->gear))
        pointing->gear++;
}

static void set_pointing(void *context, const struct pointing *pointing)
{
    struct field_controls *controls = context;
    struct gear_list list = gear_list_of(controls->preview);
    controls->gear = pointing->gear < list.count ? list.items[pointing->gear] : BARE_HAND;
    controls->dir = pointing->dir;
    controls->free_aim = true;
    controls->locked = controls->tracking = false;
    controls_put_cursor(controls, pointing->cursor);
}

static void draw(void *context, const struct painter *painter)
{
    catch_up(context);
    field_view_draw(context, painter);
}

static void annotate(void *context, struct cells *cells, struct box area)
{
    struct field_controls *controls = context;
    if (!setbacks_paint(&controls->foreseen, controls->play, cells))
        speech_paint(controls, cells, area);
    home_screen_annotate(controls, cells, area);
}

static void paint_hud(void *context, struct hud *hud)
{
    const struct field_controls *controls = context;
    /* A herd's keys need all the room there is. */
    bool is_tended = controls->preview->level->tended;
    if (!is_tended)
        guide_paint_hint(controls->play, &hud->hints);
    field_hud_paint(controls, hud);
    if (is_tended)
        guide_paint_hint(controls->play, &hud->hints);
}

static const struct help_sheet *help_sheet(void *context)
{
    return ranch_help(((struct field_controls *)context)->preview->level);
}

static void open_guide(void *context)
{
    struct field_controls *controls = context;
    const struct field *field = controls_update_preview(controls);
    field_guide_open(controls->play->screen.app, field->level, field_topic(controls));
}

static int32_t chosen_actor(void *context)
{
    struct target target = ((struct field_controls *)context)->target;
    return target.family == FAMILY_ACTOR ? target.id : NOBODY;
}

static void save_discoveries(const struct play *play)
{
    recipes_note(&play->screen.app->store, field_of(play_sim(play)));
}

static const enum control listed[] = {
    CONTROL_LEFT, CONTROL_FAR_LEFT, CONTROL_TOOL_1, CONTROL_HAND, CONTROL_ACT,
    CONTROL_NEXT, CONTROL_GRAB,     CONTROL_FLIP,   CONTROL_TAKE, CONTROL_PET,
    CONTROL_CARD, CONTROL_BOOK,     CONTROL_NONE,
};

const struct play_mode field_mode = {
    .world = &field_world,
    .title = "the fields",
    .listed = listed,
    .help = "Stop the weasels from reaching the exit. They build, dig and warn each other, so set "
            "your traps with that in mind. You can act while paused, and rewind as far as you "
            "like.\n"
            "The shotgun locks on to balloons and umbrellas. The cat chases the pointer's dot, "
            "which {act} shakes. On "
            "a ranch, carry each triceratops its own fruit.\n\n"
            "Mouse: click to place or fire, drag to move a thing, and drag a tool onto the HUD to "
            "take it back. The right button flips or pets. The wheel zooms, and over the HUD it "
            "winds time.",
    .score_unit = "tool",
    .has_cursor = true,
    .state_goal = goal_text_state,
    .state_win = goal_text_state_win,
    .start = start,
    .free = free_controls,
    .control = control,
    .skip = skip,
    .mouse = mouse,
    .before_frame = before_frame,
    .keep_up = keep_up,
    .after_jump = after_jump,
    .is_minor = is_minor,
    .undo_passes_over = undoing_passes_over,
    .describe_undone = describe_undone,
    .focus = focus,
    .brief_camera = field_camera_brief,
    .draw = draw,
    .annotate = annotate,
    .paint_hud = paint_hud,
    .advise = field_advise,
    .point_out = field_point_out,
    .get_pointing = get_pointing,
    .set_pointing = set_pointing,
    .help_sheet = help_sheet,
    .open_guide = open_guide,
    .chosen_actor = chosen_actor,
    .save_discoveries = save_discoveries,
    .open_save_hook = home_ranch_save_hook,
};
