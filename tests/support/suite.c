#include "support/suite.h"

#include <ftw.h>
#include <limits.h>
#include <locale.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Only there to end a hung test: sanitisers on a busy machine are slow. */
enum { TIMEOUT_SECONDS = 120 };

/* As Automake's test driver reads it. */
enum { EXIT_SKIPPED = 77 };

struct suite {
    Suite *cases;
    SFun set_up, tear_down;
};

static char scratch_root[] = "/tmp/weasels-test-XXXXXX";
static char scratch_folder[sizeof scratch_root + 8];

static void make_scratch_folder(void)
{
    snprintf(scratch_folder, sizeof scratch_folder, "%s/XXXXXX", scratch_root);
    ck_assert_ptr_nonnull(mkdtemp(scratch_folder));
}

const char *scratch_path(const char *name)
{
    static char paths[8][PATH_MAX];
    static size_t turn;
    char *path = paths[turn++ % 8];
    snprintf(path, PATH_MAX, "%s/%s", scratch_folder, name);
    return path;
}

const char *scratch_bytes(const char *name, const void *bytes, size_t size)
{
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fwrite(bytes, 1, size, file), size);
    ck_assert_int_eq(fclose(file), 0);
    return path;
}

const char *scratch_file(const char *name, const char *text)
{
    return scratch_bytes(name, text, strlen(text));
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void use_fixture(struct suite *suite, SFun set_up, SFun tear_down)
{
    suite->set_up = set_up;
    suite->tear_down = tear_down;
}

void add_loop_test(struct suite *suite, const TTest *test, int first, int end)
{
    TCase *test_case = tcase_create(test->name);
    tcase_set_timeout(test_case, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(test_case, make_scratch_folder, NULL);
    tcase_add_checked_fixture(test_case, suite->set_up, suite->tear_down);
    tcase_add_loop_test(test_case, test, first, end);
    suite_add_tcase(suite->cases, test_case);
}

void add_test(struct suite *suite, const TTest *test)
{
    add_loop_test(suite, test, 0, 1);
}

/* Its path under tests/, wherever the program was started from: "text/test_document". */
static const char *suite_name(const char *program)
{
    const char *name = program;
    for (const char *at = program; (at = strstr(at, "tests/")); at = name)
        name = at + strlen("tests/");
    return name;
}

static int exit_status(SRunner *runner)
{
    if (srunner_ntests_run(runner) > 0)
        return srunner_ntests_failed(runner) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
    bool selecting = getenv("CK_RUN_CASE") || getenv("CK_RUN_SUITE");
    return selecting ? EXIT_SKIPPED : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    if (argc < 1 || !mkdtemp(scratch_root))
        return EXIT_FAILURE;

    struct suite suite = {.cases = suite_create(suite_name(argv[0]))};
    add_tests(&suite);

    SRunner *runner = srunner_create(suite.cases);
    srunner_run_all(runner, CK_ENV);
    int status = exit_status(runner);
    srunner_free(runner);
    nftw(scratch_root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return status;
}
