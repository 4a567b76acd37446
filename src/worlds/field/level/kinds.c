#include "worlds/field/level/kinds.h"

#include "worlds/field/state/field.h"

const struct entity_type field_types[KIND_COUNT + 1] = {
    [KIND_WEASEL] = {"weasel", FAMILY_ACTOR, &weasel_machine, weasel_attributes},
    [KIND_CAT] = {"cat", FAMILY_ACTOR, &cat_machine, cat_attributes},
    [KIND_TRICERATOPS] = {"triceratops", FAMILY_ACTOR, &triceratops_machine,
                          triceratops_attributes},
    [KIND_MINE] = {"mine", FAMILY_OBJECT, &object_machine, object_attributes},
    [KIND_DYNAMITE] = {"dynamite", FAMILY_OBJECT, &object_machine, dynamite_attributes},
    [KIND_BALLOONS] = {"balloons", FAMILY_OBJECT, &object_machine, object_attributes},
    [KIND_FAN] = {"fan", FAMILY_OBJECT, &object_machine, object_attributes},
    [KIND_FLAMETHROWER] = {"flamethrower", FAMILY_OBJECT, &object_machine, object_attributes},
    [KIND_CANNON] = {"cannon", FAMILY_OBJECT, &object_machine, cannon_attributes},
    [KIND_WEIGHT] = {"weight", FAMILY_OBJECT, &object_machine, object_attributes},
    [KIND_ENTRANCE] = {"entrance", FAMILY_OBJECT, &object_machine, object_attributes},
    [KIND_EXIT] = {"exit", FAMILY_OBJECT, &object_machine, object_attributes},
    [KIND_TREE] = {"tree", FAMILY_OBJECT, &object_machine, tree_attributes},
    [KIND_FRUIT] = {"fruit", FAMILY_OBJECT, &object_machine, fruit_attributes},
    [KIND_EGG] = {"egg", FAMILY_OBJECT, &object_machine, egg_attributes},
    [KIND_SCENE_PLAYER] = {"controller", FAMILY_SCENE, &scene_player_machine, scene_player_attributes},
};

const char *const tool_names[] = {PLACED_TOOL_NAMES, "shotgun", NULL};

const char *const facing_names[] = {"left", "right", NULL};

const char *facing_name(const struct sim *sim, int32_t facing)
{
    (void)sim;
    return facing_names[facing != LEFT];
}
