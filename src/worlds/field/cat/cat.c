#include "worlds/field/cat/cat.h"

#include <inttypes.h>

#include "base/table.h"
#include "sim/random.h"
#include "worlds/field/physics/locomotion.h"
#include "worlds/field/physics/waiting.h"

/* A sitting cat gets up this much farther out than a shimmying one sits down, so that a dot on
 * the line cannot make it flicker. */
enum { SITTING_SLACK = 5 };

bool dot_is_lively(const struct field *field)
{
    const struct dot *dot = &field->state->dot;
    return dot->on && field->state->sim.frame - dot->moved_at <= field->tuning.dot_lively;
}

int32_t cat_nearest_dot(const struct field *field)
{
    const struct tuning *tuning = &field->tuning;
    return tuning->cat_keen ? CAT_WIDTH : tuning->cat_range - tuning->cat_buffer + SITTING_SLACK;
}

static fixed distance_to_dot(const struct field *field, const struct cat *cat)
{
    struct point dot = field->state->dot.at;
    return fixed_length(fixed_from(dot.x) - cat->actor.x,
                        fixed_from(dot.y + CAT_CENTRE) - cat->actor.y);
}

static enum cat_cause because_of_dot(const struct field *field, const struct cat *cat,
                                     enum cat_cause cause)
{
    frame_count still = field->state->sim.frame - field->state->dot.moved_at;
    sim_fact(&field->sim, &cat->actor.entity,
             "the dot was %" PRId32 " px away, and had last moved %" PRId32 " frame%s before",
             fixed_floor(distance_to_dot(field, cat)), still, still == 1 ? "" : "s");
    return cause;
}

enum dot_rule { DOT_WITHIN, DOT_BEYOND, DOT_NEARER_THAN };

static void hinder_by_dot(const struct field *field, const struct cat *cat, fixed distance,
                          enum dot_rule rule, int32_t pixels, uint32_t causes, const char *remark)
{
    static const char *const wording[] = {
        [DOT_WITHIN] = "within", [DOT_BEYOND] = "beyond", [DOT_NEARER_THAN] = "nearer than"};
    HINDER(&field->sim, &cat->actor.entity, causes,
           "the dot is %" PRId32 " px away, and must be %s %" PRId32 "%s",
           rule == DOT_WITHIN ? fixed_ceiling(distance) : fixed_floor(distance), wording[rule],
           pixels, remark);
}

/* Whether the dot's distance keeps the rule. If not, that hinders the causes. */
static bool dot_lies(const struct field *field, const struct cat *cat, fixed distance,
                     enum dot_rule rule, int32_t pixels, uint32_t causes)
{
    bool is_beyond = distance > fixed_from(pixels);
    bool holds =
        rule == DOT_NEARER_THAN ? distance < fixed_from(pixels) : is_beyond == (rule == DOT_BEYOND);
    if (!holds)
        hinder_by_dot(field, cat, distance, rule, pixels, causes, "");
    return holds;
}

/* Gives how far off the dot is to that side. Straight overhead, it leaves the cat as it is. */
static fixed face_dot(const struct field *field, struct cat *cat)
{
    fixed dx = fixed_from(field->state->dot.at.x) - cat->actor.x;
    if (abs32(dx) < FIXED_ONE)
        return 0;
    cat->actor.dir = sign32(dx);
    return abs32(dx);
}

static enum cat_cause sit(struct field *field, struct cat *cat)
{
    const struct dot *dot = &field->state->dot;
    if (!dot->on)
        HINDER(&field->sim, &cat->actor.entity, CAUSE_BIT(CAT_SAW_DOT), "the dot is off");
    else if (!dot_is_lively(field))
        HINDER(&field->sim, &cat->actor.entity, CAUSE_BIT(CAT_SAW_DOT),
               "the dot has lain still for %" PRId32 " frames, and is lively only for %" PRId32,
               field->state->sim.frame - dot->moved_at, field->tuning.dot_lively);
    else if (dot_lies(field, cat, distance_to_dot(field, cat), DOT_BEYOND, cat_nearest_dot(field),
                      CAUSE_BIT(CAT_SAW_DOT)))
        return because_of_dot(field, cat, CAT_SAW_DOT);
    return CAT_CARRIES_ON;
}

static enum cat_cause chase(struct field *field, struct cat *cat)
{
    const struct tuning *tuning = &field->tuning;
    if (!field->state->dot.on)
        return CAT_LOST_DOT;
    fixed gap = face_dot(field, cat);
    fixed distance = distance_to_dot(field, cat);
    if (dot_lies(field, cat, distance, DOT_WITHIN, tuning->cat_range,
                 CAUSE_BIT(CAT_CAME_IN_RANGE) | CAUSE_BIT(CAT_GOT_BORED)))
        return because_of_dot(field, cat, dot_is_lively(field) ? CAT_CAME_IN_RANGE : CAT_GOT_BORED);
    fixed pace =
        clamp32(fixed_times(gap, tuning->cat_pace), tuning->cat_slowest, tuning->cat_fastest);
    enum stride stride =
        gap > 0 ? locomotion_walk(field, &cat->actor, min32(pace, gap)) : STRIDE_TAKEN;
    cat->walking = gap > 0 && stride == STRIDE_TAKEN;
    static const char *const dead_ends[] = {[STRIDE_TAKEN] = "; walking brings it no nearer",
                                            [STRIDE_WALL] = "; a wall is in its way",
                                            [STRIDE_BRINK] = "; it will not go past the brink"};
    if (!cat->walking)
        hinder_by_dot(field, cat, distance, DOT_WITHIN, tuning->cat_range,
                      CAUSE_BIT(CAT_CAME_IN_RANGE), dead_ends[stride]);
    return CAT_CARRIES_ON;
}

static enum cat_cause shimmy(struct field *field, struct cat *cat)
{
    const struct tuning *tuning = &field->tuning;
    if (!field->state->dot.on)
        return CAT_LOST_DOT;
    face_dot(field, cat);
    fixed distance = distance_to_dot(field, cat);
    if (dot_lies(field, cat, distance, DOT_BEYOND, tuning->cat_range + tuning->cat_buffer,
                 CAUSE_BIT(CAT_DOT_TOO_FAR)))
        return because_of_dot(field, cat, CAT_DOT_TOO_FAR);
    if (tuning->cat_keen)
        HINDER(&field->sim, &cat->actor.entity, CAUSE_BIT(CAT_DOT_TOO_NEAR),
               "a keen cat pounces however near the dot comes");
    else if (dot_lies(field, cat, distance, DOT_NEARER_THAN, tuning->cat_range - tuning->cat_buffer,
                      CAUSE_BIT(CAT_DOT_TOO_NEAR)))
        return because_of_dot(field, cat, CAT_DOT_TOO_NEAR);
    return has_waited(field, &cat->actor.entity, cat->shimmy, CAT_POUNCED)
               ? because_of_dot(field, cat, CAT_POUNCED)
               : CAT_CARRIES_ON;
}

static enum cat_cause fall(struct field *field, struct cat *cat)
{
    fixed water = field->water_line;
    if (cat->actor.y < water) {
        /* A bed just under the surface is no landing. */
        bool landed = locomotion_fall(field, &cat->actor, &cat->flight, 1) && cat->actor.y < water;
        return landed ? CAT_LANDED : CAT_CARRIES_ON;
    }
    field_add_effect(field, EFFECT_SPLASH, actor_at(&cat->actor), CAT_WIDTH);
    actor_put(&cat->actor, locomotion_refuge(field, &cat->actor, cat->home));
    cat->sulking = true;
    return CAT_GOT_WET;
}

static enum cat_cause cool(struct field *field, struct cat *cat)
{
    return has_waited(field, &cat->actor.entity, field->tuning.cat_cooling, CAT_COOLED)
               ? CAT_COOLED
               : CAT_CARRIES_ON;
}

static int32_t draw_shimmy(struct field *field)
{
    const struct tuning *tuning = &field->tuning;
    if (tuning->cat_keen)
        return tuning->keen_shimmy;
    return random_between(&field->state->random, tuning->shimmy_shortest,
                          max32(tuning->shimmy_shortest, tuning->shimmy_longest));
}

/* A keen cat's pounce outlasts its leap. */
static bool ends_pounce(const struct field *field, enum cat_cause cause)
{
    if (field->tuning.cat_keen)
        return cause == CAT_GOT_WET || cause == CAT_WAS_CAST;
    return cause == CAT_POUNCED;
}

bool cat_cause(struct field *field, struct cat *cat, enum cat_cause cause)
{
    if (!sim_cause(&field->sim, &cat->actor.entity, (int32_t)cause))
        return false;
    cat->walking = false;
    cat->flight = (struct flight){0};
    if (cat_state(cat) == CAT_SITTING)
        cat->sulking = false;
    if (cat_state(cat) == CAT_SHIMMYING && cat->shimmy == 0)
        cat->shimmy = draw_shimmy(field);
    if (cat_state(cat) == CAT_LEAPING)
        cat->target = field->state->dot.at;
    if (ends_pounce(field, cause))
        cat->shimmy = 0;
    return true;
}

static enum cat_cause await_direction(struct field *field, struct cat *cat)
{
    (void)field, (void)cat;
    return CAT_CARRIES_ON;
}

TABLE_BEGIN(activities);
static const struct activity {
    enum cat_cause (*run)(struct field *field, struct cat *cat);
    bool needs_ground;
} activities[] = {
    [ROW(CAT_SITTING)] = {sit, .needs_ground = true},
    [ROW(CAT_CHASING)] = {chase, .needs_ground = true},
    [ROW(CAT_SHIMMYING)] = {shimmy, .needs_ground = true},
    [ROW(CAT_LEAPING)] = {cat_leap, .needs_ground = false},
    [ROW(CAT_FALLING)] = {fall, .needs_ground = false},
    [ROW(CAT_COOLING)] = {cool, .needs_ground = true},
    [ROW(CAT_ACTING)] = {await_direction, .needs_ground = false},
};
TABLE_END(activities, CAT_STATE_COUNT);

void cat_take_turn(struct field *field, union actor_slot *slot)
{
    struct cat *cat = &slot->cat;
    cat->actor.entity.timer++;
    if (cat->actor.entity.removed)
        return;
    /* A leap catches once it has moved. */
    if (cat_state(cat) != CAT_LEAPING && cat_has_claws_out(field, cat) && cat_catch(field, cat))
        return;
    const struct activity *activity = &activities[cat_state(cat)];
    bool lost_ground = activity->needs_ground && !locomotion_has_ground(field, &cat->actor);
    enum cat_cause cause = lost_ground ? CAT_LOST_GROUND : activity->run(field, cat);
    if (cause != CAT_CARRIES_ON)
        cat_cause(field, cat, cause);
}
