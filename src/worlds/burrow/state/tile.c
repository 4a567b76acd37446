#include "worlds/burrow/state/tile.h"

enum tile tile_from_letter(uint32_t letter)
{
    enum tile tile = TILE_FLOOR;
    while (tile < TILE_COUNT && (uint8_t)tile_types[tile].letter != letter)
        tile++;
    return tile;
}
