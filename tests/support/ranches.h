/* Small ranches for tests. */
#ifndef WEASELS_TESTS_RANCHES_H
#define WEASELS_TESTS_RANCHES_H

#include "support/fields.h"

#define RANCH MEADOW "[objects]\n"
#define MOSS "triceratops = 100 199 right moss\n"
#define PAIR MOSS "triceratops = 160 199 left clay\n"

#define FOUR                                                                                       \
    "triceratops = 100 199 moss fed 3\ntriceratops = 160 199 clay fed 3\ntriceratops = 220 199 "   \
    "moss fed 3\ntriceratops = 280 199 amber fed 3\n"

#define TENDED "[level]\ntended = yes\n"

/* What makes a meadow a home: room for four and two eggs, and then for six, with the times of the
 * shipped one. */
#define HOME_SECTIONS                                                                              \
    TENDED "courting = paired\nskills = none\n"                                                    \
           "[home]\ncorner = 40 199\nplot = 340 4 2\nplot = 460 6 3 50 sky\norchard = 60 100 140 " \
           "400\n"                                                                                 \
           "[shop]\napple-tree = 10\npear-tree = 10\nmine = 3\n"                                   \
           "[tuning]\nhatch-time = 2160000\ngrow-time = 1260000\nsad-time = "                      \
           "1800000\nfruit-interval = 180000\ntree-fruit = 6\n"
#define HOME MEADOW HOME_SECTIONS "[objects]\n"
#define ORCHARD "tree = 60 199 apple\ntree = 100 199 berry\n"

/* In this run, of those that are still kept. */
int32_t count_news(const struct homestead *home, enum news_kind kind);

/* Gives a command that must be carried out. */
#define assert_done(field, command) ck_assert_str_eq(give(field, command), "")

struct triceratops *triceratops_of(const struct field *field, int32_t actor);

int32_t variant_named(const struct field *field, const char *name);

void run_a_tic(struct field *field);

struct x_range {
    int32_t least, most;
};

/* Runs for so many tics, and gives how far the actor went each way. */
struct x_range run_for_range(struct field *field, int32_t actor, int32_t tics);

/* Picks a triceratops up, and puts it down just above the meadow's floor. */
void carry(struct field *field, int32_t actor, int32_t x);

#endif
