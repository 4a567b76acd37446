/* JSON on standard output, one object a line. */
#ifndef WEASELS_DEBUG_JSON_LINES_H
#define WEASELS_DEBUG_JSON_LINES_H

#include <jansson.h>

/* A string of any bytes, such as a file's name, as text_disarm shows them. */
json_t *json_lines_text(const char *text);

void json_lines_print(const json_t *object);

#endif
