/* break, watch, breaks and delete. */
#include <inttypes.h>

#include "debug/commands/actions.h"

static void say_breakpoint(struct reply *reply, const struct breakpoint *breakpoint)
{
    reply_say(reply, "%" PRId32 ": %s", breakpoint->id, breakpoint_format(breakpoint).text);
}

static void add(struct debugger *debugger, const struct breakpoint *breakpoint, struct reply *reply)
{
    const struct breakpoint *added = breakpoints_add(&debugger->breakpoints, breakpoint);
    reply_set(reply, "id", json_integer(added->id));
    say_breakpoint(reply, added);
}

void act_break(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct breakpoint breakpoint;
    breakpoint_parse(words, debugger->cursor.now.sim, &breakpoint);
    if (words_end(words))
        add(debugger, &breakpoint, reply);
}

void act_watch(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct path path = path_parse_valued(words, debugger_world(debugger));
    if (words_end(words))
        add(debugger,
            &(struct breakpoint){.trigger = ON_CHANGE, .subject = NO_SUBJECT, .watched = path},
            reply);
}

void act_breaks(struct debugger *debugger, struct words *words, struct reply *reply)
{
    if (!words_end(words))
        return;
    json_t *list = json_array();
    for (size_t i = 0; i < debugger->breakpoints.count; i++) {
        const struct breakpoint *breakpoint = &debugger->breakpoints.items[i];
        json_array_append_new(list, json_pack("{si ss}", "id", breakpoint->id, "command",
                                              breakpoint_format(breakpoint).text));
        say_breakpoint(reply, breakpoint);
    }
    reply_set(reply, "breaks", list);
    if (debugger->breakpoints.count == 0)
        reply_say(reply, "There are no breakpoints.");
}

void act_delete(struct debugger *debugger, struct words *words, struct reply *reply)
{
    bool all = words_accept(words, "all");
    int32_t id = all ? 0 : words_number(words, "N", 1, INT32_MAX);
    if (!words_end(words))
        return;
    if (all) {
        breakpoints_clear(&debugger->breakpoints);
        reply_say(reply, "Deleted every breakpoint.");
    } else if (breakpoints_delete(&debugger->breakpoints, id)) {
        reply_set(reply, "id", json_integer(id));
        reply_say(reply, "Deleted breakpoint %" PRId32 ".", id);
    } else {
        reply_fail(reply, "there is no breakpoint %" PRId32 "; 'breaks' lists them", id);
    }
}
