/* machine. */
#include "debug/commands/actions.h"
#include "debug/diagram/diagram.h"

enum { PAGE_COLUMNS = 98, PAGE_ROWS = 32 };

static void say_figure(const struct machine *machine, int32_t columns, struct reply *reply)
{
    struct diagram_plan plan;
    diagram_plan_make(&plan, machine);
    struct chart chart =
        diagram_draw(&plan, (struct diagram_highlight){.state = NOBODY},
                     columns > 0 ? min32(columns, PAGE_COLUMNS) : PAGE_COLUMNS, PAGE_ROWS);
    struct box extent = chart_extent(&chart);
    for (int32_t y = extent.top; y < extent.top + extent.height; y++) {
        char line[4 * PAGE_COLUMNS] = "";
        int32_t end =
            chart.columns - chart_clearance(&chart, (struct point){chart.columns - 1, y}, LEFTWARD);
        for (int32_t x = extent.left; x < end; x++)
            text_append(line, sizeof line, "%s",
                        text_encode(chart_at(&chart, (struct point){x, y}).glyph).text);
        reply_say(reply, "%s", line);
    }
    chart_free(&chart);
}

static void say_table(const struct machine *machine, struct reply *reply)
{
    for (size_t i = 0; i < machine->edge_count; i++) {
        const struct edge *edge = &machine->edges[i];
        struct name_list sources = {0};
        for (int32_t from = 0; machine->states[from]; from++)
            if (edge->from & STATE_BIT(from))
                name_list_add(&sources, machine->states[from]);
        char list[512] = "";
        names_append(list, sizeof list, sources.names);
        reply_say(reply, "  %s: %s → %s", machine->causes[edge->cause].name, list,
                  machine->states[edge->to]);
    }
}

static json_t *list_edges(const struct machine *machine)
{
    json_t *edges = json_array();
    for (size_t i = 0; i < machine->edge_count; i++) {
        const struct edge *edge = &machine->edges[i];
        for (int32_t from = 0; machine->states[from]; from++)
            if (edge->from & STATE_BIT(from))
                json_array_append_new(edges, json_pack("{ss ss ss}", "from", machine->states[from],
                                                       "to", machine->states[edge->to], "cause",
                                                       machine->causes[edge->cause].name));
    }
    return edges;
}

static const char *member(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static void say_graphviz(const struct entity_type *type, const json_t *edges, struct reply *reply)
{
    reply_say(reply, "digraph \"%s\" {", type->name);
    reply_say(reply, "  node [shape=box, style=rounded];");
    for (const char *const *state = type->machine->states; *state; state++)
        reply_say(reply, "  \"%s\";", *state);
    for (size_t i = 0; i < json_array_size(edges); i++) {
        const json_t *edge = json_array_get(edges, i);
        reply_say(reply, "  \"%s\" -> \"%s\" [label=\"%s\"];", member(edge, "from"),
                  member(edge, "to"), member(edge, "cause"));
    }
    reply_say(reply, "}");
    reply_set(reply, "dot", json_string(reply_text(reply)));
}

/* A family's name stands for its first kind, so that `machine scene` and `machine object` work. */
static const struct entity_type *parse_kind(struct words *words, const struct world *world)
{
    int32_t family = words_optional(words, family_names);
    struct name_list kinds = {0};
    for (int32_t kind = 0; kind < world->type_count; kind++) {
        if ((int32_t)world->types[kind]->family == family)
            return world->types[kind];
        name_list_add(&kinds, world->types[kind]->name);
    }
    return world->types[words_choice(words, "KIND", kinds.names)];
}

void act_machine(struct debugger *debugger, struct words *words, struct reply *reply)
{
    const struct entity_type *type = parse_kind(words, debugger_world(debugger));
    bool graphviz = words_accept(words, "dot");
    if (!words_end(words))
        return;
    json_t *states = json_array();
    for (const char *const *state = type->machine->states; *state; state++)
        json_array_append_new(states, json_string(*state));
    json_t *edges = list_edges(type->machine);
    reply_set(reply, "states", states);
    reply_set(reply, "edges", edges);
    if (graphviz) {
        say_graphviz(type, edges, reply);
    } else {
        say_figure(type->machine, debugger->options.page_columns, reply);
        say_table(type->machine, reply);
    }
}
