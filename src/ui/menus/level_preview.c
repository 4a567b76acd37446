#include "ui/menus/level_preview.h"

#include <string.h>

#include "ui/menus/difficulty.h"
#include "ui/play/run/mode.h"
#include "ui/widgets/panel.h"

enum { FACT_ROWS = 4, TEXT_ROWS = 3 };

static void paint_result(const struct level_preview *preview, struct strip *strip,
                         const struct play_mode *mode)
{
    const struct level *level = preview->thumbnail->level;
    const struct result *best = preview->best;
    if (preview->standing == STANDING_PAR)
        strip_text(strip, PEN_KEY, "★ ");
    if (preview->standing == STANDING_WON_EARLIER)
        strip_text(strip, PEN_TEXT, "Won on an earlier version  ");
    else if (best)
        strip_figure(strip, "Best", PEN_GOOD, "%s", result_format(mode, level, *best).text);
    else
        strip_text(strip, PEN_QUIET, level->sandbox ? "Free play  " : "Not won yet  ");
    if (level->par > 0)
        strip_figure(strip, "Par", PEN_STRONG, "%s",
                     amount_format(level->par, mode->score_unit).text);
    if (best && best->points > 0)
        strip_figure(strip, "Points", PEN_STRONG, "%d", best->points);
}

static void paint_notes(const struct level_preview *preview, struct strip strip)
{
    const struct level *level = preview->thumbnail->level;
    if (level->difficulty)
        strip_figure(&strip, "Difficulty", PEN_STRONG, "%s", difficulty_name(level->difficulty));
    if (preview->started)
        strip_text(&strip, PEN_COOL, "Started, %s in",
                   duration_format(clock_tic(preview->started->replay->end) /
                                   level->world->tics_per_second)
                       .text);
}

static void describe(const struct level_preview *preview, const struct app *app,
                     const struct play_mode *mode, char *text, size_t size)
{
    char briefing[1024];
    level_briefing(mode, preview->thumbnail->level, briefing, sizeof briefing);
    text[0] = '\0';
    if (preview->summary->author)
        text_append(text, size, "By %.100s\n", preview->summary->author);
    size_t used = strlen(text);
    bindings_expand(&app->settings.bindings, briefing, text + used, size - used);
}

void level_preview_paint(const struct level_preview *preview, struct app *app, struct cells *cells,
                         struct box box)
{
    const struct thumbnail *thumbnail = preview->thumbnail;
    struct box inside = panel_paint(cells, box, preview->summary->title);
    if (!thumbnail->level) {
        const char *fault = preview->summary->fault;
        char text[1024];
        snprintf(text, sizeof text, fault ? "This level cannot be played: %s." : "%s",
                 fault ? fault : problems_first(&thumbnail->problems));
        paragraph_paint(cells, inside, PEN_BAD, text);
        return;
    }
    const struct play_mode *mode = play_mode_of(app, thumbnail->level->world);
    char text[1024];
    describe(preview, app, mode, text, sizeof text);
    int32_t text_rows = max32(TEXT_ROWS, paragraph_rows(text, inside.width));
    struct box frame = {box.left + 1, inside.top, box.width - 2,
                        inside.height - FACT_ROWS - text_rows};
    int32_t rows = thumbnail_paint(thumbnail, app, cells, frame, preview->best != NULL);
    hotspots_add(&app->hotspots, (struct box){frame.left, frame.top, frame.width, rows},
                 PRESS_ENTER);
    struct strip strip = strip_in(cells, &app->hotspots, inside, rows + 1);
    paint_result(preview, &strip, mode);
    paint_notes(preview, strip_in(cells, &app->hotspots, inside, rows + 2));

    inside.top += rows + FACT_ROWS;
    inside.height -= rows + FACT_ROWS;
    paragraph_paint(cells, inside, PEN_TEXT, text);
}
