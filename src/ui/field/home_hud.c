#include "ui/field/home_hud.h"

#include "base/table.h"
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
enum { CRAMPED = 60 };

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

/* Each has the shape and the colour of its picture. */
TABLE_BEGIN(fruit_marks);
static const struct {
    const char *glyph;
    uint8_t colour;
} fruit_marks[] = {
    [ROW(FRUIT_APPLE)] = {"●", CUBE(5, 1, 1)}, [ROW(FRUIT_BERRY)] = {"♣", CUBE(1, 3, 5)},
    [ROW(FRUIT_PLUM)] = {"◆", CUBE(4, 2, 5)},  [ROW(FRUIT_PEAR)] = {"▲", CUBE(5, 5, 0)},
    [ROW(FRUIT_MELON)] = {"▼", CUBE(5, 2, 3)},
};
TABLE_END(fruit_marks, FRUIT_KIND_COUNT);

/* The ripe fruit of each kind that has a tree. Gives its width, and with no strip only that. */
static int32_t lay_out_fruit(const struct field *field, struct strip *strip, bool with_names)
{
    int32_t width = 0;
    for (enum fruit_kind kind = 0; kind < FRUIT_KIND_COUNT; kind++) {
        if (shop_count_trees(field, kind) == 0)
            continue;
        int32_t ripe = home_fruit_ready(field, kind);
        struct figure label = {""};
        text_append(label.text, sizeof label.text, "%s%s%s%s", width > 0 ? " " : "",
                    fruit_marks[kind].glyph, with_names ? fruit_names[kind] : "",
                    with_names ? " " : "");
        width += cells_text_width(label.text) + snprintf(NULL, 0, "%d", ripe);
        if (!strip)
            continue;
        strip_text(strip, (struct pen){fruit_marks[kind].colour, COLOUR_PANEL, 0}, "%s",
                   label.text);
        strip_text(strip, ripe > 0 ? PEN_STRONG : PEN_QUIET, "%d", ripe);
    }
    return width;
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

/* The other figures give way to the fruit. */
static void paint_peace(const struct field *field, struct strip *strip)
{
    int32_t kept = min32(strip_room(strip), lay_out_fruit(field, NULL, false));
    strip->right -= kept;
    const struct plot *plot = paddock_plot(field);
    if (strip->cells->columns >= CRAMPED)
        strip_figure(strip, "Day", PEN_STRONG, "%d", calendar_day(field->home));
    strip_figure(strip, "Coins", PEN_KEY, "%d", field->home->coins);
    strip_figure(strip, "Herd", paddock_is_full(field) ? PEN_KEY : PEN_STRONG, "%d/%d",
                 paddock_count(field), plot->capacity);
    strip_figure(strip, "Eggs", PEN_STRONG, "%d/%d", field_count_objects(field, KIND_EGG),
                 plot->nests);
    strip->right += kept;
    lay_out_fruit(field, strip, lay_out_fruit(field, NULL, true) <= strip_room(strip));
}

void home_hud_paint_status(const struct field *field, struct strip *strip)
{
    if (raid_is_on(&field->home->raid))
        paint_raid(field, strip);
    else
        paint_peace(field, strip);
    strip->right = strip->left;
}
