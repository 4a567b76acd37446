#include "ui/edit/state/keeping.h"

#include <stdlib.h>

#include "base/must.h"
#include "edit/draft/disk.h"
#include "edit/draft/own_levels.h"
#include "ui/app/question.h"
#include "ui/widgets/figures.h"

enum { LOOK_INTERVAL = SECOND / 2 };

static const char *level_name(const struct editor *editor)
{
    return path_file_name(editor->draft->files[DRAFT_LEVEL].path);
}

static enum disk_news look_at_disk(struct editor *editor)
{
    enum disk_news news = draft_look_at_disk(editor->draft, editor->cursor);
    if (reading_stamp(&editor->live.reading, editor->draft) != editor->live.stamp)
        editor_read(editor);
    if (news == DISK_UNCHANGED)
        return news;
    editor_after_jump(editor);
    if (news == DISK_CLASHES)
        editor_say(editor, NEWS_BAD,
                   "%s has changed on disk, where you have too. Ctrl-S asks what to do.",
                   path_file_name(draft_clash(editor->draft)->path));
    else
        editor_say(editor, NEWS_PLAIN, "The file has changed on disk: %s.",
                   news == DISK_MERGED ? "that change is now merged with yours"
                                       : "this is the new one");
    return news;
}

static bool end_clashes(struct editor *editor, enum clash_remedy remedy)
{
    struct problems problems = {0};
    bool is_done = draft_end_clashes(editor->draft, remedy, editor->cursor, &problems);
    editor_after_jump(editor);
    if (!is_done)
        editor_say_problem(editor, &problems);
    return is_done;
}

static void take_theirs(void *editor)
{
    if (end_clashes(editor, REMEDY_TAKE_THEIRS))
        editor_say(editor, NEWS_PLAIN, "This is the one on disk. u brings yours back.");
}

static void keep_both(void *editor)
{
    if (end_clashes(editor, REMEDY_KEEP_BOTH))
        editor_save(editor);
}

static void ask_about_clash(struct editor *editor, const struct draft_file *file)
{
    struct question question = {"Not saved", .context = editor};
    text_append(question.text, sizeof question.text,
                "%s has been changed on disk by another program, and the changes cannot be merged "
                "with yours.",
                path_file_name(file->path));
    char *old = must(path_unused_old(file->path));
    question_offer(&question, PRESS_ESCAPE, NULL, "Leave both as they are");
    question_offer(&question, 't', take_theirs, "Take the one on disk; undo has yours");
    question_offer(&question, 'm', keep_both, "Save mine; keep theirs as %s", path_file_name(old));
    free(old);
    question_open(editor->screen.app, &question);
}

static const char *save_copy_as(void *context, const char *title)
{
    struct editor *editor = context;
    struct problems problems = {0};
    char *path = own_level_add(&editor->screen.app->store, editor->draft,
                               &editor->live.reading.named, title, &problems);
    if (!path) {
        editor_say_problem(editor, &problems);
        return editor->message.text;
    }
    editor_say(editor, NEWS_GOOD, "The copy is among Your levels, as %s.", path_file_name(path));
    free(path);
    return NULL;
}

static void ask_for_title(void *context)
{
    struct editor *editor = context;
    const struct level *level = editor_level(editor);
    line_question_open(editor->screen.app,
                       &(struct line_question){"Save a copy", "What is its title?",
                                               level ? level->title : "", save_copy_as,
                                               .context = editor});
}

static void offer_copy(struct editor *editor, struct problems *problems)
{
    struct question question = {"Not saved", .context = editor};
    text_append(question.text, sizeof question.text, "%s.", editor_first_problem(editor, problems));
    problems_clear(problems);
    question_offer(&question, PRESS_ESCAPE, NULL, "Go on editing");
    question_offer(&question, 'c', ask_for_title, "Save a copy among Your levels");
    question_open(editor->screen.app, &question);
}

static void tell_of_save(struct editor *editor, const struct problems *warnings, bool has_merged)
{
    size_t mistakes = editor->live.reading.mistake_count;
    if (warnings->count > 0)
        editor_say(editor, NEWS_BAD, "Saved. %s", editor_first_problem(editor, warnings));
    else if (mistakes > 0)
        editor_say(editor, NEWS_BAD, "Saved %s, with %s. ! shows where.", level_name(editor),
                   amount_format((int32_t)mistakes, "mistake").text);
    else
        editor_say(editor, NEWS_GOOD, "Saved %s%s.", level_name(editor),
                   has_merged ? ", with the change that was made on disk" : "");
}

bool editor_save(struct editor *editor)
{
    editor->mode->stop(editor, true);
    bool has_merged = look_at_disk(editor) != DISK_UNCHANGED;
    const struct draft_file *clash = draft_clash(editor->draft);
    if (clash) {
        ask_about_clash(editor, clash);
        return false;
    }
    struct problems warnings = {0};
    struct problems problems = {.warnings = &warnings};
    bool is_saved = draft_save(editor->draft, &problems);
    editor_catch_up(editor);
    if (is_saved)
        tell_of_save(editor, &warnings, has_merged);
    else
        offer_copy(editor, &problems);
    problems_clear(&warnings);
    editor->rescue_at = editor->screen.app->now;
    return is_saved;
}

static void save_and_leave(void *context)
{
    struct editor *editor = context;
    if (editor_save(editor))
        screen_close(&editor->screen);
}

static void discard_and_leave(void *context)
{
    struct editor *editor = context;
    editor->is_discarded = true;
    screen_close(&editor->screen);
}

void editor_leave(struct editor *editor)
{
    editor->mode->stop(editor, true);
    if (!draft_is_unsaved(editor->draft)) {
        screen_close(&editor->screen);
        return;
    }
    struct question question = {"Save your changes?", .context = editor};
    text_append(question.text, sizeof question.text, "%s has changes that are not saved.",
                level_name(editor));
    question_offer(&question, 'y', save_and_leave, "Yes: save, and leave");
    question_offer(&question, 'n', discard_and_leave, "No: leave without them");
    question_offer(&question, PRESS_ESCAPE, NULL, "Go on editing");
    question_open(editor->screen.app, &question);
}

int64_t editor_keep_up(struct editor *editor)
{
    struct app *app = editor->screen.app;
    /* Lines must not move under a form or a gesture. */
    if (app->now >= editor->look_at && app->top == &editor->screen &&
        !editor->mode->is_busy(editor))
        look_at_disk(editor);
    if (app->now >= editor->look_at)
        editor->look_at = app->now + LOOK_INTERVAL;
    if (app->now >= editor->rescue_at) {
        rescue_keep(&editor->rescue, &app->store, editor->draft);
        editor->rescue_at = CLIENT_NEVER;
    }
    return sooner(editor->look_at, editor->rescue_at);
}
