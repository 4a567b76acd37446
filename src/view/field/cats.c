/* The cat, whose timer counts frames. */
#include "view/field/layers.h"

struct cycle {
    const char *sprite;
    int32_t frames; /* that each image is shown */
};

static struct cycle cycle_of(const struct cat *cat)
{
    static const struct cycle cycles[CAT_STATE_COUNT] = {
        [CAT_SITTING] = {"cat-sitting", 21},    [CAT_CHASING] = {"cat-chasing", 6},
        [CAT_SHIMMYING] = {"cat-shimmying", 6}, [CAT_LEAPING] = {"cat-leaping", 6},
        [CAT_FALLING] = {"cat-falling", 6},     [CAT_COOLING] = {"cat-cooling", 9},
        [CAT_ACTING] = {"cat-acting", 6},
    };
    if (cat_state(cat) == CAT_CHASING && !cat->walking)
        return (struct cycle){"cat-waiting", 15};
    if (cat->sulking)
        return (struct cycle){"cat-sulking", 9};
    return cycles[cat_state(cat)];
}

void cat_draw(const struct painter *painter, const struct cat *cat)
{
    struct cycle cycle = cycle_of(cat);
    paint_standing(painter, cycle.sprite, actor_at(&cat->actor),
                   (struct sprite_style){.image = cat->actor.entity.timer / cycle.frames,
                                         .flip = cat->actor.dir == LEFT,
                                         .rim = true});
}
