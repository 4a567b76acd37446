/* What an arcade reads from outside: host.ini, and a nickname, which must come out as plain text
 * that is taken again unchanged. */
#include <stdlib.h>
#include <string.h>

#include "arcade/house_rules.h"
#include "arcade/records/nickname.h"
#include "base/must.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static bool is_plain(const char *text)
{
    while (*text)
        if (text_is_control(text_next(&text)))
            return false;
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct problems problems = {0};
    struct house_rules rules = house_rules_usual();
    struct document *document = document_parse("host.ini", (const char *)bytes, size, &problems);
    if (document)
        house_rules_read(&rules, document);
    document_free(document);
    problems_clear(&problems);

    char *typed = must(strndup((const char *)bytes, size));
    struct nickname once, twice;
    bool is_taken = !nickname_take(&once, typed);
    free(typed);
    if (!is_plain(rules.greeting) ||
        (is_taken && (!is_plain(once.text) || nickname_take(&twice, once.text) ||
                      strcmp(once.text, twice.text) != 0)))
        abort();
    return 0;
}
