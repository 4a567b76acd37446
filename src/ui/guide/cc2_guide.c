#include "ui/guide/cc2_guide.h"

#include <stdlib.h>

#include "base/must.h"
#include "view/cc2/wording.h"
#include "worlds/cc2/state/actor.h"

/* A page with no title is that of the first thing that it is about. */
static void name_page(struct guide_book *book, const char *thing, struct cc2_words words)
{
    struct guide_page *page = guide_book_find(book, thing);
    if (!page)
        return;
    guide_append(&page->topics, "%s,", words.name);
    if (page->title[0])
        return;
    char *text = NULL;
    guide_append(&text, "%s: %s.%s%s", words.name, words.note, page->text[0] ? "\n" : "",
                 page->text);
    free(page->text);
    page->text = text;
    must_set_text(&page->title, words.name);
}

struct guide_book cc2_guide_book(struct problems *problems)
{
    struct guide_book book = {0};
    guide_book_read(&book, "guide/cc2-", problems);
    for (enum cc2_kind kind = 0; kind < CC2_KIND_COUNT; kind++)
        name_page(&book, cc2_actor_types[kind]->name, cc2_actor_words[kind]);
    for (enum cc2_terrain terrain = 0; terrain < CC2_TERRAIN_COUNT; terrain++)
        name_page(&book, cc2_terrain_types[terrain].name, cc2_terrain_words[terrain]);
    for (enum cc2_item item = CC2_RED_KEY; item < CC2_ITEM_COUNT; item++)
        name_page(&book, cc2_item_types[item].name, cc2_item_words[item]);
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
