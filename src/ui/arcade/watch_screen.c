#include "ui/arcade/watch_screen.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/live/visitor.h"
#include "profile/catalogue.h"
#include "ui/app/menu.h"
#include "ui/arcade/activities.h"
#include "ui/play/screen/play_screen.h"
#include "ui/widgets/panel.h"

/* Twice a picture, since the two clocks are not in step. */
enum { CLOSE_LOOK = PICTURE_TIME / 2, IDLE_LOOK = SECOND / 5, REWIND_NOTE_TIME = SECOND };

enum { NOTE_WIDTH = 50 };

struct watch_screen {
    struct screen screen;
    struct seat seat;
    struct presence player;  /* as last read */
    bool has_left;           /* or hidden */
    struct shown_run opened; /* the level that was last tried */
    struct play *play;       /* NULL until there is a run to show */
    struct feed feed;
    struct pointing pointing; /* as it was last set */
    int64_t rewound_until;
};

static void close_run(struct watch_screen *screen)
{
    if (screen->play)
        screen->play->screen.type->free(&screen->play->screen);
    screen->play = NULL;
    screen->opened = (struct shown_run){0};
    screen->pointing = (struct pointing){0};
    free(screen->feed.inputs.items);
    screen->feed = (struct feed){0};
}

static void open_run(struct watch_screen *screen, const struct shown_run *run)
{
    close_run(screen);
    screen->opened = *run;
    screen->screen.app->changed = true;
    struct problems ignored = {0};
    struct level *level =
        catalogue_load_edition(run->name, run->digest, run->sources_digest, &ignored);
    problems_clear(&ignored);
    if (!level || level->digest != run->digest || level->sources_digest != run->sources_digest) {
        level_free(level);
        return;
    }
    /* With no name, nothing of it is saved. */
    screen->play = play_open_within(screen->screen.app,
                                    &(struct play_request){level, .replay = &(struct replay){0}});
    screen->play->is_live = screen->play->introduced = true;
}

static bool is_same_level(const struct shown_run *a, const struct shown_run *b)
{
    return strcmp(a->name, b->name) == 0 && a->digest == b->digest &&
           a->sources_digest == b->sources_digest;
}

static void follow_pointing(struct watch_screen *screen, const struct pointing *pointing)
{
    struct play *play = screen->play;
    if (!play->mode->set_pointing || memcmp(pointing, &screen->pointing, sizeof *pointing) == 0)
        return;
    screen->pointing = *pointing;
    play->mode->set_pointing(play->controls, pointing);
    screen->screen.app->changed = true;
}

/* One who joins a long run catches up over several pictures. */
static void seek_for_a_while(struct timeline *timeline, frame_count frame)
{
    enum { STRIDE = 25 * FRAMES_PER_TIC };
    int64_t until = microseconds_now() + PICTURE_TIME;
    do
        timeline_seek(timeline, min32(frame, timeline_now(timeline) + STRIDE));
    while (timeline_now(timeline) < frame && !sim_is_over(timeline_sim(timeline)) &&
           microseconds_now() < until);
}

static void follow_run(struct watch_screen *screen, const struct shown_run *run)
{
    struct app *app = screen->screen.app;
    struct play *play = screen->play;
    if (!presence_read_inputs(screen->seat.file, &screen->player, play->level->world,
                              &screen->feed))
        return;
    frame_count before = timeline_now(play->timeline);
    uint64_t edition = timeline_edition(play->timeline);
    struct input_span inputs = input_list_span(&screen->feed.inputs);
    /* Or else the edit would run all the way back to the present at once. */
    timeline_seek(play->timeline,
                  min32(before, inputs_parting(timeline_inputs(play->timeline), inputs) - 1));
    timeline_replace(play->timeline, inputs);
    seek_for_a_while(play->timeline, run->frame);
    app->changed |= timeline_now(play->timeline) != before ||
                    timeline_edition(play->timeline) != edition ||
                    play->pace.paused != run->is_paused || play->pace.speed != run->speed;
    play->acted_here = run->acted_here;
    play->pace.paused = run->is_paused;
    play->pace.speed = run->speed;
    if (run->frame < before) {
        screen->rewound_until = app->now + REWIND_NOTE_TIME;
        if (play->mode->after_jump)
            play->mode->after_jump(play->controls);
    }
    viewport_fit(play);
    follow_pointing(screen, &run->pointing);
    if (app->now >= pace_next_picture(&play->pace)) {
        pace_restart(&play->pace, app->now);
        app->changed |= viewport_pan(play);
    }
}

static bool is_on_show(const struct watch_screen *screen)
{
    return !screen->has_left && screen->player.activity == ACTIVITY_PLAYING;
}

/* Otherwise the last picture stays, behind a note. */
static bool is_live(const struct watch_screen *screen)
{
    return is_on_show(screen) && screen->play;
}

static int64_t update(struct screen *base)
{
    struct watch_screen *screen = (struct watch_screen *)base;
    struct app *app = base->app;
    struct presence before = screen->player;
    bool had_left = screen->has_left;
    presence_read(screen->seat.file, &screen->player);
    screen->has_left = !seat_is_occupied(&screen->seat) || screen->player.is_hidden;
    app->changed |= screen->has_left != had_left || screen->player.activity != before.activity ||
                    strcmp(screen->player.account.nickname.text, before.account.nickname.text) != 0;
    if (is_on_show(screen) && !is_same_level(&screen->opened, &screen->player.run))
        open_run(screen, &screen->player.run);
    if (is_live(screen))
        follow_run(screen, &screen->player.run);
    if (screen->rewound_until && app->now >= screen->rewound_until) {
        screen->rewound_until = 0;
        app->changed = true;
    }
    return app->now + (is_live(screen) ? CLOSE_LOOK : IDLE_LOOK);
}

static void turn_to(struct watch_screen *screen, struct seat_name seat)
{
    close_run(screen);
    seat_close(&screen->seat);
    seat_open(screen->screen.app->visitor->arcade, seat, &screen->seat);
    screen->player = (struct presence){.account.nickname = {"That player"}};
}

static void turn_by(struct watch_screen *screen, int32_t step)
{
    const struct crowd *crowd = &screen->screen.app->visitor->crowd;
    int32_t playing = 0, present = -1;
    for (int32_t i = 0; i < (int32_t)crowd->count; i++) {
        playing += crowd->items[i].presence.activity == ACTIVITY_PLAYING;
        if (strcmp(crowd->items[i].seat.text, screen->seat.name.text) == 0)
            present = i;
    }
    int32_t count = playing > 0 ? playing : (int32_t)crowd->count;
    if (count > 0)
        turn_to(screen,
                crowd->items[present < 0 || present >= count ? 0 : wrapped(present + step, count)]
                    .seat);
}

static void handle(struct screen *base, const struct input_event *event)
{
    struct watch_screen *screen = (struct watch_screen *)base;
    enum control control = menu_control(base->app, event);
    if (control == CONTROL_LEAVE)
        screen_close(base);
    else if (control == CONTROL_NEXT || control == CONTROL_PREVIOUS)
        turn_by(screen, control == CONTROL_NEXT ? 1 : -1);
    else if (screen->play && control == CONTROL_ZOOM)
        viewport_zoom(screen->play, -1, true);
    else if (screen->play && screen->play->mode->stage && control == CONTROL_LOOK)
        screen->play->mode->control(screen->play->controls, control);
    else if (screen->play && input_wheel_step(event))
        viewport_zoom(screen->play, sign32(input_wheel_step(event)), false);
}

static void paint_absence(const struct watch_screen *screen, struct cells *cells)
{
    const char *nickname = screen->player.account.nickname.text;
    char text[256] = "";
    if (screen->has_left)
        text_append(text, sizeof text, "%s can no longer be watched.", nickname);
    else if (is_on_show(screen))
        text_append(text, sizeof text, "%s is playing a level that has since changed.", nickname);
    else
        text_append(text, sizeof text, "%s is %s.\nStay, and you will see the next level.",
                    nickname, activity_words(&screen->player));
    int32_t rows = paragraph_rows(text, NOTE_WIDTH - PANEL_EXTRA_WIDTH);
    struct box box = box_centred(cells_bounds(cells), NOTE_WIDTH, rows + 2 + PANEL_EXTRA_HEIGHT);
    paragraph_centre(cells, box_below(panel_paint(cells, box, NULL), 1), PEN_TEXT, text);
}

static void paint_foot(const struct watch_screen *screen, struct cells *cells)
{
    enum { KEYS_WIDTH = 28 };
    struct app *app = screen->screen.app;
    app->hotspots.count = 0;
    struct strip foot = menu_foot(app, cells);
    struct strip keys = foot;
    foot.left = 0;
    foot.right = keys.left = max32(0, keys.right - KEYS_WIDTH);
    menu_hint(app, &keys, CONTROL_LEAVE, "leave");
    menu_hint(app, &keys, CONTROL_NEXT, "next");
    if (screen->play)
        menu_hint(app, &keys, CONTROL_ZOOM, "zoom");
    strip_text(&foot, PEN_CHIP(COLOUR_BAD), " WATCHING ");
    strip_text(&foot, PEN_STRONG, " %s  ", screen->player.account.nickname.text);
    if (is_live(screen) && screen->rewound_until)
        strip_text(&foot, PEN_KEY, "◂◂ rewinding");
    else if (is_live(screen))
        strip_text(&foot, PEN_QUIET, "%s", screen->play->level->title);
}

static void paint(struct screen *base, struct cells *cells)
{
    struct watch_screen *screen = (struct watch_screen *)base;
    if (screen->play)
        screen->play->screen.type->paint(&screen->play->screen, cells);
    else
        cells_fill(cells, cells_bounds(cells), PEN_TEXT);
    if (!is_live(screen))
        paint_absence(screen, cells);
    paint_foot(screen, cells);
}

static void free_watch(struct screen *base)
{
    struct watch_screen *screen = (struct watch_screen *)base;
    close_run(screen);
    seat_close(&screen->seat);
    free(screen);
}

static const struct screen_type watch_type = {
    .handle = handle, .update = update, .paint = paint, .free = free_watch};

void watch_screen_open(struct app *app, struct seat_name seat)
{
    struct watch_screen *screen = app_open(app, &watch_type, sizeof *screen);
    screen->seat.file = -1;
    turn_to(screen, seat);
}

const struct seat_name *screen_watched_seat(const struct screen *screen)
{
    static const struct seat_name nobody;
    if (screen->type != &watch_type)
        return NULL;
    const struct watch_screen *watch = (const struct watch_screen *)screen;
    return watch->has_left ? &nobody : &watch->seat.name;
}
