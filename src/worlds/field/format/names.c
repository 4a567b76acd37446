/* The names that a level and its scenes give with `named`. */
#include <stdio.h>

#include "base/array.h"
#include "worlds/field/format/sections.h"

static int32_t add_name(struct field_reading *reading, const struct entry *entry, const char *text,
                        enum field_kind kind)
{
    struct field_level *level = reading->level;
    int32_t name = max32(level->name_count, UNNAMED + 1);
    if (name > MOST_GIVEN_NAMES) {
        entry_fail(entry, "too many names: the limit is %d", MOST_GIVEN_NAMES);
        return UNNAMED;
    }
    struct given_name *names =
        array_reserve(level->names, &reading->name_capacity, (size_t)name + 1, sizeof *names);
    if (!names) {
        entry_fail(entry, "out of memory");
        return UNNAMED;
    }
    level->names = names;
    level->name_count = name + 1;
    names[name].kind = kind;
    snprintf(names[name].text, GIVEN_NAME_SIZE, "%s", text);
    return name;
}

/* Cards and family trees show an animal's name from among the variants' own. */
static bool name_animal(struct variants *variants, const struct entry *entry, const char *text,
                        struct kin *animal)
{
    animal->name = variants_find_pet_name(variants, text);
    if (animal->name == NO_PET_NAME && variants->pet_name_count == MOST_PET_NAMES)
        return entry_fail(entry,
                          "too many animals' names: the limit is %d, with those that the "
                          "variants bring",
                          MOST_PET_NAMES);
    if (animal->name == NO_PET_NAME)
        animal->name = variants->pet_name_count++;
    snprintf(variants->pet_names[animal->name], GIVEN_NAME_SIZE, "%s", text);
    return true;
}

bool field_give_name(struct field_reading *reading, const struct entry *entry, const char *text,
                     struct placement *placement)
{
    struct field_level *level = reading->level;
    placement->name = field_level_find_name(level, text);
    if (placement->name == UNNAMED)
        placement->name = add_name(reading, entry, text, placement->kind);
    if (placement->name == UNNAMED)
        return false;
    enum field_kind kind = level->names[placement->name].kind;
    if (kind != placement->kind)
        return entry_fail(entry,
                          "this scene gives the name '%s' to its %s, but that is the name of "
                          "the %s",
                          text, field_types[placement->kind]->name, field_types[kind]->name);
    return field_type(kind)->placed_as != PLACED_WITH_VARIANT ||
           name_animal(&level->variants, entry, text, &placement->lineage.kin[KIN_SELF]);
}

static void bind_role(const struct field_level *level, const struct entry *entry, struct role *role)
{
    const char *wanted = field_types[role->kind]->name;
    role->name = field_level_find_name(level, role->named);
    if (role->name == UNNAMED) {
        entry_fail(entry,
                   "this scene casts the %s named '%s', but nothing has that name; add "
                   "'named %s' to a line of [objects]",
                   wanted, role->named, role->named);
        return;
    }
    enum field_kind kind = level->names[role->name].kind;
    bool hatches_as_one = kind == KIND_EGG && role->kind == KIND_TRICERATOPS;
    if (kind != role->kind && !hatches_as_one)
        entry_fail(entry, "this scene casts the %s named '%s', but that is the name of the %s",
                   wanted, role->named, field_types[kind]->name);
}

void field_bind_scene_names(struct field_reading *reading)
{
    struct field_level *level = reading->level;
    for (int32_t s = 0; s < level->scene_count; s++)
        for (int32_t i = 0; i < level->scenes[s].action_count; i++) {
            struct making *making = level->scenes[s].actions[i].making;
            if (making && *making->named)
                field_give_name(reading, reading->scene_entries[s], making->named,
                                &making->placement);
        }
    for (int32_t s = 0; s < level->scene_count; s++)
        for (int32_t i = 0; i < level->scenes[s].cast_size; i++)
            if (*level->scenes[s].cast[i].named)
                bind_role(level, reading->scene_entries[s], &level->scenes[s].cast[i]);
}
