/* Settings and progress: whatever is taken must be written in a form that reads back the same. */
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "profile/progress.h"
#include "profile/settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* The file as the game would save it, to be freed; or NULL if it is refused. */
static char *rewrite(const char *bytes, size_t size)
{
    struct problems problems = {0};
    struct document *document = document_parse("fuzz.ini", bytes, size, &problems);
    char *text;
    size_t length;
    FILE *out = must(open_memstream(&text, &length));
    if (document && document_find(document, "settings", NULL)) {
        struct settings settings;
        settings_reset(&settings);
        settings_read(&settings, document);
        fputs("[settings]\n", out);
        settings_write(&settings, out);
    } else if (document) {
        struct progress progress = {0};
        progress_read(&progress, document);
        fputs("[progress]\n", out);
        progress_write(&progress, out);
        progress_free(&progress);
    }
    fclose(out);
    if (problems.count > 0) {
        free(text);
        text = NULL;
    }
    document_free(document);
    problems_clear(&problems);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *once = rewrite((const char *)bytes, size);
    char *twice = once ? rewrite(once, strlen(once)) : NULL;
    if (once && (!twice || strcmp(once, twice) != 0))
        abort();
    free(once);
    free(twice);
    return 0;
}
