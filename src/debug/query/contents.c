#include "debug/query/contents.h"

#include "debug/query/value.h"

struct contents contents_at(const struct sim *sim, struct point point)
{
    struct contents contents = {""};
    text_append(contents.text, sizeof contents.text, "%s", sim->world->terrain_at(sim, point));
    const void *cell = sim_cell(sim, point);
    const char *joint = " with ";
    for (const struct attribute *layer = sim->world->cell_attributes; cell && layer->name;
         layer++) {
        if (!layer->traced || !layer->sparse || attribute_stored(layer, sim, cell) == 0)
            continue;
        text_append(contents.text, sizeof contents.text, "%s%s", joint, layer->name);
        if (layer->form != FORM_FLAG)
            text_append(contents.text, sizeof contents.text, " %s",
                        value_format(attribute_value(layer, sim, cell)).text);
        joint = ", ";
    }
    return contents;
}
