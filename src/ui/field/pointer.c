#include "ui/field/pointer.h"

#include "base/table.h"
#include "view/field/pounce.h"
#include "worlds/field/cat/cat.h"

static bool is_hunt_on(const struct field_controls *controls)
{
    const struct field *field = controls->preview;
    if (field->home && controls->gear.kind != GEAR_POINTER)
        return false;
    if (!field->has_cats || sim_has_ended(&field->sim))
        return false;
    for (int32_t i = 0; i < field_actor_count(field); i++)
        if (field->actors[i].entity.kind == KIND_CAT &&
            (field->state->dot.on || cat_has_claws_out(field, &field->actors[i].cat)))
            return true;
    return false;
}

static bool is_stale(const struct field *field)
{
    return field->state->dot.on && !dot_is_lively(field);
}

static bool is_idle(const struct cat_forecast *cat)
{
    return cat->fate == FATE_BORED && cat->prey == NOBODY;
}

static void look_ahead(const struct field_controls *controls, struct outlook *outlook)
{
    struct sim present = *play_sim(controls->play);
    present.inputs = play_standing_inputs(controls->play);
    struct dot_plan plan = DOT_LEFT_ALONE;
    if (controls->tracking && controls->target.family == FAMILY_ACTOR &&
        !play_is_replaying(controls->play))
        plan.follows = controls->target.id;
    forecast_make(&outlook->forecast, &present, plan);

    struct cats_forecast shaken;
    shaken.count = 0;
    plan.shakes = true;
    outlook->needs_shake = false;
    for (int32_t i = 0; i < outlook->forecast.count; i++) {
        struct cat_forecast *cat = &outlook->forecast.cats[i];
        bool wants_shake = is_stale(controls->preview) && is_idle(cat);
        if (wants_shake && shaken.count == 0)
            forecast_make(&shaken, &present, plan);
        if (wants_shake && i < shaken.count) {
            *cat = shaken.cats[i];
            outlook->needs_shake |= cat->fate != FATE_IGNORES && cat->fate != FATE_BLOCKED;
        }
    }
}

void pointer_draw(struct field_controls *controls, const struct painter *painter)
{
    const struct field *field = controls->preview;
    if (!is_hunt_on(controls))
        return;
    look_ahead(controls, &controls->outlook);
    for (int32_t i = 0; i < field_actor_count(field) && field->state->dot.on; i++)
        if (field->actors[i].entity.kind == KIND_CAT)
            pounce_draw_reach(painter, field, &field->actors[i].cat);
    for (int32_t i = 0; i < controls->outlook.forecast.count; i++)
        pounce_draw(painter, field, &controls->outlook.forecast.cats[i]);
    if (is_stale(field))
        pounce_draw_stale_dot(painter, field->state->dot.at);
}

TABLE_BEGIN(fates);
static const struct {
    const char *words;
    bool is_mishap;
} fates[] = {
    [ROW(FATE_UNSEEN)] = {"is on her way"},
    [ROW(FATE_LANDS)] = {"lands"},
    [ROW(FATE_SWIMS)] = {"gets wet", true},
    [ROW(FATE_BLOCKED)] = {"cannot reach the dot", true},
    [ROW(FATE_IGNORES)] = {"is too near the dot", true},
    [ROW(FATE_BORED)] = {"loses interest", true},
};
TABLE_END(fates, CAT_FATE_COUNT);

static bool lies_in_wait(const struct field *field, const struct cat_forecast *forecast)
{
    const union actor_slot *slot = field_actor(field, forecast->cat);
    bool sits = forecast->fate == FATE_IGNORES || forecast->fate == FATE_BORED;
    return sits && slot && cat_has_claws_out(field, &slot->cat);
}

static bool is_napping(const struct field *field, const struct cat_forecast *forecast)
{
    const union actor_slot *slot = field_actor(field, forecast->cat);
    return slot && cat_state(&slot->cat) == CAT_COOLING;
}

static void describe_cat(const struct field *field, const struct cat_forecast *forecast,
                         struct strip *strip)
{
    enum { FRAMES_A_SECOND = FIELD_TICS_PER_SECOND * FRAMES_PER_TIC };
    if (forecast->leaps_in > 0) {
        int32_t tenths = (10 * forecast->leaps_in + FRAMES_A_SECOND - 1) / FRAMES_A_SECOND;
        strip_text(strip, PEN_COOL, "leaps in %d.%d s, ", tenths / 10, tenths % 10);
    }
    if (forecast->prey != NOBODY)
        strip_text(strip, PEN_GOOD, "catches one");
    else if (forecast->fate == FATE_UNSEEN && forecast->leaps_in == NO_LEAP &&
             is_napping(field, forecast))
        strip_text(strip, PEN_COOL, "is napping");
    else if (lies_in_wait(field, forecast))
        strip_text(strip, PEN_COOL, "lies in wait");
    else
        strip_text(strip, fates[forecast->fate].is_mishap ? PEN_BAD : PEN_COOL, "%s",
                   fates[forecast->fate].words);
}

/* For a player who may never have met her in the fields. */
static const char *plain_words(const struct field *field, const struct cat_forecast *forecast)
{
    if (forecast->prey != NOBODY)
        return "will catch one";
    if (is_napping(field, forecast))
        return "is resting";
    if (forecast->leaps_in != NO_LEAP)
        return "will pounce";
    if (forecast->fate == FATE_BLOCKED)
        return "cannot get there";
    return forecast->fate == FATE_UNSEEN ? "is on her way" : "is waiting";
}

static void describe_cats(const struct cats_forecast *forecast, struct strip *strip)
{
    int32_t leaping = 0;
    int32_t catching = 0;
    int32_t wet = 0;
    for (int32_t i = 0; i < forecast->count; i++) {
        leaping += forecast->cats[i].leaps_in != NO_LEAP;
        catching += forecast->cats[i].prey != NOBODY;
        wet += forecast->cats[i].fate == FATE_SWIMS;
    }
    strip_text(strip, PEN_COOL, "%d to leap, ", leaping);
    strip_text(strip, catching > 0 ? PEN_GOOD : PEN_COOL, "%d to catch", catching);
    if (wet > 0)
        strip_text(strip, PEN_BAD, ", %d to swim", wet);
}

bool pointer_describe(const struct field_controls *controls, struct strip *strip)
{
    const struct field *field = controls->preview;
    if (!is_hunt_on(controls))
        return false;
    const struct cats_forecast *forecast = &controls->outlook.forecast;
    strip_text(strip, PEN_FAINT, " │ ");
    if (field->home && forecast->count == 1) {
        strip_text(strip, PEN_COOL, "She %s",
                   controls->outlook.needs_shake ? "awaits a shake"
                                                 : plain_words(field, &forecast->cats[0]));
        return true;
    }
    if (controls->outlook.needs_shake)
        strip_text(strip, PEN_KEY, "Stale dot. If shaken: ");
    else
        strip_text(strip, PEN_STRONG, "%s ", forecast->count == 1 ? "Cat" : "Cats:");
    if (forecast->count == 1)
        describe_cat(field, &forecast->cats[0], strip);
    else
        describe_cats(forecast, strip);
    return true;
}
