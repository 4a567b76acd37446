#include "profile/ranch/recipes.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "text/words.h"

/* Levels may bring variants of their own, so the file can name more than any one level knows. */
struct findings {
    const struct variants *variants;
    uint32_t known;
    char (*others)[VARIANT_NAME_SIZE];
    size_t other_count, capacity;
};

static void read_found(struct findings *findings, const struct entry *entry)
{
    struct words words;
    words_start(&words, entry->value);
    char name[VARIANT_NAME_SIZE] = "";
    const char *word = words_word(&words, "a variant");
    if (strlen(word) >= sizeof name)
        words_fail(&words, "a variant's name has at most %zu letters", sizeof name - 1);
    text_append(name, sizeof name, "%s", word);
    if (!words_finish(&words, entry))
        return;
    int32_t variant = variants_find(findings->variants, name);
    if (variant != NO_VARIANT) {
        findings->known |= 1U << variant;
        return;
    }
    findings->others = must(array_reserve(findings->others, &findings->capacity,
                                          findings->other_count + 1, sizeof name));
    memcpy(findings->others[findings->other_count++], name, sizeof name);
}

static void read_findings(void *context, const struct document *document)
{
    enum { KEY_FORMAT, KEY_FOUND };
    static const char *const sections[] = {"recipes", NULL};
    static const char *const keys[] = {[KEY_FORMAT] = "format", [KEY_FOUND] = "found", NULL};
    struct findings *findings = context;
    uint32_t known_before = findings->known;
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        if (entry_section(entry, sections) >= 0 && entry->key &&
            entry_key(entry, keys) == KEY_FOUND)
            read_found(findings, entry);
    }
    if (!document_is_sound(document)) {
        findings->known = known_before;
        findings->other_count = 0;
    }
}

static void write_findings(void *context, FILE *out)
{
    const struct findings *findings = context;
    for (int32_t i = 0; i < findings->variants->count; i++)
        if (findings->known >> i & 1)
            fprintf(out, "found = %s\n", findings->variants->items[i].name);
    for (size_t i = 0; i < findings->other_count; i++)
        fprintf(out, "found = %s\n", findings->others[i]);
}

static const struct stored_file recipes_file = {STORE_DATA, "recipes.ini", "recipes",
                                                .read = read_findings, .write = write_findings};

uint32_t recipes_known(struct store *store, const struct variants *variants)
{
    struct findings findings = {.variants = variants};
    store_load(store, &recipes_file, &findings);
    free(findings.others);
    for (int32_t i = 0; i < variants->count; i++)
        if (variants->items[i].recipe_count == 0)
            findings.known |= 1U << i;
    return findings.known;
}

void recipes_add(struct store *store, const struct variants *variants, uint32_t found)
{
    if (!found || !(found & ~recipes_known(store, variants)))
        return;
    struct findings findings = {.variants = variants, .known = found};
    store_save(store, &recipes_file, &findings);
    free(findings.others);
}

void recipes_note(struct store *store, const struct field *field)
{
    recipes_add(store, &field->level->variants, field->state->hatched);
}
