/* What `why` and `history` share: one entity's events, found by replaying the past. */
#ifndef WEASELS_DEBUG_COMMANDS_BIOGRAPHY_H
#define WEASELS_DEBUG_COMMANDS_BIOGRAPHY_H

#include "debug/engine/debugger_state.h"

struct biography {
    struct subject subject;
    struct position until;
    bool only_changes; /* its transitions, its creation and its removal */
    struct journal events;
};

/* Adds the events in one slice of the scan, and says whether that was the last. */
bool biography_gather(struct biography *biography, struct scan *scan);

/* Reads the last of a command's words, or else gives the selection. */
struct subject biography_parse_subject(const struct debugger *debugger, struct words *words);

void biography_say_event(struct reply *reply, const struct recorded_event *recorded,
                         const struct world *world);
void biography_fail_unknown(const struct debugger *debugger, struct subject subject,
                            struct reply *reply);

#endif
