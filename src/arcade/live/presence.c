#include "arcade/live/presence.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/must.h"

/* The file is a heading and then the inputs, both as they are in memory. */
struct heading {
    uint64_t checksum;
    struct presence presence;
};

struct sent_input {
    frame_count frame;
    int32_t verb; /* its row in the world's table */
    int32_t argument_count, arguments[MOST_ARGUMENTS];
};

/* During an upgrade, visits of another release may lay the file out differently. */
static uint64_t checksum_of(const struct heading *heading)
{
    return hash_bytes(hash_text(HASH_START, PACKAGE_VERSION), (const uint8_t *)&heading->presence,
                      sizeof heading->presence);
}

static uint64_t hash_inputs(const struct sent_input *sent, size_t count)
{
    return count ? hash_bytes(HASH_START, (const uint8_t *)sent, count * sizeof *sent) : 0;
}

static bool write_at(int file, const void *bytes, size_t size, size_t offset)
{
    return pwrite(file, bytes, size, (off_t)offset) == (ssize_t)size;
}

static bool read_at(int file, void *bytes, size_t size, size_t offset)
{
    return pread(file, bytes, size, (off_t)offset) == (ssize_t)size;
}

static void write_inputs(int file, struct feed *feed, const struct world *world,
                         struct input_span inputs)
{
    size_t kept = inputs_shared_start(input_list_span(&feed->inputs), inputs);
    if (kept == inputs.count && kept == feed->inputs.count)
        return;
    struct sent_input *sent = must_allocate(inputs.count, sizeof *sent);
    for (size_t i = 0; i < inputs.count; i++) {
        const struct command *command = &inputs.items[i].command;
        sent[i] =
            (struct sent_input){inputs.items[i].frame, (int32_t)(command->verb - world->verbs),
                                .argument_count = command->argument_count};
        memcpy(sent[i].arguments, command->arguments, sizeof sent[i].arguments);
    }
    if (write_at(file, sent, inputs.count * sizeof *sent, sizeof(struct heading))) {
        input_list_splice(&feed->inputs, 0, feed->inputs.count, inputs);
        feed->inputs_hash = hash_inputs(sent, inputs.count);
    }
    free(sent);
}

void presence_write(int file, struct feed *feed, struct presence presence,
                    const struct world *world, struct input_span inputs)
{
    write_inputs(file, feed, world, inputs);
    struct heading heading = {.presence = presence};
    heading.presence.input_count = (uint32_t)feed->inputs.count;
    heading.presence.inputs_hash = feed->inputs_hash;
    heading.checksum = checksum_of(&heading);
    if (heading.checksum != feed->checksum && write_at(file, &heading, sizeof heading, 0))
        feed->checksum = heading.checksum;
}

bool presence_read(int file, struct presence *presence)
{
    enum { TRIES = 3 };
    struct heading heading;
    for (int32_t i = 0; i < TRIES; i++) {
        if (read_at(file, &heading, sizeof heading, 0) &&
            heading.checksum == checksum_of(&heading)) {
            *presence = heading.presence;
            return true;
        }
    }
    return false;
}

bool presence_read_inputs(int file, const struct presence *presence, const struct world *world,
                          struct feed *feed)
{
    if (presence->inputs_hash == feed->inputs_hash)
        return true;
    size_t count = presence->input_count;
    struct sent_input *sent = must_allocate(count, sizeof *sent);
    bool is_whole = read_at(file, sent, count * sizeof *sent, sizeof(struct heading)) &&
                    hash_inputs(sent, count) == presence->inputs_hash;
    if (is_whole) {
        feed->inputs.count = 0;
        feed->inputs_hash = presence->inputs_hash;
    }
    for (size_t i = 0; is_whole && i < count; i++) {
        struct input input = {
            sent[i].frame, {&world->verbs[sent[i].verb], .argument_count = sent[i].argument_count}};
        memcpy(input.command.arguments, sent[i].arguments, sizeof sent[i].arguments);
        input_list_add(&feed->inputs, input);
    }
    free(sent);
    return is_whole;
}
