#include "ui/burrow/burrow_hud.h"

#include "ui/grid/grid_hud.h"
#include "view/burrow/legend.h"
#include "worlds/burrow/burrow_world.h"

enum { HURRY_SECONDS = 10 };

/* A penalty on the very step that wins an untimed level shows on its last frame, and no longer. */
static bool clock_is_blank(const struct grid_controls *controls)
{
    const struct burrow *burrow = controlled_burrow(controls);
    const struct burrow_state *state = burrow->state;
    const struct screen *screen = &controls->play->screen;
    bool shows_result = state->common.outcome == OUTCOME_WON && screen->app->top != screen;
    return !state->countdown.running || (shows_result && burrow->sim.level->seconds == 0 &&
                                         state->countdown.emptied_at == state->common.ended_at);
}

static void paint_status(const struct grid_controls *controls, struct strip *strip)
{
    const struct burrow *burrow = controlled_burrow(controls);
    const struct burrow_level *level = burrow->level;
    int32_t seconds = countdown_seconds(burrow);
    if (!clock_is_blank(controls))
        strip_figure(strip, "Clock", seconds <= HURRY_SECONDS ? PEN_BAD : PEN_STRONG, "%-3d",
                     seconds);
    if (level->egg_count > 0)
        strip_figure(strip, "Eggs", burrow->state->eggs ? PEN_KEY : PEN_GOOD, "%d/%d",
                     level->egg_count - burrow->state->eggs, level->egg_count);
    strip_figure(strip, "Out", PEN_STRONG, "%d/%d", burrow->state->exited, level->keeper_count);
    if (level->common.par > 0)
        strip_figure(strip, "Taken", PEN_TEXT, "%d s, par %d", burrow_seconds_taken(burrow),
                     level->common.par);
}

/* What the mouse is on, or else what the keeper faces. */
static void paint_legend(const struct grid_controls *controls, struct strip *strip)
{
    const struct burrow *burrow = controlled_burrow(controls);
    const struct mover *keeper = burrow_active_keeper(burrow);
    struct legend legend = {0};
    if (controls->pointing)
        legend = legend_at(burrow, controls->pointed);
    else if (keeper)
        legend = legend_at(burrow, point_moved(keeper->cell, keeper->facing, 1));
    if (legend.name) {
        strip_text(strip, PEN_STRONG, " %s", legend.name);
        strip_text(strip, PEN_QUIET, ": %s", legend.note);
    } else if (burrow->state->eggs > 0) {
        strip_text(strip, PEN_QUIET, " Win back the eggs, and reach an exit.");
    } else {
        strip_text(strip, PEN_QUIET, " Reach an exit.");
    }
}

static void paint_situation(const struct grid_controls *controls, struct strip *strip)
{
    const struct burrow *burrow = controlled_burrow(controls);
    const struct mover *keeper = burrow_active_keeper(burrow);
    if (sim_has_ended(&burrow->sim)) {
        strip_text(strip, burrow->state->common.outcome == OUTCOME_WON ? PEN_GOOD : PEN_BAD, " %s",
                   burrow_world.verdict(&burrow->sim));
        return;
    }
    grid_paint_lean(controls, strip);
    if (keeper && keeper->entity.state == MOVER_SLIDING && mover_is_off_beat(keeper))
        strip_right(strip, PEN_CHIP(COLOUR_BAD), " Off the beat ");
    grid_paint_next(controls, strip);
    paint_legend(controls, strip);
}

static void paint_hints(const struct grid_controls *controls, struct strip *strip)
{
    const struct burrow_level *level = controlled_burrow(controls)->level;
    grid_hint_moves(controls, strip);
    if (level->keeper_count > 1 || level->has_den)
        play_hint(controls->play, strip, CONTROL_NEXT, "swap");
    grid_hint_turns(controls, strip);
}

void burrow_hud_paint(const struct grid_controls *controls, struct hud *hud)
{
    paint_status(controls, &hud->status);
    paint_situation(controls, &hud->tools);
    paint_hints(controls, &hud->hints);
}
