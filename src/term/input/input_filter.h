/* Turns the terminal's bytes, however they were split on the way, into events and replies.
 * Both back ends share it, so neither library ever sees input. A paste gives only its text. */
#ifndef WEASELS_TERM_INPUT_INPUT_FILTER_H
#define WEASELS_TERM_INPUT_INPUT_FILTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "term/input/escape_sequence.h"
#include "term/input/paste.h"

enum terminal_reply {
    REPLY_STATUS,
    REPLY_KEY_PROTOCOL, /* it has the kitty keyboard protocol */
    REPLY_GNU_SCREEN,   /* to the question of its type; other terminals' answers are dropped */
};

struct input_sink {
    void *context;
    void (*take_event)(void *context, const struct input_event *event);
    void (*take_reply)(void *context, enum terminal_reply reply);
};

enum filter_state {
    FILTER_IDLE,
    FILTER_CHARACTER,    /* within a UTF-8 character */
    FILTER_ESCAPE,       /* the Escape key, or the start of a sequence */
    FILTER_LATE_ESCAPE,  /* taken for the key, but the rest of a sequence may yet follow */
    FILTER_LATE_BRACKET, /* that rest, or the [ key */
    FILTER_SEQUENCE,
};

/* Zeroed but for the sink, it is ready. */
struct input_filter {
    struct input_sink sink;
    enum filter_state state;
    char held[LONGEST_SEQUENCE]; /* without the ESC */
    size_t length;               /* goes on counting when `held` is full */
    int64_t held_at;
    struct paste paste;
    uint32_t last_pasted;
    bool reports_releases; /* as the terminal last said */
};

void input_filter_push(struct input_filter *filter, const char *bytes, size_t size, int64_t now);

/* When silence would show that a held byte is a key, or INT64_MAX. It waits longer while a status
 * reply is on its way, since the byte may be the start of that. */
int64_t input_filter_deadline(const struct input_filter *filter, bool reply_due);
/* Call when the deadline has passed. */
void input_filter_expire(struct input_filter *filter);

#endif
