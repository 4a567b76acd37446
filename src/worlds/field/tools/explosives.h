/* Mines, dynamite and their explosions. */
#ifndef WEASELS_WORLDS_FIELD_TOOLS_EXPLOSIVES_H
#define WEASELS_WORLDS_FIELD_TOOLS_EXPLOSIVES_H

#include "worlds/field/state/field.h"

void mine_work(struct field *field, struct object *mine);
void dynamite_work(struct field *field, struct object *dynamite);

static inline bool is_unlit_dynamite(const struct object *object)
{
    return object_kind(object) == KIND_DYNAMITE && object_is_at_work(object) &&
           object->explodes_at == 0;
}

void dynamite_light(const struct field *field, struct object *dynamite, int32_t tic);

#endif
