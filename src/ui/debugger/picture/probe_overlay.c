#include "ui/debugger/picture/probe_overlay.h"

#include <string.h>

#include "debug/travel/evidence.h"
#include "screen/palette.h"

enum { COLOUR_SOLID = CUBE(5, 5, 2), COLOUR_DEEP_HIT = CUBE(2, 0, 0), FAINT_PERCENT = 45 };

const struct recorded_event *probe_explained(struct debugger *debugger)
{
    const struct answers *answers = debugger_answers(debugger);
    bool stands = answers->deciding.type &&
                  position_same(answers->asked_at, debugger->cursor.now.at) &&
                  subject_same(answers->deciding.who, debugger->selection);
    return stands ? &answers->deciding : NULL;
}

const struct recorded_event *probe_featured(struct debugger *debugger)
{
    const struct cursor *cursor = &debugger->cursor;
    if (probe_explained(debugger))
        return probe_explained(debugger);
    const struct recorded_event *present = cursor_event(cursor);
    if (present && present->kind == EVENT_PROBE)
        return present;

    const struct recorded_event *last = NULL;
    for (size_t i = cursor->tic.count; i-- > 0;) {
        const struct recorded_event *item = &cursor->tic.items[i];
        if (!subject_same(item->who, debugger->selection))
            continue;
        const struct recorded_event *deciding = evidence_deciding_probe(&cursor->tic, item);
        if (deciding)
            return deciding;
        if (!last && item->kind == EVENT_PROBE)
            last = item;
    }
    return last;
}

static void mark_solid_pixels(const struct overlay_drawing *drawing, struct box box)
{
    for (int32_t i = 0; i < box.width * box.height; i++) {
        struct point at = {box.left + i % box.width, box.top + i / box.width};
        if (strcmp(drawing->sim->world->terrain_at(drawing->sim, at), "empty") == 0)
            continue;
        struct box pixel = zoom_box(drawing->zoom, (struct box){at.x, at.y, 1, 1});
        int32_t size = max32(1, pixel.width - 2);
        if (pixel.width > 1)
            canvas_fill(drawing->canvas, (struct box){pixel.left + 1, pixel.top + 1, size, size},
                        drawing_is_colourless(drawing) ? COLOUR_GAP : COLOUR_SOLID);
        else
            canvas_fill(drawing->canvas, (struct box){pixel.left, pixel.top, size, size},
                        COLOUR_HIT);
    }
}

/* A miss is dotted. A hit is unbroken, with its solid pixels marked or its cell crossed out. */
static void draw_boldly(const struct overlay_drawing *drawing, struct probe probe)
{
    struct box box = zoom_box(drawing->zoom, probe.box);
    if (!probe.solid) {
        draw_dotted_outline(drawing, box,
                            drawing_is_colourless(drawing) ? COLOUR_BRIGHT : COLOUR_MISS);
        return;
    }
    bool spacious = drawing->zoom->magnification * drawing->zoom->unit > 1;
    uint8_t colour = spacious ? COLOUR_HIT : COLOUR_DEEP_HIT;
    if (drawing_is_colourless(drawing))
        colour = COLOUR_BRIGHT;
    canvas_outline(drawing->canvas, box, colour);
    if (drawing->sim->world->tiled)
        draw_cross(drawing->canvas, box_middle(box), box.width / 4, colour);
    else
        mark_solid_pixels(drawing, probe.box);
}

/* Mixing is slow, and a picture has few colours. 0 is none of the palette's own. */
struct tint {
    uint8_t colour;
    uint8_t mixed[256];
};

/* It tints the world's own picture, so that many probes over one pixel are no stronger than one. */
static void draw_faintly(const struct overlay_drawing *drawing, struct probe probe,
                         struct tint *tint)
{
    struct box box = zoom_box(drawing->zoom, probe.box);
    struct box seen = drawing_visible_part(drawing, box);
    for (int32_t y = seen.top; y < seen.top + seen.height; y++)
        for (int32_t x = seen.left; x < seen.left + seen.width; x++) {
            bool is_inside = box_contains(box_grown(box, -1, -1), (struct point){x, y});
            if (is_inside || (!probe.solid && (x + y - box.left - box.top) % 2))
                continue;
            uint8_t under = drawing_world_pixel(drawing, x, y);
            if (!tint->mixed[under])
                tint->mixed[under] = palette_mix(under, tint->colour, FAINT_PERCENT);
            canvas_put(drawing->canvas, x, y, tint->mixed[under]);
        }
}

static void draw_those_that_found(const struct overlay_drawing *drawing, const struct journal *tic,
                                  bool solid)
{
    struct tint tint = {.colour = solid ? COLOUR_HIT : CUBE(0, 3, 4)};
    for (size_t i = 0; i < tic->count; i++)
        if (tic->items[i].kind == EVENT_PROBE && tic->items[i].probe.solid == solid)
            draw_faintly(drawing, tic->items[i].probe, &tint);
}

/* Hits go over misses. */
void probe_overlay_draw(const struct overlay_drawing *drawing, const struct journal *tic,
                        const struct recorded_event *featured)
{
    draw_those_that_found(drawing, tic, false);
    draw_those_that_found(drawing, tic, true);
    if (featured)
        draw_boldly(drawing, featured->probe);
}
