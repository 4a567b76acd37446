#include "screen/hotspots.h"

void hotspots_add(struct hotspots *hotspots, struct box box, uint32_t key)
{
    if (hotspots->count < MOST_HOTSPOTS)
        hotspots->items[hotspots->count++] = (struct hotspot){box, key};
}

uint32_t hotspots_key(const struct hotspots *hotspots, struct point cell)
{
    for (int32_t i = hotspots->count; i-- > 0;)
        if (box_contains(hotspots->items[i].box, cell))
            return hotspots->items[i].key;
    return 0;
}
