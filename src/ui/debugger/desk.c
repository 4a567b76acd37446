#include "ui/debugger/desk.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

/* Processor time between looks at the keyboard. */
enum { WORK_CLOCKS = CLOCKS_PER_SEC / 20, RECENT_FRAMES = 25 * FRAMES_PER_TIC };

static void take_reply(struct desk *desk)
{
    const char *text = reply_text(&desk->reply);
    if (desk->reply_logged) {
        transcript_add(&desk->transcript,
                       desk->reply.status >= REPLY_UNMET ? TONE_ERROR : TONE_ANSWER, text);
        desk->scroll[PANE_LOG] = 0;
    }
    desk->showing_reply = desk->reply_logged && (int32_t)strlen(text) > desk->layout.status.width;
    desk->scroll[PANE_PROBES] = 0;
    desk->leaving = desk->debugger->quitting;
    if (desk->debugger->focus.id == NOBODY)
        desk_select_likeliest(desk);
}

void desk_work(struct desk *desk)
{
    clock_t until = clock() + WORK_CLOCKS;
    while (debugger_is_busy(desk->debugger) && clock() < until)
        debugger_work(desk->debugger, &desk->reply);
    if (!debugger_is_busy(desk->debugger))
        take_reply(desk);
}

void desk_interrupt(struct desk *desk)
{
    debugger_interrupt(desk->debugger, &desk->reply);
    take_reply(desk);
}

/* Even if the log is hidden for now. */
static int32_t log_columns(const struct desk *desk)
{
    const struct layout *layout = &desk->layout;
    struct point size = {layout->keys.width, layout->keys.top + 1};
    bool hidden = box_is_empty(layout->panes[PANE_LOG]);
    return (hidden ? layout_make(size, PANE_LOG, debugger_world(desk->debugger)) : *layout)
               .panes[PANE_LOG]
               .width -
           1;
}

void desk_command(struct desk *desk, bool logged, const char *format, ...)
{
    char line[PROMPT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    desk->reply_logged = logged;
    desk->debugger->options.page_columns = log_columns(desk);
    if (logged)
        transcript_add(&desk->transcript, TONE_COMMAND, line);
    debugger_begin(desk->debugger, line, &desk->reply);
    desk_work(desk);
}

void desk_note(struct desk *desk, const char *format, ...)
{
    reply_clear(&desk->reply);
    desk->reply_logged = false;
    va_list arguments;
    va_start(arguments, format);
    reply_say_list(&desk->reply, format, arguments);
    va_end(arguments);
}

/* How far on `to` is from `from`, going round all possible subjects that way. */
static int64_t distance_round(struct subject from, struct subject to, int32_t way)
{
    const int64_t family_span = INT64_C(1) << 32;
    int64_t distance =
        way * (((int64_t)to.family - from.family) * family_span + ((int64_t)to.id - from.id));
    return distance > 0 ? distance : distance + FAMILY_COUNT * family_span;
}

void desk_select_next(struct desk *desk, int32_t way)
{
    const struct sim *sim = desk->debugger->cursor.now.sim;
    struct subject from = desk->debugger->focus;
    int64_t least = INT64_MAX;
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        struct roster roster = sim->world->roster(sim, family);
        for (size_t i = 0; i < roster.count; i++) {
            struct subject subject = {family, roster_at(roster, i)->id};
            if (roster_at(roster, i)->removed || distance_round(from, subject, way) >= least)
                continue;
            least = distance_round(from, subject, way);
            desk->debugger->focus = subject;
        }
    }
    desk->scroll[PANE_PROBES] = 0;
}

void desk_select_likeliest(struct desk *desk)
{
    struct debugger *debugger = desk->debugger;
    const struct sim *sim = debugger->cursor.now.sim;
    debugger->focus = NO_SUBJECT;
    if (sim_has_ended(sim)) {
        struct match ending = turning_point_last_ending(
            debugger->cursor.timeline, position_after(sim->state->ended_at), RECENT_FRAMES);
        cursor_rest(&debugger->cursor);
        debugger->focus = ending.tag ? ending.happening.who : NO_SUBJECT;
    }
    if (debugger->focus.id == NOBODY && sim->world->roster(sim, FAMILY_ACTOR).count > 0)
        desk_select_next(desk, 1);
}
