#include "profile/ranch/thing_sections.h"

#include <stddef.h>

#include "base/array.h"
#include "base/table.h"
#include "profile/ranch/kin_text.h"
#include "worlds/field/format/field_words.h"
#include "worlds/field/state/field_type.h"

/* Low enough that no run can count it past the largest number. */
enum { MOST_TICS = 1000000000 };

enum key_form { KEY_GENERATION, KEY_PLACE, KEY_FRUIT, KEY_FLAG, KEY_COUNTER };

struct thing_key {
    const char *name;
    uint32_t kinds; /* that have it */
    enum key_form form;
    enum kin_place first_kin, last_kin; /* of a generation */
    size_t offset;                      /* of a flag or a counter, in the placement */
    int32_t most;
    bool required;
};

#define OF(kind) (1U << KIND_##kind)
#define ANIMALS OF(TRICERATOPS)
#define FAMILIES (ANIMALS | OF(EGG))
#define COUNTER(member, limit)                                                                     \
    KEY_COUNTER, .offset = offsetof(struct placement, member), .most = (limit)
#define FLAG(member) KEY_FLAG, .offset = offsetof(struct placement, member)

static const struct thing_key keys[] = {
    {"self", FAMILIES, KEY_GENERATION, KIN_SELF, KIN_SELF, .required = true},
    {"parents", FAMILIES, KEY_GENERATION, KIN_PARENT_1, .last_kin = KIN_PARENT_2},
    {"grandparents", FAMILIES, KEY_GENERATION, KIN_GRANDPARENT_1, .last_kin = KIN_GRANDPARENT_4},
    {"fruit", OF(TREE) | OF(FRUIT), KEY_FRUIT, .required = true},
    {"at", UINT32_MAX, KEY_PLACE, .required = true},
    {"fixed", UINT32_MAX, FLAG(anchored)},
    {"stabled", ANIMALS, FLAG(stabled)},
    {"lunches", ANIMALS, COUNTER(condition.lunches, MOST_TICS)},
    {"hunger", ANIMALS, COUNTER(condition.hunger, MOST_TICS)},
    {"neglect", ANIMALS, COUNTER(condition.neglect, MOST_TICS)},
    {"youth", ANIMALS, COUNTER(condition.youth, MOST_TICS)},
    {"hearts", ANIMALS, COUNTER(condition.hearts, MOST_HEARTS)},
    {"heart-in", ANIMALS, COUNTER(condition.heart_in, MOST_TICS)},
    {"paired-with", ANIMALS, COUNTER(bound_to, MOST_ACTORS)},
    {"age", OF(EGG), COUNTER(age, MOST_TICS)},
    {"picked", OF(TREE), COUNTER(picked, MOST_TICS)},
    {"ripe-in", OF(TREE), COUNTER(ripe_in, MOST_TICS)},
    {"given-to", OF(FRUIT), COUNTER(bound_to, MOST_ACTORS)},
};

static bool is_key_of(const struct thing_key *key, enum field_kind kind)
{
    return (key->kinds >> kind & 1) != 0;
}

static void read_value(struct words *words, const struct thing_key *key, struct field_level *level,
                       struct placement *thing)
{
    switch (key->form) {
    case KEY_GENERATION:
        for (enum kin_place place = key->first_kin; place <= key->last_kin; place++)
            thing->lineage.kin[place] = kin_read(words, &level->variants);
        break;
    case KEY_PLACE:
        thing->at.x = words_number(words, "X", 0, level->level.width - 1);
        /* The ranch of format 1 was taller. */
        thing->at.y = min32(words_number(words, "Y", 0, TALLEST_FIELD), level->level.height - 1);
        thing->dir = words_facing(words, "the facing");
        break;
    case KEY_FRUIT:
        thing->fruit = (enum fruit_kind)words_choice(words, "the fruit", fruit_names);
        break;
    case KEY_FLAG:
        *(bool *)((char *)thing + key->offset) = words_yes_or_no(words, key->name);
        break;
    case KEY_COUNTER:
        *(int32_t *)((char *)thing + key->offset) = words_number(words, key->name, 0, key->most);
        break;
    }
}

struct placement thing_section_read(const struct entry *heading, enum field_kind kind,
                                    struct field_level *level)
{
    struct placement thing = {.kind = kind, .lineage = lineage_of_founder(NO_VARIANT)};
    bool given[COUNT_OF(keys)] = {0};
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
        if (is_key_of(&keys[key], kind))
            read_value(&words, &keys[key], level, &thing);
        else
            words_fail(&words, "[%s] has no '%s'", heading->section, entry->key);
        words_finish(&words, entry);
    }
    for (size_t key = 0; key < COUNT_OF(keys); key++)
        if (keys[key].required && is_key_of(&keys[key], kind) && !given[key])
            entry_fail(heading, "[%s] needs '%s'", heading->section, keys[key].name);
    if (document_is_sound(heading->document) &&
        field_type(kind)->placed_as == PLACED_WITH_VARIANT &&
        thing.lineage.kin[KIN_SELF].variant == NO_VARIANT)
        entry_fail(heading, "[%s] needs 'self = NAME VARIANT'", heading->section);
    return thing;
}

static void write_generation(const struct lineage *lineage, const struct thing_key *key,
                             const struct variants *variants, FILE *out)
{
    bool any_known = false;
    for (enum kin_place place = key->first_kin; place <= key->last_kin; place++)
        any_known |=
            lineage->kin[place].name != NO_PET_NAME || lineage->kin[place].variant != NO_VARIANT;
    if (!any_known)
        return;
    fprintf(out, "%s = ", key->name);
    for (enum kin_place place = key->first_kin; place <= key->last_kin; place++) {
        kin_write(lineage->kin[place], variants, out);
        fputs(place == key->last_kin ? "\n" : ", ", out);
    }
}

/* What is nothing goes without saying. */
static void write_value(const struct placement *thing, const struct thing_key *key,
                        const struct variants *variants, FILE *out)
{
    const void *member = (const char *)thing + key->offset;
    switch (key->form) {
    case KEY_GENERATION:
        write_generation(&thing->lineage, key, variants, out);
        break;
    case KEY_PLACE:
        fprintf(out, "at = %d %d %s\n", thing->at.x, thing->at.y, facing_word(thing->dir));
        break;
    case KEY_FRUIT:
        fprintf(out, "fruit = %s\n", fruit_names[thing->fruit]);
        break;
    case KEY_FLAG:
        if (*(const bool *)member)
            fprintf(out, "%s = yes\n", key->name);
        break;
    case KEY_COUNTER:
        if (*(const int32_t *)member > 0)
            fprintf(out, "%s = %d\n", key->name, min32(*(const int32_t *)member, key->most));
        break;
    }
}

void thing_section_write(const struct placement *thing, const struct variants *variants, FILE *out)
{
    fprintf(out, "\n[%s]\n", field_types[thing->kind]->name);
    for (size_t key = 0; key < COUNT_OF(keys); key++)
        if (is_key_of(&keys[key], thing->kind))
            write_value(thing, &keys[key], variants, out);
}
