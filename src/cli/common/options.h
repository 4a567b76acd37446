/* Parses the command line's options. */
#ifndef WEASELS_CLI_COMMON_OPTIONS_H
#define WEASELS_CLI_COMMON_OPTIONS_H

#include "edit/draft/template.h"
#include "profile/settings.h"
#include "sim/clock.h"

enum option_name {
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_REPLAY,
    OPTION_SOLUTION,
    OPTION_RECORD,
    OPTION_WATCH,
    OPTION_BATCH,
    OPTION_JSON,
    OPTION_JUNIT,
    OPTION_TICS,
    OPTION_TRACE,
    OPTION_AT,
    OPTION_OUTPUT,
    OPTION_NAME,
    OPTION_SCALE,
    OPTION_LATE,
    OPTION_UNDER,
    OPTION_SECONDS,
    OPTION_SEED,
    OPTION_JOBS,
    OPTION_KIND,
    OPTION_BACKEND,
    OPTION_ZOOM,
    OPTION_ASCII,
    OPTION_KIOSK,
    OPTION_COUNT,
};

/* A set of OPTION_BITs. */
typedef uint32_t option_set;
#define OPTION_BIT(name) (UINT32_C(1) << OPTION_##name)
#define ALL_OPTIONS UINT32_MAX
_Static_assert(OPTION_COUNT <= 32, "an option_set needs a bit for each option");

static inline bool options_have(option_set set, enum option_name name)
{
    return set & UINT32_C(1) << name;
}

/* What is not given is zero or NULL, unless noted. */
struct options {
    char *const *arguments; /* those after the subcommand, once main has taken that off */
    int argument_count;
    option_set given;
    const char *replay, *record, *batch, *junit, *output, *name;
    enum backend_choice backend;
    enum template_kind kind;
    int32_t zoom, scale, late, under, seconds, seed, jobs;
    frame_count until; /* from --tics or --at; -1 if neither is given */
    bool help, version, solution, json, trace, watch, kiosk, ascii;
};

/* On false it has said what is wrong. */
bool options_parse(int argc, char **argv, struct options *options);

const char *option_long_name(enum option_name name);

/* Prints a line for each of these options. */
void options_describe(option_set set);

#endif
