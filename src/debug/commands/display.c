/* display and undisplay. */
#include <inttypes.h>
#include <string.h>

#include "debug/commands/actions.h"

static void add(struct displays *displays, const struct sim *sim, struct words *words,
                struct reply *reply)
{
    struct expression expression;
    expression_parse(words, sim, &expression);
    condition_check_names(&expression, sim, words);
    if (displays->count == MOST_DISPLAYS)
        words_fail(words, "at most %d values can be displayed", MOST_DISPLAYS);
    if (!words_end(words))
        return;
    displays->items[displays->count++] = (struct display_entry){++displays->last_id, expression};
    reply_set(reply, "id", json_integer(displays->last_id));
}

void act_display(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct displays *displays = &debugger->displays;
    if (words_remain(words))
        add(displays, debugger->cursor.now.sim, words, reply);
    reply_say(reply, displays->count ? "Shown after every move:" : "Nothing is displayed.");
    displays_show(displays, &debugger->cursor.now, reply);
}

void act_undisplay(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct displays *displays = &debugger->displays;
    bool all = !words_remain(words) || words_accept(words, "all");
    int32_t id = all ? 0 : words_number(words, "N", 1, INT32_MAX);
    if (!words_end(words))
        return;
    size_t index = 0;
    while (index < displays->count && displays->items[index].id != id)
        index++;
    if (all) {
        displays->count = 0;
        reply_say(reply, "Nothing is displayed.");
    } else if (index < displays->count) {
        reply_set(reply, "id", json_integer(id));
        reply_say(reply, "No longer shown: %s", displays->items[index].expression.text);
        memmove(&displays->items[index], &displays->items[index + 1],
                (--displays->count - index) * sizeof *displays->items);
    } else {
        reply_fail(reply, "there is no display %" PRId32 "; 'display' lists them", id);
    }
}
