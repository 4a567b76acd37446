#include "ui/cc2/cc2_hud.h"

#include <inttypes.h>

#include "ui/grid/grid_hud.h"

enum { HURRY_SECONDS = 15 };

static struct cc2_figure counted(const char *label, int32_t count, struct pen pen)
{
    struct cc2_figure figure = {.label = label, .pen = pen};
    text_append(figure.value.text, sizeof figure.value.text, "%" PRId32, count);
    return figure;
}

struct cc2_figure cc2_clock_figure(const struct cc2 *cc2)
{
    int32_t seconds = cc2_seconds_shown(cc2);
    if (seconds == 0 && cc2->state->ending != CC2_TIME_UP)
        return (struct cc2_figure){cc2->state->paused ? "Stopped" : "Untimed", {"---"}, PEN_QUIET};
    if (cc2->state->paused)
        return counted("Stopped", seconds, PEN_COOL);
    return counted("Time", seconds, seconds <= HURRY_SECONDS ? PEN_BAD : PEN_STRONG);
}

struct cc2_figure cc2_chips_figure(const struct cc2 *cc2)
{
    return counted("Chips", cc2->state->chips_left, cc2->state->chips_left ? PEN_KEY : PEN_GOOD);
}

struct cc2_figure cc2_bonus_figure(const struct cc2 *cc2)
{
    return counted("Bonus", cc2->state->bonus, PEN_STRONG);
}

static void paint_figure(struct strip *strip, struct cc2_figure figure)
{
    strip_figure(strip, figure.label, figure.pen, "%s", figure.value.text);
}

static void paint_status(const struct cc2_screen *screen, struct strip *strip)
{
    const struct cc2 *cc2 = controlled_cc2(&screen->grid);
    struct cc2_layout layout = cc2_screen_layout(screen);
    if (!cc2_panel_has_figures(&layout)) {
        paint_figure(strip, cc2_clock_figure(cc2));
        paint_figure(strip, cc2_chips_figure(cc2));
        paint_figure(strip, cc2_bonus_figure(cc2));
        return;
    }
    strip_text(strip, PEN_STRONG, "%s", cc2->level->common.title);
    if (cc2->level->author[0])
        strip_text(strip, PEN_QUIET, " by %s", cc2->level->author);
    strip->right = strip->left; /* or the play screen would give the title again */
}

/* What the mouse is on, or the look key has come to, or else what the player faces. */
static struct cc2_words subject(const struct cc2_screen *screen)
{
    const struct cc2 *cc2 = controlled_cc2(&screen->grid);
    const struct cc2_actor *player = cc2_active_player(cc2);
    struct cc2_things things;
    struct point cell;
    if (screen->pointed.name)
        return screen->pointed;
    if (cc2_screen_pointed_cell(screen, &cell)) {
        cc2_things_at(cc2, cell, &things);
        return things.count > 0 ? things.items[0].words : (struct cc2_words){0};
    }
    cc2_things_in_view(cc2, &things);
    int32_t chosen = cc2_things_find(&things, screen->looked_at);
    if (chosen < 0 && player && !sim_has_ended(&cc2->sim)) {
        struct cc2_things ahead;
        cc2_things_at(cc2, point_moved(cc2_place_of(cc2->level, player->at), player->facing, 1),
                      &ahead);
        chosen = ahead.count > 0 ? cc2_things_find(&things, ahead.items[0].words.name) : -1;
    }
    return chosen < 0 ? (struct cc2_words){0} : things.items[chosen].words;
}

static void paint_situation(const struct cc2_screen *screen, struct strip *strip)
{
    const struct cc2 *cc2 = controlled_cc2(&screen->grid);
    struct cc2_words words = subject(screen);
    if (sim_has_ended(&cc2->sim) && !words.name) {
        strip_text(strip, cc2->state->common.outcome == OUTCOME_WON ? PEN_GOOD : PEN_BAD, " %s",
                   cc2->sim.world->verdict(&cc2->sim));
        return;
    }
    grid_paint_lean(&screen->grid, strip);
    grid_paint_next(&screen->grid, strip);
    if (words.name) {
        strip_text(strip, PEN_STRONG, " %s", words.name);
        strip_text(strip, PEN_QUIET, ": %s", words.note);
    } else if (cc2->state->chips_left > 0) {
        strip_text(strip, PEN_QUIET, " Collect the chips, and reach an exit.");
    } else {
        strip_text(strip, PEN_QUIET, " Reach an exit.");
    }
}

void cc2_hud_paint(const struct cc2_screen *screen, struct hud *hud)
{
    paint_status(screen, &hud->status);
    paint_situation(screen, &hud->tools);
    grid_hint_moves(&screen->grid, &hud->hints);
    grid_hint_turns(&screen->grid, &hud->hints);
}
