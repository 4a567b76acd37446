/* A scene's [cast]: ROLE = [X Y] [stays] [named NAME] [as NAME] */
#include <string.h>

#include "worlds/field/format/field_words.h"
#include "worlds/field/format/scene_sections.h"
#include "worlds/field/scene/members.h"

const char *role_name(const struct role *role)
{
    if (*role->called)
        return role->called;
    return role->initiator ? "initiator" : field_types[role->kind]->name;
}

void words_role_names(struct words *words, struct role *role)
{
    words_optional_name(words, "as", role->called);
    words_optional_name(words, "named", role->named);
    if (!*role->called)
        words_optional_name(words, "as", role->called);
    if (!*role->called)
        memcpy(role->called, role->named, GIVEN_NAME_SIZE);
}

int32_t scene_add_member(struct scene *scene, const struct role *role, struct words *words)
{
    const char *name = role_name(role);
    if (text_same(name, "narrator") || text_same(name, "level"))
        words_fail(words,
                   "actions already have a '%s'; call this member something else, with 'as NAME'",
                   name);
    for (int32_t i = 0; i < scene->member_count; i++) {
        const struct role *other = &scene->cast[i];
        if (role->initiator && other->initiator)
            words_fail(words, "a scene has only one initiator");
        if (*role->named && text_same(role->named, other->named))
            words_fail(words, "the one named '%s' is already in the cast", role->named);
        if ((*role->called || *other->called) && text_same(name, role_name(other)))
            words_fail(words, "another of the cast is already called '%s'", name);
    }
    if (scene->member_count == MOST_CAST) {
        words_fail(words, "the cast is too big: the limit is %d", MOST_CAST);
        return NO_ROLE;
    }
    scene->cast[scene->member_count] = *role;
    return scene->member_count++;
}

/* The key is a kind, or the initiator. False, and a problem, if it is neither. */
static bool read_role_key(const struct entry *entry, struct role *role)
{
    const char *names[KIND_COUNT + 2] = {0};
    enum field_kind kinds[KIND_COUNT];
    size_t count = list_placed_kinds(names, kinds);
    names[count] = "initiator";
    int32_t index = entry_key(entry, names);
    if (index < 0)
        return false;
    *role = (size_t)index == count ? (struct role){.initiator = true}
                                   : (struct role){.kind = kinds[index]};
    return true;
}

void scene_read_role(struct scene *scene, const struct entry *entry)
{
    struct role role;
    if (!read_role_key(entry, &role))
        return;
    struct words words;
    words_start(&words, entry->value);
    if (words_number_follows(&words))
        role.offset = words_point(&words);
    role.stays = words_accept(&words, "stays") || role_family(&role) == FAMILY_OBJECT;
    words_role_names(&words, &role);
    if (words_remain(&words))
        words_fail(&words,
                   "expected X Y, stays, 'named NAME' or 'as NAME', in that order, not '%.40s'",
                   words_word(&words, "it"));
    if (role.initiator && *role.named)
        words_fail(
            &words,
            "the initiator is whoever starts the scene; to call it something, use 'as NAME'");
    scene_add_member(scene, &role, &words);
    scene->cast_size = scene->member_count;
    words_finish(&words, entry);
}
