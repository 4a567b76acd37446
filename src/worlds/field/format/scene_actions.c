/* A scene's [actions]: INDEX = TARGET KEY [VALUE] */
#include <stdlib.h>
#include <string.h>

#include "worlds/field/commands.h"
#include "worlds/field/format/scene_file.h"
#include "text/words.h"

enum { MOST_DAMAGE = 10000 * FIXED_ONE, FASTEST_LAUNCH = 64 * FIXED_ONE };

static int32_t read_target(struct words *words, const struct scene *scene)
{
    const char *names[MOST_CAST + 2] = {0};
    for (int32_t i = 0; i < scene->cast_size; i++)
        names[i] = role_names[scene->cast[i].initiator ? ROLE_INITIATOR : scene->cast[i].kind];
    names[scene->cast_size] = "narrator";
    int32_t target = words_choice(words, "the target", names);
    return target == scene->cast_size ? TARGET_NARRATOR : target;
}

static void read_awaited(struct words *words, const struct scene *scene, struct action *action)
{
    const char *names[VERB_POINT_OFF + 1] = {0};
    for (enum field_verb verb = 0; verb < VERB_POINT_OFF; verb++)
        names[verb] = field_verbs[verb].name;
    action->awaited = words_choice(words, "the command to wait for", names);
    if (scene->lock_controls)
        words_fail(words, "the player could never do that, since the scene has lock-controls");
}

static void read_value(struct words *words, const struct scene *scene, struct action *action)
{
    switch (action->key) {
    case ACTION_WOUND:
        action->amounts[0] = words_decimal(words, "the damage", FIXED_ONE, 0, MOST_DAMAGE);
        break;
    case ACTION_LAUNCH:
        action->amounts[0] = words_decimal(words, "VX", FIXED_ONE, -FASTEST_LAUNCH, FASTEST_LAUNCH);
        action->amounts[1] = words_decimal(words, "VY", FIXED_ONE, -FASTEST_LAUNCH, FASTEST_LAUNCH);
        break;
    case ACTION_SAY:
        if (!words_remain(words))
            words_fail(words, "the text to say is missing");
        action->text = action->description + strlen(action->description) - strlen(words->rest);
        words_rest(words);
        break;
    case ACTION_AWAIT:
        read_awaited(words, scene, action);
        break;
    case ACTION_KILL:
    case ACTION_TURN:
        break;
    }
}

static void read_action(const struct entry *entry, const struct scene *scene, struct action *action)
{
    struct words words;
    words_start(&words, entry->key);
    int32_t length = scene->animations[0].length;
    action->order = entry->line;
    action->index = words_number(&words, "the index, a place in the first animation's sequence,", 0,
                                 length > 0 ? length - 1 : INT32_MAX);
    if (!words_end(&words)) {
        entry_fail(entry, "%s", words.complaint);
        return;
    }
    words_start(&words, entry->value);
    action->target = read_target(&words, scene);
    action->key = (enum action_key)words_choice(&words, "the action", action_key_names);
    read_value(&words, scene, action);
    bool narrated = action->key == ACTION_SAY || action->key == ACTION_AWAIT;
    if (action->target == TARGET_NARRATOR && !narrated)
        words_fail(&words, "the narrator can only say or await");
    if (!words_end(&words))
        entry_fail(entry, "%s", words.complaint);
}

static int by_index_then_order(const void *one, const void *other)
{
    const struct action *a = one;
    const struct action *b = other;
    return a->index != b->index ? sign32(a->index - b->index) : sign32(a->order - b->order);
}

static bool is_action(const struct entry *entry)
{
    return entry->key && strcmp(entry->section, "actions") == 0;
}

void scene_read_actions(const struct document *document, struct scene *scene)
{
    scene->actions = calloc(document->count, sizeof *scene->actions);
    bool had_memory = scene->actions != NULL;
    for (size_t i = 0; had_memory && i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        if (!is_action(entry))
            continue;
        struct action *action = &scene->actions[scene->action_count++];
        action->description = strdup(entry->value);
        had_memory = action->description != NULL;
        if (had_memory)
            read_action(entry, scene, action);
    }
    if (had_memory)
        qsort(scene->actions, (size_t)scene->action_count, sizeof *scene->actions,
              by_index_then_order);
    else
        problems_add(document->problems, document->path, 0, "out of memory");
}
