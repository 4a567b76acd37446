/* A debugger for tests, which fails the test on any surprise. */
#ifndef WEASELS_TESTS_DEBUG_SESSION_H
#define WEASELS_TESTS_DEBUG_SESSION_H

#include <string.h>

#include "debug/debugger.h"
#include "support/suite.h"

#define DEBUG_LEVELS SOURCE_DIR "/tests/debug/levels/"
#define SHIPPED(name) SOURCE_DIR "/levels/" name ".level"
#define RULE_LEVELS SOURCE_DIR "/tests/rules/field/"

struct session {
    struct debugger *debugger;
    struct reply reply;
    char field[4096];
};

/* The replay may be NULL. */
struct session *session_open(const char *level, const char *replay);
void session_close(struct session *session);

/* Runs commands, one a line, none of which may fail. Returns the last one's text. */
PRINTF_LIKE(2) const char *session_run(struct session *session, const char *format, ...);

/* Runs a command that must fail, and returns the error. */
const char *session_refuse(struct session *session, const char *line);

/* A field of the last reply as compact JSON, but a string without its quotes. */
const char *session_field(struct session *session, const char *key);

/* "22.2 critters" */
const char *session_place(struct session *session);

#define assert_field(session, key, wanted) ck_assert_str_eq(session_field(session, key), wanted)
#define assert_place(session, wanted) ck_assert_str_eq(session_place(session), wanted)

#endif
