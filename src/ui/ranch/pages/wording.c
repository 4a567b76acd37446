#include "ui/ranch/pages/wording.h"

#include <string.h>

#include "base/table.h"
#include "ui/ranch/needs.h"

struct pen wording_pen(const struct variant *variant)
{
    return pen_of_colour(variant->colours[COAT_HIDE]);
}

TABLE_BEGIN(brief_horns);
static const char *const brief_horns[] = {
    [ROW(HORNS_EVEN)] = "evenhorn",
    [ROW(HORNS_SHORT)] = "shorthorn",
    [ROW(HORNS_LONG)] = "longhorn",
    [ROW(HORNS_ODD)] = "oddhorn",
};
TABLE_END(brief_horns, HORNS_COUNT);

static struct short_text list_traits(const struct variant *variant, struct traits traits,
                                     bool is_brief, int32_t most)
{
    struct short_text words = {""};
    int32_t count = 0;
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++) {
        int32_t form = traits_get(traits, trait, variant);
        if (form != traits_get((struct traits){0}, trait, variant) && count++ < most)
            text_append(words.text, sizeof words.text, "%s%s", count > 1 ? " " : "",
                        is_brief && trait == TRAIT_HORNS ? brief_horns[form]
                                                         : trait_types[trait].forms[form]);
    }
    if (count > most)
        text_append(words.text, sizeof words.text, "%s+%d", most > 0 ? " " : "", count - most);
    return words;
}

struct short_text wording_unusual_traits(const struct field *field, struct kin kin)
{
    return list_traits(&field->level->variants.items[kin.variant], kin.traits, false, TRAIT_COUNT);
}

struct short_text wording_traits_within(const struct field *field, struct kin kin, int32_t width)
{
    const struct variant *variant = &field->level->variants.items[kin.variant];
    struct short_text words = wording_unusual_traits(field, kin);
    for (int32_t most = TRAIT_COUNT; most >= 0 && (int32_t)strlen(words.text) > width; most--)
        words = list_traits(variant, kin.traits, true, most);
    return words;
}

struct figure wording_fruit(int32_t count, enum fruit_kind fruit)
{
    struct figure figure = {""};
    text_append(figure.text, sizeof figure.text, "%d %s", count,
                count == 1 ? fruit_names[fruit] : fruit_plural(fruit));
    return figure;
}

TABLE_BEGIN(coats);
static const char *const coats[] = {
    [ROW(PATTERN_PLAIN)] = "a plain coat", [ROW(PATTERN_SPOTS)] = "spots",
    [ROW(PATTERN_STRIPES)] = "stripes",    [ROW(PATTERN_SADDLE)] = "a saddle",
    [ROW(PATTERN_SOCKS)] = "socks",        [ROW(PATTERN_PATCHES)] = "patches",
    [ROW(PATTERN_RIDGE)] = "a ridge",      [ROW(PATTERN_SPECKLES)] = "speckles",
    [ROW(PATTERN_RINGS)] = "rings",        [ROW(PATTERN_SASH)] = "a sash",
    [ROW(PATTERN_CHECKS)] = "checks",
};
TABLE_END(coats, PATTERN_COUNT);

struct short_text wording_kind(const struct variant *variant, int32_t trait, int32_t form)
{
    bool has_adjective = trait != ANY_TRAIT && trait != TRAIT_PATTERN;
    const char *first = has_adjective ? trait_types[trait].forms[form] : variant->name;
    struct short_text words = {""};
    text_append(words.text, sizeof words.text, "%s %s", text_article(first), first);
    if (has_adjective)
        text_append(words.text, sizeof words.text, " %s", variant->name);
    else if (trait == TRAIT_PATTERN)
        text_append(words.text, sizeof words.text, " with %s", coats[form]);
    return words;
}

struct figure wording_ware(enum ware ware)
{
    struct figure name = {""};
    if (ware_is_tree(ware))
        text_append(name.text, sizeof name.text, "%s tree", fruit_names[ware_fruit(ware)]);
    else
        text_append(name.text, sizeof name.text, "%s",
                    ware == ware_of_tool(TOOL_SHOTGUN) ? "shotgun shell" : ware_names[ware]);
    return name;
}

struct figure wording_hearts(int32_t hearts)
{
    struct figure figure = {""};
    for (int32_t i = 0; i < MOST_HEARTS; i++)
        text_append(figure.text, sizeof figure.text, "%s", i < hearts ? "♥" : "·");
    return figure;
}

void wording_append_variants(char *text, size_t size, const struct variants *variants,
                             uint32_t which)
{
    while (which) {
        text_append(text, size, "%s", variants->items[__builtin_ctz(which)].name);
        which &= which - 1;
        if (which)
            text_append(text, size, "%s", which & (which - 1) ? ", " : " and ");
    }
}
