/* Reading burrow levels, up to their limits. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "support/suite.h"
#include "worlds/burrow/state/burrow.h"

#define HEAD "[level]\nkind = burrow\n"
#define KEEPER "[objects]\nkeeper = 0 0 up\n"

static const struct {
    const char *text;
    size_t count;
    const char *first;
} faults[] = {
    {HEAD "[map]\nrow = ..\nrow = ...\nrow = ...\n" KEEPER, 1,
     "x.level:4: ragged map: this row has 2 tiles, but every row must have 3"},
    {HEAD "[map]\nrow = .?.e\n" KEEPER, 2, "x.level:4: unknown tile '?' at x = 1"},
    {HEAD "[map]\nrow = ..\nrow = .\xC3\xA9\n" KEEPER, 1, "x.level:5: unknown tile '\xC3\xA9'"},
    {HEAD "[map]\nrow =\n" KEEPER, 1, "x.level:4: this row has 0 tiles"},
    {HEAD "[map]\nrow = p.\n" KEEPER "[wires]\nwire = 0 0 1 0\n", 1,
     "x.level:8: wire to nowhere: 1 0 is floor"},
    {HEAD "[map]\nrow = .D\n" KEEPER "[wires]\nwire = 0 0 1 0\n", 1,
     "x.level:8: wire from nowhere: 0 0 is floor"},
    {HEAD "[map]\nrow = pD\n" KEEPER "[wires]\nwire = 0 0 2 0\n", 1,
     "x.level:8: wire: the target's X"},
    {HEAD "[map]\nrow = p?\n" KEEPER "[wires]\nwire = 0 0 1 0\n", 1, "x.level:4: unknown tile"},
    {HEAD "[map]\nrow = ..\n" KEEPER "block = 0 0\n", 1, "x.level:7: line 6 already puts an actor"},
    {HEAD "[map]\nrow = ..\n" KEEPER "weasel = 1 0 up digger\nblock = 1 0 up\nblock = 0 1\n", 3,
     "x.level:7: "},
    {HEAD "[map]\nrow = ..\n[objects]\nblock = 0 0\n", 1, "x.level:5: there is no keeper"},
    {HEAD KEEPER, 1, "x.level:1: there is no map"},
    {HEAD "goal = none\n[map]\nrow = .\n" KEEPER "[tools]\n", 2, "x.level:3: unknown key 'goal'"},
};

START_TEST(every_fault_is_named_once)
{
    struct problems problems = {0};
    ck_assert_ptr_null(level_parse("x.level", faults[_i].text, strlen(faults[_i].text), &problems));
    assert_contains(problems_first(&problems), faults[_i].first);
    ck_assert_uint_eq(problems.count, faults[_i].count);
    problems_clear(&problems);
}
END_TEST

START_TEST(sections_come_in_any_order_and_only_rows_heed_case)
{
    const char *text = "[WIRES]\r\nWire = 0,0, 2,0\r\n[objects]\r\n\tKeeper = 1 0 LEFT\r\n"
                       "[map]\r\n  row = sdD# ; a comment\r\n" HEAD;
    struct problems problems = {0};
    struct level *common = level_parse("x.level", text, strlen(text), &problems);
    ck_assert_msg(common, "%s", problems_first(&problems));
    const struct burrow_level *level = (const struct burrow_level *)common;
    const uint8_t tiles[] = {TILE_SWITCH_OFF, TILE_DOOR_OPEN, TILE_DOOR_CLOSED, TILE_WALL};
    ck_assert_int_eq(common->width, sizeof tiles);
    ck_assert_mem_eq(level->tiles, tiles, sizeof tiles);
    ck_assert_int_eq(level->movers[0].facing, DIRECTION_LEFT);
    ck_assert_int_eq(level->wires[0].target.x, 2);
    level_free(common);
}
END_TEST

/* A pusher and ice blocks fill each row but for its last cell. The last row has the keeper. */
static struct level *parse_crowd(int32_t width, int32_t height, struct problems *problems)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fputs(HEAD, out);
    for (int32_t y = 0; y < height; y++) {
        fputs("[map]\nrow = ", out);
        for (int32_t x = 0; x < width; x++)
            fputc('.', out);
        fprintf(out,
                y < height - 1 ? "\n[objects]\nweasel = 0 %d right pusher\n"
                               : "\n[objects]\nkeeper = 0 %d right\n",
                y);
        for (int32_t x = 1; x < width - 1; x++)
            fprintf(out, "iceblock = %d %d\n", x, y);
    }
    fclose(out);
    struct level *level = level_parse("x.level", text, size, problems);
    free(text);
    return level;
}

START_TEST(the_largest_burrow_runs)
{
    struct problems problems = {0};
    struct level *level = parse_crowd(BURROW_LONGEST_SIDE, BURROW_LONGEST_SIDE, &problems);
    ck_assert_msg(level, "%s", problems_first(&problems));
    struct sim *sim = sim_start(level);
    sim_run_until(sim, FRAMES_PER_TIC);
    ck_assert_ptr_null(burrow_occupant(burrow_of(sim), (struct point){0, 98}));
    ck_assert_ptr_nonnull(burrow_occupant(burrow_of(sim), (struct point){99, 98}));
    sim_free(sim);
    level_free(level);
}
END_TEST

START_TEST(a_larger_one_is_refused)
{
    struct problems problems = {0};
    ck_assert_ptr_null(parse_crowd(_i ? 101 : 2, _i ? 2 : 101, &problems));
    assert_contains(problems_first(&problems), "at most 100 by 100");
    problems_clear(&problems);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, every_fault_is_named_once, 0, COUNT_OF(faults));
    add_test(suite, sections_come_in_any_order_and_only_rows_heed_case);
    add_test(suite, the_largest_burrow_runs);
    add_loop_test(suite, a_larger_one_is_refused, 0, 2);
}
