/* Nicknames, keys and join codes. */
#include <stdlib.h>

#include "arcade/live/caller.h"
#include "arcade/sample_arcade.h"
#include "base/array.h"

static struct arcade arcade;

static void set_up(void)
{
    arcade = sample_arcade_open("");
}

static void tear_down(void)
{
    arcade_close(&arcade);
}

static const char *enrol(const char *key, const char *typed, time_t now)
{
    return account_enrol(arcade.database, key, typed, now, &(struct account){0});
}

static struct account account_of(const char *key)
{
    struct account account;
    ck_assert_pstr_eq(account_of_key(arcade.database, key, &account), NULL);
    return account;
}

static const struct {
    const char *typed, *taken;
} nicknames[] = {
    {"Ada", "Ada"},
    {"  Ada   L. ", "Ada L."},
    {"Zoë-2", "Zoë-2"},
    {"O'Neil", "O'Neil"},
    {"イタチ", "イタチ"},
    {"éééééééééééééééé", "éééééééééééééééé"},
    {"abcdefghijklmnopq", NULL},
    {"", NULL},
    {"   ", NULL},
    {"-rf", NULL},
    {"12345", NULL},
    {"GUEST", NULL},
    {"a\033[31m", NULL},
    {"a\xc2\x9b"
     "31m",
     NULL},
    {"a\xff", NULL},
    {"a\xe2\x80\x8bz", NULL},
    {"Ann\xe3\x85\xa4", NULL},
    {"\xd0\x90nn", NULL},
    {"a/../b", NULL},
    {"a\"b", NULL},
};

START_TEST(a_nickname_is_short_plain_text)
{
    struct nickname nickname;
    const char *complaint = nickname_take(&nickname, nicknames[_i].typed);
    ck_assert_pstr_eq(complaint ? NULL : nickname.text, nicknames[_i].taken);
}
END_TEST

START_TEST(a_nickname_is_unique_whatever_its_case)
{
    static const char *const pairs[][2] = {{"Ada", "aDA"}, {"Émile", "éMILE"}, {"Οδός", "ΟΔΌΣ"}};
    ck_assert_pstr_eq(enrol("one", pairs[_i][0], 0), NULL);
    assert_contains(enrol("other", pairs[_i][1], 0), "already");
    ck_assert_int_eq(account_of("other").id, GUEST);
    struct account one = account_of("one");
    ck_assert_str_eq(one.nickname.text, pairs[_i][0]);
}
END_TEST

START_TEST(two_first_logins_by_one_key_make_one_player)
{
    struct account second;
    ck_assert_pstr_eq(enrol("key", "Ada", 0), NULL);
    ck_assert_pstr_eq(account_enrol(arcade.database, "key", "Bea", 0, &second), NULL);
    ck_assert_str_eq(second.nickname.text, "Ada");
    ck_assert_pstr_eq(enrol("other", "Bea", 0), NULL);
}
END_TEST

START_TEST(a_code_joins_one_key_for_ten_minutes)
{
    int64_t ada = sample_player(&arcade, "Ada");
    struct join_code stale, code;
    account_issue_code(arcade.database, ada, 1000, &stale);
    account_issue_code(arcade.database, ada, 1000, &code);
    assert_contains(enrol("laptop", stale.text, 1001), "no code");
    code.text[4] = ' ';
    ck_assert_pstr_eq(enrol("laptop", code.text, 1599), NULL);
    ck_assert_int_eq(account_of("laptop").id, ada);
    assert_contains(enrol("thief", code.text, 1599), "no code");

    account_issue_code(arcade.database, ada, 2000, &code);
    assert_contains(enrol("late", code.text, 2600), "no code");
    ck_assert_int_eq(account_of("late").id, GUEST);
}
END_TEST

START_TEST(renaming_keeps_nicknames_apart)
{
    sample_player(&arcade, "Ada");
    sample_player(&arcade, "Bea");
    struct account bea = account_of("key-of-Bea");
    assert_contains(account_rename(arcade.database, &bea, "ADA"), "already");
    ck_assert_pstr_eq(account_rename(arcade.database, &bea, "BEA"), NULL);
    ck_assert_pstr_eq(account_rename(arcade.database, &bea, "Cy"), NULL);
    ck_assert_pstr_eq(enrol("new", "bea", 0), NULL);
}
END_TEST

START_TEST(a_removed_players_folder_is_never_anothers)
{
    int64_t ada = sample_player(&arcade, "Ada");
    ck_assert_pstr_eq(account_remove(arcade.database, ada), NULL);
    ck_assert_int_eq(account_of("key-of-Ada").id, GUEST);
    ck_assert_int_gt(sample_player(&arcade, "Ada"), ada);
}
END_TEST

START_TEST(a_player_is_known_while_the_database_is_locked)
{
    int64_t ada = sample_player(&arcade, "Ada");
    struct database *lock = sample_arcade_lock();
    ck_assert_int_eq(account_of("key-of-Ada").id, ada);
    database_close(lock);
}
END_TEST

static const struct {
    const char *file, *key;
} credentials[] = {
    {"publickey ssh-ed25519 AAAA\n", "AAAA"},
    {"publickey ssh-rsa BBBB", "BBBB"},
    {"password\npublickey ssh-ed25519 CCCC\r\npublickey ssh-rsa DDDD\n", "CCCC"},
    {"keyboard-interactive\n", NULL},
    {"hostbased ssh-ed25519 EEEE\n", NULL},
    {"publickey ssh-ed25519\n", NULL},
    {"", NULL},
};

START_TEST(the_key_is_the_first_that_sshd_names)
{
    struct problems problems = {0};
    setenv("SSH_USER_AUTH", scratch_file("auth", credentials[_i].file), true);
    setenv("SSH_CONNECTION", "192.0.2.7 50000 192.0.2.1 22", true);
    struct caller caller = caller_identify(&problems);
    ck_assert_pstr_eq(caller.key, credentials[_i].key);
    ck_assert_str_eq(caller.address, "192.0.2.7");
    ck_assert_uint_eq(problems.count, 0);
    free(caller.key);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_loop_test(suite, a_nickname_is_short_plain_text, 0, COUNT_OF(nicknames));
    add_loop_test(suite, a_nickname_is_unique_whatever_its_case, 0, 3);
    add_test(suite, two_first_logins_by_one_key_make_one_player);
    add_test(suite, a_code_joins_one_key_for_ten_minutes);
    add_test(suite, renaming_keeps_nicknames_apart);
    add_test(suite, a_removed_players_folder_is_never_anothers);
    add_test(suite, a_player_is_known_while_the_database_is_locked);
    add_loop_test(suite, the_key_is_the_first_that_sshd_names, 0, COUNT_OF(credentials));
}
