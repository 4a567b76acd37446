/* Caps on the disk that a folder takes. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/suite.h"
#include "text/paths.h"
#include "text/quota.h"

static bool write_kib(const char *name, size_t kib)
{
    static const char zeros[64 << 10];
    return file_replace(scratch_path(name), zeros, kib << 10);
}

static void cap(const char *kib)
{
    mkdir(scratch_path("own"), S_IRWXU);
    mkdir(scratch_path("own/inner"), S_IRWXU);
    char *quotas = path_format("%s %s\n8 %s", kib, scratch_path("own"), scratch_path("own/inner"));
    setenv(QUOTAS_VARIABLE, quotas, true);
    free(quotas);
}

START_TEST(a_write_past_the_cap_fails_and_leaves_the_old_file)
{
    cap("24");
    ck_assert(write_kib("own/a", 12));
    ck_assert(write_kib("own/a", 20));
    ck_assert(!write_kib("own/a", 21));
    ck_assert_int_eq(errno, EDQUOT);
    ck_assert(!write_kib("own/b", 1));
    ck_assert_int_eq(folder_kib(scratch_path("own")), 24);
    ck_assert(write_kib("owner", 64));
}
END_TEST

START_TEST(an_inner_folder_keeps_to_both_caps)
{
    cap("24");
    ck_assert(!write_kib("own/inner/a", 12));
    ck_assert(write_kib("own/a", 16));
    ck_assert(!write_kib("own/inner/a", 8));
    ck_assert(write_kib("own/inner/a", 4));
}
END_TEST

START_TEST(what_does_not_grow_is_saved_even_over_the_cap)
{
    cap("0");
    ck_assert(write_kib("own/a", 40));
    cap("8");
    ck_assert(write_kib("own/a", 40));
    ck_assert(write_kib("own/a", 20));
    ck_assert(!write_kib("own/a", 40));
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_write_past_the_cap_fails_and_leaves_the_old_file);
    add_test(suite, an_inner_folder_keeps_to_both_caps);
    add_test(suite, what_does_not_grow_is_saved_even_over_the_cap);
}
