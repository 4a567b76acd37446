#include "ui/ranch/page_keys.h"

int32_t page_keys_handle(struct screen *screen, const struct input_event *event,
                         enum control opener)
{
    if (event->kind != INPUT_KEY)
        return input_wheel_step(event);
    enum control control = bindings_control(&screen->app->settings.bindings, event->key);
    if (event->key == PRESS_ESCAPE || event->key == PRESS_ENTER || control == CONTROL_LEAVE ||
        control == opener) {
        screen_close(screen);
        return 0;
    }
    if (event->key == PRESS_RIGHT || event->key == PRESS_DOWN || control == CONTROL_NEXT)
        return 1;
    if (event->key == PRESS_LEFT || event->key == PRESS_UP || control == CONTROL_PREVIOUS)
        return -1;
    struct point step = control_step(control);
    return sign32(step.x + step.y);
}

void page_keys_paint_hints(struct strip *strip, bool several)
{
    strip_hint(strip, "Esc", "close", PRESS_ESCAPE);
    if (several) {
        strip_hint(strip, "←", "previous", PRESS_LEFT);
        strip_hint(strip, "→", "next", PRESS_RIGHT);
    }
}
