/* The numbers in a control sequence: fields between semicolons, and their parts between colons. */
#ifndef WEASELS_TERM_INPUT_PARAMETERS_H
#define WEASELS_TERM_INPUT_PARAMETERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_FIELDS = 3, MOST_PARTS = 32 };

struct parameters {
    int32_t at[MOST_FIELDS][MOST_PARTS]; /* 0 where one is left out */
    size_t field_count;
    char final;
};

/* From just after the sequence's opening to its end. False if it holds anything else. */
bool parameters_read(const char *text, struct parameters *parameters);

/* A key's second field gives these, and then what happened to it. */
enum { MODIFIER_SHIFT = 1, MODIFIER_ALT = 2, MODIFIER_CTRL = 4, MODIFIER_CAPS_LOCK = 64 };
enum { MODIFIERS_OF_THE_DESKTOP = 8 | 16 | 32 }; /* Super, Hyper and Meta */
enum { STROKE_REPEAT = 2, STROKE_RELEASE = 3 };

static inline bool parameters_have_modifier(const struct parameters *parameters, int32_t modifiers)
{
    return parameters->at[1][0] > 0 && ((parameters->at[1][0] - 1) & modifiers);
}

static inline int32_t parameters_stroke(const struct parameters *parameters)
{
    return parameters->at[1][1];
}

#endif
