#include "profile/level_summary.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "profile/catalogue.h"
#include "text/document.h"

struct level_summary level_summary_of(const char *name)
{
    struct problems problems = {0};
    char *path = must(catalogue_find(name));
    struct document *document = document_load(path, USUAL_FILE_MIB, &problems);
    const struct entry *entry = document ? document_find(document, "level", "title") : NULL;
    const char *title = entry && entry->value[0] ? entry->value : path_file_name(name);
    struct level_summary summary = {must(strdup(title)), .broken = problems.count > 0};
    document_free(document);
    problems_clear(&problems);
    free(path);
    return summary;
}
