/* A scene's [actions]: INDEX = TARGET KEY [VALUE] */
#include <stdlib.h>
#include <string.h>

#include "base/table.h"
#include "text/words.h"
#include "worlds/field/format/scene_file.h"

enum { MOST_DAMAGE = 10000 * FIXED_ONE, FASTEST_LAUNCH = 64 * FIXED_ONE };

static int32_t read_target(struct words *words, const struct scene *scene)
{
    const char *names[MOST_CAST + 2] = {0};
    for (int32_t i = 0; i < scene->cast_size; i++)
        names[i] = role_name(scene->cast[i]);
    names[scene->cast_size] = "narrator";
    int32_t target = words_choice(words, "the target", names);
    return target == scene->cast_size ? TARGET_NARRATOR : target;
}

static void read_awaited(struct words *words, const struct scene *scene, struct action *action)
{
    /* A verb with two forms is named once, and awaited in its first. */
    const char *names[FIELD_VERB_COUNT + 1] = {0};
    enum field_verb verbs[FIELD_VERB_COUNT];
    size_t count = 0;
    for (enum field_verb verb = 0; verb < FIELD_VERB_COUNT; verb++) {
        if (names_find(names, field_verbs[verb].name) >= 0)
            continue;
        names[count] = field_verbs[verb].name;
        verbs[count++] = verb;
    }
    action->awaited = verbs[words_choice(words, "the command to wait for", names)];
    if (scene->lock_controls)
        words_fail(words, "the player could never do that, since the scene has lock-controls");
}

static void read_damage(struct words *words, const struct scene *scene, struct action *action)
{
    (void)scene;
    action->damage = words_decimal(words, "the damage", FIXED_ONE, 0, MOST_DAMAGE);
}

static void read_speeds(struct words *words, const struct scene *scene, struct action *action)
{
    (void)scene;
    action->vx = words_decimal(words, "VX", FIXED_ONE, -FASTEST_LAUNCH, FASTEST_LAUNCH);
    action->vy = words_decimal(words, "VY", FIXED_ONE, -FASTEST_LAUNCH, FASTEST_LAUNCH);
}

static void read_speech(struct words *words, const struct scene *scene, struct action *action)
{
    (void)scene;
    if (!words_remain(words))
        words_fail(words, "the text to say is missing");
    action->text = action->description + strlen(action->description) - strlen(words->rest);
    words_rest(words);
}

TABLE_BEGIN(action_keys);
static const struct {
    const char *name;
    void (*read_value)(struct words *words, const struct scene *scene,
                       struct action *action); /* or NULL */
    bool narrated;                             /* the narrator can do it */
} action_keys[] = {
    [ROW(ACTION_WOUND)] = {"wound", .read_value = read_damage},
    [ROW(ACTION_KILL)] = {.name = "kill"},
    [ROW(ACTION_TURN)] = {.name = "turn"},
    [ROW(ACTION_LAUNCH)] = {"launch", .read_value = read_speeds},
    [ROW(ACTION_SAY)] = {"say", .read_value = read_speech, .narrated = true},
    [ROW(ACTION_AWAIT)] = {"await", .read_value = read_awaited, .narrated = true},
};
TABLE_END(action_keys, ACTION_KEY_COUNT);

static void warn_if_ambiguous(const struct entry *entry, const struct scene *scene, int32_t target)
{
    const char *name = role_name(scene->cast[target]);
    for (int32_t later = target + 1; later < scene->cast_size; later++) {
        if (strcmp(role_name(scene->cast[later]), name) != 0)
            continue;
        DOCUMENT_WARN(
            entry->document, entry->line,
            "the cast has more than one %s, and they cannot be told apart: this acts on the first",
            name);
        return;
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
    action->key = (enum action_key)words_choice(&words, "the action", ROW_NAMES(action_keys));
    if (action_keys[action->key].read_value)
        action_keys[action->key].read_value(&words, scene, action);
    if (action->target == TARGET_NARRATOR && !action_keys[action->key].narrated)
        words_fail(&words, "the narrator can only say or await");
    if (!words_end(&words))
        entry_fail(entry, "%s", words.complaint);
    else if (action->target != TARGET_NARRATOR)
        warn_if_ambiguous(entry, scene, action->target);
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
