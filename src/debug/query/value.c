#include "debug/query/value.h"

#include <math.h>
#include <stdio.h>

#include "base/text.h"
#include "sim/fixed.h"

double value_magnitude(struct value value)
{
    if (value.kind != VALUE_FRACTION)
        return value.number;
    return round(value.number * 10000.0 / FIXED_ONE) / 10000;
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
