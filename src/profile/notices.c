#include "profile/notices.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "text/paths.h"

void notices_add(struct notices *notices, const char *format, ...)
{
    char line[sizeof notices->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_disarm(line);
    uint64_t hash = hash_text(HASH_START, line);
    if (hash != notices->last_hash && !strstr(notices->text, line))
        text_append(notices->text, sizeof notices->text, "%s%s", notices->text[0] ? "\n" : "",
                    line);
    notices->last_hash = hash;
}

void notices_dismiss(struct notices *notices)
{
    notices->text[0] = '\0';
}

void notices_allow_repeat(struct notices *notices)
{
    notices->last_hash = 0;
}

void notices_add_unsaved(struct notices *notices, const char *path)
{
    notices->save_failed = true;
    if (path)
        notices_add(notices, "Could not save %s: %s.", path, strerror(errno));
    else
        notices_add(notices, "Could not save: HOME is not set.");
}

void notices_add_unreadable(struct notices *notices, const char *path)
{
    notices_add(notices, "Could not read %s: %s.", path, strerror(errno));
}

void notices_add_too_new(struct notices *notices, const char *path)
{
    notices_add(notices, "%s is from a newer weasels, so it is neither used nor changed.", path);
}

void notices_add_damaged(struct notices *notices, const char *moved_to, const char *problem)
{
    if (moved_to)
        notices_add(notices, "A damaged file was set aside as %s. %s", path_file_name(moved_to),
                    problem);
    else
        notices_add(notices, "A damaged file was left as it is. %s", problem);
}
