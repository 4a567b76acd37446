/* Each test runs in both grid worlds, on a corridor with the player at 0 and the exit at 9. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "history/timeline.h"
#include "sim/digest.h"
#include "support/scenarios.h"
#include "support/suite.h"
#include "worlds/common/dialogue.h"

enum { WORLDS = 2, TEXT_SIZE = 8192 };

/* Each has 6 lines, so dialogue begins on line 8. */
static const char *const corridors[WORLDS] = {
    "[level]\nkind = burrow\n[map]\nrow = .........E\n[objects]\nkeeper = 0 0 right\n",
    "[level]\nkind = cc2\n[map]\nrow = @........E\n\n\n"};

/* In both, a second player stands at 5, and a block at 1. */
static const char *const crowds[WORLDS] = {
    "[level]\nkind = burrow\n[map]\nrow = .........E\n[objects]\nkeeper = 0 0 right\n"
    "block = 1 0\nkeeper = 5 0 right\n",
    "[level]\nkind = cc2\n[map]\nrow = @O...@...E\n"};

static const char *with_dialogue(const char *level, const char *lines)
{
    static char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%s[dialogue]\n%s", level, lines);
    return text;
}

static const char *said(const struct sim *sim)
{
    const struct entity *speaker;
    const char *speech = sim->world->speech(sim, &speaker);
    return speech ? speech : "-";
}

/* Each change in what is said in the first minute, with its tic. */
static void assert_heard(const char *level, const char *lines, const char *inputs,
                         const char *expected)
{
    struct dig dig = dig_from_text(with_dialogue(level, lines), inputs);
    char heard[TEXT_SIZE] = "";
    for (const char *last = NULL; sim_tic(dig.sim) < 1200; sim_run_frame(dig.sim)) {
        if (said(dig.sim) != last)
            text_append(heard, sizeof heard, "%s%d %s", last ? "|" : "", sim_tic(dig.sim),
                        said(dig.sim));
        last = said(dig.sim);
    }
    ck_assert_str_eq(heard, expected);
    dig_free(&dig);
}

/* A line of one word lasts 45 tics, and each further word 5 more. A move takes 4. */
START_TEST(lines_follow_one_another_for_as_long_as_they_take_to_read)
{
    assert_heard(corridors[_i], "start = one\nwon = never\nstart = Ann: two, #3\n", "",
                 "0 one|45 Ann: two, #3|100 -");
}
END_TEST

START_TEST(an_area_speaks_once_and_a_repeat_area_on_each_entry)
{
    static const char there_and_back[] = "1 hold right; 6 hold none; 201 hold left; 206 hold none; "
                                         "401 hold right; 406 hold none";
    assert_heard(corridors[_i], "area = 2 0 3 1 a\narea = 2 0 3 1 b\n", there_and_back,
                 "0 -|5 a|50 b|95 -");
    assert_heard(corridors[_i], "repeat-area = 2 0 3 1 a\nrepeat-area = 2 0 3 1 b\n",
                 there_and_back, "0 -|5 a|50 b|95 -|405 a|450 b|495 -");
}
END_TEST

START_TEST(an_area_cuts_in_and_what_was_not_read_is_said_afterwards)
{
    static const char lines[] = "start = one\nstart = two\narea = 1 0 1 1 here\n";
    assert_heard(corridors[_i], lines, "10 hold right; 11 hold none",
                 "0 one|10 here|55 one|100 two|145 -");
    assert_heard(corridors[_i], lines, "30 hold right; 31 hold none", "0 one|30 here|75 two|120 -");
}
END_TEST

START_TEST(areas_notice_every_player_and_nothing_else)
{
    assert_heard(crowds[_i], "area = 1 0 1 1 block\narea = 5 0 1 1 other\n", "", "0 other|45 -");
    assert_heard(crowds[_i], "repeat-area = 1 0 6 1 in\n", "100 hold right; 101 hold none",
                 "0 in|45 -|100 in|145 -");
}
END_TEST

START_TEST(the_end_silences_all_but_the_win)
{
    assert_heard(corridors[_i], "start = one\nwon = done\n", "1 hold right", "0 one|37 done");
    assert_heard(corridors[_i], "start = one\nwon = done\n[level]\ntime = 1\n", "", "0 one|20 -");
}
END_TEST

#define CHATTER "start = a\nstart = b\narea = 3 0 1 1 c\nrepeat-area = 1 0 1 1 d\nwon = e\n"
#define STROLL "20 hold right; 30 hold none; 90 hold left; 98 hold none; 250 hold right"

START_TEST(what_is_said_is_the_same_however_a_moment_is_reached)
{
    enum { FRAMES = 300 * FRAMES_PER_TIC, STRIDE = 373 };
    struct dig dig = dig_from_text(with_dialogue(corridors[_i], CHATTER), STROLL);
    const char *heard[FRAMES];
    for (frame_count frame = 0; frame < FRAMES; frame++, sim_run_frame(dig.sim))
        heard[frame] = said(dig.sim);
    ck_assert_str_eq(heard[FRAMES - 1], "e");
    struct timeline *timeline = timeline_new(dig.level, dig.sim->inputs, HISTORY_BUDGET);
    for (int32_t i = 0; i < FRAMES; i++) {
        timeline_seek(timeline, i * STRIDE % FRAMES);
        ck_assert_str_eq(said(timeline_sim(timeline)), heard[i * STRIDE % FRAMES]);
    }
    timeline_free(timeline);
    dig_free(&dig);
}
END_TEST

START_TEST(it_changes_no_digest_and_no_moment_of_the_run)
{
    struct dig quiet = dig_from_text(corridors[_i], STROLL);
    struct dig talking = dig_from_text(with_dialogue(corridors[_i], CHATTER), STROLL);
    ck_assert_uint_eq(talking.level->digest, quiet.level->digest);
    ck_assert_uint_eq(talking.level->sources_digest, 0);
    while (!sim_is_over(quiet.sim)) {
        sim_run_frame(quiet.sim);
        sim_run_frame(talking.sim);
        ck_assert_uint_eq(sim_hash(talking.sim), sim_hash(quiet.sim));
    }
    ck_assert(sim_is_over(talking.sim));
    dig_free(&quiet);
    dig_free(&talking);
}
END_TEST

/* The first problem, or else the first warning, or "". */
static void assert_complaint(const char *text, const char *expected)
{
    struct problems warnings = {0};
    struct problems problems = {.warnings = &warnings};
    level_free(level_parse("a.level", text, strlen(text), &problems));
    ck_assert_uint_eq(problems.count + warnings.count, expected ? 1 : 0);
    if (expected)
        assert_contains(problems_first(problems.count ? &problems : &warnings), expected);
    problems_clear(&problems);
    problems_clear(&warnings);
}

static const struct {
    const char *lines, *complaint;
} faults[] = {
    {"start =\n", ":8: start: the words to say are missing"},
    {"area = 1 0 1 1\n", ":8: area: the words to say are missing"},
    {"area = Hello\n", ":8: area: X must be"},
    {"area = 10 0 1 1 Hello\n", "from 0 to 9, not '10'"},
    {"area = 8 0 3 1 Hello\n", "the width must be a whole number from 1 to 2"},
    {"repeat-area = 1 0 1 0 Hello\n", "the height must be"},
    {"repeat_area = 1 0 1 1 Hello\n", "did you mean 'repeat-area'"},
    {"start = intro.scene\n", "write the words themselves"},
    {"[scenes]\nstart = intro.scene\n", "level has no [scenes]; use [dialogue]"},
};

START_TEST(a_mistake_is_named_with_its_line)
{
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        assert_complaint(with_dialogue(corridors[_i], faults[i].lines), faults[i].complaint);
}
END_TEST

START_TEST(limits_are_reached_and_then_named)
{
    char lines[TEXT_SIZE / 2] = "";
    for (int32_t i = 0; i < MOST_DIALOGUE_LINES; i++)
        text_append(lines, sizeof lines, "start = a\n");
    assert_complaint(with_dialogue(corridors[_i], lines), NULL);
    text_append(lines, sizeof lines, "start = a\nstart = a\n");
    assert_complaint(with_dialogue(corridors[_i], lines), "the limit is 256");

    snprintf(lines, sizeof lines, "won = ");
    for (int32_t i = 0; i < LONGEST_DIALOGUE_LINE; i++)
        text_append(lines, sizeof lines, "é");
    assert_complaint(with_dialogue(corridors[_i], lines), NULL);
    size_t length = strlen(lines);
    text_append(lines, sizeof lines, "\nwon = And then a good deal more is said.");
    assert_complaint(with_dialogue(corridors[_i], lines), "may not fit at 80x24");
    snprintf(lines + length, sizeof lines - length, "é");
    assert_complaint(with_dialogue(corridors[_i], lines), "the limit is 240 characters");
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, lines_follow_one_another_for_as_long_as_they_take_to_read, 0, WORLDS);
    add_loop_test(suite, an_area_speaks_once_and_a_repeat_area_on_each_entry, 0, WORLDS);
    add_loop_test(suite, an_area_cuts_in_and_what_was_not_read_is_said_afterwards, 0, WORLDS);
    add_loop_test(suite, areas_notice_every_player_and_nothing_else, 0, WORLDS);
    add_loop_test(suite, the_end_silences_all_but_the_win, 0, WORLDS);
    add_loop_test(suite, what_is_said_is_the_same_however_a_moment_is_reached, 0, WORLDS);
    add_loop_test(suite, it_changes_no_digest_and_no_moment_of_the_run, 0, WORLDS);
    add_loop_test(suite, a_mistake_is_named_with_its_line, 0, WORLDS);
    add_loop_test(suite, limits_are_reached_and_then_named, 0, WORLDS);
}
