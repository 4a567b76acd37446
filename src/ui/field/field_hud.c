#include "ui/field/field_hud.h"

#include <ctype.h>

#include "ui/field/goal_text.h"
#include "ui/field/herd_hud.h"
#include "ui/field/home_hud.h"
#include "ui/field/home_screen.h"
#include "ui/field/pointer.h"
#include "ui/field/raid_screen.h"
#include "ui/field/targets.h"
#include "ui/ranch/ranch_hud.h"
#include "ui/widgets/figures.h"
#include "worlds/field/goal.h"
#include "worlds/field/hand.h"
#include "worlds/field/home/raids.h"
#include "worlds/field/scene/scene_player.h"
#include "worlds/field/weasel/exits.h"
#include "worlds/field/weasel/weasel.h"

/* In columns. */
enum { CRAMPED = 60, DESCRIPTION_WIDTH = 30, NO_NAME = 0, SHORT_NAME = 3, WHOLE_NAME = INT8_MAX };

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

static void paint_status(const struct field *field, struct strip *strip)
{
    bool cramped = strip->cells->columns < CRAMPED;
    int32_t allowed = field_escapes_allowed(field);
    paint_time(field, strip);
    goal_text_paint(field, strip);
    if (ranch_warning(strip, field))
        return;
    herd_hud_paint_rations(field, strip);
    if (field_weasel_total(field) == 0) {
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

static void paint_gear(const struct field_controls *controls, struct strip *strip, struct gear gear,
                       enum control control, int32_t name_length)
{
    int32_t stock = gear_stock(gear, controls->preview);
    bool chosen = gear_same(gear, controls->gear);
    int32_t from = strip->left;
    const struct bindings *bindings = &controls->play->screen.app->settings.bindings;
    if (bindings_has_key(bindings, control))
        strip_text(strip, chosen ? PEN_CHOSEN : PEN_KEY, " %s",
                   bindings_name(bindings, control).text);
    else
        name_length = max32(name_length, SHORT_NAME);
    struct pen pen = stock != 0 ? PEN_TEXT : PEN_FAINT;
    if (chosen) {
        pen = PEN_CHOSEN;
        name_length = WHOLE_NAME;
    }
    if (name_length > NO_NAME)
        strip_text(strip, pen, " %s",
                   capitalised(gear_name(gear, controls->preview), name_length).text);
    if (stock != STOCK_UNLIMITED)
        strip_text(strip, pen, "%s%d", strip->cells->display.ascii ? ":" : "×", stock);
    if (name_length > SHORT_NAME)
        strip_text(strip, pen, " ");
    strip_link(strip, from, control_as_key(control));
}

static int32_t name_length_within(const struct field *field, int32_t columns)
{
    enum { FULL_WIDTH = 14, FULL_WIDTH_AT_HOME = 11, SHORT_WIDTH = 9 };
    if (columns >= (field->home ? FULL_WIDTH_AT_HOME : FULL_WIDTH))
        return WHOLE_NAME;
    return columns >= SHORT_WIDTH ? SHORT_NAME : NO_NAME;
}

static bool is_only_for_sale(const struct field_controls *controls, struct gear gear)
{
    return controls->preview->home && gear_stock(gear, controls->preview) == 0 &&
           !gear_same(gear, controls->gear);
}

static void paint_tools(const struct field_controls *controls, struct strip *strip)
{
    struct gear_list list = gear_list_of(controls->preview);
    int32_t hidden = 0;
    for (int32_t i = 0; i < list.count; i++)
        hidden += is_only_for_sale(controls, list.items[i]);
    /* Unlike a tool, the pointer acts for as long as it is chosen, so it needs a way out. */
    bool shows_hand = controls->preview->has_ranch || !gear_is_tool(controls->gear);
    int32_t shown = shows_hand ? list.count + 1 : list.count;
    int32_t name_length =
        name_length_within(controls->preview, strip_room(strip) / max32(1, shown - hidden));
    for (int32_t i = 0; i < list.count; i++)
        if (!is_only_for_sale(controls, list.items[i]))
            paint_gear(controls, strip, list.items[i], gear_control(i), name_length);
    if (shows_hand)
        paint_gear(controls, strip, BARE_HAND, CONTROL_HAND, name_length);
}

static const char *word_across(struct bearing bearing)
{
    if (bearing.ahead)
        return "ahead";
    return bearing.behind ? "behind" : NULL;
}

static const char *word_upright(struct bearing bearing)
{
    if (bearing.lower)
        return "below";
    return bearing.higher ? "above" : NULL;
}

static void describe_intent(struct strip *strip, const struct field *field,
                            const struct weasel *weasel)
{
    struct bearing bearing = weasel_intent(field, weasel);
    if (!weasel_is_lively(weasel) || !bearing.exit)
        return;
    const char *goal = field_types[bearing.exit->entity.kind]->name;
    const char *across = word_across(bearing);
    const char *upright = word_upright(bearing);
    if (across && upright)
        strip_text(strip, PEN_QUIET, ", %s %s and %s", goal, across, upright);
    else if (across || upright)
        strip_text(strip, PEN_QUIET, ", %s %s", goal, across ? across : upright);
    else
        strip_text(strip, PEN_QUIET, ", %s near", goal);
}

static void describe(struct strip *strip, const struct field *field, const struct entity *entity)
{
    const struct entity_type *type = field_types[entity->kind];
    strip_text(strip, PEN_STRONG, "%s ", capitalised(type->name, WHOLE_NAME).text);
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
    if (!target && controls->suitor == NOBODY)
        return;
    if (controls->preview->home && hud->tools.left > 0 && strip_room(&hud->tools) < CRAMPED)
        return;
    if (strip_room(&hud->tools) >= DESCRIPTION_WIDTH) {
        strip = &hud->tools;
        strip_text(strip, PEN_FAINT, strip->left > 0 ? " │ " : " ");
    }
    if (!herd_hud_describe(controls, strip) && target &&
        !ranch_describe(strip, controls->preview, target))
        describe(strip, controls->preview, target);
    strip->left = min32(strip->right, strip->left + 2);
}

/* Of the tool at the cursor, if it can be moved, and otherwise of the next to be placed. */
static bool is_worth_flipping(const struct field_controls *controls, const struct entity *movable)
{
    if (movable)
        return field_type_of(movable)->object.aimed;
    return controls->gear.kind == GEAR_PLACED &&
           object_rules(tool_kind(controls->gear.tool))->aimed;
}

static bool can_be_taken(const struct object *tool)
{
    const struct object_rules *rules = object_rules(object_kind(tool));
    return !rules->refuse_taking || !rules->refuse_taking(tool);
}

static void add_hints(const struct field_controls *controls, struct strip *strip)
{
    const struct play *play = controls->play;
    const struct field *field = controls->preview;
    const struct gear_type *gear = &gear_types[controls->gear.kind];
    const struct entity *tool = field_pick(field, VERB_TAKE, controls->cursor);
    bool movable = tool && !((const struct object *)tool)->anchored;
    bool is_armed = field->home && controls->gear.kind != GEAR_HAND;
    if (field_held(field)) {
        play_hint(play, strip, CONTROL_GRAB, "drop");
    } else {
        if (gear->act_hint)
            play_hint(play, strip, CONTROL_ACT, gear->act_hint);
        if (movable || (!tool && !is_armed && field_pick(field, VERB_GRAB, controls->cursor)))
            play_hint(play, strip, CONTROL_GRAB, "grab");
        if (movable && can_be_taken((const struct object *)tool))
            play_hint(play, strip, CONTROL_TAKE, "take");
        if (is_worth_flipping(controls, movable ? tool : NULL))
            play_hint(play, strip, CONTROL_FLIP, "flip");
        if (!is_armed && field_pick(field, VERB_PET, controls->cursor))
            play_hint(play, strip, CONTROL_PET, "pet");
    }
    play_hint(play, strip, CONTROL_NEXT, gear->next_hint);
    if (field->home) {
        strip_hint(strip, "Esc", "put away", PRESS_ESCAPE);
        play_hint(play, strip, CONTROL_SWAP, "shop");
    } else if (field->has_ranch) {
        play_hint(play, strip, CONTROL_CARD, "card");
        play_hint(play, strip, CONTROL_BOOK, "recipes");
    }
}

/* Weapons do not crowd a peaceful visit, nor a lone hand an animal's needs. */
static bool shows_tools(const struct field_controls *controls)
{
    const struct field *field = controls->preview;
    if (!field->level->tended || controls->gear.kind != GEAR_HAND)
        return true;
    if (controls->suitor != NOBODY)
        return false;
    return field->home ? raid_is_on(&field->home->raid) : gear_list_of(field).count > 0;
}

void field_hud_paint(const struct field_controls *controls, struct hud *hud)
{
    const struct field *field = controls->preview;
    raid_screen_add_hint(controls, &hud->hints);
    if (field->home)
        home_hud_paint_status(field, &hud->status);
    else
        paint_status(field, &hud->status);
    if (shows_tools(controls))
        paint_tools(controls, &hud->tools);
    if (!pointer_describe(controls, &hud->tools))
        paint_target(controls, hud);
    home_screen_paint_spare_row(controls, &hud->tools);
    if (field_controls_are_locked(field) && !sim_has_ended(&field->sim))
        strip_text(&hud->hints, PEN_COOL, "A scene has locked the controls  ");
    else if (!sim_has_ended(&field->sim) && !herd_hud_add_hints(controls, &hud->hints))
        add_hints(controls, &hud->hints);
}
