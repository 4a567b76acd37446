#include "ui/field/field_view.h"

#include "ui/field/pointer.h"
#include "ui/field/targets.h"
#include "view/field/dotted.h"
#include "view/field/overlay.h"
#include "view/picture.h"
#include "worlds/field/field_world.h"
#include "worlds/field/hand.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/ranch/care.h"
#include "worlds/field/ranch/roaming.h"
#include "worlds/field/scene/scene_player.h"

/* The simulation does not know where a carried thing is, so the preview is told. */
static void carry_to(struct field *preview, struct point at)
{
    const struct field_state *state = preview->state;
    if (!field_held(preview))
        return;
    if (state->held_family == FAMILY_ACTOR)
        actor_put(&field_actor(preview, state->held)->actor, at);
    else
        field_object(preview, state->held)->at = at;
}

/* A tool in the hand, or the next to be placed. */
struct ghost {
    struct object tool;
    bool allowed;
};

static bool find_ghost(struct field_controls *controls, struct ghost *ghost)
{
    const struct field *field = controls->preview;
    const struct entity *held = field_held(field);
    struct point spot = controls_drop_spot(controls);
    if (held && kind_is_tool((enum field_kind)held->kind)) {
        ghost->tool = *(const struct object *)held;
        ghost->tool.at = spot;
        ghost->allowed = !controls_refusal(controls, field_command_at(VERB_DROP, spot));
        return true;
    }
    if (held || !controls_can_place(controls))
        return false;
    enum tool tool = controls->gear.tool;
    ghost->tool = object_make(tool_kind(tool), spot, controls->dir);
    ghost->allowed = !controls_refusal(controls, field_command_place(tool, spot, controls->dir));
    return true;
}

/* What the hand would take, or else any egg or animal that is there. */
static const struct entity *find_pointed(const struct field_controls *controls)
{
    const struct field *field = controls->preview;
    const struct entity *target = target_find(field, controls->target);
    if (target && controls->tracking)
        return target;
    const struct entity *picked = field_pick(field, VERB_GRAB, controls->cursor);
    for (int32_t i = 0; !picked && i < field_object_count(field); i++) {
        const struct object *object = &field->objects[i];
        if (object_kind(object) == KIND_EGG && object_is_about(object) &&
            box_contains(box_grown(object_body(object), 2, 2), controls->cursor))
            picked = &object->entity;
    }
    if (!picked && target && box_contains(field_world.body(&field->sim, target), controls->cursor))
        return target;
    return picked;
}

static void draw_sights(const struct field_controls *controls, const struct painter *painter)
{
    if (controls->locked && !controls->tracking && !controls->preview->home)
        overlay_cursor(painter, CURSOR_PLAIN, controls->cursor);
    enum cursor_shape shape = controls->locked ? CURSOR_LOCKED : CURSOR_RETICLE;
    bool is_reloading = controls->tic < controls->preview->state->reloaded_at;
    overlay_cursor(painter, is_reloading ? CURSOR_RELOADING : shape, targets_aim(controls));
}

/* Returns what it has framed, or NULL. */
static const struct entity *draw_cursor(struct field_controls *controls,
                                        const struct painter *painter)
{
    const struct field *field = controls->preview;
    if (controls_are_aiming(controls)) {
        draw_sights(controls, painter);
        return NULL;
    }
    if (field_held(field)) {
        const struct entity *receiver = field_receiver(field, controls_drop_spot(controls));
        if (receiver)
            overlay_frame(painter, field, receiver, FRAME_RECEIVER, &controls->pointed_frame);
        else
            overlay_frame(painter, field, field_held(field), FRAME_POINTED,
                          &controls->pointed_frame);
        return receiver;
    }
    if (controls->gear.kind == GEAR_POINTER && field->state->dot.on)
        return NULL;
    const struct entity *pointed = find_pointed(controls);
    if (!pointed) {
        overlay_cursor(painter, CURSOR_PLAIN, controls->cursor);
        return NULL;
    }
    struct box framed =
        overlay_frame(painter, field, pointed, FRAME_POINTED, &controls->pointed_frame);
    if (pointed->kind == KIND_TRICERATOPS && !controls->tracking)
        overlay_frame_notch(painter, framed, controls->cursor);
    return pointed;
}

/* A frame round a weasel would hide the next in its crowd. */
static void mark_target(struct field_controls *controls, const struct painter *painter,
                        const struct entity *framed)
{
    const struct field *field = controls->preview;
    const struct entity *target = target_find(field, controls->target);
    bool marked = controls->target.family == FAMILY_ACTOR || controls->tracking;
    /* One that the cursor has merely crossed would draw the eye from the raiders. */
    if (target && target->kind == KIND_TRICERATOPS && field->home &&
        controls->gear.kind != GEAR_HAND)
        return;
    if (!target || !marked || controls->locked || target == field_held(field) || target == framed)
        return;
    if (target->kind == KIND_TRICERATOPS)
        overlay_frame(painter, field, target, FRAME_CHOSEN, &controls->chosen_frame);
    else
        overlay_selection(painter, field_world.body(&field->sim, target));
}

/* Then it stands out by itself, and crosshairs would hide it. */
static bool is_on_ground(const struct field_controls *controls, const struct ghost *ghost)
{
    struct point at = ghost->tool.at;
    return ghost->allowed && scenery_solid(&controls->preview->scenery, at.x, at.y + 1);
}

static void draw_reach_of_pointed(const struct field_controls *controls,
                                  const struct painter *painter)
{
    const struct entity *tool = field_pick(controls->preview, VERB_TURN, controls->cursor);
    if (tool && !field_held(controls->preview))
        overlay_tool(painter, controls->preview, (const struct object *)tool, true);
}

/* In a puzzle, a trail to where the fruit in the hand would land, from each that would smell it.
 * They are drawn in the ground, where no animal hides them. */
static void draw_scent(const struct field_controls *controls, const struct painter *painter)
{
    enum { TRAIL_GAP = 4 };
    const struct field *field = controls->preview;
    const struct entity *held = field_held(field);
    if (!held || held->kind != KIND_FRUIT || !field->level->tended || field->home ||
        field_receiver(field, controls_drop_spot(controls)))
        return;
    struct object fruit = *(const struct object *)held;
    fruit.at = object_landing(field, &fruit);
    fruit.entity.state = OBJECT_RESTING;
    int32_t depth = TRAIL_GAP;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (!animal || triceratops_is_full(field, animal) ||
            !fruit_is_tempting(field, animal, &fruit))
            continue;
        struct point at = actor_at(&animal->actor);
        if (!is_within(fruit.at, at, field->tuning.smell_range))
            continue;
        depth += TRAIL_GAP;
        dotted_line(
            painter->canvas, camera_to_canvas(painter->camera, (struct point){at.x, at.y + depth}),
            camera_to_canvas(painter->camera, (struct point){fruit.at.x, fruit.at.y + depth}));
    }
}

/* Whether the player may be waiting for the moment to act where the cursor is. */
static bool is_poised(const struct field_controls *controls)
{
    const struct play *play = controls->play;
    const struct field *field = controls->preview;
    if (play->from_replay && play_is_replaying(play))
        return false;
    if (field_held(field) || controls->tracking || controls->gear.kind == GEAR_POINTER)
        return true;
    if (controls_are_aiming(controls))
        return gear_stock(controls->gear, field) != 0;
    bool has_pointed = play->viewport.following.held_until != 0;
    return has_pointed &&
           (controls_can_place(controls) || field_pick(field, VERB_GRAB, controls->cursor));
}

void field_view_draw(struct field_controls *controls, const struct painter *painter)
{
    const struct field *field = controls->preview;
    bool at_work = !sim_has_ended(&field->sim);
    const struct play *play = controls->play;
    bool watching = play_is_replaying(play) && !play->pace.paused && !play->is_live;
    struct ghost ghost;
    bool has_ghost =
        at_work && !watching && !field_controls_are_locked(field) && find_ghost(controls, &ghost);
    struct picture_options options = *painter->options;
    options.aimed_actor = at_work && !watching ? targets_threatened(controls) : NOBODY;
    options.aiming = options.aimed_actor != NOBODY;
    options.has_cursor = true;
    options.cursor = controls->cursor;
    struct painter aimed = *painter;
    aimed.options = &options;

    controls->play->viewport.following.aiming = is_poised(controls);
    if (!watching)
        carry_to(controls->preview, controls_drop_spot(controls));
    picture_draw(&aimed, &field->sim);
    pointer_draw(controls, painter);
    if (at_work && !watching)
        draw_scent(controls, painter);
    const struct entity *framed = NULL;
    if (has_ghost)
        overlay_tool(painter, field, &ghost.tool, ghost.allowed);
    else if (at_work && !watching)
        draw_reach_of_pointed(controls, painter);
    if (has_ghost && is_on_ground(controls, &ghost)) {
        struct box body = object_body(&ghost.tool);
        body.top -= max32(0, ghost.tool.at.y - controls->cursor.y);
        overlay_selection(painter, body);
    } else if (at_work && !watching) {
        framed = draw_cursor(controls, painter);
    }
    if (at_work)
        mark_target(controls, painter, framed);
}
