#include "worlds/cc2/format/c2m_replay.h"

#include <stdlib.h>

#include "base/table.h"
#include "worlds/cc2/state/cc2.h"

/* Where each field begins. */
enum { FORCE_ARROW = 1, BLOB_SEED = 2, PAIRS = 3 };
enum { PAIR_SIZE = 2, END_OF_PAIRS = 0xFF };

/* As many inputs as a .replay may have, and more hours than a packed replay can hold. */
enum { MOST_BYTES = 1000000, MOST_HOURS = 40 };
enum { MOST_FRAMES = MOST_HOURS * 60 * 60 * CC2_FRAMES_PER_SECOND };

TABLE_BEGIN(direction_bits);
static const uint8_t direction_bits[] = {
    [ROW(DIRECTION_UP)] = 0x10,
    [ROW(DIRECTION_RIGHT)] = 0x08,
    [ROW(DIRECTION_DOWN)] = 0x02,
    [ROW(DIRECTION_LEFT)] = 0x04,
};
TABLE_END(direction_bits, DIRECTION_COUNT);

TABLE_BEGIN(action_bits);
static const uint8_t action_bits[] = {
    [ROW(CC2_DROP)] = 0x01,
    [ROW(CC2_CYCLE)] = 0x40,
    [ROW(CC2_SWAP)] = 0x20,
};
TABLE_END(action_bits, CC2_ACTION_COUNT);

static uint32_t set_from_byte(uint8_t byte, const uint8_t *bits, size_t count)
{
    uint32_t set = 0;
    for (size_t i = 0; i < count; i++)
        if (byte & bits[i])
            set |= UINT32_C(1) << i;
    return set;
}

static struct cc2_keys keys_from_byte(uint8_t byte)
{
    return (struct cc2_keys){set_from_byte(byte, direction_bits, DIRECTION_COUNT),
                             set_from_byte(byte, action_bits, CC2_ACTION_COUNT)};
}

static void add_input(struct level *level, frame_count frame, struct command command)
{
    level->solution[level->solution_count++] = (struct input){frame, command};
}

static void read_seed(struct c2m_bytes replay, struct level *level)
{
    struct cc2_seed seed = CC2_USUAL_SEED;
    if (replay.size > FORCE_ARROW)
        seed.force_arrow = (enum direction)(replay.start[FORCE_ARROW] % DIRECTION_COUNT);
    if (replay.size > BLOB_SEED)
        seed.blob_offset = replay.start[BLOB_SEED];
    if (seed.force_arrow != CC2_USUAL_SEED.force_arrow ||
        seed.blob_offset != CC2_USUAL_SEED.blob_offset)
        add_input(level, 1, cc2_seed_command(seed));
}

/* The last pair gives an input even if it changes nothing, since it says how long the run lasts. */
static bool read_pairs(const struct c2m_file *file, struct c2m_bytes pairs, struct level *level)
{
    struct cc2_keys down = {0};
    frame_count frame = 1;
    for (const uint8_t *pair; (pair = c2m_take(&pairs, PAIR_SIZE)) && pair[0] != END_OF_PAIRS;) {
        frame += pair[0];
        if (frame > MOST_FRAMES)
            return c2m_fail(file, "the replay is too long: the limit is %d hours", MOST_HOURS);
        struct cc2_keys keys = keys_from_byte(pair[1]);
        if (keys.directions != down.directions)
            add_input(level, frame, cc2_hold_command(keys.directions));
        if (keys.actions != down.actions)
            add_input(level, frame, cc2_keep_command(keys.actions));
        down = keys;
    }
    if (frame > 1 &&
        frame > inputs_last_frame((struct input_span){level->solution, level->solution_count}))
        add_input(level, frame, cc2_hold_command(down.directions));
    return true;
}

bool c2m_read_replay(const struct c2m_file *file, struct c2m_bytes replay, struct cc2_level *level)
{
    if (replay.size > MOST_BYTES)
        return c2m_fail(file, "the replay is too big: the limit is %d bytes", MOST_BYTES);
    /* No byte gives more than one input. */
    level->common.solution = malloc((replay.size + 1) * sizeof *level->common.solution);
    if (!level->common.solution)
        return c2m_fail(file, "out of memory");
    read_seed(replay, &level->common);
    return !c2m_take(&replay, PAIRS) || read_pairs(file, replay, &level->common);
}
