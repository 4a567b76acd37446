#include "support/random_fields.h"

#include "sim/digest.h"
#include "sim/random.h"

int32_t rubble_mirror(int32_t x, int32_t width, bool mirrored)
{
    return mirrored ? RUBBLE_WIDTH - x - width : x;
}

void write_rubble(char text[RUBBLE_TEXT_SIZE], uint32_t seed, bool mirrored)
{
    text[0] = '\0';
    text_append(text, RUBBLE_TEXT_SIZE,
                "[level]\nsize = %d 200\n[scenery]\nrect = 0 150 %d 40 steel\nrect = 0 0 9 150 "
                "steel\nrect = %d 0 9 150 steel\n",
                RUBBLE_WIDTH, RUBBLE_WIDTH, RUBBLE_WIDTH - 9);
    for (int i = 0; i < 25; i++) {
        int32_t width = random_between(&seed, 3, 40);
        int32_t x = random_between(&seed, 10, RUBBLE_WIDTH - 50);
        int32_t height = random_between(&seed, 1, i < 4 ? 22 : 5);
        text_append(text, RUBBLE_TEXT_SIZE, "rect = %d %d %d %d\n",
                    rubble_mirror(x, width, mirrored), 150 - height, width, height);
    }
    text_append(text, RUBBLE_TEXT_SIZE, "[objects]\nexit = %d 100\n",
                rubble_mirror(RUBBLE_WIDTH - 20, 1, mirrored));
    for (int i = 0; i < 8; i++) {
        int32_t x = random_between(&seed, 15, RUBBLE_WIDTH - 60);
        text_append(text, RUBBLE_TEXT_SIZE, "weasel = %d 120 %s\n", rubble_mirror(x, 1, mirrored),
                    facing_word((i % 2 == 1) == mirrored ? LEFT : RIGHT));
    }
}

struct field *busy_field(uint32_t seed, struct input inputs[BUSY_INPUTS])
{
    char text[RUBBLE_TEXT_SIZE];
    write_rubble(text, seed, false);
    text_append(
        text, RUBBLE_TEXT_SIZE,
        "cat = 60 100\ntriceratops = 100 100 moss\ntriceratops = 200 100 moss\ntree = 150 140 "
        "apple\nentrance = 30 40\n[level]\nweasels = 12\n[tuning]\nlunches = 1\n[tools]\n");
    for (enum tool tool = 0; tool_is_placed(tool); tool++)
        text_append(text, RUBBLE_TEXT_SIZE, "%s = 4\n", tool_names[tool]);
    int32_t placed = names_count(placed_tool_names);
    for (int32_t i = 0; i < BUSY_INPUTS; i++) {
        int32_t choice = random_between(&seed, 0, VERB_POINT_OFF + placed);
        struct point at = {random_between(&seed, 0, RUBBLE_WIDTH), 0};
        at.y = random_between(&seed, 110, 150);
        inputs[i] = (struct input){
            1 + 29 * i,
            choice < placed
                ? field_command_place((enum tool)choice, at, i % 2 ? LEFT : RIGHT)
                : field_command_at((enum field_verb)max32(VERB_GRAB, choice - placed), at)};
    }
    struct field *field = field_from(text, "");
    field->sim.inputs = (struct input_span){inputs, BUSY_INPUTS};
    return field;
}

uint64_t fresh_hash(const struct level *level, struct input_span inputs, frame_count frame)
{
    struct sim *sim = sim_start(level);
    sim->inputs = inputs;
    sim_run_until(sim, frame);
    uint64_t hash = sim_hash(sim);
    sim_free(sim);
    return hash;
}
