#include "ui/ranch/pages/pages.h"

#include <string.h>

#include "base/array.h"
#include "ui/ranch/pages/board.h"
#include "ui/ranch/pages/book.h"
#include "ui/ranch/pages/book_text.h"
#include "ui/ranch/pages/card.h"
#include "ui/ranch/pages/herd_list.h"
#include "ui/ranch/pages/market.h"
#include "ui/ranch/portrait.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/panel.h"

enum { WIDEST = 168, TALLEST = 52, ROOMY_ROWS = 16, HINT_GAP = 2 };

static const struct page *const pages[] = {&herd_page, &card_page, &book_page, &shop_page,
                                           &board_page};

static const struct page *find_page(const struct field *field, enum control opener)
{
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        if (pages[i]->opener == opener && pages[i]->is_offered(field))
            return pages[i];
    return NULL;
}

/* A `y` that came for a question which was never asked is not taken for a page's second key. */
static bool is_stray_yes(const struct app *app, const struct input_event *event,
                         enum control control)
{
    return control != CONTROL_NONE && event->key == 'y' &&
           strcmp(bindings_name(&app->settings.bindings, control).text, "y") != 0;
}

static void handle(struct screen *screen, const struct input_event *event)
{
    struct desk *desk = (struct desk *)screen;
    enum control control = menu_control(screen->app, event);
    const struct page *page = find_page(desk->field, control);
    if (page && is_stray_yes(screen->app, event, control))
        return;
    if (event->kind == INPUT_KEY)
        desk->message[0] = '\0';
    desk_begin_deed(desk, NULL);
    if (control == CONTROL_LEAVE && desk->marked != NOBODY)
        desk->marked = NOBODY;
    else if (control == CONTROL_LEAVE || control == desk->page->opener)
        screen_close(screen);
    else if (control == CONTROL_UNDO && desk->field->level->tended)
        desk_undo(desk);
    else if (page)
        desk_turn_to(desk, page);
    else
        desk->page->handle(desk, event, control);
}

static const struct screen_type floating_type, covering_type;

static int64_t update(struct screen *screen)
{
    /* The portrait is always moving, and a hidden field is not worth drawing each time. */
    struct point size = screen->app->size;
    screen->type = size.x <= WIDEST && size.y <= TALLEST ? &covering_type : &floating_type;
    const struct clerk *clerk = &((struct desk *)screen)->clerk;
    int64_t wake_at = portrait_keep_moving(screen);
    return clerk->poll ? sooner(wake_at, clerk->poll(clerk->context)) : wake_at;
}

/* Where there is too little room, the other pages have only their keys. */
static void paint_tabs(const struct desk *desk, struct strip *strip)
{
    enum { ROOM_FOR_TITLES = 48 };
    const struct bindings *bindings = &desk->screen.app->settings.bindings;
    if (desk->field->home)
        strip_right(strip, PEN_KEY, " %s ", amount_format(desk->field->home->coins, "coin").text);
    bool has_titles = strip_room(strip) >= ROOM_FOR_TITLES || !desk->field->home;
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        const struct page *page = pages[i];
        int32_t from = strip->left;
        if (page == desk->page) {
            strip_text(strip, PEN_CHOSEN, " %s ", page->title);
        } else if (page->is_offered(desk->field)) {
            strip_text(strip, PEN_KEY, " %s ", bindings_name(bindings, page->opener).text);
            if (has_titles)
                strip_text(strip, PEN_TEXT, "%s ", page->title);
            strip_link(strip, from, control_as_key(page->opener));
        }
        if (has_titles && strip->left > from)
            strip->left = min32(strip->left + 1, strip->right);
    }
}

/* From the top of the box, on as many rows as they need, which it returns. */
static int32_t lay_out_hints(const struct desk *desk, struct cells *cells, struct box box)
{
    struct app *app = desk->screen.app;
    struct page_hints hints = {0};
    if (desk->page->list_hints)
        desk->page->list_hints(desk, &hints);
    int32_t rows = 0;
    int32_t used = 0;
    for (int32_t i = 0; i < hints.count; i++) {
        const struct page_hint *hint = &hints.items[i];
        int32_t width =
            cells_text_width(bindings_name(&app->settings.bindings, hint->control).text) + 1 +
            cells_text_width(hint->label);
        if (rows == 0 || used + width > box.width) {
            rows++;
            used = 0;
        }
        struct strip strip = strip_in(cells, &app->hotspots, box, rows - 1);
        strip.left += used;
        menu_hint(app, &strip, hint->control, hint->label);
        used += width + HINT_GAP;
    }
    return rows;
}

/* It ends on the box's last row, and covers what it must. */
static void paint_message(const struct desk *desk, struct cells *cells, struct box box)
{
    box = box_below(box, max32(0, box.height - paragraph_rows(desk->message, box.width)));
    cells_fill(cells, box, PEN_TEXT);
    paragraph_paint(cells, box, desk->message_pen, desk->message);
}

static void paint_foot(const struct desk *desk, struct strip *strip)
{
    int32_t from = strip->left;
    strip_text(strip, PEN_TEXT, " ");
    strip_hint(strip, "Esc", desk->marked == NOBODY ? "close" : "cancel", PRESS_ESCAPE);
    if (desk->deed_count > 0 || desk->deed.commands > 0)
        menu_hint(desk->screen.app, strip, CONTROL_UNDO, "undo");
    desk->page->paint_foot(desk, strip);
    /* Hints are painted word by word, and the frame must not show between. */
    for (int32_t x = from; x < strip->left - 1; x++)
        if (cells_at(strip->cells, x, strip->row)->glyph == U'─')
            cells_put(strip->cells, (struct point){x, strip->row}, ' ', PEN_TEXT);
}

static void paint(struct screen *screen, struct cells *cells)
{
    struct desk *desk = (struct desk *)screen;
    struct box frame = box_centred(cells_bounds(cells), WIDEST, TALLEST);
    struct box inside = panel_paint(cells, frame, NULL);
    struct box edges = box_grown(frame, -PANEL_EXTRA_WIDTH / 2, 0);
    if (box_is_empty(inside))
        return;
    struct strip strip = strip_in(cells, &screen->app->hotspots, edges, 0);
    paint_tabs(desk, &strip);
    strip = strip_in(cells, &screen->app->hotspots, edges, edges.height - 1);
    paint_foot(desk, &strip);

    int32_t hint_rows = lay_out_hints(desk, cells, (struct box){.width = inside.width});
    struct box body = inside;
    body.height = max32(0, inside.height - hint_rows);
    lay_out_hints(desk, cells, box_below(inside, body.height));
    bool has_message_row = hint_rows > 0 && inside.height >= ROOMY_ROWS;
    struct box above_hints = body;
    body.height -= has_message_row;
    desk->page->paint(desk, cells, body);
    paint_message(desk, cells, has_message_row ? above_hints : inside);
}

static void free_desk(struct screen *screen)
{
    roll_free(&((struct desk *)screen)->roll);
    screen_free(screen);
}

static const struct screen_type covering_type = {
    .handle = handle, .update = update, .paint = paint, .free = free_desk};
static const struct screen_type floating_type = {
    .handle = handle, .update = update, .paint = paint, .free = free_desk, .floats = true};

bool pages_open(struct app *app, const struct clerk *clerk, enum control opener, int32_t actor)
{
    const struct field *field = clerk->field;
    const struct page *page = find_page(field, opener);
    if (!page)
        return false;
    struct desk *desk = app_open(app, &floating_type, sizeof *desk);
    desk->clerk = *clerk;
    desk->field = field;
    desk->known = book_known(&app->store, field);
    desk->roll = roll_make(field, field->home ? ROLL_NEEDS : ROLL_BREEDING);
    desk->herd.count = desk->roll.count;
    desk_choose_animal(desk, actor);
    desk_turn_to(desk, page);
    return true;
}
