#include "ui/field/field_camera.h"

#include "worlds/field/state/field.h"

struct camera_brief field_camera_brief(const struct sim *sim)
{
    return (struct camera_brief){.furthest_zoom = field_of(sim)->level->zoom};
}
