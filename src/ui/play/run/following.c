#include "ui/play/run/following.h"

#include "ui/play/run/play.h"
#include "view/paint/framing.h"

/* In cells: how near the mouse must be to an edge, and how far the camera then goes each time. */
enum { EDGE_COLUMNS = 3, EDGE_ROWS = 1, EDGE_STEP = 3 };

enum { EDGE_DELAY = SECOND / 5, HOLD_TIME = 3 * SECOND, REST_TIME = 2 * SECOND };

static struct point cursor_of(const struct play *play)
{
    return play->mode->focus(play->controls);
}

void following_restart(struct play *play)
{
    struct following *following = &play->viewport.following;
    following->cursor = cursor_of(play);
    following->travelling = following->centres = false;
    following->rests_until = 0;
}

static void hold(struct play *play)
{
    play->viewport.following.held_until = play->screen.app->now + HOLD_TIME;
    play->viewport.following.travelling = false;
}

static int32_t edge_push(int32_t at, int32_t length, int32_t edge)
{
    return (at >= length - edge) - (at < edge);
}

/* In canvas pixels. */
static struct point mouse_push(const struct play *play)
{
    struct box area = viewport_area(play);
    struct point cell = play->viewport.mouse.cell;
    if (!box_contains(area, cell))
        return (struct point){0, 0};
    return (struct point){EDGE_STEP * edge_push(cell.x, area.width, EDGE_COLUMNS),
                          2 * edge_push(cell.y - area.top, area.height, EDGE_ROWS)};
}

void following_note_mouse(struct play *play)
{
    struct following *following = &play->viewport.following;
    if (!following->pushes_edge)
        following->pushes_from = play->screen.app->now + EDGE_DELAY;
    following->centres = false;
    following->pushes_edge = !points_same(mouse_push(play), (struct point){0, 0});
    hold(play);
}

static bool pan_from_edge(struct play *play)
{
    struct following *following = &play->viewport.following;
    struct camera pushed = play->camera;
    camera_pan(&pushed, mouse_push(play));
    following->pushes_edge &= !points_same(pushed.origin, play->camera.origin);
    if (following->pushes_edge && play->screen.app->now >= following->pushes_from) {
        play->camera = pushed;
        viewport_repeat_mouse(play);
    }
    return following->pushes_edge;
}

/* A key that moves the cursor sideways does not move the camera up or down. */
static bool seek_cursor(struct play *play)
{
    struct following *following = &play->viewport.following;
    struct box seen = camera_seen(&play->camera);
    if (!box_contains(seen, following->cursor))
        following->seeks_x = following->seeks_y = true;
    struct point sought = {following->seeks_x ? following->cursor.x : box_middle(seen).x,
                           following->seeks_y ? following->cursor.y : box_middle(seen).y};
    if (camera_follow(&play->camera, sought, play->screen.app->display.pans_cheaply))
        return true;
    following->seeks_x = following->seeks_y = false;
    return false;
}

/* Over flat land the cursor is mostly on an animal, which must show whole. When it would not, the
 * camera goes to put it in the middle, and so moves seldom. */
static bool seek_along_ground(struct play *play)
{
    enum { ANIMAL_REACH = 21 };
    struct following *following = &play->viewport.following;
    struct camera *camera = &play->camera;
    struct point before = camera->origin;
    camera_hold_ground(camera, viewport_brief(play).ground, following->cursor.y);
    int32_t x = camera_to_canvas(camera, following->cursor).x;
    int32_t width = camera->view.width;
    int32_t margin = min32(width / 3, max32(width / 8, ANIMAL_REACH / camera->zoom));
    if (following->seeks_x && (x < margin || x >= width - margin))
        following->centres = true;
    if (following->centres) {
        struct camera centred = *camera;
        camera_centre_on(&centred, following->cursor);
        following->centres =
            camera_approach(camera, centred.origin, play->screen.app->display.pans_cheaply);
    }
    following->seeks_x = following->seeks_y = false;
    return !points_same(camera->origin, before);
}

static bool go_with_player(struct play *play)
{
    if (play->viewport.mouse_leads)
        return pan_from_edge(play);
    return play->camera.holds_ground ? seek_along_ground(play) : seek_cursor(play);
}

/* A mouse that has left the window was last seen at its side. */
static bool mouse_is_on_picture(const struct play *play)
{
    struct box area = viewport_area(play);
    return play->viewport.mouse_leads &&
           box_contains(box_grown(area, -1, 0), play->viewport.mouse.cell);
}

/* Any move would spoil the aim of a mouse. A cursor that keys have put stays where it is. */
static bool is_free(const struct play *play)
{
    const struct following *following = &play->viewport.following;
    return !play->pace.paused && play->screen.app->now >= following->held_until &&
           !(following->aiming && mouse_is_on_picture(play));
}

/* Of a great crowd, a sample. With no actors there is nothing to follow. */
static struct sights find_sights(const struct play *play)
{
    enum { SAMPLE_SIZE = MOST_SIGHTS * 3 / 4, ACTOR_WORTH = 4, ACTORS_TO_AN_EXIT = 6 };
    struct sights sights = {0};
    struct roster roster = play->level->world->roster(play_sim(play), FAMILY_ACTOR);
    int32_t present = 0;
    for (size_t i = 0; i < roster.count; i++)
        present += !roster_at(roster, i)->removed;
    int32_t stride = max32(1, ceiling_div(present, SAMPLE_SIZE));
    for (size_t i = 0, met = 0; i < roster.count; i++)
        if (!roster_at(roster, i)->removed && met++ % (size_t)stride == 0)
            sights_add(&sights, box_middle(viewport_body(play, roster_at(roster, i))), ACTOR_WORTH);
    int32_t exit_worth = max32(1, sights.count * ACTOR_WORTH / ACTORS_TO_AN_EXIT);
    const struct captions *captions = &play->viewport.captions;
    for (size_t i = 0; present > 0 && i < captions->count; i++)
        if (captions->items[i].kind == CAPTION_EXIT)
            sights_add(&sights, box_middle(captions->items[i].subject), exit_worth);
    return sights;
}

static struct sights charted_sights(const struct play *play)
{
    struct landmarks chart = {0};
    viewport_brief(play).chart(play->controls, &chart);
    struct sights sights = {0};
    for (int32_t i = 0; i < chart.count; i++) {
        const struct landmark *mark = &chart.items[i];
        if (mark->worth > 0)
            sights_add(&sights, (struct point){mark->at.x - mark->reach, mark->at.y}, mark->worth);
        if (mark->worth > 0 && mark->reach > 0)
            sights_add(&sights, (struct point){mark->at.x + mark->reach, mark->at.y}, mark->worth);
    }
    return sights;
}

static void choose_goal(struct play *play)
{
    struct following *following = &play->viewport.following;
    struct sights sights = viewport_brief(play).chart ? charted_sights(play) : find_sights(play);
    following->goal =
        framing_choose(&play->camera, &sights, following->aiming ? &following->cursor : NULL)
            .origin;
    following->travelling = !points_same(following->goal, play->camera.origin);
    if (following->travelling)
        following->rests_until = play->screen.app->now + REST_TIME;
}

/* An idle cursor comes along, so that the next key does not take the camera back. */
static void bring_cursor(struct play *play)
{
    struct point cursor = cursor_of(play);
    struct box seen = camera_seen(&play->camera);
    if (mouse_is_on_picture(play)) {
        viewport_repeat_mouse(play);
    } else if (!box_contains(seen, cursor)) {
        struct box inner = box_grown(seen, -seen.width / 4, -seen.height / 4);
        cursor.x = clamp32(cursor.x, inner.left, inner.left + inner.width - 1);
        cursor.y = clamp32(cursor.y, inner.top, inner.top + inner.height - 1);
        play->mode->mouse(play->controls, &(struct input_event){.kind = INPUT_MOUSE_MOVE}, cursor);
    }
    play->viewport.following.cursor = cursor_of(play);
}

static bool follow_actors(struct play *play)
{
    struct following *following = &play->viewport.following;
    if (!following->travelling && play->screen.app->now >= following->rests_until)
        choose_goal(play);
    if (!following->travelling)
        return false;
    following->travelling =
        camera_approach(&play->camera, following->goal, play->screen.app->display.pans_cheaply);
    if (!following->aiming)
        bring_cursor(play);
    return true;
}

/* It is not kept waiting long by a player who has pointed, and moves only when it must. */
static bool keep_to_front(struct play *play, struct box front)
{
    enum { GRACE = SECOND, MARGIN_SHARE = 16 };
    struct following *following = &play->viewport.following;
    struct box seen = camera_seen(&play->camera);
    if (play->pace.paused || play->screen.app->now < following->held_until - HOLD_TIME + GRACE)
        return false;
    struct box room = box_grown(seen, -seen.width / MARGIN_SHARE, 0);
    if (front.left < room.left || front.left + front.width > room.left + room.width) {
        struct camera centred = play->camera;
        camera_centre_on(&centred, box_middle(front));
        following->goal = centred.origin;
        following->travelling = true;
    }
    if (!following->travelling)
        return false;
    following->travelling =
        camera_approach(&play->camera, following->goal, play->screen.app->display.pans_cheaply);
    bring_cursor(play);
    return true;
}

bool following_pan(struct play *play)
{
    struct following *following = &play->viewport.following;
    struct point cursor = cursor_of(play);
    if (!points_same(cursor, following->cursor)) {
        following->seeks_x |= !play->viewport.mouse_leads && cursor.x != following->cursor.x;
        following->seeks_y |= !play->viewport.mouse_leads && cursor.y != following->cursor.y;
        following->cursor = cursor;
        hold(play);
    }
    if (go_with_player(play))
        return true;
    struct box front = viewport_brief(play).front;
    if (!box_is_empty(front))
        return keep_to_front(play, front);
    return is_free(play) && follow_actors(play);
}
