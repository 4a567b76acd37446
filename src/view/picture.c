#include "view/picture.h"

#include "view/burrow/burrow_picture.h"
#include "view/field/field_picture.h"
#include "worlds/burrow/burrow_world.h"

struct extent picture_extent(const struct sim *sim)
{
    if (sim->world == &burrow_world)
        return burrow_picture_extent(burrow_of(sim));
    return (struct extent){sim->level->width, sim->level->height};
}

void picture_draw(const struct painter *painter, const struct sim *sim)
{
    canvas_resize(painter->canvas, painter->camera->view.width, painter->camera->view.height);
    if (sim->world == &burrow_world)
        burrow_picture_draw(painter, burrow_of(sim));
    else
        field_picture_draw(painter, field_of(sim));
}
