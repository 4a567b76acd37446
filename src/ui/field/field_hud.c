#include "ui/field/field_hud.h"

#include <ctype.h>

#include "ui/field/targets.h"
#include "ui/ranch/ranch_ui.h"
#include "ui/widgets/figures.h"
#include "worlds/field/goal.h"
#include "worlds/field/hand.h"
#include "worlds/field/scene/scene_player.h"
#include "worlds/field/weasel/exits.h"
#include "worlds/field/weasel/weasel.h"

/* In columns. */
enum { ROOMY = 100, CRAMPED = 60, GAUGE_WIDTH = 10, DESCRIPTION_WIDTH = 30, SHORT_NAME = 3 };

enum { HURRY_SECONDS = 10 };

static void paint_time(const struct field *field, struct strip *strip)
{
    int32_t left = field_tics_left(field);
    int32_t seconds = (left + FIELD_TICS_PER_SECOND - 1) / FIELD_TICS_PER_SECOND;
    bool hurry = seconds <= HURRY_SECONDS && field->level->goal.kind != GOAL_SURVIVE;
    if (left < 0)
        strip_right(strip, PEN_TEXT, "%s",
                    duration_format(field_tic(field) / FIELD_TICS_PER_SECOND).text);
    else
        strip_right(strip, hurry ? PEN_BAD : PEN_STRONG, "%s left", duration_format(seconds).text);
    strip->right--;
}

static void paint_goal(const struct field *field, struct strip *strip)
{
    const struct goal *goal = &field->level->goal;
    if (goal->kind == GOAL_KILL && strip->cells->columns >= ROOMY)
        strip_gauge(strip, min32(goal->kills, GAUGE_WIDTH), field->state->killed, goal->kills,
                    COLOUR_GOOD);
    if (goal->kind == GOAL_KILL)
        strip_figure(strip, "Kill", PEN_KEY, "%d/%d", field->state->killed, goal->kills);
    else if (goal->kind == GOAL_BREED)
        strip_figure(strip, "Breed", PEN_KEY, "%s",
                     field->level->variants.items[goal->variant].name);
    else
        strip_text(strip, PEN_KEY, goal->kind == GOAL_SURVIVE ? "Survive  " : "Free play  ");
}

static void paint_status(const struct field *field, struct strip *strip)
{
    bool cramped = strip->cells->columns < CRAMPED;
    int32_t allowed = field_escapes_allowed(field);
    paint_time(field, strip);
    paint_goal(field, strip);
    if (ranch_warning(strip, field))
        return;
    if (field->weasel_total == 0) {
        ranch_advise(strip, field);
        return;
    }
    strip_figure(strip, "Alive", PEN_STRONG, "%d", field_weasels_alive(field));
    strip_figure(strip, cramped ? "Due" : "Waiting", PEN_STRONG, "%d", field->state->waiting);
    if (allowed >= 0)
        strip_figure(strip, cramped ? "Spare" : "May escape", allowed ? PEN_STRONG : PEN_BAD, "%d",
                     allowed);
}

static struct figure capitalised(const char *name, int32_t length)
{
    struct figure figure;
    snprintf(figure.text, sizeof figure.text, "%c%.*s", toupper((uint8_t)name[0]), length - 1,
             name + 1);
    return figure;
}

static void paint_gear(const struct field_controls *controls, struct strip *strip, int32_t gear,
                       enum control control, int32_t name_length)
{
    const char *name = gear < TOOL_COUNT   ? tool_names[gear]
                       : gear == GEAR_HAND ? "hand"
                                           : "pointer";
    int32_t stock = gear < TOOL_COUNT ? controls->preview->state->stock[gear] : STOCK_UNLIMITED;
    bool chosen = gear == controls->gear;
    int32_t from = strip->left;
    strip_text(strip, chosen ? PEN_CHOSEN : PEN_KEY, " %s",
               bindings_name(&controls->play->screen.app->settings.bindings, control).text);
    struct pen pen = chosen ? PEN_CHOSEN : stock ? PEN_TEXT : PEN_FAINT;
    if (chosen || name_length > 0)
        strip_text(strip, pen, " %s", capitalised(name, chosen ? INT8_MAX : name_length).text);
    if (stock != STOCK_UNLIMITED)
        strip_text(strip, pen, "%s%d", strip->cells->display.ascii ? ":" : "×", stock);
    if (chosen || name_length > SHORT_NAME)
        strip_text(strip, pen, " ");
    strip_link(strip, from, PRESS_CONTROL + control);
}

static void paint_tools(const struct field_controls *controls, struct strip *strip)
{
    enum { FULL_WIDTH = 14, SHORT_WIDTH = 9 };
    int32_t gear[MOST_GEAR];
    int32_t count = controls_gear(controls->preview, gear);
    /* Unlike a tool, the pointer acts for as long as it is chosen, so it needs a way out. */
    bool shows_hand = controls->preview->has_ranch || controls->gear == GEAR_POINTER ||
                      controls->gear == GEAR_HAND;
    int32_t each = strip_room(strip) / max32(1, count + shows_hand);
    int32_t name_length = each >= FULL_WIDTH ? INT8_MAX : each >= SHORT_WIDTH ? SHORT_NAME : 0;
    for (int32_t i = 0; i < count; i++)
        paint_gear(controls, strip, gear[i], (enum control)(CONTROL_TOOL_1 + i), name_length);
    if (shows_hand)
        paint_gear(controls, strip, GEAR_HAND, CONTROL_HAND, name_length);
}

static void describe_intent(struct strip *strip, const struct field *field,
                            const struct weasel *weasel)
{
    struct bearing bearing = weasel_intent(field, weasel);
    if (!weasel_is_lively(weasel) || !bearing.exit)
        return;
    const char *across = bearing.ahead ? "ahead" : bearing.behind ? "behind" : "";
    const char *upright = bearing.lower ? "below" : bearing.higher ? "above" : "";
    strip_text(strip, PEN_QUIET, ", %s %s%s%s", field_types[bearing.exit->entity.kind]->name,
               across, *across && *upright ? " and " : "", *across || *upright ? upright : "near");
}

static void describe(struct strip *strip, const struct field *field, const struct entity *entity)
{
    const struct entity_type *type = field_types[entity->kind];
    strip_text(strip, PEN_STRONG, "%s ", capitalised(type->name, INT8_MAX).text);
    if (entity->kind == KIND_WEASEL)
        strip_text(strip, PEN_STRONG, "%d ", entity->id);
    if (type->family == FAMILY_ACTOR)
        strip_text(strip, PEN_COOL, "%s", type->machine->states[entity->state]);
    else if (((const struct object *)entity)->anchored)
        strip_text(strip, PEN_COOL, "fixed in place");
    if (entity->kind == KIND_WEASEL)
        describe_intent(strip, field, (const struct weasel *)entity);
}

/* Beside the tools if there is room, and otherwise in place of the hints. */
static void paint_target(const struct field_controls *controls, struct hud *hud)
{
    const struct entity *target = target_find(controls->preview, controls->target);
    struct strip *strip = &hud->hints;
    if (!target)
        return;
    if (strip_room(&hud->tools) >= DESCRIPTION_WIDTH) {
        strip = &hud->tools;
        strip_text(strip, PEN_FAINT, " │ ");
    }
    if (!ranch_describe(strip, controls->preview, target))
        describe(strip, controls->preview, target);
    strip->left = min32(strip->right, strip->left + 2);
}

static bool has_facing(int32_t tool)
{
    return tool == TOOL_FAN || tool == TOOL_FLAMETHROWER;
}

static void add_hints(const struct field_controls *controls, struct strip *strip)
{
    const struct play *play = controls->play;
    const struct field *field = controls->preview;
    const struct entity *tool = field_pick(field, VERB_TAKE, controls->cursor);
    bool movable = tool && !((const struct object *)tool)->anchored;
    if (field_held(field)) {
        play_hint(play, strip, CONTROL_GRAB, "drop");
    } else {
        if (controls->gear <= TOOL_SHOTGUN)
            play_hint(play, strip, CONTROL_ACT, gear_is_placed(controls->gear) ? "place" : "fire");
        if (movable || (!tool && field_pick(field, VERB_GRAB, controls->cursor)))
            play_hint(play, strip, CONTROL_GRAB, "grab");
        if (movable)
            play_hint(play, strip, CONTROL_TAKE, "take");
        if (has_facing(movable ? (int32_t)kind_tool((enum field_kind)tool->kind) : controls->gear))
            play_hint(play, strip, CONTROL_FLIP, "flip");
        if (field_pick(field, VERB_PET, controls->cursor))
            play_hint(play, strip, CONTROL_PET, "pet");
    }
    play_hint(play, strip, CONTROL_NEXT, controls->gear == TOOL_SHOTGUN ? "lock on" : "target");
    if (field->has_ranch) {
        play_hint(play, strip, CONTROL_CARD, "card");
        play_hint(play, strip, CONTROL_BOOK, "recipes");
    }
}

void field_hud_paint(const struct field_controls *controls, struct hud *hud)
{
    const struct field *field = controls->preview;
    paint_status(field, &hud->status);
    paint_tools(controls, &hud->tools);
    paint_target(controls, hud);
    if (field_controls_are_locked(field) && !sim_has_ended(&field->sim))
        strip_text(&hud->hints, PEN_COOL, "A scene has locked the controls  ");
    else if (!sim_has_ended(&field->sim))
        add_hints(controls, &hud->hints);
}
