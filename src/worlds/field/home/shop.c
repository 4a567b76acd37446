#include "worlds/field/home/shop.h"

#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/ranch/tree.h"

enum { NO_SPOT = -1, NEW_TREE_CROP = 3, MOST_IN_STOCK = 99 };

int32_t shop_count_trees(const struct field *field, enum fruit_kind kind)
{
    int32_t count = 0;
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (object_kind(&field->objects[i]) == KIND_TREE && field->objects[i].tree.kind == kind)
            count++;
    return count;
}

int32_t shop_price(const struct field *field, enum ware ware)
{
    const struct home_plan *plan = &field->level->home;
    if (ware == WARE_LAND)
        return field->home->plots < plan->plot_count ? plan->plots[field->home->plots].price : 0;
    return plan->prices[ware] *
           (ware_is_tree(ware)
                ? 1 + min32(shop_count_trees(field, ware_fruit(ware)), MOST_TREE_SPOTS)
                : 1);
}

static bool has_tree_at(const struct field *field, int32_t x)
{
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (object_kind(&field->objects[i]) == KIND_TREE && field->objects[i].at.x == x)
            return true;
    return false;
}

static int32_t free_spot(const struct field *field)
{
    const struct home_plan *plan = &field->level->home;
    for (int32_t i = 0; i < plan->tree_spot_count; i++)
        if (plan->tree_spots[i] < paddock_plot(field)->right &&
            !has_tree_at(field, plan->tree_spots[i]))
            return plan->tree_spots[i];
    return NO_SPOT;
}

/* A ranch could not go on without some kind of fruit, so each that it lacks has a spot kept. */
static bool would_crowd_out_a_kind(const struct field *field, enum fruit_kind kind)
{
    const struct home_plan *plan = &field->level->home;
    int32_t spare = -field_count_objects(field, KIND_TREE);
    for (int32_t i = 0; i < plan->tree_spot_count; i++)
        spare += plan->tree_spots[i] < paddock_plot(field)->right;
    for (enum fruit_kind other = 0; other < FRUIT_KIND_COUNT; other++)
        spare -= plan->prices[ware_of_tree(other)] > 0 && shop_count_trees(field, other) == 0;
    return spare <= 0 && shop_count_trees(field, kind) > 0;
}

const char *shop_refusal(const struct field *field, enum ware ware)
{
    int32_t price = shop_price(field, ware);
    if (price == 0)
        return ware == WARE_LAND ? "you own all the land" : "that is not for sale";
    if (ware_is_tree(ware) &&
        (free_spot(field) == NO_SPOT || !field_has_room(field, FAMILY_OBJECT)))
        return "there is no room for another tree";
    if (ware_is_tree(ware) && would_crowd_out_a_kind(field, ware_fruit(ware)))
        return "the room that is left is kept for the kinds of tree that you lack";
    if (ware_is_tool(ware)) {
        int32_t stock = field->state->stock[ware_tool(ware)];
        if (stock == STOCK_UNLIMITED || stock >= MOST_IN_STOCK)
            return "you have room for no more of those";
    }
    return price > field->home->coins ? "you have too few coins" : NULL;
}

static void plant(struct field *field, enum fruit_kind kind)
{
    struct placement tree = {KIND_TREE,
                             {free_spot(field), field->level->home.corner.y},
                             RIGHT,
                             .fruit = kind,
                             .ripe_in = field->tuning.fruit_interval};
    tree_bear(field, (struct object *)field_place(field, &tree), NEW_TREE_CROP);
}

const char *shop_buy(struct field *field, struct field_order order, int32_t tic)
{
    (void)tic;
    enum ware ware = (enum ware)order.number;
    const char *refusal = shop_refusal(field, ware);
    if (refusal)
        return refusal;
    field->home->coins -= shop_price(field, ware);
    if (ware_is_tree(ware)) {
        plant(field, ware_fruit(ware));
    } else if (ware == WARE_LAND) {
        field->home->plots++;
        if (paddock_plot(field)->stray != NO_VARIANT)
            home_take_in_stray(field, paddock_plot(field)->stray);
    } else {
        field->state->stock[ware_tool(ware)]++;
    }
    return NULL;
}
