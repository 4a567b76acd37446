#include "debug/diagram/chart.h"

#include <stdlib.h>

#include "base/must.h"
#include "base/text.h"

enum arm { ARM_LEFT = 1, ARM_RIGHT = 2, ARM_UP = 4, ARM_DOWN = 8 };

struct chart chart_new(int32_t columns, int32_t rows)
{
    return (struct chart){columns, rows,
                          must_allocate((size_t)columns * (size_t)rows, sizeof(struct chart_cell))};
}

void chart_free(struct chart *chart)
{
    free(chart->cells);
}

static struct chart_cell *find(const struct chart *chart, struct point at)
{
    bool inside = box_contains((struct box){0, 0, chart->columns, chart->rows}, at);
    return inside ? &chart->cells[at.y * chart->columns + at.x] : NULL;
}

static void add_arm(struct chart *chart, struct point at, enum arm arm, enum chart_ink ink)
{
    struct chart_cell *cell = find(chart, at);
    if (!cell || cell->glyph)
        return;
    cell->arms |= (uint8_t)arm;
    if (ink > cell->ink)
        cell->ink = ink;
}

void chart_line(struct chart *chart, struct point from, struct point to, enum chart_ink ink)
{
    for (int32_t x = min32(from.x, to.x); x < max32(from.x, to.x); x++) {
        add_arm(chart, (struct point){x, from.y}, ARM_RIGHT, ink);
        add_arm(chart, (struct point){x + 1, from.y}, ARM_LEFT, ink);
    }
    for (int32_t y = min32(from.y, to.y); y < max32(from.y, to.y); y++) {
        add_arm(chart, (struct point){from.x, y}, ARM_DOWN, ink);
        add_arm(chart, (struct point){from.x, y + 1}, ARM_UP, ink);
    }
}

void chart_frame(struct chart *chart, struct box box, enum chart_ink ink)
{
    int32_t right = box.left + box.width - 1;
    int32_t bottom = box.top + box.height - 1;
    const struct point corners[] = {
        {box.left, box.top}, {right, box.top}, {right, bottom}, {box.left, bottom}};
    for (size_t i = 0; i < 4; i++)
        chart_line(chart, corners[i], corners[(i + 1) % 4], ink);
}

void chart_put(struct chart *chart, struct point at, uint32_t glyph, enum chart_ink ink)
{
    struct chart_cell *cell = find(chart, at);
    if (cell)
        *cell = (struct chart_cell){glyph, 0, ink};
}

void chart_text(struct chart *chart, struct point at, const char *text, enum chart_ink ink)
{
    for (; *text; at.x++)
        chart_put(chart, at, text_next(&text), ink);
}

void chart_label(struct chart *chart, struct point at, int32_t direction, int32_t room,
                 const char *text, enum chart_ink ink)
{
    int32_t length = 0;
    for (const char *rest = text; *rest; length++)
        text_next(&rest);
    int32_t shown = min32(length, room);
    if (shown < length && shown < SHORTEST_LABEL)
        return;
    if (direction == LEFTWARD)
        at.x -= shown - 1;
    for (int32_t i = 1; i <= shown; i++, at.x++)
        chart_put(chart, at, i == shown && shown < length ? U'…' : text_next(&text), ink);
}

int32_t chart_clearance(const struct chart *chart, struct point at, int32_t direction)
{
    int32_t clearance = 0;
    for (; find(chart, at) && chart_at(chart, at).ink == INK_NONE; at.x += direction)
        clearance++;
    return clearance;
}

struct chart_cell chart_at(const struct chart *chart, struct point at)
{
    /* Indexed by a set of arms. */
    static const uint32_t light[] = U" ───│╯╰┴│╮╭┬│┤├┼";
    static const uint32_t heavy[] = U" ━━━┃┛┗┻┃┓┏┳┃┫┣╋";
    const struct chart_cell *found = find(chart, at);
    struct chart_cell cell = found ? *found : (struct chart_cell){0};
    const uint32_t *pieces = cell.ink == INK_TAKEN_ARROW ? heavy : light;
    if (!cell.glyph)
        cell.glyph = pieces[cell.arms];
    return cell;
}

struct box chart_extent(const struct chart *chart)
{
    struct point first = {chart->columns, chart->rows};
    struct point last = {-1, -1};
    for (int32_t i = 0; i < chart->columns * chart->rows; i++) {
        if (chart->cells[i].ink == INK_NONE)
            continue;
        struct point at = {i % chart->columns, i / chart->columns};
        first = (struct point){min32(first.x, at.x), min32(first.y, at.y)};
        last = (struct point){max32(last.x, at.x), max32(last.y, at.y)};
    }
    return (struct box){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}
