#include "ui/arcade/attendant.h"

#include "arcade/live/visitor.h"
#include "profile/catalogue.h"
#include "ui/arcade/watch_screen.h"
#include "ui/edit/screen/editor_screen.h"
#include "ui/play/screen/play_screen.h"

enum { LOOK_ROUND_GAP = SECOND, WARNING_TIME = 60 * SECOND };

/* A replay is kept from those who have yet to win the level. */
static enum activity activity_in(const struct play *play)
{
    if (!play->name || catalogue_name_is_own(play->name))
        return ACTIVITY_MAKING;
    if (!arcade_shares_level(play->name))
        return ACTIVITY_RANCHING;
    bool fits = timeline_inputs(play->timeline).count <= MOST_SHOWN_INPUTS;
    return play->solution || !fits ? ACTIVITY_REPLAYING : ACTIVITY_PLAYING;
}

static struct shown_run run_of(const struct play *play)
{
    struct shown_run run = {.digest = play->level->digest,
                            .sources_digest = play->level->sources_digest,
                            .frame = timeline_now(play->timeline),
                            .is_paused = play->pace.paused,
                            .acted_here = play->acted_here,
                            .speed = play->pace.speed};
    if (play->mode->get_pointing)
        play->mode->get_pointing(play->controls, &run.pointing);
    text_append(run.name, sizeof run.name, "%s", play->name);
    text_append(run.title.text, sizeof run.title.text, "%s", play->level->title);
    return run;
}

/* By the topmost screen that is no menu. Gives its play screen, if it is one. */
static const struct play *note_activity(const struct app *app, struct presence *presence)
{
    presence->activity = app->visitor->is_at_door ? ACTIVITY_ARRIVING : ACTIVITY_BROWSING;
    presence->watched = (struct seat_name){""};
    for (const struct screen *screen = app->top; screen; screen = screen->beneath) {
        const struct play *play = screen_as_play(screen);
        const struct seat_name *watched = screen_watched_seat(screen);
        if (play)
            presence->activity = activity_in(play);
        else if (watched)
            presence->activity = ACTIVITY_WATCHING;
        else if (screen_is_editor(screen))
            presence->activity = ACTIVITY_MAKING;
        else
            continue;
        presence->watched = watched ? *watched : presence->watched;
        return play;
    }
    return NULL;
}

static void show_activity(const struct app *app)
{
    struct presence *presence = &app->visitor->presence;
    const struct play *play = note_activity(app, presence);
    if (play && presence->activity == ACTIVITY_PLAYING && !presence->is_hidden) {
        presence->run = run_of(play);
        visitor_show(app->visitor, play->level->world, timeline_inputs(play->timeline));
    } else {
        presence->run = (struct shown_run){0};
        visitor_show(app->visitor, NULL, (struct input_span){0});
    }
}

static void mind_idleness(struct attendant *attendant, int64_t now)
{
    struct app *app = attendant->app;
    int64_t allowed = (int64_t)app->visitor->arcade->rules.caps[CAP_IDLE_SECONDS] * SECOND;
    int64_t left = attendant->touched_at + allowed - now;
    attendant->is_idle = allowed != NO_CAP && left <= 0;
    if (allowed > 2 * (int64_t)WARNING_TIME && left <= WARNING_TIME && !attendant->is_warned) {
        attendant->is_warned = true;
        notices_allow_repeat(&app->notices);
        notices_add(&app->notices, "Still there? Press a key, or this visit ends in a minute.");
    }
}

static void handle(void *context, const struct input_event *event, int64_t now)
{
    struct attendant *attendant = context;
    attendant->touched_at = now;
    attendant->is_warned = false;
    attendant->client.handle(attendant->client.context, event, now);
}

static struct client_status update(void *context, int64_t now)
{
    struct attendant *attendant = context;
    if (!attendant->touched_at)
        attendant->touched_at = now;
    if (now >= attendant->looks_round_at) {
        attendant->looks_round_at = now + LOOK_ROUND_GAP;
        attendant->app->changed |= visitor_look_round(attendant->app->visitor);
        mind_idleness(attendant, now);
    }
    struct client_status status = attendant->client.update(attendant->client.context, now);
    show_activity(attendant->app);
    status.finished |= attendant->is_idle;
    status.wake_at = sooner(status.wake_at, attendant->looks_round_at);
    return status;
}

static void paint(void *context, struct cells *cells)
{
    const struct client *client = &((struct attendant *)context)->client;
    client->paint(client->context, cells);
}

struct client attendant_client(struct attendant *attendant, struct app *app, struct client client)
{
    *attendant = (struct attendant){app, .client = client};
    return (struct client){attendant, handle, update, paint};
}
