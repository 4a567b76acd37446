#include "ui/debugger/picture/ghost_overlay.h"

#include "base/must.h"
#include "screen/palette.h"

enum { PALENESS_PERCENT = 65 };

/* Their outlines are what differs from the same picture without them. */
static void draw_deserted(struct overlays *overlays, const struct sim *ghost,
                          const struct camera *camera)
{
    struct sim *deserted = must(sim_clone(ghost));
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        struct roster roster = deserted->world->roster(deserted, family);
        for (size_t i = 0; i < roster.count; i++)
            roster_at(roster, i)->removed = true;
    }
    overlays_draw_world(overlays, &overlays->ghostless, deserted, camera);
    sim_free(deserted);
}

void ghost_overlay_draw(struct overlays *overlays, const struct sim *ghost,
                        const struct camera *camera)
{
    overlays_draw_world(overlays, &overlays->ghost, ghost, camera);
    draw_deserted(overlays, ghost, camera);
    struct canvas *present = &overlays->unenlarged;
    for (int32_t i = 0; i < present->width * present->height; i++) {
        uint8_t pixel = overlays->ghost.pixels[i];
        uint8_t ground = overlays->ghostless.pixels[i];
        /* Whatever the present has there stays in front. */
        if (pixel != ground && present->pixels[i] == ground)
            present->pixels[i] = palette_mix((uint8_t)GREY(palette_brightness(pixel) / 11),
                                             COLOUR_GHOST, PALENESS_PERCENT);
    }
}
