/* weasels-debug(7) has every command, phase, probe, cause and field, and no others. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "debug/commands/table.h"
#include "debug/session.h"

static const struct {
    const char *level, *called;
} worlds[] = {
    {DEBUG_LEVELS "drop.level", "a field"},
    {DEBUG_LEVELS "burrow.level", "a burrow"},
    {SHIPPED("cc2/01-home-farm"), "a cc2 level"},
};

/* The lines under every heading that begins so, each followed by a space. */
struct section {
    char text[32768];
};

static void read_section(const char *heading, struct section *section)
{
    FILE *manual = fopen(SOURCE_DIR "/man/weasels-debug.7", "r");
    ck_assert_ptr_nonnull(manual);
    section->text[0] = '\0';
    bool is_within = false;
    for (char line[256]; fgets(line, sizeof line, manual);) {
        if (strncmp(line, heading, strlen(".Sh")) == 0 || strncmp(line, ".Sh", strlen(".Sh")) == 0)
            is_within = strncmp(line, heading, strlen(heading)) == 0;
        else if (is_within)
            text_append(section->text, sizeof section->text, "%.*s ", (int)strcspn(line, "\n"),
                        line);
    }
    fclose(manual);
}

static void assert_lists(const char *what, const char *world, const struct name_list *wanted)
{
    struct section section;
    char heading[80];
    snprintf(heading, sizeof heading, ".Ss %s %s", what, world);
    read_section(heading, &section);
    struct name_list listed = {0};
    char *rest;
    const char *before = "";
    for (char *word = strtok_r(section.text, " ", &rest); word;
         before = word, word = strtok_r(NULL, " ", &rest))
        if (strcmp(before, "Cm") == 0 || strcmp(before, ",") == 0) {
            ck_assert_msg(names_find(wanted->names, word) >= 0, "%s: there is no '%s'", heading,
                          word);
            name_list_add(&listed, word);
        }
    for (size_t i = 0; i < wanted->count; i++)
        ck_assert_msg(names_find(listed.names, wanted->names[i]) >= 0, "%s lacks '%s'", heading,
                      wanted->names[i]);
}

static void assert_reasons(const struct machine *machine, const char *world)
{
    struct section section;
    char text[256];
    snprintf(text, sizeof text, ".Ss Causes in %s", world);
    read_section(text, &section);
    for (size_t i = 0; i < machine->edge_count; i++) {
        const struct cause *cause = &machine->causes[machine->edges[i].cause];
        snprintf(text, sizeof text, "Cm %s %c%s.", cause->name,
                 toupper((unsigned char)*cause->reason), cause->reason + 1);
        ck_assert_msg(strstr(section.text, text), "the manual lacks \"%s\"", text);
    }
}

START_TEST(every_name_is_listed)
{
    static const char *const triggers[][2] = {
        {"phase", "Phases of"}, {"probe", "Probes in"}, {"cause", "Causes in"}};
    struct session *session = session_open(worlds[_i].level, NULL);
    const struct world *world = debugger_world(session->debugger);
    for (size_t i = 0; i < COUNT_OF(triggers); i++) {
        struct name_list names = {0};
        trigger_list_names(triggers[i][0], world, &names);
        ck_assert_uint_gt(names.count, 0);
        assert_lists(triggers[i][1], worlds[_i].called, &names);
    }
    for (enum path_root root = 0; root < PATH_ROOT_COUNT; root++) {
        struct name_list fields = {0};
        path_list_fields(root, world, &fields);
        char what[40];
        snprintf(what, sizeof what, "Fields of %s in", path_root_name(root));
        assert_lists(what, worlds[_i].called, &fields);
    }
    for (int32_t kind = 0; kind < world->type_count; kind++)
        assert_reasons(world->types[kind]->machine, worlds[_i].called);
    session_close(session);
}

START_TEST(every_command_has_an_entry)
{
    struct section section;
    read_section(".Sh COMMANDS", &section);
    for (const struct debug_command *command = debug_commands; command->name; command++) {
        char first[40];
        char later[40];
        snprintf(first, sizeof first, "Ic %s ", command->name);
        snprintf(later, sizeof later, ", %s ", command->name);
        ck_assert_msg(strstr(section.text, first) || strstr(section.text, later),
                      "the manual lacks '%s'", command->name);
    }
}

void add_tests(struct suite *suite)
{
    add_loop_test(suite, every_name_is_listed, 0, COUNT_OF(worlds));
    add_test(suite, every_command_has_an_entry);
}
