/* What an observer is told of a test: its probe, and what stopped it. */
#include <inttypes.h>

#include "worlds/cc2/rules/rules.h"

struct made_test {
    const struct cc2_actor *actor;
    enum direction way;
    enum cc2_purpose purpose;
    enum cc2_obstacle obstacle;
    const struct cc2_actor *other;
};

static cell_index target_of(const struct cc2 *cc2, const struct made_test *test)
{
    return test->actor->at + cc2->strides[test->way];
}

/* NULL if it met nothing. */
static const char *name_met(const struct cc2 *cc2, const struct made_test *test)
{
    switch (test->obstacle) {
    case CC2_BY_OWN_TERRAIN:
        return cc2_terrain_at(cc2, test->actor->at)->name;
    case CC2_BY_EDGE_OF_MAP:
        return "edge";
    case CC2_BY_THIN_WALL:
        return "thin_walls";
    case CC2_BY_CANOPY:
        return "canopy";
    case CC2_BY_NO_SIGN:
        return "no_sign";
    case CC2_BY_TERRAIN:
        return cc2_terrain_at(cc2, target_of(cc2, test))->name;
    case CC2_BY_ITEM:
        return cc2_item_types[cc2->cells[target_of(cc2, test)].tile.item].name;
    default:
        return test->other ? cc2_actor_types[test->other->entity.kind]->name : NULL;
    }
}

static uint32_t causes_of(const struct made_test *test)
{
    switch (test->purpose) {
    case CC2_FOR_PUSH:
        return CAUSE_BIT(CC2_PUSHED);
    case CC2_FOR_TELEPORT:
        return CAUSE_BIT(CC2_TELEPORTED);
    case CC2_FOR_CLONE:
        return CAUSE_BIT(CC2_CLONED);
    default:
        if (test->actor->slide == CC2_NO_SLIDE)
            return CAUSE_BIT(CC2_STEPPED);
        return test->purpose == CC2_FOR_KEY ? CAUSE_BIT(CC2_STEERED) : CAUSE_BIT(CC2_SLID);
    }
}

/* What would have got it in. */
static void append_lack(const struct cc2 *cc2, const struct made_test *test,
                        struct short_text *words)
{
    cell_index target = target_of(cc2, test);
    const struct cc2_terrain_type *type = cc2_terrain_at(cc2, target);
    if (cc2_is(test->actor, type->stops))
        return;
    if (cc2_is(test->actor, type->need_pass))
        text_append(words->text, sizeof words->text, ", as it has no %s",
                    cc2_item_types[type->pass].name);
    else if (cc2->cells[target].tile.terrain == CC2_SOCKET)
        text_append(words->text, sizeof words->text, ", with %" PRId32 " chip%s still to get",
                    cc2->state->chips_left, cc2->state->chips_left == 1 ? "" : "s");
}

static struct short_text describe_failure(const struct cc2 *cc2, const struct made_test *test)
{
    struct short_text words = {""};
    const char *met = name_met(cc2, test);
    if (!met)
        return (struct short_text){"its hook has caught one that is moving"};
    text_append(words.text, sizeof words.text, "the %s", met);
    /* The rest lie between cells, or in its own. */
    if (test->obstacle > CC2_BY_THIN_WALL) {
        struct point place = cc2_place_of(cc2->level, target_of(cc2, test));
        text_append(words.text, sizeof words.text, " at %" PRId32 ",%" PRId32, place.x, place.y);
    }
    text_append(words.text, sizeof words.text,
                *cc2->stubbornness.text ? " does not give way" : " stops it");
    if (test->obstacle == CC2_BY_TERRAIN)
        append_lack(cc2, test, &words);
    return words;
}

static void tell_failure(struct cc2 *cc2, const struct made_test *test)
{
    const struct entity *entity = &test->actor->entity;
    struct short_text words = describe_failure(cc2, test);
    const char *stubbornness = cc2->stubbornness.text;
    char whole[2 * sizeof words.text + 32] = "";
    text_append(whole, sizeof whole, "going %s, %s%s%s", direction_names[test->way], words.text,
                *stubbornness ? ", as " : "", stubbornness);
    HINDER(&cc2->sim, entity, causes_of(test), "%s", whole);
    if (*stubbornness && test->other)
        CC2_FACT_WITH(cc2, test->actor, test->other, "%s", whole);
    else if (test->purpose == CC2_FOR_PUSH)
        cc2->stubbornness = words;
}

void cc2_tell_of_test(struct cc2 *cc2, const struct cc2_actor *actor, struct cc2_test test,
                      enum cc2_purpose purpose, enum cc2_obstacle obstacle,
                      const struct cc2_actor *other)
{
    const struct made_test made = {actor, test.way, purpose, obstacle, other};
    struct point target = point_moved(cc2_place_of(cc2->level, actor->at), test.way, 1);
    sim_probed(&cc2->sim, &actor->entity,
               (struct probe){(int32_t)purpose, box_around(target, 0, 0), !test.passed,
                              name_met(cc2, &made), other ? &other->entity : NULL});
    /* Monsters fail tests all the time, and wording them all would slow every step. */
    bool is_of_push = purpose == CC2_FOR_PUSH || *cc2->stubbornness.text;
    if (!test.passed && (is_of_push || sim_asks_about(&cc2->sim, &actor->entity)))
        tell_failure(cc2, &made);
    /* A pushed block's failure is kept for its pusher to tell. */
    if (test.passed || purpose != CC2_FOR_PUSH)
        cc2->stubbornness.text[0] = '\0';
}
