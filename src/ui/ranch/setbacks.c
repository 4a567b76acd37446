#include "ui/ranch/setbacks.h"

#include <ctype.h>

#include "base/table.h"
#include "ui/play/run/banner.h"
#include "ui/ranch/needs.h"
#include "view/ranch/animals.h"
#include "worlds/field/foresight.h"
#include "worlds/field/ranch/care.h"

void setbacks_watch_herd(struct herd_watch *watch, struct play *play)
{
    const struct field *field = field_of(play_sim(play));
    if (field->level->goal.kind != GOAL_BREED)
        return;
    struct herd_watch now = {.eggs = field_count_objects(field, KIND_EGG)};
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = animal_in_slot(field, i);
        if (!animal)
            continue;
        now.animals++;
        if (triceratops_state(animal) == TRICERATOPS_DYING && animal->actor.entity.timer == 0 &&
            triceratops_tics_to_starve(field, animal) == 0)
            play_say(play, TONE_BAD, "%s has starved.", animal_name(field, animal));
    }
    if (watch->eggs - now.eggs > max32(0, now.animals - watch->animals)) {
        bool can_feed = field->state->handlings[HANDLING_FRUIT] != 0 &&
                        breeding_prospect(field) == PROSPECT_OPEN;
        play_say(play, TONE_BAD, "An egg is lost.%s",
                 can_feed ? " Feed its parents again for another." : "");
    }
    *watch = now;
}

TABLE_BEGIN(shortages);
static const char *const shortages[] = {
    [ROW(PROSPECT_OPEN)] = NULL,
    [ROW(PROSPECT_NO_PARENTS)] = "The parents that it takes are gone",
    [ROW(PROSPECT_NO_FRUIT)] = "Too little fruit is left",
    [ROW(PROSPECT_NO_TIME)] = "Too little time is left",
    [ROW(PROSPECT_NO_PAIRS)] = "You have too few pairings left",
    [ROW(PROSPECT_FAMINE)] = "The fruit will come too late",
    [ROW(PROSPECT_STRANDED)] = "The herd is cut off from its fruit or its mates",
    [ROW(PROSPECT_NO_MOVES)] = "You have no moves left, and they will not manage alone",
};
TABLE_END(shortages, PROSPECT_COUNT);

/* 1 and 2 stand for the two animals, F for one of the fruit, and S for several. */
TABLE_BEGIN(mishaps);
static const struct {
    const char *past, *to_come;
} mishaps[] = {
    [ROW(MISHAP_NONE)] = {NULL, NULL},
    [ROW(MISHAP_EGG_STOLEN)] = {"a weasel stole the egg", "a weasel is going to steal the egg"},
    [ROW(MISHAP_EGG_FELL)] = {"the egg has fallen", "the egg is going to fall"},
    [ROW(MISHAP_MISMATCH)] = {"1 has mated with 2", "1 is going to mate with 2"},
    [ROW(MISHAP_STARVED)] = {"1 has starved", "1 is going to starve"},
    [ROW(MISHAP_FAMINE)] = {"1 cannot live until there are S enough",
                            "1 cannot live until there are S enough"},
    [ROW(MISHAP_FRUIT_EATEN)] = {"1 ate F that 2 needed", "1 is going to eat F that 2 needs"},
    [ROW(MISHAP_FRUIT_ROTTED)] = {"F that was needed has rotted",
                                  "F that is needed is going to rot"},
    [ROW(MISHAP_FRUIT_FELL)] = {"F that was needed has fallen out of reach",
                                "F that is needed is going to fall out of reach"},
    [ROW(MISHAP_CUT_OFF)] = {"1 cannot reach enough S", "1 is going to be cut off from the S"},
    [ROW(MISHAP_PARTED)] = {"1 cannot reach 2", "1 is going to be cut off from 2"},
};
TABLE_END(mishaps, MISHAP_COUNT);

struct short_text setbacks_reason(const struct field *field, const struct inquest *finding)
{
    struct short_text reason = {""};
    char *text = reason.text;
    const size_t size = sizeof reason.text;
    const char *fruit = fruit_names[finding->fruit];
    const char *form = finding->tic > field_tic(field) ? mishaps[finding->mishap].to_come
                                                       : mishaps[finding->mishap].past;
    if (!form)
        text_append(text, size, "%s", shortages[finding->prospect]);
    for (; form && *form; form++) {
        int32_t name = *form == '1' ? finding->who : finding->other;
        if (*form == '1' || *form == '2')
            text_append(text, size, "%s",
                        name == NO_PET_NAME ? "the hatchling"
                                            : field->level->variants.pet_names[name]);
        else if (*form == 'F')
            text_append(text, size, "%s %s", text_article(fruit), fruit);
        else if (*form == 'S')
            text_append(text, size, "%s", fruit_plural(finding->fruit));
        else
            text_append(text, size, "%c", *form);
    }
    text[0] = (char)toupper((uint8_t)text[0]);
    return reason;
}

/* Counting is done for every picture, and looking ahead once a second. What is lost stays lost. */
static void foresee(struct foreseen *foreseen, const struct field *field)
{
    if (foreseen->finding.prospect != PROSPECT_OPEN)
        return;
    enum prospect prospect = breeding_prospect(field);
    if (prospect == PROSPECT_OPEN && field_tic(field) >= foreseen->stale_at) {
        prospect = breeding_foresight(field);
        foreseen->stale_at = field_tic(field) + FIELD_TICS_PER_SECOND;
    }
    if (prospect != PROSPECT_OPEN)
        foreseen->finding = inquest_hold(field, prospect);
}

bool setbacks_paint(struct foreseen *foreseen, const struct play *play, struct cells *cells)
{
    const struct field *field = field_of(play_sim(play));
    if (sim_has_ended(&field->sim) || !play->introduced)
        return false;
    foresee(foreseen, field);
    if (foreseen->finding.prospect == PROSPECT_OPEN)
        return false;
    char text[BANNER_SIZE];
    snprintf(text, sizeof text,
             "%s, so no %s can hatch.\nPress {back-second} to rewind, or {restart} to start again.",
             setbacks_reason(field, &foreseen->finding).text,
             field->level->variants.items[field->level->goal.variant].name);
    banner_paint(play, cells, "Out of reach", PEN_BAD, text);
    return true;
}
