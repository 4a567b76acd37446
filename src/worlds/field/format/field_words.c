#include "worlds/field/format/field_words.h"

#include "worlds/field/level/facing.h"

struct point words_point(struct words *words)
{
    struct point point;
    point.x = words_number(words, "X", -FARTHEST_SHAPE, FARTHEST_SHAPE);
    point.y = words_number(words, "Y", -FARTHEST_SHAPE, FARTHEST_SHAPE);
    return point;
}

struct box words_box(struct words *words)
{
    struct point corner = words_point(words);
    int32_t width = words_number(words, "the width", 1, FARTHEST_SHAPE);
    int32_t height = words_number(words, "the height", 1, FARTHEST_SHAPE);
    return (struct box){corner.x, corner.y, width, height};
}

int32_t words_variant(struct words *words, const struct variants *variants)
{
    if (variants->count == 0) {
        words_word(words, "the variant");
        return 0;
    }
    const char *names[MOST_VARIANTS + 1] = {0};
    for (int32_t i = 0; i < variants->count; i++)
        names[i] = variants->items[i].name;
    return words_choice(words, "the variant", names);
}

int32_t words_facing(struct words *words, const char *what)
{
    return facing_of_choice(words_choice(words, what, facing_names));
}
