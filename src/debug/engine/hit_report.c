#include "debug/engine/hit_report.h"

#include <inttypes.h>
#include <string.h>

enum { CHANGES_SAID = 12 };

struct change_report {
    struct debugger *debugger;
    struct moment before;
    struct reply *reply;
    json_t *changes;
};

static json_t *read_or_null(const struct path *path, const struct moment *moment,
                            struct short_text *shown)
{
    struct value value = {VALUE_NAME, 0, "gone"};
    bool is_present = path_read(path, moment, &value);
    *shown = value_format(value);
    return is_present ? value_to_json(value) : json_null();
}

/* Says whether it has changed. */
static bool report_value(struct change_report *report, const struct path *path)
{
    struct short_text name = path_format_name(path);
    struct short_text old;
    struct short_text new;
    json_t *change = json_pack("{so so}", "old", read_or_null(path, &report->before, &old), "new",
                               read_or_null(path, &report->debugger->cursor.now, &new));
    bool is_news = strcmp(old.text, new.text) != 0 && !json_object_get(report->changes, name.text);
    if (is_news) {
        json_object_set(report->changes, name.text, change);
        if (json_object_size(report->changes) == 1 && path->subject.id != NOBODY)
            report->debugger->selection = path->subject;
        if (json_object_size(report->changes) <= CHANGES_SAID)
            reply_say(report->reply, "  %s = %s, from %s", name.text, new.text, old.text);
    }
    json_decref(change);
    return is_news;
}

static void report_path(void *context, const struct path *path)
{
    struct change_report *report = context;
    const struct attribute *table;
    const void *record;
    if (report_value(report, path) || !path_is_record(path) ||
        !path_record(path, report->before.sim, &table, &record) ||
        !path_record(path, report->debugger->cursor.now.sim, &table, &record))
        return;
    struct path field = *path;
    for (; table->name; table++) {
        field.field = table->name;
        report_value(report, &field);
    }
}

/* The moment at which the present phase was about to begin. */
static struct moment moment_before(struct cursor *cursor)
{
    cursor_recall_phase_start(cursor);
    const struct world *world = cursor->now.sim->world;
    frame_count frame = cursor->now.at.frame;
    struct moment before = {cursor->before, position_after(frame - 1),
                            phase_ending(world, frame - 1)};
    for (const struct phase *phase = world->phases; phase < cursor->now.phase; phase++)
        if (phase_runs_on(phase, clock_part(frame)))
            before = (struct moment){cursor->before, cursor->now.at, phase};
    /* The clock turns over ahead of the first phase, and some fields are worked out from it. */
    cursor->before->state->frame = before.at.frame;
    return before;
}

static void report_changes(struct debugger *debugger, const struct path *watched,
                           struct reply *reply)
{
    struct change_report report = {debugger, moment_before(&debugger->cursor), reply,
                                   json_object()};
    /* Both, for those that have come or gone. */
    path_visit_each(watched, debugger->cursor.now.sim, report_path, &report);
    path_visit_each(watched, report.before.sim, report_path, &report);
    if (json_object_size(report.changes) > CHANGES_SAID)
        reply_say(reply, "  and %zu more", json_object_size(report.changes) - CHANGES_SAID);
    reply_set(reply, "changes", report.changes);
    struct short_text shown;
    if (watched->subject.id != ANYONE)
        reply_set(reply, "value", read_or_null(watched, &debugger->cursor.now, &shown));
}

void hit_report(struct debugger *debugger, const struct breakpoint *hit, struct reply *reply)
{
    reply_set(reply, "id", json_integer(hit->id));
    reply_say(reply, "  hit %" PRId32 ": %s", hit->id, breakpoint_format(hit).text);
    struct subject witness = condition_witness(&hit->test, &debugger->cursor.now);
    if (witness.id != NOBODY) {
        debugger->selection = witness;
        reply_set(reply, family_names[witness.family], json_integer(witness.id));
        reply_say(reply, "  it holds for %s", subject_format(witness, NULL).text);
    }
    if (hit->trigger == ON_CHANGE)
        report_changes(debugger, &hit->watched, reply);
    if (hit->is_temporary)
        breakpoints_delete(&debugger->breakpoints, hit->id);
}
