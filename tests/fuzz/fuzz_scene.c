/* Any bytes as a scene, and as a variants file; a scene that loads must also play. */
#include <stdlib.h>

#include "formats/level_file.h"
#include "worlds/field/format/scene_file.h"
#include "worlds/field/format/variants_file.h"
#include "worlds/field/state/field.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void play(struct scene *scene)
{
    static const char stage[] = "[level]\nsize = 128 64\n[scenery]\nrect = 0 50 100 9\n[objects]\n"
                                "weasel = 20 49\ncat = 40 49\ntriceratops = 70 49 sky\n"
                                "[scenes]\nstart = sparkle\n";
    struct problems problems = {0};
    struct level *level = level_parse("/nonexistent/a.level", stage, sizeof stage - 1, &problems);
    struct scene *own = ((struct field_level *)level)->scenes;
    struct scene replaced = *own;
    *own = *scene;
    *scene = replaced;
    struct sim *sim = sim_start(level);
    sim_run_until(sim, 400);
    sim_free(sim);
    level_free(level);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct problems problems = {0};
    struct document *document = document_parse("a.scene", (const char *)bytes, size, &problems);
    if (document) {
        struct scene scene;
        scene_read(document, &scene);
        if (document_is_sound(document))
            play(&scene);
        scene_free(&scene);
        struct variants variants;
        if (variants_read(document, &variants))
            variants_free(&variants);
    }
    document_free(document);
    problems_clear(&problems);
    return 0;
}
