/* Spells any file name so that an INI key or value gives it back whole. Results are the
 * caller's to free, and NULL if memory runs out. */
#ifndef WEASELS_TEXT_ESCAPE_H
#define WEASELS_TEXT_ESCAPE_H

#include <stdbool.h>

/* Each byte but letters, digits and / . _ - becomes %xx. Capitals do too with `for_key`, since keys
 * are read in lower case. */
char *text_escape(const char *text, bool for_key);

/* A % that two hexadecimal digits do not follow stands for itself. */
char *text_unescape(const char *text);

/* Whether `KEY = text` reads back as exactly that text. */
bool text_survives_as_value(const char *text);

#endif
