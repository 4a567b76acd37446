#include "packs/pack_story.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/must.h"

struct page_span pack_story_before(const struct pack *pack, size_t index)
{
    const struct c2g *script = &pack->script;
    if (script->page_count == 0)
        return (struct page_span){0};
    size_t earliest = index;
    while (earliest > 0 && !pack_can_play(pack, earliest - 1))
        earliest--;
    size_t first = 0;
    while (first < script->page_count && script->pages[first].before < earliest)
        first++;
    size_t end = first;
    while (end < script->page_count && script->pages[end].before <= index)
        end++;
    return (struct page_span){script->pages + first, end - first};
}

char *pack_story_text(const struct c2g_page *page, int64_t score)
{
    const char *end = page->text + strlen(page->text);
    while (end > page->text && end[-1] == '\n')
        end--;
    char *text = NULL;
    size_t size;
    FILE *out = must(open_memstream(&text, &size));
    for (const char *at = page->text + strspn(page->text, "\n"); at < end; at++) {
        if (*at == C2G_SCORE_MARK)
            fprintf(out, "%" PRId64, score);
        else
            fputc(*at, out);
    }
    fclose(out);
    return must(text);
}
