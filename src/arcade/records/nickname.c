#include "arcade/records/nickname.h"

#include <ctype.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/must.h"
#include "base/text.h"

enum { FIRST_GREEK = 0x370, LAST_CYRILLIC = 0x52F };

#define NO_LETTERS_EXCUSE "This machine has no C.UTF-8 locale, and so cannot tell letters apart."

/* Not the visitor's own locale, by which one name could pass for two. */
static locale_t open_letters(void)
{
    return newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

/* Hangul's fillers count as letters, but show nothing. */
static bool is_visible_letter_or_digit(uint32_t character, locale_t letters)
{
    static const wchar_t fillers[] = {0x115F, 0x1160, 0x3164, 0xFFA0, 0};
    return iswalnum_l((wint_t)character, letters) && !wcschr(fillers, (wchar_t)character);
}

static const char *take(struct nickname *nickname, const char *typed, locale_t letters)
{
    int32_t length = 0;
    bool has_letter = false, has_latin = false, has_lookalike = false;
    for (typed += strspn(typed, " "); typed[strspn(typed, " ")];) {
        uint32_t character = text_next(&typed);
        if (character == ' ')
            typed += strspn(typed, " ");
        bool is_mark = character < 0x80 && strchr(" -_.'", (int)character);
        if (!is_mark && !is_visible_letter_or_digit(character, letters))
            return "Use only letters, digits, spaces and - _ . '";
        if (is_mark && length == 0)
            return "Begin with a letter or a digit.";
        if (++length > LONGEST_NICKNAME)
            return "That is too long: 16 characters is the most.";
        has_latin |= character < 0x80 && isalpha((int)character);
        has_lookalike |= character >= FIRST_GREEK && character <= LAST_CYRILLIC;
        has_letter |= iswalpha_l((wint_t)character, letters) != 0;
        text_append(nickname->text, sizeof nickname->text, "%s", text_encode(character).text);
    }
    if (has_latin && has_lookalike)
        return "Keep to one alphabet, since some letters look alike.";
    return has_letter ? NULL : "A nickname needs a letter.";
}

const char *nickname_take(struct nickname *nickname, const char *typed)
{
    *nickname = (struct nickname){""};
    locale_t letters = open_letters();
    if (!letters)
        return NO_LETTERS_EXCUSE;
    const char *complaint = take(nickname, typed, letters);
    freelocale(letters);
    if (!complaint && strcmp(nickname_fold(nickname).text, GUEST_NICKNAME) == 0)
        return "That is what guests are called.";
    return complaint;
}

struct nickname nickname_of(const char *text)
{
    struct nickname nickname = {""};
    text_append(nickname.text, sizeof nickname.text, "%s", text);
    text_disarm(nickname.text);
    return nickname;
}

struct nickname nickname_fold(const struct nickname *nickname)
{
    struct nickname folded = {""};
    locale_t letters = must(open_letters());
    for (const char *rest = nickname->text; *rest;) {
        /* By way of the capital, since some have two small forms. */
        wint_t small = towlower_l(towupper_l((wint_t)text_next(&rest), letters), letters);
        text_append(folded.text, sizeof folded.text, "%s", text_encode((uint32_t)small).text);
    }
    freelocale(letters);
    return folded;
}
