#include "profile/ranch/recipes.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "text/words.h"

/* Levels may bring variants of their own, so the file can name more than any one level knows. */
struct answers {
    const struct variants *variants;
    uint32_t known;
    char (*others)[VARIANT_NAME_SIZE];
    size_t other_count, capacity;
};

static void read_found(struct answers *answers, const struct entry *entry)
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
    int32_t variant = variants_find(answers->variants, name);
    if (variant != NO_VARIANT) {
        answers->known |= 1U << variant;
        return;
    }
    answers->others = must(
        array_reserve(answers->others, &answers->capacity, answers->other_count + 1, sizeof name));
    memcpy(answers->others[answers->other_count++], name, sizeof name);
}

static void read_answers(void *context, const struct document *document)
{
    enum { KEY_FORMAT, KEY_FOUND };
    static const char *const sections[] = {"recipes", NULL};
    static const char *const keys[] = {[KEY_FORMAT] = "format", [KEY_FOUND] = "found", NULL};
    struct answers *answers = context;
    uint32_t known_before = answers->known;
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        if (entry_section(entry, sections) >= 0 && entry->key &&
            entry_key(entry, keys) == KEY_FOUND)
            read_found(answers, entry);
    }
    if (!document_is_sound(document)) {
        answers->known = known_before;
        answers->other_count = 0;
    }
}

static void write_answers(void *context, FILE *out)
{
    const struct answers *answers = context;
    for (int32_t i = 0; i < answers->variants->count; i++)
        if (answers->known >> i & 1)
            fprintf(out, "found = %s\n", answers->variants->items[i].name);
    for (size_t i = 0; i < answers->other_count; i++)
        fprintf(out, "found = %s\n", answers->others[i]);
}

static const struct stored_file recipes_file = {STORE_DATA, "recipes.ini", "recipes", read_answers,
                                                write_answers};

uint32_t recipes_known(struct store *store, const struct variants *variants)
{
    struct answers answers = {.variants = variants};
    store_load(store, &recipes_file, &answers);
    free(answers.others);
    for (int32_t i = 0; i < variants->count; i++)
        if (variants->items[i].recipe_count == 0)
            answers.known |= 1U << i;
    return answers.known;
}

void recipes_add(struct store *store, const struct variants *variants, uint32_t found)
{
    if (!found || !(found & ~recipes_known(store, variants)))
        return;
    struct answers answers = {.variants = variants, .known = found};
    store_save(store, &recipes_file, &answers);
    free(answers.others);
}

void recipes_note(struct store *store, const struct field *field)
{
    recipes_add(store, &field->level->variants, field->state->hatched);
}
