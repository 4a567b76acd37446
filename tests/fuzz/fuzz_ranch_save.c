/* Whatever reads as a saved herd must be written back as the same herd. */
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "profile/ranch/herd_file.h"
#include "worlds/field/format/variants_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static struct herd_list parse(const char *bytes, size_t size, const struct field_level *level)
{
    struct problems problems = {0};
    struct herd_list herd = {0};
    struct document *document = document_parse("ranch.ini", bytes, size, &problems);
    if (document)
        herd = herd_file_read(document, level);
    document_free(document);
    problems_clear(&problems);
    return herd;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static struct field_level level = {.level = {.width = 240, .height = 126}};
    if (level.variants.count == 0 && !variants_load_builtin(&level.variants, &(struct problems){0}))
        abort();
    struct herd_list herd = parse((const char *)bytes, size, &level);

    char *text;
    FILE *out = must(open_memstream(&text, &size));
    herd_file_write(&herd, &level.variants, out);
    fclose(out);
    struct herd_list again = parse(text, size, &level);
    if (again.count != herd.count)
        abort();
    for (size_t i = 0; i < herd.count; i++)
        if (memcmp(&herd.members[i].lineage, &again.members[i].lineage, sizeof(struct lineage)) !=
            0)
            abort();
    free(text);
    herd_list_free(&herd);
    herd_list_free(&again);
    return 0;
}
