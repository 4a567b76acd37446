/* Every level that ships has three hints that a player can use, and a difficulty. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "profile/bindings.h"
#include "profile/catalogue.h"
#include "sim/level.h"
#include "support/suite.h"

enum { LONGEST_HINT = 150 };

static const char *const campaigns[] = {
    SOURCE_DIR "/levels/burrows",
    SOURCE_DIR "/levels/cc2",
    SOURCE_DIR "/levels/fields",
    SOURCE_DIR "/levels/ranch",
};

static bool speaks_of_the_engine(const char *text)
{
    static const char *const jargon[] = {"frame", "frames", "tic",   "tics", "tick",
                                         "ticks", "engine", "phase", "id",   "pixels"};
    while (*text) {
        size_t length = 0;
        while (isalpha((unsigned char)text[length]))
            length++;
        for (size_t i = 0; i < COUNT_OF(jargon); i++)
            if (length == strlen(jargon[i]) && strncasecmp(text, jargon[i], length) == 0)
                return true;
        text += length > 0 ? length : 1;
    }
    return false;
}

/* A few words, such as "Wait.", may well come twice. */
static bool shares_a_sentence(const char *text, const char *other)
{
    enum { SHORTEST = 16 };
    for (; *text; text += strspn(text, ".!? ")) {
        char sentence[LONGEST_HINT + 1];
        size_t length = strcspn(text, ".!?");
        snprintf(sentence, sizeof sentence, "%.*s", (int)length, text);
        if (length >= SHORTEST && strstr(other, sentence))
            return true;
        text += length;
    }
    return false;
}

static void check_step(const char *path, const struct level *level, int32_t step)
{
    const char *text = level->steps[step];
    ck_assert_msg(text, "%s: hint %d is missing", path, step + 1);
    ck_assert_msg(strlen(text) <= LONGEST_HINT, "%s: too long: %s", path, text);
    ck_assert_msg(!speaks_of_the_engine(text), "%s: not a player's words: %s", path, text);
    ck_assert_msg(strcmp(text, level->hint) != 0 && !shares_a_sentence(text, level->hint),
                  "%s: it repeats the banner: %s", path, text);
    for (int32_t earlier = 0; earlier < step; earlier++)
        ck_assert_msg(strcmp(text, level->steps[earlier]) != 0 &&
                          !shares_a_sentence(text, level->steps[earlier]),
                      "%s: it repeats an earlier hint: %s", path, text);
    char expanded[1024];
    bindings_expand(&(struct bindings){0}, text, expanded, sizeof expanded);
    ck_assert_msg(!strchr(expanded, '{'), "%s: no such control: %s", path, text);
}

START_TEST(each_level_has_three_hints_and_a_difficulty)
{
    struct path_list paths = {0};
    ck_assert(path_list_gather(&paths, campaigns[_i], ".level"));
    ck_assert_uint_gt(paths.count, 0);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        struct level *level = catalogue_load(path, &(struct problems){0});
        ck_assert_msg(level, "%s cannot be loaded", path);
        ck_assert_msg(level->sandbox || level->difficulty > 0, "%s has no difficulty", path);
        ck_assert_msg(!speaks_of_the_engine(level->hint), "%s: not a player's words: %s", path,
                      level->hint);
        for (int32_t step = 0; step < HINT_STEP_COUNT; step++)
            check_step(path, level, step);
        level_free(level);
    }
    path_list_free(&paths);
}
END_TEST

START_TEST(the_checks_know_a_poor_hint)
{
    ck_assert(speaks_of_the_engine("On that Tic, both hear the key."));
    ck_assert(!speaks_of_the_engine("Shoot the stick, and notice the lid."));
    ck_assert(shares_a_sentence("Look. Weasels cannot swim!", "Weasels cannot swim, you know."));
    ck_assert(!shares_a_sentence("Look. Weasels cannot fly.", "Look. Weasels cannot swim."));
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, each_level_has_three_hints_and_a_difficulty, 0, COUNT_OF(campaigns));
    add_test(suite, the_checks_know_a_poor_hint);
}
