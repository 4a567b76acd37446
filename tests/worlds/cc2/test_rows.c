/* The rows of terrains, items and kinds agree with themselves, which the compiler cannot check. */
#include <string.h>

#include "support/suite.h"
#include "worlds/cc2/state/terrain.h"

START_TEST(names_are_unique)
{
    const char *names[CC2_TERRAIN_COUNT + CC2_ITEM_COUNT + CC2_KIND_COUNT];
    size_t count = 0;
    for (enum cc2_terrain terrain = 0; terrain < CC2_TERRAIN_COUNT; terrain++)
        names[count++] = cc2_terrain_types[terrain].name;
    for (enum cc2_item item = 0; item < CC2_ITEM_COUNT; item++)
        if (item != CC2_CARRIED_TELEPORT)
            names[count++] = cc2_item_types[item].name;
    for (enum cc2_kind kind = 0; kind < CC2_KIND_COUNT; kind++)
        names[count++] = cc2_actor_types[kind]->name;
    for (size_t i = 0; i < count; i++)
        for (size_t earlier = 0; earlier < i; earlier++)
            if (strcmp(names[i], names[earlier]) == 0)
                ck_abort_msg("two rows are called %s", names[i]);
    ck_assert_str_eq(cc2_item_types[CC2_CARRIED_TELEPORT].name,
                     cc2_terrain_types[CC2_YELLOW_TELEPORT].name);
}
END_TEST

START_TEST(a_terrain_is_whole)
{
    const struct cc2_terrain_type *type = &cc2_terrain_types[_i];
    ck_assert(!type->need_pass || (type->also_stops && type->pass != CC2_NO_ITEM));
    ck_assert(!type->on_pulse || type->wiring == CC2_LISTENS);
    ck_assert(!type->gives || (type->wiring != CC2_UNWIRED && type->wiring != CC2_LISTENS));
    ck_assert(type->wiring != CC2_GATE || (type->gives && type->sides & UP_SIDE));
    ck_assert(type->footing == CC2_FIRM || type->on_rest);
    /* A wire stays attached to whatever its end turns into. */
    if (type->wiring != CC2_UNWIRED && type->becomes != CC2_FLOOR)
        ck_assert_int_eq(cc2_terrain_types[type->becomes].wiring, type->wiring);
}
END_TEST

START_TEST(an_item_is_whole)
{
    const struct cc2_item_type *type = &cc2_item_types[_i];
    bool lies_on_the_map = _i != CC2_NO_ITEM && _i != CC2_CARRIED_TELEPORT;
    ck_assert((type->affects != 0) == lies_on_the_map);
    ck_assert((type->on_arrival != NULL) == lies_on_the_map);
}
END_TEST

START_TEST(a_kind_is_whole)
{
    enum cc2_kind kind = (enum cc2_kind)_i;
    const struct cc2_actor_type *type = cc2_actor_type(kind);
    ck_assert_int_eq(cc2_kinds_have(CC2_PLAYERS, kind) + cc2_kinds_have(CC2_BLOCKS, kind) +
                         cc2_kinds_have(CC2_MONSTERS, kind) + cc2_kinds_have(CC2_WRECKS, kind),
                     1);
    ck_assert((type->choose != NULL) ==
              (cc2_kinds_have(CC2_MONSTERS, kind) && kind != CC2_LIT_DYNAMITE));
    /* A transmogrified actor keeps its state and its move. */
    ck_assert_ptr_eq(cc2_actor_types[type->transmogrified]->machine, type->entity.machine);
    ck_assert_int_eq(cc2_actor_type(type->transmogrified)->move_frames, type->move_frames);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, names_are_unique);
    add_loop_test(suite, a_terrain_is_whole, 0, CC2_TERRAIN_COUNT);
    add_loop_test(suite, an_item_is_whole, 0, CC2_ITEM_COUNT);
    add_loop_test(suite, a_kind_is_whole, 0, CC2_KIND_COUNT);
}
