#include "view/art_line.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "view/sprite.h"

bool art_line_refuse(struct art_line *words, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->cause, sizeof words->cause, format, arguments);
    va_end(arguments);
    return false;
}

bool art_line_split(struct art_line *words, char *line)
{
    words->count = 0;
    char *rest;
    for (char *word = strtok_r(line, " \t\r", &rest); word && *word != ';';
         word = strtok_r(NULL, " \t\r", &rest)) {
        if (words->count == MOST_WORDS)
            return art_line_refuse(words, "a line has at most %d words", MOST_WORDS);
        words->at[words->count++] = word;
    }
    return true;
}

bool art_line_number(struct art_line *words, const char *word, int32_t low, int32_t high,
                     int32_t *number)
{
    char *end;
    long value = strtol(word, &end, 10);
    if (end == word || *end || value < low || value > high)
        return art_line_refuse(words, "\"%s\" is not a number from %d to %d", word, low, high);
    *number = (int32_t)value;
    return true;
}

bool art_line_colour(struct art_line *words, int32_t index, uint8_t *colour)
{
    const char *word = words->at[index];
    int32_t number = INK_CLEAR;
    if (strcmp(word, "clear") != 0 &&
        !art_line_number(words, word, CUBE(0, 0, 0), UINT8_MAX, &number))
        return false;
    *colour = (uint8_t)number;
    return true;
}
