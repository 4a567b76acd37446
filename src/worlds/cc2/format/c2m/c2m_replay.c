#include "worlds/cc2/format/c2m/c2m_replay.h"

#include <stdlib.h>

#include "base/table.h"

/* Where each field begins. */
enum { FORCE_ARROW = 1, BLOB_SEED = 2, PAIRS = 3 };
enum { PAIR_SIZE = 2, LONGEST_DELAY = 0xFC, END_OF_PAIRS = 0xFF };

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

/* Gives the frame of the last pair, which has an input even if it changes nothing, since it says
 * how long the run lasts. */
static frame_count read_pairs(struct c2m_bytes pairs, struct level *level)
{
    struct cc2_keys down = {0};
    frame_count frame = 1;
    for (const uint8_t *pair; (pair = c2m_shift(&pairs, PAIR_SIZE)) && pair[0] != END_OF_PAIRS;) {
        frame += pair[0];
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
    return frame;
}

bool c2m_replay_fits(const struct c2m_file *file, size_t size, frame_count frames)
{
    if (size > C2M_MOST_REPLAY_BYTES)
        return c2m_fail(file, "the replay is too big: the limit is %d bytes",
                        C2M_MOST_REPLAY_BYTES);
    return frames <= C2M_MOST_FRAMES ||
           c2m_fail(file, "the replay is too long: the limit is %d hours", C2M_MOST_HOURS);
}

bool c2m_read_replay(const struct c2m_file *file, struct c2m_bytes replay, struct cc2_level *level)
{
    if (!c2m_replay_fits(file, replay.size, 0))
        return false;
    /* No byte gives more than one input. */
    level->common.solution = calloc(replay.size + 1, sizeof *level->common.solution);
    if (!level->common.solution)
        return c2m_fail(file, "out of memory");
    read_seed(replay, &level->common);
    return !c2m_shift(&replay, PAIRS) ||
           c2m_replay_fits(file, 0, read_pairs(replay, &level->common));
}

static uint8_t byte_from_set(uint32_t set, const uint8_t *bits, size_t count)
{
    uint8_t byte = 0;
    for (size_t i = 0; i < count; i++)
        if (set >> i & 1)
            byte |= bits[i];
    return byte;
}

struct c2m_pairs c2m_begin_pairs(FILE *stream, struct cc2_seed seed)
{
    const uint8_t head[PAIRS] = {
        [FORCE_ARROW] = (uint8_t)seed.force_arrow,
        [BLOB_SEED] = (uint8_t)seed.blob_offset,
    };
    fwrite(head, 1, sizeof head, stream);
    return (struct c2m_pairs){stream, .frame = 1};
}

static void put_pair(struct c2m_pairs *pairs, frame_count frame, uint8_t keys)
{
    fputc(frame - pairs->frame, pairs->stream);
    fputc(keys, pairs->stream);
    pairs->frame = frame;
    pairs->keys = keys;
}

static void fill_wait(struct c2m_pairs *pairs, frame_count until)
{
    while (until - pairs->frame > LONGEST_DELAY)
        put_pair(pairs, pairs->frame + LONGEST_DELAY, pairs->keys);
}

void c2m_put_keys(struct c2m_pairs *pairs, frame_count frame, struct cc2_keys keys)
{
    uint8_t byte = byte_from_set(keys.directions, direction_bits, DIRECTION_COUNT) |
                   byte_from_set(keys.actions, action_bits, CC2_ACTION_COUNT);
    if (byte == pairs->keys)
        return;
    fill_wait(pairs, frame);
    put_pair(pairs, frame, byte);
}

void c2m_end_pairs(struct c2m_pairs *pairs, frame_count end)
{
    fill_wait(pairs, end);
    fputc(END_OF_PAIRS, pairs->stream);
    fputc(0, pairs->stream);
}
