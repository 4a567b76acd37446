#include "debug/query/value.h"

#include <math.h>
#include <stdio.h>

#include "base/text.h"
#include "sim/fixed.h"

double value_round(double number)
{
    return round(number * 10000) / 10000;
}

double value_magnitude(struct value value)
{
    if (value.kind != VALUE_FRACTION)
        return value.number;
    return value_round((double)value.number / FIXED_ONE);
}

struct short_text value_format(struct value value)
{
    struct short_text shown;
    if (value.kind == VALUE_NAME)
        snprintf(shown.text, sizeof shown.text, "%s", value.name);
    else if (value.kind == VALUE_FLAG)
        snprintf(shown.text, sizeof shown.text, "%s", value.number ? "true" : "false");
    else
        snprintf(shown.text, sizeof shown.text, "%.10g", value_magnitude(value));
    text_disarm(shown.text);
    return shown;
}

json_t *value_to_json(struct value value)
{
    switch (value.kind) {
    case VALUE_NAME:
        return json_string(value_format(value).text);
    case VALUE_FLAG:
        return json_boolean(value.number);
    case VALUE_FRACTION:
        return json_real(value_magnitude(value));
    case VALUE_NUMBER:
        break;
    }
    return json_integer(value.number);
}

json_t *record_to_json(const struct attribute *table, const struct sim *sim, const void *record)
{
    json_t *fields = json_object();
    for (; table->name; table++)
        json_object_set_new(fields, table->name,
                            value_to_json(attribute_value(table, sim, record)));
    return fields;
}
