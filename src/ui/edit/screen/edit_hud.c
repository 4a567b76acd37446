#include "ui/edit/screen/edit_hud.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "edit/draft/disk.h"
#include "screen/key_names.h"
#include "ui/edit/forms/text_pages.h"
#include "ui/edit/screen/commands.h"
#include "ui/edit/screen/routes.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/panel.h"

enum { MOST_BANNER_ROWS = 3 };

static struct strip blank_row(struct editor *editor, struct cells *cells, int32_t row)
{
    cells_fill(cells, (struct box){0, row, cells->columns, 1}, PEN_TEXT);
    return (struct strip){cells, &editor->screen.app->hotspots, row, 1, cells->columns - 1};
}

/* Doing nothing should not win, and the solution should. A grid's score is its time, rounded up. */
static void paint_outcome(const struct editor *editor, enum live_run run, struct strip *strip)
{
    const struct rehearsal_result *result = live_result(&editor->live, run);
    if (!result || !editor->live.reading.is_whole) {
        strip_text(strip, PEN_QUIET, result ? "unknown" : "none yet");
        return;
    }
    bool wins = result->outcome == OUTCOME_WON;
    struct pen pen = wins == (run == RUN_SOLUTION) ? PEN_GOOD : PEN_BAD;
    int32_t seconds = wins && editor->mode->world->tiled ? result->score : result->seconds;
    if (!result->has_routes)
        strip_text(strip, PEN_QUIET, "…");
    else if (result->outcome == OUTCOME_PLAYING)
        strip_text(strip, result->is_final ? pen : PEN_QUIET, "no win%s",
                   result->is_final ? "" : "…");
    else
        strip_text(strip, pen, "%s %s", wins ? "wins" : "loses", duration_format(seconds).text);
    int32_t par = editor_level(editor)->par;
    if (wins && run == RUN_SOLUTION && par > 0 && result->score > par)
        strip_text(strip, PEN_KEY, ", over par");
}

static void paint_runs(const struct editor *editor, struct strip *strip)
{
    const struct level *level = editor_level(editor);
    if (level && level->sandbox)
        strip_text(strip, PEN_QUIET, "No goal: it is neither won nor lost");
    for (enum live_run run = 0; level && !level->sandbox && run < LIVE_RUN_COUNT; run++) {
        int32_t from = strip->left;
        struct pen pen = {route_colour(run), COLOUR_PANEL, 0};
        strip_text(strip, editor_shows_route(editor, run) ? pen : PEN_FAINT, "%s ",
                   run == RUN_IDLE ? "Doing nothing" : "Solution");
        paint_outcome(editor, run, strip);
        strip_link(strip, from, 'r');
        strip_text(strip, PEN_TEXT, "  ");
    }
}

static void paint_check(const struct editor *editor, struct strip *strip)
{
    const struct reading *reading = &editor->live.reading;
    int32_t from = strip->left;
    if (reading->mistake_count > 0)
        strip_text(strip, PEN_CHIP(COLOUR_BAD), " %s ",
                   amount_format((int32_t)reading->mistake_count, "mistake").text);
    else if (reading->remark_count > 0)
        strip_text(strip, PEN_CHOSEN, " %s ",
                   amount_format((int32_t)reading->remark_count, "warning").text);
    else
        strip_text(strip, PEN_QUIET, "No warnings");
    strip_link(strip, from, '!');
    strip_text(strip, PEN_TEXT, "  ");
}

static void paint_status(struct editor *editor, struct strip strip)
{
    const struct draft *draft = editor->draft;
    paint_runs(editor, &strip);
    paint_check(editor, &strip);
    int32_t right = strip.right;
    if (draft_clash(draft))
        strip_right(&strip, PEN_BAD, " clash");
    else if (draft_is_unsaved(draft) || draft->is_new)
        strip_right(&strip, PEN_KEY, "*");
    const char *file = path_file_name(draft->files[DRAFT_LEVEL].path);
    char *name = must(cells_text_width(file) > strip_room(&strip) ? path_with_ending(file, "")
                                                                  : strdup(file));
    strip.left = max32(strip.left, strip.right - cells_text_width(name));
    hotspots_add(strip.hotspots, (struct box){strip.left, strip.row, right - strip.left, 1},
                 PRESS_CTRL('S'));
    strip_text(&strip, PEN_STRONG, "%s", name);
    free(name);
}

/* The first remark, at the top of the picture unless the cursor is there. */
static void paint_banner(struct editor *editor, struct cells *cells)
{
    const struct reading *reading = &editor->live.reading;
    if (reading->remark_count == 0 || editor->forms_open)
        return;
    char text[1024];
    remark_format(editor, &reading->remarks[0], text, sizeof text);
    struct box area = editor->view.area;
    struct box box = area;
    box.height =
        min32(paragraph_rows(text, max32(1, area.width - 2)), min32(MOST_BANNER_ROWS, area.height));
    if (reading->level && edit_view_cells(&editor->view, box_around(editor->cursor, 0, 0)).top <
                              area.top + area.height / 3)
        box.top = area.top + area.height - box.height;
    cells_fill(cells, box, PEN_TEXT);
    paragraph_paint(cells, box_grown(box, -1, 0),
                    reading->remarks[0].is_warning ? PEN_KEY : PEN_BAD, text);
    if (!editor->mode->is_busy(editor))
        hotspots_add(&editor->screen.app->hotspots, box, '!');
}

/* While time is wound on. False if nobody speaks. */
static bool paint_speech(const struct editor *editor, struct cells *cells)
{
    const struct sim *sim = editor->live.shown;
    const struct entity *speaker = NULL;
    bool may_speak = sim && sim->world->speech && editor->live.moment > 0;
    const char *speech = may_speak ? sim->world->speech(sim, &speaker) : NULL;
    if (!speech)
        return false;
    char text[1024] = "";
    const char *name = speaker ? sim_given_name(sim, speaker) : NULL;
    if (speaker)
        text_append(text, sizeof text, "%s: ", name ? name : sim_type(sim, speaker)->name);
    size_t used = strlen(text);
    bindings_expand(&editor->screen.app->settings.bindings, speech, text + used,
                    sizeof text - used);
    paragraph_paint_speech(cells, editor->view.area, text);
    return true;
}

static void paint_place(struct editor *editor, struct strip strip)
{
    const struct sim *sim = editor->live.shown;
    if (!sim) {
        strip_text(&strip, PEN_TEXT, "There is no picture until the mistakes are mended.");
        return;
    }
    if (!editor->view.in_glyphs)
        strip_right(&strip, PEN_QUIET, " 1:%d", editor->view.camera.zoom);
    int32_t tenths = 10 * clock_tic(editor->live.moment) / sim->world->tics_per_second;
    if (editor->live.moment > 0)
        strip_right(&strip, PEN_CHIP(route_colour(editor->live.shown_run)), " at %d.%d s ",
                    tenths / 10, tenths % 10);
    int32_t width = sim->world->tiled ? 2 : 3;
    int32_t from = strip.left;
    strip_text(&strip, PEN_QUIET, "x ");
    strip_text(&strip, PEN_STRONG, "%-*d", width, editor->cursor.x);
    strip_text(&strip, PEN_QUIET, " y ");
    strip_text(&strip, PEN_STRONG, "%-*d", width, editor->cursor.y);
    strip_link(&strip, from, 'g');
    strip_text(&strip, PEN_FRAME, " │ ");
    editor->mode->describe(editor, &strip);
}

static void add_hints(const struct editor *editor, const struct edit_command *commands,
                      struct strip *strip)
{
    for (const struct edit_command *command = commands; command->label; command++)
        if (command->is_hinted && command_for(editor, command->key) == command)
            strip_hint(strip, key_name(command->key).text, command->label, command->key);
}

static void paint_hints(struct editor *editor, struct cells *cells, struct strip strip)
{
    const char *message = editor->forms_open ? "" : editor->message.text;
    if (*message) {
        const struct pen pens[] = {
            [NEWS_PLAIN] = PEN_STRONG, [NEWS_GOOD] = PEN_GOOD, [NEWS_BAD] = PEN_BAD};
        int32_t width = max32(1, strip_room(&strip));
        int32_t rows = min32(paragraph_rows(message, width), MOST_BANNER_ROWS);
        struct box box = {0, cells->rows - rows, cells->columns, rows};
        cells_fill(cells, box, PEN_TEXT);
        paragraph_paint(cells, box_grown(box, -1, 0), pens[editor->message.news], message);
        return;
    }
    struct strip corner = strip;
    corner.left = max32(strip.left, strip.right - cells_text_width("Space menu  ? help"));
    strip.right = corner.left - 1;
    strip_hint(&corner, "Space", "menu", ' ');
    strip_hint(&corner, "?", "help", '?');
    add_hints(editor, editor->mode->commands, &strip);
    add_hints(editor, shared_commands, &strip);
}

void edit_hud_paint(struct editor *editor, struct cells *cells)
{
    if (!paint_speech(editor, cells))
        paint_banner(editor, cells);
    paint_status(editor, blank_row(editor, cells, 0));
    paint_place(editor, blank_row(editor, cells, cells->rows - 2));
    paint_hints(editor, cells, blank_row(editor, cells, cells->rows - 1));
}
