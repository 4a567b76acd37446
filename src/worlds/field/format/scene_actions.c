/* A scene's [actions]: INDEX = TARGET KEY [VALUE] */
#include <stdlib.h>
#include <string.h>

#include "base/table.h"
#include "worlds/field/format/field_words.h"
#include "worlds/field/format/scene_sections.h"
#include "worlds/field/format/shape_words.h"
#include "worlds/field/scene/members.h"

enum { MOST_DAMAGE = 10000 * FIXED_ONE, FASTEST_LAUNCH = 64 * FIXED_ONE };

/* A scene's shapes may all be drawn in one frame. */
enum { MOST_RESHAPINGS = 256, MOST_COATS = 4 };

/* Actions are read in the order of their firing, since one can add to the cast or take from it. */
struct action_reading {
    struct scene *scene;
    const struct variants *variants;
    bool is_let_go[MOST_CAST];
    int64_t reshaped; /* pixels */
};

static int32_t read_target(struct words *words, const struct action_reading *reading)
{
    const struct scene *scene = reading->scene;
    const char *names[MOST_CAST + 3] = {0};
    for (int32_t i = 0; i < scene->member_count; i++)
        names[i] = role_name(&scene->cast[i]);
    names[scene->member_count] = "narrator";
    names[scene->member_count + 1] = "level";
    int32_t target = words_choice(words, "the target at this point in the scene", names);
    if (target >= scene->member_count)
        return target == scene->member_count ? TARGET_NARRATOR : TARGET_LEVEL;
    if (reading->is_let_go[target])
        words_fail(words, "an earlier action has let '%s' out of the scene", names[target]);
    return target;
}

static void read_awaited(struct words *words, struct action_reading *reading, struct action *action)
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
    if (reading->scene->lock_controls)
        words_fail(words, "the player could never do that, since the scene has lock-controls");
}

static void read_damage(struct words *words, struct action_reading *reading, struct action *action)
{
    (void)reading;
    action->damage = words_decimal(words, "the damage", FIXED_ONE, 0, MOST_DAMAGE);
}

static void read_speeds(struct words *words, struct action_reading *reading, struct action *action)
{
    (void)reading;
    action->vx = words_decimal(words, "VX", FIXED_ONE, -FASTEST_LAUNCH, FASTEST_LAUNCH);
    action->vy = words_decimal(words, "VY", FIXED_ONE, -FASTEST_LAUNCH, FASTEST_LAUNCH);
}

static void read_speech(struct words *words, struct action_reading *reading, struct action *action)
{
    (void)reading;
    if (!words_remain(words))
        words_fail(words, "the text to say is missing");
    action->text = action->description + strlen(action->description) - strlen(words->rest);
    words_rest(words);
}

static void read_distance(struct words *words, struct action_reading *reading,
                          struct action *action)
{
    (void)reading;
    action->distance = words_number(words, "the distance", -WIDEST_FIELD, WIDEST_FIELD);
}

static void read_place(struct words *words, struct action_reading *reading, struct action *action)
{
    (void)reading;
    action->place = words_point(words);
}

static void note_parting(struct words *words, struct action_reading *reading, struct action *action)
{
    (void)words;
    reading->is_let_go[action->target] = true;
}

static void check_trigger(struct words *words, struct action_reading *reading,
                          struct action *action)
{
    enum field_kind kind = reading->scene->cast[action->target].kind;
    if (object_rules(kind)->on_trigger)
        return;
    const char *names[KIND_COUNT + 1] = {0};
    for (enum field_kind other = 0; other < KIND_COUNT; other++)
        if (object_rules(other)->on_trigger)
            names[names_count(names)] = field_types[other]->name;
    char list[COMPLAINT_SIZE] = "";
    names_append(list, sizeof list, names);
    words_fail(words, "the %s has nothing to trigger; that is for a %s", field_types[kind]->name,
               list);
}

static void read_making(struct words *words, struct action_reading *reading, struct action *action)
{
    struct making *making = action->making = calloc(1, sizeof *making);
    if (!making) {
        words_fail(words, "out of memory");
        return;
    }
    const char *names[KIND_COUNT + 1];
    enum field_kind kinds[KIND_COUNT];
    list_placed_kinds(names, kinds);
    struct role role = {.kind = kinds[words_choice(words, "what to make", names)]};
    making->placement = (struct placement){role.kind, .at = words_point(words)};
    words_placement(words, reading->variants, &making->placement);
    words_role_names(words, &role);
    memcpy(making->named, role.named, GIVEN_NAME_SIZE);
    making->member = *role.called ? scene_add_member(reading->scene, &role, words) : NO_ROLE;
    reading->scene->makes[role.kind]++;
}

/* No more than could lie within a field. */
static int32_t area_of(const struct scenery_shape *shape)
{
    struct box reach = shape_reach(
        shape, box_around((struct point){0, 0}, 2 * FARTHEST_SHAPE, 2 * FARTHEST_SHAPE));
    return min32(reach.width, WIDEST_FIELD) * min32(reach.height, TALLEST_FIELD);
}

static void read_shape(struct words *words, struct action_reading *reading, struct action *action)
{
    if (++reading->scene->reshapings > MOST_RESHAPINGS) {
        words_fail(words, "too many shapes: the limit is %d in a scene", MOST_RESHAPINGS);
        return;
    }
    struct scenery_shape *shape = action->shape = calloc(1, sizeof *shape);
    if (!shape) {
        words_fail(words, "out of memory");
        return;
    }
    shape->cut = action->key == ACTION_CUT;
    shape->form = words_number_follows(words)
                      ? LANDFORM_RECT
                      : (enum landform)words_choice(words, "the shape", landform_names);
    words_shape(words, shape);
    if (shape->behind)
        words_fail(words, "a scene cannot draw on the backdrop; leave out 'back'");
    reading->reshaped += area_of(shape);
    if (reading->reshaped > MOST_COATS * WIDEST_FIELD * TALLEST_FIELD)
        words_fail(words,
                   "the scene's shapes are too big: the limit is %d coats of the largest field",
                   MOST_COATS);
}

/* Who can be an action's target. */
enum doer { BY_ACTOR = 1, BY_OBJECT = 2, BY_NARRATOR = 4, BY_LEVEL = 8, BY_ANY = 15 };

TABLE_BEGIN(action_keys);
static const struct {
    const char *name;
    uint32_t doers;
    void (*read_value)(struct words *words, struct action_reading *reading,
                       struct action *action); /* or NULL */
} action_keys[] = {
    [ROW(ACTION_WOUND)] = {"wound", BY_ACTOR, read_damage},
    [ROW(ACTION_KILL)] = {"kill", BY_ACTOR, NULL},
    [ROW(ACTION_TURN)] = {"turn", BY_ACTOR | BY_OBJECT, NULL},
    [ROW(ACTION_LAUNCH)] = {"launch", BY_ACTOR, read_speeds},
    [ROW(ACTION_SAY)] = {"say", BY_ANY & ~BY_LEVEL, read_speech},
    [ROW(ACTION_AWAIT)] = {"await", BY_ACTOR | BY_NARRATOR, read_awaited},
    [ROW(ACTION_WALK)] = {"walk", BY_ACTOR, read_distance},
    [ROW(ACTION_FREE)] = {"free", BY_ACTOR, note_parting},
    [ROW(ACTION_TRIGGER)] = {"trigger", BY_OBJECT, check_trigger},
    [ROW(ACTION_OFF)] = {"off", BY_OBJECT, NULL},
    [ROW(ACTION_ON)] = {"on", BY_OBJECT, NULL},
    [ROW(ACTION_MOVE)] = {"move", BY_OBJECT, read_place},
    [ROW(ACTION_REMOVE)] = {"remove", BY_OBJECT, note_parting},
    [ROW(ACTION_MAKE)] = {"make", BY_ANY, read_making},
    [ROW(ACTION_ADD)] = {"add", BY_ANY, read_shape},
    [ROW(ACTION_CUT)] = {"cut", BY_ANY, read_shape},
};
TABLE_END(action_keys, ACTION_KEY_COUNT);

static void check_doer(struct words *words, const struct scene *scene, const struct action *action)
{
    enum doer doer = action->target == TARGET_LEVEL ? BY_LEVEL : BY_NARRATOR;
    const char *who = doer == BY_LEVEL ? "the level" : "the narrator";
    if (action->target >= 0) {
        doer = role_family(&scene->cast[action->target]) == FAMILY_ACTOR ? BY_ACTOR : BY_OBJECT;
        who = doer == BY_ACTOR ? "an actor" : "an object";
    }
    if (action_keys[action->key].doers & doer)
        return;
    const char *names[ACTION_KEY_COUNT + 1] = {0};
    for (enum action_key key = 0; key < ACTION_KEY_COUNT; key++)
        if (action_keys[key].doers & doer)
            names[names_count(names)] = action_keys[key].name;
    char list[COMPLAINT_SIZE] = "";
    names_append(list, sizeof list, names);
    words_fail(words, "%s can only %s", who, list);
}

static void warn_if_ambiguous(const struct entry *entry, const struct scene *scene, int32_t target)
{
    const char *name = role_name(&scene->cast[target]);
    for (int32_t later = target + 1; later < scene->cast_size; later++) {
        if (strcmp(role_name(&scene->cast[later]), name) != 0)
            continue;
        DOCUMENT_WARN(
            entry->document, entry->line,
            "the cast has more than one %s, and they cannot be told apart: this acts on the first"
            "; name them with 'as NAME'",
            name);
        return;
    }
}

/* A line of [actions] whose index is sound. */
struct action_line {
    int32_t index;
    const struct entry *entry;
};

static void read_action(struct action_line line, struct action_reading *reading,
                        struct action *action)
{
    const struct entry *entry = line.entry;
    *action = (struct action){line.index, entry->line, .description = strdup(entry->value)};
    if (!action->description) {
        entry_fail(entry, "out of memory");
        return;
    }
    struct words words;
    words_start(&words, entry->value);
    action->target = read_target(&words, reading);
    action->key = (enum action_key)words_choice(&words, "the action", ROW_NAMES(action_keys));
    check_doer(&words, reading->scene, action);
    if (!words_failed(&words) && action_keys[action->key].read_value)
        action_keys[action->key].read_value(&words, reading, action);
    if (!words_end(&words))
        entry_fail(entry, "%s", words.complaint);
    else if (action->target >= 0)
        warn_if_ambiguous(entry, reading->scene, action->target);
}

static bool read_index(const struct entry *entry, const struct scene *scene, int32_t *index)
{
    struct words words;
    words_start(&words, entry->key);
    int32_t length = scene->animations[0].length;
    *index = words_number(&words, "the index, a place in the first animation's sequence,", 0,
                          length > 0 ? length - 1 : INT32_MAX);
    return words_end(&words) || entry_fail(entry, "%s", words.complaint);
}

static int by_index_then_line(const void *one, const void *other)
{
    const struct action_line *a = one;
    const struct action_line *b = other;
    return sign32(a->index != b->index ? a->index - b->index : a->entry->line - b->entry->line);
}

void scene_read_actions(const struct document *document, const struct variants *variants,
                        struct scene *scene)
{
    struct action_line *lines = calloc(document->count, sizeof *lines);
    size_t count = 0;
    for (size_t i = 0; lines && i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        if (entry_is(entry, "actions", NULL) && read_index(entry, scene, &lines[count].index))
            lines[count++].entry = entry;
    }
    scene->actions = lines ? calloc(count + 1, sizeof *scene->actions) : NULL;
    if (scene->actions) {
        qsort(lines, count, sizeof *lines, by_index_then_line);
        struct action_reading reading = {scene, .variants = variants};
        for (size_t i = 0; i < count; i++)
            read_action(lines[i], &reading, &scene->actions[scene->action_count++]);
    } else {
        problems_add(document->problems, document->path, 0, "out of memory");
    }
    free(lines);
}
