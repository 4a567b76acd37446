/* An arcade's visits.log, which gets a line as each visit ends. */
#ifndef WEASELS_ARCADE_LIVE_VISIT_LOG_H
#define WEASELS_ARCADE_LIVE_VISIT_LOG_H

#include "arcade/arcade.h"
#include "arcade/live/presence.h"

/* `ending` says how it ended, or what it was for. A log that cannot be written stops nobody. */
void visit_log_add(const struct arcade *arcade, const struct presence *visitor, const char *ending);

#endif
