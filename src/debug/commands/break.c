/* break, tbreak, watch, breaks, delete, disable, enable and ignore. */
#include <inttypes.h>

#include "debug/commands/actions.h"

static void say_breakpoint(struct reply *reply, const struct breakpoint *breakpoint)
{
    char note[64] = "";
    if (breakpoint->is_disabled)
        text_append(note, sizeof note, "  (disabled)");
    if (breakpoint->to_ignore > 0)
        text_append(note, sizeof note, "  (hits to ignore: %" PRId32 ")", breakpoint->to_ignore);
    reply_say(reply, "%" PRId32 ": %s%s", breakpoint->id, breakpoint_format(breakpoint).text, note);
}

static void add(struct debugger *debugger, const struct breakpoint *breakpoint, struct words *words,
                struct reply *reply)
{
    if (!words_end(words))
        return;
    const struct breakpoint *added = breakpoints_add(&debugger->breakpoints, breakpoint);
    reply_set(reply, "id", json_integer(added->id));
    say_breakpoint(reply, added);
}

void act_break(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct breakpoint breakpoint;
    breakpoint_parse(words, debugger->cursor.now.sim, &breakpoint);
    add(debugger, &breakpoint, words, reply);
}

void act_tbreak(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct breakpoint breakpoint;
    breakpoint_parse(words, debugger->cursor.now.sim, &breakpoint);
    breakpoint.is_temporary = true;
    add(debugger, &breakpoint, words, reply);
}

void act_watch(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct breakpoint breakpoint;
    watch_parse(words, debugger->cursor.now.sim, &breakpoint);
    add(debugger, &breakpoint, words, reply);
}

void act_breaks(struct debugger *debugger, struct words *words, struct reply *reply)
{
    if (!words_end(words))
        return;
    json_t *list = json_array();
    for (size_t i = 0; i < debugger->breakpoints.count; i++) {
        const struct breakpoint *breakpoint = &debugger->breakpoints.items[i];
        json_array_append_new(list,
                              json_pack("{si ss sb si}", "id", breakpoint->id, "command",
                                        breakpoint_format(breakpoint).text, "enabled",
                                        !breakpoint->is_disabled, "ignore", breakpoint->to_ignore));
        say_breakpoint(reply, breakpoint);
    }
    reply_set(reply, "breaks", list);
    if (debugger->breakpoints.count == 0)
        reply_say(reply, "There are no breakpoints.");
}

/* NULL, and the reply has failed, if there is none. */
static struct breakpoint *find(struct debugger *debugger, int32_t id, struct reply *reply)
{
    struct breakpoint *breakpoint = breakpoints_find(&debugger->breakpoints, id);
    if (breakpoint)
        reply_set(reply, "id", json_integer(id));
    else
        reply_fail(reply, "there is no breakpoint %" PRId32 "; 'breaks' lists them", id);
    return breakpoint;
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
    } else if (find(debugger, id, reply)) {
        breakpoints_delete(&debugger->breakpoints, id);
        reply_say(reply, "Deleted breakpoint %" PRId32 ".", id);
    }
}

/* With no number it means all, as in gdb. */
static void set_disabled(struct debugger *debugger, struct words *words, bool is_disabled,
                         struct reply *reply)
{
    struct breakpoints *breakpoints = &debugger->breakpoints;
    bool all = !words_remain(words) || words_accept(words, "all");
    int32_t id = all ? 0 : words_number(words, "N", 1, INT32_MAX);
    if (!words_end(words) || (!all && !find(debugger, id, reply)))
        return;
    for (size_t i = 0; i < breakpoints->count; i++)
        if (all || breakpoints->items[i].id == id) {
            breakpoints->items[i].is_disabled = is_disabled;
            say_breakpoint(reply, &breakpoints->items[i]);
        }
    breakpoints->edition++;
    if (breakpoints->count == 0)
        reply_say(reply, "There are no breakpoints.");
}

void act_disable(struct debugger *debugger, struct words *words, struct reply *reply)
{
    set_disabled(debugger, words, true, reply);
}

void act_enable(struct debugger *debugger, struct words *words, struct reply *reply)
{
    set_disabled(debugger, words, false, reply);
}

void act_ignore(struct debugger *debugger, struct words *words, struct reply *reply)
{
    int32_t id = words_number(words, "N", 1, INT32_MAX);
    int32_t count = words_number(words, "COUNT", 0, INT32_MAX);
    struct breakpoint *breakpoint = words_end(words) ? find(debugger, id, reply) : NULL;
    if (!breakpoint)
        return;
    breakpoint->to_ignore = count;
    say_breakpoint(reply, breakpoint);
}
