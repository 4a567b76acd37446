/* Seeded jumbles: the state stays whole, and no way of running a level changes what happens. */
#include "history/timeline.h"
#include "sim/digest.h"
#include "sim/random.h"
#include "support/cc2_jumbles.h"
#include "support/suite.h"
#include "worlds/cc2/rules/board.h"

/* A longer search can define more. */
#ifndef JUMBLES
#define JUMBLES 300
#endif

enum { FRAMES_BETWEEN_HASHES = 20 };

static void ignore(void *context, const struct sim *sim, const struct event *event)
{
    (void)context, (void)sim, (void)event;
}

static void observe(struct sim *sim)
{
    static const struct observer observer = {.notice = ignore};
    sim->observer = &observer;
}

static void rouse_everything(struct sim *sim)
{
    struct cc2 *cc2 = cc2_running(sim);
    for (int32_t slot = 0; slot < cc2->state->actor_count; slot++)
        cc2_wake(cc2, &cc2->actors[slot]);
    for (cell_index at = 0; at < cc2_level_area(cc2->level); at++) {
        if (!cc2_is_wired(cc2, at))
            continue;
        cc2_ask_for_power(cc2, at);
        if (cc2_tile_type(&cc2->cells[at].tile)->wiring == CC2_LISTENS)
            cc2_have_react(cc2, at);
    }
}

static void assert_changes_nothing(void (*before_each_frame)(struct sim *))
{
    for (uint32_t seed = 0; seed < JUMBLES; seed++) {
        struct dig dig = cc2_jumble(seed);
        struct sim *other = sim_clone(dig.sim);
        for (frame_count frame = 1; frame <= CC2_JUMBLE_FRAMES; frame++) {
            before_each_frame(other);
            sim_run_frame(other);
            sim_run_frame(dig.sim);
            if (frame % FRAMES_BETWEEN_HASHES == 0 && sim_hash(other) != sim_hash(dig.sim))
                ck_abort_msg("jumble %u differs by %s", seed, clock_format(frame).text);
        }
        sim_free(other);
        dig_free(&dig);
    }
}

START_TEST(observing_changes_nothing)
{
    assert_changes_nothing(observe);
}
END_TEST

START_TEST(passing_over_idle_actors_and_wires_changes_nothing)
{
    assert_changes_nothing(rouse_everything);
}
END_TEST

static enum cc2_actor_state state_by_definition(const struct cc2_actor *actor)
{
    if (cc2_is(actor, CC2_WRECKS))
        return CC2_DESTROYED;
    if (cc2_has_move(actor))
        return CC2_MOVING;
    return actor->held ? CC2_HELD : CC2_RESTING;
}

/* These give NULL if all is well. */
static const char *flaw_in_actors(const struct cc2 *cc2)
{
    for (int32_t slot = 0; slot < cc2->state->actor_count; slot++) {
        const struct cc2_actor *actor = &cc2->actors[slot];
        if (actor->entity.removed || actor->being_pushed)
            return "an actor's removal or push outlasts the frame";
        if (actor->at < 0 || actor->at >= cc2_level_area(cc2->level))
            return "an actor is off the map";
        if (actor->entity.state != (int32_t)state_by_definition(actor))
            return "an actor's state belies its kind, move or hold";
    }
    const struct cc2_actor *active = cc2_active_player(cc2);
    if (active && (cc2->state->active >= cc2->state->actor_count || !cc2_is(active, CC2_PLAYERS)))
        return "the active one is no player";
    return NULL;
}

static const char *flaw_in_cells(const struct cc2 *cc2)
{
    for (cell_index at = 0; at < cc2_level_area(cc2->level); at++) {
        const struct cc2_actor *occupant = cc2_occupant(cc2, at);
        if (occupant && (cc2->cells[at].occupant >= cc2->state->actor_count || occupant->at != at))
            return "a cell's occupant is gone, or elsewhere";
    }
    return NULL;
}

static void assert_never_flawed(const char *(*flaw_in)(const struct cc2 *))
{
    for (uint32_t seed = 0; seed < JUMBLES; seed++) {
        struct dig dig = cc2_jumble(seed);
        for (frame_count frame = 1; frame <= CC2_JUMBLE_FRAMES; frame++) {
            sim_run_frame(dig.sim);
            const char *flaw = flaw_in(cc2_of(dig.sim));
            if (flaw)
                ck_abort_msg("jumble %u at %s: %s", seed, clock_format(frame).text, flaw);
        }
        dig_free(&dig);
    }
}

START_TEST(actors_stay_whole)
{
    assert_never_flawed(flaw_in_actors);
}
END_TEST

START_TEST(an_occupant_is_a_live_actor_in_that_cell)
{
    assert_never_flawed(flaw_in_cells);
}
END_TEST

START_TEST(seeking_gives_the_state_of_a_fresh_run)
{
    for (uint32_t seed = 0; seed < JUMBLES; seed++) {
        struct dig dig = cc2_jumble(seed);
        struct timeline *timeline = timeline_new(dig.level, dig.sim->inputs, HISTORY_BUDGET);
        timeline_seek(timeline, CC2_JUMBLE_FRAMES);
        uint32_t chance = seed;
        timeline_seek(timeline, random_between(&chance, 0, timeline_now(timeline)));
        sim_run_until(dig.sim, timeline_now(timeline));
        ck_assert_uint_eq(sim_hash(timeline_sim(timeline)), sim_hash(dig.sim));
        timeline_free(timeline);
        dig_free(&dig);
    }
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, observing_changes_nothing);
    add_test(suite, passing_over_idle_actors_and_wires_changes_nothing);
    add_test(suite, actors_stay_whole);
    add_test(suite, an_occupant_is_a_live_actor_in_that_cell);
    add_test(suite, seeking_gives_the_state_of_a_fresh_run);
}
