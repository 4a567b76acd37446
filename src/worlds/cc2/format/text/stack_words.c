#include "worlds/cc2/format/text/stack_words.h"

#include <string.h>

#include "base/table.h"
#include "worlds/cc2/format/c2m/c2m_codes.h"
#include "worlds/cc2/format/text/detail_words.h"

enum extra { THIN_WALLS, CANOPY, NO_SIGN, WIRES, TUNNELS, EXTRA_COUNT };
static const char *const extra_names[] = {"thin_walls", "canopy",  "no_sign",
                                          "wires",      "tunnels", NULL};
NAMES_END(extra_names, EXTRA_COUNT);

/* Where each sort of name begins in the list of them all. Terrain comes before items, since a
 * yellow_teleport is both. */
enum {
    FIRST_TERRAIN = 0,
    FIRST_ITEM = FIRST_TERRAIN + CC2_TERRAIN_COUNT,
    FIRST_KIND = FIRST_ITEM + CC2_ITEM_COUNT - CC2_RED_KEY,
    FIRST_EXTRA = FIRST_KIND + CC2_KIND_COUNT,
    NAME_COUNT = FIRST_EXTRA + EXTRA_COUNT,
};

struct stack_parse {
    struct words *words;
    struct cc2_stack stack;
    size_t actor_capacity;
    bool has_terrain;
};

static void list_names(const char **names)
{
    for (int32_t terrain = 0; terrain < CC2_TERRAIN_COUNT; terrain++)
        *names++ = cc2_terrain_types[terrain].name;
    for (int32_t item = CC2_RED_KEY; item < CC2_ITEM_COUNT; item++)
        *names++ = cc2_item_types[item].name;
    for (int32_t kind = 0; kind < CC2_KIND_COUNT; kind++)
        *names++ = cc2_actor_types[kind]->name;
    for (int32_t extra = 0; extra <= EXTRA_COUNT; extra++)
        *names++ = extra_names[extra];
}

static void parse_terrain(struct stack_parse *parse, enum cc2_terrain terrain)
{
    struct cc2_tile *tile = &parse->stack.tile;
    if (parse->has_terrain)
        words_fail(parse->words, "a cell has one terrain, not both %s and %s",
                   cc2_tile_type(tile)->name, cc2_terrain_types[terrain].name);
    parse->has_terrain = true;
    tile->terrain = (uint8_t)terrain;
    cc2_details_parse(parse->words, tile);
}

static void parse_item(struct stack_parse *parse, enum cc2_item item)
{
    struct cc2_tile *tile = &parse->stack.tile;
    if (tile->item != CC2_NO_ITEM)
        words_fail(parse->words, "a cell has one item, not both %s and %s",
                   cc2_item_types[tile->item].name, cc2_item_types[item].name);
    tile->item = (uint8_t)item;
}

static void parse_actor(struct stack_parse *parse, enum cc2_kind kind)
{
    struct words *words = parse->words;
    if (c2m_actor_codes[kind] == C2M_NO_CODE)
        words_fail(words, "a %s only arises in play", cc2_actor_types[kind]->name);
    struct cc2_actor_start actor = {kind, .facing = DIRECTION_DOWN};
    int32_t facing = words_optional(words, direction_names);
    if (facing >= 0)
        actor.facing = (enum direction)facing;
    if (kind == CC2_DIRECTIONAL_BLOCK && words_accept(words, "arrows"))
        actor.arrows = cc2_sides_parse(words, "arrows");

    struct cc2_stack *stack = &parse->stack;
    struct cc2_actor_start *actors =
        array_reserve(stack->actors, &parse->actor_capacity, stack->actor_count + 1, sizeof actor);
    if (!actors) {
        words_fail(words, "out of memory");
        return;
    }
    stack->actors = actors;
    actors[stack->actor_count++] = actor;
}

static void parse_extra(struct stack_parse *parse, enum extra extra)
{
    struct cc2_tile *tile = &parse->stack.tile;
    if (extra == CANOPY)
        tile->canopy = true;
    else if (extra == NO_SIGN)
        tile->no_sign = true;
    else if (extra == THIN_WALLS)
        tile->thin_walls |= cc2_sides_parse(parse->words, extra_names[extra]);
    else if (extra == WIRES)
        tile->wires |= cc2_sides_parse(parse->words, extra_names[extra]);
    else
        tile->tunnels |= cc2_sides_parse(parse->words, extra_names[extra]);
}

/* People leave out a colour: "teeth", "tank". */
static const char *likeliest_name(const char *const *names, const char *word)
{
    for (size_t i = 0; names[i]; i++) {
        const char *last_part = strrchr(names[i], '_');
        if (last_part && text_same(last_part + 1, word))
            return names[i];
    }
    return names_nearest(names, word);
}

static void fail_name(struct words *words, const char *const *names, const char *word)
{
    static const char *const compass[] = {"north", "east", "south", "west", NULL};
    int32_t way = names_find(compass, word);
    if (way >= 0)
        words_fail(words, "'%s' is called '%s' here", word, direction_names[way]);
    else if (names_find(direction_names, word) >= 0)
        words_fail(words, "'%s' must come straight after the actor or gate that faces so", word);
    else if (text_same(word, "arrows"))
        words_fail(words, "arrows must follow a clone_machine, or a directional_block and its "
                          "direction");
    else
        words_fail(words, "unknown name '%.40s'; did you mean '%s'?", word,
                   likeliest_name(names, word));
}

static void parse_layer(struct stack_parse *parse, const char *const *names)
{
    const char *word = words_word(parse->words, "what the cell holds");
    int32_t index = names_find(names, word);
    if (index < 0)
        fail_name(parse->words, names, word);
    else if (index < FIRST_ITEM)
        parse_terrain(parse, (enum cc2_terrain)(index - FIRST_TERRAIN));
    else if (index < FIRST_KIND)
        parse_item(parse, (enum cc2_item)(index - FIRST_ITEM + CC2_RED_KEY));
    else if (index < FIRST_EXTRA)
        parse_actor(parse, (enum cc2_kind)(index - FIRST_KIND));
    else
        parse_extra(parse, (enum extra)(index - FIRST_EXTRA));
}

static void check_wiring(struct words *words, const struct cc2_tile *tile)
{
    const struct cc2_terrain_type *type = cc2_tile_type(tile);
    if (tile->tunnels && tile->terrain != CC2_FLOOR)
        words_fail(words, "only floor has tunnels, not %s", type->name);
    if (!tile->wires || cc2_terrain_takes_wires(tile->terrain))
        return;
    words_fail(words, "%s takes no wires%s", type->name,
               type->wiring == CC2_UNWIRED ? "" : "; lead one up to it in the next cell");
}

struct cc2_stack cc2_stack_parse(struct words *words)
{
    const char *names[NAME_COUNT + 1];
    list_names(names);
    struct stack_parse parse = {.words = words};
    do
        parse_layer(&parse, names);
    while (words_remain(words));
    check_wiring(words, &parse.stack.tile);
    return parse.stack;
}

struct layer_list {
    FILE *stream;
    bool has_begun;
};

static void put_layer(struct layer_list *list, const char *name)
{
    fprintf(list->stream, "%s%s", list->has_begun ? ", " : "", name);
    list->has_begun = true;
}

static void put_sides(FILE *stream, const char *name, direction_set sides)
{
    if (sides)
        fprintf(stream, " %s %s", name, directions_letters(sides));
}

static void put_actor(struct layer_list *list, const struct cc2_actor_start *actor)
{
    put_layer(list, cc2_actor_types[actor->kind]->name);
    fprintf(list->stream, " %s", direction_names[actor->facing]);
    put_sides(list->stream, "arrows", actor->arrows);
}

void cc2_stack_put_words(FILE *stream, const struct cc2_stack *stack)
{
    const struct cc2_tile *tile = &stack->tile;
    struct layer_list list = {.stream = stream};
    if (tile->canopy)
        put_layer(&list, extra_names[CANOPY]);
    if (tile->thin_walls) {
        put_layer(&list, extra_names[THIN_WALLS]);
        fprintf(stream, " %s", directions_letters(tile->thin_walls));
    }
    for (size_t i = 0; i < stack->actor_count; i++)
        put_actor(&list, &stack->actors[i]);
    if (tile->no_sign)
        put_layer(&list, extra_names[NO_SIGN]);
    if (tile->item != CC2_NO_ITEM)
        put_layer(&list, cc2_item_types[tile->item].name);
    if (list.has_begun && tile->terrain == CC2_FLOOR && !tile->wires && !tile->tunnels)
        return;
    put_layer(&list, cc2_tile_type(tile)->name);
    cc2_details_put(stream, tile);
    put_sides(stream, extra_names[WIRES], tile->wires);
    put_sides(stream, extra_names[TUNNELS], tile->tunnels);
}
