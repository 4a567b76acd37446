/* Any bytes give only valid events, and the same ones however they are split. */
#include <stdlib.h>

#include "base/text.h"
#include "term/input/input_filter.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void mix(uint64_t *digest, uint64_t value)
{
    *digest = (*digest ^ value) * 1099511628211U + 1;
}

static bool is_valid(const struct input_event *event)
{
    if (event->kind == INPUT_KEY)
        return event->key > 0 && event->key <= PRESS_F12;
    if (event->kind == INPUT_KEY_RELEASE)
        return event->key == 0;
    if (event->kind == INPUT_PASTE)
        return event->key == '\n' || (event->key < PRESS_UP && !text_is_control(event->key));
    return event->kind <= INPUT_WHEEL_DOWN;
}

static void take_event(void *digest, const struct input_event *event)
{
    if (!is_valid(event) || event->button > MOUSE_RIGHT || event->cell.x < 0 || event->cell.y < 0)
        abort();
    mix(digest, (uint64_t)event->key << 8 | event->kind << 4 | event->button);
    mix(digest, (uint64_t)event->keycap << 1 | event->is_repeat);
    mix(digest, (uint64_t)event->cell.x << 32 | (uint32_t)event->cell.y);
}

static void take_reply(void *digest, enum terminal_reply reply)
{
    mix(digest, UINT64_MAX - reply);
}

static uint64_t filter_in_pieces(const uint8_t *bytes, size_t size, size_t piece, bool pauses)
{
    uint64_t digest = 0;
    struct input_filter filter = {.sink = {&digest, take_event, take_reply}};
    for (size_t at = 0; at < size; at += piece) {
        input_filter_push(&filter, (const char *)bytes + at, size - at < piece ? size - at : piece,
                          0);
        if (pauses)
            input_filter_expire(&filter);
    }
    return digest;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (filter_in_pieces(bytes, size, size, false) != filter_in_pieces(bytes, size, 1, false))
        abort();
    filter_in_pieces(bytes, size, 3, true);
    return 0;
}
