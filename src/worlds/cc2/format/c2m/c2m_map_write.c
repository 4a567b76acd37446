#include "base/hash.h"
#include "worlds/cc2/format/c2m/c2m_codes.h"
#include "worlds/cc2/format/c2m/c2m_map.h"
#include "worlds/cc2/format/c2m/c2m_modifier.h"

/* Bytes go to the stream if there is one, and otherwise into the hash. */
struct code_sink {
    FILE *stream;
    uint64_t hash;
};

static void put(struct code_sink *sink, uint32_t byte)
{
    if (sink->stream)
        fputc((uint8_t)byte, sink->stream);
    else
        sink->hash = hash_byte(sink->hash, (uint8_t)byte);
}

static void put_actor(struct code_sink *sink, const struct cc2_actor_start *actor)
{
    put(sink, c2m_actor_codes[actor->kind]);
    put(sink, actor->facing);
    if (actor->kind == CC2_DIRECTIONAL_BLOCK)
        put(sink, actor->arrows);
}

static void put_terrain(struct code_sink *sink, const struct cc2_tile *tile)
{
    uint32_t modifier = c2m_modifier_of(tile);
    if (modifier > 0) {
        put(sink, modifier > UINT8_MAX ? C2M_MODIFIER_2 : C2M_MODIFIER_1);
        for (; modifier > 0; modifier >>= 8)
            put(sink, modifier);
    }
    put(sink, c2m_terrain_codes[tile->terrain]);
}

static void put_stack(struct code_sink *sink, const struct cc2_stack *stack)
{
    const struct cc2_tile *tile = &stack->tile;
    if (tile->thin_walls || tile->canopy) {
        put(sink, C2M_THIN_WALLS);
        put(sink, tile->thin_walls | (tile->canopy ? C2M_CANOPY_BIT : 0U));
    }
    for (size_t i = 0; i < stack->actor_count; i++)
        put_actor(sink, &stack->actors[i]);
    if (tile->no_sign)
        put(sink, C2M_NO_SIGN);
    if (tile->item != CC2_NO_ITEM)
        put(sink, c2m_item_codes[tile->item]);
    put_terrain(sink, tile);
}

static void put_map(struct code_sink *sink, const struct cc2_level *level, bool with_pictures)
{
    put(sink, (uint32_t)level->common.width);
    put(sink, (uint32_t)level->common.height);
    size_t actors_passed = 0;
    for (cell_index at = 0; at < cc2_level_area(level); at++) {
        struct cc2_stack stack = cc2_stack_at(level, at, &actors_passed);
        if (!with_pictures && stack.tile.terrain != CC2_COUNTER_GATE)
            stack.tile.mark = 0;
        put_stack(sink, &stack);
    }
}

void c2m_put_map(FILE *stream, const struct cc2_level *level)
{
    put_map(&(struct code_sink){.stream = stream}, level, true);
}

uint64_t c2m_hash_map(uint64_t hash, const struct cc2_level *level)
{
    struct code_sink sink = {.hash = hash};
    put_map(&sink, level, false);
    return sink.hash;
}
