#include "support/suite.h"

#include <ftw.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Only there to end a hung test: sanitisers on a busy machine are slow. */
enum { TIMEOUT_SECONDS = 120 };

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

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    if (argc < 1 || !mkdtemp(scratch_root))
        return EXIT_FAILURE;

    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, make_scratch_folder, NULL);
    add_tests(tests);
    Suite *suite = suite_create(argv[0]);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int status = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0
                     ? EXIT_SUCCESS
                     : EXIT_FAILURE;
    srunner_free(runner);
    nftw(scratch_root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return status;
}
