#include "text/windows_text.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* No character of Windows-1252 takes more bytes of UTF-8. */
enum { MOST_GROWTH = 3 };

struct conversion {
    const char *to, *from;
    void (*skip_character)(const char **text);
};

static char *convert(const struct conversion *conversion, const char *text, size_t size,
                     size_t *skipped)
{
    iconv_t converter = iconv_open(conversion->to, conversion->from);
    if ((intptr_t)converter == -1)
        return NULL;
    size_t room = MOST_GROWTH * size;
    char *converted = calloc(room + 1, 1);
    char *to = converted;
    const char *end = text + size;
    while (converted && iconv(converter, (char **)&text, &size, &to, &room) == (size_t)-1) {
        conversion->skip_character(&text);
        size = (size_t)(end - text);
        *to++ = '?';
        room--;
        ++*skipped;
    }
    iconv_close(converter);
    return converted;
}

static void skip_byte(const char **text)
{
    ++*text;
}

static void skip_utf8(const char **text)
{
    text_next(text);
}

char *text_from_windows(const char *bytes, size_t size)
{
    static const struct conversion decoding = {"UTF-8", "WINDOWS-1252", skip_byte};
    size_t unassigned = 0;
    return convert(&decoding, bytes, strnlen(bytes, size), &unassigned);
}

char *text_to_windows(const char *text, size_t *lacking)
{
    static const struct conversion encoding = {"WINDOWS-1252", "UTF-8", skip_utf8};
    return convert(&encoding, text, strlen(text), lacking);
}
