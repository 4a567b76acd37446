#include "profile/ranch/herd_file.h"

#include "base/table.h"
#include "text/words.h"
#include "worlds/field/format/field_words.h"

enum section { SECTION_RANCH, SECTION_TRICERATOPS, SECTION_EGG, SECTION_COUNT };
static const char *const sections[] = {"ranch", "triceratops", "egg", NULL};
NAMES_END(sections, SECTION_COUNT);

/* Stands for a name or a variant that is not known. */
static const char unknown[] = "?";

/* Low enough that no run can count it past the largest number. */
enum { MOST_TICS = 1000000000 };

static struct kin read_kin(struct words *words, const struct variants *variants)
{
    struct kin kin = {NO_PET_NAME, NO_VARIANT};
    if (!words_accept(words, unknown)) {
        const char *name = words_word(words, "a name");
        kin.name = variants_find_pet_name(variants, name);
        if (kin.name == NO_PET_NAME)
            words_fail(words, "'%.40s' is not one of the ranch's names", name);
    }
    if (!words_accept(words, unknown)) {
        const char *name = words_word(words, "a variant");
        kin.variant = variants_find(variants, name);
        if (kin.variant == NO_VARIANT)
            words_fail(words, "'%.40s' is not a variant", name);
    }
    return kin;
}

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
    KEY_COUNT,
};

struct member_key {
    const char *name;
    enum { FORM_GENERATION, FORM_PLACE, FORM_COUNTER } form;
    enum kin_place first_kin, last_kin; /* of a generation */
    size_t offset;                      /* of a counter, in the placement */
};

#define COUNTER(member) FORM_COUNTER, .offset = offsetof(struct placement, member)

TABLE_BEGIN(keys);
static const struct member_key keys[] = {
    [ROW(KEY_SELF)] = {"self", FORM_GENERATION, .first_kin = KIN_SELF, .last_kin = KIN_SELF},
    [ROW(KEY_PARENTS)] = {"parents", FORM_GENERATION, .first_kin = KIN_PARENT_1,
                          .last_kin = KIN_PARENT_2},
    [ROW(KEY_GRANDPARENTS)] = {"grandparents", FORM_GENERATION, .first_kin = KIN_GRANDPARENT_1,
                               .last_kin = KIN_GRANDPARENT_4},
    [ROW(KEY_AT)] = {"at", .form = FORM_PLACE},
    [ROW(KEY_LUNCHES)] = {"lunches", COUNTER(condition.lunches)},
    [ROW(KEY_HUNGER)] = {"hunger", COUNTER(condition.hunger)},
    [ROW(KEY_NEGLECT)] = {"neglect", COUNTER(condition.neglect)},
    [ROW(KEY_YOUTH)] = {"youth", COUNTER(condition.youth)},
    [ROW(KEY_AGE)] = {"age", COUNTER(age)},
};
TABLE_END(keys, KEY_COUNT);

static void read_value(struct words *words, const struct member_key *key,
                       const struct field_level *level, struct placement *member)
{
    switch (key->form) {
    case FORM_GENERATION:
        for (enum kin_place place = key->first_kin; place <= key->last_kin; place++)
            member->lineage.kin[place] = read_kin(words, &level->variants);
        break;
    case FORM_PLACE:
        member->at.x = words_number(words, "X", 0, level->level.width - 1);
        member->at.y = words_number(words, "Y", 0, level->level.height - 1);
        member->dir = words_facing(words, "the facing");
        break;
    case FORM_COUNTER:
        *(int32_t *)((char *)member + key->offset) = words_number(words, key->name, 0, MOST_TICS);
        break;
    }
}

static struct placement read_member(const struct entry *heading, enum field_kind kind,
                                    const struct field_level *level)
{
    struct placement member = {.kind = kind, .lineage = lineage_of_founder(NO_VARIANT)};
    bool given[KEY_COUNT] = {0};
    for (const struct entry *entry = heading; (entry = entry_next_in_section(entry));) {
        int32_t key = entry_key(entry, ROW_NAMES(keys));
        if (key < 0)
            continue;
        /* With a heading lost, one animal would be read over another. */
        if (given[key])
            entry_fail(entry, "this %s already has '%s'", heading->section, entry->key);
        given[key] = true;
        struct words words;
        words_start(&words, entry->value);
        read_value(&words, &keys[key], level, &member);
        words_finish(&words, entry);
    }
    if (document_is_sound(heading->document) &&
        (member.lineage.kin[KIN_SELF].variant == NO_VARIANT || !given[KEY_AT]))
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
        bool heads_member =
            !entry->key && (section == SECTION_TRICERATOPS || section == SECTION_EGG);
        if (!heads_member)
            continue;
        struct placement member =
            read_member(entry, section == SECTION_EGG ? KIND_EGG : KIND_TRICERATOPS, level);
        herd_list_add(&herd, &member);
    }
    if (!document_is_sound(document))
        herd_list_free(&herd);
    return herd;
}

static void write_generation(const struct lineage *lineage, const struct member_key *key,
                             const struct variants *variants, FILE *out)
{
    char text[LINEAGE_SIZE * 2 * (VARIANT_NAME_SIZE + 1)] = "";
    bool any_known = false;
    for (enum kin_place place = key->first_kin; place <= key->last_kin; place++) {
        struct kin kin = lineage->kin[place];
        any_known |= kin.name != NO_PET_NAME || kin.variant != NO_VARIANT;
        text_append(text, sizeof text, "%s%s %s", text[0] ? ", " : "",
                    kin.name == NO_PET_NAME ? unknown : variants->pet_names[kin.name],
                    kin.variant == NO_VARIANT ? unknown : variants->items[kin.variant].name);
    }
    if (any_known)
        fprintf(out, "%s = %s\n", key->name, text);
}

void herd_file_write(const struct herd_list *herd, const struct variants *variants, FILE *out)
{
    for (size_t i = 0; i < herd->count; i++) {
        const struct placement *member = &herd->members[i];
        const struct condition *condition = &member->condition;
        bool is_egg = member->kind == KIND_EGG;
        fprintf(out, "\n[%s]\n", sections[is_egg ? SECTION_EGG : SECTION_TRICERATOPS]);
        for (enum key key = 0; key < KEY_COUNT; key++)
            if (keys[key].form == FORM_GENERATION)
                write_generation(&member->lineage, &keys[key], variants, out);
        fprintf(out, "at = %d %d %s\n", member->at.x, member->at.y, facing_word(member->dir));
        if (is_egg)
            fprintf(out, "age = %d\n", min32(member->age, MOST_TICS));
        else
            fprintf(out, "lunches = %d\nhunger = %d\nneglect = %d\nyouth = %d\n",
                    condition->lunches, min32(condition->hunger, MOST_TICS),
                    min32(condition->neglect, MOST_TICS), condition->youth);
    }
}
