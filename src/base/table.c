#include "base/table.h"

#include <stdint.h>

const char *const *table_names(const char **names, const char *const *first_name, size_t count,
                               size_t row_size)
{
    for (size_t i = 0; i < count; i++)
        names[i] = *(const char *const *)((const uint8_t *)first_name + i * row_size);
    return names;
}
