#include "ui/field/speech.h"

#include <string.h>

#include "base/must.h"
#include "ui/play/run/banner.h"
#include "ui/widgets/panel.h"
#include "worlds/field/scene/casting.h"
#include "worlds/field/scene/lesson.h"
#include "worlds/field/scene/scene_player.h"

enum { BUBBLE_WIDTH = 34 };

/* The cell just above that pixel of the world. */
static struct point cell_above(const struct play *play, struct box area, struct point world)
{
    struct point canvas = camera_to_canvas(&play->camera, world);
    return (struct point){canvas.x, area.top + floor_div(canvas.y, 2) - 1};
}

/* Returns its cells: none if the speaker is off screen, or has no room overhead. */
static struct box paint_bubble(const struct play *play, struct cells *cells, struct box area,
                               struct box speaker, const char *name, const char *speech)
{
    char text[1024] = "";
    if (name)
        text_append(text, sizeof text, "%s: ", name);
    size_t used = strlen(text);
    bindings_expand(&play->screen.app->settings.bindings, speech, text + used, sizeof text - used);
    struct point tail = cell_above(play, area, (struct point){box_middle(speaker).x, speaker.top});
    int32_t width = min32(cells_text_width(text), BUBBLE_WIDTH);
    int32_t rows = paragraph_rows(text, width);
    if (!box_contains(area, tail) || tail.y - rows < area.top)
        return (struct box){0};
    struct box bubble = {clamp32(tail.x - width / 2 - 1, 0, area.width - width - 2), tail.y - rows,
                         width + 2, rows};
    cells_fill(cells, bubble, PEN_CHIP(COLOUR_PAPER));
    paragraph_centre(cells, box_grown(bubble, -1, 0), PEN_CHIP(COLOUR_PAPER), text);
    cells_at(cells, tail.x, tail.y)->pen.fg = COLOUR_PAPER;
    return bubble;
}

/* Until the clock starts, the picture has none of a scene's sprites. */
static void paint_arrows(const struct play *play, struct cells *cells, struct box area,
                         const struct field *field, const struct scene_player *player)
{
    const struct scene *scene = scene_played_by(field, player);
    for (int32_t i = 0; i < scene->animation_count; i++) {
        const struct animation *animation = &scene->animations[i];
        if (animation->sprite == NO_SPRITE ||
            strcmp(scene_sprite_names[animation->sprite], "arrow") != 0)
            continue;
        struct point tip =
            cell_above(play, area,
                       (struct point){player->at.x + animation->offset.x * player->dir,
                                      player->at.y + animation->offset.y});
        if (box_contains(box_grown(area, -1, 0), tip))
            cells_text(cells, (struct point){tip.x - 1, tip.y}, 3, PEN_CHOSEN, " ▼ ");
    }
}

static struct box paint_lesson(const struct play *play, struct cells *cells, struct box area,
                               const struct field *field)
{
    char text[BANNER_SIZE];
    const struct scene_player *player = lesson_due(field, text, sizeof text);
    if (!player)
        return (struct box){0};
    if (field->state->sim.frame == 0)
        paint_arrows(play, cells, area, field, player);
    return banner_paint(play, cells, NULL, PEN_STRONG, text);
}

/* The opening scenes are cast on a copy, since the run's own start on its first frame. */
static struct box paint_lesson_due(const struct field_controls *controls, struct cells *cells,
                                   struct box area)
{
    const struct field *field = controls->preview;
    if (field->state->sim.frame > 0 || field->level->on_start.count == 0)
        return paint_lesson(controls->play, cells, area, field);
    struct field *opening = must(sim_clone(&field->sim));
    scenes_start_on_cue(opening, &field->level->on_start);
    struct box taken = paint_lesson(controls->play, cells, area, opening);
    sim_free(&opening->sim);
    return taken;
}

static struct box paint_said(const struct field_controls *controls, struct cells *cells,
                             struct box area, const char *speech)
{
    const struct field *field = controls->preview;
    const struct entity *speaker = field_speaker(field);
    const char *name = field_level_name(field->level, field->state->speech.name);
    char title[40] = "";
    if (speaker) {
        struct box bubble =
            paint_bubble(controls->play, cells, area, field->sim.world->body(&field->sim, speaker),
                         name, speech);
        if (!box_is_empty(bubble))
            return bubble;
    }
    if (name)
        text_append(title, sizeof title, "%s says", name);
    else if (speaker)
        text_append(title, sizeof title, "The %s says", field_types[speaker->kind]->name);
    return banner_paint(controls->play, cells, *title ? title : NULL, PEN_STRONG, speech);
}

/* A player who has stopped the clock is told what to do next, however far the scene has got. */
void speech_paint(const struct field_controls *controls, struct cells *cells, struct box area)
{
    struct play *play = controls->play;
    const struct field *field = controls->preview;
    struct box *words = &play->skipping.words;
    if (sim_is_over(&field->sim) || (play->skipping.hushed && !skipping_is_stalled(play)))
        return;
    if (play->pace.paused && !sim_has_ended(&field->sim))
        *words = paint_lesson_due(controls, cells, area);
    const char *speech = field_speech(field);
    bool is_covered = !box_is_empty(*words) && !field_speaker(field);
    if (speech && !is_covered && !lesson_is_stale(field))
        *words = paint_said(controls, cells, area, speech);
}
