#include "ui/arcade/own_level_questions.h"

#include <errno.h>
#include <string.h>

#include "arcade/live/visitor.h"
#include "arcade/publishing.h"
#include "edit/draft/own_files.h"
#include "ui/app/question.h"

/* On false the player has been told. */
static bool look_up(struct own_level *level)
{
    const struct visitor *visitor = level->app->visitor;
    const char *fault = publication_find(visitor->arcade->database, visitor_id(visitor),
                                         level->name, &level->number);
    if (fault)
        question_tell(level->app, "Not now", "%s", fault);
    return !fault;
}

static void publish(void *context)
{
    const struct own_level *level = context;
    struct app *app = level->app;
    struct problems problems = {0};
    if (publishing_add(app->visitor->arcade, &app->store, visitor_id(app->visitor), level->name,
                       &problems))
        question_tell(app, "Published",
                      "Everybody can now play %.100s, under \"" MADE_HERE_TITLE
                      "\" on the title screen.",
                      level->title);
    else
        question_tell(app, "Not published", "%s", problems_first(&problems));
    problems_clear(&problems);
}

static bool withdraw(const struct own_level *level)
{
    struct problems problems = {0};
    bool is_gone = level->number == NOT_PUBLISHED ||
                   publishing_remove(level->app->visitor->arcade, level->number, &problems);
    if (!is_gone)
        question_tell(level->app, "Not withdrawn", "%s", problems_first(&problems));
    problems_clear(&problems);
    return is_gone;
}

static void withdraw_and_tell(void *context)
{
    const struct own_level *level = context;
    if (withdraw(level))
        question_tell(level->app, "Withdrawn", "Only you have %.100s now.", level->title);
}

void own_level_ask_to_publish(struct own_level *level)
{
    if (visitor_id(level->app->visitor) == GUEST) {
        question_tell(level->app, "Not published", "A guest cannot publish a level.");
        return;
    }
    if (!look_up(level))
        return;
    struct question question = {"Publish", .context = level};
    bool is_new = level->number == NOT_PUBLISHED;
    text_append(question.text, sizeof question.text,
                is_new
                    ? "Everybody here could play a copy of %.100s, under your nickname. You must "
                      "have won it, and that win becomes its solution."
                    : "%.100s is published. A new copy that plays differently starts a new "
                      "scoreboard.",
                level->title);
    question_offer(&question, 'y', publish, is_new ? "Publish it" : "Publish it as it is now");
    if (!is_new)
        question_offer(&question, 'w', withdraw_and_tell, "Withdraw it, and its scoreboard");
    question_offer(&question, PRESS_ESCAPE, NULL, "Go back");
    question_open(level->app, &question);
}

/* A published copy goes too, since nothing would be left to withdraw it by. */
static void delete_level(void *context)
{
    const struct own_level *level = context;
    if (withdraw(level) && !own_level_remove(&level->app->store, level->name))
        question_tell(level->app, "Not deleted", "%s.", strerror(errno));
}

void own_level_ask_to_delete(struct own_level *level)
{
    if (!look_up(level))
        return;
    struct question question = {"Delete", .context = level};
    text_append(question.text, sizeof question.text, "%.100s would be gone for good%s.",
                level->title,
                level->number == NOT_PUBLISHED ? "" : ", with its published copy and scoreboard");
    question_offer(&question, PRESS_ESCAPE, NULL, "Keep it");
    question_offer(&question, 'y', delete_level, "Delete it");
    question_open(level->app, &question);
}
