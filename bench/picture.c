/* The processor time that it takes to load the art, and to draw a field for a 200x50 terminal. */
#include <stdio.h>
#include <string.h>

#include "formats/level_file.h"
#include "stopwatch.h"
#include "view/picture.h"

enum { PICTURES = 200, TICS_TO_RELEASE_ALL = 1100 };

static struct level *make_level(int32_t weasels)
{
    char text[512];
    snprintf(text, sizeof text,
             "[level]\nformat = 1\nkind = field\ntitle = Bench\nsize = 800 376\ngoal = none\n"
             "skills = none\nweasels = %d\ninterval = 1\n"
             "[scenery]\nground = 0 200 200 190 400 200 600 190 800 200\n"
             "rect = 300 160 8 60 stone\nrect = 492 160 8 60 steel\nprop = oak 350 198\n"
             "[objects]\nentrance = 400 170 right\n",
             weasels);
    struct problems problems = {0};
    struct level *level = level_parse("bench.level", text, strlen(text), &problems);
    if (!level)
        fprintf(stderr, "%s\n", problems_first(&problems));
    problems_clear(&problems);
    return level;
}

static void time_zooms(const struct art *art, const struct sim *sim)
{
    struct canvas canvas = {0};
    struct picture_options options = {0};
    for (int32_t zoom = ZOOM_CLOSEST; zoom <= ZOOM_FURTHEST; zoom++) {
        struct camera camera = camera_make(picture_extent(sim), (struct extent){200, 94}, zoom);
        struct painter painter = {&canvas, art, &camera, &options};
        clock_t start = clock();
        for (int32_t i = 0; i < PICTURES; i++)
            picture_draw(&painter, sim);
        printf("  1:%d %5.2f ms", zoom, milliseconds_since(start) / PICTURES);
    }
    putchar('\n');
    canvas_free(&canvas);
}

int main(void)
{
    clock_t start = clock();
    struct art *art = art_load();
    printf("loading the art: %.1f ms\n", milliseconds_since(start));
    for (int32_t weasels = 20; weasels <= 1000; weasels *= 50) {
        struct level *level = make_level(weasels);
        struct sim *sim = level ? sim_start(level) : NULL;
        if (!sim)
            return 1;
        sim_run_until(sim, clock_frame(TICS_TO_RELEASE_ALL, FRAME_THIRD));
        printf("a picture with %4d weasels in view:", weasels);
        time_zooms(art, sim);
        sim_free(sim);
        level_free(level);
    }
    art_free(art);
    return 0;
}
