#include "ui/field/office.h"

#include "ui/field/targets.h"
#include "ui/field/undoing.h"
#include "ui/ranch/home.h"
#include "ui/ranch/pages/pages.h"

static const char *give(void *context, struct command command)
{
    struct field_controls *controls = context;
    if (home_ranch_is_taken(controls->play))
        return "another copy of the game has taken this ranch over";
    const char *refusal = controls_refusal(controls, command);
    if (refusal)
        return refusal;
    /* It may be the one for which a mate was being chosen in the field. */
    controls->suitor = NOBODY;
    size_t before = play_standing_inputs(controls->play).count;
    play_give(controls->play, command);
    if (controls_update_preview(controls)->home)
        crier_pass_over(&controls->crier, controls->preview);
    return play_standing_inputs(controls->play).count > before
               ? NULL
               : "this run can hold no more actions";
}

/* No time has passed since they were given, so they are the run's last inputs and have yet to act.
 */
static struct short_text take_back(void *context, int32_t commands)
{
    struct field_controls *controls = context;
    struct timeline *timeline = controls->play->timeline;
    size_t kept = timeline_inputs(timeline).count - (size_t)commands;
    struct command first = timeline_inputs(timeline).items[kept].command;
    while (timeline_inputs(timeline).count > kept)
        timeline_remove(timeline, timeline_inputs(timeline).count - 1);
    struct short_text words = {""};
    undoing_describe(controls_update_preview(controls), &first, &words);
    return words;
}

static int32_t enter_name(void *context, const char *name)
{
    struct field_controls *controls = context;
    return variants_add_pet_name(&((struct field_level *)controls->play->level)->variants, name);
}

static void go_to(void *context, const struct triceratops *animal)
{
    struct field_controls *controls = context;
    const struct entity *entity = &animal->actor.entity;
    controls->gear = BARE_HAND;
    controls->target = target_of(controls->preview, entity);
    controls->tracking = true;
    controls->play->viewport.mouse_leads = false;
    controls_put_cursor(controls, target_middle(controls->preview, entity));
}

/* Not play_poll, which could load the level afresh from under the pages. */
static int64_t save_when_due(void *context)
{
    return saving_poll(((struct field_controls *)context)->play);
}

bool office_open(struct field_controls *controls, enum control opener)
{
    struct clerk clerk = {controls_update_preview(controls),
                          controls,
                          give,
                          take_back,
                          enter_name,
                          go_to,
                          save_when_due};
    if (controls->preview->home && opener == CONTROL_BOOK)
        crier_pass_over(&controls->crier, controls->preview);
    /* A round of the herd begins at the top of the list. */
    bool has_chosen = controls->target.family == FAMILY_ACTOR && opener != CONTROL_LOOK;
    return pages_open(controls->play->screen.app, &clerk, opener,
                      has_chosen ? controls->target.id : NOBODY);
}
