#include "cli/subcommands/verify_json.h"

#include "base/must.h"
#include "base/table.h"
#include "debug/json_lines.h"

TABLE_BEGIN(statuses);
static const char *const statuses[] = {
    [ROW(FOUND_SOUND)] = "passed",      [ROW(FOUND_WANTING)] = "failed",
    [ROW(FOUND_UNREADABLE)] = "failed", [ROW(FOUND_NO_REPLAY)] = "no_replay",
    [ROW(FOUND_MISSING)] = "missing",
};
TABLE_END(statuses, FINDING_COUNT);

static void add_ending(json_t *row, const struct ending_seen *seen)
{
    json_object_set_new(row, "outcome", json_string(outcome_names[seen->outcome]));
    json_object_set_new(row, "tic", json_integer(seen->tic));
    if (seen->outcome == OUTCOME_WON)
        json_object_set_new(row, "score", json_integer(seen->score));
    if (seen->late > 0)
        json_object_set_new(row, "late", json_integer(seen->late));
}

/* A level that could be loaded has only warnings among its problems. */
static void add_problems(json_t *row, const struct judgement *judgement)
{
    json_object_set_new(row, "warnings", json_array());
    json_object_set_new(row, "errors", json_array());
    json_t *list = json_object_get(row, judgement->loaded ? "warnings" : "errors");
    for (size_t i = 0; i < judgement->problems.kept; i++)
        json_array_append_new(list, json_string(judgement->problems.messages[i]));
}

void verify_json_print(const char *level, const char *file, const struct judgement *judgement)
{
    bool failed = judgement->finding == FOUND_WANTING || judgement->finding == FOUND_UNREADABLE;
    json_t *row =
        must(json_pack("{soso*sbssso}", "level", json_lines_text(level), "file",
                       file ? json_lines_text(file) : NULL, "ok", !failed, "status",
                       statuses[judgement->finding], "reason", json_lines_text(judgement->words)));
    if (judgement->basis != BASIS_NO_RUN)
        add_ending(row, &judgement->ending);
    if (judgement->basis == BASIS_IDLE_RUN)
        json_object_set_new(row, "idle", json_true());
    if (judgement->par > 0)
        json_object_set_new(row, "par", json_integer(judgement->par));
    add_problems(row, judgement);
    json_lines_print(row);
    json_decref(row);
}

void verify_json_sum_up(const struct verify_tally *tally)
{
    const size_t *found = tally->found;
    json_t *row = must(json_pack(
        "{sIsIsIsIsIsI}", "passed", (json_int_t)found[FOUND_SOUND], "failed",
        (json_int_t)verify_tally_failed(tally), "no_replay", (json_int_t)found[FOUND_NO_REPLAY],
        "missing", (json_int_t)found[FOUND_MISSING], "warnings", (json_int_t)tally->warnings,
        "bad_paths", (json_int_t)tally->bad_paths));
    json_lines_print(row);
    json_decref(row);
}
