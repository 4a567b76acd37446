/* JSON that several commands give. */
#ifndef WEASELS_DEBUG_COMMANDS_JSON_H
#define WEASELS_DEBUG_COMMANDS_JSON_H

#include <jansson.h>

#include "debug/travel/journal.h"

json_t *time_to_json(frame_count frame);
json_t *probe_to_json(const struct recorded_event *recorded, const struct world *world);
json_t *event_to_json(const struct recorded_event *recorded, const struct world *world);
json_t *transition_to_json(const struct recorded_event *recorded);

#endif
