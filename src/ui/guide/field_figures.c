#include "ui/guide/field_figures.h"

#include <math.h>
#include <string.h>

#include "base/array.h"
#include "worlds/field/state/field.h"

enum unit {
    UNIT_NONE,    /* the words say it all */
    UNIT_COUNT,   /* as it stands */
    UNIT_SHARE,   /* of the usual */
    UNIT_PIXELS,  /* the rest of these are lengths */
    UNIT_RADIUS,  /* told as the whole width */
    UNIT_SQUARED, /* a distance times itself */
    UNIT_TICS,
    UNIT_FRAMES,
};

/* The amount goes between `before` and `after`. */
static const struct wording {
    const char *key;
    enum unit unit;
    const char *before, *after;
} wordings[] = {
    {"life", UNIT_COUNT, "a weasel has", " life"},
    {"step-lift", UNIT_PIXELS, "a walker climbs steps of", ""},
    {"step-drop", UNIT_PIXELS, "a walker strides down steps of", ""},
    {"fall-speed", UNIT_SHARE, "weasels fall at", " speed"},
    {"umbrella-height", UNIT_PIXELS, "an umbrella opens after a fall of", ""},
    {"float-speed", UNIT_SHARE, "umbrellas sink at", " speed"},
    {"float-drag", UNIT_SHARE, "an umbrella keeps", " drift"},
    {"balloon-speed", UNIT_SHARE, "balloons rise at", " speed"},
    {"balloon-hold", UNIT_TICS, "a weasel holds its balloon for at least", ""},
    {"balloon-ceiling", UNIT_PIXELS, "balloonists let go", " from the top"},
    {"gravity", UNIT_SHARE, "a thrown weasel has", " weight"},
    {"bounce", UNIT_SHARE, "a thrown weasel has", " bounce"},
    {"landing-damage", UNIT_SHARE, "a hard landing does", " harm"},
    {"block-time", UNIT_TICS, "a blocker waits for", ""},
    {"block-reach", UNIT_PIXELS, "a blocker turns those within", ""},
    {"build-time", UNIT_TICS, "a builder works at a gap for", ""},
    {"build-interval", UNIT_SHARE, "each stair takes", " time"},
    {"dig-interval", UNIT_SHARE, "digging takes", " time"},
    {"excavate-interval", UNIT_SHARE, "tunnelling takes", " time"},
    {"drown-damage", UNIT_SHARE, "weasels drown at", " speed"},
    {"dying-time", UNIT_TICS, "a death counts after", ""},
    {"exit-time", UNIT_TICS, "a weasel takes", " to leave"},
    {"exit-margin", UNIT_PIXELS, "an exit within", " counts as level or in line"},
    {"wall-memory", UNIT_TICS, "none blocks at an edge for", " after a wall"},
    {"water-fear", UNIT_PIXELS, "they will not jump with water within", ""},
    {"call-height", UNIT_PIXELS, "they call for stairs at walls of up to", ""},
    {"call-interval", UNIT_TICS, "a call for stairs is repeated after", ""},

    {"object-gravity", UNIT_SHARE, "things fall with", " weight"},
    {"mine-trigger", UNIT_SQUARED, "a mine goes off at a distance of", ""},
    {"mine-radius", UNIT_RADIUS, "a mine's crater is", " wide"},
    {"mine-damage", UNIT_SHARE, "a mine does", " harm"},
    {"mine-strength", UNIT_SHARE, "a mine throws with", " force"},
    {"dynamite-fuse", UNIT_TICS, "a fuse burns for", ""},
    {"dynamite-radius", UNIT_RADIUS, "dynamite's crater is", " wide"},
    {"dynamite-damage", UNIT_SHARE, "dynamite does", " harm"},
    {"dynamite-strength", UNIT_SHARE, "dynamite throws with", " force"},
    {"fan-strength", UNIT_SHARE, "a fan blows with", " force"},
    {"fan-reach", UNIT_RADIUS, "a fan's wind is", " long"},
    {"flame-damage", UNIT_SHARE, "a flame does", " harm"},
    {"flame-reach", UNIT_RADIUS, "a flame is", " long"},
    {"cannon-interval", UNIT_TICS, "a cannon reloads in", ""},
    {"cannon-range", UNIT_PIXELS, "a cannon's range is", ""},
    {"pellet-speed", UNIT_SHARE, "pellets fly at", " speed"},
    {"pellet-damage", UNIT_COUNT, "a pellet takes", " life"},
    {"shotgun-reload", UNIT_TICS, "the shotgun reloads in", ""},
    {"shotgun-reach-x", UNIT_RADIUS, "a shot is", " wide"},
    {"shotgun-reach-y", UNIT_RADIUS, "a shot is", " high"},

    {"cat-range", UNIT_PIXELS, "the cat crouches at", " from the dot"},
    {"cat-buffer", UNIT_PIXELS, "the dot may stray by", " while she crouches"},
    {"dot-lively", UNIT_FRAMES, "a still dot bores her after", ""},
    {"cat-pace", UNIT_SHARE, "the cat chases at", " pace"},
    {"cat-slowest", UNIT_SHARE, "the cat creeps at", " speed"},
    {"cat-fastest", UNIT_SHARE, "the cat has", " top speed"},
    {"shimmy-shortest", UNIT_FRAMES, "she crouches for at least", ""},
    {"shimmy-longest", UNIT_FRAMES, "she crouches for at most", ""},
    {"leap-speed", UNIT_SHARE, "she leaps at", " speed"},
    {"leap-time", UNIT_FRAMES, "her leap lasts at most", ""},
    {"cat-cooling", UNIT_FRAMES, "she rests for", " after a leap"},
    {"cat-keen", UNIT_NONE, "the cat is a keen one", ""},
    {"keen-shimmy", UNIT_FRAMES, "a keen cat crouches for", ""},

    {"roam-speed", UNIT_SHARE, "the herd walks at", " speed"},
    {"run-speed", UNIT_SHARE, "the herd runs at", " speed"},
    {"smell-range", UNIT_PIXELS, "they smell fruit within", ""},
    {"spit-range", UNIT_PIXELS, "they spit fruit as far as", ""},
    {"lunches", UNIT_COUNT, "a triceratops is full after", " of its fruit"},
    {"eat-time", UNIT_TICS, "a lunch takes", ""},
    {"run-time", UNIT_TICS, "a pair runs for", ""},
    {"flee-time", UNIT_TICS, "a startled one runs for", ""},
    {"hatch-time", UNIT_TICS, "an egg hatches in", ""},
    {"grow-time", UNIT_TICS, "the young grow up in", ""},
    {"zone-radius", UNIT_PIXELS, "one that is put down keeps within", ""},
    {"sad-time", UNIT_TICS, "neglect makes one sad in", ""},
    {"fruit-interval", UNIT_TICS, "a tree takes", " over each fruit"},
    {"tree-fruit", UNIT_COUNT, "a tree stops at", " fruit"},
    {"rot-time", UNIT_TICS, "refused fruit rots in", ""},
    {"fence-strength", UNIT_TICS, "one weasel gnaws through a fence in", ""},
};

static const struct wording *wording_of(const struct tuning_key *key)
{
    for (size_t i = 0; i < COUNT_OF(wordings); i++)
        if (strcmp(wordings[i].key, key->name) == 0)
            return &wordings[i];
    return NULL;
}

static int32_t stored_value(const struct tuning *tuning, const struct tuning_key *key)
{
    int32_t value;
    memcpy(&value, (const uint8_t *)tuning + key->offset, sizeof value);
    return value;
}

bool figure_is_usual(const struct tuning *tuning, const struct tuning_key *key)
{
    return stored_value(tuning, key) == key->usual;
}

static double measure(const struct tuning_key *key, enum unit unit, int32_t stored)
{
    double value = (double)stored / key->scale;
    switch (unit) {
    case UNIT_SHARE:
        return 100.0 * stored / key->usual;
    case UNIT_PIXELS:
        return value / WEASEL_HEIGHT;
    case UNIT_RADIUS:
        return 2 * value / WEASEL_HEIGHT;
    case UNIT_SQUARED:
        return sqrt(value) / WEASEL_HEIGHT;
    case UNIT_TICS:
        return value / FIELD_TICS_PER_SECOND;
    case UNIT_FRAMES:
        return value / FIELD_TICS_PER_SECOND / FRAMES_PER_TIC;
    case UNIT_NONE:
    case UNIT_COUNT:
        break;
    }
    return value;
}

/* Two figures, but for whole numbers that have more. */
static struct short_text number_text(double value)
{
    struct short_text number = {""};
    text_append(number.text, sizeof number.text, value < 10 ? "%.2g" : "%.0f",
                value < 1 && value >= 0.25 ? round(10 * value) / 10 : value);
    return number;
}

/* `name` is NULL for what has no unit to name. */
struct quantity {
    double value;
    const char *name;
};

static struct quantity quantity_of(const struct tuning_key *key, enum unit unit, int32_t stored)
{
    double value = measure(key, unit, stored);
    if (unit < UNIT_TICS)
        return (struct quantity){value, unit >= UNIT_PIXELS ? "weasel" : NULL};
    if (value >= 2 * HOUR)
        return (struct quantity){value / HOUR, "hour"};
    if (value >= 10 * MINUTE)
        return (struct quantity){value / MINUTE, "minute"};
    return (struct quantity){value, "second"};
}

static struct short_text quantity_text(struct quantity quantity)
{
    struct short_text text = number_text(quantity.value);
    const char *plural = strcmp(text.text, "1") == 0 ? "" : "s";
    if (quantity.name)
        text_append(text.text, sizeof text.text, " %s%s", quantity.name, plural);
    return text;
}

struct short_text figure_amount(const struct tuning *tuning, const struct tuning_key *key)
{
    const struct wording *wording = wording_of(key);
    enum unit unit = wording ? wording->unit : UNIT_COUNT;
    struct quantity quantity = quantity_of(key, unit, stored_value(tuning, key));
    /* A twelfth of a weasel means nothing to anybody. */
    if (unit == UNIT_PIXELS && quantity.value < 0.2)
        return (struct short_text){"a whisker"};
    struct short_text amount = quantity_text(quantity);
    if (unit == UNIT_SHARE)
        text_append(amount.text, sizeof amount.text, "%% of the usual");
    return amount;
}

/* Its unit is named only if the level's figure is in another. */
static struct short_text usual_amount(const struct tuning *tuning, const struct tuning_key *key,
                                      enum unit unit)
{
    struct quantity usual = quantity_of(key, unit, key->usual);
    const char *said = quantity_of(key, unit, stored_value(tuning, key)).name;
    return said && strcmp(said, usual.name) != 0 ? quantity_text(usual) : number_text(usual.value);
}

struct figure_sentence figure_change(const struct tuning *tuning, const struct tuning_key *key)
{
    const struct wording *wording = wording_of(key);
    struct figure_sentence sentence = {""};
    if (!wording)
        return sentence;
    text_append(sentence.text, sizeof sentence.text, "%s", wording->before);
    if (wording->unit != UNIT_NONE)
        text_append(sentence.text, sizeof sentence.text, " %s%s", figure_amount(tuning, key).text,
                    wording->after);
    if (wording->unit != UNIT_NONE && wording->unit != UNIT_SHARE)
        text_append(sentence.text, sizeof sentence.text, ", not %s",
                    usual_amount(tuning, key, wording->unit).text);
    text_append(sentence.text, sizeof sentence.text, ".");
    return sentence;
}
