/* Edits of a grid's text: what they make it say, and what they leave alone. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "edit/draft/draft.h"
#include "edit/grid/drawing.h"
#include "edit/grid/shifting.h"
#include "edit/text/source.h"
#include "formats/level_file.h"
#include "sim/random.h"
#include "support/suite.h"
#include "worlds/burrow/state/burrow_level.h"
#include "worlds/cc2/state/stack.h"

#define BURROW "[level]\nkind = burrow\n[map]\n"
#define CC2 "[level]\nkind = cc2\n[map]\n"
#define AT(x, y) ((struct point){x, y})

static char *text;
static struct plan *plan;
static uint32_t generator;

static void tear_down(void)
{
    plan_free(plan);
    free(text);
    plan = NULL;
    text = NULL;
}

static void open_text(const char *given)
{
    char *copy = strdup(given);
    tear_down();
    text = copy;
    plan = plan_read(strstr(text, "kind = cc2") ? &cc2_kit : &burrow_kit, text);
}

/* The plan is then read afresh. */
static struct plan_losses write_back(void)
{
    plan_write(plan, &text);
    struct plan_losses losses = plan->losses;
    open_text(text);
    return losses;
}

static void assert_writes(const char *wanted)
{
    write_back();
    ck_assert_str_eq(text, wanted);
}

static struct grid_brush brush_named(const char *words)
{
    struct brush_list list = {0};
    plan->kit->list_brushes(&list);
    size_t i = 0;
    while (i < list.count &&
           strcmp(kit_words(plan->kit, &list.items[i].brush.square).text, words) != 0)
        i++;
    ck_assert_msg(i < list.count, "there is no brush %s", words);
    struct grid_brush brush = list.items[i].brush;
    free(list.items);
    return brush;
}

static void paint_with(struct point at, struct grid_brush brush)
{
    plan_paint(plan, &(struct cell_list){&at, .count = 1}, &brush);
}

static void paint(struct point at, const char *words)
{
    paint_with(at, brush_named(words));
}

static struct level *load(const char *level_text)
{
    struct problems problems = {0};
    struct level *level = level_parse("test", level_text, strlen(level_text), &problems);
    ck_assert_msg(level, "%s in\n%s", problems_first(&problems), level_text);
    return level;
}

static void assert_burrow_is_planned(const struct burrow_level *level)
{
    bool is_same = (int32_t)level->mover_count == plan_count_actors(plan);
    for (int32_t i = 0; i < plan_area(plan); i++)
        is_same &= level->tiles[i] == plan->cells[i].square.tile.terrain;
    for (size_t i = 0; i < level->mover_count; i++) {
        const struct mover_start *mover = &level->movers[i];
        const struct square *square = &plan_at(plan, mover->cell)->square;
        is_same &= square->piece_count == 1 && square->pieces[0].kind == mover->kind &&
                   square->pieces[0].facing == mover->facing &&
                   square->pieces[0].detail == mover->habit;
    }
    ck_assert_msg(is_same, "%s", text);
}

static void assert_cc2_is_planned(const struct cc2_level *level)
{
    bool is_same = true;
    size_t passed = 0;
    for (int32_t i = 0; i < plan_area(plan); i++) {
        struct cc2_stack stack = cc2_stack_at(level, i, &passed);
        struct square square = {.tile = stack.tile};
        while (stack.actor_count > 0) {
            struct cc2_actor_start actor = stack.actors[--stack.actor_count];
            square.pieces[square.piece_count++] =
                (struct piece){(uint8_t)actor.kind, (uint8_t)actor.facing, (uint8_t)actor.arrows};
        }
        is_same &= squares_same(&square, &plan->cells[i].square);
    }
    ck_assert_msg(is_same, "%s", text);
}

/* The game's own reader must find in the new text just what the plan holds. */
static void write_and_check(void)
{
    struct point player;
    if (!plan_find_player(plan, &player))
        plan_start_at(plan, AT(0, 0));
    plan_write(plan, &text);
    struct level *level = load(text);
    ck_assert(level->width == plan->bounds.width && level->height == plan->bounds.height);
    if (plan->kit == &cc2_kit)
        assert_cc2_is_planned((const struct cc2_level *)level);
    else
        assert_burrow_is_planned((const struct burrow_level *)level);
    level_free(level);
    open_text(text);
}

static int32_t below(int32_t count)
{
    return random_between(&generator, 0, count - 1);
}

static struct point any_cell_of(int32_t width, int32_t height)
{
    int32_t x = below(width);
    return AT(x, below(height));
}

static struct point any_cell(void)
{
    return any_cell_of(plan->bounds.width, plan->bounds.height);
}

static struct grid_brush any_brush(void)
{
    struct brush_list list = {0};
    plan->kit->list_brushes(&list);
    struct grid_brush brush = list.items[below((int32_t)list.count)].brush;
    free(list.items);
    return brush;
}

static void change_any_facet(struct point at)
{
    struct square square = plan_at(plan, at)->square;
    for (const struct square_facet *facet = plan->kit->facets; facet->label; facet++) {
        int32_t value = below(1 + below(MOST_FACET_VALUES));
        if (facet_name(facet, value) && (!facet->applies || facet->applies(&square)))
            facet_set(plan->kit, facet, &square, value);
    }
    kit_change_top(plan->kit, &square, below(2) ? plan->kit->turn : plan->kit->vary);
    plan_put(plan, at, &square);
}

static void resize_anyhow(struct point kept)
{
    struct point grown = any_cell_of(3, 3), cut = any_cell_of(kept.x / 4 + 1, kept.y / 4 + 1);
    struct point far = any_cell_of(4, 4);
    plan_resize(plan, box_between(AT(cut.x - grown.x, cut.y - grown.y),
                                  AT(max32(kept.x, plan->bounds.width - 3 + far.x),
                                     max32(kept.y, plan->bounds.height - 3 + far.y))));
}

static void edit_anyhow(void)
{
    struct point one = any_cell(), other = any_cell();
    struct box box = box_between(one, other);
    struct point corner =
        any_cell_of(plan->bounds.width - box.width + 1, plan->bounds.height - box.height + 1);
    struct grid_brush brush = any_brush();
    struct cell_list walk = {0};
    cell_list_walk(&walk, one);
    cell_list_walk(&walk, other);
    bool copies = below(2);
    switch (below(8)) {
    case 0:
        plan_paint_walk(plan, &walk, &brush);
        break;
    case 1:
        plan_peel(plan, &walk);
        break;
    case 2:
        plan_carry(plan, box, AT(corner.x - box.left, corner.y - box.top), copies);
        break;
    case 3:
        resize_anyhow(one);
        break;
    case 4:
        if (plan->kit == &cc2_kit && plan_tunnel_between(plan, one, other) == WIRING_REFUSED)
            plan_wire_along(plan, &walk);
        break;
    case 5:
        plan_start_at(plan, one);
        break;
    default:
        change_any_facet(one);
    }
    cell_list_free(&walk);
}

static struct path_list shipped_levels(void)
{
    struct path_list paths = {0};
    ck_assert(path_list_gather(&paths, SOURCE_DIR "/levels/burrows", ".level"));
    ck_assert(path_list_gather(&paths, SOURCE_DIR "/levels/cc2", ".level"));
    ck_assert_uint_ge(paths.count, 28);
    return paths;
}

static void open_file(const char *path)
{
    struct problems problems = {0};
    size_t size;
    char *read = file_read(path, USUAL_FILE_MIB, &size, &problems);
    open_text(read);
    free(read);
}

START_TEST(random_edits_stay_loadable_and_undo_to_the_same_bytes)
{
    enum { EDITS = 25 };
    struct path_list paths = shipped_levels();
    generator = (uint32_t)_i;
    for (size_t i = 0; i < paths.count; i++) {
        open_file(paths.items[i]);
        char *original = strdup(text);
        struct draft *draft = draft_new(NULL);
        draft_add_file(draft, "test");
        for (int32_t edit = 0; edit < EDITS; edit++) {
            draft_set_text(draft, DRAFT_LEVEL, text);
            draft_settle(draft, "edit", AT(0, 0));
            edit_anyhow();
            write_and_check();
        }
        while (draft->steps_done > 1)
            draft_undo(draft);
        ck_assert_str_eq(*draft_level_text(draft), original);
        draft_free(draft);
        free(original);
    }
    path_list_free(&paths);
}
END_TEST

/* Those of one text that the other has nowhere, in a section or in any. Headings do not count. */
static int32_t count_own_pairs(const char *one, const char *other, const char *section)
{
    int32_t count = 0;
    for (struct source_entry entry = source_entries(one); source_entry_next(&entry);) {
        char *line = span_copy(entry.line.whole);
        count += source_entry_is(&entry, section ? section : entry.section, NULL) &&
                 !strstr(other, line);
        free(line);
    }
    return count;
}

START_TEST(painting_a_cell_changes_one_row_and_only_what_belongs_to_it)
{
    enum { TRIES = 20 };
    struct path_list paths = shipped_levels();
    generator = 1;
    for (size_t i = 0; i < paths.count * TRIES; i++) {
        open_file(paths.items[i / TRIES]);
        char *before = strdup(text);
        for (int32_t cell = 0; cell < plan_area(plan); cell++)
            plan_put(plan, plan_place(plan, cell), &plan->cells[cell].square);
        assert_writes(before);
        struct point at = any_cell();
        paint_with(at, any_brush());
        struct plan_losses losses = write_back();
        const char *other = plan->kit == &cc2_kit ? "legend" : "objects";
        int32_t ties = losses.ties[TIE_WIRE] + losses.ties[TIE_CLUE];
        ck_assert_int_le(count_own_pairs(text, before, "map"), 1);
        ck_assert_int_le(count_own_pairs(text, before, other), 1);
        ck_assert_int_le(count_own_pairs(before, text, other), 1);
        ck_assert_int_le(count_own_pairs(text, before, NULL), 2);
        ck_assert_int_le(count_own_pairs(before, text, NULL), 2 + ties);
        free(before);
    }
    path_list_free(&paths);
}
END_TEST

START_TEST(every_brush_can_be_painted_and_picked_back)
{
    static const char *const levels[] = {BURROW "row = ..\n[objects]\nkeeper = 0 0 up\n",
                                         CC2 "row = @.\n"};
    struct brush_list list = {0};
    open_text(levels[_i]);
    plan->kit->list_brushes(&list);
    ck_assert_uint_gt(list.count, _i ? CC2_TERRAIN_COUNT + CC2_ITEM_COUNT : TILE_COUNT);
    for (size_t i = 0; i < list.count; i++) {
        open_text(levels[_i]);
        paint_with(AT(1, 0), list.items[i].brush);
        write_and_check();
        const struct square *square = &plan_at(plan, AT(1, 0))->square;
        struct grid_brush picked = brush_from(square, square_layer_from(square, LAYER_CANOPY));
        ck_assert_msg(brushes_same(&picked, &list.items[i].brush), "%s", text);
        for (int32_t turns = 0; turns < DIRECTION_COUNT; turns++)
            kit_change_top(plan->kit, &picked.square, plan->kit->turn);
        ck_assert_msg(brushes_same(&picked, &list.items[i].brush), "%s", text);
    }
    free(list.items);
}
END_TEST

START_TEST(a_row_keeps_its_spacing_comment_and_line_end)
{
#define HEAD "\xEF\xBB\xBF[level]\r\nkind = cc2\r\n[Map]\r\n"
    open_text(HEAD "  Row:@  a1 .\t#   ; top\r\n[legend]\r\na1=gravel thin_walls d\r\nz=slime");
    paint(AT(1, 0), "wall");
    paint(AT(2, 0), "turtle");
    assert_writes(HEAD "  Row:@  #  t\t#   ; top\r\n[legend]\r\nz=slime\r\nt=turtle");
#undef HEAD
}
END_TEST

START_TEST(a_symbol_that_the_author_has_redefined_is_not_used_for_its_old_meaning)
{
    open_text(CC2 "row = @~.\n[legend]\n~ = slime\n");
    paint(AT(2, 0), "water");
    assert_writes(CC2 "row = @~W\n[legend]\n~ = slime\nW = water\n");
}
END_TEST

START_TEST(a_row_is_spaced_when_single_characters_run_out_or_would_be_misread)
{
    open_text(CC2 "row = @.\n[legend]\n@~ = slime\n");
    paint(AT(1, 0), "water");
    assert_writes(CC2 "row = @ ~\n[legend]\n@~ = slime\n");

    struct brush_list list = {0};
    cc2_kit.list_brushes(&list);
    open_text(CC2 "row = @.\n");
    plan_resize(plan, (struct box){0, 0, (int32_t)list.count, 2});
    for (size_t i = 0; i < list.count; i++)
        paint_with(AT((int32_t)i, 1), list.items[i].brush);
    write_and_check();
    assert_contains(text, "row = @....");
    assert_contains(text, " l1 ");
    free(list.items);
}
END_TEST

START_TEST(an_actor_keeps_its_line_when_it_is_moved_turned_or_replaced)
{
#define HEAD BURROW "row = ....\n[objects]\n"
    open_text(HEAD "block = 1 0\nWeasel = 2,  0 Left tank ; Bob\nkeeper = 0 0 up\n");
    plan_carry_actor(plan, AT(2, 0), AT(3, 0), false);
    assert_writes(HEAD "block = 1 0\nWeasel = 3,  0 Left tank ; Bob\nkeeper = 0 0 up\n");
    paint(AT(1, 0), "weasel glider right");
    paint(AT(3, 0), "weasel tank right");
    plan_carry_actor(plan, AT(0, 0), AT(2, 0), true);
    assert_writes(HEAD "weasel = 1 0 right glider\nWeasel = 3,  0 right tank ; Bob\n"
                       "keeper = 0 0 up\nkeeper = 2 0 up\n");
#undef HEAD
}
END_TEST

#define KEEPER "[objects]\nkeeper = 2 0 up\n"
#define WIRED BURROW "row = pD...\n" KEEPER "[wires]\nwire = 0 0  1 0 ; door\n"

START_TEST(a_wire_goes_with_its_ends)
{
    open_text(WIRED);
    plan_carry(plan, (struct box){1, 0, 1, 1}, AT(3, 0), false);
    assert_writes(BURROW "row = p...D\n" KEEPER "[wires]\nwire = 0 0  4 0 ; door\n");
    open_text(WIRED);
    plan_carry(plan, (struct box){0, 0, 2, 1}, AT(3, 0), true);
    assert_writes(BURROW "row = pD.pD\n" KEEPER
                         "[wires]\nwire = 0 0  1 0 ; door\nwire = 3 0 4 0\n");
    paint(AT(1, 0), "den");
    paint(AT(3, 0), "water");
    ck_assert_int_eq(write_back().ties[TIE_WIRE], 1);
    ck_assert_str_eq(text, BURROW "row = pn.~D\n" KEEPER "[wires]\nwire = 0 0  1 0 ; door\n");
    ck_assert_int_eq(plan_wire_between(plan, AT(0, 0), AT(3, 0)), WIRING_REFUSED);
    ck_assert_int_eq(plan_wire_between(plan, AT(4, 0), AT(0, 0)), WIRING_LAID);
    ck_assert_int_eq(plan_wire_between(plan, AT(0, 0), AT(1, 0)), WIRING_TAKEN_UP);
    assert_writes(BURROW "row = pn.~D\n" KEEPER "[wires]\nwire = 0 0 4 0\n");
}
END_TEST

START_TEST(a_clue_stays_with_its_hint_however_it_is_named)
{
    open_text(CC2 "row = @.??.\n[clues]\n1 = One\n3,0 = Two\n3,0 = more\ndefault = Rest\n");
    plan_carry(plan, (struct box){3, 0, 1, 1}, AT(1, 0), false);
    assert_writes(CC2 "row = @.?.?\n[clues]\n1 = One\n4 0 = Two\n4 0 = more\ndefault = Rest\n");
    plan_carry(plan, (struct box){4, 0, 1, 1}, AT(-3, 0), true);
    paint(AT(4, 0), "floor");
    assert_writes(CC2 "row = @??..\n[clues]\n2 0 = One\ndefault = Rest\n1 0 = Two\n1 0 = more\n");
}
END_TEST

START_TEST(resizing_shifts_what_stays_and_counts_what_is_cut)
{
    open_text(BURROW " row = pD.. ; a\n; between\n row = .s.D\n" KEEPER
                     "block = 0 1\n[wires]\nwire = 0 0 1 0\nwire = 1 1 3 1\n"
                     "[dialogue]\narea = 0 0 2 2 Hello, 1\nrepeat-area = 0 0 1 1 Gone\n");
    plan_resize(plan, (struct box){1, -1, 4, 4});
    struct plan_losses losses = write_back();
    ck_assert_str_eq(text, BURROW " row = ....\n row = D... ; a\n; between\n row = s.D.\n"
                                  " row = ....\n[objects]\nkeeper = 1 1 up\n[wires]\n"
                                  "wire = 0 2 2 2\n[dialogue]\narea = 0 1 1 2 Hello, 1\n");
    const struct plan_losses wanted = {{[TIE_WIRE] = 1, [TIE_AREA] = 1}, .actors = 1, .tiles = 1};
    ck_assert_mem_eq(&losses, &wanted, sizeof wanted);
}
END_TEST

static void assert_cell(struct point at, const char *words)
{
    struct square_words found = kit_words(plan->kit, &plan_at(plan, at)->square);
    ck_assert_str_eq(found.text, words);
}

START_TEST(layers_give_way_to_each_other)
{
    open_text(CC2 "row = @-+#$\n");
    paint(AT(1, 0), "pink_button");
    paint(AT(2, 0), "water");
    paint(AT(2, 0), "red_key");
    paint(AT(3, 0), "ball down");
    paint(AT(4, 0), "wall");
    assert_cell(AT(1, 0), "pink_button wires rl");
    assert_cell(AT(2, 0), "red_key, water");
    assert_cell(AT(3, 0), "ball down");
    assert_cell(AT(4, 0), "wall");
    plan_peel(plan, &(struct cell_list){(struct point[]){{1, 0}, {2, 0}, {2, 0}}, .count = 3});
    assert_cell(AT(1, 0), "floor wires rl");
    assert_cell(AT(2, 0), "water");
}
END_TEST

START_TEST(tracks_force_floors_and_wires_follow_a_walk)
{
    struct cell_list walk = {(struct point[]){{1, 0}, {2, 0}, {2, 1}}, .count = 3};
    open_text(CC2 "row = @..\nrow = ...\n");
    ck_assert_int_eq(plan_wire_along(plan, &walk), WIRING_LAID);
    assert_cell(AT(2, 0), "floor wires dl");
    ck_assert_int_eq(plan_wire_along(plan, &walk), WIRING_TAKEN_UP);
    ck_assert_int_eq(plan_tunnel_between(plan, AT(0, 1), AT(2, 0)), WIRING_REFUSED);
    ck_assert_int_eq(plan_tunnel_between(plan, AT(0, 1), AT(2, 1)), WIRING_LAID);
    assert_cell(AT(2, 0), "floor");
    assert_cell(AT(2, 1), "floor wires l tunnels l");
    struct grid_brush brush = brush_named("force_left");
    plan_paint_walk(plan, &walk, &brush);
    assert_writes(CC2 "row = @>v\nrow = a.v\n\n[legend]\na = floor wires r tunnels r\n");
    brush = brush_named("railroad ud");
    plan_paint_walk(plan, &walk, &brush);
    paint(AT(2, 0), "railroad lr");
    assert_cell(AT(1, 0), "railroad lr");
    assert_cell(AT(2, 0), "railroad dl lr");
    assert_cell(AT(2, 1), "railroad ud");
}
END_TEST

static const char *const broken[] = {
    BURROW,
    BURROW "row = #?#\nrow = #.\nrow = #.#\nrow = #...#\nrow =\n",
    "[level]\nkind = cc2\n",
    CC2 "row = # zz #\nrow = # .\nrow = # q #\n[legend]\nq = water fire\n",
    CC2 "row = OO\n",
};

START_TEST(a_broken_map_is_patched_and_can_be_painted_right)
{
    open_text(broken[_i]);
    char *patched = strdup(text);
    plan_patch(plan->kit, &patched);
    level_free(load(patched));
    free(patched);
    assert_writes(broken[_i]);
    for (int32_t i = 0; i < plan_area(plan); i++)
        if (plan_is_flawed(plan, plan_place(plan, i)))
            paint(plan_place(plan, i), "floor");
    write_and_check();
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, NULL, tear_down);
    add_loop_test(suite, random_edits_stay_loadable_and_undo_to_the_same_bytes, 0, 4);
    add_test(suite, painting_a_cell_changes_one_row_and_only_what_belongs_to_it);
    add_loop_test(suite, every_brush_can_be_painted_and_picked_back, 0, 2);
    add_test(suite, a_row_keeps_its_spacing_comment_and_line_end);
    add_test(suite, a_symbol_that_the_author_has_redefined_is_not_used_for_its_old_meaning);
    add_test(suite, a_row_is_spaced_when_single_characters_run_out_or_would_be_misread);
    add_test(suite, an_actor_keeps_its_line_when_it_is_moved_turned_or_replaced);
    add_test(suite, a_wire_goes_with_its_ends);
    add_test(suite, a_clue_stays_with_its_hint_however_it_is_named);
    add_test(suite, resizing_shifts_what_stays_and_counts_what_is_cut);
    add_test(suite, layers_give_way_to_each_other);
    add_test(suite, tracks_force_floors_and_wires_follow_a_walk);
    add_loop_test(suite, a_broken_map_is_patched_and_can_be_painted_right, 0, COUNT_OF(broken));
}
