#include "cli/common/options.h"

#include <assert.h>
#include <getopt.h>
#include <stddef.h>
#include <stdio.h>

#include "base/table.h"
#include "cli/common/report.h"
#include "text/words.h"
#include "view/paint/camera.h"

enum { MOST_SCALE = 16, MOST_LATE = 100, MOST_JOBS = 1024, MOST_SECONDS = 1000000 };

/* getopt_long reports a long option as this plus its enum option_name, clear of any letter. */
enum { FIRST_CODE = 256 };

enum option_form {
    FORM_FLAG,
    FORM_PATH,
    FORM_NUMBER,
    FORM_TICS,
    FORM_TIME,
    FORM_KIND,
    FORM_BACKEND
};

struct option_type {
    const char *name;
    const char *value; /* what help calls it; NULL for a flag */
    const char *meaning;
    size_t offset; /* of the member of struct options that it sets */
    enum option_form form;
    int32_t low, high; /* of a number */
    char letter;       /* of its short form, or 0 */
};

#define SETS(member, its_form) .form = (its_form), .offset = offsetof(struct options, member)

TABLE_BEGIN(option_types);
static const struct option_type option_types[] = {
    [ROW(OPTION_HELP)] = {"help", NULL, "show this help; after a command, that command's",
                          SETS(help, FORM_FLAG), .letter = 'h'},
    [ROW(OPTION_VERSION)] = {"version", NULL, "show the version", SETS(version, FORM_FLAG)},
    [ROW(OPTION_REPLAY)] = {"replay", "FILE", "give the inputs in this replay",
                            SETS(replay, FORM_PATH)},
    [ROW(OPTION_SOLUTION)] = {"solution", NULL, "give the inputs of the level's own replay",
                              SETS(solution, FORM_FLAG)},
    [ROW(OPTION_RECORD)] = {"record", "FILE", "save the run as a replay", SETS(record, FORM_PATH)},
    [ROW(OPTION_WATCH)] = {"watch", NULL, "reload the level when its file is saved",
                           SETS(watch, FORM_FLAG)},
    [ROW(OPTION_BATCH)] = {"batch", "SCRIPT", "run debugger commands from a file, or - for input",
                           SETS(batch, FORM_PATH)},
    [ROW(OPTION_JSON)] = {"json", NULL, "print one JSON object a line; debug needs --batch",
                          SETS(json, FORM_FLAG)},
    [ROW(OPTION_JUNIT)] = {"junit", "FILE", "also write the tests' results as JUnit XML",
                           SETS(junit, FORM_PATH)},
    [ROW(OPTION_TICS)] = {"tics", "N", "stop after N tics", SETS(until, FORM_TICS)},
    [ROW(OPTION_TRACE)] = {"trace", NULL, "print the state after every frame",
                           SETS(trace, FORM_FLAG)},
    [ROW(OPTION_AT)] = {"at", "TIME", "picture or solve the level after tic T, or frame T.F",
                        SETS(until, FORM_TIME)},
    [ROW(OPTION_OUTPUT)] = {"output", "FILE", "the file to write; also -o", SETS(output, FORM_PATH),
                            .letter = 'o'},
    [ROW(OPTION_NAME)] = {"name", "NAME", "install the pack under this name",
                          SETS(name, FORM_PATH)},
    [ROW(OPTION_SCALE)] = {"scale", "N", "make each pixel N by N", SETS(scale, FORM_NUMBER),
                           .low = 1, .high = MOST_SCALE},
    [ROW(OPTION_LATE)] = {"late", "N", "also win with every input up to N tics late",
                          SETS(late, FORM_NUMBER), .low = 0, .high = MOST_LATE},
    [ROW(OPTION_UNDER)] = {"under", "SCORE", "accept only a win that scores less than this",
                           SETS(under, FORM_NUMBER), .low = 0, .high = INT32_MAX},
    [ROW(OPTION_SECONDS)] = {"seconds", "N", "give the search up after N seconds; by default, 60",
                             SETS(seconds, FORM_NUMBER), .low = 1, .high = MOST_SECONDS},
    [ROW(OPTION_SEED)] = {"seed", "N", "vary the search of a field", SETS(seed, FORM_NUMBER),
                          .low = 0, .high = INT32_MAX},
    [ROW(OPTION_JOBS)] = {"jobs", "N", "work on N threads; by default, one a core",
                          SETS(jobs, FORM_NUMBER), .low = 1, .high = MOST_JOBS},
    [ROW(OPTION_KIND)] = {"kind", "KIND", "start a new level as a field, ranch, burrow or cc2",
                          SETS(kind, FORM_KIND)},
    [ROW(OPTION_BACKEND)] = {"backend", "NAME", "draw with curses or tickit",
                             SETS(backend, FORM_BACKEND)},
    [ROW(OPTION_ZOOM)] = {"zoom", "N", "show the world at 1:N, from 1 to 4",
                          SETS(zoom, FORM_NUMBER), .low = ZOOM_CLOSEST, .high = ZOOM_FURTHEST},
    [ROW(OPTION_ASCII)] = {"ascii", NULL, "draw with ASCII characters only",
                           SETS(ascii, FORM_FLAG)},
    [ROW(OPTION_KIOSK)] = {"kiosk", NULL, "let the player name no file to read or write",
                           SETS(kiosk, FORM_FLAG)},
};
TABLE_END(option_types, OPTION_COUNT);

const char *option_long_name(enum option_name name)
{
    return option_types[name].name;
}

void options_describe(option_set set)
{
    for (enum option_name name = 0; name < OPTION_COUNT; name++) {
        const struct option_type *type = &option_types[name];
        char form[32];
        snprintf(form, sizeof form, "--%s %s", type->name, type->value ? type->value : "");
        if (options_have(set, name))
            printf("  %-16s %s\n", form, type->meaning);
    }
}

static bool take(struct options *options, const struct option_type *type, const char *value)
{
    void *member = (char *)options + type->offset;
    struct words words;
    words_start(&words, type->value ? value : "");
    switch (type->form) {
    case FORM_FLAG:
        *(bool *)member = true;
        return true;
    case FORM_PATH:
        *(const char **)member = value;
        return true;
    case FORM_NUMBER:
        *(int32_t *)member = words_number(&words, type->value, type->low, type->high);
        break;
    case FORM_TICS:
        *(frame_count *)member = FRAMES_PER_TIC * words_number(&words, type->value, 0, LAST_TIC);
        break;
    case FORM_TIME:
        if (!clock_parse(words_word(&words, type->value), FRAME_THIRD, member))
            words_fail(&words, "'%.40s' is not a time such as 40 or 40.1", value);
        break;
    case FORM_KIND:
        *(enum template_kind *)member =
            (enum template_kind)words_choice(&words, type->value, template_names);
        break;
    case FORM_BACKEND:
        *(enum backend_choice *)member = (enum backend_choice)words_choice(
            &words, type->value, setting_types[SETTING_BACKEND].choices);
        break;
    }
    if (!words_end(&words))
        cli_fail("--%s: %s", type->name, words.complaint);
    return !words_failed(&words);
}

/* The options as getopt_long takes them. */
struct getopt_tables {
    char letters[2 * OPTION_COUNT + 2];
    struct option names[OPTION_COUNT + 1];
};

static struct getopt_tables make_tables(void)
{
    struct getopt_tables tables = {.letters = ":"};
    for (int name = 0; name < OPTION_COUNT; name++) {
        const struct option_type *type = &option_types[name];
        tables.names[name] = (struct option){
            type->name, type->value ? required_argument : no_argument, NULL, FIRST_CODE + name};
        if (type->letter)
            text_append(tables.letters, sizeof tables.letters, "%c%s", type->letter,
                        type->value ? ":" : "");
    }
    return tables;
}

static enum option_name option_of_code(int code)
{
    for (enum option_name name = 0; name < OPTION_COUNT; name++)
        if (option_types[name].letter == code)
            return name;
    assert(code >= FIRST_CODE && code < FIRST_CODE + OPTION_COUNT);
    return (enum option_name)(code - FIRST_CODE);
}

/* `code` is ':' for a missing value, and '?' for an unknown option. */
static void complain(int code, const char *argument)
{
    if (code == ':')
        cli_fail("%s needs a value; see 'weasels --help'", argument);
    else if (optopt > 0 && optopt < FIRST_CODE)
        cli_fail("unknown option '-%c'; see 'weasels --help'", optopt);
    else
        cli_fail("unknown option '%s'; see 'weasels --help'", argument);
}

bool options_parse(int argc, char **argv, struct options *options)
{
    struct getopt_tables tables = make_tables();
    *options = (struct options){.until = -1};
    for (int code; (code = getopt_long(argc, argv, tables.letters, tables.names, NULL)) != -1;) {
        if (code == '?' || code == ':') {
            complain(code, argv[optind - 1]);
            return false;
        }
        enum option_name name = option_of_code(code);
        options->given |= UINT32_C(1) << name;
        if (!take(options, &option_types[name], optarg))
            return false;
    }
    options->arguments = argv + optind;
    options->argument_count = argc - optind;
    return true;
}
