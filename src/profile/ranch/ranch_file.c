#include "profile/ranch/ranch_file.h"

#include <stddef.h>

#include "base/array.h"
#include "base/must.h"
#include "base/table.h"
#include "profile/ranch/thing_sections.h"
#include "worlds/field/format/field_words.h"
#include "worlds/field/home/raids.h"
#include "worlds/field/ranch/clues.h"

static const char moment_form[] = "%Y-%m-%d %H:%M:%S";
static const char any_trait[] = "any";

/* Low enough that no run can count it past the largest number. */
enum { MOST_COUNTED = 1000000000 };

struct reading {
    struct words words;
    struct ranch_file *file;
    struct homestead *home;
    const struct variants *variants;
};

static void read_format(struct reading *reading)
{
    reading->file->format = words_number(&reading->words, "format", 1, RANCH_FORMAT);
}

static void read_visit(struct reading *reading)
{
    reading->file->visit = words_number(&reading->words, "the visit", 0, MOST_COUNTED);
}

static void read_left(struct reading *reading)
{
    struct tm moment = {0};
    const char *rest = strptime(words_rest(&reading->words), moment_form, &moment);
    if (rest && !*rest)
        reading->file->left = timegm(&moment);
    else
        words_fail(&reading->words, "expected a time such as 2026-03-14 09:30:00");
}

static void read_random(struct reading *reading)
{
    reading->file->keepsake.random =
        (uint32_t)words_number(&reading->words, "the number", 0, INT32_MAX);
}

static uint32_t read_variants(struct reading *reading)
{
    uint32_t set = 0;
    while (words_remain(&reading->words))
        set |= UINT32_C(1) << words_variant(&reading->words, reading->variants);
    return set;
}

static void read_found(struct reading *reading)
{
    reading->file->keepsake.found |= read_variants(reading);
}

static void read_confided(struct reading *reading)
{
    reading->home->confided |= read_variants(reading);
}

static void read_clues(struct reading *reading)
{
    int32_t variant = words_variant(&reading->words, reading->variants);
    reading->home->clues[variant] =
        words_number(&reading->words, "the clues", 0, MOST_EARNED_CLUES);
}

static void read_tried(struct reading *reading)
{
    int32_t one = words_variant(&reading->words, reading->variants);
    uint32_t others = read_variants(reading);
    reading->home->tried[one] |= others;
    for (int32_t other = 0; other < reading->variants->count; other++)
        reading->home->tried[other] |= (others >> other & 1) << one;
}

static void read_stock(struct reading *reading)
{
    int32_t tool = words_choice(&reading->words, "the tool", tool_names);
    reading->file->keepsake.stock[tool] = words_number(
        &reading->words, "the stock", tool == TOOL_SHOTGUN ? STOCK_UNLIMITED : 0, MOST_OBJECTS);
}

static void read_wanted_trait(struct words *words, struct request *request)
{
    if (words_accept(words, any_trait))
        return;
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++) {
        request->trait = (int32_t)trait;
        request->form = words_optional(words, trait_types[trait].forms);
        if (request->form >= 0)
            return;
    }
    words_fail(words, "expected a trait, or '%s'", any_trait);
}

static void read_request(struct reading *reading)
{
    struct words *words = &reading->words;
    struct request *request =
        &reading->home->requests[words_number(words, "its place", 0, MOST_REQUESTS - 1)];
    *request =
        (struct request){.variant = words_variant(words, reading->variants), .trait = ANY_TRAIT};
    read_wanted_trait(words, request);
    request->reward = words_number(words, "the reward", 0, MOST_COINS);
    request->time_left = words_number(words, "the seconds left", 1, YEAR);
    request->asker = words_number(words, "the asker", 0, UINT8_MAX);
    request->borrows = words_accept(words, "borrows");
}

static void read_raid(struct reading *reading)
{
    struct words *words = &reading->words;
    struct raid raid = {.stage = words_choice(words, "the stage", raid_stage_names)};
    raid.side = words_choice(words, "the side", raid_side_names);
    raid.time_left = words_number(words, "the seconds left", 0, YEAR);
    raid.weasels = words_number(words, "the weasels", 0, MOST_RAIDERS);
    raid.stopped = words_number(words, "the weasels stopped", 0, MOST_ACTORS);
    raid.stolen = words_number(words, "the eggs stolen", 0, MOST_ACTORS);
    reading->home->raid = raid_put_off(raid);
}

/* A key has a function, or else is a number of the homestead's. */
static const struct ranch_key {
    const char *name;
    void (*read)(struct reading *reading);
    size_t offset;
    int32_t most;
} keys[] = {
#define NUMBER(member, limit) .offset = offsetof(struct homestead, member), .most = (limit)
    {"format", .read = read_format},
    {"visit", .read = read_visit},
    {"left", .read = read_left},
    {"age", NUMBER(age, MOST_COUNTED)},
    {"coins", NUMBER(coins, MOST_COINS)},
    {"plots", NUMBER(plots, MOST_PLOTS)},
    {"eggs-laid", NUMBER(eggs_laid, MOST_COUNTED)},
    {"requests-met", NUMBER(requests_met, MOST_COUNTED)},
    {"raids-beaten", NUMBER(raids_beaten, MOST_COUNTED)},
    {"digging", NUMBER(digging, YEAR)},
    {"request-in", NUMBER(request_in, YEAR)},
    {"stray-in", NUMBER(stray_in, YEAR)},
    {"random", .read = read_random},
    {"found", .read = read_found},
    {"confided", .read = read_confided},
    {"clues", .read = read_clues},
    {"tried", .read = read_tried},
    {"stock", .read = read_stock},
    {"request", .read = read_request},
    {"raid", .read = read_raid},
};

static void read_key(const struct entry *entry, struct ranch_file *file,
                     const struct variants *variants)
{
    int32_t index = entry_key(entry, ROW_NAMES(keys));
    if (index < 0)
        return;
    const struct ranch_key *key = &keys[index];
    struct reading reading = {
        .file = file, .home = &file->keepsake.homestead, .variants = variants};
    words_start(&reading.words, entry->value);
    if (key->read)
        key->read(&reading);
    else
        *(int32_t *)((char *)reading.home + key->offset) =
            words_number(&reading.words, key->name, 0, key->most);
    words_finish(&reading.words, entry);
}

struct ranch_file ranch_file_read(const struct document *document, struct field_level *level)
{
    /* [ranch], and then a section for each kind that is kept. */
    const char *sections[KIND_COUNT + 2] = {"ranch"};
    enum field_kind kinds[KIND_COUNT + 1] = {0};
    size_t count = 1;
    for (enum field_kind kind = 0; kind < KIND_COUNT; kind++) {
        if (keepsake_keeps(kind)) {
            kinds[count] = kind;
            sections[count++] = field_types[kind]->name;
        }
    }

    /* Should the line for the format be lost, only format 1 has no visit. */
    struct ranch_file file = {.format =
                                  document_find(document, "ranch", "visit") ? RANCH_FORMAT : 1};
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        int32_t section = entry_section(entry, sections);
        if (section == 0 && entry->key) {
            read_key(entry, &file, &level->variants);
        } else if (section > 0 && !entry->key) {
            struct placement thing = thing_section_read(entry, kinds[section], level);
            must_succeed(keepsake_add(&file.keepsake, &thing));
        }
    }
    return file;
}

int32_t ranch_file_visit(const struct document *document)
{
    const struct entry *entry = document_find(document, "ranch", "visit");
    struct words words;
    words_start(&words, entry ? entry->value : "0");
    return words_number(&words, "the visit", 0, MOST_COUNTED);
}

static void write_variants(uint32_t set, const struct variants *variants, FILE *out)
{
    for (int32_t variant = 0; variant < variants->count; variant++)
        if (set >> variant & 1)
            fprintf(out, " %s", variants->items[variant].name);
    fputc('\n', out);
}

static void write_book(const struct keepsake *keepsake, const struct variants *variants, FILE *out)
{
    const struct homestead *home = &keepsake->homestead;
    fputs("found =", out);
    write_variants(keepsake->found, variants, out);
    fputs("confided =", out);
    write_variants(home->confided, variants, out);
    for (int32_t variant = 0; variant < variants->count; variant++) {
        const char *name = variants->items[variant].name;
        uint32_t with_later = home->tried[variant] >> variant << variant;
        if (home->clues[variant] > 0)
            fprintf(out, "clues = %s %d\n", name, home->clues[variant]);
        if (with_later) {
            fprintf(out, "tried = %s,", name);
            write_variants(with_later, variants, out);
        }
    }
}

static void write_callers(const struct homestead *home, const struct variants *variants, FILE *out)
{
    for (int32_t place = 0; place < MOST_REQUESTS; place++) {
        const struct request *request = &home->requests[place];
        if (request->time_left > 0)
            fprintf(out, "request = %d %s %s %d %d %d%s\n", place,
                    variants->items[request->variant].name,
                    request->trait == ANY_TRAIT ? any_trait
                                                : trait_types[request->trait].forms[request->form],
                    request->reward, request->time_left, request->asker,
                    request->borrows ? " borrows" : "");
    }
    const struct raid *raid = &home->raid;
    fprintf(out, "raid = %s %s %d %d %d %d\n", raid_stage_names[raid->stage],
            raid_side_names[raid->side], raid->time_left, min32(raid->weasels, MOST_RAIDERS),
            raid->stopped, raid->stolen);
}

void ranch_file_write(const struct ranch_file *file, const struct variants *variants, FILE *out)
{
    const struct keepsake *keepsake = &file->keepsake;
    char left[32] = "";
    struct tm moment;
    fprintf(out, "visit = %d\n", min32(file->visit, MOST_COUNTED));
    if (gmtime_r(&file->left, &moment) && strftime(left, sizeof left, moment_form, &moment))
        fprintf(out, "left = %s\n", left);
    for (const struct ranch_key *key = keys; key < keys + COUNT_OF(keys); key++)
        if (!key->read)
            fprintf(out, "%s = %d\n", key->name,
                    clamp32(*(const int32_t *)((const char *)&keepsake->homestead + key->offset), 0,
                            key->most));
    fprintf(out, "random = %u\n", keepsake->random & INT32_MAX);
    write_book(keepsake, variants, out);
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++)
        if (keepsake->stock[tool] != 0)
            fprintf(out, "stock = %s %d\n", tool_names[tool],
                    min32(keepsake->stock[tool], MOST_OBJECTS));
    write_callers(&keepsake->homestead, variants, out);
    for (size_t i = 0; i < keepsake->count; i++)
        thing_section_write(&keepsake->things[i], variants, out);
}
