/* Windows-1252, in which older games keep their text. Results are the caller's to free, and NULL if
 * memory runs out. */
#ifndef WEASELS_TEXT_WINDOWS_TEXT_H
#define WEASELS_TEXT_WINDOWS_TEXT_H

#include <stddef.h>

/* UTF-8, up to the first zero byte. A byte that has no character becomes '?'; controls stay. */
char *text_from_windows(const char *bytes, size_t size);

/* A character that Windows-1252 lacks becomes '?', and adds one to `*lacking`. */
char *text_to_windows(const char *text, size_t *lacking);

#endif
