#include "cli/host/operator.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "arcade/live/seats.h"
#include "arcade/publishing.h"
#include "base/table.h"
#include "cli/common/installing.h"
#include "cli/common/report.h"
#include "cli/host/scores.h"
#include "packs/staging.h"
#include "profile/level_summary.h"
#include "text/paths.h"
#include "text/quota.h"

enum { FAREWELL_TRIES = 200, FAREWELL_PAUSE_NS = 50000000 };

struct order {
    const struct arcade *arcade;
    char *const *arguments; /* the command's own, and then NULL */
    const struct options *options;
};

static int report(struct problems *problems)
{
    int status = problems->count > 0 ? EXIT_BAD_INPUT : EXIT_FINE;
    cli_report(problems);
    return status;
}

static int check(const struct order *order)
{
    cli_say("The arcade in %s is ready.", order->arcade->folder);
    return EXIT_FINE;
}

struct roll_call {
    const struct arcade *arcade;
    struct crowd crowd;
};

static void print_player(void *context, const struct account_facts *facts)
{
    const struct roll_call *roll = context;
    char *folder = arcade_player_folder(roll->arcade, facts->account.id);
    char seen[sizeof "2000-01-01"] = "here now";
    struct tm day;
    if (crowd_logins(&roll->crowd, facts->account.id) == 0 && gmtime_r(&facts->seen_at, &day))
        strftime(seen, sizeof seen, "%Y-%m-%d", &day);
    cli_say("%6" PRId64 "  %4d  %7d  %8" PRId64 "  %-10s  %s", facts->account.id, facts->keys,
            facts->entries, folder_kib(folder), seen, facts->account.nickname.text);
    free(folder);
}

static int list_players(const struct order *order)
{
    struct roll_call roll = {.arcade = order->arcade};
    crowd_read(&roll.crowd, order->arcade, SEATS_OCCUPIED);
    cli_say("folder  keys  entries  disk KiB  last seen   nickname");
    const char *fault = accounts_list(order->arcade->database, print_player, &roll);
    free(roll.crowd.items);
    return fault ? cli_fail("%s", fault) : EXIT_FINE;
}

static bool find_player(const struct order *order, struct account *account)
{
    const char *fault = account_called(order->arcade->database, order->arguments[0], account);
    if (fault)
        cli_fail("%s: %s", order->arguments[0], fault);
    return !fault;
}

static int rename_player(const struct order *order)
{
    struct account account;
    if (!find_player(order, &account))
        return EXIT_BAD_INPUT;
    struct nickname old = account.nickname;
    const char *fault = account_rename(order->arcade->database, &account, order->arguments[1]);
    if (fault)
        return cli_fail("%s: %s", order->arguments[1], fault);
    cli_say("%s is now %s.", old.text, account.nickname.text);
    return EXIT_FINE;
}

/* A visit saves as it ends, and would make the folder again. */
static bool end_visits(const struct arcade *arcade, int64_t player)
{
    struct crowd crowd = {0};
    bool are_gone = false;
    for (int32_t tries = 0; !are_gone && tries < FAREWELL_TRIES; tries++) {
        crowd_read(&crowd, arcade, SEATS_OCCUPIED);
        for (size_t i = 0; i < crowd.count; i++)
            if (crowd.items[i].presence.account.id == player)
                kill(crowd.items[i].presence.process, SIGTERM);
        are_gone = crowd_logins(&crowd, player) == 0;
        if (!are_gone)
            nanosleep(&(struct timespec){.tv_nsec = FAREWELL_PAUSE_NS}, NULL);
    }
    free(crowd.items);
    return are_gone;
}

static void remove_levels_of(const struct arcade *arcade, int64_t player, struct problems *problems)
{
    struct publications all = {0};
    const char *fault = publications_load(&all, arcade->database);
    if (fault)
        problems_add(problems, MADE_HERE_TITLE, 0, "%s", fault);
    for (size_t i = 0; i < all.count && problems->count == 0; i++)
        if (all.items[i].author.id == player)
            publishing_remove(arcade, all.items[i].number, problems);
    free(all.items);
}

/* The record goes before the files, so that a locked database leaves the player whole. */
static int remove_player(const struct order *order)
{
    const struct arcade *arcade = order->arcade;
    struct account account;
    if (!find_player(order, &account))
        return EXIT_BAD_INPUT;
    struct problems problems = {0};
    end_visits(arcade, account.id); /* so that they publish no more meanwhile */
    remove_levels_of(arcade, account.id, &problems);
    if (problems.count > 0)
        return report(&problems);
    const char *fault = account_remove(arcade->database, account.id);
    if (fault)
        return cli_fail("%s", fault);
    char *folder = arcade_player_folder(arcade, account.id);
    if (!end_visits(arcade, account.id))
        problems_add(&problems, folder, 0, "a visit has not ended; remove this folder when it has");
    else if (!tree_remove(folder) && errno != ENOENT)
        problems_add(&problems, folder, 0, "cannot be removed: %s", strerror(errno));
    else
        cli_say("Removed %s, with their keys, files, entries and published levels.",
                account.nickname.text);
    free(folder);
    return report(&problems);
}

static int list_levels(const struct order *order)
{
    struct publications all = {0};
    const char *fault = publications_load(&all, order->arcade->database);
    cli_say("number  %-*s  title", LONGEST_NICKNAME, "author");
    for (size_t i = 0; i < all.count; i++) {
        struct level_summary summary = level_summary_of(publication_name(all.items[i].number).text);
        cli_say("%6" PRId64 "  %-*s  %s", all.items[i].number, LONGEST_NICKNAME,
                all.items[i].author.nickname.text, summary.broken ? "(missing)" : summary.title);
        level_summary_free(&summary);
    }
    free(all.items);
    return fault ? cli_fail("%s", fault) : EXIT_FINE;
}

static bool is_meant(int64_t number, const char *asked)
{
    char *rest;
    int64_t asked_number = strtoll(asked, &rest, 10);
    if (*asked && !*rest)
        return asked_number == number;
    struct level_summary summary = level_summary_of(publication_name(number).text);
    bool is_titled_so = text_same(summary.title, asked);
    level_summary_free(&summary);
    return is_titled_so || publication_number_of(asked) == number;
}

/* By its number, name or title. On NOT_PUBLISHED it has said why. */
static int64_t find_level(const struct order *order)
{
    const char *asked = order->arguments[0];
    struct publications all = {0};
    const char *fault = publications_load(&all, order->arcade->database);
    int64_t number = NOT_PUBLISHED;
    int32_t found = 0;
    for (size_t i = 0; i < all.count; i++) {
        if (is_meant(all.items[i].number, asked)) {
            number = all.items[i].number;
            found++;
        }
    }
    free(all.items);
    if (fault)
        cli_fail("%s", fault);
    else if (found != 1)
        cli_fail("%s published level is '%s'; 'levels' gives their numbers",
                 found ? "more than one" : "no", asked);
    return found == 1 ? number : NOT_PUBLISHED;
}

static int rename_level(const struct order *order)
{
    struct problems problems = {0};
    int64_t number = find_level(order);
    if (number == NOT_PUBLISHED)
        return EXIT_BAD_INPUT;
    if (publishing_retitle(number, order->arguments[1], &problems))
        cli_say("Level %" PRId64 " is now %s.", number, order->arguments[1]);
    return report(&problems);
}

static int remove_level(const struct order *order)
{
    struct problems problems = {0};
    int64_t number = find_level(order);
    if (number == NOT_PUBLISHED)
        return EXIT_BAD_INPUT;
    if (publishing_remove(order->arcade, number, &problems))
        cli_say("Removed level %" PRId64 " and its scoreboard. Its author keeps their own copy.",
                number);
    return report(&problems);
}

static int print_scores(const struct order *order)
{
    return scores_print(order->arcade, order->arguments[0]);
}

static int install(const struct order *order)
{
    return packs_install(order->arguments[0], order->options->name, FOR_ARCADE);
}

static int uninstall(const struct order *order)
{
    return packs_uninstall(order->arguments[0], FOR_ARCADE);
}

static const struct operator_command {
    const char *name, *arguments, *summary;
    int fewest, most;
    int (*run)(const struct order *order);
    bool may_make_arcade;
} commands[] = {
    {"check", "", "make the arcade if need be, and check host.ini", 0, 0, check, true},
    {"players", "", "list the players", 0, 0, .run = list_players},
    {"rename-player", "OLD NEW", "change a nickname", 2, 2, .run = rename_player},
    {"remove-player", "NICKNAME", "remove a player and all that is theirs", 1, 1,
     .run = remove_player},
    {"levels", "", "list the published levels", 0, 0, .run = list_levels},
    {"rename-level", "N TITLE", "change a published level's title", 2, 2, .run = rename_level},
    {"remove-level", "N", "remove a published level", 1, 1, .run = remove_level},
    {"install", "FILE.zip", "add a pack for everybody, or update it", 1, 1, install, true},
    {"uninstall", "NAME", "remove such a pack", 1, 1, .run = uninstall},
    {"scores", "[LEVEL]", "print a scoreboard", 0, 1, .run = print_scores},
};

void operator_describe(void)
{
    enum { USAGE_WIDTH = 23 };
    puts("\nWith no command it is one visit, as sshd's ForceCommand. The commands are:");
    for (const struct operator_command *each = commands; each < commands + COUNT_OF(commands);
         each++)
        printf("  %s %-*s %s\n", each->name, USAGE_WIDTH - (int)strlen(each->name), each->arguments,
               each->summary);
}

int operator_run(const struct options *options)
{
    const char *folder = options->arguments[0], *name = options->arguments[1];
    const char *const *names = ROW_NAMES(commands);
    int32_t index = names_find(names, name);
    if (index < 0)
        return cli_fail("unknown command '%s'; did you mean '%s'? See 'weasels host --help'", name,
                        names_nearest(names, name));
    const struct operator_command *command = &commands[index];
    int count = options->argument_count - 2;
    if (count < command->fewest || count > command->most)
        return cli_fail("usage: weasels host DIR %s %s", command->name, command->arguments);
    if (!command->may_make_arcade && !arcade_is_in(folder))
        return cli_fail("%s holds no arcade; 'weasels host DIR check' makes one", folder);

    struct problems problems = {0};
    struct arcade arcade;
    int status = arcade_open(&arcade, folder, &problems)
                     ? command->run(&(struct order){&arcade, options->arguments + 2, options})
                     : report(&problems);
    arcade_close(&arcade);
    return status;
}
