#include "ui/guide/cc2_guide.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/must.h"
#include "view/cc2/wording.h"
#include "worlds/cc2/state/actor.h"

static int32_t count_of(cc2_kinds kinds)
{
    int32_t count = 0;
    for (enum cc2_kind kind = 0; kind < CC2_KIND_COUNT; kind++)
        count += cc2_kinds_have(kinds, kind);
    return count;
}

static void append_kinds(char **text, cc2_kinds kinds)
{
    int32_t left = count_of(kinds);
    for (enum cc2_kind kind = 0; kind < CC2_KIND_COUNT; kind++) {
        if (!cc2_kinds_have(kinds, kind))
            continue;
        left--;
        guide_append(text, "%s%s", cc2_actor_words[kind].name,
                     left > 1 ? ", " : (left == 1 ? " and " : ""));
    }
}

/* From the rules' own table: "Always stopped here: blocks; monsters other than Ghost." */
static void append_stops(char **text, cc2_kinds stops)
{
    static const struct {
        const char *name;
        cc2_kinds kinds;
    } groups[] = {{"players", CC2_PLAYERS},
                  {"blocks", CC2_BLOCKS},
                  {"monsters", CC2_KINDS_FROM(ANT, GHOST) | CC2_MIRRORS}};
    bool has_begun = false;
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        cc2_kinds stopped = stops & groups[i].kinds;
        cc2_kinds spared = groups[i].kinds & ~stops;
        if (!stopped)
            continue;
        guide_append(text, has_begun ? "; " : "\nAlways stopped here: ");
        has_begun = true;
        bool is_rare = count_of(stopped) <= count_of(spared);
        if (!is_rare)
            guide_append(text, "%s%s", groups[i].name, spared ? " other than " : "");
        append_kinds(text, is_rare ? stopped : spared);
    }
    if (has_begun)
        guide_append(text, ".");
}

/* A page with no title is that of the thing that it is about. Gives it, if so, and else NULL. */
static struct guide_page *name_page(struct guide_book *book, const char *thing,
                                    struct cc2_words words)
{
    struct guide_page *page = guide_book_find(book, thing);
    if (!page || page->title[0])
        return NULL;
    char *text = NULL;
    guide_append(&text, "%s: %s.%s%s", words.name, words.note, page->text[0] ? "\n" : "",
                 page->text);
    free(page->text);
    page->text = text;
    must_set_text(&page->title, words.name);
    return page;
}

static void name_actor(struct guide_book *book, enum cc2_kind kind)
{
    struct guide_page *page = name_page(book, cc2_actor_types[kind]->name, cc2_actor_words[kind]);
    enum cc2_kind changed = cc2_actor_type(kind)->transmogrified;
    if (page && changed != kind)
        guide_append(&page->text, "\nTransmogrified: %s.", cc2_actor_words[changed].name);
}

static void name_layer(struct guide_book *book, const char *thing, struct cc2_words words,
                       cc2_kinds stops)
{
    struct guide_page *page = name_page(book, thing, words);
    if (page)
        append_stops(&page->text, stops);
}

struct guide_book cc2_guide_book(struct problems *problems)
{
    struct guide_book book = {0};
    guide_book_read(&book, "guide/cc2-", problems);
    for (enum cc2_kind kind = 0; kind < CC2_KIND_COUNT; kind++)
        name_actor(&book, kind);
    for (enum cc2_terrain terrain = 0; terrain < CC2_TERRAIN_COUNT; terrain++)
        name_layer(&book, cc2_terrain_types[terrain].name, cc2_terrain_words[terrain],
                   cc2_terrain_types[terrain].stops);
    for (enum cc2_item item = CC2_RED_KEY; item < CC2_ITEM_COUNT; item++)
        name_layer(&book, cc2_item_types[item].name, cc2_item_words[item],
                   cc2_item_types[item].stops);
    name_page(&book, "canopy", cc2_canopy_words);
    name_page(&book, "thin_walls", cc2_thin_wall_words);
    name_page(&book, "no_sign", cc2_no_sign_words);
    return book;
}

void cc2_guide_open(struct app *app, const char *topic, bool in_glyphs)
{
    struct problems problems = {0};
    guide_open(app, cc2_guide_book(&problems), (struct guide_style){.prefers_glyphs = in_glyphs},
               topic);
    problems_clear(&problems);
}
