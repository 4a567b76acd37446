#include "packs/installed_name.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "lookup/shelf.h"
#include "packs/pack_paths.h"

/* Of any script. Most of what is left out above ASCII is punctuation and symbols. */
static bool is_letter_or_digit(uint32_t character)
{
    if (character < L'À')
        return (character >= 'a' && character <= 'z') || (character >= '0' && character <= '9');
    return character < 0x2000 || (character >= 0x3040 && character < 0xD800);
}

char *installed_name_from(const char *title)
{
    char name[LONGEST_PACK_NAME + 1] = "";
    char *folded = pack_path_fold(title);
    const char *gap = "";
    for (const char *next = folded; *next;) {
        uint32_t character = text_next(&next);
        if (is_letter_or_digit(character)) {
            struct character_text letter = text_encode(character);
            if (strlen(name) + strlen(gap) + strlen(letter.text) > LONGEST_PACK_NAME)
                break;
            text_append(name, sizeof name, "%s%s", gap, letter.text);
            gap = "";
        } else if (*name && character != '\'' && character != L'’') {
            gap = "-";
        }
    }
    free(folded);
    const char *word = *name ? name : "levels";
    return must(path_format("%s%s", word, shelf_name_is_reserved(word) ? "-pack" : ""));
}
