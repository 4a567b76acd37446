#include "debug/json_lines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "base/text.h"

json_t *json_lines_text(const char *text)
{
    char *plain = must(strdup(text));
    text_disarm(plain);
    json_t *string = must(json_string(plain));
    free(plain);
    return string;
}

void json_lines_print(const json_t *object)
{
    json_dumpf(object, stdout, JSON_COMPACT | JSON_REAL_PRECISION(10));
    putchar('\n');
}
