/* Any bytes as a scene, and as a variants file; a scene that loads must also play. */
#include <stdlib.h>

#include "formats/level_file.h"
#include "worlds/field/format/scene_file.h"
#include "worlds/field/format/variants_file.h"
#include "worlds/field/state/field.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void play(const char *text)
{
    static const char stage[] =
        "[level]\nsize = 128 64\ngoal = kill 2\n[scenery]\nrect = 0 50 100 9\n[objects]\n"
        "weasel = 20 49\nweasel = 9 49 named Bert\ncat = 40 49\ntriceratops = 70 49 sky\n"
        "mine = 90 49\negg = 60 49 moss named Dot\nexit = 95 49\n"
        "[scenes]\nstart = a\nrepeat-area = 25 40 9 10 a\n";
    struct file_scope scope = {.unsaved = &(struct unsaved_file){"/nonexistent/a.scene", text},
                               .unsaved_count = 1};
    struct problems problems = {0};
    struct level *level =
        level_parse_within(&scope, "/nonexistent/a.level", stage, sizeof stage - 1, &problems);
    struct sim *sim = level ? sim_start(level) : NULL;
    if (sim)
        sim_run_until(sim, 400);
    sim_free(sim);
    level_free(level);
    problems_clear(&problems);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct problems problems = {0};
    struct document *document =
        document_parse("/nonexistent/a.scene", (const char *)bytes, size, &problems);
    if (document) {
        struct scene scene;
        scene_read(document, &scene);
        if (document_is_sound(document))
            play(document->source);
        scene_free(&scene);
        struct variants variants;
        if (variants_read(document, &variants))
            variants_free(&variants);
    }
    document_free(document);
    problems_clear(&problems);
    return 0;
}
