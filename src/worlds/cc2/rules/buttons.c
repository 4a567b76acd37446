/* Buttons and switches. Any actor works them. */
#include <inttypes.h>
#include <stdio.h>

#include "worlds/cc2/rules/effects.h"

enum { GRAY_REACH = 2 };

static cell_index link_of(const struct cc2 *cc2, cell_index button)
{
    return cc2->sites[button].link;
}

/* `presser` may be NULL. */
__attribute__((cold)) static void name_button(struct cc2 *cc2, const struct cc2_actor *presser,
                                              cell_index button)
{
    char *text = cc2->made_up_means;
    snprintf(text, sizeof cc2->made_up_means, "%s", cc2_label_cell(cc2, button).text);
    if (presser)
        text_append(text, sizeof cc2->made_up_means, ", which %s %" PRId32 " %s",
                    cc2_actor_types[cc2_kind_of(presser)]->name, presser->entity.id,
                    presser->at == button ? "pressed" : "stepped off");
    cc2->means = text;
}

/* Until end_press, `blame` puts the presser's changes down to the button. */
static void begin_press(struct cc2 *cc2, const struct cc2_actor *presser, cell_index button)
{
    cc2->presser = presser;
    if (cc2->sim.observer)
        name_button(cc2, presser, button);
}

static void end_press(struct cc2 *cc2)
{
    cc2->presser = NULL;
}

void cc2_press_green(struct cc2 *cc2, struct cc2_actor *actor)
{
    cc2->green_button = actor->at;
    cc2->state->green_pressed = !cc2->state->green_pressed;
}

void cc2_press_blue(struct cc2 *cc2, struct cc2_actor *actor)
{
    (void)actor;
    cc2->state->blue_pressed = !cc2->state->blue_pressed;
}

void cc2_press_yellow(struct cc2 *cc2, struct cc2_actor *actor)
{
    cc2->state->yellow_order = actor->facing;
}

void cc2_press_red(struct cc2 *cc2, struct cc2_actor *actor)
{
    cell_index machine = link_of(cc2, actor->at);
    if (machine != NO_CELL && cc2->cells[machine].tile.terrain == CC2_CLONE_MACHINE)
        cc2_clone(cc2, actor, machine);
}

void cc2_press_brown(struct cc2 *cc2, struct cc2_actor *actor)
{
    begin_press(cc2, actor, actor->at);
    cc2_press_trap(cc2, actor, link_of(cc2, actor->at));
    end_press(cc2);
}

void cc2_leave_brown(struct cc2 *cc2, struct cc2_actor *actor, cell_index left)
{
    begin_press(cc2, actor, left);
    cc2_release_trap(cc2, actor, link_of(cc2, left));
    end_press(cc2);
}

void cc2_leave_orange(struct cc2 *cc2, struct cc2_actor *actor, cell_index left)
{
    cell_index jet = link_of(cc2, left);
    if (jet == NO_CELL || !cc2_terrain_is_jet(cc2->cells[jet].tile.terrain))
        return;
    begin_press(cc2, actor, left);
    cc2_transform(cc2, actor, jet);
    end_press(cc2);
}

void cc2_press_orange(struct cc2 *cc2, struct cc2_actor *actor)
{
    cc2_leave_orange(cc2, actor, actor->at);
}

void cc2_press_gray(struct cc2 *cc2, struct cc2_actor *actor)
{
    cell_index button = actor->at;
    struct box square = box_around(cc2_place_of(cc2->level, button), GRAY_REACH, GRAY_REACH);
    square = box_overlap(square, level_bounds(cc2->sim.level));
    for (int32_t y = square.top; y < square.top + square.height; y++)
        for (int32_t x = square.left; x < square.left + square.width; x++) {
            cell_index at = cc2_index_of(cc2->level, (struct point){x, y});
            if (!cc2_terrain_at(cc2, at)->on_pulse)
                continue;
            /* Afresh each time, since a clone may push a block off another button. */
            begin_press(cc2, actor, button);
            cc2_terrain_at(cc2, at)->on_pulse(cc2, actor, at);
            end_press(cc2);
        }
}

static void set_black(struct cc2 *cc2, const struct cc2_actor *by, cell_index at, bool pressed)
{
    cc2->cells[at].is_pressed = pressed;
    cc2_changed(cc2, by, at);
}

void cc2_press_black(struct cc2 *cc2, struct cc2_actor *actor)
{
    set_black(cc2, actor, actor->at, true);
}

void cc2_leave_black(struct cc2 *cc2, struct cc2_actor *actor, cell_index left)
{
    if (actor != cc2->bowled)
        set_black(cc2, actor, left, false);
}

void cc2_flip_switch(struct cc2 *cc2, struct cc2_actor *actor)
{
    cc2_transform(cc2, actor, actor->at);
}

static void toggle_all(struct cc2 *cc2)
{
    const struct cc2_survey *survey = cc2->level->survey;
    if (cc2->sim.observer)
        name_button(cc2, NULL, cc2->green_button);
    for (int32_t i = 0; i < survey->toggle_count; i++) {
        cell_index at = survey->toggles[i];
        const struct cc2_tile *tile = &cc2->cells[at].tile;
        if (cc2_terrain_is_toggle(tile->terrain))
            cc2_transform(cc2, NULL, at);
        if (cc2_item_is_toggle(tile->item))
            cc2_set_item(cc2, NULL, at,
                         tile->item == CC2_GREEN_CHIP ? CC2_GREEN_BOMB : CC2_GREEN_CHIP);
    }
}

static void signal_tanks(struct cc2 *cc2)
{
    const struct cc2_state *state = cc2->state;
    for (int32_t slot = 0; slot < state->actor_count; slot++) {
        struct cc2_actor *actor = &cc2->actors[slot];
        if (cc2_kind_of(actor) == CC2_BLUE_TANK && state->blue_pressed)
            actor->memory.reverse = !actor->memory.reverse;
        if (cc2_kind_of(actor) == CC2_YELLOW_TANK && state->yellow_order != DIRECTION_NONE) {
            actor->memory.order = state->yellow_order;
            actor->memory.reverse = false;
        }
    }
}

void cc2_buttons_pass(struct sim *sim)
{
    struct cc2 *cc2 = cc2_running(sim);
    struct cc2_state *state = cc2->state;
    if (state->green_pressed)
        toggle_all(cc2);
    if (state->blue_pressed || state->yellow_order != DIRECTION_NONE)
        signal_tanks(cc2);
    state->green_pressed = state->blue_pressed = false;
    state->yellow_order = DIRECTION_NONE;
}
