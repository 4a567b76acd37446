#include "support/emulator.h"

#include <stdlib.h>
#include <string.h>
#include <vterm.h>
#include <wchar.h>

#include "base/must.h"
#include "term/reduce/changes.h"

enum { MOST_GLYPH_BYTES = 4 };

struct emulator {
    VTerm *vterm;
    VTermScreen *screen;
    struct emulator_modes modes;
    char *text;
};

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    struct emulator_modes *modes = context;
    if (property == VTERM_PROP_ALTSCREEN)
        modes->alternate_screen = value->boolean;
    else if (property == VTERM_PROP_CURSORVISIBLE)
        modes->cursor_hidden = !value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        modes->mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

struct emulator *emulator_new(struct point size)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    struct emulator *emulator = must_allocate(1, sizeof *emulator);
    emulator->vterm = must(vterm_new(size.y, size.x));
    vterm_set_utf8(emulator->vterm, 1);
    emulator->screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_set_callbacks(emulator->screen, &callbacks, &emulator->modes);
    vterm_screen_enable_altscreen(emulator->screen, 1);
    vterm_screen_reset(emulator->screen, 1);
    return emulator;
}

void emulator_free(struct emulator *emulator)
{
    vterm_free(emulator->vterm);
    free(emulator->text);
    free(emulator);
}

void emulator_resize(struct emulator *emulator, struct point size)
{
    /* libvterm keeps a scrolling region that other terminals would drop. */
    emulator_write(emulator, "\033[r", 3);
    vterm_set_size(emulator->vterm, size.y, size.x);
}

void emulator_write(struct emulator *emulator, const char *bytes, size_t size)
{
    vterm_input_write(emulator->vterm, bytes, size);
}

size_t emulator_read(struct emulator *emulator, char *bytes, size_t room)
{
    return vterm_output_read(emulator->vterm, bytes, room);
}

struct point emulator_size(const struct emulator *emulator)
{
    struct point size;
    vterm_get_size(emulator->vterm, &size.y, &size.x);
    return size;
}

struct emulator_modes emulator_modes(const struct emulator *emulator)
{
    return emulator->modes;
}

static int32_t colour_number(VTermColor colour)
{
    return colour.type & VTERM_COLOR_DEFAULT_MASK ? EMULATOR_DEFAULT_COLOUR : colour.indexed.idx;
}

struct emulated_cell emulator_cell(const struct emulator *emulator, struct point at)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(emulator->screen, (VTermPos){at.y, at.x}, &cell);
    uint32_t glyph = cell.chars[0] == UINT32_MAX ? 0 : cell.chars[0] ? cell.chars[0] : ' ';
    int32_t fg = colour_number(cell.fg);
    int32_t bg = colour_number(cell.bg);
    return (struct emulated_cell){
        .glyph = glyph,
        .fg = fg,
        .bg = bg,
        .upper = glyph == GLYPH_UPPER_HALF || glyph == GLYPH_FULL_BLOCK ? fg : bg,
        .lower = glyph == GLYPH_LOWER_HALF || glyph == GLYPH_FULL_BLOCK ? fg : bg,
        .bold = cell.attrs.bold,
        .underline = cell.attrs.underline,
        .reverse = cell.attrs.reverse,
    };
}

const char *emulator_text(struct emulator *emulator)
{
    struct point size = emulator_size(emulator);
    free(emulator->text);
    emulator->text = must_allocate((size_t)(size.x + 1) * (size_t)size.y + 1, MOST_GLYPH_BYTES);
    char *end = emulator->text;
    for (int32_t y = 0; y < size.y; y++) {
        for (int32_t x = 0; x < size.x; x++) {
            uint32_t glyph = emulator_cell(emulator, (struct point){x, y}).glyph;
            int length = glyph ? wctomb(end, (wchar_t)glyph) : 0;
            end += max32(length, 0);
        }
        *end++ = '\n';
    }
    return emulator->text;
}

bool emulator_find(struct emulator *emulator, const char *text, struct point *at)
{
    const char *next = emulator_text(emulator);
    const char *found = strstr(next, text);
    if (!found || !at)
        return found != NULL;
    *at = (struct point){0, 0};
    while (next < found) {
        uint32_t glyph = text_next(&next);
        if (glyph == '\n')
            *at = (struct point){0, at->y + 1};
        else
            at->x += wcwidth((wchar_t)glyph);
    }
    return true;
}
