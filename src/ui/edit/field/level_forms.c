#include "ui/edit/field/level_forms.h"

#include <stdlib.h>

#include "base/array.h"
#include "edit/text/value.h"
#include "ui/edit/field/field_tools.h"
#include "ui/edit/forms/rows.h"

const char *const *variant_choices(const struct editor *editor)
{
    const struct field_level *level = edited_field(editor);
    const char **names = field_tools(editor)->variant_names;
    if (!level || level->variants.count == 0)
        return NULL;
    for (int32_t i = 0; i <= level->variants.count; i++)
        names[i] = i < level->variants.count ? level->variants.items[i].name : NULL;
    return names;
}

/* The first that has a recipe, and so can be bred. */
static const char *variant_to_breed(const struct variants *variants)
{
    for (int32_t i = 0; i < variants->count; i++)
        if (variants->items[i].recipe_count > 0)
            return variants->items[i].name;
    return variants->items[0].name;
}

static const char *set_goal(struct editor *editor, const struct form_row *row, const char *kind)
{
    const struct field_level *level = edited_field(editor);
    char goal[WORD_SIZE] = "";
    text_append(goal, sizeof goal, "%s", kind ? kind : "");
    if (level && text_same(goal, "kill"))
        text_append(goal, sizeof goal, " %d",
                    max32(1, level->weasels + field_level_count(level, KIND_WEASEL)));
    if (level && text_same(goal, "breed"))
        text_append(goal, sizeof goal, " %s", variant_to_breed(&level->variants));
    return row_set_key(editor, row, goal);
}

static void add_goal(struct form *form)
{
    static const char *const kinds[] = {"kill", "survive", "breed", "none", NULL};
    struct form_row *row =
        form_add_key(form, &(struct form_key){"level", "goal", "none",
                                              "Kill so many weasels; let none escape until time is "
                                              "up; hatch a variant; or have no goal.",
                                              kinds});
    row->set = set_goal;
    struct ini_line line = source_find(form_text(form), "level", "goal");
    if (!line.number)
        return;
    free(row->value);
    row->value = span_copy_plainly(value_word(&line, 0));
    if (text_same(row->value, "kill"))
        form_add_word(form, "number to kill", &line, 1, "The level is lost once too few are left.");
    else if (text_same(row->value, "breed"))
        form_add_word(form, "variant to breed", &line, 1, "It is won when one of these hatches.")
            ->choices = variant_choices(form->editor);
}

static void add_size(struct form *form)
{
    static const char about[] = "In pixels. An 80x24 terminal shows the whole of 160 by 84 or 240 "
                                "by 126; larger ones scroll.";
    struct ini_line line = source_find(form_text(form), "level", "size");
    if (line.number && value_word_count(&line) == 2) {
        form_add_word(form, "width", &line, 0, about);
        form_add_word(form, "height", &line, 1, about);
    } else {
        form_add_key(form, &(struct form_key){"level", "size", "", .about = about});
    }
}

static const char *set_skill(struct editor *editor, const struct form_row *row, const char *answer)
{
    uint32_t skills = edited_field(editor)->skills & ~(uint32_t)row->part;
    if (text_same(answer, "yes"))
        skills |= (uint32_t)row->part;
    char names[64] = "";
    for (uint32_t skill = 1; skill < ALL_SKILLS; skill *= 2)
        if (skills & skill)
            text_append(names, sizeof names, "%s%s", *names ? " " : "",
                        skill_name((enum skill)skill));
    source_set(editor_text(editor), "level", "skills", *names ? names : "none");
    return NULL;
}

static void add_skills(struct form *form, const struct field_level *level)
{
    static const struct {
        enum skill skill;
        const char *about;
    } skills[] = {
        {SKILL_BLOCK, "At an edge or a flame, a weasel stands and turns the others back."},
        {SKILL_BUILD, "It lays stairs over a gap or a flame, and up a wall."},
        {SKILL_DIG, "It digs down when the exit is straight below."},
        {SKILL_EXCAVATE, "It tunnels into a wall when the exit is beyond it."},
    };
    for (size_t i = 0; i < COUNT_OF(skills); i++) {
        char label[32];
        snprintf(label, sizeof label, "skill to %s", skill_name(skills[i].skill));
        struct form_row *row =
            form_add(form, label, level->skills & skills[i].skill ? "yes" : "no", skills[i].about);
        row->line = source_find(form_text(form), "level", "skills").number;
        row->choices = yes_and_no;
        row->part = (int32_t)skills[i].skill;
        row->set = set_skill;
    }
}

static void fill_level(struct form *form)
{
    const struct field_level *level = edited_field(form->editor);
    static const char *const courtings[] = {"free", "paired", NULL};
    char water[16];
    snprintf(water, sizeof water, "%d", level ? level->water : 0);
    const struct form_key of_weasels[] = {
        {"level", "weasels", "0", .about = "How many the entrances release in all."},
        {"level", "interval", "43", .about = "Tics from one release to the next. A second has 25."},
    };
    const struct form_key others[] = {
        {"level", "water", water, .about = "The first row of water."},
        {"level", "theme", theme_names[0], "It changes only the looks.", theme_names},
        {"level", "seed", "1", .about = "It starts the random numbers of the cat and the ranch."},
        {"level", "starve", "0",
         .about = "Seconds after which an unfed triceratops dies. 0 is for never."},
        {"level", "refunds", "yes",
         "With no, a tool that is taken back after it has run still counts against par.",
         yes_and_no},
        {"level", "variants", "",
         .about = "A file of your own breeds of triceratops, beside the level."},
        {"level", "tended", "no",
         "With yes, fruit can be given and rots, two can be paired, and the young do not court.",
         yes_and_no},
        {"level", "courting", courtings[0],
         "With paired, nobody courts until the player pairs them. It needs a tended herd.",
         courtings},
    };
    form_add_common_keys(form, "tools");
    add_goal(form);
    form_add_keys(form, of_weasels, COUNT_OF(of_weasels));
    if (level)
        add_skills(form, level);
    add_size(form);
    form_add_keys(form, others, COUNT_OF(others));
}

const struct form_page field_level_page = {"Level", .fill = fill_level};

static void fill_stock(struct form *form)
{
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++)
        form_add_key(form, &(struct form_key){
                               "tools", tool_names[tool], tool_is_placed(tool) ? "0" : "unlimited",
                               .about = tool_is_placed(tool)
                                            ? "How many the player has to place."
                                            : "The shells for it. Type a number; 0 takes it away, "
                                              "and x makes it unlimited."});
    form_add_heading(form, "The hand, on a ranch");
    for (enum handling handling = 0; handling < HANDLING_COUNT; handling++)
        form_add_key(
            form,
            &(struct form_key){
                "hand", handling_names[handling], "unlimited",
                .about =
                    handling == HANDLING_PAIRS
                        ? "How often two may be paired. Type a number; x makes it unlimited."
                        : "How often one may be picked up. Type a number; x makes it unlimited."});
}

const struct form_page stock_page = {"Stock", .fill = fill_stock};

static double figure_of(const struct tuning_key *key, int32_t scaled)
{
    return (double)scaled / key->scale;
}

static void fill_tuning(struct form *form)
{
    for (const struct tuning_key *key = tuning_keys; key < tuning_keys + TUNING_KEY_COUNT; key++) {
        char usual[32], about[160];
        snprintf(usual, sizeof usual, key->scale > 1 ? "%.3g" : "%.0f", figure_of(key, key->usual));
        snprintf(about, sizeof about,
                 "Usually %s; it can be from %.7g to %.7g%s. 'man 5 weasels-level' says what each "
                 "figure does.",
                 usual, figure_of(key, key->low), figure_of(key, key->high),
                 key->scale > 1 ? ", with decimals" : "");
        form_add_key(form, &(struct form_key){"tuning", key->name, usual, .about = about});
    }
}

const struct form_page tuning_page = {"Tuning", .fill = fill_tuning};
