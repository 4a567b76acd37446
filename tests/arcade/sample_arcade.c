#include "arcade/sample_arcade.h"

#include <stdlib.h>

#include "base/must.h"
#include "text/paths.h"

void sample_arcade_write(const char *host_lines)
{
    put_file("levels/fields/pack.ini", "[pack]\ntitle = Fields\n");
    put_file("levels/" FIRST_LEVEL ".level", FLAME_LEVEL);
    put_file("levels/" FIRST_LEVEL ".replay", FLAME_SOLUTION);
    put_file("levels/" SECOND_LEVEL ".level", FLAME_LEVEL);
    setenv("WEASELS_LEVELS", scratch_path("levels"), true);
    char *rules = must(path_format("[host]\nmemory-mib = 0\n%s", host_lines));
    put_file("arcade/host.ini", rules);
    free(rules);
}

struct arcade sample_arcade_open(const char *host_lines)
{
    sample_arcade_write(host_lines);
    struct problems problems = {0};
    struct arcade arcade;
    ck_assert_msg(arcade_open(&arcade, scratch_path("arcade"), &problems), "%s",
                  problems_first(&problems));
    return arcade;
}

int64_t sample_player(const struct arcade *arcade, const char *nickname)
{
    char key[100];
    snprintf(key, sizeof key, "key-of-%s", nickname);
    struct account account;
    ck_assert_pstr_eq(account_enrol(arcade->database, key, nickname, 0, &account), NULL);
    return account.id;
}

struct database *sample_arcade_lock(void)
{
    struct problems problems = {0};
    struct database *other = database_open(scratch_path("arcade/arcade.db"), &problems);
    ck_assert_ptr_nonnull(other);
    database_begin(other, DATABASE_WRITE);
    return other;
}

size_t count_files(const char *folder, const char *ending)
{
    struct path_list files = {0};
    path_list_gather(&files, scratch_path(folder), ending);
    size_t count = files.count;
    path_list_free(&files);
    return count;
}
