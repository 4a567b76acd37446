/* Visits to the shipped home ranch, through its save, on a calendar of the test's own. */
#ifndef WEASELS_TESTS_VISITS_H
#define WEASELS_TESTS_VISITS_H

#include "profile/ranch/home_store.h"
#include "support/fields.h"

#define RANCH_SAVE "data/weasels/ranch.ini"

/* 2030-01-01 08:00:00 */
enum { FIRST_MORNING = 1893484800 };

/* One running copy of the game. */
struct home_visit {
    struct notices notices;
    struct store store;
    struct level *level;
    struct home_store *home_store;
    struct field *field;
    time_t now;
};

/* Opens the ranch, and gives it the time that has passed. */
void visit_begin(struct home_visit *visit, time_t now);
bool visit_save(struct home_visit *visit);

/* Saves, if it can, and closes. */
void visit_end(struct home_visit *visit);

#endif
