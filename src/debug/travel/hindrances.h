/* What has lately kept an entity from each of its transitions, as the rules themselves reported. */
#ifndef WEASELS_DEBUG_TRAVEL_HINDRANCES_H
#define WEASELS_DEBUG_TRAVEL_HINDRANCES_H

#include "debug/travel/journal.h"
#include "debug/travel/scan.h"

enum test_outcome { FOUND_NOTHING, FOUND_HINDRANCE, FOUND_PROBE, FOUND_TAKEN };

/* How one test of a cause came out. */
struct cause_test {
    enum test_outcome kind;
    frame_count at;
    int32_t state;
    int32_t transitions, visit; /* how many of each had gone by */
    uint32_t causes;            /* all those that a hindrance held back */
    struct probe probe;
    struct point hit;
    char text[200];
};

struct hindrances {
    struct subject subject;
    struct position until;
    struct scan scan;
    int32_t transitions;
    int32_t visit;        /* counts changes of state */
    frame_count visit_at; /* when the entity came into its state; -1 if that was before the look */
    struct {
        struct cause_test last;
        struct cause_test telling; /* the last that was more than routine */
    } causes[MOST_CAUSES];
};

/* It can then be asked any number of questions. It must not be moved until it is closed. */
void hindrances_open(struct hindrances *hindrances, struct timeline *timeline);
void hindrances_close(struct hindrances *hindrances);

/* Begins to look through that many frames up to a position. */
void hindrances_ask(struct hindrances *hindrances, struct subject subject, struct position until,
                    frame_count frames);

/* Does one slice, and says whether that was the last. */
bool hindrances_gather(struct hindrances *hindrances);

struct obstacle {
    const struct edge *edge;
    enum { OBSTACLE_TELLING, OBSTACLE_ROUTINE, OBSTACLE_UNTESTED } rank;
    frame_count at; /* when it was last tested; 0 if untested */
    char text[520]; /* a clause, safe to print */
};

/* What kept the entity from that edge when it was last in a state that the edge leaves. The text is
 * empty if nothing is known. */
struct obstacle hindrances_past_obstacle(const struct hindrances *hindrances,
                                         const struct machine *machine, const struct edge *edge);

/* Start it zeroed. */
struct obstacles {
    struct obstacle items[MOST_CAUSES];
    size_t count;
};

/* Keeps the most telling first. */
void obstacles_add(struct obstacles *obstacles, const struct obstacle *obstacle);

/* One for each edge out of the state. */
void hindrances_list(const struct hindrances *hindrances, const struct entity_type *type,
                     int32_t state, struct obstacles *obstacles);

#endif
