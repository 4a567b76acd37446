#include "arcade/house_rules.h"

#include <string.h>

#include "base/table.h"
#include "text/words.h"

enum { KIB_A_MIB = 1024, MOST = 1000000 };

struct cap_type {
    const char *name, *comment;
    int32_t usual, least; /* in the key's own units */
    int32_t scale;        /* from those to the cap's */
};

TABLE_BEGIN(cap_types);
static const struct cap_type cap_types[] = {
    [ROW(CAP_PLAYERS)] = {"most-players", "at once, with guests and watchers", 64, 0, 1},
    [ROW(CAP_LOGINS)] = {"logins-each", "of one player at once", 4, 0, 1},
    [ROW(CAP_IDLE_SECONDS)] = {"idle-seconds", "with no key pressed, and the visit ends", 1800, 0,
                               1},
    [ROW(CAP_DISK_KIB)] = {"disk-mib", "for each player's files", 20, 0, KIB_A_MIB},
    [ROW(CAP_MEMORY_KIB)] = {"memory-mib", "for each visit; at least 48", 128, 48, KIB_A_MIB},
    [ROW(CAP_PROCESSOR_SECONDS)] = {"processor-seconds", "for each visit", 1800, 0, 1},
    [ROW(CAP_PUBLISHED)] = {"published-each", "levels that one player may publish", 10, 0, 1},
};
TABLE_END(cap_types, CAP_COUNT);

struct house_rules house_rules_usual(void)
{
    struct house_rules rules = {.greeting = "Welcome to the arcade."};
    for (enum cap cap = 0; cap < CAP_COUNT; cap++)
        rules.caps[cap] = cap_types[cap].usual * cap_types[cap].scale;
    return rules;
}

static void read_cap(struct house_rules *rules, enum cap cap, const struct entry *entry)
{
    const struct cap_type *type = &cap_types[cap];
    struct words words;
    words_start(&words, entry->value);
    int32_t value = type->scale == 1
                        ? words_number(&words, "the cap", 0, MOST)
                        : words_decimal(&words, "the cap", type->scale, 0, MOST * type->scale);
    if (value != NO_CAP && value < type->least * type->scale)
        words_fail(&words, "the game needs %d at the least; 0 means no cap", type->least);
    if (words_finish(&words, entry))
        rules->caps[cap] = value;
}

static void read_greeting(struct house_rules *rules, const struct entry *entry)
{
    if (strlen(entry->value) < sizeof rules->greeting)
        snprintf(rules->greeting, sizeof rules->greeting, "%s", entry->value);
    else
        entry_fail(entry, "the greeting is too long: the limit is %d bytes", GREETING_SIZE - 1);
}

void house_rules_read(struct house_rules *rules, const struct document *document)
{
    enum { KEY_GREETING = CAP_COUNT, KEY_FORMAT, KEY_COUNT };
    static const char *const sections[] = {"host", NULL};
    const char *keys[KEY_COUNT + 1] = {[KEY_GREETING] = "greeting", [KEY_FORMAT] = "format"};
    for (enum cap cap = 0; cap < CAP_COUNT; cap++)
        keys[cap] = cap_types[cap].name;
    if (!document_check_format(document, "host"))
        return;
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        int32_t key = entry_section(entry, sections) >= 0 ? entry_key(entry, keys) : -1;
        if (key == KEY_GREETING)
            read_greeting(rules, entry);
        else if (key >= 0 && key < CAP_COUNT)
            read_cap(rules, (enum cap)key, entry);
    }
}

void house_rules_write(const struct house_rules *rules, FILE *out)
{
    enum { COMMENT_COLUMN = 26 };
    fprintf(out, "; See weasels-host(5). Each visit reads this as it begins. 0 means no cap.\n");
    fprintf(out, "[host]\nformat = %d\ngreeting = %s\n", FILE_FORMAT, rules->greeting);
    for (enum cap cap = 0; cap < CAP_COUNT; cap++) {
        const struct cap_type *type = &cap_types[cap];
        int width = fprintf(out, "%s = %d", type->name, rules->caps[cap] / type->scale);
        fprintf(out, "%*s ; %s\n", COMMENT_COLUMN - width, "", type->comment);
    }
}
