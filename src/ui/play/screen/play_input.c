#include "ui/play/screen/play_input.h"

#include "ui/play/run/overview.h"
#include "ui/play/screen/debugging.h"
#include "ui/play/screen/help.h"
#include "ui/play/screen/hint_dialog.h"

static void toggle_pause(struct play *play)
{
    play->pace.paused = !play->pace.paused;
    pace_restart(&play->pace, play->screen.app->now - PICTURE_TIME);
    play->verdict_given = false;
    if (!play->pace.paused)
        skipping_note_start(play);
}

static void change_speed(struct play *play, int32_t change)
{
    play->pace.speed = clamp32(play->pace.speed + change, SPEED_SLOWEST, SPEED_FASTEST);
}

static bool control_time(struct play *play, enum control control)
{
    int32_t second = play->level->world->tics_per_second;
    switch (control) {
    case CONTROL_PAUSE:
        toggle_pause(play);
        return true;
    case CONTROL_SLOWER:
    case CONTROL_FASTER:
        change_speed(play, control == CONTROL_FASTER ? 1 : -1);
        return true;
    case CONTROL_BACK_TIC:
    case CONTROL_ON_TIC:
        travel_by(play, control == CONTROL_ON_TIC ? 1 : -1);
        return true;
    case CONTROL_BACK_SECOND:
    case CONTROL_ON_SECOND:
        travel_by(play, control == CONTROL_ON_SECOND ? second : -second);
        return true;
    case CONTROL_SKIP:
        if (!play->mode->skip || !play->mode->skip(play->controls))
            skipping_skip(play);
        return true;
    case CONTROL_UNDO:
        travel_undo(play);
        return true;
    case CONTROL_RESTART:
        travel_restart(play);
        return true;
    default:
        return false;
    }
}

static bool control_screen(struct play *play, enum control control)
{
    switch (control) {
    case CONTROL_ZOOM:
        viewport_zoom(play, -1, true);
        return true;
    case CONTROL_HINT:
        hint_dialog_open(play);
        return true;
    case CONTROL_GUIDE:
        play_pause(play);
        if (play->mode->open_guide)
            play->mode->open_guide(play->controls);
        return true;
    case CONTROL_DEBUG:
        debugging_open(play);
        return true;
    case CONTROL_HELP:
        play_pause(play);
        help_open(play->screen.app, play->mode,
                  play->mode->help_sheet ? play->mode->help_sheet(play->controls) : NULL);
        return true;
    case CONTROL_LEAVE:
        screen_close(&play->screen);
        return true;
    default:
        return false;
    }
}

void play_control(struct play *play, enum control control)
{
    if (control == CONTROL_NONE || control_time(play, control) || control_screen(play, control))
        return;
    if (control == CONTROL_ACT && sim_is_over(play_sim(play))) {
        play->verdict_given = false;
        return;
    }
    if (control == CONTROL_ACT)
        play->acted_at = play->screen.app->now;
    play->mode->control(play->controls, control);
}

static void press(struct play *play, const struct input_event *event)
{
    enum control control = bindings_control(&play->screen.app->settings.bindings, event->key);
    if (control_is_move(control) || control == CONTROL_NEXT || control == CONTROL_PREVIOUS)
        play->viewport.mouse_leads = false;
    if (event->key == PRESS_ESCAPE) {
        control = play->introduced ? CONTROL_HAND : CONTROL_NONE;
        play->introduced = true;
    }
    play_control(play, control);
}

/* The wheel zooms over the picture, and winds time over the HUD. */
static void turn_wheel(struct play *play, const struct input_event *event)
{
    bool up = event->kind == INPUT_WHEEL_UP;
    if (!box_contains(viewport_area(play), event->cell)) {
        play_control(play, up ? CONTROL_BACK_SECOND : CONTROL_ON_SECOND);
        return;
    }
    viewport_mouse(play, &(struct input_event){.kind = INPUT_MOUSE_MOVE, .cell = event->cell});
    viewport_zoom(play, up ? -1 : 1, false);
}

void play_input_handle(struct play *play, const struct input_event *event)
{
    if (event->kind == INPUT_KEY || event->kind == INPUT_MOUSE_PRESS)
        play->message.text[0] = '\0';
    if (event->kind == INPUT_MOUSE_PRESS)
        play->acted_at = play->screen.app->now;
    play->viewport.unsettled = !camera_shows_all(&play->camera);
    switch (event->kind) {
    case INPUT_KEY:
        press(play, event);
        break;
    case INPUT_WHEEL_UP:
    case INPUT_WHEEL_DOWN:
        turn_wheel(play, event);
        break;
    case INPUT_SUSPEND:
        play_pause(play);
        break;
    case INPUT_KEY_RELEASE:
    case INPUT_PASTE:
    case INPUT_RESIZE:
        break;
    case INPUT_MOUSE_MOVE:
    case INPUT_MOUSE_PRESS:
    case INPUT_MOUSE_DRAG:
    case INPUT_MOUSE_RELEASE:
        if (!overview_mouse(play, event))
            viewport_mouse(play, event);
        break;
    }
}
