#include "support/ranches.h"

#include <stdio.h>

#include "worlds/field/ranch/news.h"

struct triceratops *triceratops_of(const struct field *field, int32_t actor)
{
    ck_assert_ptr_nonnull(field_actor(field, actor));
    return &field_actor(field, actor)->triceratops;
}

int32_t count_news(const struct homestead *home, enum news_kind kind)
{
    return news_count_since(home, 0, kind);
}

int32_t variant_named(const struct field *field, const char *name)
{
    return variants_find(&field->level->variants, name);
}

void run_a_tic(struct field *field)
{
    run_frames(field, FRAMES_PER_TIC);
}

struct x_range run_for_range(struct field *field, int32_t actor, int32_t tics)
{
    struct x_range range = {INT32_MAX, 0};
    for (int32_t i = 0; i < tics; i++) {
        run_a_tic(field);
        int32_t x = place_of(field, actor).x;
        range = (struct x_range){min32(range.least, x), max32(range.most, x)};
    }
    return range;
}

void carry(struct field *field, int32_t actor, int32_t x)
{
    char command[40];
    struct point at = place_of(field, actor);
    snprintf(command, sizeof command, "grab %d %d", at.x, at.y - 8);
    ck_assert_str_eq(give(field, command), "");
    ck_assert_str_eq(state_of(field, actor), "carried");
    snprintf(command, sizeof command, "drop %d 190", x);
    ck_assert_str_eq(give(field, command), "");
}
