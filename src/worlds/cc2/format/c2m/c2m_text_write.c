#include <stdlib.h>
#include <string.h>

#include "text/document.h"
#include "text/memory_file.h"
#include "text/windows_text.h"
#include "worlds/cc2/format/c2m/c2m_text.h"

/* The text of one chunk, while it is still UTF-8. */
struct text_chunk {
    struct memory_file text;
    bool has_lost_brackets;
};

enum brackets { ALL_BRACKETS, ALL_BUT_TAGS, NO_BRACKETS };

/* Square brackets that a note would take for its own become round ones. */
static void put_lines(struct text_chunk *chunk, const char *text, enum brackets allowed)
{
    FILE *stream = chunk->text.stream;
    bool is_within = false;
    for (; *text; text++) {
        bool is_barred = allowed == NO_BRACKETS ? *text == '['
                                                : allowed == ALL_BUT_TAGS && c2m_is_note_tag(text);
        if (is_barred) {
            fputc('(', stream);
            is_within = chunk->has_lost_brackets = true;
        } else if (is_within && *text == ']') {
            fputc(')', stream);
            is_within = false;
        } else if (*text == '\n') {
            fputs("\r\n", stream);
        } else {
            fputc(*text, stream);
        }
    }
}

/* Many hints may each take a copy of the default, so it stops once no file could hold the note. */
static void put_note(struct text_chunk *chunk, const struct cc2_level *level)
{
    enum { MOST_UTF8_BYTES = 4 * (USUAL_FILE_MIB << 20) };
    FILE *stream = chunk->text.stream;
    put_lines(chunk, level->comment, ALL_BUT_TAGS);
    if (level->clue_count == 0)
        return;
    fputs(level->comment[0] ? "\r\n" C2M_CLUE_TAG : C2M_CLUE_TAG, stream);
    for (size_t i = 0; i < level->clue_count && ftell(stream) <= MOST_UTF8_BYTES; i++) {
        fputs("\r\n", stream);
        put_lines(chunk, level->clues[i] ? level->clues[i] : level->default_clue, NO_BRACKETS);
        fputs("\r\n" C2M_CLUE_TAG, stream);
    }
}

/* Closes and frees the chunk's text. An empty one is left out. */
static bool put_text_chunk(const struct c2m_file *file, FILE *stream, const char *tag,
                           const char *what, struct text_chunk *chunk)
{
    size_t lacking = 0;
    char *text =
        memory_file_close(&chunk->text) ? text_to_windows(chunk->text.bytes, &lacking) : NULL;
    free(chunk->text.bytes);
    if (!text)
        return false;
    if (lacking > 0)
        C2M_WARN(file, "a .c2m's text is Windows-1252, so ? replaces %zu of the characters in %s",
                 lacking, what);
    if (chunk->has_lost_brackets)
        C2M_WARN(file, "square brackets part a .c2m's clues, so round ones replace them in %s",
                 what);
    if (text[0])
        c2m_put_chunk(stream, tag, (struct c2m_bytes){(const uint8_t *)text, strlen(text) + 1});
    free(text);
    return true;
}

static bool put_plain(const struct c2m_file *file, FILE *stream, const char *tag, const char *what,
                      const char *text)
{
    struct text_chunk chunk = {0};
    if (memory_file_open(&chunk.text))
        put_lines(&chunk, text, ALL_BRACKETS);
    return put_text_chunk(file, stream, tag, what, &chunk);
}

bool c2m_put_texts(const struct c2m_file *file, FILE *stream, const struct cc2_level *level)
{
    if (!put_plain(file, stream, "TITL", "the title", level->common.title) ||
        !put_plain(file, stream, "CLUE", "the default clue", level->default_clue) ||
        !put_plain(file, stream, "AUTH", "the author", level->author))
        return false;
    struct text_chunk note = {0};
    if (memory_file_open(&note.text))
        put_note(&note, level);
    return put_text_chunk(file, stream, "NOTE", "the comment and clues", &note);
}
