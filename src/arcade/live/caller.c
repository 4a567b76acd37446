#include "arcade/live/caller.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "text/whole_file.h"

/* With AuthenticationMethods there may be several lines, of which the first key counts. */
static char *key_in(char *text)
{
    static const char gaps[] = " \t\r";
    for (char *line; (line = strsep(&text, "\n"));) {
        char *rest;
        const char *method = strtok_r(line, gaps, &rest);
        bool has_type = method && strcmp(method, "publickey") == 0 && strtok_r(NULL, gaps, &rest);
        const char *blob = has_type ? strtok_r(NULL, gaps, &rest) : NULL;
        if (blob)
            return must(strdup(blob));
    }
    return NULL;
}

struct caller caller_identify(struct problems *problems)
{
    struct caller caller = {0};
    const char *connection = getenv("SSH_CONNECTION");
    if (connection)
        text_append(caller.address, sizeof caller.address, "%.*s", (int)strcspn(connection, " "),
                    connection);
    const char *path = getenv("SSH_USER_AUTH");
    size_t size;
    char *text = path && *path ? file_read(path, 1, &size, problems) : NULL;
    caller.key = key_in(text);
    free(text);
    return caller;
}
