/* The triceratops' tables: its state machine and its attributes. */
#include "base/array.h"
#include "base/table.h"
#include "worlds/field/physics/probe.h"
#include "worlds/field/ranch/lineage_attributes.h"
#include "worlds/field/ranch/triceratops.h"

static const char *const states[] = {"roaming", "eating",  "spitting", "courting",
                                     "running", "fleeing", "carried",  "dying",
                                     "acting",  "stabled", NULL};
NAMES_END(states, TRICERATOPS_STATE_COUNT);

#define AT_BARRIER                                                                                 \
    .on_hit = PROBE_BIT(PROBE_WALL) | PROBE_BIT(PROBE_SNOUT) | PROBE_BIT(PROBE_CEILING),           \
    .on_miss = PROBE_BIT(PROBE_CLIFF)

TABLE_BEGIN(causes);
static const struct cause causes[] = {
    [ROW(TRICERATOPS_CARRIES_ON)] = {0},
    [ROW(TRICERATOPS_TURNED_BACK)] =
        {"barrier", "it could go no farther that way, and turned", AT_BARRIER,
         .unmet = "it has not wandered into a wall, a cliff or the edge of its zone",
         .routine = true},
    [ROW(TRICERATOPS_FOUND_LUNCH)] = {"lunch", "it met the fruit that it eats",
                                      .unmet = "it has not looked for fruit"},
    [ROW(TRICERATOPS_FOUND_WRONG_FRUIT)] = {"wrong-fruit", "it met a fruit that it cannot eat",
                                            .unmet = "it has not looked for fruit"},
    [ROW(TRICERATOPS_FINISHED)] = {"done", "it had finished", .unmet = "it has only just begun",
                                   .routine = true},
    [ROW(TRICERATOPS_SAW_MATE)] = {"mate-seen", "it was full, and so was another within its reach",
                                   .unmet = "it has not looked for a mate"},
    [ROW(TRICERATOPS_LOST_MATE)] = {"mate-lost", "it no longer had a mate within its reach",
                                    AT_BARRIER, .unmet = "it still has a mate"},
    [ROW(TRICERATOPS_MET_MATE)] = {"mate-met", "it met its mate",
                                   .unmet = "it has not set off toward its mate"},
    [ROW(TRICERATOPS_LEFT_EGG)] = {"egg", "the pair had run together, and left an egg",
                                   .unmet = "the pair has only just met"},
    [ROW(TRICERATOPS_WAS_STARTLED)] = {"startled", "a blast or a flame startled it",
                                       .unmet = "no blast or flame has been near it"},
    [ROW(TRICERATOPS_WAS_GRABBED)] = {"grabbed", "the player picked it up",
                                      .unmet = "the player has not picked it up"},
    [ROW(TRICERATOPS_WAS_DROPPED)] = {"dropped", "the player put it down",
                                      .unmet = "the player has not put it down"},
    [ROW(TRICERATOPS_STARVED)] = {"starved", "it had gone unfed too long",
                                  .unmet = "animals do not starve in this level"},
    [ROW(TRICERATOPS_WAS_KILLED)] = {"killed", "a scene killed it",
                                     .unmet = "no scene has killed it"},
    [ROW(TRICERATOPS_WAS_CAST)] = {"cast", "a scene cast it", .unmet = "no scene has cast it"},
    [ROW(TRICERATOPS_WAS_FREED)] = {"freed", "its scene let it go",
                                    .unmet = "its scene has not ended", .routine = true},
    [ROW(TRICERATOPS_WAS_STABLED)] = {"stabled", "it was sent to the stable",
                                      .unmet = "it has not been sent to the stable"},
    [ROW(TRICERATOPS_WAS_FETCHED)] = {"fetched", "the player fetched it from the stable",
                                      .unmet = "the player has not fetched it"},
};
TABLE_END(causes, TRICERATOPS_CAUSE_COUNT);

#define IN(state) STATE_BIT(TRICERATOPS_##state)
#define BUSY (IN(EATING) | IN(SPITTING) | IN(FLEEING))
#define LOOSE (IN(ROAMING) | IN(COURTING) | IN(RUNNING) | BUSY)

static const struct edge edges[] = {
    {IN(ROAMING), TRICERATOPS_TURNED_BACK, TRICERATOPS_ROAMING},
    {IN(ROAMING), TRICERATOPS_FOUND_LUNCH, TRICERATOPS_EATING},
    {IN(ROAMING), TRICERATOPS_FOUND_WRONG_FRUIT, TRICERATOPS_SPITTING},
    {BUSY, TRICERATOPS_FINISHED, TRICERATOPS_ROAMING},
    {IN(ROAMING), TRICERATOPS_SAW_MATE, TRICERATOPS_COURTING},
    {IN(COURTING), TRICERATOPS_MET_MATE, TRICERATOPS_RUNNING},
    {IN(COURTING) | IN(RUNNING), TRICERATOPS_LOST_MATE, TRICERATOPS_ROAMING},
    {IN(RUNNING), TRICERATOPS_LEFT_EGG, TRICERATOPS_ROAMING},
    {LOOSE & ~IN(FLEEING), TRICERATOPS_WAS_STARTLED, TRICERATOPS_FLEEING},
    {LOOSE, TRICERATOPS_WAS_GRABBED, TRICERATOPS_CARRIED},
    {IN(CARRIED), TRICERATOPS_WAS_DROPPED, TRICERATOPS_ROAMING},
    {IN(ROAMING) | BUSY, TRICERATOPS_STARVED, TRICERATOPS_DYING},
    {LOOSE | IN(CARRIED) | IN(ACTING), TRICERATOPS_WAS_KILLED, TRICERATOPS_DYING},
    {LOOSE, TRICERATOPS_WAS_CAST, TRICERATOPS_ACTING},
    {IN(ACTING), TRICERATOPS_WAS_FREED, TRICERATOPS_ROAMING},
    {LOOSE, TRICERATOPS_WAS_STABLED, TRICERATOPS_STABLED},
    {IN(STABLED), TRICERATOPS_WAS_FETCHED, TRICERATOPS_ROAMING},
};

const struct machine triceratops_machine = {states, causes, edges, COUNT_OF(edges)};

static int32_t is_sad(const struct sim *sim, const void *triceratops)
{
    return triceratops_is_sad(field_of(sim), triceratops);
}

#define DEFINE_TRAIT(function, trait)                                                              \
    static int32_t function(const struct sim *sim, const void *triceratops)                        \
    {                                                                                              \
        return triceratops_trait(field_of(sim), triceratops, trait);                               \
    }

DEFINE_TRAIT(size_of, TRAIT_SIZE)
DEFINE_TRAIT(horns_of, TRAIT_HORNS)
DEFINE_TRAIT(pattern_of, TRAIT_PATTERN)
DEFINE_TRAIT(temper_of, TRAIT_TEMPER)

#define OF(name, member, ...) ATTRIBUTE(name, struct triceratops, member, __VA_ARGS__)

const struct attribute triceratops_attributes[] = {
    ACTOR_ATTRIBUTES(states, IN_TICS),
    OF("name", lineage.kin[KIN_SELF].name, FORM_NAME, .name_of = pet_name),
    OF("variant", lineage.kin[KIN_SELF].variant, FORM_NAME, .traced = true,
       .name_of = variant_name),
    OF("lunches", condition.lunches, FORM_NUMBER, .traced = true, .listed = true),
    OF("hunger", condition.hunger, FORM_NUMBER, .measure = IN_TICS),
    OF("neglect", condition.neglect, FORM_NUMBER, .measure = IN_TICS),
    {.name = "sad", .form = FORM_FLAG, .compute = is_sad},
    OF("youth", condition.youth, FORM_NUMBER, .measure = IN_TICS, BLANK_AT(0)),
    OF("hearts", condition.hearts, FORM_NUMBER, BLANK_AT(0)),
    OF("heart_in", condition.heart_in, FORM_NUMBER, .measure = IN_TICS, BLANK_AT(0)),
    {.name = "size", .form = FORM_NAME, .names = stature_names, .compute = size_of, BLANK_AT(0)},
    {.name = "horns", .form = FORM_NAME, .names = horns_names, .compute = horns_of, BLANK_AT(0)},
    {.name = "pattern", .form = FORM_NAME, .names = pattern_names, .compute = pattern_of},
    {.name = "temper", .form = FORM_NAME, .names = temper_names, .compute = temper_of, BLANK_AT(0)},
    OF("traits", lineage.kin[KIN_SELF].traits, FORM_NUMBER, BLANK_AT(0)),
    OF("partner", partner, FORM_NUMBER, BLANK_AT(NOBODY)),
    OF("betrothed", betrothed, FORM_NUMBER, BLANK_AT(NOBODY)),
    OF("zoned", zoned, FORM_FLAG),
    OF("zone_x", zone.x, FORM_NUMBER, .measure = IN_PIXELS, BLANK_AT(0)),
    OF("zone_y", zone.y, FORM_NUMBER, .measure = IN_PIXELS, BLANK_AT(0)),
    OF("speed", speed, FORM_FRACTION, .measure = IN_PIXELS_A_TIC),
    OF("stride", stride, FORM_FRACTION, .measure = IN_PIXELS),
    OF("heading", heading, FORM_NUMBER),
    OF("vx", flight.vx, FORM_FRACTION, .measure = IN_PIXELS_A_TIC),
    OF("vy", flight.vy, FORM_FRACTION, .measure = IN_PIXELS_A_TIC),
    OF("resting", resting, FORM_FLAG),
    OF("whim", rest_timer, FORM_NUMBER, .measure = IN_TICS),
    OF("meal", meal, FORM_NAME, .names = fruit_names),
    OF("petted_at", petted_at, FORM_NUMBER, .measure = ON_TIC, BLANK_AT(LONG_AGO)),
    OF("stood_x", stood.x, FORM_NUMBER, .measure = IN_PIXELS),
    OF("stood_y", stood.y, FORM_NUMBER, .measure = IN_PIXELS),
    OF("left_barrier", left_barrier.x, FORM_NUMBER, .measure = IN_PIXELS, BLANK_AT(0)),
    OF("left_until", left_barrier.until, FORM_NUMBER, .measure = ON_TIC, BLANK_AT(0)),
    OF("right_barrier", right_barrier.x, FORM_NUMBER, .measure = IN_PIXELS, BLANK_AT(0)),
    OF("right_until", right_barrier.until, FORM_NUMBER, .measure = ON_TIC, BLANK_AT(0)),
    OF("aloof_until", aloof_until, FORM_NUMBER, .measure = ON_TIC, BLANK_AT(0)),
    ANCESTOR_ATTRIBUTES(struct triceratops, lineage),
    {0},
};
