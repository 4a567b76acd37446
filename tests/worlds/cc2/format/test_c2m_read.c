/* Reading .c2m files, sound and damaged. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "support/c2m_bytes.h"
#include "support/suite.h"
#include "text/memory_file.h"
#include "worlds/cc2/format/text/stack_words.h"

#define CHIP "\x16\x02\x01"
#define LONE_CHIP RAW_CHUNK("MAP ", "\x01\x01" CHIP)

static struct cc2_level *load(const struct raw_c2m *file)
{
    struct problems problems = {0};
    struct level *level = level_parse("maze.c2m", file->bytes, file->size, &problems);
    ck_assert_msg(level, "%s", problems_first(&problems));
    return (struct cc2_level *)level;
}

static void assert_refused(const char *bytes, size_t size, const char *cause)
{
    struct problems problems = {0};
    ck_assert_ptr_null(level_parse("maze.c2m", bytes, size, &problems));
    ck_assert_uint_eq(problems.count, 1);
    assert_contains(problems_first(&problems), cause);
    problems_clear(&problems);
}

#define CELL(codes, words)                                                                         \
    {                                                                                              \
        RAW_CHUNK("MAP ", "\x02\x01" codes CHIP), words                                            \
    }

static const struct {
    struct raw_chunk map;
    const char *words;
} cells[] = {
    CELL("\x76\x0F\x00", "floor"),
    CELL("\x76\x25\x01", "floor wires ud tunnels r"),
    CELL("\x76\xFF\x02", "wall"),
    CELL("\x78\xF3\x00\x00\x80\x50", "steel_wall wires ur"),
    CELL("\x76\x08\x43", "clone_machine"),
    CELL("\x76\x08\x44", "clone_machine arrows l"),
    CELL("\x76\x05\x70", "custom_wall pink"),
    CELL("\x76\x1D\x71", "letter right"),
    CELL("\x76\x41\x71", "letter A"),
    CELL("\x76\xE0\x71", "letter space"),
    CELL("\x77\x51\x34\x4F", "railroad ur lr switch lr heading left"),
    CELL("\x77\x20\x05\x4F", "railroad ud"),
    CELL("\x5C", "not_gate up"),
    CELL("\x76\x11\x5C", "latch_gate right"),
    CELL("\x76\x16\x5C", "nand_gate down"),
    CELL("\x76\x43\x5C", "mirror_latch_gate left"),
    CELL("\x76\x27\x5C", "counter_gate 9"),
    CELL("\x76\x18\x5C", "floor"),
    CELL("\x6D\x19\x33\x07\x7F\x26\x08",
         "canopy, thin_walls ul, ant left, no_sign, red_key, water"),
    CELL("\x26\x7F\x81\x00\xF6\x1D\x01",
         "thin_walls rd, directional_block up arrows rd, no_sign, red_key"),
    CELL("\x6D\x11\x1B\x26\x92\x01", "thin_walls d, hook"),
    CELL("\x35\x01\x8B\x00\x01", "ball right, ghost up"),
};

START_TEST(codes_give_layers_and_details)
{
    struct cc2_level *level = load(RAW_C2M(cells[_i].map));
    size_t actors_passed = 0;
    struct cc2_stack stack = cc2_stack_at(level, 0, &actors_passed);
    struct memory_file words;
    ck_assert(memory_file_open(&words));
    cc2_stack_put_words(words.stream, &stack);
    ck_assert(memory_file_close(&words));
    ck_assert_str_eq(words.bytes, cells[_i].words);
    ck_assert_int_eq(level->actors[actors_passed].at, 1);
    free(words.bytes);
    level_free(&level->common);
}
END_TEST

static const struct {
    struct raw_chunk chunks[3];
    const char *cause;
} faults[] = {
    {{RAW_CHUNK("TITL", "A")}, "maze.c2m: there is no map"},
    {{RAW_CHUNK("MAP ", "\x01")}, "the map is cut off before its size"},
    {{RAW_CHUNK("MAP ", "\x00\x05")}, "the map is 0 by 5"},
    {{RAW_CHUNK("MAP ", "\x02\x02" CHIP "\x01\x53")}, "unknown code 0x53 at cell 0 1"},
    {{RAW_CHUNK("MAP ", "\x02\x01" CHIP "\x77\x01")}, "the map is cut off at cell 1 0"},
    {{RAW_CHUNK("MAP ", "\xFF\xFF" CHIP)}, "the map is cut off at cell 1 0"},
    {{RAW_CHUNK("MAP ", "\x01\x01\x65\x00\x01")}, "the map has no player"},
    {{RAW_CHUNK("PACK", "\x05")}, "chunk 'PACK' is damaged: it states no length"},
    {{RAW_CHUNK("PACK", "\x05\x00\x01\x01")}, "ends early"},
    {{RAW_CHUNK("PACK", "\x05\x00\x03\x01")}, "ends early"},
    {{RAW_CHUNK("PACK", "\x05\x00\x01\x01\x82\x00")}, "copies from outside"},
    {{RAW_CHUNK("PACK", "\x05\x00\x01\x01\x82\x02")}, "copies from outside"},
    {{RAW_CHUNK("PACK", "\x05\x00\x01\x01\x85\x01")}, "more than its stated length"},
    {{LONE_CHIP, RAW_CHUNK("PRPL", "\x05\x00")}, "chunk 'PRPL' is damaged"},
    {{LONE_CHIP, RAW_CHUNK("OPTN", "\x05")}, "'OPTN' is cut off"},
    {{LONE_CHIP, RAW_CHUNK("OPTN", "\0\0\x03")}, "unknown view 3"},
    {{LONE_CHIP, RAW_CHUNK("OPTN", "\0\0\0\0\0\0sixteen bytes...\0\0\x07")}, "blob mode 7"},
};

START_TEST(every_fault_is_named)
{
    const struct raw_c2m *file = raw_c2m_of(faults[_i].chunks);
    assert_refused(file->bytes, file->size, faults[_i].cause);
}
END_TEST

START_TEST(a_file_cut_anywhere_is_refused)
{
    const struct raw_c2m *file = RAW_C2M(RAW_CHUNK("TITL", "Maze"), LONE_CHIP);
    for (size_t size = sizeof "CC2M" - 1; size < file->size; size++)
        assert_refused(file->bytes, size, "cut off");
    assert_refused(file->bytes, 20, "chunk 'TITL' is cut off: it claims 4 bytes, but only 2");
}
END_TEST

START_TEST(the_name_matters_only_for_a_file_in_no_form)
{
    assert_refused("", 0, "maze.c2m: the file is empty");
    assert_refused("PK\3\4\0\0", 6, "does not begin with CC2M");
    const char *text = "[level]\nkind = cc2\n[map]\nrow = @E\n";
    const struct raw_c2m *file = RAW_C2M(LONE_CHIP);
    struct problems problems = {0};
    level_free(level_parse("maze.c2m", text, strlen(text), &problems));
    level_free(level_parse("maze.level", file->bytes, file->size, &problems));
    ck_assert_uint_eq(problems.count, 0);
}
END_TEST

START_TEST(actors_and_replays_have_limits)
{
    static char body[100000] = "\x01\x01";
    memset(body + 2, 0x16, (size_t)2 * MOST_ACTORS);
    struct raw_chunk map = {"MAP ", body, sizeof body};
    struct cc2_level *level = load(RAW_C2M(map));
    ck_assert_uint_eq(level->actor_count, MOST_ACTORS);
    level_free(&level->common);
    body[2 + 2 * MOST_ACTORS] = 0x16;
    const struct raw_c2m *file = RAW_C2M(map);
    assert_refused(file->bytes, file->size, "too many actors");

    memset(body, 0xFE, sizeof body);
    file = RAW_C2M(LONE_CHIP, {"REPL", body, sizeof body});
    assert_refused(file->bytes, file->size, "the replay is too long");
}
END_TEST

START_TEST(a_packed_copy_may_overlap_what_it_writes)
{
    struct cc2_level *level =
        load(RAW_C2M(RAW_CHUNK("PACK", "\x0C\x00\x07\x08\x01" CHIP "\x02\x08\x85\x02")));
    for (cell_index at = 1; at < 8; at++)
        ck_assert_int_eq(level->tiles[at].terrain, at % 2 ? CC2_WALL : CC2_WATER);
    level_free(&level->common);
}
END_TEST

START_TEST(what_is_missing_has_its_default)
{
    struct cc2_level *level =
        load(RAW_C2M(RAW_CHUNK("LXCM", "?"), RAW_CHUNK("OPTN", "\x2C\x01\x02"), LONE_CHIP));
    ck_assert_str_eq(level->common.title, "maze");
    ck_assert_int_eq(level->common.seconds, 300);
    ck_assert_int_eq(level->view_size, 10);
    ck_assert_int_eq(level->blob_mode, CC2_FOUR_PATTERNS);
    ck_assert(!level->hides_logic && !level->has_cc1_boots);
    ck_assert_ptr_null(level->common.solution);
    level_free(&level->common);

    level = load(RAW_C2M(RAW_CHUNK("OPTN", "\0\0\1\0\0\0sixteen bytes...\1\1\2"), LONE_CHIP));
    ck_assert_int_eq(level->view_size, 9);
    ck_assert_int_eq(level->blob_mode, CC2_MANY_PATTERNS);
    ck_assert(level->hides_logic && level->has_cc1_boots);
    level_free(&level->common);
}
END_TEST

START_TEST(text_is_windows_1252_and_safe_to_print)
{
    struct cc2_level *level = load(RAW_C2M(RAW_CHUNK("TITL", "Caf\xE9\r\n\x80\x81\x1B[2J\0more"),
                                           RAW_CHUNK("CLUE", "a\tb\r\n\r\nc\r\n"), LONE_CHIP));
    ck_assert_str_eq(level->common.title, "Caf\u00E9 \u20AC?\?[2J");
    ck_assert_str_eq(level->default_clue, "a b\n\nc");
    level_free(&level->common);
}
END_TEST

static const struct {
    struct raw_chunk note;
    const char *comment, *first, *second;
} notes[] = {
    {RAW_CHUNK("NOTE", "Hi [you]\r\n[CLUE] dropped\r\none\r\n1\r\n[CLUE]\r\ntwo\r\n[CLUE]"),
     "Hi [you]", "one\n1", "two"},
    {RAW_CHUNK("NOTE", "[CLUE]\r\none\r\n[CLUE]\r\nnever closed"), "", "one", "usual"},
    {RAW_CHUNK("NOTE", "[CLUE]\r\none[x] y\r\n[JETLIFE]\r\n[CLUE]\r\n["), "", "one", ""},
    {RAW_CHUNK("NOTE", "Hi[COM][CLUE]\r\nscript\r\n[CLUE]"), "Hi", "usual", "usual"},
};

START_TEST(the_note_holds_the_comment_and_the_clues)
{
    struct cc2_level *level = load(RAW_C2M(RAW_CHUNK("CLUE", "usual"), notes[_i].note,
                                           RAW_CHUNK("MAP ", "\x03\x01\x45" CHIP "\x45")));
    ck_assert_str_eq(level->comment, notes[_i].comment);
    ck_assert_str_eq(cc2_level_clue(level, 0), notes[_i].first);
    ck_assert_str_eq(cc2_level_clue(level, 2), notes[_i].second);
    level_free(&level->common);
}
END_TEST

static const struct {
    struct raw_chunk replay;
    const char *inputs;
} replays[] = {
    {RAW_CHUNK("REPL", ""), ""},
    {RAW_CHUNK("REPL", "\0\0\x55\xFF\x10\x01\x10"), ""},
    {RAW_CHUNK("REPL", "\0\x07\x09"), "1.0 seed left 9; "},
    {RAW_CHUNK("REPL", "\0\0\x55\0\x10\x21\0\x04\x08\x05"),
     "1.0 hold up; 12.0 hold none; 13.1 hold right; "},
    {RAW_CHUNK("REPL", "\0\0\x55\x03\x23\x03\x42"),
     "2.0 hold down; 2.0 keep drop swap; 3.0 keep cycle; "},
    {RAW_CHUNK("REPL", "\0\0\x55\0\x04\xFC\x80\xFC\x80"),
     "1.0 hold left; 85.0 hold none; 169.0 hold none; "},
};

START_TEST(the_replay_becomes_the_solution)
{
    struct level *level = &load(RAW_C2M(LONE_CHIP, replays[_i].replay))->common;
    ck_assert_ptr_nonnull(level->solution);
    char inputs[200] = "";
    for (size_t i = 0; i < level->solution_count; i++)
        text_append(inputs, sizeof inputs, "%s %s; ", clock_format(level->solution[i].frame).text,
                    command_format(&level->solution[i].command).text);
    ck_assert_str_eq(inputs, replays[_i].inputs);
    level_free(level);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, codes_give_layers_and_details, 0, COUNT_OF(cells));
    add_loop_test(suite, every_fault_is_named, 0, COUNT_OF(faults));
    add_test(suite, a_file_cut_anywhere_is_refused);
    add_test(suite, the_name_matters_only_for_a_file_in_no_form);
    add_test(suite, actors_and_replays_have_limits);
    add_test(suite, a_packed_copy_may_overlap_what_it_writes);
    add_test(suite, what_is_missing_has_its_default);
    add_test(suite, text_is_windows_1252_and_safe_to_print);
    add_loop_test(suite, the_note_holds_the_comment_and_the_clues, 0, COUNT_OF(notes));
    add_loop_test(suite, the_replay_becomes_the_solution, 0, COUNT_OF(replays));
}
