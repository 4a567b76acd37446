#include "ui/field/field_advice.h"

#include "base/table.h"
#include "ui/field/controls.h"
#include "ui/field/targets.h"
#include "view/ranch/animals.h"
#include "worlds/field/hand.h"

TABLE_BEGIN(deeds);
static const struct {
    const char *words;
    bool names_thing;
} deeds[] = {
    [ROW(VERB_PLACE)] = {"place the", true},
    [ROW(VERB_GRAB)] = {"pick up the", true},
    [ROW(VERB_DROP)] = {"put down the", true},
    [ROW(VERB_TURN)] = {"flip the", true},
    [ROW(VERB_TAKE)] = {"take back the", true},
    [ROW(VERB_SHOOT)] = {"fire the shotgun", false},
    [ROW(VERB_PET)] = {"pet the", true},
    [ROW(VERB_POINT)] = {"shine the dot", false},
    [ROW(VERB_POINT_OFF)] = {"put the dot out", false},
    [ROW(VERB_PAIR)] = {"pair", false},
    [ROW(VERB_PET_ANIMAL)] = {"pet", false},
    [ROW(VERB_DARE)] = {"dare the weasels", false},
    [ROW(VERB_FEED)] = {"feed an animal", false},
    [ROW(VERB_STABLE)] = {"stable an animal", false},
    [ROW(VERB_FETCH)] = {"fetch an animal", false},
    [ROW(VERB_RELEASE)] = {"release an animal", false},
    [ROW(VERB_NAME)] = {"name an animal", false},
    [ROW(VERB_DELIVER)] = {"meet a request", false},
    [ROW(VERB_BUY)] = {"buy something", false},
    [ROW(VERB_AWAY)] = {"come back later", false},
};
TABLE_END(deeds, FIELD_VERB_COUNT);

static const char *thing_of(const struct field *field, struct field_order order)
{
    if (order.verb == VERB_PLACE)
        return tool_names[order.tool];
    const struct entity *thing =
        order.verb == VERB_DROP ? field_held(field) : field_pick(field, order.verb, order.at);
    if (thing && thing->kind == KIND_FRUIT)
        return fruit_names[((const struct object *)thing)->fruit.kind];
    return thing ? field_types[thing->kind]->name : "thing";
}

static const char *name_of(const struct field *field, int32_t id)
{
    const struct triceratops *animal = field_animal(field, id);
    return animal ? animal_name(field, animal) : "a hatchling";
}

/* In a tended herd it matters which animal, so it goes by its name. */
static void name_animals(const struct field *field, struct field_order order, char *text,
                         size_t size)
{
    if (order.verb == VERB_PAIR) {
        text_append(text, size, " %s with %s", name_of(field, order.animal),
                    name_of(field, order.number));
        return;
    }
    if (order.verb == VERB_PET_ANIMAL)
        text_append(text, size, " %s", name_of(field, order.animal));
    bool picks = order.verb == VERB_GRAB || order.verb == VERB_PET;
    const struct entity *picked = picks ? field_pick(field, order.verb, order.at) : NULL;
    if (field->level->tended && picked && picked->kind == KIND_TRICERATOPS)
        text_append(text, size, " %s", name_of(field, picked->id));
}

/* `order` drops `thing`, which may be NULL. */
static void name_receiver(const struct field *field, const struct entity *thing,
                          struct field_order order, char *text, size_t size)
{
    const struct entity *receiver = field_pick(field, VERB_PET, order.at);
    if (field->level->tended && thing && thing->kind == KIND_FRUIT && receiver)
        text_append(text, size, ", as a gift to %s", name_of(field, receiver->id));
}

static bool is_followed_by(struct input_span move, size_t index, enum field_verb verb)
{
    return index + 1 < move.count && move.items[index + 1].command.verb == &field_verbs[verb];
}

bool field_advise(void *context, struct sim *sim, struct input_span found, struct advice *advice)
{
    (void)context;
    if (found.count == 0)
        return false;
    frame_count frame = found.items[0].frame;
    struct input_span move = inputs_between(found, frame, frame);
    struct field_order order = field_order_of(&move.items[0].command);
    sim_run_until(sim, frame - 1);
    *advice = (struct advice){frame, .slack = FRAMES_PER_TIC, .command = move.items[0].command};

    const struct field *field = field_of(sim);
    char *text = advice->deed.text;
    size_t size = sizeof advice->deed.text;
    bool carries = order.verb == VERB_GRAB && is_followed_by(move, 0, VERB_DROP);
    text_append(text, size, "%s", carries ? "move the" : deeds[order.verb].words);
    if (deeds[order.verb].names_thing)
        text_append(text, size, " %s", thing_of(field, order));
    name_animals(field, order, text, size);
    if (order.verb == VERB_PLACE && object_rules(tool_kind(order.tool))->aimed)
        text_append(text, size, ", facing %s", order.dir == LEFT ? "left" : "right");
    if (carries) {
        advice->command = move.items[1].command;
        name_receiver(field, field_pick(field, VERB_GRAB, order.at),
                      field_order_of(&advice->command), text, size);
    } else if (order.verb == VERB_DROP) {
        name_receiver(field, field_held(field), order, text, size);
    }
    if (carries && is_followed_by(move, 1, VERB_TURN))
        text_append(text, size, ", and flip it");
    return true;
}

/* A suitor, unless NOBODY, is chosen as if by the pairing key, which leaves the cursor on the
 * other. */
static void point_out_animal(struct field_controls *controls, int32_t id, int32_t suitor)
{
    const struct field *field = controls_update_preview(controls);
    const struct triceratops *animal = field_animal(field, id);
    if (!animal || (suitor != NOBODY && !field_animal(field, suitor)))
        return;
    controls->gear = BARE_HAND;
    controls->suitor = suitor;
    controls->target = target_of(field, &animal->actor.entity);
    controls->tracking = true;
    controls_put_cursor(controls, target_middle(field, &animal->actor.entity));
}

/* The pointer is left for the player to choose, since choosing it lights the dot. */
void field_point_out(void *context, const struct advice *advice)
{
    struct field_controls *controls = context;
    struct field_order order = field_order_of(&advice->command);
    if (order.verb == VERB_PAIR) {
        point_out_animal(controls, order.number, order.animal);
        return;
    }
    if (order.verb == VERB_PET_ANIMAL) {
        point_out_animal(controls, order.animal, NOBODY);
        return;
    }
    controls_put_cursor(controls, order.at);
    controls->advised_at = order.at;
    controls->is_advised = true;
    controls->target.id = NOBODY;
    controls->tracking = controls->locked = false;
    controls->free_aim = true;
    if (order.verb == VERB_PLACE) {
        controls->gear = gear_of_tool(order.tool);
        controls->dir = order.dir;
    } else if (order.verb == VERB_SHOOT) {
        controls->gear = gear_of_tool(TOOL_SHOTGUN);
    }
}
