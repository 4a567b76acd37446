/* Where a camera should look, to show the most of what matters. */
#ifndef WEASELS_VIEW_PAINT_FRAMING_H
#define WEASELS_VIEW_PAINT_FRAMING_H

#include "view/paint/camera.h"

enum { MOST_SIGHTS = 64 };

struct sights {
    struct sight {
        struct point at; /* in world pixels */
        int32_t worth;
    } items[MOST_SIGHTS];
    int32_t count;
};

/* One too many is left out. */
void sights_add(struct sights *sights, struct point at, int32_t worth);

/* A move is costly and unsettling, so this is the camera as it stands unless another view gains far
 * more than it loses. Such a view shows `kept`, which may be NULL. */
struct camera framing_choose(const struct camera *camera, const struct sights *sights,
                             const struct point *kept);

#endif
