/* The play screen's picture: where it lies, what its camera follows, and the mouse within it. */
#ifndef WEASELS_UI_PLAY_RUN_VIEWPORT_H
#define WEASELS_UI_PLAY_RUN_VIEWPORT_H

#include "screen/cells.h"
#include "screen/input.h"
#include "ui/play/run/camera_brief.h"
#include "ui/play/run/following.h"
#include "view/paint/captions.h"

struct entity;
struct play;

enum { HUD_ROWS_ABOVE = 1, HUD_ROWS_BELOW = 2 };

struct viewport {
    struct canvas canvas;
    struct captions captions; /* of the last picture */
    struct following following;
    int32_t zoom;     /* the player's choice, or 0 to leave it to the game */
    bool unsettled;   /* the camera may have further to go */
    bool mouse_leads; /* the cursor goes where the mouse is, and the camera does not seek it */
    struct input_event mouse; /* its last move */
};

struct camera_brief viewport_brief(const struct play *play);

/* Fits the camera to the window and the zoom, if either has changed. */
void viewport_fit(struct play *play);

/* The picture's cells. If the level does not fit, the overview has the row beneath. */
struct box viewport_area(const struct play *play);

/* The game has chosen a closer zoom than one that would show the whole level. */
bool viewport_hides_whole(const struct play *play);

/* One step closer (-1) or further (1). Past the closest it `wraps` to the furthest, or stays. If it
 * wraps and the whole level is hidden, that comes first. */
void viewport_zoom(struct play *play, int32_t step, bool wraps);

/* Moves the camera one picture's worth, and says whether it moved. */
bool viewport_pan(struct play *play);

void viewport_mouse(struct play *play, const struct input_event *event);
/* After the camera has moved, another part of the world is under the mouse. */
void viewport_repeat_mouse(struct play *play);
void viewport_paint(struct play *play, struct cells *cells);

/* An entity's body in the picture's pixels, which are finer than a tiled world's own units. */
struct box viewport_body(const struct play *play, const struct entity *entity);

#endif
