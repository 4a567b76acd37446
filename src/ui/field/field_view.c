#include "ui/field/field_view.h"

#include "ui/field/targets.h"
#include "ui/play/hud.h"
#include "view/field/overlay.h"
#include "view/picture.h"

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
    struct point spot = controls_spot(controls);
    if (held && held->kind != KIND_TRICERATOPS) {
        ghost->tool = *(const struct object *)held;
        ghost->tool.at = spot;
        ghost->allowed = !controls_refusal(controls, field_command_at(VERB_DROP, spot));
        return held->kind != KIND_FRUIT;
    }
    if (held || !gear_is_placed(controls->gear) || field->state->stock[controls->gear] == 0)
        return false;
    enum tool tool = (enum tool)controls->gear;
    ghost->tool = object_make(tool_kind(tool), spot, controls->dir);
    ghost->allowed = !controls_refusal(controls, field_command_place(tool, spot, controls->dir));
    return true;
}

static void draw_cursor(const struct field_controls *controls, const struct painter *painter)
{
    const struct field *field = controls->preview;
    bool aiming = controls->gear == TOOL_SHOTGUN && !field_held(field);
    if (aiming && controls->locked && !controls->tracking)
        overlay_cursor(painter, CURSOR_PLAIN, controls->cursor);
    if (aiming) {
        enum cursor_shape shape = controls->locked ? CURSOR_LOCKED : CURSOR_RETICLE;
        overlay_cursor(painter,
                       controls->tic < field->state->reloaded_at ? CURSOR_RELOADING : shape,
                       targets_aim(controls));
    } else if (controls->gear != GEAR_POINTER || !field->state->dot.on) {
        bool handles = field_held(field) || (controls->gear == GEAR_HAND &&
                                             field_pick(field, VERB_GRAB, controls->cursor));
        overlay_cursor(painter, handles ? CURSOR_HAND : CURSOR_PLAIN, controls->cursor);
    }
}

void field_view_draw(struct field_controls *controls, const struct painter *painter)
{
    const struct field *field = controls->preview;
    bool at_work = !sim_has_ended(&field->sim);
    bool watching = controls->play->borrowed && !controls->play->pace.paused;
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

    if (!play_is_replaying(controls->play))
        carry_to(controls->preview, controls_spot(controls));
    picture_draw(&aimed, &field->sim);
    const struct entity *target = target_find(field, controls->target);
    bool marked = controls->target.family == FAMILY_ACTOR || controls->tracking;
    if (at_work && target && marked && !controls->locked && target != field_held(field))
        overlay_selection(painter, field_world.body(&field->sim, target));
    if (has_ghost)
        overlay_tool(painter, field, &ghost.tool, ghost.allowed);
    if (at_work && !watching)
        draw_cursor(controls, painter);
}

void field_view_speak(const struct field_controls *controls, struct cells *cells)
{
    const struct field *field = controls->preview;
    const char *speech = field_speech(field);
    if (!speech || sim_is_over(&field->sim))
        return;
    const union actor_slot *speaker = field_actor(field, field->state->speech.speaker);
    char title[40] = "";
    if (speaker)
        snprintf(title, sizeof title, "The %s says", field_types[speaker->entity.kind].name);
    hud_banner(controls->play, cells, speaker ? title : NULL, PEN_STRONG, speech);
}
