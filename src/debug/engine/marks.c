#include "debug/engine/marks.h"

#include <string.h>

const struct mark *marks_find(const struct marks *marks, const char *name)
{
    for (size_t i = 0; i < marks->count; i++)
        if (text_same(marks->items[i].name.text, name))
            return &marks->items[i];
    return NULL;
}

bool marks_set(struct marks *marks, struct label name, const struct cursor *cursor)
{
    const struct mark *old = marks_find(marks, name.text);
    if (old) {
        size_t index = (size_t)(old - marks->items);
        memmove(&marks->items[index], old + 1, (--marks->count - index) * sizeof *old);
    }
    if (marks->count == MOST_MARKS)
        return false;
    marks->items[marks->count++] = (struct mark){name, cursor->now.at, cursor->edition};
    return true;
}

struct position mark_position(const struct mark *mark, const struct cursor *cursor)
{
    return mark->edition == cursor->edition ? mark->at : position_after(mark->at.frame);
}
