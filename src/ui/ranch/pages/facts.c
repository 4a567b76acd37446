#include "ui/ranch/pages/facts.h"

#include "base/table.h"
#include "ui/ranch/needs.h"
#include "ui/ranch/pages/wants.h"
#include "ui/ranch/pages/wording.h"
#include "ui/ranch/times.h"
#include "view/ranch/animals.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/triceratops.h"

enum { GAUGE_WIDTH = 12 };

struct extent facts_size(const struct field *field)
{
    return field->level->tended ? (struct extent){38, 12} : (struct extent){22, 13};
}

/* Gives out the rows of a box one by one, and then rows with no room. */
struct sheet {
    struct cells *cells;
    struct box box;
    int32_t row, gap;
    const struct field *field;
    const struct triceratops *animal;
};

static struct strip next_row(struct sheet *sheet, const char *label)
{
    struct strip strip = strip_in(sheet->cells, NULL, sheet->box, sheet->row++);
    if (label)
        strip_text(&strip, PEN_QUIET, "%-8s", label);
    return strip;
}

static struct strip paint_gauge(struct sheet *sheet, const char *label, int32_t spent,
                                int32_t whole)
{
    struct strip strip = next_row(sheet, label);
    whole = max32(1, whole);
    int32_t left = clamp32(whole - spent, 0, whole);
    strip_gauge(&strip, GAUGE_WIDTH, left + (whole - 1) / GAUGE_WIDTH, whole,
                left > whole / 3 ? COLOUR_GOOD : COLOUR_BAD);
    return strip;
}

static void paint_timed_gauge(struct sheet *sheet, const char *label, int32_t spent, int32_t whole,
                              const char *end)
{
    struct strip strip = paint_gauge(sheet, label, spent, whole);
    if (triceratops_is_stabled(sheet->animal))
        strip_text(&strip, PEN_QUIET, "at rest");
    else if (spent < whole)
        strip_text(&strip, PEN_TEXT, "%s in %s", end, time_of_tics(whole - spent).text);
    else
        strip_text(&strip, PEN_BAD, "%s", end);
}

static void paint_belly(struct sheet *sheet)
{
    const struct field *field = sheet->field;
    int32_t hunger = sheet->animal->condition.hunger;
    int32_t to_starve = triceratops_tics_to_starve(field, sheet->animal);
    if (field->home)
        paint_timed_gauge(sheet, "Belly", want_is_served(field, sheet->animal) ? 0 : hunger,
                          HUNGRY_AFTER * FIELD_TICS_PER_SECOND, "hungry");
    else if (to_starve >= 0 && !triceratops_is_full(field, sheet->animal))
        paint_timed_gauge(sheet, "Belly", hunger, hunger + to_starve, "starves");
}

static void paint_untended(struct sheet *sheet)
{
    const struct field *field = sheet->field;
    const struct triceratops *animal = sheet->animal;
    const struct variant *variant = animal_variant(field, animal);
    const struct condition *condition = &animal->condition;
    int32_t to_starve = triceratops_tics_to_starve(field, animal);
    struct strip strip = next_row(sheet, NULL);
    strip_text(&strip, PEN_KEY, "%s", animal_name(field, animal));
    strip = next_row(sheet, NULL);
    needs_paint_wish(&strip, field, animal);
    sheet->row += sheet->gap;

    strip = next_row(sheet, "Variant");
    strip_text(&strip, PEN_STRONG, "%s", variant->name);
    strip = next_row(sheet, "Eats");
    strip_text(&strip, PEN_TEXT, "%s", fruit_plural(variant->fruit));
    strip = next_row(sheet, "Lunches");
    needs_paint_lunches(&strip, field, animal);
    sheet->row += sheet->gap;

    paint_gauge(sheet, "Belly", condition->hunger,
                to_starve >= 0 ? condition->hunger + to_starve : field->tuning.sad_time);
    paint_gauge(sheet, "Mood", condition->neglect, field->tuning.sad_time);
    sheet->row += sheet->gap;

    strip = next_row(sheet, "Age");
    strip_text(&strip, PEN_TEXT, "%s", condition->youth > 0 ? "growing" : "full grown");
    strip = next_row(sheet, "Coat");
    strip_text(&strip, PEN_TEXT, "%s",
               pattern_names[triceratops_trait(field, animal, TRAIT_PATTERN)]);
    strip = next_row(sheet, "Roams");
    strip_text(&strip, PEN_TEXT, "%s", animal->zoned ? "in its zone" : "freely");
}

TABLE_BEGIN(temper_notes);
static const char *const temper_notes[] = {
    [ROW(TEMPER_CALM)] = "takes life as it comes",
    [ROW(TEMPER_PLAYFUL)] = "seldom stands still",
    [ROW(TEMPER_SHY)] = "is sad twice as soon",
    [ROW(TEMPER_BOLD)] = "tosses weasels",
};
TABLE_END(temper_notes, TEMPER_COUNT);

static void paint_traits(struct sheet *sheet)
{
    int32_t forms[TRAIT_COUNT];
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++)
        forms[trait] = triceratops_trait(sheet->field, sheet->animal, trait);
    struct strip strip = next_row(sheet, NULL);
    strip_text(&strip, PEN_TEXT, "%s, %s, %s", stature_names[forms[TRAIT_SIZE]],
               horns_names[forms[TRAIT_HORNS]], pattern_names[forms[TRAIT_PATTERN]]);
    strip = next_row(sheet, NULL);
    strip_text(&strip, PEN_TEXT, "%s", temper_names[forms[TRAIT_TEMPER]]);
    strip_text(&strip, PEN_QUIET, ": %s", temper_notes[forms[TRAIT_TEMPER]]);
}

static void paint_age(struct sheet *sheet)
{
    int32_t youth = want_youth_left(sheet->field, sheet->animal);
    struct strip strip = next_row(sheet, "Age");
    if (youth > 0)
        strip_text(&strip, PEN_COOL, "grown in %s", time_of_tics(youth).text);
    else if (sheet->animal->condition.youth > 0)
        strip_text(&strip, PEN_COOL, "grown when it has eaten");
    else
        strip_text(&strip, PEN_TEXT, "full grown");
}

static void paint_rearing(struct sheet *sheet)
{
    paint_age(sheet);
    struct strip strip = next_row(sheet, NULL);
    strip_text(&strip, PEN_TEXT, "%8seach %s takes %s off that", "",
               fruit_names[triceratops_food(sheet->field, sheet->animal)],
               time_of_seconds(GROWTH_A_LUNCH).text);
}

static void paint_breeding(struct sheet *sheet)
{
    const struct field *field = sheet->field;
    enum fruit_kind food = triceratops_food(field, sheet->animal);
    int32_t wanted = triceratops_lunches_wanted(field, sheet->animal);
    struct strip strip = next_row(sheet, "Breeds");
    if (wanted > 0)
        strip_text(&strip, PEN_TEXT, "after %s", wording_fruit(wanted, food).text);
    else if (sheet->animal->condition.youth > 0)
        strip_text(&strip, PEN_TEXT, "when it is grown");
    else if (triceratops_is_sad(field, sheet->animal))
        strip_text(&strip, PEN_TEXT, "once it is petted");
    else
        strip_text(&strip, PEN_GOOD, "now: it is full of %s", fruit_plural(food));
    if (field->home && wanted > 0)
        strip_text(&strip, PEN_QUIET, " (%d ripe)", home_fruit_ready(field, food));
}

static void paint_hearts(struct sheet *sheet)
{
    const struct condition *condition = &sheet->animal->condition;
    struct strip strip = next_row(sheet, "Hearts");
    strip_text(&strip, PEN_HEARTS, "%s ", wording_hearts(condition->hearts).text);
    if (condition->hearts == MOST_HEARTS)
        strip_text(&strip, PEN_QUIET, "devoted");
    else if (condition->heart_in == 0)
        strip_text(&strip, PEN_QUIET, "petting wins one");
    else if (sheet->field->home)
        strip_text(&strip, PEN_QUIET, "another in %s", time_of_tics(condition->heart_in).text);
}

static void paint_tended(struct sheet *sheet)
{
    const struct field *field = sheet->field;
    const struct triceratops *animal = sheet->animal;
    const struct variant *variant = animal_variant(field, animal);
    struct herd_remark want = want_remark(field, animal);
    struct strip strip = next_row(sheet, NULL);
    strip_text(&strip, PEN_KEY, "%s", animal_name(field, animal));
    strip_text(&strip, PEN_QUIET, " the ");
    strip_text(&strip, wording_pen(variant), "%s ", variant->name);
    strip_right(&strip, want.pen, "%s", want.words.text);
    paint_traits(sheet);
    sheet->row += sheet->gap;

    bool is_reared = field->home && animal->condition.youth > 0;
    if (is_reared)
        paint_rearing(sheet);
    else
        paint_breeding(sheet);
    paint_belly(sheet);
    paint_timed_gauge(sheet, "Mood", animal->condition.neglect, triceratops_patience(field, animal),
                      "sad");
    sheet->row += sheet->gap;

    const struct triceratops *mate = field_animal(field, animal->betrothed);
    strip = next_row(sheet, "Mate");
    if (mate)
        strip_text(&strip, PEN_COOL, "%s the %s", animal_name(field, mate),
                   animal_variant(field, mate)->name);
    else
        strip_text(&strip, PEN_QUIET, "none");
    paint_hearts(sheet);
    if (!is_reared)
        paint_age(sheet);
    if (animal->zoned) {
        strip = next_row(sheet, "Roams");
        strip_text(&strip, PEN_TEXT, "in its zone");
    }
}

void facts_paint(struct cells *cells, struct box box, const struct field *field,
                 const struct triceratops *animal)
{
    struct sheet sheet = {cells, box, 0, box.height >= facts_size(field).height, field, animal};
    if (field->level->tended)
        paint_tended(&sheet);
    else
        paint_untended(&sheet);
}
