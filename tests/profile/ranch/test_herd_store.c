#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "profile/ranch/herd_store.h"
#include "support/fields.h"
#include "ui/driver.h"
#include "view/paint/noise.h"
#include "view/ranch/animals.h"
#include "worlds/field/ranch/triceratops.h"

#define SAVE "data/weasels/ranch.ini"
#define FORMAT_1 SOURCE_DIR "/tests/fuzz/seeds/ranch_save/format-1.ini"

/* One running copy of the game. */
struct copy {
    struct notices notices;
    struct store store;
    struct level *level;
    struct herd_store *herd_store;
    struct field *field;
};

static void start(struct copy *copy)
{
    static const char pasture[] =
        "[level]\nsize = 240 126\n[scenery]\nrect = 0 100 240 26\n[objects]\n"
        "triceratops = 60 99 right moss\ntriceratops = 180 99 left clay\n";
    copy->level = level_parse("home.level", pasture, strlen(pasture), &(struct problems){0});
    ck_assert_ptr_nonnull(copy->level);
    copy->notices = (struct notices){0};
    store_open(&copy->store, &copy->notices);
    copy->herd_store = herd_store_open(&copy->store, (struct field_level *)copy->level);
    ck_assert_ptr_nonnull(copy->herd_store);
    copy->field = (struct field *)sim_start(copy->level);
}

static void save(struct copy *copy)
{
    ck_assert(herd_store_save(copy->herd_store, copy->field));
}

static void stop(struct copy *copy)
{
    herd_store_free(copy->herd_store);
    sim_free(&copy->field->sim);
    level_free(copy->level);
    store_close(&copy->store);
}

static char *text_of(const char *path)
{
    size_t size;
    char *text = file_read(path, 1, &size, &(struct problems){0});
    ck_assert_ptr_nonnull(text);
    return text;
}

static void install_format_1(void)
{
    char *text = text_of(FORMAT_1);
    put_file(SAVE, text);
    free(text);
}

static void bear(struct copy *copy, const char *name)
{
    struct lineage lineage = animal_in_slot(copy->field, 0)->lineage;
    lineage.kin[1] = lineage.kin[KIN_SELF];
    lineage.kin[2] = animal_in_slot(copy->field, 1)->lineage.kin[KIN_SELF];
    lineage.kin[KIN_SELF].name = variants_find_pet_name(&copy->field->level->variants, name);
    triceratops_create(copy->field, (struct point){120, 99}, RIGHT, &lineage,
                       (struct condition){0});
}

static int32_t saved_times(const char *part)
{
    char *text = text_of(scratch_path(SAVE));
    int32_t count = 0;
    for (const char *at = text; (at = strstr(at, part)); at++)
        count++;
    free(text);
    return count;
}

START_TEST(format_1_gives_the_herd_its_names_needs_and_ancestry)
{
    struct copy copy;
    install_format_1();
    start(&copy);
    const struct variants *variants = &copy.field->level->variants;
    const struct triceratops *young = animal_in_slot(copy.field, 1);
    ck_assert_int_eq(field_actor_count(copy.field), 2);
    ck_assert_int_eq(animal_in_slot(copy.field, 0)->condition.lunches, 2);
    ck_assert_str_eq(animal_name(copy.field, young), "Waffle");
    ck_assert_str_eq(animal_variant(copy.field, young)->name, "ember");
    ck_assert_str_eq(variants->pet_names[young->lineage.kin[4].name], "Olive");
    ck_assert_int_eq(young->lineage.kin[5].variant, NO_VARIANT);
    ck_assert_int_eq(young->condition.youth, 710);

    /* With no time played, saving afresh gives the same file. */
    unlink(scratch_path(SAVE));
    save(&copy);
    char *expected = text_of(FORMAT_1);
    char *written = text_of(scratch_path(SAVE));
    ck_assert_str_eq(written, expected);
    free(expected);
    free(written);
    stop(&copy);
}
END_TEST

START_TEST(a_saved_egg_hatches_in_the_next_run_and_only_once)
{
    struct copy copies[2];
    install_format_1();
    start(&copies[0]);
    start(&copies[1]);
    run_to_tic(copies[0].field, 150);
    run_to_tic(copies[1].field, _i ? 150 : 10);
    for (int32_t turn = 0; turn < 4; turn++)
        save(&copies[turn % 2]);
    ck_assert_int_eq(saved_times("[egg]"), 0);
    ck_assert_int_eq(saved_times("[triceratops]"), 3);
    ck_assert_int_eq(saved_times("fern\nparents = Pickle moss, Tansy sky"), 1);
    stop(&copies[0]);
    stop(&copies[1]);
}
END_TEST

START_TEST(two_copies_keep_each_others_births)
{
    struct copy copies[2];
    start(&copies[0]);
    start(&copies[1]);
    bear(&copies[0], "Quince");
    bear(&copies[1], "Radish");
    for (int32_t turn = 0; turn < 4; turn++) {
        run_to_tic(copies[turn % 2].field, 5 * turn);
        save(&copies[turn % 2]);
    }
    ck_assert_int_eq(saved_times("[triceratops]"), 4);
    ck_assert_int_ge(saved_times("self = Quince moss\nparents"), 1);
    ck_assert_int_ge(saved_times("self = Radish moss\nparents"), 1);
    stop(&copies[0]);
    stop(&copies[1]);
}
END_TEST

START_TEST(a_copy_left_idle_does_not_undo_the_others_lunches)
{
    struct copy busy;
    struct copy idle;
    start(&busy);
    start(&idle);
    busy.field->actors[0].triceratops.condition.lunches = 2;
    save(&busy);
    save(&idle);
    ck_assert_int_eq(saved_times("lunches = 2"), 1);
    stop(&busy);
    stop(&idle);
}
END_TEST

static void rewind_to_start(struct copy *copy)
{
    sim_free(&copy->field->sim);
    copy->field = (struct field *)sim_start(copy->level);
}

START_TEST(a_birth_that_is_rewound_stays_in_the_save)
{
    struct copy copies[2];
    start(&copies[0]);
    start(&copies[1]);
    bear(&copies[0], "Quince");
    bear(&copies[1], "Radish");
    save(&copies[0]);
    save(&copies[1]);
    rewind_to_start(&copies[0]);
    save(&copies[0]);
    ck_assert_uint_eq(herd_store_count_absent(copies[0].herd_store), 1);
    ck_assert_int_eq(saved_times("self = Quince"), 1);
    ck_assert_int_eq(saved_times("self = Radish"), 1);

    bear(&copies[0], "Quince");
    save(&copies[0]);
    ck_assert_int_eq(saved_times("[triceratops]"), 4);
    stop(&copies[0]);
    stop(&copies[1]);
}
END_TEST

START_TEST(an_egg_hatched_under_two_names_is_one_animal)
{
    struct copy copies[2];
    install_format_1();
    start(&copies[0]);
    start(&copies[1]);
    bear(&copies[1], "Quince"); /* names go by id */
    run_to_tic(copies[0].field, 150);
    run_to_tic(copies[1].field, 150);
    const char *first = animal_name(copies[0].field, animal_in_slot(copies[0].field, 2));
    ck_assert_str_ne(first, animal_name(copies[1].field, animal_in_slot(copies[1].field, 3)));
    for (int32_t turn = 0; turn < 4; turn++) {
        run_to_tic(copies[turn % 2].field, 151 + turn);
        save(&copies[turn % 2]);
        ck_assert_int_eq(saved_times("fern\nparents"), 1);
        ck_assert_int_eq(saved_times(first), 1);
    }
    stop(&copies[0]);
    stop(&copies[1]);
}
END_TEST

/* Three copies come and go, run on and rewind, with two eggs of the same parents between them. */
START_TEST(in_any_order_no_birth_is_lost_or_doubled)
{
    char *herd = text_of(FORMAT_1);
    char text[1024] = "";
    text_append(text, sizeof text,
                "%s[egg]\nself = ? fern\nparents = Pickle moss, Tansy sky\nat = 30 99 left\n",
                herd);
    put_file(SAVE, text);
    free(herd);
    struct copy copies[3];
    for (size_t i = 0; i < COUNT_OF(copies); i++)
        start(&copies[i]);
    int32_t eggs = 2;
    for (int32_t turn = 0; turn < 30; turn++) {
        struct copy *copy = &copies[noise_below(_i, 3 * turn, COUNT_OF(copies))];
        int32_t what = noise_below(_i, 3 * turn + 1, 6);
        if (what == 0) {
            stop(copy);
            start(copy);
        } else if (what == 1) {
            rewind_to_start(copy);
        }
        run_to_tic(copy->field, field_tic(copy->field) + noise_below(_i, 3 * turn + 2, 70));
        save(copy);
        ck_assert_int_eq(saved_times("fern\nparents"), 2);
        ck_assert_int_le(saved_times("[egg]"), eggs);
        eggs = saved_times("[egg]");
    }
    for (size_t i = 0; i < COUNT_OF(copies); i++)
        stop(&copies[i]);
}
END_TEST

static const struct {
    const char *body, *complaint;
} damages[] = {
    {"self = Pickle mauve\nat = 5 5 left\n", "ranch.ini:4: self: 'mauve' is not a variant"},
    {"self = Nobody moss\nat = 5 5 left\n", "ranch.ini:4: self: 'Nobody' is not one of"},
    {"self = Pickle moss\nat = 500 5 left\n", "ranch.ini:5:"},
    {"self = Pickle moss\n", "ranch.ini:3: [triceratops] needs"},
    {"self = Pickle ?\nat = 5 5 left\n", "ranch.ini:3: [triceratops] needs"},
    {"self = Fig moss\nat = 5 5 left\nself = Rusk sky\n", "already has 'self'"},
    {"self = Fig moss\nat = 5 5 left\nhunger = -1\n", "ranch.ini:6:"},
    {"self = Fig moss\nat = 5 5 left\nparents = Rusk sky\n", "ranch.ini:6:"},
};

START_TEST(a_damaged_save_is_set_aside_and_reported)
{
    char damaged[256] = "[ranch]\nformat = 1\n[triceratops]\n";
    text_append(damaged, sizeof damaged, "%s", damages[_i].body);
    put_file(SAVE, damaged);
    struct copy copy;
    start(&copy);
    assert_contains(copy.notices.text, damages[_i].complaint);
    ck_assert_int_eq(field_actor_count(copy.field), 2);
    save(&copy);
    char *aside = text_of(scratch_path(SAVE ".damaged-1"));
    ck_assert_str_eq(aside, damaged);
    free(aside);
    stop(&copy);
}
END_TEST

START_TEST(a_newer_save_is_left_alone)
{
    struct copy copy;
    put_file(SAVE, "[ranch]\nformat = 2\n[stegosaurus]\n");
    start(&copy);
    ck_assert(!herd_store_save(copy.herd_store, copy.field));
    ck_assert_int_eq(saved_times("stegosaurus"), 1);
    stop(&copy);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, use_scratch_home, NULL);
    add_test(suite, format_1_gives_the_herd_its_names_needs_and_ancestry);
    add_loop_test(suite, a_saved_egg_hatches_in_the_next_run_and_only_once, 0, 2);
    add_test(suite, two_copies_keep_each_others_births);
    add_test(suite, a_copy_left_idle_does_not_undo_the_others_lunches);
    add_test(suite, a_birth_that_is_rewound_stays_in_the_save);
    add_test(suite, an_egg_hatched_under_two_names_is_one_animal);
    add_loop_test(suite, in_any_order_no_birth_is_lost_or_doubled, 0, 12);
    add_loop_test(suite, a_damaged_save_is_set_aside_and_reported, 0, COUNT_OF(damages));
    add_test(suite, a_newer_save_is_left_alone);
}
