#include "debug/engine/task.h"

void task_say_interrupted(struct reply *reply, const char *format, ...)
{
    reply_set(reply, "stopped", json_string("interrupt"));
    va_list arguments;
    va_start(arguments, format);
    reply_say_list(reply, format, arguments);
    va_end(arguments);
}
