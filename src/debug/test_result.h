/* What a test script comes to, however that is then written. */
#ifndef WEASELS_DEBUG_TEST_RESULT_H
#define WEASELS_DEBUG_TEST_RESULT_H

#include "debug/engine/reply.h"

/* All but a warning are points. */
enum test_result_kind {
    TEST_PASSED,
    TEST_FAILED,
    TEST_FAULTY, /* a bad command, or a script that cannot be read or has no `expect` */
    TEST_WARNING,
};

struct test_result {
    enum test_result_kind kind;
    const char *script; /* the one being run; any bytes */
    const char *file;   /* where the command is; any bytes */
    int32_t line;       /* 0 for the file as a whole */
    const char *title;  /* "FILE:LINE: " and the condition, fault or warning; safe to print */
    const struct reply *reply; /* the command's */
};

/* Start it zeroed. */
struct test_tally {
    size_t points, failures, warnings; /* faults are among the failures */
    enum reply_status gravest;
};

#endif
