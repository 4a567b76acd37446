#include "ui/edit/field/thing_form.h"

#include <stdlib.h>
#include <string.h>

#include "base/table.h"
#include "edit/text/value.h"
#include "ui/edit/field/level_forms.h"
#include "ui/edit/field/scene_forms.h"
#include "ui/edit/forms/rows.h"
#include "worlds/field/state/field_type.h"

static const char *const materials[] = {"earth", "steel", "stone", "wood",
                                        "brick", "sand",  "ice",   NULL};
NAMES_END(materials, NAMED_MATERIAL_COUNT);

static const char *const facings[] = {"right", "left", NULL};

/* The word that the line has among those, or else the first of them. */
static const char *word_among(const char *text, const struct thing *thing, const char *const *names)
{
    int32_t index = thing_find_word(text, thing, names);
    struct ini_line line = source_line(text, thing->line);
    char *word = span_copy_plainly(value_word(&line, max32(0, index)));
    const char *name = names[index < 0 ? 0 : names_find(names, word)];
    free(word);
    return name;
}

static const char *set_choice(struct editor *editor, const struct form_row *row, const char *word)
{
    struct thing thing;
    if (thing_at_line(*editor_text(editor), row->line, &thing))
        thing_set_word(editor_text(editor), &thing, row->choices,
                       text_same(word, materials[0]) ? NULL : word);
    return NULL;
}

static void add_choice(struct form *form, const struct thing *thing, const char *label,
                       const char *const *names, const char *about)
{
    struct form_row *row = form_add(form, label, word_among(form_text(form), thing, names), about);
    row->line = thing->line;
    row->choices = names;
    row->set = set_choice;
}

static const char *set_flag(struct editor *editor, const struct form_row *row, const char *answer)
{
    struct thing thing;
    if (thing_at_line(*editor_text(editor), row->line, &thing))
        thing_set_word(editor_text(editor), &thing, (const char *const[]){row->label, NULL},
                       text_same(answer, "yes") ? row->label : NULL);
    return NULL;
}

static struct form_row *add_flag(struct form *form, const struct thing *thing, const char *word,
                                 const char *about)
{
    bool is_set = thing_find_word(form_text(form), thing, (const char *const[]){word, NULL}) >= 0;
    struct form_row *row = form_add(form, word, is_set ? "yes" : "no", about);
    row->line = thing->line;
    row->is_default = !is_set;
    row->choices = yes_and_no;
    row->set = set_flag;
    return row;
}

static const char *set_key(struct editor *editor, const struct form_row *row, const char *key)
{
    source_set_key(editor_text(editor), row->line, key);
    return NULL;
}

static void add_key(struct form *form, const struct thing *thing, const char *const *keys,
                    const char *about)
{
    struct form_row *row = form_add(form, "kind", thing->key, about);
    row->line = thing->line;
    row->choices = keys;
    row->set = set_key;
}

static void add_numbers(struct form *form, const struct thing *thing)
{
    static const char *const of_box[] = {"x", "y", "width", "height"};
    struct ini_line line = source_line(form_text(form), thing->line);
    enum thing_form shape = thing->type.form;
    bool stands = thing->type.class >= CLASS_PROP;
    for (int32_t i = 0; i < thing->number_count; i++) {
        char label[24];
        if (shape == THING_BOX || shape == THING_SPOT)
            snprintf(label, sizeof label, "%s", of_box[i]);
        else
            snprintf(label, sizeof label, "%s of point %d", of_box[i % 2], i / 2 + 1);
        form_add_word(form, label, &line, thing->first_number + i,
                      stands ? "The middle of its bottom row: one above the ground."
                             : "In pixels. y grows downwards.");
    }
}

static void add_shape_words(struct form *form, const struct thing *thing)
{
    add_choice(form, thing, "material", materials,
               "Steel cannot be dug or blasted. The others differ only in looks.");
    add_flag(form, thing, "cut", "It empties its outline instead of filling it.");
    add_flag(form, thing, "back", "It is on the backdrop, and is not solid.");
    add_flag(form, thing, "paint", "It only changes the material of what is there.");
    add_flag(form, thing, "rough", "Its top and bottom wander by 2 pixels.");
    if (thing->type.landform == LANDFORM_SLOPE)
        add_choice(form, thing, "rising side", facings, "The side that is high.");
    static const char *const boxes[] = {"rect", "hill",   "slope", "ellipse",
                                        "arch", "island", "cut",   NULL};
    static const char *const lines[] = {"ground", "roof", NULL};
    if (thing->type.form != THING_POLYGON)
        add_key(form, thing, thing->type.form == THING_BOX ? boxes : lines,
                "Another shape in the same place.");
}

static const char *set_name(struct editor *editor, const struct form_row *row, const char *name)
{
    struct thing thing;
    if (name && strpbrk(name, " ,;#"))
        return "A name is one word.";
    if (thing_at_line(*editor_text(editor), row->line, &thing))
        thing_set_given_name(editor_text(editor), &thing, name && *name ? name : NULL);
    return NULL;
}

bool thing_has_flavour(const struct thing *thing)
{
    return thing->type.class == CLASS_SHAPE ||
           (thing->type.class == CLASS_OBJECT &&
            field_type(thing->type.kind)->placed_as != PLACED_PLAINLY);
}

/* NULL if the level's variants cannot be read. */
static const char *const *flavours_of(const struct editor *editor, const struct thing *thing)
{
    if (thing->type.class == CLASS_SHAPE)
        return materials;
    return field_type(thing->type.kind)->placed_as == PLACED_WITH_FRUIT ? fruit_names
                                                                        : variant_choices(editor);
}

void thing_change_flavour(struct editor *editor, const struct thing *thing)
{
    const char *const *names = flavours_of(editor, thing);
    if (!names)
        return;
    const char *next =
        names[(names_find(names, word_among(*editor_text(editor), thing, names)) + 1) %
              names_count(names)];
    thing_set_word(editor_text(editor), thing, names, next == materials[0] ? NULL : next);
}

/* An animal's nature is written straight after its variant. NULL takes the words away. */
static void set_nature(struct editor *editor, const struct form_row *row, const char *const *names,
                       const char *words)
{
    char **text = editor_text(editor);
    const char *const *variants = variant_choices(editor);
    struct thing thing;
    if (!variants || !thing_at_line(*text, row->line, &thing))
        return;
    thing_set_word(text, &thing, names, NULL);
    int32_t variant = thing_find_word(*text, &thing, variants);
    if (words && variant >= 0)
        value_insert_word(text, row->line, variant + 1, words);
}

static const char *set_trait(struct editor *editor, const struct form_row *row, const char *form)
{
    set_nature(editor, row, row->choices, form);
    return NULL;
}

static const char *set_mood(struct editor *editor, const struct form_row *row, const char *answer)
{
    set_nature(editor, row, (const char *const[]){row->label, NULL},
               text_same(answer, "yes") ? row->label : NULL);
    return NULL;
}

static const char *const fed[] = {"fed", NULL};

static const char *set_lunches(struct editor *editor, const struct form_row *row, const char *count)
{
    if (count && (!*count || count[strspn(count, "0123456789")]))
        return "Lunches are a whole number.";
    struct thing thing;
    if (!thing_at_line(*editor_text(editor), row->line, &thing))
        return NULL;
    int32_t index = thing_find_word(*editor_text(editor), &thing, fed), before;
    struct ini_line line = source_line(*editor_text(editor), row->line);
    if (index >= 0 && value_number(&line, index + 1, &before))
        value_remove_word(editor_text(editor), row->line, index + 1);
    char words[WORD_SIZE] = "";
    text_append(words, sizeof words, "fed %s", count ? count : "");
    set_nature(editor, row, fed, count ? words : NULL);
    return NULL;
}

static void add_traits(struct form *form, const struct thing *thing)
{
    for (const struct trait_type *trait = trait_types; trait < trait_types + TRAIT_COUNT; trait++) {
        bool is_given = thing_find_word(form_text(form), thing, trait->forms) >= 0;
        struct form_row *row = form_add(
            form, trait->name,
            is_given ? word_among(form_text(form), thing, trait->forms) : "usual",
            "A trait, which its young may inherit. Of them all, only temper bears on play.");
        row->line = thing->line;
        row->choices = trait->forms;
        row->is_default = !is_given;
        row->can_be_removed = is_given;
        row->set = set_trait;
    }
}

static void add_condition(struct form *form, const struct thing *thing)
{
    int32_t index = thing_find_word(form_text(form), thing, fed);
    struct ini_line line = source_line(form_text(form), thing->line);
    struct form_row *row =
        form_add(form, "fed", index < 0 ? "0" : NULL, "The lunches that it has had.");
    if (index >= 0)
        row->value = span_copy_plainly(value_word(&line, index + 1));
    row->line = thing->line;
    row->is_default = index < 0;
    row->can_be_removed = index >= 0;
    row->set = set_lunches;
    add_flag(form, thing, "sad", "It begins sad, and will not court until it is cheered up.")->set =
        set_mood;
    add_flag(form, thing, "young", "It begins newly hatched.")->set = set_mood;
}

static void add_object_words(struct form *form, const struct thing *thing)
{
    add_choice(form, thing, "facing", facings, "The way that it faces at the start.");
    const char *const *flavours =
        thing_has_flavour(thing) ? flavours_of(form->editor, thing) : NULL;
    if (flavours)
        add_choice(form, thing, flavours == fruit_names ? "fruit" : "variant", flavours,
                   "Each variant eats one fruit.");
    if (kind_is_tool(thing->type.kind))
        add_flag(form, thing, "fixed", "The player cannot move, turn or take it.");
    struct form_row *row = form_add(
        form, "name", NULL, "One word, by which a scene can cast it. An animal's card shows it.");
    row->value = span_copy_plainly(thing_given_name(form_text(form), thing));
    row->line = thing->line;
    row->can_be_removed = *row->value != '\0';
    row->set = set_name;
    if (flavours && flavours != fruit_names)
        add_traits(form, thing);
    if (flavours && thing->type.kind == KIND_TRICERATOPS)
        add_condition(form, thing);
}

static void open_scene(struct editor *editor, const struct form_row *row)
{
    scene_open_form(editor, row->line);
}

static void add_area_words(struct form *form, const struct thing *thing)
{
    static const char *const areas[] = {"area", "repeat-area", NULL};
    add_key(form, thing, areas, "It fires for the first actor to enter, or for each.");
    form_add_action(form, "Open its scene", "Its actions, animation and cast.", open_scene)->line =
        thing->line;
}

static void fill_thing(struct form *form)
{
    struct thing thing;
    bool is_thing = thing_at_line(form_text(form), form->subject.line, &thing);
    if (is_thing)
        add_numbers(form, &thing);
    if (is_thing && thing.type.class == CLASS_SHAPE)
        add_shape_words(form, &thing);
    if (is_thing && thing.type.class == CLASS_PROP)
        add_choice(form, &thing, "facing", facings, "Left mirrors it.");
    if (is_thing && thing.type.class == CLASS_OBJECT)
        add_object_words(form, &thing);
    if (is_thing && thing.type.class == CLASS_AREA)
        add_area_words(form, &thing);
    struct ini_line line = source_line(form_text(form), form->subject.line);
    if (!line.number)
        return;
    struct form_row *row = form_add_line(form, "", &line, "Its whole line, as the file has it.");
    row->is_in_order = row->can_be_removed = false;
}

void thing_form_open(struct editor *editor)
{
    static const struct form_page page = {"Details", .fill = fill_thing};
    static const struct form_page *const pages[] = {&page, NULL};
    form_open(editor,
              &(struct form_request){pages, .subject = {DRAFT_LEVEL, field_tools(editor)->chosen}});
}
