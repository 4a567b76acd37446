#include "ui/cc2/cc2_mode.h"

#include <stdlib.h>

#include "base/must.h"
#include "ui/cc2/cc2_hud.h"
#include "ui/cc2/cc2_stage.h"
#include "ui/grid/dialogue_box.h"
#include "ui/grid/grid_advice.h"
#include "ui/guide/cc2_guide.h"
#include "view/picture.h"
#include "worlds/cc2/cc2_world.h"

static void *start(struct play *play)
{
    struct cc2_screen *screen = must_allocate(1, sizeof *screen);
    screen->grid = (struct grid_controls){.play = play, .rules = &cc2_rules};
    return screen;
}

static void control(void *context, enum control pressed)
{
    struct cc2_screen *screen = context;
    screen->has_mouse = false;
    if (pressed == CONTROL_LOOK) {
        cc2_stage_look(screen);
        return;
    }
    screen->looked_at = NULL;
    grid_control(context, pressed);
}

static struct point focus(void *context)
{
    return box_middle(picture_in_view(&controlled_cc2(context)->sim));
}

static void paint_hud(void *context, struct hud *hud)
{
    guide_paint_hint(((struct grid_controls *)context)->play, &hud->hints);
    cc2_hud_paint(context, hud);
}

/* What is looked at or pointed at, or else what the player faces, as it appears; or NULL. */
static const char *chosen_name(const struct cc2_screen *screen)
{
    const struct cc2 *cc2 = controlled_cc2(&screen->grid);
    const struct cc2_actor *player = cc2_active_player(cc2);
    if (screen->looked_at)
        return screen->looked_at;
    if (screen->pointed.name)
        return screen->pointed.name;
    struct point cell;
    bool is_pointed = cc2_screen_pointed_cell(screen, &cell);
    if (!is_pointed && !player)
        return NULL;
    if (!is_pointed)
        cell = point_moved(cc2_place_of(cc2->level, player->at), player->facing, 1);
    struct cc2_things things;
    cc2_things_at(cc2, cell, &things);
    bool is_bare =
        things.count == 0 || things.items[0].words.name == cc2_terrain_words[CC2_FLOOR].name;
    return is_bare ? NULL : things.items[0].words.name;
}

static void open_guide(void *context)
{
    const struct cc2_screen *screen = context;
    cc2_guide_open(screen->grid.play->screen.app, chosen_name(screen),
                   cc2_screen_layout(screen).zoom == CC2_GLYPH_ZOOM);
}

static frame_count last_chance(void *context)
{
    return grid_last_chance(context,
                            controlled_cc2(context)->state->ending == CC2_PLAYER_DESTROYED);
}

static const enum control listed[] = {CONTROL_LEFT, CONTROL_DROP,  CONTROL_CYCLE, CONTROL_SWAP,
                                      CONTROL_LOOK, CONTROL_TURNS, CONTROL_NONE};

const struct play_mode cc2_mode = {
    .world = &cc2_world,
    .title = "Chip's Challenge 2",
    .listed = listed,
    .help = "Collect chips to open the socket, and get every player to an exit. One press is one "
            "move; hold a key to walk. {drop} drops your oldest tool, {cycle} brings up the next, "
            "and {act} waits for one move.\n" GRID_HELP("player"),
    .score_unit = "second",
    .scores_time = true,
    .is_tiled = true,
    .start = start,
    .free = free,
    .control = control,
    .before_frame = grid_before_frame,
    .after_jump = grid_after_jump,
    .is_minor = cc2_command_is_minor,
    .focus = focus,
    .stage = &cc2_stage,
    .paint_hud = paint_hud,
    .last_words = grid_last_words,
    .advise = grid_advise,
    .open_guide = open_guide,
    .last_chance = last_chance,
};
