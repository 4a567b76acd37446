#include "packs/pack_paths.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "text/paths.h"
#include "text/windows_text.h"

static bool is_absolute(const char *path)
{
    bool is_letter = text_lower(path[0]) >= 'a' && text_lower(path[0]) <= 'z';
    return path[0] == '/' || (is_letter && strncmp(path + 1, ":/", 2) == 0);
}

/* It cuts `path` up. */
static char *without_dots(char *path)
{
    char *plain = must_allocate(strlen(path) + 1, 1);
    char *end = plain;
    size_t depth = 0;
    for (const char *part; (part = strsep(&path, "/"));) {
        bool climbs = strcmp(part, "..") == 0;
        if (climbs && depth > 0) {
            depth--;
            while (end > plain && *--end != '/')
                continue;
        } else if (*part && strcmp(part, ".") != 0) {
            depth += climbs ? 0 : 1;
            if (end > plain)
                *end++ = '/';
            end = stpcpy(end, part);
        }
    }
    *end = '\0';
    return plain;
}

char *pack_path_join(const char *folder, const char *name)
{
    char *forward = must(strdup(name));
    for (char *slash = forward; (slash = strchr(slash, '\\'));)
        *slash = '/';
    bool alone = !*folder || is_absolute(forward);
    char *whole = must(alone ? strdup(forward) : path_format("%s/%s", folder, forward));
    char *joined = is_absolute(whole) ? must(strdup(whole)) : without_dots(whole);
    free(whole);
    free(forward);
    return joined;
}

bool pack_path_leaves(const char *path)
{
    return is_absolute(path) || strcmp(path, "..") == 0 || strncmp(path, "../", 3) == 0;
}

static uint32_t small_letter(uint32_t character)
{
    if (character < 0x80)
        return text_lower((char)character);
    if (character >= L'À' && character <= L'Þ' && character != L'×')
        return character + (L'à' - L'À');
    if (character == L'Œ' || character == L'Š' || character == L'Ž')
        return character + 1;
    return character == L'Ÿ' ? L'ÿ' : character;
}

char *pack_path_fold(const char *path)
{
    char *folded = pack_text_decode(path);
    char *end = folded;
    for (const char *next = folded; *next;) {
        /* A small letter takes as many bytes as its capital. */
        struct character_text small = text_encode(small_letter(text_next(&next)));
        for (const char *byte = small.text; *byte; byte++)
            *end++ = *byte;
    }
    return folded;
}

bool pack_path_is_left_out(const char *path)
{
    char *folded = pack_path_fold(path);
    bool left_out = folded[0] == '.' || strstr(folded, "/.") || strstr(folded, "__macosx/") ||
                    text_ends_with(folded, ".wtest");
    free(folded);
    return left_out;
}

char *pack_path_title(const char *path)
{
    char *title = pack_text_decode(path_file_name(path));
    char *dot = strrchr(title, '.');
    if (dot && dot > title && strlen(dot) == strlen(".c2m"))
        *dot = '\0';
    text_disarm(title);
    return title;
}

char *pack_text_decode(const char *text)
{
    return must(text_is_utf8(text) ? strdup(text) : text_from_windows(text, strlen(text)));
}
