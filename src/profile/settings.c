#include "profile/settings.h"

#include <string.h>

#include "base/table.h"
#include "screen/cells.h"
#include "text/words.h"

static const char *const no_or_yes[] = {"no", "yes", NULL};

static const char *const backend_names[] = {"auto", "curses", "tickit", NULL};
NAMES_END(backend_names, BACKEND_CHOICE_COUNT);

static const char *const colour_names[] = {
    [COLOURS_256] = "256", [COLOURS_16] = "16", [COLOURS_8] = "8", [COLOURS_NONE] = "none", NULL};

static const char *const demo_names[] = {"moving", "still", NULL};
NAMES_END(demo_names, DEMO_CHOICE_COUNT);

TABLE_BEGIN(setting_types);
const struct setting_type setting_types[] = {
    [ROW(SETTING_BACKEND)] =
        {"backend", "Back end",
         "curses suits every terminal; tickit sends fewer bytes, and auto takes it "
         "over SSH. Applies from the next start.",
         backend_names},
    [ROW(SETTING_COLOURS)] = {"colours", "Colours",
                              "The most colours to use. Applies from the next start.",
                              colour_names},
    [ROW(SETTING_ASCII)] = {"ascii", "ASCII only",
                            "For fonts without block characters. Applies from the next start.",
                            no_or_yes},
    [ROW(SETTING_TURN_BASED)] = {"turn-based", "Turn-based grids",
                                 "Burrows and Chip's Challenge 2 wait for each of your moves.",
                                 no_or_yes},
    [ROW(SETTING_DEMO)] = {"demo", "Title demo", "A still title screen spares a slow link.",
                           demo_names},
    [ROW(SETTING_STARVING)] =
        {"starving", "Ranch can starve",
         "At home, an animal that goes unfed for a week dies, unless it is in the stable.",
         no_or_yes},
};
TABLE_END(setting_types, SETTING_COUNT);

void settings_reset(struct settings *settings)
{
    memset(settings->values, 0, sizeof settings->values);
    bindings_reset(&settings->bindings);
}

static void read_value(struct settings *settings, const struct entry *entry)
{
    const char *keys[SETTING_COUNT + 2] = {[SETTING_COUNT] = "format"};
    for (size_t i = 0; i < SETTING_COUNT; i++)
        keys[i] = setting_types[i].name;
    int32_t index = entry_key(entry, keys);
    if (index < 0 || index >= SETTING_COUNT)
        return;
    const char *const *choices = setting_types[index].choices;
    struct words words;
    words_start(&words, entry->value);
    settings->values[index] = choices == no_or_yes ? words_yes_or_no(&words, "the value")
                                                   : words_choice(&words, "the value", choices);
    words_finish(&words, entry);
}

static void read_keys(struct words *words, uint32_t keys[KEYS_PER_CONTROL])
{
    if (words_accept(words, "none"))
        return;
    for (size_t i = 0; i == 0 || (i < KEYS_PER_CONTROL && words_remain(words)); i++) {
        keys[i] =
            key_from_name(words_word(words, "a key (write Comma, Semicolon or Hash for those)"));
        if (!key_can_be_bound(keys[i]))
            words_fail(words,
                       "'%.40s' is not a key that can be bound, such as x, Space, F2 or Ctrl-A",
                       words->word);
    }
}

/* A key that the file names leaves its usual control, but the file cannot name it for two. */
static void read_binding(struct bindings *bindings, bool named[CONTROL_COUNT],
                         const struct entry *entry)
{
    int32_t control = entry_key(entry, ROW_NAMES(control_types));
    if (control < 0)
        return;
    uint32_t keys[KEYS_PER_CONTROL] = {0};
    struct words words;
    words_start(&words, entry->value);
    read_keys(&words, keys);
    memset(bindings->keys[control], 0, sizeof keys);
    for (size_t i = KEYS_PER_CONTROL; i-- > 0;) {
        enum control loser =
            keys[i] ? bindings_add(bindings, (enum control)control, keys[i]) : CONTROL_NONE;
        if (loser != CONTROL_NONE && named[loser])
            words_fail(&words, "%s is the key for %s too", key_name(keys[i]).text,
                       control_types[loser].name);
    }
    named[control] = true;
    words_finish(&words, entry);
}

void settings_read(struct settings *settings, const struct document *document)
{
    enum { SECTION_SETTINGS, SECTION_KEYS };
    static const char *const sections[] = {
        [SECTION_SETTINGS] = "settings", [SECTION_KEYS] = "keys", NULL};
    struct settings read;
    bool named[CONTROL_COUNT] = {0};
    settings_reset(&read);
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        int32_t section = entry_section(entry, sections);
        if (section == SECTION_SETTINGS)
            read_value(&read, entry);
        else if (section == SECTION_KEYS)
            read_binding(&read.bindings, named, entry);
    }
    if (document_is_sound(document))
        *settings = read;
}

static bool same_keys(const struct bindings *a, const struct bindings *b, enum control control)
{
    return memcmp(a->keys[control], b->keys[control], sizeof a->keys[control]) == 0;
}

void settings_write(const struct settings *settings, FILE *out)
{
    for (size_t i = 0; i < SETTING_COUNT; i++)
        fprintf(out, "%s = %s\n", setting_types[i].name,
                setting_types[i].choices[settings->values[i]]);
    struct bindings usual;
    bindings_reset(&usual);
    fputs("\n[keys]\n; Up to two keys each. The lines that are comments show the usual keys.\n",
          out);
    for (enum control control = 0; control < CONTROL_COUNT; control++) {
        const uint32_t *keys = settings->bindings.keys[control];
        fprintf(out, "%s%s = %s", same_keys(&settings->bindings, &usual, control) ? "; " : "",
                control_types[control].name, key_spelling(keys[0]).text);
        if (keys[1])
            fprintf(out, " %s", key_spelling(keys[1]).text);
        fputc('\n', out);
    }
}

/* What the file holds and, during a save, the change to make to it. */
struct change {
    struct settings stored;
    const struct settings *before, *after;
};

static void read_stored(void *context, const struct document *document)
{
    struct change *change = context;
    settings_read(&change->stored, document);
}

static void write_changed(void *context, FILE *out)
{
    struct change *change = context;
    for (size_t i = 0; i < SETTING_COUNT; i++)
        if (change->after->values[i] != change->before->values[i])
            change->stored.values[i] = change->after->values[i];
    for (enum control control = 0; control < CONTROL_COUNT; control++) {
        if (same_keys(&change->after->bindings, &change->before->bindings, control))
            continue;
        const uint32_t *keys = change->after->bindings.keys[control];
        memset(change->stored.bindings.keys[control], 0, KEYS_PER_CONTROL * sizeof *keys);
        for (size_t i = KEYS_PER_CONTROL; i-- > 0;)
            if (keys[i])
                bindings_add(&change->stored.bindings, control, keys[i]);
    }
    settings_write(&change->stored, out);
}

static const struct stored_file settings_file = {STORE_CONFIG, "settings.ini", "settings",
                                                 .read = read_stored, .write = write_changed};

void settings_load(struct settings *settings, struct store *store)
{
    struct change change = {0};
    settings_reset(&change.stored);
    store_load(store, &settings_file, &change);
    *settings = change.stored;
}

void settings_save(const struct settings *settings, const struct settings *before,
                   struct store *store)
{
    store_save(store, &settings_file, &(struct change){*before, before, settings});
}
