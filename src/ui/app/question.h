/* Questions that float over any screen. */
#ifndef WEASELS_UI_APP_QUESTION_H
#define WEASELS_UI_APP_QUESTION_H

#include "ui/app/app.h"

enum { MOST_ANSWERS = 4 };

struct question {
    const char *title;
    char text[512];
    struct answer {
        char label[64];
        uint32_t key; /* its shortcut */
        void (*act)(void *context);
    } answers[MOST_ANSWERS];
    int32_t answer_count;
    void *context;
};

/* `act` may be NULL. */
PRINTF_LIKE(4)
void question_offer(struct question *question, uint32_t key, void (*act)(void *context),
                    const char *format, ...);

/* Escape puts it away unanswered. */
void question_open(struct app *app, const struct question *question);

/* One with no answer but to go back. The title must last. */
PRINTF_LIKE(3) void question_tell(struct app *app, const char *title, const char *format, ...);

struct line_question {
    const char *title, *text;
    const char *suggestion;
    /* Gives NULL if it has acted on the line, and otherwise why not. */
    const char *(*act)(void *context, const char *line);
    void *context;
    size_t most_bytes;        /* at which typing stops; 0 for as many as a line holds */
    const char *escape_label; /* what Escape does, if it is not to go back */
    bool sits_low;            /* clear of the title's logo */
};

/* One that is answered by typing. */
void line_question_open(struct app *app, const struct line_question *question);

#endif
