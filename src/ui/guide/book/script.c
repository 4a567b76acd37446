#include "ui/guide/book/script.h"

#include <string.h>

enum { FASTEST_DEMO = 2 };

/* The value is "CUE" or "CUE: CAPTION". */
static struct guide_beat read_beat(const struct entry *entry)
{
    size_t length = strcspn(entry->value, ":");
    struct short_text cue = {""};
    text_append(cue.text, sizeof cue.text, "%.*s", (int)length, entry->value);
    struct words words;
    words_start(&words, cue.text);
    const char *rest = entry->value + length;
    struct guide_beat beat = {guide_cue_parse(&words), .caption = rest + strspn(rest, ": ")};
    words_finish(&words, entry);
    return beat;
}

void guide_script_read(struct guide_script *script, const struct entry *entry)
{
    if (entry_is(entry, "page", "speed")) {
        struct words words;
        words_start(&words, entry->value);
        script->speed = words_number(&words, "the speed", -FASTEST_DEMO, FASTEST_DEMO);
        words_finish(&words, entry);
    } else if (entry_is(entry, "page", "then")) {
        if (script->beat_count == MOST_BEATS)
            entry_fail(entry, "a demo has at most %d beats", MOST_BEATS);
        else
            script->beats[script->beat_count++] = read_beat(entry);
    } else if (entry_is(entry, "page", "never")) {
        if (script->beat_count == 0 || script->beats[script->beat_count - 1].forbids) {
            entry_fail(entry, "a 'never' must follow a 'then'");
            return;
        }
        script->beats[script->beat_count - 1].forbidden = read_beat(entry).cue;
        script->beats[script->beat_count - 1].forbids = true;
    }
}
