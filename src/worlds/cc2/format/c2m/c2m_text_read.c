#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "text/windows_text.h"
#include "worlds/cc2/format/c2m/c2m_text.h"

static const char script_tag[] = "[COM]"; /* the rest of the note is C2G */
static const char jetlife_tag[] = "[JETLIFE]";

static void drop_last_line_ends(char *text, char line_end)
{
    for (size_t end = strlen(text); end > 0 && text[end - 1] == line_end; end--)
        text[end - 1] = '\0';
}

/* Windows-1252 has no control characters beyond those of ASCII. */
static void tidy(char *text, char line_end)
{
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (from[0] == '\r' && from[1] == '\n')
            continue;
        if (*from == '\r' || *from == '\n')
            *to++ = line_end;
        else if (text_is_control((uint8_t)*from) && (uint8_t)*from < 0x80)
            *to++ = *from == '\t' ? ' ' : '?';
        else
            *to++ = *from;
    }
    *to = '\0';
    drop_last_line_ends(text, line_end);
}

char *c2m_read_text(struct c2m_bytes bytes, char line_end)
{
    if (bytes.size == 0)
        return strdup("");
    char *text = text_from_windows((const char *)bytes.start, bytes.size);
    if (text)
        tidy(text, line_end);
    return text;
}

static bool begins_with(const char *text, const char *tag)
{
    return strncmp(text, tag, strlen(tag)) == 0;
}

bool c2m_is_note_tag(const char *text)
{
    return *text == '[' && (begins_with(text, C2M_CLUE_TAG) || begins_with(text, script_tag) ||
                            begins_with(text, jetlife_tag));
}

/* The next tag, or the end of the text. */
static const char *next_tag(const char *text)
{
    while (*text && !c2m_is_note_tag(text))
        text++;
    return text;
}

static char *copy_lines(const char *start, const char *end)
{
    char *copy = strndup(start, (size_t)(end - start));
    if (copy)
        drop_last_line_ends(copy, '\n');
    return copy;
}

static bool add_clue(struct cc2_level *level, size_t *capacity, const char *start, const char *end)
{
    char **clues = array_reserve(level->clues, capacity, level->clue_count + 1, sizeof *clues);
    if (!clues)
        return false;
    level->clues = clues;
    clues[level->clue_count] = copy_lines(start, end);
    return clues[level->clue_count++] != NULL;
}

/* A clue runs from the line after its tag to the next '['. Without one it is no clue. */
static bool read_clues(const char *tag, struct cc2_level *level)
{
    size_t capacity = 0;
    while (*tag && !begins_with(tag, script_tag) && level->clue_count < CC2_MOST_CLUES) {
        const char *end = tag + 1;
        if (begins_with(tag, C2M_CLUE_TAG)) {
            const char *line_end = strchr(tag, '\n');
            end = line_end ? strchr(line_end, '[') : NULL;
            if (!end)
                break;
            if (!add_clue(level, &capacity, line_end + 1, end))
                return false;
        }
        tag = next_tag(end);
    }
    return true;
}

bool c2m_read_note(struct c2m_bytes note, struct cc2_level *level)
{
    char *text = c2m_read_text(note, '\n');
    if (!text)
        return false;
    const char *first_tag = next_tag(text);
    level->comment = copy_lines(text, first_tag);
    bool read = level->comment && read_clues(first_tag, level);
    free(text);
    return read;
}
