#include "ui/debugger/state/debugger_ui.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "debug/engine/seek_task.h"

/* Processor time between looks at the keyboard, for a command and for the overview. */
enum { WORK_CLOCKS = CLOCKS_PER_SEC / 100, SURVEY_CLOCKS = CLOCKS_PER_SEC / 250 };
enum { RECENT_FRAMES = 25 * FRAMES_PER_TIC };

static void take_reply(struct debugger_ui *ui)
{
    if (ui->logging == COMMAND_QUIET && !reply_has_failed(&ui->reply))
        reply_clear(&ui->reply);
    /* A route that cannot be traced would otherwise be asked for again and again. */
    if (ui->logging == COMMAND_QUIET && reply_has_failed(&ui->reply))
        ui->showing_route = false;
    const char *text = reply_text(&ui->reply);
    if (ui->logging == COMMAND_LOGGED) {
        transcript_add(&ui->transcript, reply_has_failed(&ui->reply) ? TONE_ERROR : TONE_ANSWER,
                       text);
        ui->scroll[PANE_LOG] = 0;
    }
    ui->showing_reply =
        ui->logging == COMMAND_LOGGED && (int32_t)strlen(text) > ui->layout.status.width;
    ui->showing_route &= !ui->showing_reply;
    ui->scroll[PANE_PROBES] = 0;
    ui->leaving = ui->debugger->quitting;
    if (ui->debugger->selection.id == NOBODY)
        debugger_ui_select_likeliest(ui);
}

void debugger_ui_work(struct debugger_ui *ui)
{
    clock_t until = clock() + WORK_CLOCKS;
    while (debugger_is_busy(ui->debugger) && clock() < until)
        debugger_work(ui->debugger, &ui->reply);
    if (!debugger_is_busy(ui->debugger))
        take_reply(ui);
}

void debugger_ui_source(struct debugger_ui *ui)
{
    struct debugger *debugger = ui->debugger;
    const struct script_file *file = debugger_sourced(debugger);
    size_t depth = debugger->source_count;
    ui->logging = COMMAND_LOGGED;
    debugger_begin_sourced(debugger, &ui->reply);
    bool was_command = ui->reply.fields || debugger_is_busy(debugger);
    if (debugger->source_count >= depth && was_command)
        transcript_add(&ui->transcript, TONE_COMMAND, file->line);
    debugger_ui_work(ui);
}

void debugger_ui_survey(struct debugger_ui *ui)
{
    clock_t until = clock() + SURVEY_CLOCKS;
    while (overview_update(&ui->overview, ui->debugger) && clock() < until)
        overview_work(&ui->overview, ui->debugger);
}

void debugger_ui_interrupt(struct debugger_ui *ui)
{
    if (debugger_is_busy(ui->debugger))
        debugger_interrupt(ui->debugger, &ui->reply);
    else
        reply_clear(&ui->reply);
    if (debugger_sourced(ui->debugger))
        reply_say(&ui->reply, "Stopped before the end of %s.",
                  debugger_sourced(ui->debugger)->path);
    debugger_stop_sourcing(ui->debugger);
    take_reply(ui);
}

/* Even if the log is hidden for now. */
static int32_t log_columns(const struct debugger_ui *ui)
{
    struct layout layout = ui->layout;
    struct point size = {layout.keys.width, layout.keys.top + 1};
    if (box_is_empty(layout.panes[PANE_LOG]))
        layout = layout_make(size, PANE_LOG, debugger_world(ui->debugger));
    return layout.panes[PANE_LOG].width - 1;
}

void debugger_ui_command(struct debugger_ui *ui, enum command_logging logging, const char *format,
                         ...)
{
    char line[PROMPT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    ui->logging = logging;
    ui->debugger->options.page_columns = log_columns(ui);
    if (ui->logging == COMMAND_LOGGED)
        transcript_add(&ui->transcript, TONE_COMMAND, line);
    debugger_begin(ui->debugger, line, &ui->reply);
    debugger_ui_work(ui);
}

void debugger_ui_return(struct debugger_ui *ui, struct position position)
{
    reply_clear(&ui->reply);
    ui->logging = COMMAND_QUIET;
    pending_seek_return(seek_task_start(ui->debugger), position);
    debugger_work(ui->debugger, &ui->reply);
    debugger_ui_work(ui);
}

void debugger_ui_note(struct debugger_ui *ui, const char *format, ...)
{
    reply_clear(&ui->reply);
    ui->logging = COMMAND_UNLOGGED;
    va_list arguments;
    va_start(arguments, format);
    reply_say_list(&ui->reply, format, arguments);
    va_end(arguments);
}

/* How far on `to` is from `from`, going round all possible subjects in that direction. */
static int64_t distance_round(struct subject from, struct subject to, int32_t direction)
{
    const int64_t family_span = INT64_C(1) << 32;
    int64_t distance =
        direction * (((int64_t)to.family - from.family) * family_span + ((int64_t)to.id - from.id));
    return distance > 0 ? distance : distance + FAMILY_COUNT * family_span;
}

void debugger_ui_select_next(struct debugger_ui *ui, int32_t direction)
{
    const struct sim *sim = ui->debugger->cursor.now.sim;
    struct subject from = ui->debugger->selection;
    int64_t least = INT64_MAX;
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        struct roster roster = sim->world->roster(sim, family);
        for (size_t i = 0; i < roster.count; i++) {
            struct subject subject = {family, roster_at(roster, i)->id};
            if (roster_at(roster, i)->removed || distance_round(from, subject, direction) >= least)
                continue;
            least = distance_round(from, subject, direction);
            ui->debugger->selection = subject;
        }
    }
    ui->scroll[PANE_PROBES] = 0;
}

void debugger_ui_select_likeliest(struct debugger_ui *ui)
{
    struct debugger *debugger = ui->debugger;
    const struct sim *sim = debugger->cursor.now.sim;
    struct match ending = {0};
    if (sim_has_ended(sim))
        ending = last_ending_find(debugger->cursor.timeline, position_after(sim->state->ended_at),
                                  RECENT_FRAMES);
    debugger->selection =
        ending.tag ? ending.event.who : subject_of(sim, sim->world->protagonist(sim));
    if (debugger->selection.id == NOBODY && sim->world->roster(sim, FAMILY_ACTOR).count > 0)
        debugger_ui_select_next(ui, 1);
}

const struct route *debugger_ui_route(const struct debugger_ui *ui)
{
    const struct route *route = ui->showing_route ? debugger_answers(ui->debugger)->route : NULL;
    return route && subject_same(route->subject, ui->debugger->selection) ? route : NULL;
}

void debugger_ui_keep_route(struct debugger_ui *ui)
{
    if (!ui->showing_route || debugger_ui_route(ui) || debugger_is_busy(ui->debugger))
        return;
    if (ui->debugger->selection.id == NOBODY)
        debugger_ui_note(ui, "Nobody is selected.");
    else
        debugger_ui_command(ui, COMMAND_QUIET, "route");
    ui->showing_route = debugger_is_busy(ui->debugger) || debugger_ui_route(ui);
}
