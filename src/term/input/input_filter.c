#include "term/input/input_filter.h"

#include <string.h>

#include "base/microseconds.h"
#include "base/text.h"

#define GNU_SCREEN_TYPE "[>83;"

enum { KEY_WAIT = 80 * MILLISECOND, REPLY_WAIT = 600 * MILLISECOND, SEQUENCE_WAIT = 2 * SECOND };

/* Flags of the kitty keyboard protocol. With both, every press is followed by a release. */
enum { REPORTS_STROKES = 2, REPORTS_ALL_KEYS = 8 };

static void give_pasted(struct input_filter *filter, uint32_t character)
{
    bool ends_line_again = character == '\n' && filter->last_pasted == '\r';
    filter->last_pasted = character;
    struct input_event event = {.kind = INPUT_PASTE, .key = character};
    if (character == '\r' || character == '\n')
        event.key = '\n';
    else if (character == '\t')
        event.key = ' ';
    else if (text_is_control(character))
        return;
    if (!ends_line_again)
        filter->sink.take_event(filter->sink.context, &event);
}

static uint32_t key_of(uint32_t character)
{
    if (character == '\n')
        return PRESS_ENTER;
    return character == '\b' ? PRESS_BACKSPACE : character;
}

static void give_character(struct input_filter *filter, uint32_t character)
{
    if (filter->paste.is_open) {
        give_pasted(filter, character);
        return;
    }
    struct input_event event = {.kind = INPUT_KEY, .key = key_of(character)};
    filter->sink.take_event(filter->sink.context, &event);
}

static void hold(struct input_filter *filter, enum filter_state state, uint8_t byte)
{
    if (filter->length + 1 < sizeof filter->held) {
        filter->held[filter->length] = (char)byte;
        filter->held[filter->length + 1] = '\0';
    }
    filter->length++;
    filter->state = state;
}

static void take_first(struct input_filter *filter, uint8_t byte)
{
    filter->state = FILTER_IDLE;
    filter->length = 0;
    if (byte == PRESS_ESCAPE)
        filter->state = FILTER_ESCAPE;
    else if (byte >= 0xC0)
        hold(filter, FILTER_CHARACTER, byte);
    else if (byte > 0 && byte < 0x80)
        give_character(filter, byte);
}

static void continue_character(struct input_filter *filter, uint8_t byte)
{
    if ((byte & 0xC0) != 0x80 || filter->length == 4) {
        take_first(filter, byte);
        return;
    }
    hold(filter, FILTER_CHARACTER, byte);
    const char *text = filter->held;
    uint32_t character = text_next(&text);
    if (character == TEXT_INVALID)
        return;
    filter->state = FILTER_IDLE;
    if (!text_is_control(character))
        give_character(filter, character);
}

static bool give_key_protocol(struct input_filter *filter)
{
    struct parameters answer;
    if (filter->paste.is_open || strncmp(filter->held, "[?", 2) != 0 ||
        !parameters_read(filter->held + 2, &answer) || answer.final != 'u')
        return false;
    int32_t flags = answer.at[0][0];
    filter->reports_releases = (flags & REPORTS_STROKES) && (flags & REPORTS_ALL_KEYS);
    filter->sink.take_reply(filter->sink.context, REPLY_KEY_PROTOCOL);
    return true;
}

/* A release gets through a paste, or its key would stay down. */
static void give_events(struct input_filter *filter)
{
    struct input_event events[MOST_DECODED];
    size_t count = escape_sequence_decode(filter->held, events);
    for (struct input_event *event = events; event < events + count; event++) {
        if (event->kind == INPUT_KEY) {
            event->key = key_of(event->key);
            event->keycap = filter->reports_releases ? event->keycap : 0;
        }
        if (!filter->paste.is_open || event->kind == INPUT_KEY_RELEASE)
            filter->sink.take_event(filter->sink.context, event);
    }
}

static void give_sequence(struct input_filter *filter)
{
    if (filter->length >= sizeof filter->held)
        return;
    /* screen, tmux and mosh may answer in the middle of a paste. */
    if (strcmp(filter->held, "[0n") == 0)
        filter->sink.take_reply(filter->sink.context, REPLY_STATUS);
    else if (strncmp(filter->held, GNU_SCREEN_TYPE, strlen(GNU_SCREEN_TYPE)) == 0)
        filter->sink.take_reply(filter->sink.context, REPLY_GNU_SCREEN);
    else if (!give_key_protocol(filter))
        give_events(filter);
}

static void continue_sequence(struct input_filter *filter, uint8_t byte)
{
    if (byte < ' ') {
        take_first(filter, byte);
        return;
    }
    hold(filter, FILTER_SEQUENCE, byte);
    if (escape_sequence_is_whole(filter->held, filter->length, byte)) {
        filter->state = FILTER_IDLE;
        give_sequence(filter);
    }
}

static void take_byte(struct input_filter *filter, uint8_t byte)
{
    switch (filter->state) {
    case FILTER_IDLE:
        take_first(filter, byte);
        break;
    case FILTER_CHARACTER:
        continue_character(filter, byte);
        break;
    case FILTER_ESCAPE:
        if (byte == '[' || byte == 'O') {
            hold(filter, FILTER_SEQUENCE, byte);
        } else {
            give_character(filter, PRESS_ESCAPE);
            take_first(filter, byte);
        }
        break;
    case FILTER_LATE_ESCAPE:
        if (byte == '[')
            hold(filter, FILTER_LATE_BRACKET, byte);
        else
            take_first(filter, byte);
        break;
    case FILTER_LATE_BRACKET:
        if (byte < ' ' || byte == '[') {
            give_character(filter, '[');
            take_first(filter, byte);
        } else {
            continue_sequence(filter, byte);
        }
        break;
    case FILTER_SEQUENCE:
        continue_sequence(filter, byte);
        break;
    }
}

void input_filter_push(struct input_filter *filter, const char *bytes, size_t size, int64_t now)
{
    if (filter->state == FILTER_LATE_ESCAPE && now - filter->held_at > SEQUENCE_WAIT)
        filter->state = FILTER_IDLE;
    filter->held_at = now;
    for (size_t i = 0; i < size; i++) {
        take_byte(filter, (uint8_t)bytes[i]);
        paste_follow(&filter->paste, (uint8_t)bytes[i], now);
        if (!filter->paste.is_open)
            filter->last_pasted = 0;
    }
}

int64_t input_filter_deadline(const struct input_filter *filter, bool reply_due)
{
    bool may_be_key = filter->state == FILTER_ESCAPE || filter->state == FILTER_LATE_BRACKET;
    if (!may_be_key || filter->paste.is_open)
        return INT64_MAX;
    return filter->held_at + (reply_due ? REPLY_WAIT : KEY_WAIT);
}

void input_filter_expire(struct input_filter *filter)
{
    if (filter->state == FILTER_ESCAPE) {
        filter->state = FILTER_LATE_ESCAPE;
        give_character(filter, PRESS_ESCAPE);
    } else if (filter->state == FILTER_LATE_BRACKET) {
        take_first(filter, '[');
    }
}
