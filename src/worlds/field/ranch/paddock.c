#include "worlds/field/ranch/paddock.h"

const struct plot *paddock_plot(const struct field *field)
{
    return &field->level->home.plots[field->home->plots - 1];
}

struct box paddock_floor(const struct field *field)
{
    struct point corner = field->level->home.corner;
    int32_t left = corner.x + TRICERATOPS_MOUTH;
    return (struct box){left, corner.y, paddock_plot(field)->right - TRICERATOPS_MOUTH - left + 1,
                        1};
}

int32_t paddock_count(const struct field *field)
{
    int32_t count = 0;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_on_show(field, i);
        if (animal)
            count++;
    }
    return count;
}

bool paddock_is_full(const struct field *field)
{
    return paddock_count(field) >= paddock_plot(field)->capacity;
}

int32_t paddock_free_nests(const struct field *field)
{
    int32_t running = 0;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal && triceratops_state(animal) == TRICERATOPS_RUNNING)
            running++;
    }
    return max32(0,
                 paddock_plot(field)->nests - field_count_objects(field, KIND_EGG) - running / 2);
}

static int32_t room_at(const struct field *field, int32_t x)
{
    int32_t room = INT32_MAX;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_on_show(field, i);
        if (animal)
            room = min32(room, abs32(actor_at(&animal->actor).x - x));
    }
    return room;
}

struct point paddock_open_spot(const struct field *field)
{
    enum { STEP = 8 };
    struct box floor = paddock_floor(field);
    int32_t best = floor.left;
    int32_t most_room = room_at(field, best);
    for (int32_t x = floor.left + STEP; x < floor.left + floor.width; x += STEP) {
        int32_t room = room_at(field, x);
        if (room > most_room) {
            best = x;
            most_room = room;
        }
    }
    return (struct point){best, floor.top};
}

void purse_add(struct homestead *home, int32_t coins)
{
    home->coins = min32(home->coins + coins, MOST_COINS);
}
