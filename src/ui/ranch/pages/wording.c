#include "ui/ranch/pages/wording.h"

#include <string.h>

#include "base/table.h"

struct pen wording_pen(const struct variant *variant)
{
    return pen_of_colour(variant->colours[COAT_HIDE]);
}

struct short_text wording_unusual_traits(const struct field *field, struct kin kin)
{
    const struct variant *variant = &field->level->variants.items[kin.variant];
    struct short_text words = {""};
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++) {
        int32_t form = traits_get(kin.traits, trait, variant);
        if (form != traits_get((struct traits){0}, trait, variant))
            text_append(words.text, sizeof words.text, "%s%s", words.text[0] ? " " : "",
                        trait_types[trait].forms[form]);
    }
    return words;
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

const char *wording_coat(enum pattern pattern)
{
    return coats[pattern];
}

struct short_text wording_kind(const struct variant *variant, int32_t trait, int32_t form)
{
    bool has_adjective = trait != ANY_TRAIT && trait != TRAIT_PATTERN;
    const char *first = has_adjective ? trait_types[trait].forms[form] : variant->name;
    struct short_text words = {""};
    text_append(words.text, sizeof words.text, "%s %s",
                strchr("aeiou", text_lower(first[0])) ? "an" : "a", first);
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
