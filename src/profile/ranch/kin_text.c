#include "profile/ranch/kin_text.h"

#include <string.h>

#include "worlds/field/format/field_words.h"

/* Stands for a name or a variant that is not known. */
static const char unknown[] = "?";

/* In a name these are written as %XX, since they would end it or mean something else. */
static const char reserved[] = " ,;#?%\"'";

static int32_t read_name(struct words *words, struct variants *variants)
{
    char name[WORD_SIZE] = "";
    size_t length = 0;
    for (const char *next = words_word(words, "a name"); *next; length++) {
        name[length] = *next++;
        for (const char *meant = reserved; name[length] == '%' && *meant; meant++) {
            char code[3];
            snprintf(code, sizeof code, "%02X", (uint8_t)*meant);
            if (strncmp(next, code, 2) == 0) {
                name[length] = *meant;
                next += 2;
                break;
            }
        }
    }
    if (length >= PET_NAME_SIZE)
        words_fail(words, "the name '%.40s' is too long: the limit is %d bytes", name,
                   PET_NAME_SIZE - 1);
    int32_t index = words_failed(words) ? NO_PET_NAME : variants_add_pet_name(variants, name);
    if (index == NO_PET_NAME)
        words_fail(words, "too many names: the limit is %d", PET_NAME_ROOM);
    return index;
}

static void read_looks(struct words *words, const struct variants *variants, struct kin *kin)
{
    char text[WORD_SIZE];
    snprintf(text, sizeof text, "%s", words_word(words, "a variant"));
    for (char *slash; (slash = strchr(text, '/'));)
        *slash = ' ';
    struct words parts;
    words_start(&parts, text);
    kin->variant = words_variant(&parts, variants);
    while (words_remain(&parts))
        if (!words_trait(&parts, &kin->traits))
            words_fail(&parts, "'%.40s' is not a trait", words_word(&parts, "a trait"));
    if (!words_end(&parts))
        words_fail(words, "%s", parts.complaint);
}

struct kin kin_read(struct words *words, struct variants *variants)
{
    struct kin kin = {.name = NO_PET_NAME, .variant = NO_VARIANT};
    if (!words_accept(words, unknown))
        kin.name = read_name(words, variants);
    if (!words_accept(words, unknown))
        read_looks(words, variants, &kin);
    return kin;
}

void kin_write(struct kin kin, const struct variants *variants, FILE *out)
{
    if (kin.name == NO_PET_NAME)
        fputs(unknown, out);
    else
        for (const char *next = variants->pet_names[kin.name]; *next; next++)
            fprintf(out, strchr(reserved, *next) ? "%%%02X" : "%c", (uint8_t)*next);
    fprintf(out, " %s", kin.variant == NO_VARIANT ? unknown : variants->items[kin.variant].name);
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++)
        if (traits_has(kin.traits, trait))
            fprintf(out, "/%s", trait_types[trait].forms[kin_trait(variants, kin, trait)]);
}
