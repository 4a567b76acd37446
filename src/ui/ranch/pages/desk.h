/* What the ranch's pages share: the field that they show, what is chosen, and a way to act. */
#ifndef WEASELS_UI_RANCH_PAGES_DESK_H
#define WEASELS_UI_RANCH_PAGES_DESK_H

#include "ui/app/menu.h"
#include "ui/ranch/pages/roll.h"
#include "worlds/field/level/verbs.h"

/* The pages' only way to the run. */
struct clerk {
    const struct field *field; /* only `give` changes it while they are open */
    void *context;
    /* NULL if the command has been given, and otherwise why not. */
    const char *(*give)(void *context, struct command command);
    /* Withdraws the last so many that were given, and says what the first was: "feeding Fig". */
    struct short_text (*take_back)(void *context, int32_t commands);
    /* The index of that name among the level's, or NO_PET_NAME if there is no room for it. */
    int32_t (*enter_name)(void *context, const char *name);
    void (*go_to)(void *context, const struct triceratops *animal);
    /* Optional. Saves if that is due, and gives when to call it next. */
    int64_t (*poll)(void *context);
};

/* All that one key did, which is undone together. */
struct desk_deed {
    int32_t commands;
    const char *name; /* "the pairing"; or NULL, if its first command says enough */
};

enum { MOST_DEEDS_KEPT = 64 };

struct desk {
    struct screen screen;
    struct clerk clerk;
    const struct field *field;
    const struct page *page;
    int64_t since; /* when the portrait came into view */
    char message[400];
    struct pen message_pen;

    struct roll roll;
    struct menu herd, book, shop, offers; /* `herd` follows the roll */
    int32_t marked;                       /* the animal for which a mate is wanted, or NOBODY */
    int32_t sought;                       /* the variant that they are to give, or NO_VARIANT */
    int32_t request;                      /* a place on the board */
    uint32_t known;                       /* a bit for each variant that is in the book */

    struct desk_deed deeds[MOST_DEEDS_KEPT], deed; /* those that are done, and the one in hand */
    int32_t deed_count;
};

enum { MOST_PAGE_HINTS = 10 };

struct page_hints {
    struct page_hint {
        enum control control;
        const char *label;
    } items[MOST_PAGE_HINTS];
    int32_t count;
};

struct page {
    const char *title;
    enum control opener;
    bool (*is_offered)(const struct field *field);
    /* Optional. The player has turned to it. */
    void (*begin)(struct desk *desk);
    void (*handle)(struct desk *desk, const struct input_event *event, enum control control);
    void (*paint)(struct desk *desk, struct cells *cells, struct box box);
    /* Optional. */
    void (*list_hints)(const struct desk *desk, struct page_hints *hints);
    /* What goes in the frame's lower edge, after the key that closes it. */
    void (*paint_foot)(const struct desk *desk, struct strip *strip);
};

void page_hints_add(struct page_hints *hints, enum control control, const char *label);

void desk_turn_to(struct desk *desk, const struct page *page);

/* Until the next key. */
PRINTF_LIKE(3) void desk_say(struct desk *desk, struct pen pen, const char *format, ...);

/* Another sentence, in the same pen. */
PRINTF_LIKE(2) void desk_say_more(struct desk *desk, const char *format, ...);

/* "it is too young" is said as a sentence. */
void desk_refuse(struct desk *desk, const char *refusal);

/* Gives the command, or says why it cannot be carried out. */
bool desk_try(struct desk *desk, struct command command);

/* Whatever is tried from now on belongs to another deed. */
void desk_begin_deed(struct desk *desk, const char *name);

/* Takes back what has been done of the deed in hand. */
void desk_abandon_deed(struct desk *desk);

/* Takes back the last deed, and says so. */
void desk_undo(struct desk *desk);

/* The number that the next item of news will have. */
int32_t desk_next_news(const struct desk *desk);
int32_t desk_clues_since(const struct desk *desk, int32_t news);

/* NULL if there is no herd. */
const struct triceratops *desk_animal(const struct desk *desk);

/* Nothing happens if no animal has that id. */
void desk_choose_animal(struct desk *desk, int32_t id);

/* As a menu moves, but not under a mouse that is only passing on its way to a hint. */
void desk_move(struct desk *desk, struct menu *menu, const struct input_event *event);

/* The same, and left and right move it too. */
void desk_leaf(struct desk *desk, struct menu *menu, const struct input_event *event,
               enum control control);

/* Takes a list's place from the left of the box, or from its top if it is narrow. */
struct box desk_split(struct box *box, int32_t list_width);

/* A heading in a line across the top of the box. Gives what is left beneath. */
struct box desk_paint_rule(struct cells *cells, struct box box, const char *heading);

/* Gives what is left beneath. */
struct box desk_paint_text(struct cells *cells, struct box box, struct pen pen, const char *text);

#endif
