/* A terminal's screen, emulated by libvterm. */
#ifndef WEASELS_TESTS_EMULATOR_H
#define WEASELS_TESTS_EMULATOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/geometry.h"

enum { EMULATOR_DEFAULT_COLOUR = -1 };

struct emulated_cell {
    uint32_t glyph; /* 0 after a double-width character */
    int32_t fg, bg;
    int32_t upper, lower; /* the colours that the two halves show, whichever block draws them */
    bool bold, underline, reverse;
};

struct emulator_modes {
    bool alternate_screen, cursor_hidden, mouse;
};

struct emulator;

struct emulator *emulator_new(struct point size);
void emulator_free(struct emulator *emulator);
void emulator_resize(struct emulator *emulator, struct point size);
void emulator_write(struct emulator *emulator, const char *bytes, size_t size);
/* Takes what the terminal has to say in reply, and returns its length. */
size_t emulator_read(struct emulator *emulator, char *bytes, size_t room);

struct point emulator_size(const struct emulator *emulator);
struct emulator_modes emulator_modes(const struct emulator *emulator);
struct emulated_cell emulator_cell(const struct emulator *emulator, struct point at);
/* The screen as UTF-8 lines. It lasts until the next call. */
const char *emulator_text(struct emulator *emulator);
/* Finds text within one row. `at` may be NULL. */
bool emulator_find(struct emulator *emulator, const char *text, struct point *at);

#endif
