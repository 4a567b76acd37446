#include "ui/menus/lobby.h"

#include <string.h>

#include "arcade/live/visitor.h"
#include "arcade/records/publications.h"
#include "base/table.h"
#include "ui/app/question.h"
#include "ui/arcade/activities.h"
#include "ui/arcade/watch_screen.h"
#include "ui/arcade/welcome.h"
#include "ui/menus/level_list.h"
#include "ui/play/screen/scoreboard_screen.h"
#include "ui/widgets/panel.h"

/* The rows are these, and then the other visitors. */
enum door { DOOR_SCOREBOARD, DOOR_MADE_HERE, DOOR_KEY, DOOR_HIDING, DOOR_COUNT };

/* Clicks on its rows are told from those on the title's by this. */
enum { FIRST_LOBBY_ITEM = 1 << 16, LEAST_NAME_WIDTH = 12, WATCH_KEY = 'w' };

static const struct crowd *crowd_of(const struct lobby *lobby)
{
    return &lobby->app->visitor->crowd;
}

static bool is_guest(const struct lobby *lobby)
{
    return visitor_id(lobby->app->visitor) == GUEST;
}

void lobby_close(struct lobby *lobby)
{
    campaign_close(&lobby->made_here);
}

void lobby_read(struct lobby *lobby)
{
    lobby_close(lobby);
    struct shelf shelf = shelf_read();
    const struct shelved_pack *pack = shelf_find(&shelf, MADE_HERE);
    if (pack)
        lobby->made_here = campaign_of_shelved(pack);
    shelf_free(&shelf);
}

static void keep_choice(struct lobby *lobby)
{
    const struct crowd *crowd = crowd_of(lobby);
    lobby->menu.count = DOOR_COUNT + (int32_t)crowd->count;
    for (int32_t i = 0; i < (int32_t)crowd->count; i++)
        if (strcmp(crowd->items[i].seat.text, lobby->chosen_seat.text) == 0)
            lobby->menu.chosen = DOOR_COUNT + i;
    lobby->menu.chosen = min32(lobby->menu.chosen, lobby->menu.count - 1);
}

static void open_made_here(struct lobby *lobby)
{
    lobby_read(lobby);
    if (lobby->made_here.count > 0)
        level_list_open(lobby->app, campaign_reopen(&lobby->made_here));
    else
        question_tell(lobby->app, MADE_HERE_TITLE,
                      "Nobody has published a level yet. Make one under \"Your levels\", win it, "
                      "and press p there.");
}

static void add_key(const struct lobby *lobby)
{
    struct app *app = lobby->app;
    const struct visitor *visitor = app->visitor;
    if (is_guest(lobby) && visitor->key) {
        welcome_open(app);
        return;
    }
    struct join_code code;
    const char *fault =
        is_guest(lobby)
            ? "Connect with an SSH key, and you can have a nickname. ssh-keygen makes one."
            : account_issue_code(visitor->arcade->database, visitor_id(visitor),
                                 app->read_calendar(NULL), &code);
    if (fault)
        question_tell(app, "Your key", "%s", fault);
    else
        question_tell(app, "Add another key",
                      "Connect with the other key within %d minutes, and where it asks for a "
                      "nickname, type\n\n%s\n\nThe code works once. Whoever uses it is you.",
                      JOIN_CODE_MINUTES, code.text);
}

static void watch(const struct lobby *lobby, int32_t index)
{
    if (crowd_of(lobby)->count > 0)
        watch_screen_open(lobby->app, crowd_of(lobby)->items[max32(0, index)].seat);
}

static void pick(struct lobby *lobby)
{
    struct app *app = lobby->app;
    switch (lobby->menu.chosen) {
    case DOOR_SCOREBOARD:
        scoreboard_screen_open(app, NULL);
        break;
    case DOOR_MADE_HERE:
        open_made_here(lobby);
        break;
    case DOOR_KEY:
        add_key(lobby);
        break;
    case DOOR_HIDING:
        if (!visitor_hide(app->visitor, !app->visitor->presence.is_hidden))
            notices_add_unsaved(&app->notices, "that choice");
        break;
    default:
        watch(lobby, lobby->menu.chosen - DOOR_COUNT);
    }
}

static void take_pointing(struct lobby *lobby, const struct input_event *event, int32_t item)
{
    lobby->app->changed |= !lobby->has_choice || lobby->menu.chosen != item;
    lobby->has_choice = true;
    lobby->menu.chosen = min32(item, lobby->menu.count - 1);
    if (event->kind == INPUT_KEY)
        pick(lobby);
}

static bool take(struct lobby *lobby, const struct input_event *event)
{
    struct app *app = lobby->app;
    enum control control = menu_control(app, event);
    bool is_key = event->kind == INPUT_KEY;
    int32_t item = key_item(is_key ? event->key : hotspots_key(&app->hotspots, event->cell));
    if (item >= FIRST_LOBBY_ITEM && (is_key || event->kind == INPUT_MOUSE_MOVE)) {
        take_pointing(lobby, event, item - FIRST_LOBBY_ITEM);
    } else if (item >= 0 && (is_key || event->kind == INPUT_MOUSE_MOVE)) {
        app->changed |= lobby->has_choice;
        lobby->has_choice = false;
        return false;
    } else if (control == CONTROL_LEFT || control == CONTROL_RIGHT || control == CONTROL_NEXT) {
        lobby->has_choice = control == CONTROL_NEXT ? !lobby->has_choice : control == CONTROL_RIGHT;
    } else if (is_key && event->key == WATCH_KEY && !control_is_move(control)) {
        watch(lobby, lobby->has_choice ? lobby->menu.chosen - DOOR_COUNT : 0);
    } else if (!lobby->has_choice || control == CONTROL_LEAVE || control == CONTROL_HELP) {
        return false;
    } else if (menu_handle(&lobby->menu, app, event)) {
        pick(lobby);
    }
    return true;
}

bool lobby_handle(struct lobby *lobby, const struct input_event *event)
{
    keep_choice(lobby);
    bool is_taken = take(lobby, event);
    int32_t index = lobby->menu.chosen - DOOR_COUNT;
    lobby->chosen_seat = index >= 0 ? crowd_of(lobby)->items[index].seat : (struct seat_name){""};
    return is_taken;
}

static int32_t greeting_rows(const struct lobby *lobby, int32_t width)
{
    const char *greeting = lobby->app->visitor->arcade->rules.greeting;
    return *greeting ? paragraph_rows(greeting, max32(1, width)) : 0;
}

int32_t lobby_height(const struct lobby *lobby, int32_t width)
{
    return greeting_rows(lobby, width - PANEL_EXTRA_WIDTH) + DOOR_COUNT + 1 +
           max32(1, (int32_t)crowd_of(lobby)->count) + PANEL_EXTRA_HEIGHT;
}

static struct menu_row begin_row(const struct lobby *lobby, struct cells *cells, struct box box,
                                 int32_t index)
{
    return menu_row_begin(lobby->app, cells, box, index,
                          lobby->has_choice && lobby->menu.chosen == index,
                          FIRST_LOBBY_ITEM + index);
}

static void paint_door(const struct lobby *lobby, struct menu_row *row,
                       const struct progress *progress)
{
    TABLE_BEGIN(labels);
    const char *const labels[] = {
        [ROW(DOOR_SCOREBOARD)] = "Scoreboard",
        [ROW(DOOR_MADE_HERE)] = MADE_HERE_TITLE,
        [ROW(DOOR_KEY)] = is_guest(lobby) ? "Take a name" : "Add another key",
        [ROW(DOOR_HIDING)] = "Let others watch me",
    };
    TABLE_END(labels, DOOR_COUNT);
    if (row->index == DOOR_MADE_HERE && lobby->made_here.count > 0)
        strip_right(&row->strip, menu_pen(row, PEN_QUIET), "%d/%d",
                    campaign_count_won(&lobby->made_here, progress), lobby->made_here.count);
    if (row->index == DOOR_HIDING)
        strip_right(&row->strip, menu_pen(row, PEN_COOL),
                    lobby->app->visitor->presence.is_hidden ? "no" : "yes");
    strip_text(&row->strip, menu_pen(row, PEN_TEXT), "%s", labels[row->index]);
}

static void paint_other(const struct presence *other, struct menu_row *row)
{
    bool plays = other->activity == ACTIVITY_PLAYING;
    int32_t column = row->strip.left + LEAST_NAME_WIDTH;
    strip_text(&row->strip, menu_pen(row, plays ? PEN_GOOD : PEN_TEXT), "%s ",
               other->account.nickname.text);
    row->strip.left = min32(row->strip.right, max32(row->strip.left, column));
    strip_text(&row->strip, menu_pen(row, plays ? PEN_TEXT : PEN_QUIET), "%s",
               activity_words(other));
}

static void paint_crowd(struct lobby *lobby, struct cells *cells, struct box box)
{
    const struct crowd *crowd = crowd_of(lobby);
    if (box.height < 2)
        return;
    struct strip strip = strip_in(cells, &lobby->app->hotspots, box, 0);
    strip_text(&strip, PEN_STRONG, "Playing now");
    if (crowd->count > 0) {
        strip_text(&strip, PEN_QUIET, " %zu", crowd->count);
        struct strip corner = strip;
        corner.left = strip.right - cells_text_width("w watch");
        strip_hint(&corner, "w", "watch", WATCH_KEY);
        strip.right -= cells_text_width(" w watch");
    }
    strip_text(&strip, PEN_FAINT, " ");
    strip_rule(&strip);
    box = box_below(box, 1);
    if (crowd->count == 0)
        paragraph_paint(cells, box, PEN_QUIET, "Nobody else is here.");

    struct menu others = {(int32_t)crowd->count, max32(0, lobby->menu.chosen - DOOR_COUNT),
                          .first = lobby->menu.first};
    menu_scroll(&others, box.height);
    lobby->menu.first = others.first;
    lobby->menu.shown = others.shown;
    for (int32_t i = 0; i < others.shown; i++) {
        struct menu_row row =
            begin_row(lobby, cells, box_below(box, i), DOOR_COUNT + others.first + i);
        paint_other(&crowd->items[others.first + i].presence, &row);
    }
    menu_paint_more(&others, cells, box);
}

void lobby_paint(struct lobby *lobby, struct cells *cells, struct box box,
                 const struct progress *progress)
{
    enum { CROWD_ROWS = 2 };
    const struct visitor *visitor = lobby->app->visitor;
    keep_choice(lobby);
    struct box inside = panel_paint(cells, box,
                                    is_guest(lobby) ? "Guest: nothing is kept"
                                                    : visitor->presence.account.nickname.text);
    struct strip frame = strip_in(cells, NULL, box_grown(box, -2, 0), box.height - 1);
    if (!lobby->has_choice && bindings_has_key(&lobby->app->settings.bindings, CONTROL_NEXT))
        strip_right(&frame, PEN_KEY, " %s ",
                    bindings_name(&lobby->app->settings.bindings, CONTROL_NEXT).text);
    struct box greeting = inside;
    greeting.height =
        clamp32(inside.height - DOOR_COUNT - CROWD_ROWS, 0, greeting_rows(lobby, inside.width));
    paragraph_paint(cells, greeting, PEN_COOL, visitor->arcade->rules.greeting);
    inside = box_below(inside, greeting.height);
    for (int32_t door = 0; door < min32(DOOR_COUNT, inside.height); door++) {
        struct menu_row row = begin_row(lobby, cells, box_below(inside, door), door);
        paint_door(lobby, &row, progress);
    }
    paint_crowd(lobby, cells, box_below(inside, DOOR_COUNT));
}

const char *lobby_about(const struct lobby *lobby)
{
    TABLE_BEGIN(purposes);
    const char *const purposes[] = {
        [ROW(DOOR_SCOREBOARD)] = "Who leads, over all the levels.",
        [ROW(DOOR_MADE_HERE)] = "Levels by this arcade's players.",
        [ROW(DOOR_KEY)] = is_guest(lobby) ? "Keep what you do from then on."
                                          : "Be yourself from another machine.",
        [ROW(DOOR_HIDING)] = "If not, you are not listed either.",
    };
    TABLE_END(purposes, DOOR_COUNT);
    return lobby->menu.chosen < DOOR_COUNT ? purposes[lobby->menu.chosen] : "Watch them, live.";
}
