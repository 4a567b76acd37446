#include "ui/debugger/panes/arrows.h"

#include <string.h>

#include "ui/widgets/panel.h"

/* How far the full list looks back, in actors times tics, and at the most. */
enum { EFFORT = 20000, WORLD_EFFORT = 4, MOST_TICS = 500, LEAST_TEXT_WIDTH = 40 };

const struct obstacles *obstacles_recall(struct debugger_ui *ui, const struct entity *entity)
{
    const struct debugger *debugger = ui->debugger;
    const struct cursor *cursor = &debugger->cursor;
    const struct sim *sim = cursor->now.sim;
    int32_t actors = (int32_t)sim->world->roster(sim, FAMILY_ACTOR).count;
    int32_t tics =
        ui->showing_obstacles ? clamp32(EFFORT / (actors + WORLD_EFFORT), 1, MOST_TICS) : 1;
    /* One more, since the present frame may have only just begun. */
    frame_count frames = tics * FRAMES_PER_TIC + 1;
    struct obstacle_cache *cache = &ui->hindered;
    struct hindrances *hindrances = &cache->hindrances;
    if (cache->run != debugger->runs) {
        hindrances_close(hindrances);
        hindrances_open(hindrances, cursor->timeline);
        cache->run = debugger->runs;
    } else if (cache->edition == cursor->edition && cache->frames == frames &&
               subject_same(hindrances->subject, debugger->selection) &&
               position_same(hindrances->until, cursor->now.at)) {
        return &cache->obstacles;
    }
    cache->frames = 0;
    cache->obstacles.count = 0;
    if (debugger_is_busy(debugger) ||
        !scan_starts_soon(cursor->timeline, cursor->now.at.frame - frames + 1))
        return &cache->obstacles;

    hindrances_ask(hindrances, debugger->selection, cursor->now.at, frames);
    while (!hindrances_gather(hindrances))
        continue;
    hindrances_list(hindrances, sim_type(sim, entity), entity->state, &cache->obstacles);
    cache->edition = cursor->edition;
    cache->frames = frames;
    return &cache->obstacles;
}

static struct pen pen_of(const struct obstacle *obstacle)
{
    if (obstacle->rank == OBSTACLE_TELLING)
        return PEN_STRONG;
    return obstacle->rank == OBSTACLE_ROUTINE ? PEN_TEXT : PEN_QUIET;
}

/* Arrows that lead to one state and are held back by the same thing are drawn as one. */
static size_t count_alike(const struct obstacles *obstacles, size_t first)
{
    const struct obstacle *items = obstacles->items;
    size_t end = first + 1;
    while (end < obstacles->count && items[end].edge->to == items[first].edge->to &&
           strcmp(items[end].text, items[first].text) == 0)
        end++;
    return end - first;
}

static void paint_arrow(struct strip *strip, const struct machine *machine, const struct edge *edge,
                        size_t alike, bool is_last)
{
    strip_text(strip, PEN_COOL, " %s─%s", is_last ? "╰" : "├", machine->causes[edge->cause].name);
    if (alike > 1)
        strip_text(strip, PEN_COOL, "+%zu", alike - 1);
    strip_text(strip, PEN_COOL, "─▶ ");
    strip_text(strip, PEN_KEY, "%s  ", machine->states[edge->to]);
}

int32_t arrows_paint(struct cells *cells, struct box box, const struct machine *machine,
                     const struct obstacles *obstacles, int32_t top, bool briefly)
{
    enum { ARROW_WIDTH = 29, INDENT = 4 };
    bool is_beside = briefly || box.width - ARROW_WIDTH >= LEAST_TEXT_WIDTH;
    int32_t indent = is_beside ? ARROW_WIDTH : INDENT;
    int32_t row = -top;
    for (size_t i = 0, alike = 0; i < obstacles->count && row < box.height; i += alike) {
        const struct obstacle *obstacle = &obstacles->items[i];
        alike = count_alike(obstacles, i);
        bool is_last = i + alike == obstacles->count;
        struct strip strip = strip_in(cells, NULL, box, row);
        if (cells)
            paint_arrow(&strip, machine, obstacle->edge, alike, is_last);
        if (briefly) {
            strip_text(&strip, pen_of(obstacle), "%s", obstacle->text);
            row++;
            continue;
        }
        int32_t width = max32(1, box.width - indent - 1);
        row += is_beside ? 0 : 1;
        for (const char *rest = obstacle->text; *rest;
             rest = paragraph_from_row(rest, width, 1), row++) {
            if (!cells || row < 0 || row >= box.height)
                continue;
            if (!is_last && (rest > obstacle->text || !is_beside))
                cells_put(cells, (struct point){box.left + 1, box.top + row}, L'│', PEN_COOL);
            paragraph_paint(cells, (struct box){box.left + indent, box.top + row, width, 1},
                            pen_of(obstacle), rest);
        }
    }
    return row + top;
}
