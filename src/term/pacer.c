#include "term/pacer.h"

#include <string.h>

#include "base/microseconds.h"

enum {
    SHORTEST_GAP = SECOND / 100,
    UNHEARD_GAP = SECOND / 30,
    STALLED_GAP = SECOND / 2,
    BUDGET_TIME = SECOND / 4,
    JITTER = SECOND / 20, /* a reply later than this holds back further pictures */
    PATIENCE = SECOND,    /* and one later than this means a stall */
    FIRST_REPLY_WAIT = SECOND / 2,
    PROBE_INTERVAL = 5 * SECOND,
};

enum {
    SMALLEST_WINDOW = 2, /* one picture on the link and one behind it keep it busy */
    SMALLEST_BUDGET = 2048,
    SMALLEST_SAMPLE = 256, /* the time of a smaller picture is mostly noise */
    ASSUMED_BYTES_A_SECOND = 28000,
};

struct pacer pacer_start(bool remote)
{
    /* Small sums, so that the first real picture outweighs the assumption. */
    return (struct pacer){.remote = remote,
                          .carried_bytes = ASSUMED_BYTES_A_SECOND / 100,
                          .carrying_time = SECOND / 100};
}

static int64_t time_to_carry(const struct pacer *pacer, int64_t bytes)
{
    return bytes * pacer->carrying_time / pacer->carried_bytes;
}

/* When the reply to the first `count` unanswered requests should have come. */
static int64_t predict_reply(const struct pacer *pacer, size_t count)
{
    int64_t reply_at = pacer->heard_at;
    for (size_t i = 0; i < count; i++) {
        const struct status_request *request = &pacer->unanswered[i];
        reply_at = later(reply_at, request->sent_at + pacer->round_trip) +
                   time_to_carry(pacer, request->bytes);
    }
    return reply_at;
}

bool pacer_wants_probe(const struct pacer *pacer, int64_t now)
{
    return pacer->unanswered_count == 0 &&
           (pacer->state == PACER_UNHEARD || now - pacer->round_trip_measured_at > PROBE_INTERVAL);
}

/* Returns whether a request is to follow the picture being sent. */
static bool review_replies(struct pacer *pacer, int64_t now)
{
    bool silent = pacer->unanswered_count > 0 && now >= predict_reply(pacer, 1) + PATIENCE;
    if (pacer->state == PACER_ANSWERING && silent) {
        pacer->state = PACER_STALLED;
        pacer->stalled_at = now;
    } else if (pacer->state == PACER_STALLED) {
        if (!silent || now < pacer->stalled_at + 2 * PATIENCE)
            return false;
        /* If the link came back and yet some replies never did, they were lost. */
        if (pacer->heard_at > pacer->stalled_at) {
            pacer->unanswered_count = 0;
            pacer->state = PACER_ANSWERING;
        }
        pacer->stalled_at = now;
    }
    return pacer->unanswered_count < PACER_MOST_UNANSWERED;
}

bool pacer_send(struct pacer *pacer, size_t bytes, int64_t now)
{
    pacer->last_picture = (struct status_request){now, (int64_t)bytes};
    if (!review_replies(pacer, now))
        return false;
    pacer->unanswered[pacer->unanswered_count++] = pacer->last_picture;
    return true;
}

static void measure(struct pacer *pacer, struct status_request answered, int64_t now)
{
    int64_t took = now - answered.sent_at;
    if (answered.bytes == 0 || took < pacer->round_trip) {
        pacer->round_trip = took;
        pacer->round_trip_measured_at = now;
    }
    if (answered.bytes < SMALLEST_SAMPLE)
        return;
    int64_t started_at = later(pacer->heard_at, answered.sent_at + pacer->round_trip);
    pacer->carried_bytes = pacer->carried_bytes * 3 / 4 + answered.bytes;
    pacer->carrying_time = pacer->carrying_time * 3 / 4 + later(now - started_at, 1);
}

void pacer_hear(struct pacer *pacer, int64_t now)
{
    if (pacer->unanswered_count == 0)
        return;
    if (pacer->state != PACER_STALLED)
        measure(pacer, pacer->unanswered[0], now);
    pacer->heard_at = now;
    pacer->unanswered_count--;
    memmove(pacer->unanswered, pacer->unanswered + 1,
            pacer->unanswered_count * sizeof pacer->unanswered[0]);
    if (pacer->state == PACER_UNHEARD || pacer->unanswered_count == 0)
        pacer->state = PACER_ANSWERING;
}

/* A link that seems slow may only have grown longer. A probe can tell, once it is empty. */
static bool needs_emptying(const struct pacer *pacer)
{
    return pacer->last_picture.sent_at - pacer->round_trip_measured_at > PROBE_INTERVAL &&
           time_to_carry(pacer, pacer->last_picture.bytes) > JITTER;
}

/* The window grows for as long as the link would be idle and replies come on time. */
static int64_t window_opens_at(const struct pacer *pacer)
{
    size_t window = needs_emptying(pacer) ? 1 : SMALLEST_WINDOW;
    if (pacer->unanswered_count < window)
        return 0;
    int64_t link_free_at = predict_reply(pacer, pacer->unanswered_count) - pacer->round_trip;
    int64_t next_reply_at = predict_reply(pacer, 1);
    bool on_time = later(link_free_at, pacer->last_picture.sent_at) < next_reply_at + JITTER;
    bool may_grow = on_time && window > 1 && pacer->unanswered_count < PACER_MOST_UNANSWERED;
    return may_grow ? link_free_at : next_reply_at + PATIENCE;
}

int64_t pacer_ready_at(const struct pacer *pacer)
{
    int64_t sent_at = pacer->last_picture.sent_at;
    if (pacer->state == PACER_ANSWERING)
        return later(sent_at + SHORTEST_GAP, window_opens_at(pacer));
    int64_t carrying = pacer->remote ? time_to_carry(pacer, pacer->last_picture.bytes) : 0;
    return sent_at + later(pacer->state == PACER_STALLED ? STALLED_GAP : UNHEARD_GAP, carrying);
}

size_t pacer_budget(const struct pacer *pacer)
{
    if (!pacer->remote)
        return SIZE_MAX;
    if (pacer->state == PACER_STALLED)
        return SMALLEST_BUDGET;
    return (size_t)later(BUDGET_TIME * pacer->carried_bytes / pacer->carrying_time,
                         SMALLEST_BUDGET);
}

int64_t pacer_replies_due_by(const struct pacer *pacer)
{
    if (pacer->unanswered_count == 0)
        return 0;
    if (pacer->state == PACER_UNHEARD)
        return pacer->unanswered[0].sent_at + FIRST_REPLY_WAIT;
    return predict_reply(pacer, pacer->unanswered_count) + PATIENCE;
}
