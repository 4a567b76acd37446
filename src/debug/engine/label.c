#include "debug/engine/label.h"

#include <string.h>

struct label label_parse(struct words *words)
{
    struct label label = {""};
    const char *word = words_word(words, "NAME");
    text_append(label.text, sizeof label.text, "%s", word);
    text_disarm(label.text);
    if (strlen(word) > LONGEST_LABEL)
        words_fail(words, "NAME is too long: the limit is %d bytes", LONGEST_LABEL);
    else if (strcmp(label.text, word) != 0)
        words_fail(words, "NAME must be printable text");
    return label;
}
