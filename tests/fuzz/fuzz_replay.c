/* Any bytes as a replay; every command that loads must be written back. */
#include <stdlib.h>

#include "formats/replay_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct problems problems = {0};
    struct replay *replay = replay_parse("a.replay", (const char *)bytes, size, NULL, &problems);
    for (size_t i = 0; i < replay_inputs(replay).count; i++)
        if (!command_format(&replay->inputs[i].command).text[0])
            abort();
    replay_free(replay);
    problems_clear(&problems);
    return 0;
}
