/* What the tables and the rules say in explanation is true of every shipped solution. */
#include <stdlib.h>

#include "base/array.h"
#include "debug/session.h"
#include "debug/travel/evidence.h"
#include "sim/digest.h"
#include "text/paths.h"

enum { FRAMES = 600 * FRAMES_PER_TIC };

static const char *const folders[] = {"fields", "ranch", "burrows", "cc2"};

/* These also come about with no probe of the entity's own. */
static const char *const unprobed[] = {"call",   "done",   "let-go",  "mate-lost", "barrier",
                                       "caught", "pinned", "crashed", NULL};

struct audit {
    struct subject asked;
    struct journal frame;
    int32_t decided, hindrances;
};

static void notice(void *context, const struct moment *moment, const struct event *event)
{
    struct audit *audit = context;
    if (event->kind == EVENT_PHASE_BEGUN)
        journal_clear(&audit->frame);
    if (event->kind == EVENT_HINDRANCE) {
        ck_assert(subject_is(audit->asked, moment->sim, event->entity));
        audit->hindrances++;
    }
    if (event->kind == EVENT_PROBE)
        journal_add(&audit->frame, moment, event);
    if (event->kind != EVENT_TRANSITION)
        return;
    struct recorded_event change = recorded_event_of(moment, event);
    const struct cause *cause = &change.type->machine->causes[change.transition.edge->cause];
    if (evidence_deciding_probe(&audit->frame, &change))
        audit->decided++;
    else if ((cause->on_hit || cause->on_miss) && names_find(unprobed, cause->name) < 0)
        ck_abort_msg("no probe decided '%s' at %s", cause->name,
                     clock_format(change.at.frame).text);
}

static void audit_level(const char *path, struct audit *audit)
{
    struct problems problems = {0};
    struct loaded_run run;
    bool has_solution = loaded_run_open_solution(&run, path, NULL, &problems);
    problems_clear(&problems);
    if (!has_solution)
        return;
    struct scan scan = scan_aside(run.timeline);
    audit->asked = subject_of(scan.scout, scan.scout->world->protagonist(scan.scout));
    audit->asked.id = max32(0, audit->asked.id);
    scan.asked_about = &audit->asked;
    scan_aim(&scan, 1, FRAMES);
    scan_finish(&scan, &(struct scanner){NULL, notice, audit});
    timeline_seek(run.timeline, FRAMES);
    ck_assert_msg(sim_hash(scan.scout) == sim_hash(timeline_sim(run.timeline)), "asking changed %s",
                  path);
    scan_close(&scan);
    loaded_run_close(&run);
}

START_TEST(probes_decide_as_the_rows_say_and_asking_changes_nothing)
{
    char *folder = path_format(SOURCE_DIR "/levels/%s", folders[_i]);
    struct path_list levels = {0};
    ck_assert(path_list_gather(&levels, folder, ".level"));
    struct audit audit = {0};
    for (size_t i = 0; i < levels.count; i++)
        audit_level(levels.items[i], &audit);
    ck_assert_int_gt(audit.decided, 10);
    ck_assert_int_gt(audit.hindrances, 100);
    journal_free(&audit.frame);
    path_list_free(&levels);
    free(folder);
}

void add_tests(struct suite *suite)
{
    add_loop_test(suite, probes_decide_as_the_rows_say_and_asking_changes_nothing, 0,
                  COUNT_OF(folders));
}
