#include "support/visits.h"

#include "formats/level_file.h"
#include "worlds/field/commands.h"

void visit_begin(struct home_visit *visit, time_t now)
{
    *visit = (struct home_visit){.now = now};
    visit->level = level_load(SOURCE_DIR "/levels/ranch/home.level", &(struct problems){0});
    ck_assert_ptr_nonnull(visit->level);
    store_open(&visit->store, &visit->notices);
    visit->home_store = home_store_open(&visit->store, (struct field_level *)visit->level, now);
    ck_assert_ptr_nonnull(visit->home_store);
    visit->field = (struct field *)sim_start(visit->level);
    struct command away =
        field_command_away(home_store_lag(visit->home_store, visit->field, now), false);
    ck_assert_ptr_null(field_carry_out(visit->field, &away, 1));
}

bool visit_save(struct home_visit *visit)
{
    return home_store_save(visit->home_store, visit->field,
                           visit->now + field_tic(visit->field) / FIELD_TICS_PER_SECOND);
}

void visit_end(struct home_visit *visit)
{
    visit_save(visit);
    home_store_free(visit->home_store);
    sim_free(&visit->field->sim);
    level_free(visit->level);
    store_close(&visit->store);
}
