#include "cli/options.h"

#include <getopt.h>
#include <stdio.h>

#include "text/words.h"

enum { FIRST_CODE = 256, MOST_SCALE = 16, MOST_LATE = 100 };

static const struct {
    const char *name, *value, *meaning;
} known[OPTION_COUNT] = {
    [OPTION_HELP] = {"help", NULL, "show this help; after a command, that command's"},
    [OPTION_VERSION] = {"version", NULL, "show the version"},
    [OPTION_REPLAY] = {"replay", "FILE", "give the inputs in this replay"},
    [OPTION_RECORD] = {"record", "FILE", "save the run as a replay"},
    [OPTION_WATCH] = {"watch", NULL, "reload the level when its file is saved"},
    [OPTION_BATCH] = {"batch", "SCRIPT", "run debugger commands from a file, or - for input"},
    [OPTION_JSON] = {"json", NULL, "with --batch, print one JSON object a command"},
    [OPTION_TICS] = {"tics", "N", "stop after N tics"},
    [OPTION_TRACE] = {"trace", NULL, "print the state after every frame"},
    [OPTION_AT] = {"at", "TIME", "picture the level after tic T, or frame T.F"},
    [OPTION_OUTPUT] = {"output", "FILE", "the PNG to write; also -o"},
    [OPTION_SCALE] = {"scale", "N", "make each pixel N by N"},
    [OPTION_LATE] = {"late", "N", "also win with every input up to N tics late"},
    [OPTION_BACKEND] = {"backend", "NAME", "draw with curses or tickit"},
    [OPTION_ZOOM] = {"zoom", "N", "show the world at 1:N, from 1 to 4"},
    [OPTION_ASCII] = {"ascii", NULL, "draw with ASCII characters only"},
    [OPTION_KIOSK] = {"kiosk", NULL, "let the player name no file to read or write"},
};

const char *option_long_name(enum option_name name)
{
    return known[name].name;
}

void options_describe(uint32_t set)
{
    for (enum option_name name = 0; name < OPTION_COUNT; name++) {
        char form[32];
        snprintf(form, sizeof form, "--%s %s", known[name].name,
                 known[name].value ? known[name].value : "");
        if (set >> name & 1)
            printf("  %-16s %s\n", form, known[name].meaning);
    }
}

static bool take_value(struct options *options, enum option_name name, const char *value)
{
    static const char *const backends[] = {"auto", "curses", "tickit", NULL};
    struct words words;
    words_start(&words, value);
    if (name == OPTION_TICS)
        options->until = FRAMES_PER_TIC * words_number(&words, "N", 0, LAST_TIC);
    else if (name == OPTION_ZOOM)
        options->zoom = words_number(&words, "N", 1, 4);
    else if (name == OPTION_SCALE)
        options->scale = words_number(&words, "N", 1, MOST_SCALE);
    else if (name == OPTION_LATE)
        options->late = words_number(&words, "N", 0, MOST_LATE);
    else if (name == OPTION_BACKEND)
        options->backend = (enum terminal_backend)words_choice(&words, "NAME", backends);
    else if (!clock_parse(words_word(&words, "TIME"), FRAME_THIRD, &options->until))
        words_fail(&words, "'%.40s' is not a time such as 40 or 40.1", value);
    if (!words_end(&words))
        cli_fail("--%s: %s", known[name].name, words.complaint);
    return !words_failed(&words);
}

static bool take(struct options *options, enum option_name name, const char *value)
{
    const char **const files[OPTION_COUNT] = {[OPTION_REPLAY] = &options->replay,
                                              [OPTION_RECORD] = &options->record,
                                              [OPTION_BATCH] = &options->batch,
                                              [OPTION_OUTPUT] = &options->output};
    bool *const flags[OPTION_COUNT] = {[OPTION_WATCH] = &options->watch,
                                       [OPTION_JSON] = &options->json,
                                       [OPTION_TRACE] = &options->trace,
                                       [OPTION_ASCII] = &options->ascii,
                                       [OPTION_KIOSK] = &options->kiosk};
    if (flags[name])
        *flags[name] = true;
    if (files[name])
        *files[name] = value;
    return files[name] || !known[name].value || take_value(options, name, value);
}

bool options_parse(int argc, char **argv, struct options *options, uint32_t *given)
{
    struct option table[OPTION_COUNT + 1] = {{0}};
    for (int name = 0; name < OPTION_COUNT; name++)
        table[name] =
            (struct option){known[name].name, known[name].value ? required_argument : no_argument,
                            NULL, FIRST_CODE + name};
    *options = (struct options){.until = -1};
    *given = 0;
    for (int code; (code = getopt_long(argc, argv, ":ho:", table, NULL)) != -1;) {
        if (code == '?' || code == ':') {
            cli_fail(code == ':' ? "%s needs a value; see 'weasels --help'"
                                 : "unknown option '%s'; see 'weasels --help'",
                     code == '?' && optopt > 0 && optopt < FIRST_CODE
                         ? (char[]){'-', (char)optopt, '\0'}
                         : argv[optind - 1]);
            return false;
        }
        enum option_name name = code == 'h'   ? OPTION_HELP
                                : code == 'o' ? OPTION_OUTPUT
                                              : (enum option_name)(code - FIRST_CODE);
        *given |= UINT32_C(1) << name;
        if (!take(options, name, optarg))
            return false;
    }
    options->arguments = argv + optind;
    options->argument_count = argc - optind;
    return true;
}
