/* The safe way to write a file. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/suite.h"
#include "text/paths.h"
#include "text/whole_file.h"

static void assert_holds(const char *name, const char *wanted)
{
    struct problems problems = {0};
    size_t size;
    char *text = file_read(scratch_path(name), 1, &size, &problems);
    ck_assert_pstr_eq(text, wanted);
    free(text);
}

static bool replace(const char *name, const char *text)
{
    return file_replace(scratch_path(name), text, strlen(text));
}

static size_t count_drafts(void)
{
    struct path_list drafts = {0};
    ck_assert(path_list_gather(&drafts, scratch_path(""), ".tmp"));
    size_t count = drafts.count;
    path_list_free(&drafts);
    return count;
}

static struct stat status_of(const char *name)
{
    struct stat status;
    ck_assert_int_eq(lstat(scratch_path(name), &status), 0);
    return status;
}

START_TEST(permissions_are_kept)
{
    ck_assert_int_eq(chmod(scratch_file("a", "old"), 0640), 0);
    ck_assert(replace("a", "new"));
    assert_holds("a", "new");
    ck_assert_int_eq(status_of("a").st_mode & 0777, 0640);
    ck_assert_uint_eq(count_drafts(), 0);
}
END_TEST

START_TEST(symbolic_links_are_followed_even_to_nothing)
{
    ck_assert_int_eq(symlink("b", scratch_path("a")), 0);
    ck_assert_int_eq(symlink("c", scratch_path("b")), 0);
    ck_assert(replace("a", "one") && replace("a", "two"));
    assert_holds("c", "two");
    ck_assert(S_ISLNK(status_of("a").st_mode) && S_ISLNK(status_of("b").st_mode));

    ck_assert_int_eq(symlink("loop", scratch_path("loop")), 0);
    ck_assert(!replace("loop", "one") && errno == ELOOP);
}
END_TEST

START_TEST(hard_links_see_the_new_contents)
{
    ck_assert_int_eq(link(scratch_file("a", "old"), scratch_path("b")), 0);
    ck_assert(replace("a", "longer"));
    assert_holds("b", "longer");
    ck_assert(replace("a", "x"));
    assert_holds("b", "x");
}
END_TEST

START_TEST(a_failed_write_leaves_the_old_file)
{
    const char *path = scratch_file("a", "old");
    if (_i == 1)
        ck_assert_int_eq(link(path, scratch_path("b")), 0);
    struct rlimit usual;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, usual.rlim_max});
    bool replaced = replace("a", "much too long");
    int cause = errno;
    setrlimit(RLIMIT_FSIZE, &usual);

    ck_assert(!replaced);
    ck_assert_int_eq(cause, EFBIG);
    assert_holds("a", "old");
    ck_assert_uint_eq(count_drafts(), 0);
}
END_TEST

static bool die_half_way(void *context, FILE *stream)
{
    (void)context;
    fputs("half", stream);
    fflush(stream);
    return raise(SIGKILL) == 0;
}

START_TEST(only_a_killed_writer_s_draft_is_cleared)
{
    const char *path = scratch_file("a", "old");
    pid_t writer = fork();
    if (writer == 0)
        _exit(file_replace_with(path, die_half_way, NULL));
    ck_assert_int_eq(waitpid(writer, NULL, 0), writer);
    assert_holds("a", "old");
    ck_assert_uint_eq(count_drafts(), 1);

    char *living = path_format("a.%ld.tmp", (long)getppid());
    scratch_file(living, "at work");
    scratch_file("a.notes.tmp", "mine");
    ck_assert(replace("a", "new"));
    ck_assert_uint_eq(count_drafts(), 2);
    assert_holds(living, "at work");
    free(living);
}
END_TEST

START_TEST(the_longest_name_can_be_written)
{
    char name[256] = "";
    memset(name, 'n', sizeof name - 1);
    ck_assert(replace(name, "new"));
    assert_holds(name, "new");
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, permissions_are_kept);
    add_test(suite, symbolic_links_are_followed_even_to_nothing);
    add_test(suite, hard_links_see_the_new_contents);
    add_loop_test(suite, a_failed_write_leaves_the_old_file, 0, 2);
    add_test(suite, only_a_killed_writer_s_draft_is_cleared);
    add_test(suite, the_longest_name_can_be_written);
}
