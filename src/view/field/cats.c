/* The cat, whose timer counts frames. */
#include "base/table.h"
#include "view/field/actors.h"
#include "worlds/field/cat/cat.h"
#include "worlds/field/scene/walks.h"

struct cycle {
    const char *sprite;
    int32_t frames; /* that each image is shown */
};

TABLE_BEGIN(cycles);
static const struct cycle cycles[] = {
    [ROW(CAT_SITTING)] = {"cat-sitting", 21},    [ROW(CAT_CHASING)] = {"cat-chasing", 6},
    [ROW(CAT_SHIMMYING)] = {"cat-shimmying", 6}, [ROW(CAT_LEAPING)] = {"cat-leaping", 6},
    [ROW(CAT_FALLING)] = {"cat-falling", 6},     [ROW(CAT_COOLING)] = {"cat-cooling", 9},
    [ROW(CAT_ACTING)] = {"cat-acting", 6},
};
TABLE_END(cycles, CAT_STATE_COUNT);

static struct cycle cycle_of(const struct field *field, const struct cat *cat)
{
    if (cat_state(cat) == CAT_ACTING && actor_is_being_walked(field, &cat->actor))
        return cycles[CAT_CHASING];
    if (cat_state(cat) == CAT_CHASING && !cat->walking)
        return (struct cycle){"cat-waiting", 15};
    bool rests = cat_state(cat) == CAT_SITTING || cat_state(cat) == CAT_COOLING;
    if (rests && cat_has_claws_out(field, cat))
        return (struct cycle){"cat-shimmying", 45}; /* crouched, lying in wait */
    if (cat->sulking)
        return (struct cycle){"cat-sulking", 9};
    return cycles[cat_state(cat)];
}

void cat_draw(const struct painter *painter, const struct field *field,
              const union actor_slot *slot)
{
    /* Her markings. White alone would leave gaps in her outline by day. */
    enum { SILVER = GREY(18) };
    const struct cat *cat = &slot->cat;
    struct cycle cycle = cycle_of(field, cat);
    paint_standing(painter, cycle.sprite, actor_at(&cat->actor),
                   (struct sprite_style){.image = cat->actor.entity.timer / cycle.frames,
                                         .flip = cat->actor.dir == LEFT,
                                         .coat = SILVER});
}
