#include "profile/bindings.h"

#include <assert.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"

void bindings_reset(struct bindings *bindings)
{
    for (enum control control = 0; control < CONTROL_COUNT; control++)
        memcpy(bindings->keys[control], control_types[control].usual_keys,
               sizeof bindings->keys[control]);
}

enum control bindings_control(const struct bindings *bindings, uint32_t key)
{
    if (key >= PRESS_CONTROL && key < PRESS_CONTROL + CONTROL_COUNT)
        return (enum control)(key - PRESS_CONTROL);
    for (enum control control = 0; key && control < CONTROL_COUNT; control++)
        if (bindings->keys[control][0] == key || bindings->keys[control][1] == key)
            return control;
    return CONTROL_NONE;
}

enum control bindings_remove(struct bindings *bindings, uint32_t key)
{
    enum control owner = bindings_control(bindings, key);
    if (owner != CONTROL_NONE) {
        uint32_t *keys = bindings->keys[owner];
        if (keys[0] == key)
            keys[0] = keys[1];
        keys[1] = 0;
    }
    return owner;
}

enum control bindings_add(struct bindings *bindings, enum control control, uint32_t key)
{
    assert(control != CONTROL_NONE);
    enum control owner = bindings_remove(bindings, key);
    uint32_t *keys = bindings->keys[control];
    keys[1] = keys[0];
    keys[0] = key;
    return owner == control ? CONTROL_NONE : owner;
}

struct key_name bindings_name(const struct bindings *bindings, enum control control)
{
    return bindings_has_key(bindings, control) ? key_name(bindings->keys[control][0])
                                               : (struct key_name){""};
}

static void append_key(const struct bindings *bindings, enum control control, char *out,
                       size_t size)
{
    if (bindings_has_key(bindings, control))
        text_append(out, size, "%s", bindings_name(bindings, control).text);
    else
        text_append(out, size, "[no key for %s]", control_types[control].purpose);
}

static const enum control moves[] = {CONTROL_LEFT, CONTROL_RIGHT, CONTROL_UP, CONTROL_DOWN};

static bool moves_by_arrows(const struct bindings *bindings)
{
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        if (bindings->keys[moves[i]][0] != control_types[moves[i]].usual_keys[0])
            return false;
    return true;
}

static void append_moves(const struct bindings *bindings, char *out, size_t size)
{
    if (moves_by_arrows(bindings)) {
        text_append(out, size, "the arrow keys");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        text_append(out, size, "%s", i > 0 ? "/" : "");
        append_key(bindings, moves[i], out, size);
    }
}

static bool append_placeholder(const struct bindings *bindings, const char *name, char *out,
                               size_t size)
{
    if (text_same(name, "move")) {
        append_moves(bindings, out, size);
        return true;
    }
    for (enum control control = 0; control < CONTROL_COUNT; control++) {
        if (text_same(name, control_types[control].name)) {
            append_key(bindings, control, out, size);
            return true;
        }
    }
    return false;
}

void bindings_expand(const struct bindings *bindings, const char *text, char *out, size_t size)
{
    out[0] = '\0';
    while (*text && strlen(out) + 1 < size) {
        char name[16] = "";
        size_t length = 1 + strcspn(text + 1, "{}");
        if (text[0] == '{' && text[length] == '}' && length <= sizeof name)
            memcpy(name, text + 1, length - 1);
        if (append_placeholder(bindings, name, out, size))
            length++;
        else
            text_append(out, size, "%.*s", (int)length, text);
        text += length;
    }
}
