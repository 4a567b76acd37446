#include "view/ranch/body_language.h"

#include "view/ranch/attention.h"
#include "view/ranch/bearing.h"
#include "worlds/field/ranch/triceratops.h"

enum { PETTED_TICS = 36, LONGEST_WARNING = 60 * FIELD_TICS_PER_SECOND };

bool triceratops_is_starving(const struct field *field, const struct triceratops *triceratops)
{
    int32_t left = triceratops_tics_to_starve(field, triceratops);
    return left >= 0 && left <= LONGEST_WARNING && left <= triceratops->condition.hunger / 2;
}

enum feeling triceratops_feeling(const struct field *field, const struct triceratops *triceratops)
{
    if (field_tic(field) - triceratops->petted_at < PETTED_TICS)
        return FEELING_PETTED;
    if (triceratops_is_starving(field, triceratops))
        return FEELING_STARVING;
    if (triceratops_is_sad(field, triceratops))
        return FEELING_SAD;
    return triceratops_is_full(field, triceratops) ? FEELING_FULL : FEELING_HUNGRY;
}

/* From 0 to 1 as `tics` go from none to `whole`. */
static float progress(int32_t tics, int32_t whole)
{
    return limit((float)tics / (float)max32(1, whole), 0, 1);
}

static float cycle(int32_t tic, int32_t period)
{
    return wave((float)(tic % period) / (float)period);
}

float triceratops_size(const struct field *field, const struct triceratops *triceratops)
{
    /* It grows in steps too small to see, between which its pictures can be used again. */
    enum { STEPS = 64 };
    return 1 - ceilf(STEPS * progress(triceratops->condition.youth, field->tuning.grow_time)) /
                   STEPS / 2;
}

float triceratops_bulk(const struct field *field, const struct triceratops *triceratops)
{
    return triceratops_size(field, triceratops) *
           stature_scale((enum stature)triceratops_trait(field, triceratops, TRAIT_SIZE));
}

struct posture posture_of_feeling(enum feeling feeling, int32_t tic)
{
    /* Slow movements go in steps: one that stands still then costs the terminal little. */
    int32_t slow = tic - tic % 6;
    float blink = tic % IDLE_PERIOD >= IDLE_PERIOD - 3 ? 1 : 0;
    switch (feeling) {
    case FEELING_PETTED:
        return (struct posture){.hop = fmaxf(0, 1.6f * cycle(tic, 12)),
                                .nod = 0.3f,
                                .glance = 0.2f,
                                .tilt = 0.2f * cycle(tic, 24),
                                .jaw = 0.5f,
                                .eyelids = 1,
                                .tail_lift = 0.3f + 0.25f * cycle(tic, 6),
                                .tail_swing = 0.4f * cycle(tic, 12)};
    case FEELING_STARVING:
        return (struct posture){.shiver = tic % 30 < 12 ? 0.5f * cycle(tic, 4) : 0,
                                .crouch = 0.35f,
                                .nod = -0.3f,
                                .jaw = 0.6f + 0.3f * cycle(slow, 24),
                                .eyelids = 0.5f,
                                .tail_lift = -0.4f};
    case FEELING_SAD:
        return (struct posture){.rear = -0.06f,
                                .nod = -0.42f + 0.04f * cycle(slow, IDLE_PERIOD),
                                .eyelids = fmaxf(0.5f, blink),
                                .tail_lift = -0.42f};
    case FEELING_FULL:
        return (struct posture){.nod = 0.12f,
                                .eyelids = blink,
                                .tail_lift = 0.2f,
                                .tail_swing = 0.25f * cycle(slow, IDLE_PERIOD / 2)};
    case FEELING_HUNGRY:
        break;
    }
    return (struct posture){.eyelids = blink, .tail_lift = 0.07f * cycle(slow, IDLE_PERIOD / 2)};
}

/* Head down to the fruit, and up again to chew. */
static struct posture eating(const struct field *field, int32_t timer)
{
    float done = progress(timer, field->tuning.eat_time);
    float stoop = ease(done * 8) - ease(done * 4 - 1.2f);
    return (struct posture){.rear = -0.1f * stoop,
                            .nod = mix(0.12f, -0.5f, stoop),
                            .jaw = 0.5f + 0.5f * cycle(timer, 6),
                            .eyelids = done > 0.45f ? 1 : 0,
                            .tail_lift = 0.2f + 0.15f * cycle(timer, 10)};
}

/* Throws its head back, and shakes off the taste. */
static struct posture spitting(int32_t timer)
{
    return (struct posture){.rear = 0.1f,
                            .nod = timer < 7 ? 0.5f : 0.15f,
                            .glance = timer < 7 ? 0 : 0.45f * cycle(timer, 6),
                            .jaw = 1,
                            .eyelids = 1,
                            .tail_lift = 0.35f};
}

/* Rears up in fright before it bolts. */
static struct posture fleeing(int32_t timer)
{
    float start = 1 - progress(timer, 8);
    return (struct posture){.hop = 3 * start,
                            .rear = 0.45f * start,
                            .nod = 0.3f,
                            .jaw = 1,
                            .tail_lift = 0.5f,
                            .paddle = start};
}

/* Hangs by the scruff, and paddles. */
static struct posture dangling(int32_t tic)
{
    return (struct posture){.rear = 0.35f + 0.06f * cycle(tic, 30),
                            .nod = -0.3f,
                            .glance = 0.3f,
                            .jaw = 0.3f,
                            .tail_lift = -0.3f,
                            .paddle = 0.1f + 0.6f * cycle(tic, 10)};
}

static struct posture dying(int32_t timer)
{
    float sunk = ease(progress(timer, 8));
    return (struct posture){
        .crouch = sunk, .nod = -0.3f * sunk, .eyelids = 1, .tail_lift = -0.25f * sunk};
}

/* With nothing else to do, it shows its feeling and its temper, and looks about. */
static struct posture at_leisure(const struct field *field, const struct triceratops *triceratops,
                                 const struct point *hand)
{
    int32_t own_clock = field_tic(field) + triceratops->actor.entity.id % 64 * 38;
    enum feeling feeling = triceratops_feeling(field, triceratops);
    enum temper temper = (enum temper)triceratops_trait(field, triceratops, TRAIT_TEMPER);
    struct posture posture = posture_of_feeling(feeling, own_clock);
    if (feeling == FEELING_PETTED)
        return posture;
    struct gaze gaze = triceratops_gaze(field, triceratops, hand);
    if (feeling_shows_temper(feeling)) {
        /* The gait swings the tail of one that walks. */
        if (triceratops->speed != 0)
            posture = (struct posture){.eyelids = posture.eyelids};
        posture_add_bearing(&posture, temper);
        if (triceratops->speed == 0 && (gaze.interest == 0 || gaze.is_touching))
            posture_add_habit(&posture, temper, own_clock);
    } else {
        gaze.interest /= 2;
    }
    posture_look(&posture, gaze, temper);
    return posture;
}

static struct posture posture_of(const struct field *field, const struct triceratops *triceratops,
                                 const struct point *hand)
{
    int32_t timer = triceratops->actor.entity.timer;
    enum feeling feeling = triceratops_feeling(field, triceratops);
    switch (triceratops_state(triceratops)) {
    case TRICERATOPS_EATING:
        return eating(field, timer);
    case TRICERATOPS_SPITTING:
        return spitting(timer);
    case TRICERATOPS_COURTING:
        if (feeling == FEELING_PETTED)
            break;
        return (struct posture){.hop = fmaxf(0, cycle(timer, 12)),
                                .rear = 0.06f,
                                .nod = 0.24f,
                                .tilt = 0.14f * cycle(timer, 24),
                                .tail_lift = 0.45f};
    case TRICERATOPS_RUNNING:
        return (struct posture){.nod = 0.1f, .jaw = 0.5f, .tail_lift = 0.25f};
    case TRICERATOPS_FLEEING:
        return fleeing(timer);
    case TRICERATOPS_CARRIED:
        return dangling(timer);
    case TRICERATOPS_DYING:
        return dying(timer);
    case TRICERATOPS_ROAMING:
    case TRICERATOPS_ACTING:
    case TRICERATOPS_STABLED:
    case TRICERATOPS_STATE_COUNT:
        break;
    }
    if (triceratops->flight.vy > FIXED_ONE)
        return (struct posture){.nod = 0.3f, .jaw = 0.8f, .tail_lift = 0.5f, .paddle = 0.9f};
    return at_leisure(field, triceratops, hand);
}

/* How far the ground in a column lies below the feet; `otherwise` if there is none near. */
static int32_t ground_below(const struct field *field, int32_t x, int32_t feet, int32_t otherwise)
{
    enum { REACH = 8 };
    for (int32_t drop = -REACH / 2; drop <= REACH; drop++)
        if (scenery_solid(&field->scenery, x, feet + drop + 1) &&
            !scenery_solid(&field->scenery, x, feet + drop))
            return drop;
    return otherwise;
}

/* The rules rest it level on the highest ground beneath it. The picture puts all four feet down. */
static void settle_on_slope(struct posture *posture, const struct field *field, struct point at,
                            const struct gait_motion *motion)
{
    float reach = motion->facing * motion->size;
    int32_t middle = ground_below(field, at.x, at.y, 0);
    int32_t fore = ground_below(field, at.x + (int32_t)lroundf(3 * reach), at.y, middle);
    int32_t hind = ground_below(field, at.x - (int32_t)lroundf(8 * reach), at.y, middle);
    posture->hop -= (float)(fore + hind) / 2;
    posture->rear += limit((float)(hind - fore) / 11, -0.4f, 0.4f);
}

struct pose triceratops_pose(const struct field *field, const struct triceratops *triceratops)
{
    return triceratops_pose_by_hand(field, triceratops, NULL);
}

struct pose triceratops_pose_by_hand(const struct field *field,
                                     const struct triceratops *triceratops,
                                     const struct point *hand)
{
    const struct actor *actor = &triceratops->actor;
    bool aloft =
        triceratops_state(triceratops) == TRICERATOPS_CARRIED || triceratops->flight.vy > FIXED_ONE;
    float facing = (float)triceratops->heading / TURN_TICS;
    struct gait_motion motion = {
        .stride = (float)fixed_floor(triceratops->stride),
        .speed = aloft ? 0 : fabsf((float)triceratops->speed) / FIXED_ONE,
        .facing = facing,
        .turning = (float)actor->dir * (1 - facing * facing),
        .size = triceratops_size(field, triceratops),
    };
    struct posture posture = posture_of(field, triceratops, hand);
    if (!aloft)
        settle_on_slope(&posture, field, actor_at(actor), &motion);
    struct pose pose = gait_pose(&motion, &posture);
    pose_set_build(&pose, triceratops->lineage.kin[KIN_SELF].traits);
    return pose;
}
