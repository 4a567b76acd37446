/* Seeded properties of every actor in every activity: nothing crosses solid scenery that it does
 * not remove, and nothing wedges itself. */
#include "base/array.h"
#include "sim/random.h"
#include "support/fields.h"
#include "worlds/field/level/verbs.h"
#include "worlds/field/weasel/weasel.h"

enum { ROOMS = 200, TICS = 1200, TEXT_SIZE = 4096, INPUTS = 12 };

struct room {
    uint32_t seed;
    struct box inside;
    char text[TEXT_SIZE];
    struct input inputs[INPUTS];
};

static int32_t draw(struct room *room, int32_t low, int32_t high)
{
    return random_between(&room->seed, low, high);
}

static struct point draw_point(struct room *room, struct box box)
{
    int32_t x = draw(room, box.left, box.left + box.width - 1);
    return (struct point){x, draw(room, box.top, box.top + box.height - 1)};
}

static void add_rect(struct room *room, struct box box, const char *material)
{
    text_append(room->text, TEXT_SIZE, "rect = %d %d %d %d %s\n", box.left, box.top, box.width,
                box.height, material);
}

static void add_object(struct room *room, const char *kind, struct point at, const char *detail)
{
    text_append(room->text, TEXT_SIZE, "%s = %d %d %s %s\n", kind, at.x, at.y,
                facing_names[draw(room, CHOICE_LEFT, CHOICE_RIGHT)], detail);
}

/* Thin walls, thin shelves and slopes, clear of the middle, where the actor starts. */
static void furnish(struct room *room)
{
    static const char *const forms[] = {"rect", "rect", "rect", "slope", "hill", "ellipse"};
    for (int32_t i = draw(room, 0, 7); i > 0; i--) {
        struct point at = draw_point(room, room->inside);
        int32_t width = draw(room, 0, 2) == 0 ? 1 : draw(room, 2, 40);
        int32_t height = draw(room, 0, 2) == 0 ? 1 : draw(room, 2, 40);
        const char *form = forms[draw(room, 0, 5)];
        const char *facing = facing_names[draw(room, CHOICE_LEFT, CHOICE_RIGHT)];
        text_append(room->text, TEXT_SIZE, "%s = %d %d %d %d %s %s\n", form, at.x, at.y, width,
                    height, facing, draw(room, 0, 1) ? "steel" : "stone");
    }
}

static void seal(struct room *room)
{
    struct box all = box_grown(room->inside, 1, 1);
    add_rect(room, (struct box){all.left, all.top, all.width, 1}, "steel");
    add_rect(room, (struct box){all.left, all.top + all.height - 1, all.width, 1}, "steel");
    add_rect(room, (struct box){all.left, all.top, 1, all.height}, "steel");
    add_rect(room, (struct box){all.left + all.width - 1, all.top, 1, all.height}, "steel");
}

/* A room sealed by one pixel of steel, with a ledge to start on and the exit outside. */
static struct field *make_room(uint32_t seed, const char *kind, const char *detail,
                               struct room *room)
{
    *room = (struct room){.seed = seed, .inside = {.left = 40, .top = 40}};
    struct box *inside = &room->inside;
    inside->width = draw(room, 60, 140);
    inside->height = draw(room, 20, 110);
    struct point start = {inside->left + inside->width / 2,
                          inside->top + draw(room, 15, inside->height - 1)};

    text_append(room->text, TEXT_SIZE, "[level]\nsize = 230 200\nseed = %u\n[scenery]\n", seed);
    furnish(room);
    seal(room);
    int32_t headroom = strcmp(kind, "triceratops") == 0 ? 16 : draw(room, 12, 16);
    add_rect(room, box_standing(start, 27, 16), "cut");
    if (draw(room, 0, 3) == 0)
        add_rect(room, (struct box){start.x - 13, start.y - 16, 27, 16 - headroom + 1}, "steel");
    add_rect(room, box_standing(start, 27, headroom), "cut");
    add_rect(room, (struct box){start.x - 13, start.y + 1, draw(room, 20, 27), 1}, "steel");

    text_append(room->text, TEXT_SIZE, "[objects]\n");
    add_object(room, kind, start, detail);
    struct point exit = {draw(room, 0, 1) ? 10 : 220, draw(room, 20, 180)};
    if (draw(room, 0, 4) == 0)
        exit = (struct point){start.x, 185};
    add_object(room, "exit", exit, "");
    for (int32_t i = draw(room, 0, 6); i > 0; i--) {
        struct point at = draw_point(room, *inside);
        if (draw(room, 0, 1))
            at.y = inside->top + inside->height - 1;
        add_object(room, draw(room, 0, 1) ? "balloons" : "fan", at, "");
    }
    text_append(room->text, TEXT_SIZE, "[scenery]\n");
    add_rect(room, (struct box){exit.x - 3, exit.y + 1, 7, 1}, "steel");
    text_append(room->text, TEXT_SIZE,
                "[tools]\nmine = 99\n[tuning]\nlife = 10000\numbrella-height = %d\n",
                draw(room, 0, 40));
    text_append(room->text, TEXT_SIZE, "fan-strength = %d\n", draw(room, 1, 30));
    text_append(room->text, TEXT_SIZE, "mine-radius = %d\n", draw(room, 0, 20));

    for (int32_t i = 0; i < INPUTS; i++) {
        struct point at = draw_point(room, *inside);
        struct command command =
            i % 3 == 0 ? field_command_place(TOOL_MINE, at, RIGHT)
                       : field_command_at(VERB_POINT, draw_point(room, box_grown(*inside, 30, 30)));
        room->inputs[i] = (struct input){1 + i * TICS * FRAMES_PER_TIC / INPUTS, command};
    }
    struct field *field = field_from(room->text, "");
    field->sim.inputs = (struct input_span){room->inputs, INPUTS};
    return field;
}

struct watch {
    const struct room *room;
    uint32_t states_seen;
};

static void notice(void *context, const struct sim *sim, const struct event *event)
{
    struct watch *watch = context;
    if (event->kind != EVENT_TRANSITION || sim_type(sim, event->entity)->family != FAMILY_ACTOR)
        return;
    watch->states_seen |= STATE_BIT(event->entity->state);
    int32_t cause = event->transition.edge->cause;
    if (event->entity->kind == KIND_WEASEL &&
        (cause == WEASEL_WAS_WEDGED || cause == WEASEL_WAS_KILLED))
        ck_abort_msg("it was wedged on tic %d in:\n%s", sim_tic(sim), watch->room->text);
}

static bool middle_is_clear(const struct field *field, const struct actor *actor)
{
    struct point middle = box_middle(actor_body(actor));
    return !scenery_any(&field->scenery, box_around(middle, 2, 1));
}

/* Gives the states that the actor was in. */
static uint32_t assert_it_stays_free_and_within(uint32_t seed, const char *kind, const char *detail)
{
    struct room room;
    struct field *field = make_room(seed, kind, detail, &room);
    struct watch watch = {.room = &room};
    field->sim.observer = &(struct observer){notice, .context = &watch};
    const struct actor *actor = &field->actors[0].actor;
    while (field_tic(field) < TICS) {
        sim_run_frame(&field->sim);
        if (!box_contains(room.inside, box_middle(actor_body(actor))) ||
            !middle_is_clear(field, actor))
            ck_abort_msg("it was in or beyond scenery on tic %d in:\n%s", field_tic(field),
                         room.text);
    }
    return watch.states_seen;
}

START_TEST(a_weasel_neither_crosses_nor_wedges)
{
    uint32_t seen = 0;
    for (uint32_t seed = 0; seed < ROOMS; seed++)
        seen |= assert_it_stays_free_and_within(seed, "weasel", "");
    static const enum weasel_state wanted[] = {
        WEASEL_WALKING,  WEASEL_FALLING,  WEASEL_FLOATING, WEASEL_BALLOONING, WEASEL_FLYING,
        WEASEL_BLOCKING, WEASEL_BUILDING, WEASEL_DIGGING,  WEASEL_EXCAVATING};
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        ck_assert_msg(seen & STATE_BIT(wanted[i]), "no weasel was %s",
                      weasel_machine.states[wanted[i]]);
}
END_TEST

/* Rarer than the first few hundred show: tight pockets, and diggers with a ledge in their feet. */
static const uint32_t awkward_rooms[] = {32136, 40238, 122507, 40888, 45799, 64385, 97329};

START_TEST(nor_does_it_in_an_awkward_room)
{
    ck_assert(assert_it_stays_free_and_within(awkward_rooms[_i], "weasel", "") &
              STATE_BIT(WEASEL_WALKING));
}
END_TEST

START_TEST(a_cat_does_not_cross)
{
    uint32_t seen = 0;
    for (uint32_t seed = 0; seed < ROOMS / 4; seed++)
        seen |= assert_it_stays_free_and_within(seed, "cat", "");
    ck_assert((seen & STATE_BIT(CAT_CHASING)) && (seen & STATE_BIT(CAT_LEAPING)));
}
END_TEST

START_TEST(a_triceratops_does_not_cross)
{
    uint32_t seen = 0;
    for (uint32_t seed = 0; seed < ROOMS / 4; seed++)
        seen |= assert_it_stays_free_and_within(seed, "triceratops", "moss");
    ck_assert(seen & STATE_BIT(TRICERATOPS_ROAMING));
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_weasel_neither_crosses_nor_wedges);
    add_loop_test(suite, nor_does_it_in_an_awkward_room, 0, COUNT_OF(awkward_rooms));
    add_test(suite, a_cat_does_not_cross);
    add_test(suite, a_triceratops_does_not_cross);
}
