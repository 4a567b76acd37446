#include "ui/ranch/news/celebration.h"

#include "base/array.h"
#include "ui/ranch/needs.h"
#include "ui/ranch/news/away_note.h"
#include "ui/ranch/pages/wording.h"
#include "ui/ranch/portrait.h"
#include "ui/widgets/panel.h"
#include "worlds/field/home/calendar.h"

enum { PANEL_WIDTH = 60, MOST_PORTRAIT_ROWS = 14, FEWEST_PORTRAIT_ROWS = 4 };
enum { TURN_IN_PARADE = SECOND, CONFETTI_STEP = SECOND / 5 };

struct celebration {
    struct screen screen;
    const struct variants *variants;
    bool is_parade;
    struct portrait portrait;
    struct tidings headline, story;
};

/* It falls down both sides of the portrait. */
static void paint_confetti(struct cells *cells, struct box box, int64_t elapsed)
{
    enum { COLUMN_STAGGER = 7, GAP = 5 };
    static const uint8_t colours[] = {COLOUR_GOLD, COLOUR_GOOD, COLOUR_COOL, COLOUR_BAD};
    int32_t fallen = (int32_t)(elapsed / CONFETTI_STEP % INT16_MAX);
    for (int32_t x = 0; x < box.width; x += 2)
        for (int32_t y = 0; y < box.height; y++)
            if (wrapped(y - fallen + x * x / 2 + x * COLUMN_STAGGER, GAP) == 0)
                cells_put(cells, (struct point){box.left + x, box.top + y}, x % 4 ? L'·' : L'✦',
                          (struct pen){colours[wrapped(x / 2 + y - fallen, COUNT_OF(colours))],
                                       COLOUR_PANEL, 0});
}

static void paint(struct screen *screen, struct cells *cells)
{
    struct celebration *party = (struct celebration *)screen;
    int64_t elapsed = screen->app->now - party->portrait.since;
    if (party->is_parade)
        party->portrait.variant =
            &party->variants->items[elapsed / TURN_IN_PARADE % party->variants->count];
    int32_t width = min32(PANEL_WIDTH, cells->columns) - PANEL_EXTRA_WIDTH;
    int32_t story_rows = paragraph_rows(party->story.text, width);
    int32_t text_rows = story_rows + 2 + PANEL_EXTRA_HEIGHT;
    int32_t room = min32(MOST_PORTRAIT_ROWS, cells->rows - text_rows);
    struct extent size =
        room >= FEWEST_PORTRAIT_ROWS ? portrait_fit(width, room) : (struct extent){0};
    struct box inside = panel_paint(
        cells, box_centred(cells_bounds(cells), width + PANEL_EXTRA_WIDTH, size.height + text_rows),
        party->is_parade ? "The book is finished!" : "A new variant!");

    struct box stage = {inside.left, inside.top, inside.width, size.height};
    paint_confetti(cells, stage, elapsed);
    if (size.height > 0)
        portrait_paint(&party->portrait, screen->app, cells,
                       box_centred(stage, size.width, size.height));
    struct strip headline = strip_in(cells, NULL, inside, size.height);
    strip_centre(&headline, PEN_KEY, "%s",
                 party->is_parade ? party->portrait.variant->name : party->headline.text);
    struct box story = {inside.left, inside.top + size.height + 1, inside.width, story_rows};
    paragraph_centre(cells, box_overlap(story, inside), PEN_TEXT, party->story.text);
    struct strip foot = strip_in(cells, &screen->app->hotspots, inside, inside.height - 1);
    strip_hint(&foot, "Enter", "go on", PRESS_ENTER);
}

static void handle(struct screen *screen, const struct input_event *event)
{
    if (away_note_is_dismissal(screen->app, event))
        screen_close(screen);
}

static const struct screen_type celebration_type = {.handle = handle,
                                                    .update = portrait_keep_moving,
                                                    .paint = paint,
                                                    .free = screen_free,
                                                    .floats = true};

static void tell_of_find(struct celebration *party, const struct field *field,
                         const struct news_item *news)
{
    const struct variant *variant = &party->variants->items[news->who.variant];
    party->portrait.variant = variant;
    party->portrait.traits = news->who.traits;
    party->headline =
        tidings_of(MOOD_GLAD, "%s the %s", news_name(field, news->who), variant->name);
    party->story =
        tidings_of(MOOD_PLAIN, "It eats %s, and wins you %s.\nThe book has %d of %d.",
                   fruit_plural(variant->fruit), amount_format(news->number, "coin").text,
                   __builtin_popcount(field->state->hatched), party->variants->count);
}

void celebration_open(struct app *app, const struct field *field, const struct news_item *news)
{
    struct celebration *party = app_open(app, &celebration_type, sizeof *party);
    party->variants = &field->level->variants;
    party->is_parade = news->kind == NEWS_BOOK_FINISHED;
    party->portrait = (struct portrait){.feeling = FEELING_PETTED, .size = 1, .since = app->now};
    if (party->is_parade)
        party->story = tidings_of(MOOD_PLAIN,
                                  "All %d variants, by day %d. No ranch has a finer herd, "
                                  "and it will be as glad of you tomorrow.",
                                  party->variants->count, calendar_day(field->home));
    else
        tell_of_find(party, field, news);
}
