#include "ui/edit/state/editor.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "edit/text/value.h"

/* Soon enough that a kill loses little, and not at every key. */
enum { RESCUE_DELAY = SECOND / 2 };

void editor_say(struct editor *editor, enum news news, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->message.text, sizeof editor->message.text, format, arguments);
    va_end(arguments);
    editor->message.news = news;
    editor->screen.app->changed = true;
}

const char *editor_first_problem(const struct editor *editor, const struct problems *problems)
{
    const char *message = problems_first(problems);
    const char *bare = path_past_folder_of(editor->draft->files[DRAFT_LEVEL].path, message);
    return bare ? bare : message;
}

void editor_say_problem(struct editor *editor, struct problems *problems)
{
    editor_say(editor, NEWS_BAD, "%s", editor_first_problem(editor, problems));
    problems_clear(problems);
}

static const struct edit_mode *mode_for_text(const struct editor *editor)
{
    struct ini_line line = source_find(*editor_text(editor), "level", "kind");
    const struct edit_mode *mode = editor->modes[0];
    for (const struct edit_mode *const *each = editor->modes; *each && line.number; each++)
        if (value_find_word(&line, 0, (const char *const[]){(*each)->world->name, NULL}) == 0)
            mode = *each;
    return mode;
}

/* That of the level's world; or by the text, if its mistakes leave no level. */
static const struct edit_mode *fitting_mode(const struct editor *editor)
{
    for (const struct edit_mode *const *each = editor->modes; *each && editor_level(editor); each++)
        if ((*each)->world == editor_level(editor)->world)
            return *each;
    return mode_for_text(editor);
}

void editor_read(struct editor *editor)
{
    live_read(&editor->live, editor->draft, mode_for_text(editor)->patch);
    editor->screen.app->changed = true;
}

void editor_catch_up(struct editor *editor)
{
    if (live_is_behind(&editor->live, editor->draft))
        editor_read(editor);
}

static void plan_rescue(struct editor *editor)
{
    editor->rescue_at = sooner(editor->rescue_at, editor->screen.app->now + RESCUE_DELAY);
}

bool editor_commit(struct editor *editor, const char *format, ...)
{
    if (editor->draft->fence) {
        editor_catch_up(editor);
        size_t trespasses = reading_count_trespasses(&editor->live.reading);
        if (trespasses > editor->trespasses) {
            draft_revert(editor->draft);
            editor_say(editor, NEWS_BAD, FENCE_REFUSAL);
            return false;
        }
        editor->trespasses = trespasses;
    }
    char label[96];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label, sizeof label, format, arguments);
    va_end(arguments);
    if (draft_settle(editor->draft, label, editor->cursor))
        plan_rescue(editor);
    return true;
}

static struct point on_level(const struct editor *editor, struct point at)
{
    const struct level *level = editor_level(editor);
    if (!level)
        return editor->cursor;
    int32_t past = level->world->tiled ? 0 : 1;
    return (struct point){clamp32(at.x, 0, level->width - 1 + past),
                          clamp32(at.y, 0, level->height - 1 + past)};
}

void editor_after_jump(struct editor *editor)
{
    editor_catch_up(editor);
    editor->trespasses = reading_count_trespasses(&editor->live.reading);
    editor->cursor = on_level(editor, editor->cursor);
    plan_rescue(editor);
    const struct edit_mode *mode = fitting_mode(editor);
    if (mode == editor->mode) {
        mode->after_jump(editor);
        return;
    }
    if (editor->mode)
        editor->mode->free(editor->tools);
    editor->mode = mode;
    editor->view.zoom = 0;
    editor->tools = mode->start(editor);
}

static void arrive(struct editor *editor, const struct draft_step *step, const char *done,
                   const char *none)
{
    if (!step) {
        editor_say(editor, NEWS_PLAIN, "%s", none);
        return;
    }
    if (step->cursor.x >= 0)
        editor->cursor = step->cursor;
    editor->view.follows_cursor = true;
    editor_say(editor, NEWS_PLAIN, "%s: %s.", done, step->label);
    editor_after_jump(editor);
}

void editor_undo(struct editor *editor)
{
    arrive(editor, draft_undo(editor->draft), "Undone", "There is nothing to undo.");
}

void editor_redo(struct editor *editor)
{
    arrive(editor, draft_redo(editor->draft), "Redone", "There is nothing to redo.");
}

void editor_move_cursor(struct editor *editor, struct point to, bool by_mouse)
{
    to = on_level(editor, to);
    editor->view.follows_cursor = !by_mouse;
    if (by_mouse && points_same(to, editor->cursor))
        return;
    editor->cursor = to;
    editor->screen.app->changed = true;
    editor->mode->cursor_moved(editor, by_mouse);
}
