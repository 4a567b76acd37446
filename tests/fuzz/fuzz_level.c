/* Any bytes as a level; one that loads must also run. */
#include "formats/level_file.h"
#include "sim/sim.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct problems problems = {0};
    struct level *level = level_parse("/nonexistent/a.level", (const char *)bytes, size, &problems);
    struct sim *sim = level ? sim_start(level) : NULL;
    if (sim)
        sim_run_until(sim, 100 * FRAMES_PER_TIC);
    sim_free(sim);
    level_free(level);
    problems_clear(&problems);
    return 0;
}
