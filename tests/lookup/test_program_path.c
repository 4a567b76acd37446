#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lookup/program_path.h"
#include "support/suite.h"

static void assert_same_file(char *found, const char *path)
{
    char *real = realpath(path, NULL);
    ck_assert_ptr_nonnull(real);
    ck_assert_pstr_eq(found, real);
    free(real);
    free(found);
}

START_TEST(a_program_finds_its_own_file)
{
    assert_same_file(program_path(), BUILD_DIR "/tests/lookup/test_program_path");
}
END_TEST

START_TEST(a_command_is_found_as_a_shell_finds_it)
{
    ck_assert_int_eq(chdir(scratch_path("")), 0);
    static const char *const folders[] = {"bin", "data", "links", "nest", "nest/game", NULL};
    for (const char *const *folder = folders; *folder; folder++)
        ck_assert_int_eq(mkdir(*folder, 0700), 0);
    scratch_file("data/game", "not a program");
    ck_assert_int_eq(chmod(scratch_file("bin/game", ""), 0700), 0);
    ck_assert_int_eq(symlink("../bin/game", "links/game"), 0);

    assert_same_file(program_path_of("game", "missing:data:nest:bin"), "bin/game");
    assert_same_file(program_path_of("game", "links"), "bin/game");
    assert_same_file(program_path_of("./links/game", NULL), "bin/game");
    ck_assert_ptr_null(program_path_of("game", "data:"));
    ck_assert_ptr_null(program_path_of("game", NULL));
    ck_assert_int_eq(chdir("bin"), 0);
    assert_same_file(program_path_of("game", "missing:"), "game");
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_program_finds_its_own_file);
    add_test(suite, a_command_is_found_as_a_shell_finds_it);
}
