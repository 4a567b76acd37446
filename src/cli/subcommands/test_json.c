#include "cli/subcommands/test_json.h"

#include "base/must.h"
#include "debug/json_lines.h"

void test_json_print(const struct test_result *result, size_t number)
{
    json_t *row = must(json_pack("{sososi}", "script", json_lines_text(result->script), "file",
                                 json_lines_text(result->file), "line", result->line));
    if (result->kind == TEST_WARNING) {
        json_object_set_new(row, "warning", json_string(result->title));
    } else {
        json_object_set_new(row, "point", json_integer((json_int_t)number));
        json_object_set_new(row, "ok", json_boolean(result->kind == TEST_PASSED));
        json_object_update_missing(row, result->reply->fields);
    }
    json_lines_print(row);
    json_decref(row);
}

void test_json_sum_up(const struct test_tally *tally)
{
    json_t *row = must(
        json_pack("{sIsIsI}", "passed", (json_int_t)(tally->points - tally->failures), "failed",
                  (json_int_t)tally->failures, "warnings", (json_int_t)tally->warnings));
    json_lines_print(row);
    json_decref(row);
}
