/* Any bytes as a zip: if it opens as a pack, each level must load or say why not. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/must.h"
#include "packs/pack_name.h"
#include "packs/pack_story.h"
#include "profile/level_summary.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char path[40];
    snprintf(path, sizeof path, "fuzz-%ld.zip", (long)getpid());
    FILE *file = must(fopen(path, "wb"));
    fwrite(bytes, 1, size, file);
    fclose(file);

    struct problems problems = {0};
    struct pack *pack = pack_open(path, &problems);
    if (!pack && problems.count == 0)
        abort();
    for (size_t i = 0; pack && i < pack->count; i++) {
        struct level_summary summary = level_summary_in_pack(pack, i);
        if (summary.broken != (summary.fault != NULL))
            abort();
        level_summary_free(&summary);
        free(pack_lasting_name(pack, i));
    }
    if (pack && pack_story_before(pack, pack->count).count > pack->script.page_count)
        abort();
    pack_free(pack);
    problems_clear(&problems);
    unlink(path);
    return 0;
}
