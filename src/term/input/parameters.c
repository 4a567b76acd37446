#include "term/input/parameters.h"

/* Enough for any character. */
enum { LARGEST_NUMBER = 9999999 };

bool parameters_read(const char *text, struct parameters *parameters)
{
    *parameters = (struct parameters){.field_count = 1};
    for (size_t part = 0; text[0] && text[1]; text++) {
        int32_t *number = &parameters->at[parameters->field_count - 1][part];
        if (*text >= '0' && *text <= '9' && *number <= LARGEST_NUMBER / 10) {
            *number = *number * 10 + (*text - '0');
        } else if (*text == ':' && part + 1 < MOST_PARTS) {
            part++;
        } else if (*text == ';' && parameters->field_count < MOST_FIELDS) {
            parameters->field_count++;
            part = 0;
        } else {
            return false;
        }
    }
    parameters->final = *text;
    return *text != '\0';
}
