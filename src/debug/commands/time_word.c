#include "debug/commands/time_word.h"

frame_count time_parse(struct words *words, enum frame_part bare)
{
    frame_count frame = 0;
    if (!clock_parse(words_word(words, "TIME"), bare, &frame))
        words_fail(words, "TIME must be T or T.F, with T up to %d and F from 0 to 2, not '%.40s'",
                   LAST_TIC, words->word);
    return frame;
}
