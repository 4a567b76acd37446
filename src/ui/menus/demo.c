#include "ui/menus/demo.h"

#include "profile/catalogue.h"
#include "ui/widgets/pens.h"
#include "view/picture.h"

/* It skips the quiet start, and does not stay for ever on a level that its replay never ends. */
enum {
    FIRST_FRAME = 150 * FRAMES_PER_TIC,
    LAST_DEMO_FRAME = 1500 * FRAMES_PER_TIC,
    MOST_TRIES = 4
};

void demo_close(struct demo *demo)
{
    sim_free(demo->sim);
    replay_free(demo->replay);
    level_free(demo->level);
    *demo = (struct demo){.turn = demo->turn};
}

static struct point find_focus(const struct sim *sim)
{
    struct roster actors = sim->world->roster(sim, FAMILY_ACTOR);
    struct point middle = {sim->level->width / 2, sim->level->height / 2};
    if (actors.count > 0)
        middle.x = (middle.x + box_middle(sim->world->body(sim, roster_at(actors, 0))).x) / 2;
    return (struct point){middle.x, sim->level->height / 2};
}

static void load(struct demo *demo, const char *name)
{
    struct problems problems = {0};
    demo_close(demo);
    demo->level = catalogue_load(name, &problems);
    demo->replay = demo->level ? catalogue_load_solution(name, demo->level, &problems) : NULL;
    demo->sim = demo->level ? sim_start(demo->level) : NULL;
    if (demo->sim) {
        demo->sim->inputs = replay_inputs(demo->replay);
        sim_run_until(demo->sim, FIRST_FRAME);
        demo->focus = find_focus(demo->sim);
    }
    problems_clear(&problems);
}

static bool is_spent(const struct demo *demo)
{
    return !demo->sim || sim_is_over(demo->sim) || demo->sim->state->frame >= LAST_DEMO_FRAME;
}

int64_t demo_update(struct demo *demo, struct app *app, const struct campaign *campaign)
{
    for (int32_t tries = 0; is_spent(demo) && tries < min32(MOST_TRIES, campaign->count); tries++) {
        load(demo, campaign->levels[demo->turn++ % campaign->count].name);
        pace_restart(&demo->pace, app->now);
        app->changed |= demo->sim != NULL;
    }
    if (is_spent(demo) || app->settings.values[SETTING_DEMO] == DEMO_STILL)
        return CLIENT_NEVER;
    frame_count due = pace_take(&demo->pace, app->now, demo->level->world->tics_per_second);
    app->changed |= due > 0;
    for (; due > 0; due--)
        sim_run_frame(demo->sim);
    return pace_next_picture(&demo->pace);
}

void demo_draw(const struct demo *demo, const struct app *app, struct canvas *canvas,
               struct extent size)
{
    if (!demo->sim) {
        canvas_resize(canvas, size.width, size.height);
        canvas_fill(canvas, canvas_bounds(canvas), COLOUR_PAGE);
        return;
    }
    struct extent world = picture_extent(demo->sim);
    int32_t filling = min32(world.width / size.width, world.height / size.height);
    /* In a small window the closest view would be all behind the logo. */
    int32_t zoom = min32(camera_default_zoom(world, size), max32(2, filling));
    struct camera camera = camera_make(world, size, zoom);
    camera_centre_on(&camera, demo->focus);
    struct picture_options options = {.display = app->display};
    picture_draw(&(struct painter){canvas, app->art, &camera, &options}, demo->sim);
}
