/* mark and marks. */
#include "debug/commands/actions.h"
#include "debug/commands/json.h"

void act_mark(struct debugger *debugger, struct words *words, struct reply *reply)
{
    if (words_number_follows(words))
        words_fail(words,
                   "NAME must not begin as a number does, or 'goto' would take it for a time");
    struct label name = label_parse(words);
    if (!words_end(words))
        return;
    if (!marks_set(&debugger->marks, name, &debugger->cursor)) {
        reply_fail(reply, "there can be at most %d marks; set an old one again", MOST_MARKS);
        return;
    }
    frame_count now = debugger->cursor.now.at.frame;
    reply_set(reply, "at", time_to_json(now));
    reply_say(reply, "Marked %s as '%s'.", clock_format(now).text, name.text);
}

void act_marks(struct debugger *debugger, struct words *words, struct reply *reply)
{
    if (!words_end(words))
        return;
    const struct marks *marks = &debugger->marks;
    json_t *list = json_array();
    reply_say(reply, marks->count ? "The marks:" : "There are no marks.");
    for (const struct mark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        json_array_append_new(list, json_pack("{ss so}", "name", mark->name.text, "at",
                                              time_to_json(mark->at.frame)));
        reply_say(reply, "  %8s  %s", clock_format(mark->at.frame).text, mark->name.text);
    }
    reply_set(reply, "marks", list);
}
