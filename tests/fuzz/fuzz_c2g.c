/* Any bytes as a pack's script: its text must be safe to print, and its paths plain. */
#include <stdlib.h>
#include <string.h>

#include "packs/c2g.h"
#include "packs/pack_paths.h"
#include "packs/pack_story.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void check_printable(const char *text)
{
    while (*text) {
        uint32_t character = text_next(&text);
        if (character != '\n' && text_is_control(character))
            abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct problems warnings = {0};
    struct problems problems = {.warnings = &warnings};
    struct c2g script;
    if (c2g_parse(&script, "a.c2g", (const char *)bytes, size, &problems) != (problems.count == 0))
        abort();
    check_printable(script.title ? script.title : "");
    for (size_t i = 0; i < script.map_count; i++) {
        const char *path = script.maps[i].path;
        if (strchr(path, '\\') || (strstr(path, "/../") && !pack_path_leaves(path)))
            abort();
        free(pack_path_fold(path));
    }
    for (size_t i = 0; i < script.page_count; i++) {
        char *text = pack_story_text(&script.pages[i], INT64_MAX);
        check_printable(text);
        free(text);
    }
    c2g_free(&script);
    problems_clear(&problems);
    problems_clear(&warnings);
    return 0;
}
