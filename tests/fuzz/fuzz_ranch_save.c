/* Whatever reads as a saved ranch must run, and be written back as a file that reads. */
#include <stdlib.h>

#include "base/must.h"
#include "formats/level_file.h"
#include "profile/ranch/migration.h"
#include "profile/ranch/ranch_file.h"
#include "worlds/field/commands.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const char home[] = "[level]\nsize = 400 100\ntended = yes\n[scenery]\nrect = 0 80 400 20\n"
                           "[home]\ncorner = 40 79\nplot = 200 3 1\nplot = 360 5 2 10 sky\n"
                           "orchard = 60 100 140 180\n";

static bool parse(const char *bytes, size_t size, struct field_level *level,
                  struct ranch_file *file)
{
    struct problems problems = {0};
    struct document *document = document_parse("ranch.ini", bytes, size, &problems);
    *file = document ? ranch_file_read(document, level) : (struct ranch_file){0};
    bool sound = problems.count == 0;
    document_free(document);
    problems_clear(&problems);
    return sound;
}

static void run_and_write_back(struct field_level *level)
{
    struct field *field = must(sim_start(&level->level));
    struct command away = field_command_away(3 * DAY, true);
    sim_run_until(&field->sim, 100);
    field_carry_out(field, &away, field_tic(field));
    sim_run_until(&field->sim, 200);

    struct ranch_file file = {.visit = 1};
    must_succeed(keepsake_take(&file.keepsake, field));
    char *text;
    size_t size;
    FILE *out = must(open_memstream(&text, &size));
    fputs("[ranch]\n", out);
    ranch_file_write(&file, &level->variants, out);
    fclose(out);

    struct ranch_file again;
    if (!parse(text, size, level, &again) || again.keepsake.count != file.keepsake.count)
        abort();
    free(text);
    keepsake_free(&again.keepsake);
    keepsake_free(&file.keepsake);
    sim_free(&field->sim);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct field_level *level =
        must(level_parse("home.level", home, sizeof home - 1, &(struct problems){0}));
    struct ranch_file file;
    bool sound = parse((const char *)bytes, size, level, &file);
    if (sound && file.format == 1) {
        struct sim *fresh = must(sim_start(&level->level));
        migrate_herd(&file.keepsake, field_of(fresh), 0);
        sim_free(fresh);
    }
    if (sound && keepsake_restore(&file.keepsake, level))
        run_and_write_back(level);
    keepsake_free(&file.keepsake);
    level_free(&level->level);
    return 0;
}
