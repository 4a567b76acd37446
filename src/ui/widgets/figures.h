/* Times and counts as players read them. */
#ifndef WEASELS_UI_WIDGETS_FIGURES_H
#define WEASELS_UI_WIDGETS_FIGURES_H

#include <stdint.h>
#include <stdio.h>

struct figure {
    char text[40];
};

/* "2:05" */
static inline struct figure duration_format(int32_t seconds)
{
    struct figure figure;
    snprintf(figure.text, sizeof figure.text, "%d:%02d", seconds / 60, seconds % 60);
    return figure;
}

/* "1 tool", "3 tools" */
static inline struct figure amount_format(int32_t count, const char *unit)
{
    struct figure figure;
    snprintf(figure.text, sizeof figure.text, "%d %s%s", count, unit, count == 1 ? "" : "s");
    return figure;
}

#endif
