/* The hash notices a change to any byte of the state. */
#include <stddef.h>

#include "sim/digest.h"
#include "support/burrows.h"
#include "support/cc2_scenarios.h"
#include "support/ranches.h"
#include "worlds/field/physics/object.h"

/* Where the compiler cannot tell padding, only the first byte of each word is tried. */
#if __has_builtin(__builtin_clear_padding)
#define CLEAR_PADDING(record) __builtin_clear_padding(record)
#else
#define CLEAR_PADDING(record) keep_first_bytes((uint8_t *)(record), sizeof *(record))

static void keep_first_bytes(uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (i % sizeof(int32_t) != 0)
            bytes[i] = 0;
}
#endif

struct layout {
    const char *name;
    size_t size;
    uint8_t used[sizeof(struct field_state)]; /* 0 for a byte of padding */
};

#define DEFINE_LAYOUT(type)                                                                        \
    static struct layout type##_layout(void)                                                       \
    {                                                                                              \
        struct type record;                                                                        \
        memset(&record, 0xFF, sizeof record);                                                      \
        CLEAR_PADDING(&record);                                                                    \
        struct layout layout = {#type, .size = sizeof record};                                     \
        memcpy(layout.used, &record, sizeof record);                                               \
        return layout;                                                                             \
    }

/* clang-format off */
DEFINE_LAYOUT(field_state) DEFINE_LAYOUT(weasel) DEFINE_LAYOUT(cat) DEFINE_LAYOUT(triceratops)
DEFINE_LAYOUT(object) DEFINE_LAYOUT(pellet) DEFINE_LAYOUT(fruit) DEFINE_LAYOUT(tree)
DEFINE_LAYOUT(lineage) DEFINE_LAYOUT(homestead) DEFINE_LAYOUT(scene_player)
DEFINE_LAYOUT(burrow_state) DEFINE_LAYOUT(burrow_cell) DEFINE_LAYOUT(mover)
DEFINE_LAYOUT(cc2_state) DEFINE_LAYOUT(cc2_cell) DEFINE_LAYOUT(cc2_circuit) DEFINE_LAYOUT(cc2_actor)

/* For what says which records there are and how to read them, and so cannot be changed alone. */
static struct layout without(struct layout layout, size_t offset, size_t size)
/* clang-format on */
{
    memset(layout.used + offset, 0, size);
    return layout;
}

static void assert_covered(const struct sim *sim, void *record, struct layout layout)
{
    uint8_t *bytes = record;
    uint64_t before = sim_hash(sim);
    for (size_t i = 0; i < layout.size; i++) {
        if (!layout.used[i])
            continue;
        bytes[i] ^= 1;
        if (sim_hash(sim) == before)
            ck_abort_msg("byte %zu of struct %s is not in the hash", i, layout.name);
        bytes[i] ^= 1;
    }
}

static void assert_entity_covered(const struct sim *sim, void *entity, struct layout layout)
{
    assert_covered(sim, entity, without(layout, offsetof(struct entity, kind), sizeof(int32_t)));
}

static struct object *covered_object(struct field *field, enum field_kind kind)
{
    struct object *object = &field->objects[0];
    *object = object_make(kind, (struct point){9, 9}, RIGHT);
    struct layout common = object_layout();
    common.size = offsetof(struct object, egg);
    assert_entity_covered(&field->sim, object, common);
    return object;
}

START_TEST(it_covers_a_field)
{
    struct field *field =
        field_from("[level]\nsize = 40 40\n[objects]\nweasel = 9 9\ncat = 9 9\ntriceratops = 9 9 "
                   "moss\nexit = 30 9\n[scenes]\nstart = sparkle\n",
                   "");
    const struct sim *sim = &field->sim;
    run_frames(field, 1);
    assert_covered(sim, field->state,
                   without(field_state_layout(), offsetof(struct field_state, counts),
                           sizeof field->state->counts));
    assert_entity_covered(sim, &field->actors[0], weasel_layout());
    assert_entity_covered(sim, &field->actors[1], cat_layout());
    /* GCC 12 misses the padding at the end of a record that has a long array. */
    struct layout triceratops = triceratops_layout();
    triceratops.size = offsetof(struct triceratops, resting) + sizeof(bool);
    assert_entity_covered(sim, &field->actors[2], triceratops);
    ck_assert_int_eq(field_scene_player_count(field), 1);
    assert_entity_covered(sim, &field->scene_players[0], scene_player_layout());

    for (enum field_kind kind = 0; kind < KIND_COUNT; kind++)
        if (field_types[kind]->family == FAMILY_OBJECT)
            covered_object(field, kind);
    assert_covered(sim, &covered_object(field, KIND_DYNAMITE)->explodes_at,
                   (struct layout){"object", sizeof(int32_t), {1, 1, 1, 1}});
    assert_covered(sim, &covered_object(field, KIND_FENCE)->gnawed,
                   (struct layout){"object", sizeof(int32_t), {1, 1, 1, 1}});
    assert_covered(sim, &covered_object(field, KIND_CANNON)->pellet, pellet_layout());
    assert_covered(sim, &covered_object(field, KIND_FRUIT)->fruit, fruit_layout());
    assert_covered(sim, &covered_object(field, KIND_TREE)->tree, tree_layout());
    assert_covered(sim, &covered_object(field, KIND_EGG)->egg, lineage_layout());

    field = field_from(HOME, "");
    assert_covered(&field->sim, field->home, homestead_layout());
}
END_TEST

START_TEST(it_covers_the_scenery_and_what_it_was_made_of)
{
    struct field *field = field_from("[level]\nsize = 40 40\n", "");
    struct box corner = {39, 39, 1, 1};
    uint64_t empty = sim_hash(&field->sim);
    scenery_add(&field->scenery, corner, ADDITION_STAIRS);
    uint64_t stairs = sim_hash(&field->sim);
    scenery_clear(&field->scenery, corner);
    ck_assert_uint_eq(sim_hash(&field->sim), empty);
    scenery_add(&field->scenery, corner, ADDITION_WEIGHT);
    ck_assert_uint_ne(stairs, empty);
    ck_assert_uint_ne(sim_hash(&field->sim), stairs);
}
END_TEST

START_TEST(it_covers_a_burrow)
{
    struct dig dig =
        dig_start(".....", "keeper 0 0 up; weasel 1 0 up tank; block 2 0; iceblock 3 0", "");
    const struct burrow *burrow = burrow_of(dig.sim);
    assert_covered(dig.sim, burrow->state,
                   without(burrow_state_layout(), offsetof(struct burrow_state, mover_count),
                           sizeof(int32_t)));
    assert_covered(dig.sim, &burrow->cells[4], burrow_cell_layout());
    ck_assert_int_eq(burrow->state->mover_count, MOVER_KIND_COUNT);
    for (int32_t i = 0; i < burrow->state->mover_count; i++)
        assert_entity_covered(dig.sim, &burrow->movers[i], mover_layout());
    dig_free(&dig);
}
END_TEST

START_TEST(it_covers_a_cc2_level)
{
    struct dig dig = cc2_dig("@ O directional_block blue_tank rover explosion -", "", "");
    const struct cc2 *cc2 = cc2_of(dig.sim);
    struct layout state = cc2_state_layout();
    state = without(state, offsetof(struct cc2_state, actor_count), sizeof(int32_t));
    /* These only spare work that would change nothing. */
    state = without(state, offsetof(struct cc2_state, has_some_to_ask), sizeof(bool));
    state = without(state, offsetof(struct cc2_state, has_some_to_react), sizeof(bool));
    assert_covered(dig.sim, cc2->state, state);
    assert_covered(dig.sim, &cc2->cells[6], cc2_cell_layout());
    assert_covered(dig.sim, &cc2->circuits[0], cc2_circuit_layout());
    /* Its actors sleep, so their timers are worked out, and not stored. */
    struct layout actor =
        without(cc2_actor_layout(), offsetof(struct entity, timer), sizeof(int32_t));
    for (int32_t slot = 0; slot < cc2->state->actor_count; slot++)
        assert_entity_covered(dig.sim, &cc2->actors[slot], actor);
    dig_free(&dig);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, it_covers_a_field);
    add_test(suite, it_covers_the_scenery_and_what_it_was_made_of);
    add_test(suite, it_covers_a_burrow);
    add_test(suite, it_covers_a_cc2_level);
}
