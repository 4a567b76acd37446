#include "ui/ranch/pages/board.h"

#include "base/array.h"
#include "ui/app/question.h"
#include "ui/ranch/pages/card.h"
#include "ui/ranch/pages/deeds.h"
#include "ui/ranch/pages/wording.h"
#include "ui/ranch/portrait.h"
#include "ui/ranch/times.h"
#include "ui/widgets/panel.h"
#include "view/ranch/animals.h"
#include "worlds/field/home/requests.h"
#include "worlds/field/ranch/triceratops.h"

enum { GAP = 2, LEAST_NOTICE_WIDTH = 22, NOTICE_TEXT_ROWS = 3, DETAIL_ROWS = 9, TEXT_SIZE = 400 };
enum { LEAST_PICTURE_ROWS = 4 };

/* Clicks on the notices come after any on the list of animals. */
enum { FIRST_NOTICE_ITEM = 1 << 20 };

static const struct asker {
    const char *place, *to_keep, *to_borrow;
} askers[] = {
    {"The mill", "to turn the wheel in dry weather", "to tread out a late load of barley"},
    {"The ferry", "to haul the rope", "to pull it off a sandbank"},
    {"The school", "as the children's own", "for the children to draw"},
    {"The dairy", "to keep the cows company", "to cheer up a poorly calf"},
    {"The lighthouse", "to carry oil up the hill", "to bring up the new lamp"},
    {"The market", "to pull the melon cart", "to draw a crowd on Saturday"},
    {"The quarry", "to nudge the big stones", "to shift one stubborn boulder"},
    {"The inn", "to match its new sign", "to sit for the sign painter"},
    {"The bakery", "to see off the weasels", "as the model for a birthday cake"},
    {"The post office", "for the muddy round", "to deliver a piano"},
    {"The fair", "to travel with the show", "to lead the parade"},
};

static const struct asker *asker_of(const struct request *request)
{
    return &askers[wrapped(request->asker, COUNT_OF(askers))];
}

static const struct request *chosen_request(const struct desk *desk)
{
    return &desk->field->home->requests[desk->request];
}

static struct short_text wanted_by(const struct field *field, const struct request *request)
{
    return wording_kind(&field->level->variants.items[request->variant], request->trait,
                        request->form);
}

/* Those that suit, with the ones that are fit to go first. NULL past the last. */
static const struct triceratops *offer_in_row(const struct field *field,
                                              const struct request *request, int32_t row)
{
    for (int32_t unfit = 0; unfit <= 1; unfit++) {
        for (int32_t i = 0; i < field_actor_count(field); i++) {
            const struct triceratops *animal = field_animal_in_slot(field, i);
            if (animal && request_suits(field, request, animal) &&
                (request_refusal(request, animal) != NULL) == unfit && row-- == 0)
                return animal;
        }
    }
    return NULL;
}

static const struct triceratops *chosen_offer(const struct desk *desk)
{
    return offer_in_row(desk->field, chosen_request(desk), desk->offers.chosen);
}

static bool can_be_met(const struct field *field, const struct request *request)
{
    const struct triceratops *first = offer_in_row(field, request, 0);
    return first && !request_refusal(request, first);
}

/* So that the card is that animal's. */
static void follow_offer(struct desk *desk)
{
    if (chosen_offer(desk))
        desk_choose_animal(desk, chosen_offer(desk)->actor.entity.id);
}

static void choose_request(struct desk *desk, int32_t place)
{
    desk->request = wrapped(place, MOST_REQUESTS);
    desk->since = desk->screen.app->now;
    desk->offers = (struct menu){0};
    while (offer_in_row(desk->field, chosen_request(desk), desk->offers.count))
        desk->offers.count++;
    follow_offer(desk);
}

static bool is_offered(const struct field *field)
{
    return field->home != NULL;
}

/* At the first that can be met, or else the first that there is. */
static void begin(struct desk *desk)
{
    const struct request *requests = desk->field->home->requests;
    int32_t best = 0;
    for (int32_t place = 1; place < MOST_REQUESTS; place++)
        if ((requests[best].time_left == 0 && requests[place].time_left > 0) ||
            (!can_be_met(desk->field, &requests[best]) &&
             can_be_met(desk->field, &requests[place])))
            best = place;
    choose_request(desk, best);
}

static void hand_over(void *context)
{
    struct desk *desk = context;
    const struct triceratops *animal = chosen_offer(desk);
    const char *name = animal_name(desk->field, animal);
    const char *place = asker_of(chosen_request(desk))->place;
    int32_t payment = request_payment(chosen_request(desk), animal);
    bool is_loan = chosen_request(desk)->borrows;
    int32_t news = desk_next_news(desk);
    if (!desk_try(desk, field_command_for(VERB_DELIVER, animal->actor.entity.id, desk->request)))
        return;
    if (is_loan)
        desk_say(desk, PEN_GOOD, "%s pays %s, and %s is home in time for tea.", place,
                 amount_format(payment, "coin").text, name);
    else
        desk_say(desk, PEN_GOOD, "%s pays %s for %s%s.", place, amount_format(payment, "coin").text,
                 name, desk_clues_since(desk, news) > 0 ? ", and adds a clue to your book" : "");
    choose_request(desk, desk->request);
}

static void ask_to_hand_over(struct desk *desk)
{
    const struct triceratops *animal = chosen_offer(desk);
    const struct request *request = chosen_request(desk);
    const char *name = animal_name(desk->field, animal);
    struct question question = {asker_of(request)->place, .context = desk};
    text_append(question.text, sizeof question.text,
                "Hand over %s the %s for %s? It will not come back.", name,
                animal_variant(desk->field, animal)->name,
                amount_format(request_payment(request, animal), "coin").text);
    deeds_warn_of_parting(desk->field, animal, question.text, sizeof question.text);
    question_offer(&question, 'n', NULL, "No, keep %s", name);
    question_offer(&question, 'y', hand_over, "Yes, hand %s over", name);
    question_open(desk->screen.app, &question);
}

static void meet_request(struct desk *desk)
{
    const struct triceratops *animal = chosen_offer(desk);
    const struct request *request = chosen_request(desk);
    if (request->time_left == 0)
        desk_refuse(desk, "nothing is pinned up there yet");
    else if (!animal)
        desk_refuse(desk, "none of yours suits");
    else if (request_refusal(request, animal))
        desk_refuse(desk, request_refusal(request, animal));
    else if (request->borrows)
        hand_over(desk);
    else
        ask_to_hand_over(desk);
}

static void handle(struct desk *desk, const struct input_event *event, enum control control)
{
    int32_t item = event->kind == INPUT_KEY ? key_item(event->key) : -1;
    int32_t step =
        sign32(control_step(control).x) + (control == CONTROL_NEXT) - (control == CONTROL_PREVIOUS);
    if (item >= FIRST_NOTICE_ITEM)
        choose_request(desk, item - FIRST_NOTICE_ITEM);
    else if (step != 0)
        choose_request(desk, desk->request + step);
    else if (control == CONTROL_ACT)
        meet_request(desk);
    else
        desk_move(desk, &desk->offers, event);
    follow_offer(desk);
}

static void paint_notice(const struct desk *desk, int32_t place, struct cells *cells,
                         struct box box)
{
    const struct field *field = desk->field;
    const struct request *request = &field->home->requests[place];
    struct app *app = desk->screen.app;
    bool is_chosen = place == desk->request;
    struct pen head = is_chosen ? PEN_CHOSEN : (struct pen){COLOUR_TEXT, COLOUR_RAISED, 0};
    hotspots_add(&app->hotspots, box, PRESS_ITEM + FIRST_NOTICE_ITEM + (uint32_t)place);
    cells_fill(cells, (struct box){box.left, box.top, box.width, min32(1, box.height)}, head);
    struct strip strip = strip_in(cells, NULL, box, 0);
    if (can_be_met(field, request))
        strip_right(&strip, head, "✓ ");
    strip_text(&strip, head, "%s%s", is_chosen ? "▸ " : "  ",
               request->time_left > 0 ? asker_of(request)->place : "Nothing yet");
    struct box picture = {box.left, box.top + 1, box.width, box.height - NOTICE_TEXT_ROWS};
    if (request->time_left == 0) {
        portrait_paint_empty(cells, picture);
        return;
    }
    const struct variant *variant = &field->level->variants.items[request->variant];
    struct portrait portrait = {variant, FEELING_FULL, 1, is_chosen ? desk->since : app->now,
                                .is_silhouette = false};
    if (request->trait != ANY_TRAIT)
        traits_set(&portrait.traits, (enum trait)request->trait, request->form);
    portrait_paint(&portrait, app, cells, picture);
    strip = strip_in(cells, NULL, box, box.height - 2);
    strip_text(&strip, wording_pen(variant), "%s", wanted_by(field, request).text);
    if (request->borrows)
        strip_right(&strip, PEN_COOL, " to borrow");
    strip = strip_in(cells, NULL, box, box.height - 1);
    strip_text(&strip, PEN_KEY, "%s", amount_format(request->reward, "coin").text);
    strip_right(&strip, request->time_left < DAY ? PEN_BAD : PEN_QUIET, "%s left",
                time_of_seconds(request->time_left).text);
}

static void paint_offer(struct screen *screen, struct menu_row *row)
{
    const struct desk *desk = (const struct desk *)screen;
    const struct request *request = chosen_request(desk);
    const struct triceratops *animal = offer_in_row(desk->field, request, row->index);
    int32_t youth = animal->condition.youth;
    if (!request_refusal(request, animal))
        strip_right(&row->strip, menu_pen(row, PEN_KEY), " %s",
                    amount_format(request_payment(request, animal), "coin").text);
    else if (youth == 0)
        strip_right(&row->strip, menu_pen(row, PEN_COOL), " needs %s",
                    amount_format(TRUSTING_HEARTS - animal->condition.hearts, "more heart").text);
    else if (youth / FIELD_TICS_PER_SECOND < request->time_left)
        strip_right(&row->strip, menu_pen(row, PEN_COOL), " grown in %s", time_of_tics(youth).text);
    else
        strip_right(&row->strip, menu_pen(row, PEN_BAD), " feed it to grow in time");
    strip_text(&row->strip, menu_pen(row, PEN_STRONG), "%s ", animal_name(desk->field, animal));
    strip_text(&row->strip, menu_pen(row, PEN_HEARTS), "%s ",
               wording_hearts(animal->condition.hearts).text);
    strip_text(
        &row->strip, menu_pen(row, PEN_QUIET), "%s",
        wording_traits_within(desk->field, animal->lineage.kin[KIN_SELF], strip_room(&row->strip))
            .text);
}

static void append_bearers(char *text, const struct field *field, const struct request *request)
{
    enum { MOST_NAMED = 4 };
    int32_t named = 0;
    for (int32_t i = 0; i < field_actor_count(field) && named < MOST_NAMED; i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal && triceratops_trait(field, animal, (enum trait)request->trait) == request->form)
            text_append(text, TEXT_SIZE, "%s%s the %s", named++ ? ", " : " It could come from ",
                        animal_name(field, animal), animal_variant(field, animal)->name);
    }
    text_append(text, TEXT_SIZE, "%s", named ? "." : "");
}

static void paint_details(struct desk *desk, struct cells *cells, struct box box)
{
    const struct field *field = desk->field;
    const struct request *request = chosen_request(desk);
    char text[TEXT_SIZE] = "";
    if (request->time_left == 0) {
        text_append(text, TEXT_SIZE,
                    "Neighbours pin up requests for animals here, and pay in coins and clues. The "
                    "next is due in %s.",
                    time_of_seconds(max32(1, field->home->request_in)).text);
        desk_paint_text(cells, box, PEN_QUIET, text);
        return;
    }
    const struct asker *asker = asker_of(request);
    text_append(text, TEXT_SIZE, "%s wants %s%s, %s.", asker->place,
                request->borrows ? "to borrow " : "", wanted_by(field, request).text,
                request->borrows ? asker->to_borrow : asker->to_keep);
    if (box.height > paragraph_rows(text, box.width) + 1)
        box = desk_paint_text(cells, box, PEN_TEXT, text);

    text[0] = '\0';
    if (request->borrows) {
        text_append(text, TEXT_SIZE, "It stays yours. It must be grown, and have %d hearts.",
                    TRUSTING_HEARTS);
    } else if (request->trait != ANY_TRAIT) {
        text_append(text, TEXT_SIZE,
                    "A trait passes from the parent with more hearts, or else by chance.");
        if (desk->offers.count == 0)
            append_bearers(text, field, request);
    }
    if (box.height > paragraph_rows(text, box.width) + 2)
        box = desk_paint_text(cells, box, PEN_QUIET, text);
    if (desk->offers.count == 0) {
        desk_paint_text(cells, box, PEN_COOL, "None of yours suits yet.");
        return;
    }
    if (box.height > 2)
        box = desk_paint_rule(cells, box_below(box, box.height > desk->offers.count + 1),
                              "Yours that suit; hearts fetch more");
    menu_paint(&desk->offers, &desk->screen, cells, box, paint_offer);
}

static void paint(struct desk *desk, struct cells *cells, struct box box)
{
    int32_t width = (box.width + GAP) / MOST_REQUESTS - GAP;
    bool shows_all = width >= LEAST_NOTICE_WIDTH;
    int32_t picture =
        portrait_fit(shows_all ? width : box.width, box.height - NOTICE_TEXT_ROWS - DETAIL_ROWS)
            .height;
    bool is_roomy = picture >= LEAST_PICTURE_ROWS;
    int32_t rows = min32(box.height, NOTICE_TEXT_ROWS + (is_roomy ? picture : 0));
    for (int32_t place = 0; shows_all && place < MOST_REQUESTS; place++)
        paint_notice(desk, place, cells,
                     (struct box){box.left + place * (width + GAP), box.top, width, rows});
    if (!shows_all)
        paint_notice(desk, desk->request, cells, (struct box){box.left, box.top, box.width, rows});
    box = box_below(box, rows + is_roomy);
    if (box.height >= CARD_ROWS && width >= 2 * LEAST_NOTICE_WIDTH && chosen_offer(desk)) {
        card_paint(
            desk, cells,
            (struct box){box.left + width + GAP, box.top, box.width - width - GAP, box.height});
        box.width = width;
    }
    paint_details(desk, cells, box);
}

static void list_hints(const struct desk *desk, struct page_hints *hints)
{
    page_hints_add(hints, CONTROL_RIGHT, "next request");
    if (can_be_met(desk->field, chosen_request(desk)))
        page_hints_add(hints, CONTROL_ACT, chosen_request(desk)->borrows ? "lend" : "hand over");
}

static void paint_foot(const struct desk *desk, struct strip *strip)
{
    if (desk->offers.count > 1)
        strip_hint(strip, "↑↓", "animal", PRESS_DOWN);
    strip_right(strip, PEN_QUIET, " %d met ", desk->field->home->requests_met);
}

const struct page board_page = {"Wanted", CONTROL_CYCLE, is_offered, begin,
                                handle,   paint,         list_hints, paint_foot};
