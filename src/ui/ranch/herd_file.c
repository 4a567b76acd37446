#include "ui/ranch/herd_file.h"

#include "text/words.h"

enum section { SECTION_RANCH, SECTION_TRICERATOPS, SECTION_EGG };
static const char *const sections[] = {"ranch", "triceratops", "egg", NULL};

enum key {
    KEY_SELF,
    KEY_PARENTS,
    KEY_GRANDPARENTS,
    KEY_AT,
    KEY_LUNCHES,
    KEY_HUNGER,
    KEY_NEGLECT,
    KEY_YOUTH,
    KEY_AGE,
};
static const char *const keys[] = {"self",   "parents", "grandparents", "at",  "lunches",
                                   "hunger", "neglect", "youth",        "age", NULL};

/* Stands for a name or a variant that is not known. */
static const char *const unknown[] = {"?", NULL};

/* Low enough that no run can count it past the largest number. */
enum { MOST_TICS = 1000000000 };

static struct kin read_kin(struct words *words, const struct variants *variants)
{
    struct kin kin = {-1, NO_VARIANT};
    if (words_optional(words, unknown) < 0) {
        const char *name = words_word(words, "a name");
        kin.name = variants_find_pet_name(variants, name);
        if (kin.name < 0)
            words_fail(words, "'%.40s' is not one of the ranch's names", name);
    }
    if (words_optional(words, unknown) < 0) {
        const char *name = words_word(words, "a variant");
        kin.variant = variants_find(variants, name);
        if (kin.variant == NO_VARIANT)
            words_fail(words, "'%.40s' is not a variant", name);
    }
    return kin;
}

/* The first three keys are the generations, which have 1, 2 and 4 members. */
static int32_t first_of_generation(enum key key)
{
    return (1 << key) - 1;
}

static void read_value(struct words *words, enum key key, const struct field_level *level,
                       struct placement *member)
{
    int32_t *const counts[] = {&member->condition.lunches, &member->condition.hunger,
                               &member->condition.neglect, &member->condition.youth, &member->age};
    if (key <= KEY_GRANDPARENTS) {
        for (int32_t i = first_of_generation(key); i < first_of_generation(key + 1); i++)
            member->lineage.kin[i] = read_kin(words, &level->variants);
    } else if (key == KEY_AT) {
        member->at.x = words_number(words, "X", 0, level->level.width - 1);
        member->at.y = words_number(words, "Y", 0, level->level.height - 1);
        member->dir = words_choice(words, "the facing", facing_names) == 0 ? LEFT : RIGHT;
    } else {
        *counts[key - KEY_LUNCHES] = words_number(words, keys[key], 0, MOST_TICS);
    }
}

/* Reads the entries under a heading, up to `end` or the next heading. */
static struct placement read_member(const struct entry *heading, const struct entry *end,
                                    enum field_kind kind, const struct field_level *level)
{
    struct placement member = {.kind = kind};
    for (int32_t i = 0; i < LINEAGE_SIZE; i++)
        member.lineage.kin[i] = (struct kin){-1, NO_VARIANT};
    uint32_t given = 0;
    for (const struct entry *entry = heading + 1; entry < end && entry->key; entry++) {
        int32_t key = entry_key(entry, keys);
        if (key < 0)
            continue;
        /* With a heading lost, one animal would be read over another. */
        if (given >> key & 1)
            entry_fail(entry, "this %s already has '%s'", heading->section, entry->key);
        given |= 1U << key;
        struct words words;
        words_start(&words, entry->value);
        read_value(&words, (enum key)key, level, &member);
        words_finish(&words, entry);
    }
    if (document_is_sound(heading->document) &&
        (member.lineage.kin[KIN_SELF].variant == NO_VARIANT || !(given >> KEY_AT & 1)))
        entry_fail(heading, "[%s] needs 'self = NAME VARIANT' and 'at = X Y DIR'",
                   heading->section);
    return member;
}

struct herd_list herd_file_read(const struct document *document, const struct field_level *level)
{
    static const char *const ranch_keys[] = {"format", NULL};
    struct herd_list herd = {0};
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        int32_t section = entry_section(entry, sections);
        if (section == SECTION_RANCH && entry->key)
            entry_key(entry, ranch_keys);
        if (section <= SECTION_RANCH || entry->key)
            continue;
        struct placement member =
            read_member(entry, document->entries + document->count,
                        section == SECTION_EGG ? KIND_EGG : KIND_TRICERATOPS, level);
        herd_list_add(&herd, &member);
    }
    if (!document_is_sound(document))
        herd_list_free(&herd);
    return herd;
}

static void write_generation(const struct lineage *lineage, enum key key,
                             const struct variants *variants, FILE *out)
{
    char text[LINEAGE_SIZE * 2 * (VARIANT_NAME_SIZE + 1)] = "";
    bool any_known = false;
    for (int32_t i = first_of_generation(key); i < first_of_generation(key + 1); i++) {
        struct kin kin = lineage->kin[i];
        any_known |= kin.name >= 0 || kin.variant != NO_VARIANT;
        text_append(text, sizeof text, "%s%s %s", text[0] ? ", " : "",
                    kin.name < 0 ? unknown[0] : variants->pet_names[kin.name],
                    kin.variant == NO_VARIANT ? unknown[0] : variants->items[kin.variant].name);
    }
    if (any_known)
        fprintf(out, "%s = %s\n", keys[key], text);
}

void herd_file_write(const struct herd_list *herd, const struct variants *variants, FILE *out)
{
    for (size_t i = 0; i < herd->count; i++) {
        const struct placement *member = &herd->members[i];
        const struct condition *condition = &member->condition;
        bool is_egg = member->kind == KIND_EGG;
        fprintf(out, "\n[%s]\n", sections[is_egg ? SECTION_EGG : SECTION_TRICERATOPS]);
        for (enum key key = KEY_SELF; key <= KEY_GRANDPARENTS; key++)
            write_generation(&member->lineage, key, variants, out);
        fprintf(out, "at = %d %d %s\n", member->at.x, member->at.y,
                facing_names[member->dir == RIGHT]);
        if (is_egg)
            fprintf(out, "age = %d\n", min32(member->age, MOST_TICS));
        else
            fprintf(out, "lunches = %d\nhunger = %d\nneglect = %d\nyouth = %d\n",
                    condition->lunches, min32(condition->hunger, MOST_TICS),
                    min32(condition->neglect, MOST_TICS), condition->youth);
    }
}
