/* Decides when the next picture may go, and how large it may be. A status request follows each
 * picture, and the replies show how fast the link drains, whatever buffers lie on the way. */
#ifndef WEASELS_TERM_PACER_H
#define WEASELS_TERM_PACER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PACER_MOST_UNANSWERED = 32 };

enum pacer_state {
    PACER_UNHEARD, /* no reply yet, and perhaps never: a timer paces */
    PACER_ANSWERING,
    PACER_STALLED, /* replies have stopped: a slow timer paces until they catch up */
};

struct status_request {
    int64_t sent_at;
    int64_t bytes; /* of the picture before it */
};

/* Times are microseconds. */
struct pacer {
    enum pacer_state state;
    bool remote;
    struct status_request unanswered[PACER_MOST_UNANSWERED]; /* oldest first */
    size_t unanswered_count;
    struct status_request last_picture;
    int64_t heard_at, stalled_at;
    int64_t round_trip, round_trip_measured_at; /* of an empty link */
    int64_t carried_bytes, carrying_time;       /* fading sums, whose ratio is the link's rate */
};

struct pacer pacer_start(bool remote);

/* Whether to send a request with no picture before it, to measure the round trip. */
bool pacer_wants_probe(const struct pacer *pacer, int64_t now);
/* Notes a picture, or with 0 bytes a probe. False means that no request is to follow it. */
bool pacer_send(struct pacer *pacer, size_t bytes, int64_t now);
void pacer_hear(struct pacer *pacer, int64_t now);

int64_t pacer_ready_at(const struct pacer *pacer);
/* The bytes that the link carries in a moment. The rest of a larger picture goes in the next. */
size_t pacer_budget(const struct pacer *pacer);
/* Until when a reply may be expected; 0 if none is. */
int64_t pacer_replies_due_by(const struct pacer *pacer);

#endif
