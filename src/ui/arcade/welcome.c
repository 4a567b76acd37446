#include "ui/arcade/welcome.h"

#include "arcade/live/visitor.h"
#include "ui/app/question.h"

static const char *enrol(void *context, const char *line)
{
    struct app *app = context;
    const char *complaint = visitor_enrol(app->visitor, line, app->read_calendar(NULL));
    if (!complaint)
        app_change_player(app);
    return complaint;
}

void welcome_open(struct app *app)
{
    const char *greeting = app->visitor->arcade->rules.greeting;
    char text[GREETING_SIZE + 256] = "";
    text_append(text, sizeof text,
                "%s%sType a nickname, then Enter. If you already play here with another key, type "
                "the code that \"Add another key\" gives you there.",
                greeting, *greeting ? "\n\n" : "");
    if (path_is_folder(app->visitor->folder))
        text_append(text, sizeof text, " What you have done as a guest is not carried over.");
    line_question_open(
        app, &(struct line_question){"Your key is new here", text, "", enrol, .context = app,
                                     .escape_label = "play as a guest", .sits_low = true});
    app->visitor->is_at_door = true;
}
