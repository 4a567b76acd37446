#include "ui/guide/book/book.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "text/words.h"

void guide_append(char **text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t added = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    size_t length = *text ? strlen(*text) : 0;
    *text = must(realloc(*text, length + added + 1));
    va_start(arguments, format);
    vsnprintf(*text + length, added + 1, format, arguments);
    va_end(arguments);
}

void guide_fill_in(char **text, const char *name, const char *value)
{
    struct short_text blank;
    snprintf(blank.text, sizeof blank.text, "{%s}", name);
    char *filled = NULL;
    const char *rest = *text;
    for (const char *found; (found = strstr(rest, blank.text)); rest = found + strlen(blank.text))
        guide_append(&filled, "%.*s%s", (int)(found - rest), rest, value);
    if (!filled)
        return;
    guide_append(&filled, "%s", rest);
    free(*text);
    *text = filled;
}

/* Where the next line that begins so begins, or else the end of the text. */
static const char *next_line(const char *text, const char *beginning)
{
    for (const char *end = text; (end = strchr(end, '\n')); end++)
        if (strncmp(end + 1, beginning, strlen(beginning)) == 0)
            return end + 1;
    return text + strlen(text);
}

static char *copy_up_to(const char *text, const char *end)
{
    char *copy = NULL;
    guide_append(&copy, "%.*s", (int)(end - text), text);
    return copy;
}

struct chapter {
    const char *path;
    struct document *head;
    char *stage; /* the sections that the levels of all its demos begin with */
    struct problems *problems;
};

static struct document *read_first_section(const struct chapter *chapter, const char *text)
{
    return must(document_parse(chapter->path, text, (size_t)(next_line(text, "[") - text),
                               chapter->problems));
}

static const char *value_of(const struct document *head, const char *section, const char *key)
{
    const struct entry *entry = document_find(head, section, key);
    return entry ? entry->value : "";
}

/* The lines of `text` run on, and an empty one begins a new paragraph. */
static void add_text(struct guide_page *page, const char *line)
{
    size_t length = strlen(page->text);
    bool runs_on = length > 0 && page->text[length - 1] != '\n';
    guide_append(&page->text, "%s%s", !line[0] ? "\n" : runs_on ? " " : "", line);
}

static void add_topics(struct guide_page *page, const char *list)
{
    while (*list) {
        size_t length = strcspn(list, ",");
        guide_append(&page->topics, "%.*s,", (int)length, list);
        list += length + strspn(list + length, ", ");
    }
}

static void read_head(struct guide_page *page)
{
    static const char *const keys[] = {"title", "about", "each",  "text",
                                       "speed", "then",  "never", NULL};
    for (size_t i = 0; i < page->head->count; i++) {
        const struct entry *entry = &page->head->entries[i];
        if (entry_is(entry, "page", "text"))
            add_text(page, entry->value);
        else if (entry_is(entry, "page", "about"))
            add_topics(page, entry->value);
        else if (entry->key && entry_key(entry, keys) >= 0)
            guide_script_read(&page->script, entry);
    }
    must_set_text(&page->title, value_of(page->head, "page", "title"));
    page->title[0] = (char)toupper((uint8_t)page->title[0]);
}

/* `thing` is what the page is about before all else, or "". */
static void add_page(struct guide_book *book, const struct chapter *chapter, const char *source,
                     const char *thing)
{
    book->pages =
        must(array_reserve(book->pages, &book->capacity, book->count + 1, sizeof *book->pages));
    struct guide_page *page = &book->pages[book->count++];
    *page = (struct guide_page){.head = read_first_section(chapter, source)};
    must_set_text(&page->chapter, value_of(chapter->head, "chapter", "title"));
    must_set_text(&page->text, "");
    must_set_text(&page->topics, ",");
    add_topics(page, thing);
    read_head(page);

    const char *stage = next_line(source, "[");
    const char *inputs = next_line(source, "[input]");
    if (!*stage)
        return;
    guide_append(&page->level, "%s%.*s", chapter->stage, (int)(inputs - stage), stage);
    guide_append(&page->replay, "[replay]\n%s", inputs);
}

/* `words` is "IT" or "IT/WITH". */
static void add_filled_page(struct guide_book *book, const struct chapter *chapter,
                            const char *source, const char *words)
{
    const char *slash = words + strcspn(words, "/");
    char *thing = copy_up_to(words, slash);
    char *filled = NULL;
    must_set_text(&filled, source);
    guide_fill_in(&filled, "it", thing);
    guide_fill_in(&filled, "with", *slash ? slash + 1 : "");
    add_page(book, chapter, filled, thing);
    free(filled);
    free(thing);
}

static void add_pages(struct guide_book *book, const struct chapter *chapter, const char *source)
{
    struct document *head = read_first_section(chapter, source);
    struct words each;
    words_start(&each, value_of(head, "page", "each"));
    if (!words_remain(&each))
        add_page(book, chapter, source, "");
    while (words_remain(&each))
        add_filled_page(book, chapter, source, words_word(&each, "a thing"));
    document_free(head);
}

void guide_book_read_chapter(struct guide_book *book, const struct asset *file,
                             struct problems *problems)
{
    struct chapter chapter = {file->name, .problems = problems};
    const char *page = next_line(file->bytes, "[page]");
    chapter.head = read_first_section(&chapter, file->bytes);
    chapter.stage = copy_up_to(next_line(file->bytes, "["), page);
    while (*page) {
        const char *next = next_line(page, "[page]");
        char *source = copy_up_to(page, next);
        add_pages(book, &chapter, source);
        free(source);
        page = next;
    }
    free(chapter.stage);
    document_free(chapter.head);
}

void guide_book_read(struct guide_book *book, const char *prefix, struct problems *problems)
{
    for (const struct asset *file = guide_assets; file->name; file++)
        if (strncmp(file->name, prefix, strlen(prefix)) == 0)
            guide_book_read_chapter(book, file, problems);
}

void guide_book_free(struct guide_book *book)
{
    for (size_t i = 0; i < book->count; i++) {
        struct guide_page *page = &book->pages[i];
        free(page->chapter);
        free(page->title);
        free(page->text);
        free(page->notes);
        free(page->topics);
        document_free(page->head);
        free(page->level);
        free(page->replay);
    }
    free(book->pages);
    *book = (struct guide_book){0};
}

bool guide_page_is_about(const struct guide_page *page, const char *topic)
{
    struct short_text listed;
    snprintf(listed.text, sizeof listed.text, ",%s,", topic);
    return strstr(page->topics, listed.text) != NULL;
}

struct guide_page *guide_book_find(const struct guide_book *book, const char *topic)
{
    for (size_t i = 0; i < book->count; i++)
        if (guide_page_is_about(&book->pages[i], topic))
            return &book->pages[i];
    for (size_t i = 0; i < book->count; i++)
        if (strcmp(book->pages[i].title, topic) == 0)
            return &book->pages[i];
    return NULL;
}
