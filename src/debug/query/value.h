/* An attribute's value as the debugger compares it, prints it and gives it in JSON. */
#ifndef WEASELS_DEBUG_QUERY_VALUE_H
#define WEASELS_DEBUG_QUERY_VALUE_H

#include <jansson.h>

#include "base/text.h"
#include "sim/attribute.h"

/* Fractions are rounded to the four decimals that are shown. */
double value_round(double number);
double value_magnitude(struct value value);
struct short_text value_format(struct value value);
json_t *value_to_json(struct value value);
json_t *record_to_json(const struct attribute *table, const struct sim *sim, const void *record);

#endif
