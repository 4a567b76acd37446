#include "view/field/prop_box.h"

struct box prop_box(const struct art *art, const struct prop *prop)
{
    struct box box; /* about its anchor, facing right */
    if (prop->artwork) {
        const struct artwork_drawing *full = prop->artwork->drawings;
        box = (struct box){-full->anchor, 1 - full->height, full->width, full->height};
    } else {
        const struct drawing *full =
            sprite_drawing(art_sprite(art, prop_names[prop->name]), ZOOM_CLOSEST);
        box = (struct box){-full->anchor.x, -full->anchor.y, full->width, full->height};
    }
    if (prop->dir == LEFT)
        box.left = 1 - box.left - box.width;
    return (struct box){prop->at.x + box.left, prop->at.y + box.top, box.width, box.height};
}
