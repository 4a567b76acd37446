#include "ui/field/undoing.h"

#include "base/table.h"
#include "ui/ranch/pages/wording.h"
#include "view/ranch/animals.h"

bool undoing_passes_over(const struct command *command)
{
    return command->verb == &field_verbs[VERB_AWAY];
}

/* What it was done to goes between the two. */
TABLE_BEGIN(deeds);
static const struct {
    const char *before, *after;
} deeds[] = {
    [ROW(VERB_PLACE)] = {"placing ", ""},
    [ROW(VERB_GRAB)] = {"picking up ", ""},
    [ROW(VERB_DROP)] = {"putting down ", ""},
    [ROW(VERB_TURN)] = {"flipping ", ""},
    [ROW(VERB_TAKE)] = {"taking back ", ""},
    [ROW(VERB_SHOOT)] = {"the shot", ""},
    [ROW(VERB_PET)] = {"petting ", ""},
    [ROW(VERB_POINT)] = {"moving the dot", ""},
    [ROW(VERB_POINT_OFF)] = {"putting the pointer away", ""},
    [ROW(VERB_PAIR)] = {"pairing ", ""},
    [ROW(VERB_PET_ANIMAL)] = {"petting ", ""},
    [ROW(VERB_DARE)] = {"daring the weasels", ""},
    [ROW(VERB_FEED)] = {"feeding ", ""},
    [ROW(VERB_STABLE)] = {"taking ", " to the stable"},
    [ROW(VERB_FETCH)] = {"fetching ", " from the stable"},
    [ROW(VERB_RELEASE)] = {"letting ", " go"},
    [ROW(VERB_NAME)] = {"renaming ", ""},
    [ROW(VERB_DELIVER)] = {"handing ", " over"},
    [ROW(VERB_BUY)] = {"buying ", ""},
    [ROW(VERB_AWAY)] = {"the time away", ""},
};
TABLE_END(deeds, FIELD_VERB_COUNT);

static void append_thing(struct short_text *words, const struct field *field,
                         const struct entity *thing)
{
    if (!thing)
        text_append(words->text, sizeof words->text, "it");
    else if (thing->kind == KIND_TRICERATOPS)
        text_append(words->text, sizeof words->text, "%s",
                    animal_name(field, (const struct triceratops *)thing));
    else
        text_append(words->text, sizeof words->text, "the %s",
                    thing->kind == KIND_FRUIT
                        ? fruit_names[((const struct object *)thing)->fruit.kind]
                        : field_types[thing->kind]->name);
}

static void append_ware(struct short_text *words, enum ware ware)
{
    text_append(words->text, sizeof words->text, "the %s", wording_ware(ware).text);
}

static void append_object(struct short_text *words, const struct field *field,
                          struct field_order order)
{
    switch (order.verb) {
    case VERB_PLACE:
        append_ware(words, ware_of_tool(order.tool));
        break;
    case VERB_BUY:
        append_ware(words, (enum ware)order.number);
        break;
    case VERB_DROP:
        append_thing(words, field, field_held(field));
        break;
    case VERB_GRAB:
    case VERB_TURN:
    case VERB_TAKE:
    case VERB_PET:
        append_thing(words, field, field_pick(field, order.verb, order.at));
        break;
    case VERB_SHOOT:
    case VERB_POINT:
    case VERB_POINT_OFF:
    case VERB_AWAY:
    case VERB_DARE:
        break;
    default:
        append_thing(words, field, sim_find(&field->sim, FAMILY_ACTOR, order.animal));
    }
}

bool undoing_describe(const struct field *field, const struct command *command,
                      struct short_text *words)
{
    if (!field->level->tended)
        return false;
    struct field_order order = field_order_of(command);
    bool unpairs = order.verb == VERB_PAIR && order.number == order.animal;
    snprintf(words->text, sizeof words->text, "%s%s", unpairs ? "un" : "",
             deeds[order.verb].before);
    append_object(words, field, order);
    text_append(words->text, sizeof words->text, "%s", deeds[order.verb].after);
    if (order.verb == VERB_PAIR && !unpairs) {
        text_append(words->text, sizeof words->text, " with ");
        append_thing(words, field, sim_find(&field->sim, FAMILY_ACTOR, order.number));
    }
    return true;
}
