#include "edit/draft/template.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/must.h"
#include "base/table.h"
#include "edit/text/source.h"
#include "text/escape.h"
#include "text/paths.h"

const char *const template_names[] = {"field", "ranch", "burrow", "cc2", NULL};
NAMES_END(template_names, TEMPLATE_COUNT);

const char *const template_purposes[] = {
    "Weasels to stop, seen from the side",
    "A field with triceratops to breed",
    "A grid puzzle with keepers and wires",
    "A grid with Chip's Challenge 2 rules",
    NULL,
};
NAMES_END(template_purposes, TEMPLATE_COUNT);

char *template_text(enum template_kind kind, const char *path)
{
    char name[32];
    snprintf(name, sizeof name, "templates/%s.level", template_names[kind]);
    char *text = must(strdup(asset_find(art_assets, name)->bytes));
    char *title = must(path_with_ending(path_file_name(path), ""));
    for (char *at = title; (at = strpbrk(at, "-_")); at++)
        *at = ' ';
    if (islower((uint8_t)title[0]))
        title[0] = (char)toupper((uint8_t)title[0]);
    if (*title && text_survives_as_value(title))
        source_set(&text, "level", "title", title);
    free(title);
    return text;
}
