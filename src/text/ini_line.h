/* Splits INI text into lines, and each line into its parts. It changes and drops nothing, so that
 * a file can be written back with one part replaced and every other byte as it was. */
#ifndef WEASELS_TEXT_INI_LINE_H
#define WEASELS_TEXT_INI_LINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Bytes of the text, as they were written. */
struct text_span {
    const char *start;
    size_t length;
};

enum ini_line_kind {
    INI_BLANK,
    INI_COMMENT,
    INI_HEADING,
    INI_PAIR,
    INI_UNCLOSED_HEADING,
    INI_MALFORMED,
};

/* The parts leave out the spaces round them, and are empty where the line has none. */
struct ini_line {
    enum ini_line_kind kind;
    int32_t number;         /* from 1 */
    struct text_span whole; /* with its line end, of whichever kind */
    struct text_span name;  /* the key or section; all of the line, if it is neither */
    struct text_span value;
    struct text_span comment; /* from its ; or # to the line end */
};

/*     for (struct ini_line line = ini_lines(text); ini_line_next(&line);) */
struct ini_line ini_lines(const char *text);
bool ini_line_next(struct ini_line *line);

/* Odd ones too, such as a no-break space. */
bool ini_is_space(uint32_t character);

/* Copies a part as it is meant: odd spaces become plain ones, invisible characters go, and controls
 * become '?'. `to` has room for the span and a NUL. False if it is not UTF-8. */
bool ini_copy_plainly(char *to, struct text_span part);

#endif
