/* Named fields of state. One table per type serves the hash, the trace and the inspector. */
#ifndef WEASELS_SIM_ATTRIBUTE_H
#define WEASELS_SIM_ATTRIBUTE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct sim;

/* A flag is stored as a bool, and every other form in 32 bits. */
enum attribute_form {
    FORM_NUMBER,
    FORM_FLAG,
    FORM_NAME,     /* shown through `names` or `name_of` */
    FORM_POSITION, /* fixed point, shown rounded down */
    FORM_AMOUNT,   /* fixed point, shown rounded up, so that only nothing shows as 0 */
    FORM_FRACTION, /* fixed point, shown with decimals */
};

/* What a number measures. */
enum measure {
    IN_NOTHING,
    IN_PIXELS,
    IN_PIXELS_A_TIC,
    IN_FRAMES,
    IN_TICS,
    IN_SECONDS,
    IN_STOCK, /* of which a negative one has no limit */
    ON_FRAME,
    ON_TIC,
    MEASURE_COUNT,
};

/* A table of these ends with a NULL name. */
struct attribute {
    const char *name;
    size_t offset;
    enum attribute_form form;
    bool traced;       /* part of `weasels run --trace`, and so promised for ever */
    bool listed;       /* shown beside every actor in the debugger's list of them */
    bool sparse;       /* the trace and that list leave it out while it is 0 */
    bool final;        /* of the world, and also part of the last line of `weasels run` */
    const char *array; /* the trace gathers it with others in an array of this name; or NULL */
    enum measure measure;
    bool has_blank; /* set both with BLANK_AT */
    int32_t blank;
    const char *const *names;
    /* NULL for a value that is never stored. Those that are run unbroken from -1 or from 0. */
    const char *(*name_of)(const struct sim *sim, int32_t stored);
    int32_t (*compute)(const struct sim *sim, const void *record); /* in place of `offset` */
};

#define ATTRIBUTE(label, type, member, ...)                                                        \
    {                                                                                              \
        .name = (label), .offset = offsetof(type, member), .form = __VA_ARGS__                     \
    }

/* The stored value that means "never", "nobody" or "none left", and is not worth showing. */
#define BLANK_AT(stored) .has_blank = true, .blank = (stored)

enum value_kind { VALUE_NUMBER, VALUE_FRACTION, VALUE_FLAG, VALUE_NAME };

/* An attribute as people see it. */
struct value {
    enum value_kind kind;
    int32_t number;   /* a fraction's is fixed point; a flag's is 0 or 1 */
    const char *name; /* for VALUE_NAME */
};

/* The exact bits, for hashing and comparing. */
int32_t attribute_stored(const struct attribute *attribute, const struct sim *sim,
                         const void *record);
struct value attribute_value(const struct attribute *attribute, const struct sim *sim,
                             const void *record);
/* A sparse one is blank at 0. */
bool attribute_is_blank(const struct attribute *attribute, int32_t stored);
const struct attribute *attribute_find(const struct attribute *table, const char *name);

#endif
