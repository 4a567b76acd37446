#include "sim/attribute.h"

#include <string.h>

#include "base/text.h"
#include "sim/fixed.h"

_Static_assert(sizeof(enum attribute_form) == sizeof(int32_t), "enums in state take 32 bits");

int32_t attribute_stored(const struct attribute *attribute, const struct sim *sim,
                         const void *record)
{
    if (attribute->compute)
        return attribute->compute(sim, record);
    const void *member = (const uint8_t *)record + attribute->offset;
    if (attribute->form == FORM_FLAG)
        return *(const bool *)member;
    int32_t stored;
    memcpy(&stored, member, sizeof stored);
    return stored;
}

struct value attribute_value(const struct attribute *attribute, const struct sim *sim,
                             const void *record)
{
    int32_t stored = attribute_stored(attribute, sim, record);
    switch (attribute->form) {
    case FORM_FLAG:
        return (struct value){VALUE_FLAG, stored, NULL};
    case FORM_NAME:
        return (struct value){VALUE_NAME, stored,
                              attribute->names ? attribute->names[stored]
                                               : attribute->name_of(sim, stored)};
    case FORM_POSITION:
        return (struct value){VALUE_NUMBER, fixed_floor(stored), NULL};
    case FORM_AMOUNT:
        return (struct value){VALUE_NUMBER, fixed_ceiling(stored), NULL};
    case FORM_FRACTION:
        return (struct value){VALUE_FRACTION, stored, NULL};
    case FORM_NUMBER:
        break;
    }
    return (struct value){VALUE_NUMBER, stored, NULL};
}

bool attribute_is_blank(const struct attribute *attribute, int32_t stored)
{
    return (attribute->has_blank || attribute->sparse) && stored == attribute->blank;
}

const struct attribute *attribute_find(const struct attribute *table, const char *name)
{
    for (; table->name; table++)
        if (text_same(table->name, name))
            return table;
    return NULL;
}
