#include "support/cc2_scenarios.h"

#include <stdlib.h>
#include <string.h>

#include "support/suite.h"

/* A cell's own symbol in the legend is made of its offset in `map`. */
static void write_rows(FILE *out, const char *map)
{
    fputs("[map]\nrow =", out);
    for (const char *cell = map; *(cell += strspn(cell, " "));) {
        size_t length = *cell == '/' ? 1 : strcspn(cell, " /");
        if (*cell == '/')
            fputs("\nrow =", out);
        else if (length == 1)
            fprintf(out, " %c", *cell);
        else
            fprintf(out, " c%td", cell - map);
        cell += length;
    }
}

static void write_legend(FILE *out, const char *map)
{
    fputs("\n[legend]\n", out);
    for (const char *cell = map; *(cell += strspn(cell, " /"));) {
        size_t length = strcspn(cell, " /");
        if (length > 1) {
            fprintf(out, "c%td = ", cell - map);
            for (size_t i = 0; i < length; i++)
                fputc(cell[i] == '+' ? ' ' : cell[i], out);
            fputc('\n', out);
        }
        cell += length;
    }
}

static const char *next_thing(const char *things)
{
    things += strcspn(things, ";");
    return things + strspn(things, "; ");
}

static void give(struct cc2_inventory *inventory, const char *name, size_t length)
{
    enum cc2_item item = CC2_RED_KEY;
    while (strlen(cc2_item_types[item].name) != length ||
           strncmp(cc2_item_types[item].name, name, length) != 0)
        if (++item > CC2_CARRIED_TELEPORT)
            ck_abort_msg("no key or tool is called %s", name);
    if (cc2_item_is_key(item))
        inventory->keys[item - CC2_RED_KEY]++;
    else
        inventory->tools[cc2_tool_count(inventory)] = (uint8_t)item;
}

static void equip(const struct cc2 *cc2, const char *thing)
{
    char *name;
    struct cc2_actor *actor = &cc2->actors[strtol(thing + 1, &name, 10)];
    while (*(name += strspn(name, " ")) && *name != ';') {
        size_t length = strcspn(name, " ;");
        give(&actor->inventory, name, length);
        name += length;
    }
}

struct dig cc2_dig(const char *map, const char *things, const char *inputs)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fputs("[level]\nformat = 1\nkind = cc2\n", out);
    for (const char *thing = things; *thing; thing = next_thing(thing))
        if (*thing != '#')
            write_first_entry(out, thing);
    write_rows(out, map);
    write_legend(out, map);
    fclose(out);
    struct dig dig = dig_from_text(text, inputs);
    free(text);
    for (const char *thing = things; *thing; thing = next_thing(thing))
        if (*thing == '#')
            equip(cc2_of(dig.sim), thing);
    return dig;
}

void cc2_scenario_check(const struct scenario *scenario)
{
    dig_check(cc2_dig(scenario->map, scenario->things, scenario->inputs), scenario);
}
