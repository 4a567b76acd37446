/* Writing levels in both forms: what is read back must be what was written. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "formats/level_saving.h"
#include "formats/replay_file.h"
#include "sim/digest.h"
#include "support/c2m_bytes.h"
#include "support/suite.h"
#include "text/memory_file.h"
#include "worlds/cc2/format/c2m/c2m_codes.h"
#include "worlds/cc2/state/cc2.h"

#define MAP "[level]\nkind = cc2\n[map]\n"

static struct level *parse(const char *bytes, size_t size)
{
    struct problems problems = {0};
    struct level *level = level_parse("x.level", bytes, size, &problems);
    ck_assert_msg(level, "%s", problems_first(&problems));
    return level;
}

static struct level *parse_text(const char *text)
{
    return parse(text, strlen(text));
}

static struct memory_file as_text(const struct level *level)
{
    struct memory_file file;
    ck_assert(memory_file_open(&file));
    ck_assert(level_writer_for(level)->write_text(file.stream, level));
    ck_assert(memory_file_close(&file));
    return file;
}

/* `replay` is a .replay's text, or NULL. */
static struct memory_file as_c2m(const struct level *level, const char *replay,
                                 struct problems *warnings)
{
    const struct level_writer *writer = level_writer_for(level);
    struct problems problems = {.warnings = warnings};
    struct replay *run =
        replay ? replay_parse("x.replay", replay, strlen(replay), level->world, &problems) : NULL;
    ck_assert_uint_eq(problems.count, 0);
    struct take *take = run ? writer->start_take(level, replay_inputs(run), run->end) : NULL;
    while (take && !writer->advance_take(take, 100))
        continue;
    struct memory_file file;
    ck_assert(memory_file_open(&file));
    ck_assert(writer->write_own_form(file.stream, level, take, "x.c2m", &problems));
    ck_assert(memory_file_close(&file));
    if (take)
        writer->free_take(take);
    replay_free(run);
    return file;
}

static struct level *read_back(struct memory_file file)
{
    struct level *level = parse(file.bytes, file.size);
    free(file.bytes);
    return level;
}

static void assert_same_map(const struct level *one, const struct level *other)
{
    const struct cc2_level *a = (const struct cc2_level *)one;
    const struct cc2_level *b = (const struct cc2_level *)other;
    ck_assert_uint_eq(one->digest, other->digest);
    ck_assert_int_eq(one->width, other->width);
    ck_assert(memcmp(a->tiles, b->tiles, (size_t)cc2_level_area(a) * sizeof *a->tiles) == 0);
    ck_assert_uint_eq(a->actor_count, b->actor_count);
    ck_assert(memcmp(a->actors, b->actors, a->actor_count * sizeof *a->actors) == 0);
}

static uint8_t random_byte(uint32_t *seed)
{
    *seed = *seed * 1664525 + 1013904223;
    return (uint8_t)(*seed >> 24);
}

static void put_random_cell(FILE *map, uint32_t *seed)
{
    enum cc2_kind kind = random_byte(seed) % CC2_KIND_COUNT;
    enum cc2_item item = random_byte(seed) % CC2_ITEM_COUNT;
    uint8_t layers = random_byte(seed);
    if (layers % 8 == 0 && c2m_actor_codes[kind]) {
        fputc(c2m_actor_codes[kind], map);
        for (int i = kind == CC2_DIRECTIONAL_BLOCK ? 2 : 1; i > 0; i--)
            fputc(random_byte(seed), map);
    }
    if (layers % 3 == 0 && c2m_item_codes[item])
        fputc(c2m_item_codes[item], map);
    if (layers % 5 == 0)
        fprintf(map, "%c%c", C2M_THIN_WALLS, random_byte(seed));
    if (layers % 7 == 0)
        fputc(C2M_NO_SIGN, map);
    fputc(C2M_MODIFIER_2, map);
    fputc(random_byte(seed), map);
    fputc(layers & 0x40 ? random_byte(seed) : 0, map);
    fputc(c2m_terrain_codes[random_byte(seed) % CC2_TERRAIN_COUNT], map);
}

/* They take symbols of each length, and the last is too big to be packed. */
static const struct point sizes[] = {{1, 1}, {4, 5}, {1, 200}, {30, 30}, {180, 180}};

START_TEST(any_map_survives_both_forms)
{
    uint32_t seed = (uint32_t)_i;
    struct memory_file map;
    ck_assert(memory_file_open(&map));
    fprintf(map.stream, "%c%c\x16\x01", sizes[_i].x, sizes[_i].y);
    for (int32_t at = 0; at < sizes[_i].x * sizes[_i].y; at++)
        put_random_cell(map.stream, &seed);
    ck_assert(memory_file_close(&map));
    const struct raw_c2m *file = RAW_C2M({"MAP ", map.bytes, map.size});
    struct level *first = parse(file->bytes, file->size);
    struct level *second = read_back(as_text(first));
    struct level *third = read_back(as_c2m(second, NULL, NULL));
    assert_same_map(first, second);
    assert_same_map(first, third);
    level_free(first);
    level_free(second);
    level_free(third);
    free(map.bytes);
}
END_TEST

START_TEST(tidy_text_comes_back_from_a_c2m_as_it_was)
{
    const char *text = "[level]\nformat = 1\nkind = cc2\ntitle = Caf\u00E9 \\; #2\n"
                       "author = \\sMe\ntime = 300\nview = 9\nblob_mode = 2\nhide_logic = yes\n"
                       "cc1_boots = yes\ncomment = [sic] a\\\\b\ncomment =\ncomment = \"x\";\\_y\n"
                       "\n[map]\nrow = @?a\nrow = A?E\n"
                       "\n[legend]\na = ant left\nA = ant up, water\n"
                       "\n[clues]\ndefault = [Go]\n1 0 = \\;)\n1 0 = two\\s\n1 1 =\n3 = spare\n";
    struct level *first = parse_text(text);
    struct problems warnings = {0};
    struct level *second = read_back(as_c2m(first, NULL, &warnings));
    ck_assert_uint_eq(warnings.count, 0);
    struct memory_file again = as_text(second);
    ck_assert_str_eq(again.bytes, text);
    free(again.bytes);
    level_free(first);
    level_free(second);
}
END_TEST

START_TEST(text_keeps_the_hints_and_the_difficulty)
{
    static const char keys[] =
        "hint = Run\nnudge = Look {up}.\nidea = A;b\nfirst-move = Go.\ndifficulty = 4\n";
    char text[256] = "";
    text_append(text, sizeof text, "%srow = @.E\n[level]\n%s", MAP, keys);
    struct level *level = parse_text(text);
    struct memory_file written = as_text(level);
    assert_contains(written.bytes, keys);
    free(written.bytes);
    level_free(level);
}
END_TEST

START_TEST(what_a_c2m_cannot_hold_gets_a_warning)
{
    struct level *first =
        parse_text(MAP "row = @??E\n[level]\ntitle = \u20AC\u732B\npar = 3\n"
                       "hint = Run\nidea = Fast\ndifficulty = 2\ncomment = [CLUE] [x]\n"
                       "[clues]\ndefault = Go\n2 = a [b]\n");
    struct problems warnings = {0};
    struct cc2_level *second = (struct cc2_level *)read_back(as_c2m(first, NULL, &warnings));
    ck_assert_str_eq(second->common.title, "\u20AC?");
    ck_assert_str_eq(second->comment, "(CLUE) [x]");
    ck_assert_str_eq(cc2_level_clue(second, 1), "Go");
    ck_assert_str_eq(cc2_level_clue(second, 2), "a (b)");
    const char *const expected[] = {"no briefing",
                                    "no nudge, idea",
                                    "no difficulty",
                                    "no par",
                                    "1 of the characters in the title",
                                    "square brackets"};
    ck_assert_uint_eq(warnings.count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_contains(warnings.messages[i], expected[i]);
    problems_clear(&warnings);
    level_free(first);
    level_free(&second->common);
}
END_TEST

#define INPUT "[replay]\n[input]\n"

static const struct {
    const char *replay, *inputs;
} runs[] = {
    {INPUT, ""},
    {INPUT "1 = seed down 200\n2.1 = hold up\n", "1.0 seed down 200; 2.1 hold up; "},
    {INPUT "1 = hold right\n2 = hold none\n3 = drop\n",
     "1.0 hold right; 2.0 hold none; 3.0 keep drop; 6.0 keep none; "},
    {INPUT "4 = keep cycle\n", "4.0 keep cycle; "},
    {INPUT "1 = hold up\n1000 = hold left\n", "1.0 hold up; 1000.0 hold left; "},
    {INPUT "1 = hold up\n[replay]\nend = 2000\n", "1.0 hold up; 1933.0 hold up; "},
};

START_TEST(a_run_becomes_the_keys_that_were_down)
{
    struct level *first = parse_text(MAP "row = @w.#E\n");
    struct level *second = read_back(as_c2m(first, runs[_i].replay, NULL));
    ck_assert_ptr_nonnull(second->solution);
    char inputs[200] = "";
    for (size_t i = 0; i < second->solution_count; i++)
        text_append(inputs, sizeof inputs, "%s %s; ", clock_format(second->solution[i].frame).text,
                    command_format(&second->solution[i].command).text);
    ck_assert_str_eq(inputs, runs[_i].inputs);
    level_free(first);
    level_free(second);
}
END_TEST

static uint64_t hash_after(const struct level *level, struct input_span inputs, frame_count last)
{
    struct sim *sim = sim_start(level);
    sim->inputs = inputs;
    sim_run_until(sim, last);
    ck_assert(!sim_has_ended(sim));
    uint64_t hash = sim_hash(sim);
    sim_free(sim);
    return hash;
}

START_TEST(any_run_plays_alike_from_its_c2m)
{
    static const char *const commands[] = {
        "hold up", "hold right", "hold down left", "drop",       "cycle",
        "swap",    "hold none",  "keep none",      "keep cycle", "hold down"};
    enum { BUSY_FRAMES = 900 };
    uint32_t seed = (uint32_t)_i;
    char text[1 << 13] = INPUT "1 = seed right 7\n400 = keep none\n400 = hold none\n";
    for (frame_count frame = 1; frame < BUSY_FRAMES; frame += random_byte(&seed) % 12)
        text_append(text, sizeof text, "%s = %s\n", clock_format(frame).text,
                    commands[random_byte(&seed) % COUNT_OF(commands)]);
    struct level *first =
        parse_text(MAP "row = @wf.O\nrow = s.a._\nrow = .wf&.\n[legend]\na = force_random\n");
    struct level *second = read_back(as_c2m(first, text, NULL));
    struct problems problems = {0};
    struct replay *run = replay_parse("x.replay", text, strlen(text), first->world, &problems);
    struct input_span carried = {second->solution, second->solution_count};
    ck_assert_uint_eq(hash_after(second, carried, 2 * BUSY_FRAMES),
                      hash_after(first, replay_inputs(run), 2 * BUSY_FRAMES));
    replay_free(run);
    level_free(first);
    level_free(second);
}
END_TEST

START_TEST(a_new_replay_leaves_the_other_chunks_alone)
{
#define KEPT                                                                                       \
    RAW_CHUNK("\x01X\xFFZ", "?"), RAW_CHUNK("NOTE", "\x81[COM] 1 level ="),                        \
        RAW_CHUNK("MAP ", "\x02\x01\x16\x06\x00\x14...")
    const struct raw_c2m *file = RAW_C2M(RAW_CHUNK("OPTN", "\x09\0\2\0\1\1sixteen bytes...\1"),
                                         RAW_CHUNK("REPL", "\0\1\2\3\4"), KEPT);
    struct level *level = parse(file->bytes, file->size);
    struct memory_file copy = as_c2m(level, NULL, NULL);
    ck_assert_uint_eq(copy.size, file->size);
    ck_assert_mem_eq(copy.bytes, file->bytes, file->size);

    struct memory_file solved = as_c2m(level, INPUT "1 = hold right\n", NULL);
    file = RAW_C2M(RAW_CHUNK("OPTN", "\x09\0\2\1\1\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\1"), KEPT,
                   RAW_CHUNK("PRPL", "\x07\0\x07\0\0\x55\0\x08\xFF\0"));
    ck_assert_uint_eq(solved.size, file->size);
    ck_assert_mem_eq(solved.bytes, file->bytes, file->size);
    free(copy.bytes);
    free(solved.bytes);
    level_free(level);
}
END_TEST

START_TEST(a_fresh_c2m_is_packed_and_has_every_option)
{
    struct level *level = parse_text(MAP "row = @..............................E\n");
    struct memory_file file = as_c2m(level, NULL, NULL);
    ck_assert_uint_eq(raw_c2m_find(file.bytes, file.size, "OPTN").size, 25);
    ck_assert_ptr_null(raw_c2m_find(file.bytes, file.size, "PRPL").tag);
    struct raw_chunk map = raw_c2m_find(file.bytes, file.size, "PACK");
    const char packed[] = "\x24\0\x05\x20\x01\x16\x02\x01\x9E\x01\x01\x14";
    ck_assert_uint_eq(map.size, sizeof packed - 1);
    ck_assert_mem_eq(map.body, packed, map.size);
    free(file.bytes);
    level_free(level);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, any_map_survives_both_forms, 0, COUNT_OF(sizes));
    add_test(suite, tidy_text_comes_back_from_a_c2m_as_it_was);
    add_test(suite, text_keeps_the_hints_and_the_difficulty);
    add_test(suite, what_a_c2m_cannot_hold_gets_a_warning);
    add_loop_test(suite, a_run_becomes_the_keys_that_were_down, 0, COUNT_OF(runs));
    add_loop_test(suite, any_run_plays_alike_from_its_c2m, 0, 20);
    add_test(suite, a_new_replay_leaves_the_other_chunks_alone);
    add_test(suite, a_fresh_c2m_is_packed_and_has_every_option);
}
