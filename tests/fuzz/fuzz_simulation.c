/* Any bytes as a player's commands, in a field and a burrow; seeking back must change nothing. */
#include <stdlib.h>
#include <string.h>

#include "formats/level_file.h"
#include "history/timeline.h"
#include "sim/digest.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum { COMMAND_SIZE = 2 + MOST_ARGUMENTS, MOST_COMMANDS = 100 };

static const char *const levels[] = {
    "[level]\nsize = 256 128\nweasels = 9\ninterval = 20\nstarve = 60\n[scenery]\n"
    "ground = 0 90 60 100 130 80 200 105 240 100\nrect = 100 60 8 40 steel\n[objects]\n"
    "entrance = 20 40\nexit = 220 60\ncat = 60 60\ntriceratops = 150 60 moss\n"
    "triceratops = 190 60 clay\ntree = 170 90 apple\ntree = 200 100 berry\n[tools]\nmine = 9\n"
    "dynamite = 9\nballoons = 9\nfan = 9\nflamethrower = 9\ncannon = 9\nweight = 9\n"
    "[tuning]\nlunches = 1\nhatch-time = 40\n",
    "[level]\nkind = burrow\n[map]\nrow = ..p.sT_7..\nrow = .o>>v._J~.\nrow = .t^<<.bBu.\n"
    "row = n.T.dD,*+-\nrow = ....G..E.X\n[objects]\nkeeper = 0 0 right\nkeeper = 1 4 up\n"
    "block = 1 0\niceblock = 2 4\nweasel = 9 0 down tank\nweasel = 8 0 left pusher\n"
    "[wires]\nwire = 2 0 0 3\nwire = 4 0 4 3\nwire = 4 0 2 1\n",
};

static struct command read_command(const struct world *world, const uint8_t *bytes)
{
    size_t verbs = 1;
    while (world->verbs[verbs].name)
        verbs++;
    struct command command = {.verb = &world->verbs[bytes[0] % verbs]};
    for (size_t i = 0; i < MOST_ARGUMENTS && command.verb->parameters[i].name; i++) {
        const char *const *choices = command.verb->parameters[i].choices;
        command.arguments[command.argument_count++] =
            choices ? bytes[1 + i] % names_count(choices) : bytes[1 + i];
    }
    return command;
}

static void play(const struct level *level, const uint8_t *bytes, size_t size)
{
    struct timeline *timeline = timeline_new(level, (struct input_span){0}, HISTORY_BUDGET);
    for (size_t i = 0; i < size / COMMAND_SIZE && i < MOST_COMMANDS; i++) {
        timeline_give(timeline, read_command(level->world, bytes + i * COMMAND_SIZE + 1));
        timeline_seek(timeline, timeline_now(timeline) + bytes[i * COMMAND_SIZE]);
    }
    frame_count end = timeline_now(timeline);
    uint64_t hash = sim_hash(timeline_sim(timeline));
    timeline_seek(timeline, end - 1);
    timeline_seek(timeline, end);
    if (sim_hash(timeline_sim(timeline)) != hash)
        abort();
    timeline_free(timeline);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        struct problems problems = {0};
        struct level *level = level_parse("a.level", levels[i], strlen(levels[i]), &problems);
        play(level, bytes, size);
        level_free(level);
    }
    return 0;
}
