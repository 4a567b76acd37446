#include "debug/session.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/must.h"

struct session *session_open(const char *level, const char *replay)
{
    struct session *session = must_allocate(1, sizeof *session);
    session->debugger = debugger_new(&(struct debugger_options){0});
    if (replay)
        session_run(session, "load \"%s\" \"%s\"", level, replay);
    else
        session_run(session, "load \"%s\"", level);
    return session;
}

void session_close(struct session *session)
{
    debugger_free(session->debugger);
    reply_clear(&session->reply);
    free(session);
}

const char *session_run(struct session *session, const char *format, ...)
{
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    char *rest;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        debugger_run(session->debugger, line, &session->reply);
        ck_assert_msg(!reply_has_failed(&session->reply), "%s: %s", line,
                      reply_text(&session->reply));
    }
    return reply_text(&session->reply);
}

const char *session_refuse(struct session *session, const char *line)
{
    debugger_run(session->debugger, line, &session->reply);
    ck_assert_msg(session->reply.status == REPLY_ERROR, "'%s' was accepted", line);
    return session_field(session, "error");
}

const char *session_field(struct session *session, const char *key)
{
    const json_t *value = json_object_get(session->reply.fields, key);
    ck_assert_msg(value, "the reply has no '%s': %s", key, reply_text(&session->reply));
    char *text = must(json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY));
    snprintf(session->field, sizeof session->field, "%s",
             json_is_string(value) ? json_string_value(value) : text);
    free(text);
    return session->field;
}

const char *session_place(struct session *session)
{
    int tic = 0;
    int frame = 0;
    const char *phase = "";
    ck_assert_int_eq(json_unpack(session->reply.fields, "{si si ss}", "tic", &tic, "frame", &frame,
                                 "phase", &phase),
                     0);
    snprintf(session->field, sizeof session->field, "%d.%d %s", tic, frame, phase);
    return session->field;
}
