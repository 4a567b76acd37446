#include "ui/grid/dialogue_box.h"

#include "base/array.h"
#include "ui/play/run/banner.h"
#include "ui/widgets/panel.h"

static const struct dialogue_line *line_after(const struct grid_controls *controls,
                                              const struct dialogue_line *previous)
{
    const struct sim *sim = play_sim(controls->play);
    return conversation_line(controls->rules->conversation(sim), sim, previous);
}

static bool time_stands_still(const struct grid_controls *controls)
{
    const struct play *play = controls->play;
    return play->pace.paused || sim_has_ended(play_sim(play)) ||
           (grid_is_turn_based(controls) && !play_is_replaying(play));
}

static void paint_line(struct cells *cells, struct box box, const struct dialogue_line *line,
                       const char *text)
{
    static const uint8_t voices[] = {COLOUR_GOLD, COLOUR_COOL, COLOUR_GOOD, CUBE(5, 3, 4)};
    int32_t rows = paragraph_paint(cells, box, (struct pen){COLOUR_PAPER, COLOUR_PANEL, 0}, text);
    if (line->speaker_length > 0) {
        char name[BANNER_SIZE] = "";
        text_append(name, sizeof name, "%.*s:", (int)line->speaker_length, text);
        struct pen pen = {voices[(size_t)line->voice % COUNT_OF(voices)], COLOUR_PANEL, CELL_BOLD};
        paragraph_paint(cells, box, pen, name);
    }
    if (rows > box.height)
        cells_put(cells, (struct point){box.left + box.width - 1, box.top + box.height - 1}, L'…',
                  PEN_QUIET);
}

/* With no cells it only counts the rows. */
static int32_t lay_out(const struct grid_controls *controls, struct cells *cells, struct box box)
{
    int32_t used = 0;
    if (box_is_empty(box))
        return 0;
    for (const struct dialogue_line *line = NULL; (line = line_after(controls, line));) {
        char text[BANNER_SIZE];
        bindings_expand(&controls->play->screen.app->settings.bindings, line->text, text,
                        sizeof text);
        int32_t rows = paragraph_rows(text, box.width);
        if (used > 0 && used + rows > box.height)
            break;
        if (cells)
            paint_line(cells, box_below(box, used), line, text);
        used += rows;
        if (!time_stands_still(controls))
            break;
    }
    return min32(used, box.height);
}

/* What is said on winning is in the result's panel, while that is up. */
int32_t dialogue_rows(const struct grid_controls *controls, struct extent room)
{
    const struct screen *screen = &controls->play->screen;
    if (sim_has_ended(play_sim(controls->play)) && screen->app->top != screen)
        return 0;
    return lay_out(controls, NULL, (struct box){0, 0, room.width, room.height});
}

void dialogue_paint(const struct grid_controls *controls, struct cells *cells, struct box box)
{
    lay_out(controls, cells, box);
}

int32_t grid_last_words(void *context, struct cells *cells, struct box box)
{
    return lay_out(context, cells, box);
}
