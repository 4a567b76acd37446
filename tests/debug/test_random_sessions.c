/* After any mix of steps, seeks, questions and edits, the state is that of a fresh run. */
#include <stdlib.h>

#include "base/array.h"
#include "debug/session.h"
#include "sim/digest.h"
#include "sim/random.h"

enum { SEEDS = 4, COMMANDS_PER_SEED = 160, MOST_SLICES = 5 };

static const char *const levels[] = {DEBUG_LEVELS "menagerie.level", DEBUG_LEVELS "burrow.level"};

/* Each # is a number up to the one that follows it, and each {a|b} one of its choices. */
static const char *const patterns[] = {
    "{step|back} {probe|phase|frame|tic} #40",
    "{step|back} {probe|phase|frame|tic}",
    "{step|back} transition",
    "goto #400.{0|1|2}",
    "{continue|reverse-continue}",
    "{why|whynot|history|probes|route} #4",
    "blame #9 #5",
    "shift #4 {-|+}#30",
    "shift #2-{|3|4} {-|+}#30.{0|1|2}",
    "remove #4{|-4|-}",
    "insert #400.{0|1|2} {place mine|shoot|point} #200 #90",
    "insert #400.{0|1|2} hold {left|right|up|down|none}",
    "change #4 {hold left|hold none|shoot 50 50}",
    "{undo|undo|redo}",
    "{branch|switch|switch} {main|a|b}",
    "{mark|goto} {here|there}",
    "do {place mine|place balloons|shoot|point|grab|drop} #200 #90",
    "do hold {left|right|up|down|none}",
};

static size_t draw_below(uint32_t *chance, size_t count)
{
    return (size_t)random_between(chance, 0, (int32_t)count - 1);
}

static const char *expand_choice(uint32_t *chance, const char *pattern, char *line, size_t size)
{
    const char *end = strchr(pattern, '}');
    size_t count = 0;
    const char *chosen = pattern;
    for (const char *choice = pattern; choice < end; choice += strcspn(choice, "|}") + 1)
        if (draw_below(chance, ++count) == 0)
            chosen = choice;
    text_append(line, size, "%.*s", (int)strcspn(chosen, "|}"), chosen);
    return end + 1;
}

static void invent_command(uint32_t *chance, char *line, size_t size)
{
    const char *pattern = patterns[draw_below(chance, COUNT_OF(patterns))];
    line[0] = '\0';
    while (*pattern) {
        char next = *pattern++;
        if (next == '{') {
            pattern = expand_choice(chance, pattern, line, size);
        } else if (next == '#') {
            char *rest;
            text_append(line, size, "%zu", 1 + draw_below(chance, strtoul(pattern, &rest, 10)));
            pattern = rest;
        } else {
            text_append(line, size, "%c", next);
        }
    }
}

/* Interrupts a long search, as a player would. */
static void run_briefly(struct session *session, const char *line)
{
    debugger_begin(session->debugger, line, &session->reply);
    for (int32_t i = 0; i < MOST_SLICES && debugger_is_busy(session->debugger); i++)
        debugger_work(session->debugger, &session->reply);
    if (debugger_is_busy(session->debugger))
        debugger_interrupt(session->debugger, &session->reply);
}

struct witness {
    int32_t events_left;
    uint64_t hash;
};

static void count_down(void *context, const struct sim *sim, const struct event *event)
{
    (void)event;
    struct witness *witness = context;
    if (--witness->events_left == 0)
        witness->hash = sim_hash(sim);
}

/* With no timeline, keyframe or cursor. */
static uint64_t hash_of_fresh_run(const struct cursor *cursor)
{
    struct position at = cursor->now.at;
    struct sim *sim = sim_start(cursor->now.sim->level);
    sim->inputs = timeline_inputs(cursor->timeline);
    struct witness witness = {at.event, 0};
    const struct observer observer = {count_down, .context = &witness};
    while (sim->state->frame < at.frame) {
        sim->observer = sim->state->frame == at.frame - 1 ? &observer : NULL;
        sim_run_frame(sim);
    }
    uint64_t hash = at.event == WHOLE_FRAME ? sim_hash(sim) : witness.hash;
    sim_free(sim);
    return hash;
}

START_TEST(the_state_is_always_that_of_a_fresh_run)
{
    struct session *session = session_open(levels[(size_t)_i % COUNT_OF(levels)], NULL);
    const struct cursor *cursor = &session->debugger->cursor;
    session_run(session, "watch actor[1].state\nbreak if tic >= 450");
    uint32_t chance = (uint32_t)_i;
    int32_t stops_within_frames = 0;
    for (int32_t i = 0; i < COMMANDS_PER_SEED; i++) {
        char line[100];
        invent_command(&chance, line, sizeof line);
        run_briefly(session, line);
        ck_assert_msg(sim_hash(cursor->now.sim) == hash_of_fresh_run(cursor),
                      "after command %d, '%s'", i, line);
        ck_assert_int_eq(timeline_now(cursor->timeline), cursor->now.at.frame);
        if (cursor->now.at.event != WHOLE_FRAME)
            stops_within_frames++;
    }
    ck_assert_int_gt(stops_within_frames, 5);
    ck_assert_uint_gt(timeline_edition(cursor->timeline), 3);
    session_close(session);
}

static json_t *inputs_now(struct session *session)
{
    session_run(session, "inputs");
    return json_incref(json_object_get(session->reply.fields, "inputs"));
}

static void assert_inputs_are(struct session *session, const json_t *wanted)
{
    json_t *inputs = inputs_now(session);
    ck_assert(json_equal(inputs, wanted));
    json_decref(inputs);
}

START_TEST(every_edit_can_be_undone_and_redone_in_order)
{
    static const char *const edits[] = {"do", "insert", "change", "shift", "remove", NULL};
    struct session *session = session_open(levels[(size_t)_i % COUNT_OF(levels)], NULL);
    json_t *editions = json_pack("[o]", inputs_now(session));
    uint32_t chance = (uint32_t)_i;
    for (int32_t i = 0; i < COMMANDS_PER_SEED; i++) {
        char line[100];
        invent_command(&chance, line, sizeof line);
        struct words words;
        words_start(&words, line);
        bool is_edit = words_optional(&words, edits) >= 0;
        if (!is_edit && !words_accept(&words, "goto"))
            continue;
        run_briefly(session, line);
        if (is_edit && session->reply.status != REPLY_ERROR)
            json_array_append_new(editions, inputs_now(session));
    }
    size_t count = json_array_size(editions);
    ck_assert_uint_gt(count, 10);
    for (size_t i = count - 1; i-- > 0;) {
        run_briefly(session, "undo");
        assert_inputs_are(session, json_array_get(editions, i));
    }
    for (size_t i = 1; i < count; i++) {
        run_briefly(session, "redo");
        assert_inputs_are(session, json_array_get(editions, i));
    }
    json_decref(editions);
    session_close(session);
}

START_TEST(hits_are_the_same_in_both_directions)
{
    enum { HITS = 60 };
    struct session *session = session_open(DEBUG_LEVELS "menagerie.level", NULL);
    const struct moment *now = &session->debugger->cursor.now;
    session_run(session,
                "break state falling\nwatch actor[2].dir\nbreak probe cliff if actor[0].x == 70\n"
                "break if actor[0].y > 80 and frame == 1");
    struct position hits[HITS];
    for (size_t i = 0; i < HITS; i++) {
        session_run(session, "continue");
        assert_field(session, "stopped", "breakpoint");
        hits[i] = now->at;
    }
    for (size_t i = HITS - 1; i-- > 0;) {
        session_run(session, "reverse-continue");
        ck_assert_mem_eq(&now->at, &hits[i], sizeof hits[i]);
    }
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_loop_test(suite, the_state_is_always_that_of_a_fresh_run, 0, SEEDS * (int)COUNT_OF(levels));
    add_loop_test(suite, every_edit_can_be_undone_and_redone_in_order, 0, SEEDS);
    add_test(suite, hits_are_the_same_in_both_directions);
}
