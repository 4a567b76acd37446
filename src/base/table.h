/* Tables that have a row for each value of an enum, and do not compile with one missing. C alone
 * would fill the gap with zeros.
 *
 *     TABLE_BEGIN(fruit_names);
 *     const char *const fruit_names[] = {
 *         [ROW(FRUIT_APPLE)] = "apple",
 *         [ROW(FRUIT_PEAR)] = "pear",
 *     };
 *     TABLE_END(fruit_names, FRUIT_COUNT);
 *
 * Each ROW advances __COUNTER__, and TABLE_END checks how far it has gone. A row given twice is
 * caught by -Woverride-init. */
#ifndef WEASELS_BASE_TABLE_H
#define WEASELS_BASE_TABLE_H

#include "base/array.h"

#define TABLE_BEGIN(table) enum { table##_counter_before = __COUNTER__ }

#define ROW(value) ((value) + 0 * __COUNTER__)

#define TABLE_END(table, count)                                                                    \
    _Static_assert(__COUNTER__ - table##_counter_before - 1 == (count),                            \
                   #table " needs a row for each value of its enum")

/* For a plain list of names that ends with NULL, in the order of an enum. */
#define NAMES_END(names, count)                                                                    \
    _Static_assert(COUNT_OF(names) == (count) + 1,                                                 \
                   #names " needs a name for each value of its enum")

/* The `name` of each row of an array, as a list that ends with NULL and lasts for the block. */
#define ROW_NAMES(rows)                                                                            \
    table_names((const char *[COUNT_OF(rows) + 1]){0}, &(rows)[0].name, COUNT_OF(rows),            \
                sizeof(rows)[0])

const char *const *table_names(const char **names, const char *const *first_name, size_t count,
                               size_t row_size);

#endif
