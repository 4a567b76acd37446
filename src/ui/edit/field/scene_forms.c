#include "ui/edit/field/scene_forms.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/assets.h"
#include "base/must.h"
#include "edit/draft/disk.h"
#include "text/escape.h"
#include "ui/app/question.h"
#include "ui/edit/field/gestures.h"
#include "ui/edit/forms/rows.h"
#include "ui/edit/forms/text_pages.h"
#include "worlds/field/format/field_words.h"

static void fill_scene(struct form *form)
{
    static const struct form_key keys[] = {
        {"scene", "lock-controls", "no", "Whether the player's commands are refused while it runs.",
         yes_and_no},
        {"scene", "flip", "no", "Whether the cast may stand mirrored, if that means less walking.",
         yes_and_no},
        {"scene", "gather", "yes", "Whether the cast walks to its places, or is put there at once.",
         yes_and_no},
        {"scene", "place", "", .about = "X Y, where a scene without a cast plays."},
    };
    form_add_keys(form, keys, COUNT_OF(keys));
    form_add_heading(form, "Cast");
    form_add_section(form, "cast", "weasel = 12 0 as friend",
                     "ROLE = X Y, from the first. A role is initiator, or the nearest of a kind. "
                     "'named NAME' casts one that the level names; 'as NAME' names it here.");
}

static void fill_animation(struct form *form)
{
    static const struct form_key keys[] = {
        {"animation", "sprite", "",
         .about = "A PNG strip beside the level, or sparkle, dust, stars, hearts, scuffle, shell, "
                  "arrow, confetti or none."},
        {"animation", "size", "",
         .about = "For a PNG: the width and height of one image, such as 16 24."},
        {"animation", "frame-time", "0.1", .about = "Seconds for which each is shown."},
        {"animation", "offset", "0 0", .about = "X Y, from where the scene plays."},
    };
    static const struct form_key sequence = {
        "animation", "sequence", "",
        .about = "The images in the order shown, from 0. Its length is the scene's, and actions "
                 "count along it."};
    form_add_keys(form, keys, COUNT_OF(keys));
    /* A long one goes on over several lines. */
    for (struct source_entry entry = source_entries(form_text(form)); source_entry_next(&entry);)
        if (source_entry_is(&entry, sequence.section, sequence.key))
            form_add_value(form, sequence.key, &entry.line, sequence.about);
    if (!source_find(form_text(form), sequence.section, sequence.key).number)
        form_add_key(form, &sequence);
}

static void fill_actions(struct form *form)
{
    form_add_section(
        form, "actions", "2 = narrator say Hello!",
        "STEP = WHO ACTION, such as: say TEXT, walk 20, turn, wound 30, kill, launch 2 -3. "
        "The narrator can make weasel X Y, and cut or add a shape.");
}

static const struct form_page *const scene_pages[] = {
    &(const struct form_page){"Actions", .fill = fill_actions},
    &(const struct form_page){"Animation", .fill = fill_animation},
    &(const struct form_page){"Cast", .fill = fill_scene},
    &text_page,
    NULL,
};

static bool is_built_in(const char *file)
{
    char name[2 * WORD_SIZE];
    snprintf(name, sizeof name, "scenes/%s", file);
    return asset_find(rule_assets, name) != NULL;
}

enum scene_source { SCENE_REFUSED, SCENE_BUILT_IN, SCENE_OWN };

/* A file that is not there is started from the template, as a change to be committed. */
static enum scene_source open_scene(struct editor *editor, const char *name, size_t *index)
{
    struct draft *draft = editor->draft;
    const char *level_path = draft->files[DRAFT_LEVEL].path;
    char *file = must(path_format("%s%s", name, text_ends_with(name, ".scene") ? "" : ".scene"));
    char *path = must(path_beside(level_path, file));
    struct problems problems = {0};
    enum scene_source source = SCENE_REFUSED;
    if (draft->fence && !path_stays_within(draft->fence, level_path, file))
        editor_say(editor, NEWS_BAD, FENCE_REFUSAL);
    else if (is_built_in(file) && !path_stamp(path))
        source = SCENE_BUILT_IN;
    else if (draft_open_file(draft, path, index, &problems))
        source = SCENE_OWN;
    else
        editor_say_problem(editor, &problems);
    if (source == SCENE_OWN && !draft->files[*index].text[0])
        draft_set_text(draft, *index,
                       draft_has_let_go(draft, *index)
                           ? draft->files[*index].saved
                           : asset_find(art_assets, "templates/new.scene")->bytes);
    free(path);
    free(file);
    return source;
}

void scene_open_form(struct editor *editor, int32_t line)
{
    char *value = span_copy_plainly(source_line(*editor_text(editor), line).value);
    struct thing area;
    struct words words;
    words_start(&words, value);
    if (thing_at_line(*editor_text(editor), line, &area))
        words_box(&words);
    const char *name = words_file_name(&words, "the scene's file");
    size_t file;
    enum scene_source source =
        words_failed(&words) ? SCENE_REFUSED : open_scene(editor, name, &file);
    if (words_failed(&words))
        editor_say(editor, NEWS_BAD, "%s", words.complaint);
    else if (source == SCENE_BUILT_IN)
        editor_say(editor, NEWS_PLAIN,
                   "That scene is built in. For one of your own, give it another name.");
    else if (source == SCENE_OWN && editor_commit(editor, "start the scene"))
        form_open(editor, &(struct form_request){scene_pages, .subject.file = file});
    free(value);
}

static const char *take_file(void *context, const char *typed)
{
    struct editor *editor = context;
    struct stencil stencil = {0};
    snprintf(stencil.key, sizeof stencil.key, "%s", field_tools(editor)->scene_key);
    snprintf(stencil.after, sizeof stencil.after, strpbrk(typed, " ,") ? "\"%s\"" : "%s", typed);
    if (!*typed || strlen(typed) + 2 >= sizeof stencil.after || !text_survives_as_value(typed) ||
        strpbrk(typed, "\"'#"))
        return "That cannot be a scene's name.";
    size_t file;
    enum scene_source source = open_scene(editor, typed, &file);
    if (source == SCENE_REFUSED)
        return editor->message.text;
    editor->message.text[0] = '\0';
    if (thing_type_of("scenes", stencil.key, &stencil.type)) {
        gesture_add(editor, &stencil);
        return NULL;
    }
    source_add(editor_text(editor), "scenes", stencil.key, stencil.after);
    if (editor_commit(editor, "add the scene") && source == SCENE_OWN)
        form_open(editor, &(struct form_request){scene_pages, .subject.file = file});
    return NULL;
}

/* NAME-KEY.scene, with a number if a line of the level has that already. */
static char *suggest_file(const struct editor *editor, const char *key)
{
    char *stem = must(path_with_ending(path_file_name(editor->draft->files[DRAFT_LEVEL].path), ""));
    char *file = must(path_format("%s-%s.scene", stem, key));
    for (int32_t number = 2; strstr(*editor_text(editor), file); number++) {
        free(file);
        file = must(path_format("%s-%s-%d.scene", stem, key, number));
    }
    free(stem);
    return file;
}

void scene_ask_for_file(struct editor *editor, const char *key)
{
    struct field_tools *tools = field_tools(editor);
    snprintf(tools->scene_key, sizeof tools->scene_key, "%s", key);
    char *suggestion = suggest_file(editor, key);
    line_question_open(editor->screen.app,
                       &(struct line_question){"Which scene?",
                                               "Name a new file or one beside the level, or else a "
                                               "built-in scene: victory, sparkle, catch or hatch.",
                                               suggestion, take_file, .context = editor});
    free(suggestion);
}

static void open_named_scene(struct editor *editor, const struct form_row *row)
{
    scene_open_form(editor, row->line);
}

static void add_scene(struct editor *editor, const struct form_row *row)
{
    scene_ask_for_file(editor, row->key);
}

static void fill_scenes(struct form *form)
{
    static const struct {
        const char *key, *label;
    } cues[] = {
        {"start", "+ a scene at the start"},
        {"won", "+ a scene when the level is won"},
        {"catch", "+ a scene when the cat catches a weasel"},
        {"hatch", "+ a scene when an egg hatches"},
    };
    for (struct source_entry entry = source_entries(form_text(form)); source_entry_next(&entry);)
        if (source_entry_is(&entry, "scenes", NULL))
            form_add_line(form, "", &entry.line, "Enter opens the scene's own form.")->open =
                open_named_scene;
    for (size_t i = 0; i < COUNT_OF(cues); i++)
        form_add_action(form, cues[i].label,
                        "For one that starts when an actor gets somewhere, close this form and add "
                        "a scene area.",
                        add_scene)
            ->key = cues[i].key;
}

const struct form_page scenes_page = {"Scenes", .fill = fill_scenes};
