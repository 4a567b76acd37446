#include "ui/debugger/state/transcript.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "ui/widgets/panel.h"

/* Older lines cannot be scrolled back to, so that painting stays cheap. */
enum { EARLIER_LINES = 60 };

void transcript_free(struct transcript *transcript)
{
    for (size_t i = 0; i < TRANSCRIPT_LINES; i++)
        free(transcript->lines[i].text);
}

void transcript_add(struct transcript *transcript, enum line_tone tone, const char *text)
{
    if (tone == TONE_COMMAND)
        transcript->last_command = transcript->count;
    while (*text) {
        size_t length = strcspn(text, "\n");
        struct transcript_line *line = &transcript->lines[transcript->count++ % TRANSCRIPT_LINES];
        free(line->text);
        *line = (struct transcript_line){must(strndup(text, length)), tone};
        text += length;
        if (*text == '\n')
            text++;
    }
}

static int32_t indent_of(const struct transcript_line *line, int32_t width)
{
    return line->tone == TONE_COMMAND ? 2 : min32((int32_t)strspn(line->text, " "), width - 1);
}

static const char *words_of(const struct transcript_line *line)
{
    return line->text + strspn(line->text, " ");
}

static int32_t rows_of(const struct transcript_line *line, int32_t width)
{
    if ((int32_t)strlen(line->text) + 2 <= width)
        return 1;
    return max32(1, paragraph_rows(words_of(line), width - indent_of(line, width)));
}

static struct pen pen_of(enum line_tone tone, int32_t indent)
{
    switch (tone) {
    case TONE_COMMAND:
        return PEN_KEY;
    case TONE_ERROR:
        return PEN_BAD;
    case TONE_ANSWER:
        break;
    }
    return indent > 0 ? PEN_TEXT : PEN_STRONG;
}

static void paint_line(const struct transcript_line *line, struct cells *cells, struct box box)
{
    int32_t indent = indent_of(line, box.width);
    if (line->tone == TONE_COMMAND)
        cells_put(cells, (struct point){box.left, box.top}, ':', PEN_FRAME);
    paragraph_paint(cells, (struct box){box.left + indent, box.top, box.width - indent, box.height},
                    pen_of(line->tone, indent), words_of(line));
}

int32_t transcript_paint(const struct transcript *transcript, struct cells *cells, struct box box,
                         int32_t *scroll)
{
    size_t count = transcript->count;
    size_t first =
        transcript->last_command -
        (transcript->last_command < EARLIER_LINES ? transcript->last_command : EARLIER_LINES);
    if (count - first > TRANSCRIPT_LINES)
        first = count - TRANSCRIPT_LINES;
    int32_t tops[TRANSCRIPT_LINES + 1] = {0};
    for (size_t i = first; i < count; i++)
        tops[i - first + 1] =
            tops[i - first] + rows_of(&transcript->lines[i % TRANSCRIPT_LINES], box.width);

    int32_t lowest = max32(0, tops[count - first] - box.height);
    int32_t usual = transcript->last_command >= first
                        ? min32(lowest, tops[transcript->last_command - first])
                        : lowest;
    int32_t top = clamp32(usual + *scroll, 0, lowest);
    *scroll = top - usual;
    for (size_t i = first; i < count; i++) {
        int32_t row = tops[i - first] - top;
        if (row >= 0 && row < box.height)
            paint_line(&transcript->lines[i % TRANSCRIPT_LINES], cells,
                       (struct box){box.left, box.top + row, box.width, box.height - row});
    }
    return lowest - top;
}
