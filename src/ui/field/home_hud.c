#include "ui/field/home_hud.h"

#include "ui/ranch/needs.h"
#include "ui/ranch/news/news_words.h"
#include "ui/ranch/times.h"
#include "worlds/field/home/calendar.h"
#include "worlds/field/home/raids.h"
#include "worlds/field/home/shop.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/herd.h"
#include "worlds/field/ranch/paddock.h"

/* In columns. */
enum { CRAMPED = 60, WHOLE_NAME = 8, SHORT_NAME = 3 };

static void paint_raid(const struct field *field, struct strip *strip)
{
    const struct raid *raid = &field->home->raid;
    bool is_cramped = strip->cells->columns < CRAMPED;
    if (raid->stage == RAID_NEAR) {
        strip_text(strip, PEN_CHIP(COLOUR_BAD), " Raid in %d s ", raid->time_left);
        if (is_cramped)
            strip_text(strip, PEN_BAD, " %d from %s ", raid->weasels, raid_side_names[raid->side]);
        else
            strip_text(strip, PEN_BAD, " %s  ", news_raiders(raid).text);
    } else {
        strip_text(strip, PEN_CHIP(COLOUR_BAD), " Raid ");
        strip_text(strip, PEN_BAD, " %s left  ", amount_format(raid->weasels, "weasel").text);
        if (!is_cramped)
            strip_figure(strip, "Stopped", PEN_STRONG, "%d", raid->stopped);
    }
    strip_figure(strip, "Eggs", PEN_STRONG, "%d", field_count_objects(field, KIND_EGG));
    if (raid->stolen > 0)
        strip_figure(strip, "Stolen", PEN_BAD, "%d", raid->stolen);
    strip_figure(strip, "Coins", PEN_KEY, "%d", field->home->coins);
}

/* Gives the columns that it takes, and with no strip only that. */
static int32_t lay_out_fruit(const struct field *field, struct strip *strip, int32_t name_length)
{
    int32_t width = 0;
    for (enum fruit_kind kind = 0; kind < FRUIT_KIND_COUNT; kind++) {
        if (shop_count_trees(field, kind) == 0)
            continue;
        int32_t ripe = home_fruit_ready(field, kind);
        const char *gap = width > 0 ? " " : "";
        width += snprintf(NULL, 0, "%s%.*s %d", gap, name_length, fruit_names[kind], ripe);
        if (!strip)
            continue;
        strip_text(strip, PEN_QUIET, "%s%.*s ", gap, name_length, fruit_names[kind]);
        strip_text(strip, ripe > 0 ? PEN_STRONG : PEN_BAD, "%d", ripe);
    }
    return width;
}

void home_hud_paint_fruit(const struct field *field, struct strip *strip)
{
    if (lay_out_fruit(field, NULL, WHOLE_NAME) <= strip_room(strip))
        lay_out_fruit(field, strip, WHOLE_NAME);
    else if (lay_out_fruit(field, NULL, SHORT_NAME) <= strip_room(strip))
        lay_out_fruit(field, strip, SHORT_NAME);
}

void home_hud_paint_outlook(const struct field *field, struct strip *strip)
{
    strip_figure(strip, "Book", PEN_STRONG, "%d/%d", __builtin_popcount(field->state->hatched),
                 field->level->variants.count);
    if (field_count_objects(field, KIND_EGG) > 0)
        strip_figure(strip, "Next hatching", PEN_STRONG, "%s",
                     time_of_tics(needs_next_hatching(field)).text);
    if (herd_count_stabled(field) > 0)
        strip_figure(strip, "Stable", PEN_STRONG, "%d", herd_count_stabled(field));
}

void home_hud_paint_rumour(const struct field *field, struct strip *strip)
{
    const struct raid *raid = &field->home->raid;
    if (raid->stage != RAID_RUMOURED && raid->stage != RAID_DUE)
        return;
    const char *state = raid->stage == RAID_DUE ? "due" : "rumoured";
    int32_t right = strip->right;
    strip_right(strip, PEN_BAD, " Raid %s: %s", state, news_raiders(raid).text);
    if (strip->right == right)
        strip_right(strip, PEN_BAD, " Raid %s", state);
}

void home_hud_paint_status(const struct field *field, struct strip *strip)
{
    if (raid_is_on(&field->home->raid)) {
        paint_raid(field, strip);
        return;
    }
    const struct plot *plot = paddock_plot(field);
    strip_figure(strip, "Day", PEN_STRONG, "%d", calendar_day(field->home));
    strip_figure(strip, "Coins", PEN_KEY, "%d", field->home->coins);
    strip_figure(strip, "Herd", paddock_is_full(field) ? PEN_KEY : PEN_STRONG, "%d/%d",
                 paddock_count(field), plot->capacity);
    strip_figure(strip, "Eggs", PEN_STRONG, "%d/%d", field_count_objects(field, KIND_EGG),
                 plot->nests);
    home_hud_paint_fruit(field, strip);
}
