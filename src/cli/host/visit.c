#include "cli/host/visit.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/live/allowance.h"
#include "arcade/live/visitor.h"
#include "base/must.h"
#include "base/table.h"
#include "cli/common/interactive.h"
#include "cli/common/report.h"
#include "cli/host/scores.h"
#include "profile/catalogue.h"
#include "term/size_guard.h"
#include "text/words.h"
#include "ui/arcade/attendant.h"
#include "ui/menus/title.h"
#include "ui/ranch/times.h"

#define HELP_LINE                                                                                  \
    "This is a weasels arcade: play with 'ssh -t HOST', or see 'ssh HOST scores [LEVEL]'."

enum { SIGNAL_STATUS = 128 };

struct ending {
    int status;
    char words[300]; /* for the log */
};

PRINTF_LIKE(2) static struct ending ending_of(int status, const char *format, ...)
{
    struct ending ending = {.status = status};
    va_list arguments;
    va_start(arguments, format);
    text_append_list(ending.words, sizeof ending.words, format, arguments);
    va_end(arguments);
    return ending;
}

static struct ending refuse(const char *reason)
{
    return ending_of(cli_fail("%s", reason), "refused: %s", reason);
}

static struct ending answer(const struct arcade *arcade, const char *command)
{
    struct words words;
    words_start(&words, command);
    if (!words_accept(&words, "scores")) {
        puts(HELP_LINE);
        return ending_of(EXIT_BAD_INPUT, "help");
    }
    const char *level = words_remain(&words) ? words_rest(&words) : NULL;
    return ending_of(scores_print(arcade, level), "scores");
}

/* For the handler of SIGABRT. */
static struct visitor *seated;

/* By now the terminal has been put right, and has wiped what was said at the time. */
static void explain_abort(int number)
{
    static const char words[] = "weasels: that needed more memory than this arcade allows.\nYour "
                                "work is kept as it was a moment before.\n";
    if (must_has_failed()) {
        visitor_note_out_of_memory(seated);
        (void)!write(STDERR_FILENO, words, sizeof words - 1);
    }
    raise(number);
}

static struct ending describe(struct terminal_result result, const struct attendant *attendant,
                              const struct visitor *visitor)
{
    const int32_t *caps = visitor->arcade->rules.caps;
    const char *cause = NULL;
    if (attendant->is_idle) {
        cli_fail("no key was pressed for %s, so the visit has ended.",
                 time_of_seconds(caps[CAP_IDLE_SECONDS]).text);
        cause = "idle";
    } else if (result.exit_status == SIGNAL_STATUS + SIGXCPU) {
        cli_fail("this visit has used all the processor time that the arcade allows.");
        cause = "out of processor time";
    } else if (result.exit_status == SIGNAL_STATUS + SIGTERM) {
        cli_fail("the arcade has ended this visit.");
        return ending_of(result.exit_status, "ended by the operator");
    }
    if (cause && visitor_id(visitor) != GUEST)
        fputs("Connect again to go on from there.\n", stderr);
    TABLE_BEGIN(endings);
    static const char *const endings[] = {
        [ROW(TERMINAL_FINISHED)] = "quit",
        [ROW(TERMINAL_HUNG_UP)] = "hung up",
        [ROW(TERMINAL_SIGNALLED)] = "interrupted",
        [ROW(TERMINAL_UNUSABLE)] = "no usable terminal",
    };
    TABLE_END(endings, TERMINAL_UNUSABLE + 1);
    return ending_of(result.exit_status, "%s", cause ? cause : endings[result.ending]);
}

static struct ending play(struct visitor *visitor, const struct options *options, bool lost_key)
{
    const char *refusal = visitor_sit(visitor);
    if (refusal)
        return refuse(refusal);
    seated = visitor;
    sigaction(SIGABRT,
              &(struct sigaction){.sa_handler = explain_abort, .sa_flags = (int)SA_RESETHAND},
              NULL);
    struct app *app = interactive_start(options);
    app->visitor = visitor;
    title_open(app);
    if (lost_key)
        notices_add(&app->notices, "The arcade could not read your key, so you are a guest.");
    /* The guard stops the app's clock, which must not stop the attendant's. */
    struct size_guard guard;
    struct attendant attendant;
    struct client bare = app_client(app);
    struct client client = attendant_client(&attendant, app, size_guard_wrap(&guard, &bare));
    return describe(interactive_run_through(app, &client, options), &attendant, visitor);
}

static struct ending admit(struct visitor *visitor, const struct options *options, bool lost_key)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    if (!allowance_impose(&visitor->arcade->rules))
        return refuse("The arcade cannot set its caps.");
    if (command && command[strspn(command, " \t")])
        return answer(visitor->arcade, command);
    if (!isatty(STDIN_FILENO)) {
        puts(HELP_LINE);
        return ending_of(EXIT_BAD_INPUT, "no terminal");
    }
    return play(visitor, options, lost_key);
}

int visit_run(const char *folder, const struct options *options)
{
    struct options kiosk = *options;
    kiosk.kiosk = true;
    catalogue_fence_own_levels(true);
    /* One who goes at once is still to be logged, and to give up their seat. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    struct problems problems = {0}, key_problems = {0};
    struct caller caller = caller_identify(&key_problems);
    struct arcade arcade;
    bool is_open = arcade_open(&arcade, folder, &problems);
    struct visitor visitor;
    const char *refusal = visitor_arrive(&visitor, &arcade, &caller);
    struct ending ending;
    if (!is_open || refusal)
        ending = refuse(is_open ? refusal : problems_first(&problems));
    else
        ending = admit(&visitor, &kiosk, key_problems.count > 0);
    if (arcade.folder)
        visitor_leave(&visitor, ending.words);
    arcade_close(&arcade);
    free(caller.key);
    problems_clear(&key_problems);
    problems_clear(&problems);
    return ending.status;
}
