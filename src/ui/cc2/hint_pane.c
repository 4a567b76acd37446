/* The text of the hint that the player stands on, a page at a time if it is long. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "ui/cc2/cc2_screen.h"
#include "ui/play/run/banner.h"
#include "ui/widgets/panel.h"

static const char *clue_underfoot(const struct cc2 *cc2)
{
    const struct cc2_actor *player = cc2_active_player(cc2);
    bool reads = player && !cc2_has_move(player) && cc2->cells[player->at].tile.terrain == CC2_HINT;
    return reads ? cc2_level_clue(cc2->level, player->at) : "";
}

/* Authors break their lines for a narrower box. An empty line still parts paragraphs. */
static void join_lines(char *text)
{
    for (char *at = text; (at = strchr(at, '\n')); at += strspn(at, "\n"))
        if (at[1] != '\n')
            *at = ' ';
}

/* The author's own lines are kept where they fit, since some hints are lists or pictures. */
static bool fits_as_written(const char *text, struct box box)
{
    enum { ANY_WIDTH = 1000 };
    int32_t rows = paragraph_rows(text, box.width);
    return rows <= box.height && rows == paragraph_rows(text, ANY_WIDTH);
}

static void paint_text(const struct cc2_painting *painting, struct box box, const char *written)
{
    struct box page = {box.left, box.top + 1, box.width, box.height - 1};
    char *text = must(strdup(written));
    if (!fits_as_written(text, page))
        join_lines(text);
    int32_t count = max32(1, ceiling_div(paragraph_rows(text, page.width), page.height));
    int32_t shown = painting->screen->page % count;
    char title[32] = "Hint";
    if (count > 1)
        text_append(title, sizeof title, " %" PRId32 "/%" PRId32, shown + 1, count);
    cc2_paint_heading(painting, box, title, count > 1 ? "more" : NULL);
    paragraph_paint(painting->cells, page, (struct pen){COLOUR_PAPER, COLOUR_PANEL, 0},
                    paragraph_from_row(text, page.width, shown * page.height));
    painting->screen->page_count = count;
    free(text);
}

bool cc2_has_hint(const struct cc2_painting *painting)
{
    const struct play *play = painting->screen->grid.play;
    return clue_underfoot(painting->cc2)[0] || (!play->introduced && play->level->hint[0]);
}

bool cc2_paint_hint(const struct cc2_painting *painting, struct box box)
{
    const struct play *play = painting->screen->grid.play;
    const char *text = clue_underfoot(painting->cc2);
    char briefing[BANNER_SIZE];
    if (!text[0] && !play->introduced) {
        bindings_expand(&play->screen.app->settings.bindings, play->level->hint, briefing,
                        sizeof briefing);
        text = briefing;
    }
    if (!text[0] || box.height < 2)
        return false;
    paint_text(painting, box, text);
    return true;
}
