/* What one visit's process learns of another's. */
#include <stdlib.h>
#include <unistd.h>

#include "arcade/live/seats.h"
#include "arcade/sample_arcade.h"
#include "worlds/field/field_world.h"
#include "worlds/field/level/verbs.h"

static struct arcade arcade;
static struct seat own, seen;
static struct feed sent, received;

static void set_up(void)
{
    arcade = sample_arcade_open("");
    ck_assert(seat_take(&arcade, &own));
    ck_assert(seat_open(&arcade, own.name, &seen));
}

static void tear_down(void)
{
    free(sent.inputs.items);
    free(received.inputs.items);
    seat_close(&own);
    seat_close(&seen);
    arcade_close(&arcade);
}

static void send(const struct input_list *inputs)
{
    presence_write(own.file, &sent, (struct presence){.activity = ACTIVITY_PLAYING}, &field_world,
                   input_list_span(inputs));
}

static struct input shot(frame_count frame, int32_t x)
{
    return (struct input){frame, field_command_at(VERB_SHOOT, (struct point){x, 7})};
}

START_TEST(a_watcher_has_the_inputs_however_they_are_edited)
{
    struct input_list inputs = {0};
    uint32_t chance = 19;
    for (int32_t step = 0; step < 500; step++) {
        chance = chance * 1103515245 + 12345;
        size_t index = (chance >> 8) % (inputs.count + 1);
        size_t cut = chance >> 30 == 0 ? (chance >> 16) % (inputs.count - index + 1) : 0;
        struct input added = shot((frame_count)index + 1, step);
        input_list_splice(&inputs, index, cut, (struct input_span){&added, cut == 0 ? 1 : 0});
        send(&inputs);
        if (step % 3 == 1)
            continue;
        struct presence presence;
        ck_assert(presence_read(seen.file, &presence));
        ck_assert(presence_read_inputs(seen.file, &presence, &field_world, &received));
        ck_assert_int_eq(
            inputs_parting(input_list_span(&inputs), input_list_span(&received.inputs)), INT32_MAX);
    }
    free(inputs.items);
}
END_TEST

START_TEST(a_file_that_is_being_written_is_not_believed)
{
    struct input first = shot(5, 1), second = shot(5, 2);
    struct presence presence;
    ck_assert(!presence_read(seen.file, &presence));
    send(&(struct input_list){&first, .count = 1});
    ck_assert(presence_read(seen.file, &presence));
    send(&(struct input_list){&second, .count = 1});
    ck_assert(!presence_read_inputs(seen.file, &presence, &field_world, &received));
    ck_assert_int_eq(pwrite(own.file, "?", 1, 20), 1);
    ck_assert(!presence_read(seen.file, &presence));
}
END_TEST

START_TEST(a_seat_is_empty_once_its_holder_has_gone)
{
    struct crowd crowd = {0};
    crowd_read(&crowd, &arcade, SEATS_OCCUPIED);
    ck_assert_uint_eq(crowd.count, 1);
    seat_close(&own);
    ck_assert(!seat_is_occupied(&seen));
    crowd_read(&crowd, &arcade, SEATS_OCCUPIED);
    ck_assert_uint_eq(crowd.count, 0);
    crowd_read(&crowd, &arcade, SEATS_ABANDONED);
    ck_assert_uint_eq(crowd.count, 1);
    free(crowd.items);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_test(suite, a_watcher_has_the_inputs_however_they_are_edited);
    add_test(suite, a_file_that_is_being_written_is_not_believed);
    add_test(suite, a_seat_is_empty_once_its_holder_has_gone);
}
