/* Each kind's row has the members that its family needs, which the compiler cannot check. */
#include <stdlib.h>

#include "support/fields.h"
#include "text/paths.h"
#include "worlds/field/field_world.h"

static bool actor_rules_are_whole(const struct actor_rules *rules)
{
    bool has_one_turn = !rules->each_frame != !rules->each_tic;
    return has_one_turn && rules->debug_shapes && rules->gathering_pace > 0 && rules->is_alive &&
           rules->follow && rules->kill && rules->launch;
}

START_TEST(a_row_is_whole)
{
    const struct field_type *type = field_type((enum field_kind)_i);
    ck_assert(type->entity.name && type->entity.machine && type->entity.attributes);
    if (type->entity.family != FAMILY_SCENE)
        ck_assert(type->place && type->width % 2 == 1 && type->height > 0);
    if (type->entity.family == FAMILY_ACTOR)
        ck_assert(actor_rules_are_whole(&type->actor));
    if (type->entity.family == FAMILY_OBJECT)
        ck_assert(type->object.work != NULL);
}
END_TEST

START_TEST(a_tool_has_one_name_everywhere)
{
    enum tool tool = (enum tool)_i;
    char *level = path_format(MEADOW "[tools]\n%s = 7\n", tool_names[tool]);
    char *stock = path_format("stock_%s", tool_names[tool]);
    const struct field *field = field_from(level, "");
    const struct attribute *attribute = attribute_find(field_world.attributes, stock);
    ck_assert_int_eq(attribute_stored(attribute, &field->sim, field->state), 7);
    if (tool_is_placed(tool)) {
        ck_assert_str_eq(field_types[tool_kind(tool)]->name, tool_names[tool]);
        ck_assert_int_eq(kind_tool(tool_kind(tool)), tool);
    }
    free(level), free(stock);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_row_is_whole, 0, KIND_COUNT);
    add_loop_test(suite, a_tool_has_one_name_everywhere, 0, TOOL_COUNT);
}
