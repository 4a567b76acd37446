#include "ui/edit/screen/commands.h"

#include "base/table.h"
#include "screen/key_names.h"
#include "ui/app/chooser.h"
#include "ui/app/question.h"
#include "ui/edit/forms/text_pages.h"
#include "ui/edit/screen/edit_help.h"
#include "ui/edit/screen/solving.h"
#include "ui/edit/state/keeping.h"
#include "ui/edit/state/trial.h"

static bool always(const struct editor *editor)
{
    (void)editor;
    return true;
}

static bool has_picture(const struct editor *editor)
{
    return editor_level(editor) != NULL;
}

static bool is_busy(const struct editor *editor)
{
    return editor->mode->is_busy(editor);
}

static bool has_remarks(const struct editor *editor)
{
    return editor->live.reading.remark_count > 0 && !is_busy(editor);
}

static bool is_past_start(const struct editor *editor)
{
    return editor->live.moment > 0;
}

static void cancel(struct editor *editor)
{
    editor->mode->stop(editor, false);
}

static void save(struct editor *editor)
{
    editor_save(editor);
}

static void undo(struct editor *editor)
{
    cancel(editor);
    editor_undo(editor);
}

static void redo(struct editor *editor)
{
    cancel(editor);
    editor_redo(editor);
}

static void open_page(struct editor *editor, const struct form_page *page)
{
    editor->mode->stop(editor, true);
    int32_t line =
        page == &text_page && editor->mode->chosen_line ? editor->mode->chosen_line(editor) : 0;
    form_open(editor, &(struct form_request){editor->mode->pages, page, {DRAFT_LEVEL, line}});
}

static void open_options(struct editor *editor)
{
    open_page(editor, NULL);
}

static void open_text(struct editor *editor)
{
    open_page(editor, &text_page);
}

static void open_problems(struct editor *editor)
{
    open_page(editor, &problems_page);
}

static void zoom_round(struct editor *editor)
{
    edit_view_zoom(editor, -1, true);
}

static void zoom_in(struct editor *editor)
{
    edit_view_zoom(editor, -1, false);
}

static void zoom_out(struct editor *editor)
{
    edit_view_zoom(editor, 1, false);
}

TABLE_BEGIN(route_choices);
static const char *const route_choices[] = {
    [ROW(ROUTES_BOTH)] = "Both routes are shown.",
    [ROW(ROUTES_IDLE)] = "Only the routes of doing nothing are shown.",
    [ROW(ROUTES_SOLUTION)] = "Only the routes of the solution are shown.",
    [ROW(ROUTES_NONE)] = "No routes are shown.",
};
TABLE_END(route_choices, ROUTE_CHOICE_COUNT);

/* Time moves along the solution, unless only the other route is shown. */
static void show_moment(struct editor *editor, frame_count moment)
{
    bool is_idle = editor->routes == ROUTES_IDLE || !editor->live.reading.solution;
    live_show(&editor->live, is_idle ? RUN_IDLE : RUN_SOLUTION, max32(0, moment));
}

static void change_routes(struct editor *editor)
{
    editor->routes = (editor->routes + 1) % ROUTE_CHOICE_COUNT;
    if (editor->routes == ROUTES_IDLE && !editor->live.reading.solution)
        editor->routes = ROUTES_NONE;
    show_moment(editor, editor->live.moment);
    editor_say(editor, NEWS_PLAIN, "%s", route_choices[editor->routes]);
}

static void wind(struct editor *editor, int32_t tics)
{
    show_moment(editor, editor->live.moment + tics * FRAMES_PER_TIC);
}

static void wind_back_tic(struct editor *editor)
{
    wind(editor, -1);
}

static void wind_on_tic(struct editor *editor)
{
    wind(editor, 1);
}

static void wind_back_second(struct editor *editor)
{
    wind(editor, -editor->mode->world->tics_per_second);
}

static void wind_on_second(struct editor *editor)
{
    wind(editor, editor->mode->world->tics_per_second);
}

static void wind_to_start(struct editor *editor)
{
    show_moment(editor, 0);
}

static const char *go_to(void *context, const char *line)
{
    struct editor *editor = context;
    struct words words;
    words_start(&words, line);
    struct point to;
    to.x = words_number(&words, "X", 0, INT32_MAX);
    to.y = words_number(&words, "Y", 0, INT32_MAX);
    if (!words_end(&words))
        return "Give two whole numbers, such as 12 5.";
    editor_move_cursor(editor, to, false);
    return NULL;
}

static void ask_where(struct editor *editor)
{
    char here[32];
    snprintf(here, sizeof here, "%d %d", editor->cursor.x, editor->cursor.y);
    line_question_open(editor->screen.app,
                       &(struct line_question){"Go to", "X and Y, from 0 0 at the top left.", here,
                                               go_to, .context = editor});
}

static void run_key(void *context, int32_t key)
{
    const struct edit_command *command = command_for(context, (uint32_t)key);
    if (command)
        command->run(context);
}

static void add_to_menu(const struct editor *editor, const struct edit_command *commands,
                        struct chooser *menu)
{
    for (const struct edit_command *command = commands; command->label; command++) {
        char about[sizeof menu->items->about];
        snprintf(about, sizeof about, "%-7s%s", key_name(command->key).text,
                 command->about ? command->about : "");
        if (command->about && command_for(editor, command->key) == command)
            chooser_add(menu, command->label, about, (int32_t)command->key);
    }
}

void command_menu_open(struct editor *editor)
{
    struct chooser menu = {"What you can do now", .pick = run_key, .context = editor};
    add_to_menu(editor, editor->mode->commands, &menu);
    add_to_menu(editor, shared_commands, &menu);
    chooser_open(editor->screen.app, &menu);
}

const struct edit_command shared_commands[] = {
    {PRESS_ESCAPE, 0, "cancel", NULL, cancel, is_busy, true},
    {PRESS_ESCAPE, '0', "start", NULL, wind_to_start, is_past_start, true},
    {'!', 0, "problems", NULL, open_problems, has_remarks, true},
    {'Y', 0, "keep the win", "Keep the last win after all", trial_offer_win, trial_has_win_to_offer,
     true},
    {'p', 0, "play", "Play, from the moment shown", trial_play, always, true},
    {'o', 0, "options", "The level's forms", open_options, always, true},
    {'u', 0, "undo", "Undo", undo, always, true},
    {'U', PRESS_CTRL('R'), "redo", "Redo", redo, always, false},
    {PRESS_CTRL('S'), 0, "save", "Save", save, always, true},
    {'q', 0, "leave", "Leave", editor_leave, always, true},
    {'d', 0, "debug", "Debug the run shown", trial_debug, always, true},
    {'V', 0, "solve", "Can it be won, and under par?", solving_open, always, false},
    {'t', 0, "text", "The file, line by line", open_text, always, false},
    {'!', 0, "problems", "Mistakes and warnings", open_problems, always, false},
    {'r', 0, "routes", "Choose which routes show", change_routes, always, true},
    {'>', 0, "later", "Show a second later; < earlier", wind_on_second, has_picture, false},
    {'<', 0, "earlier", NULL, wind_back_second, has_picture, false},
    {'.', 0, "next tic", "Show a tic later; , earlier", wind_on_tic, has_picture, false},
    {',', 0, "last tic", NULL, wind_back_tic, has_picture, false},
    {'z', 0, "zoom", "Zoom in, and round again", zoom_round, has_picture, true},
    {'+', '=', "zoom in", NULL, zoom_in, has_picture, false},
    {'-', 'Z', "zoom out", "Zoom out", zoom_out, has_picture, false},
    {'g', 0, "go to", "Put the cursor at X Y", ask_where, has_picture, false},
    {'?', PRESS_F1, "help", NULL, edit_help_open, always, false},
    {' ', 0, "menu", NULL, command_menu_open, always, false},
    {0},
};

static const struct edit_command *find_in(const struct edit_command *commands,
                                          const struct editor *editor, uint32_t key)
{
    for (const struct edit_command *command = commands; command->label; command++)
        if ((command->key == key || command->other_key == key) &&
            (command->applies ? command->applies(editor) : !is_busy(editor)))
            return command;
    return NULL;
}

const struct edit_command *command_for(const struct editor *editor, uint32_t key)
{
    if (key == 0)
        return NULL;
    const struct edit_command *own =
        has_picture(editor) ? find_in(editor->mode->commands, editor, key) : NULL;
    return own ? own : find_in(shared_commands, editor, key);
}
