#include "worlds/field/level/scene.h"

#include <stdlib.h>

void scene_free(struct scene *scene)
{
    for (int32_t i = 0; i < scene->animation_count; i++)
        free(scene->animations[i].sequence);
    for (int32_t i = 0; i < scene->action_count; i++) {
        free(scene->actions[i].description);
        free(scene->actions[i].making);
        free(scene->actions[i].shape);
    }
    free(scene->actions);
    free(scene->name);
}
