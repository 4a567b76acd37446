#include "text/escape.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "text/ini_line.h"
#include "text/paths.h"

enum { ESCAPE_LENGTH = 3 };

static bool is_plain(char byte, bool for_key)
{
    if (byte >= 'A' && byte <= 'Z')
        return !for_key;
    return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || strchr("/._-", byte);
}

char *text_escape(const char *text, bool for_key)
{
    char *escaped = malloc(ESCAPE_LENGTH * strlen(text) + 1);
    if (!escaped)
        return NULL;
    char *to = escaped;
    for (; *text; text++) {
        if (is_plain(*text, for_key))
            *to++ = *text;
        else
            to += snprintf(to, ESCAPE_LENGTH + 1, "%%%02x", (uint8_t)*text);
    }
    *to = '\0';
    return escaped;
}

/* The byte that an escape at the start of `text` stands for, or 0 if there is none. */
static uint8_t escaped_byte(const char *text)
{
    char digits[ESCAPE_LENGTH] = "";
    if (*text == '%')
        strncat(digits, text + 1, ESCAPE_LENGTH - 1);
    return strspn(digits, "0123456789abcdefABCDEF") == ESCAPE_LENGTH - 1
               ? (uint8_t)strtol(digits, NULL, 16)
               : 0;
}

char *text_unescape(const char *text)
{
    char *plain = malloc(strlen(text) + 1);
    if (!plain)
        return NULL;
    char *to = plain;
    while (*text) {
        uint8_t byte = escaped_byte(text);
        *to++ = (char)(byte ? byte : (uint8_t)*text);
        text += byte ? ESCAPE_LENGTH : 1;
    }
    *to = '\0';
    return plain;
}

bool text_survives_as_value(const char *text)
{
    char *written = path_format("key = %s", text);
    char *read = malloc(strlen(text) + 1);
    bool survives = false;
    if (written && read) {
        struct ini_line line = ini_lines(written);
        survives =
            ini_line_next(&line) && ini_copy_plainly(read, line.value) && strcmp(read, text) == 0;
    }
    free(written);
    free(read);
    return survives;
}
