#include "ui/field/speech.h"

#include <string.h>

#include "ui/play/run/banner.h"
#include "ui/widgets/panel.h"
#include "worlds/field/scene/scene_player.h"

enum { BUBBLE_WIDTH = 34 };

/* False if the speaker is off screen, or has no room overhead. */
static bool paint_bubble(const struct play *play, struct cells *cells, struct box area,
                         struct box speaker, const char *name, const char *speech)
{
    char text[1024] = "";
    if (name)
        text_append(text, sizeof text, "%s: ", name);
    size_t used = strlen(text);
    bindings_expand(&play->screen.app->settings.bindings, speech, text + used, sizeof text - used);
    struct point head =
        camera_to_canvas(&play->camera, (struct point){box_middle(speaker).x, speaker.top});
    struct point tail = {head.x, area.top + floor_div(head.y, 2) - 1};
    int32_t width = min32(cells_text_width(text), BUBBLE_WIDTH);
    int32_t rows = paragraph_rows(text, width);
    if (!box_contains(area, tail) || tail.y - rows < area.top)
        return false;
    struct box bubble = {clamp32(tail.x - width / 2 - 1, 0, area.width - width - 2), tail.y - rows,
                         width + 2, rows};
    cells_fill(cells, bubble, PEN_CHIP(COLOUR_PAPER));
    paragraph_centre(cells, box_grown(bubble, -1, 0), PEN_CHIP(COLOUR_PAPER), text);
    cells_at(cells, tail.x, tail.y)->pen.fg = COLOUR_PAPER;
    return true;
}

void speech_paint(const struct field_controls *controls, struct cells *cells, struct box area)
{
    const struct field *field = controls->preview;
    const char *speech = field_speech(field);
    if (!speech || sim_is_over(&field->sim))
        return;
    const struct entity *speaker = field_speaker(field);
    const char *name = field_level_name(field->level, field->state->speech.name);
    if (speaker && paint_bubble(controls->play, cells, area,
                                field->sim.world->body(&field->sim, speaker), name, speech))
        return;
    char title[40] = "";
    if (name)
        text_append(title, sizeof title, "%s says", name);
    else if (speaker)
        text_append(title, sizeof title, "The %s says", field_types[speaker->kind]->name);
    banner_paint(controls->play, cells, *title ? title : NULL, PEN_STRONG, speech);
}
