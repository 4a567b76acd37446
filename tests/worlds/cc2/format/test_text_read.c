/* Reading the text form: its legend, rows, clues, faults and warnings. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "support/suite.h"
#include "text/memory_file.h"
#include "worlds/cc2/format/text/map_legend.h"
#include "worlds/cc2/format/text/stack_words.h"

#define HEAD "[level]\nkind = cc2\n"
#define MAP HEAD "[map]\n"
#define LEGEND MAP "row = @aE\n[legend]\n"
#define CLUES MAP "row = @?E?\n[clues]\n"

static struct cc2_level *load(const char *text)
{
    struct problems problems = {0};
    struct level *level = level_parse("x.level", text, strlen(text), &problems);
    ck_assert_msg(level, "%s", problems_first(&problems));
    return (struct cc2_level *)level;
}

static uint64_t digest_of(const char *text)
{
    struct level *level = &load(text)->common;
    uint64_t digest = level->digest;
    level_free(level);
    return digest;
}

static void assert_spelt(const char *given, const char *expected)
{
    struct words words;
    words_start(&words, given);
    struct cc2_stack stack = cc2_stack_parse(&words);
    ck_assert_str_eq(words.complaint, "");
    struct memory_file written;
    ck_assert(memory_file_open(&written));
    cc2_stack_put_words(written.stream, &stack);
    ck_assert(memory_file_close(&written));
    ck_assert_str_eq(written.bytes, expected);
    free(written.bytes);
    free(stack.actors);
}

START_TEST(words_come_in_any_order_and_case)
{
    assert_spelt("Water RED_KEY,no_sign ant", "ant down, no_sign, red_key, water");
    assert_spelt("wires lr tunnels left", "floor wires rl tunnels l");
    assert_spelt("wires u wires d pink_button", "pink_button wires ud");
    assert_spelt("yellow_teleport", "yellow_teleport");
    assert_spelt("letter q", "letter Q");
    assert_spelt("letter hash", "letter hash");
    assert_spelt("custom_floor", "custom_floor green");
    assert_spelt("railroad heading down rl switch 9 ur", "railroad ur lr switch 9 heading down");
    assert_spelt("directional_block arrows du canopy", "canopy, directional_block down arrows ud");
}
END_TEST

START_TEST(built_in_symbols_are_spelt_as_they_are_written)
{
    for (const struct cc2_built_in_symbol *row = cc2_built_in_symbols; row->symbol; row++)
        assert_spelt(row->words, row->words);
}
END_TEST

static const struct {
    const char *text, *cause;
} faults[] = {
    {HEAD, "x.level:1: there is no map"},
    {MAP "row =\n", "x.level:4: this row has 0 cells"},
    {MAP "row = @.\nrow = ...\nrow = ...\n", ":4: ragged map: this row has 2 cells, but every"},
    {MAP "row = @..\nrow = ...\nrow = . ..\n", ":6: ragged map: this row has 2 cells, but every "
                                               "row must have 3; in a row with spaces"},
    {MAP "row = @.\u00E9\u00E9\n", ":4: unknown symbol '\u00E9' at x = 2"},
    {MAP "row = @ . ..\n", ":4: unknown symbol '..' at x = 2"},
    {MAP "row = .E\n", ":3: the map has no player"},
    {MAP "row = @E\nrows = ..\n", ":5: unknown key 'rows'"},
    {MAP "row = @E\n[legends]\na = ant\n", "did you mean 'legend'?"},
    {HEAD "view = 8\n[map]\nrow = @E\n", ":3: view: the view's size must be"},
    {LEGEND "A = ant\n", ":4: unknown symbol 'a'"},
    {LEGEND "a = ant\na = ball\n", ":7: line 6 already says what 'a' is"},
    {LEGEND "a = ant\na b = ball\n", ":7: 'a b' cannot be a symbol"},
    {LEGEND "a =\n", ":6: a: what the cell holds is missing"},
    {LEGEND "a = dirtblock\n", "unknown name 'dirtblock'; did you mean 'dirt_block'?"},
    {LEGEND "a = teeth\n", "did you mean 'red_teeth'?"},
    {LEGEND "a = ant west\n", "'west' is called 'left' here"},
    {LEGEND "a = ice water\n", "one terrain, not both ice and water"},
    {LEGEND "a = hook bomb\n", "one item, not both hook and bomb"},
    {LEGEND "a = ant ice left\n", "'left' must come straight after the actor"},
    {LEGEND "a = ant arrows u\n", "arrows must follow"},
    {LEGEND "a = splash\n", "only arises in play"},
    {LEGEND "a = thin_walls\n", "thin_walls needs sides"},
    {LEGEND "a = wires ns\n", "wires needs sides, not 'ns'"},
    {LEGEND "a = trap_open wires u\n", "trap_open takes no wires; lead one up to it"},
    {LEGEND "a = steel_wall tunnels u\n", "only floor has tunnels"},
    {LEGEND "a = and_gate\n", "the gate's direction is missing"},
    {LEGEND "a = counter_gate 10\n", "from 0 to 9"},
    {LEGEND "a = letter #\n", "hash, comma or semicolon"},
    {LEGEND "a = railroad ud switch\n", "the switch's track is missing"},
    {CLUES "0 0 = Hi\n", ":6: 0 0: that cell is floor; the nearest hint is at 1 0"},
    {CLUES "4 0 = Hi\n", "X must be a whole number from 0 to 3"},
    {CLUES "0 = Hi\n", "the hint's number must be"},
    {CLUES "first = Hi\n", "a clue's key is default"},
};

START_TEST(every_fault_is_named_once)
{
    struct problems problems = {0};
    ck_assert_ptr_null(level_parse("x.level", faults[_i].text, strlen(faults[_i].text), &problems));
    assert_contains(problems_first(&problems), faults[_i].cause);
    ck_assert_uint_eq(problems.count, 1);
    problems_clear(&problems);
}
END_TEST

static const struct {
    size_t width, height;
    const char *cause;
} oversized[] = {
    {256, 1, "this row has 256 cells"},
    {1, 256, "too many rows"},
    {101, 100, "too many actors"},
};

START_TEST(a_map_has_limits)
{
    static char text[1 << 14] = MAP;
    char row[300] = "";
    memset(row, '@', oversized[_i].width);
    text[sizeof MAP - 1] = '\0';
    for (size_t y = 0; y < oversized[_i].height; y++)
        text_append(text, sizeof text, "row = %s\n", row);
    struct problems problems = {0};
    ck_assert_ptr_null(level_parse("x.level", text, strlen(text), &problems));
    assert_contains(problems_first(&problems), oversized[_i].cause);
    problems_clear(&problems);
}
END_TEST

START_TEST(the_digest_covers_just_what_bears_on_play)
{
    uint64_t digest = digest_of(LEGEND "a = letter A\n");
    ck_assert_uint_eq(digest_of("[LEGEND]\r\nE = Letter B\r\nout = exit ; here\r\n[map]\r\n"
                                "row = @  E  out\r\n" HEAD "view = 9\nhide_logic = yes\n"
                                "author = Me\n[clues]\ndefault = Hi\n"),
                      digest);
    ck_assert_uint_ne(digest_of(LEGEND "a = floor\n"), digest);
    ck_assert_uint_ne(digest_of(LEGEND "a = letter A\n@ = chip up\n"), digest);
    ck_assert_uint_ne(digest_of(LEGEND "a = letter A\n[level]\ntime = 9\n"), digest);
    ck_assert_uint_ne(digest_of(LEGEND "a = letter A\n[level]\ncc1_boots = yes\n"), digest);
    ck_assert_uint_ne(digest_of(LEGEND "a = letter A\n[level]\nblob_mode = 0\n"), digest);
    ck_assert_uint_ne(digest_of(LEGEND "a = counter_gate 1\n"),
                      digest_of(LEGEND "a = counter_gate 2\n"));
}
END_TEST

START_TEST(a_row_may_be_one_long_symbol)
{
    struct cc2_level *level = load(MAP "row = @\nrow = out\n[legend]\nout = exit\n");
    ck_assert_int_eq(level->common.width, 1);
    ck_assert_int_eq(level->tiles[1].terrain, CC2_EXIT);
    level_free(&level->common);
}
END_TEST

START_TEST(text_keeps_its_lines_and_marks)
{
    struct cc2_level *level =
        load(CLUES "default = #1 \"a\"; b \\; c ; gone\ndefault =\n3,0 = \\sx\\\\n\\q\n"
                   "default = d\\ne\n2 = y\\_\n[level]\ntitle = A \\; B\ncomment = one\n"
                   "author = C\\nD\ncomment = two\n");
    ck_assert_str_eq(cc2_level_clue(level, 1), "#1 \"a\"; b ; c\n\nd\ne");
    ck_assert_str_eq(cc2_level_clue(level, 3), " x\\n\\q\ny\u00A0");
    ck_assert_str_eq(level->common.title, "A ; B");
    ck_assert_str_eq(level->author, "C D");
    ck_assert_str_eq(level->comment, "one\ntwo");
    level_free(&level->common);
}
END_TEST

static const struct {
    const char *text, *warning; /* NULL for none */
} slips[] = {
    {MAP "row = @.\n", ":3: warning: there is no exit"},
    {MAP "row = @#E\n", "shut off by walls"},
    {MAP "row = @bRE\n", "doors that have no key"},
    {MAP "row = $@=$E\n", "only 1 of 2 chips"},
    {LEGEND "a = brown_button\n", "the brown_button at 1 0 finds no trap"},
    {LEGEND "a = wires r tunnels l\n", "the tunnel at 1 0 has no wire"},
    {CLUES "3 = Hi\n", ":6: warning: nothing shows clue 3"},
    {MAP "row = @rRE\n", NULL},
    {MAP "row = @TXTE\n", NULL},
    {MAP "row = @a.#E\n[legend]\na = dynamite\n", NULL},
    {MAP "row = a@=$E\n[legend]\na = extra_chip\n", NULL},
};

START_TEST(what_cannot_work_gets_a_warning)
{
    struct problems warnings = {0};
    struct problems problems = {.warnings = &warnings};
    level_free(level_parse("x.level", slips[_i].text, strlen(slips[_i].text), &problems));
    ck_assert_uint_eq(problems.count, 0);
    ck_assert_uint_eq(warnings.count, slips[_i].warning != NULL);
    if (slips[_i].warning)
        assert_contains(problems_first(&warnings), slips[_i].warning);
    problems_clear(&warnings);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, words_come_in_any_order_and_case);
    add_test(suite, built_in_symbols_are_spelt_as_they_are_written);
    add_loop_test(suite, every_fault_is_named_once, 0, COUNT_OF(faults));
    add_loop_test(suite, a_map_has_limits, 0, COUNT_OF(oversized));
    add_test(suite, the_digest_covers_just_what_bears_on_play);
    add_test(suite, a_row_may_be_one_long_symbol);
    add_test(suite, text_keeps_its_lines_and_marks);
    add_loop_test(suite, what_cannot_work_gets_a_warning, 0, COUNT_OF(slips));
}
