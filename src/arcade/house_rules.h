/* An arcade's host.ini: see weasels-host(5). */
#ifndef WEASELS_ARCADE_HOUSE_RULES_H
#define WEASELS_ARCADE_HOUSE_RULES_H

#include "text/document.h"

enum cap {
    CAP_PLAYERS,
    CAP_LOGINS,
    CAP_IDLE_SECONDS,
    CAP_DISK_KIB,
    CAP_MEMORY_KIB,
    CAP_PROCESSOR_SECONDS,
    CAP_PUBLISHED,
    CAP_COUNT
};

enum { NO_CAP = 0, GREETING_SIZE = 400 };

struct house_rules {
    char greeting[GREETING_SIZE]; /* safe to print */
    int32_t caps[CAP_COUNT];
};

struct house_rules house_rules_usual(void);

/* Changes what the document sets, and adds a problem for each fault. */
void house_rules_read(struct house_rules *rules, const struct document *document);

/* With a comment on each. */
void house_rules_write(const struct house_rules *rules, FILE *out);

/* Whether one more than `count` would be too many. */
static inline bool cap_is_reached(const struct house_rules *rules, enum cap cap, int64_t count)
{
    return rules->caps[cap] != NO_CAP && count >= rules->caps[cap];
}

#endif
