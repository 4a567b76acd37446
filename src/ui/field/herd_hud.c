#include "ui/field/herd_hud.h"

#include "base/table.h"
#include "ui/field/targets.h"
#include "ui/field/tending.h"
#include "ui/ranch/needs.h"
#include "ui/ranch/pages/wants.h"
#include "ui/ranch/pages/wording.h"
#include "ui/ranch/times.h"
#include "view/ranch/animals.h"
#include "worlds/field/ranch/triceratops.h"

/* In columns. With less, what an animal wants crowds out what it is. */
enum { ROOM_FOR_ALL = 56 };

static void paint_name(struct strip *strip, const struct field *field,
                       const struct triceratops *animal, bool with_variant)
{
    const struct variant *variant = animal_variant(field, animal);
    strip_text(strip, PEN_STRONG, "%s", animal_name(field, animal));
    if (with_variant)
        strip_text(strip, wording_pen(variant), " %s", variant->name);
}

static void paint_courtship(struct strip *strip, const struct field *field,
                            const struct triceratops *animal, bool is_roomy)
{
    struct short_text hindrance = needs_hindrance(field, animal, "it");
    const char *mate = animal_name(field, field_animal(field, animal->betrothed));
    if (!hindrance.text[0]) {
        strip_text(strip, PEN_GOOD, "courting %s", mate);
        return;
    }
    if (is_roomy)
        strip_text(strip, PEN_COOL, "with %s, but ", mate);
    strip_text(strip, PEN_KEY, "%s", hindrance.text);
}

static void paint_want(struct strip *strip, const struct field *field,
                       const struct triceratops *animal)
{
    enum want want = want_of(field, animal);
    struct herd_remark remark = want_remark(field, animal);
    if (want == WANT_PETTING)
        strip_text(strip, remark.pen, "sad, wants petting");
    else if (want == WANT_HEART)
        strip_text(strip, remark.pen, "would love petting");
    else if (want != WANT_NOTHING)
        strip_text(strip, remark.pen, "%s", remark.words.text);
    else if (animal->condition.youth > 0)
        strip_text(strip, PEN_COOL, "grown in %s", time_of_tics(animal->condition.youth).text);
    else if (triceratops_lunches_wanted(field, animal) == 0)
        strip_text(strip, PEN_GOOD, "ready for a mate");
    else
        strip_text(strip, PEN_GOOD, "content");
}

static void describe_animal(struct strip *strip, const struct field *field,
                            const struct triceratops *animal)
{
    bool is_roomy = strip_room(strip) >= ROOM_FOR_ALL;
    int32_t lunches = min32(triceratops_lunches_given(field, animal), field->tuning.lunches);
    bool is_paired = field_animal(field, animal->betrothed);
    paint_name(strip, field, animal, is_roomy || !is_paired);
    if (is_roomy && (field->home || animal->condition.hearts > 0))
        strip_text(strip, PEN_HEARTS, " %s", wording_hearts(animal->condition.hearts).text);
    strip_text(strip, lunches == field->tuning.lunches ? PEN_GOOD : PEN_STRONG, " %d/%d ", lunches,
               field->tuning.lunches);
    if (is_roomy)
        strip_text(strip, PEN_QUIET, "%s  ", fruit_plural(triceratops_food(field, animal)));
    if (is_paired)
        paint_courtship(strip, field, animal, is_roomy);
    else
        paint_want(strip, field, animal);
    struct short_text traits = wording_unusual_traits(field, animal->lineage.kin[KIN_SELF]);
    if (traits.text[0] && strip_room(strip) >= cells_text_width(traits.text) + 2)
        strip_text(strip, PEN_QUIET, "  %s", traits.text);
}

static void describe_pairing(struct strip *strip, const struct field *field,
                             const struct triceratops *one, const struct triceratops *other)
{
    bool is_roomy = strip_room(strip) >= ROOM_FOR_ALL;
    if (is_roomy)
        strip_text(strip, PEN_KEY, "Pair ");
    paint_name(strip, field, one, is_roomy);
    strip_text(strip, PEN_KEY, is_roomy ? " with " : " + ");
    if (!other || other == one) {
        strip_text(strip, PEN_KEY, "whom?");
        return;
    }
    paint_name(strip, field, other, is_roomy);
    struct herd_remark remark = pair_remark(field, field->state->hatched, triceratops_variant(one),
                                            triceratops_variant(other));
    /* A puzzle's book knows more than the field does, so only a home can say what is unknown. */
    if (field->home)
        strip_text(strip, remark.pen, ": %s", remark.words.text);
    if (one->condition.youth > 0 || other->condition.youth > 0)
        strip_text(strip, PEN_QUIET, ", when grown");
    else if (other->betrothed != NOBODY && other->betrothed != one->actor.entity.id)
        strip_text(strip, PEN_QUIET, ", parts a pair");
}

bool herd_hud_describe(const struct field_controls *controls, struct strip *strip)
{
    const struct field *field = controls->preview;
    const struct entity *target = target_find(field, controls->target);
    const struct triceratops *match = tending_match(controls);
    if (match)
        describe_pairing(strip, field, (const struct triceratops *)field_held(field), match);
    else if (tending_suitor(controls))
        describe_pairing(strip, field, tending_suitor(controls), tending_chosen(controls));
    else if (field->level->tended && target && target->kind == KIND_TRICERATOPS)
        describe_animal(strip, field, (const struct triceratops *)target);
    else
        return false;
    return true;
}

static void add_pairing_hints(const struct field_controls *controls, struct strip *strip)
{
    const struct play *play = controls->play;
    const struct triceratops *suitor = tending_suitor(controls);
    const struct triceratops *chosen = tending_chosen(controls);
    bool has_other = chosen && chosen != suitor;
    if (has_other)
        play_hint(play, strip, CONTROL_PAIR, "pair them");
    play_hint(play, strip, CONTROL_NEXT, has_other ? "another" : "choose a mate");
    if (chosen && !has_other && chosen->betrothed != NOBODY)
        play_hint(play, strip, CONTROL_PAIR, "unpair");
    strip_hint(strip, "Esc", "cancel", PRESS_ESCAPE);
    strip->right = strip->left;
}

static void add_animal_hints(const struct field_controls *controls, struct strip *strip)
{
    const struct play *play = controls->play;
    const struct field *field = controls->preview;
    if (field->home)
        play_hint(play, strip, CONTROL_FLIP, "feed");
    play_hint(play, strip, CONTROL_PET, "pet");
    if (field->state->handlings[HANDLING_PAIRS] != 0)
        play_hint(play, strip, CONTROL_PAIR, "pair");
    if (!field->home && field->state->handlings[HANDLING_ANIMALS] != 0)
        play_hint(play, strip, CONTROL_GRAB, "carry");
    play_hint(play, strip, CONTROL_NEXT, "next");
    play_hint(play, strip, CONTROL_CARD, "card");
}

bool herd_hud_add_hints(const struct field_controls *controls, struct strip *strip)
{
    const struct play *play = controls->play;
    const struct field *field = controls->preview;
    const struct entity *target = target_find(field, controls->target);
    bool has_animal = target && target->kind == KIND_TRICERATOPS;
    if (!field->level->tended || controls->gear.kind != GEAR_HAND ||
        (!has_animal && field_pick(field, VERB_TAKE, controls->cursor)))
        return false;
    if (field_held(field)) {
        play_hint(play, strip, CONTROL_GRAB,
                  field_receiver(field, controls_drop_spot(controls)) ? "give" : "drop");
        play_hint(play, strip, CONTROL_NEXT, "next");
    } else if (tending_suitor(controls)) {
        add_pairing_hints(controls, strip);
    } else if (has_animal) {
        add_animal_hints(controls, strip);
    } else {
        if (target && target->kind == KIND_FRUIT)
            play_hint(play, strip, CONTROL_GRAB, "pick up");
        play_hint(play, strip, CONTROL_NEXT, target ? "next" : "choose");
    }
    if (field->home) {
        play_hint(play, strip, CONTROL_LOOK, "herd");
        play_hint(play, strip, CONTROL_SWAP, "shop");
        play_hint(play, strip, CONTROL_CYCLE, "wanted");
    }
    play_hint(play, strip, CONTROL_BOOK, "book");
    return true;
}

TABLE_BEGIN(ration_words);
static const struct {
    const char *verb, *one, *several;
} ration_words[] = {
    [ROW(HANDLING_FRUIT)] = {"lift", "fruit", "fruit"},
    [ROW(HANDLING_ANIMALS)] = {"carry", "animal", "animals"},
    [ROW(HANDLING_PAIRS)] = {"make", "pair", "pairs"},
};
TABLE_END(ration_words, HANDLING_COUNT);

/* What the level never allowed is left to its briefing. */
void herd_hud_paint_rations(const struct field *field, struct strip *strip)
{
    bool is_first = true;
    for (enum handling handling = 0; handling < HANDLING_COUNT; handling++) {
        int32_t left = field->state->handlings[handling];
        if (left == STOCK_UNLIMITED || field->level->handlings[handling] == 0)
            continue;
        strip_text(strip, PEN_QUIET, "%s %s ", is_first ? "May" : ",", ration_words[handling].verb);
        strip_text(strip, left > 0 ? PEN_STRONG : PEN_BAD, "%d %s", left,
                   left == 1 ? ration_words[handling].one : ration_words[handling].several);
        is_first = false;
    }
    if (!is_first)
        strip_text(strip, PEN_QUIET, "  ");
}
