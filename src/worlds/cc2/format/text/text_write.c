#include "worlds/cc2/format/text/text_write.h"

#include "sim/world.h"
#include "worlds/cc2/format/text/prose.h"
#include "worlds/cc2/format/text/text_clues.h"
#include "worlds/cc2/format/text/text_map.h"
#include "worlds/common/dialogue_section.h"

static void put_number(FILE *stream, const char *key, int32_t number, int32_t usual)
{
    if (number != usual)
        fprintf(stream, "%s = %d\n", key, number);
}

static void put_text(FILE *stream, const char *key, const char *text)
{
    if (text && text[0])
        fprintf(stream, "%s = %s\n", key, text);
}

static void put_keys(FILE *stream, const struct cc2_level *level)
{
    const struct level *common = &level->common;
    fprintf(stream, "[level]\nformat = %d\nkind = %s\n", FILE_FORMAT, common->world->name);
    prose_put(stream, "title", common->title);
    if (level->author[0])
        prose_put(stream, "author", level->author);
    put_text(stream, "hint", common->hint);
    put_text(stream, "nudge", common->steps[HINT_NUDGE]);
    put_text(stream, "idea", common->steps[HINT_IDEA]);
    put_text(stream, "first-move", common->steps[HINT_FIRST_MOVE]);
    put_number(stream, "difficulty", common->difficulty, 0);
    put_number(stream, "time", common->seconds, 0);
    put_number(stream, "par", common->par, 0);
    put_number(stream, "view", level->view_size, CC2_USUAL_VIEW);
    put_number(stream, "blob_mode", (int32_t)level->blob_mode, CC2_USUAL_BLOB_MODE);
    if (level->hides_logic)
        fputs("hide_logic = yes\n", stream);
    if (level->has_cc1_boots)
        fputs("cc1_boots = yes\n", stream);
    if (level->comment[0])
        prose_put(stream, "comment", level->comment);
}

bool cc2_write_text(FILE *stream, const struct level *common)
{
    const struct cc2_level *level = (const struct cc2_level *)common;
    put_keys(stream, level);
    if (!cc2_put_text_map(stream, level))
        return false;
    cc2_put_text_clues(stream, level);
    dialogue_put(stream, &level->dialogue);
    return true;
}
