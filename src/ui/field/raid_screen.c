#include "ui/field/raid_screen.h"

#include "base/array.h"
#include "worlds/field/home/raids.h"
#include "worlds/field/weasel/weasel.h"

static bool is_near(const struct field *field)
{
    return field->home && field->home->raid.stage == RAID_NEAR && field->home->raid.time_left > 0;
}

bool raid_screen_dare(struct field_controls *controls)
{
    if (!controls->preview->home)
        return false;
    if (controls_try(controls, field_command_dare()))
        play_go_on(controls->play);
    return true;
}

void raid_screen_add_hint(const struct field_controls *controls, struct strip *strip)
{
    if (is_near(controls->preview))
        play_hint(controls->play, strip, CONTROL_SKIP, "bring them on");
}

void raid_screen_keep_up(struct field_controls *controls)
{
    const struct field *field = controls->preview;
    const struct raid *raid = &field->home->raid;
    bool was_on = raid_is_on(&(struct raid){.stage = (int32_t)controls->raid_stage});
    bool has_changed = raid->stage != (int32_t)controls->raid_stage;
    controls->raid_stage = (enum raid_stage)raid->stage;
    if (was_on && !raid_is_on(raid))
        controls->gear = BARE_HAND;
    /* Half a minute's warning is no reason to break off a pairing. */
    bool is_busy = field_held(field) || (controls->suitor != NOBODY && raid->stage == RAID_NEAR);
    if (!has_changed || !raid_is_on(raid) || is_busy || controls->gear.kind != GEAR_HAND)
        return;
    controls->suitor = controls->target.id = NOBODY;
    controls_take_up_post(controls);
}

/* The key of the best that is in stock. The cat always is, if there is one. */
static struct tidings advise_choice(const struct field_controls *controls, bool is_from_sky)
{
    const struct field *field = controls->preview;
    const struct {
        struct gear gear;
        const char *words;
    } choices[] = {
        {gear_of_tool(TOOL_SHOTGUN), "take the shotgun"},
        {gear_of_tool(TOOL_MINE), "lay mines"},
        {LASER_POINTER, "call the cat"},
    };
    struct tidings advice =
        tidings_of(MOOD_BAD, is_from_sky ? "They come on umbrellas!" : "Guard the eggs!");
    struct gear_list list = gear_list_of(field);
    const struct bindings *bindings = &controls->play->screen.app->settings.bindings;
    for (size_t i = is_from_sky ? 0 : 1; i < COUNT_OF(choices); i++)
        for (int32_t place = 0; place < list.count; place++)
            if (gear_same(list.items[place], choices[i].gear) &&
                gear_stock(choices[i].gear, field) != 0) {
                tidings_add(&advice, " Press %s to %s; {swap} is the shop.",
                            bindings_name(bindings, gear_control(place)).text, choices[i].words);
                return advice;
            }
    return advice;
}

struct tidings raid_screen_advice(const struct field_controls *controls)
{
    const struct field *field = controls->preview;
    const struct raid *raid = &field->home->raid;
    bool is_from_sky = raid->stage != RAID_QUIET && raid->side == RAID_FROM_ABOVE;
    int32_t stock = gear_stock(controls->gear, field);
    if (stock == 0)
        return tidings_of(MOOD_NEEDY,
                          "None left. Choose another tool, or press {swap} for the shop.");
    switch (controls->gear.kind) {
    case GEAR_PLACED:
        return tidings_of(
            MOOD_NEEDY,
            is_from_sky ? "They will land on both sides of the eggs. Press {act} to set it there."
                        : "Press {act} to set it in the weasels' way. It stays until needed.");
    case GEAR_POINTER:
        return tidings_of(MOOD_NEEDY,
                          "Press {next} to keep the dot on a weasel, and the cat will hunt it.");
    case GEAR_SHOTGUN:
        if (!is_from_sky)
            return tidings_of(
                MOOD_NEEDY,
                "The shotgun is for raids from the sky. On foot, use traps or the cat.");
        if (raid->stage == RAID_NEAR && stock < raid->weasels)
            return tidings_of(
                MOOD_BAD, "Each umbrella takes a shell, and you are %d short: {swap} is the shop.",
                raid->weasels - stock);
        return tidings_of(
            MOOD_NEEDY, "It locks on by itself. Press {act} at once: only a long fall stops them.");
    default:
        return advise_choice(controls, is_from_sky);
    }
}

/* Among animals and trees a weasel is a few brown pixels. Against the sky it needs no help. */
void raid_screen_mark_weasels(const struct field_controls *controls, struct cells *cells,
                              struct box area)
{
    const struct field *field = controls->preview;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const union actor_slot *slot = &field->actors[i];
        if (slot->entity.kind != KIND_WEASEL || !weasel_is_lively(&slot->weasel) ||
            weasel_state(&slot->weasel) == WEASEL_FLOATING)
            continue;
        struct box body = camera_box_to_canvas(&controls->play->camera, actor_body(&slot->actor));
        struct point at = {box_middle(body).x, area.top + floor_div(body.top, 2) - 1};
        if (box_contains(area, at) && cells_at(cells, at.x, at.y)->pen.style & CELL_PIXELS)
            cells_put(cells, at, L'▾', (struct pen){CUBE(5, 5, 5), CUBE(5, 0, 0), CELL_BOLD});
    }
}
