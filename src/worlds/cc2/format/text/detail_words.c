#include "worlds/cc2/format/text/detail_words.h"

#include <string.h>

#include "base/table.h"

const char *const cc2_colour_names[] = {"green", "pink", "yellow", "blue", NULL};
NAMES_END(cc2_colour_names, CC2_COLOUR_COUNT);

/* These letters would part words or begin a comment, and so go by name. */
static const char named_letters[] = " #,;";
static const char *const letter_names[] = {"space", "hash", "comma", "semicolon", NULL};
NAMES_END(letter_names, sizeof named_letters - 1);

/* 0 if it is not such a word. */
static uint8_t sides_of_word(const char *word)
{
    int32_t named = names_find(direction_names, word);
    if (named >= 0)
        return (uint8_t)DIRECTION_BIT(named);
    const char *letters = directions_letters(ALL_SIDES);
    uint8_t sides = 0;
    for (; *word; word++) {
        const char *letter = strchr(letters, text_lower(*word));
        if (!letter)
            return 0;
        sides |= (uint8_t)DIRECTION_BIT(letter - letters);
    }
    return sides;
}

uint8_t cc2_sides_parse(struct words *words, const char *owner)
{
    if (!words_remain(words))
        words_fail(words, "%s needs sides: letters of urdl, as in '%s lr'", owner, owner);
    uint8_t sides = sides_of_word(words_word(words, "the sides"));
    if (!sides)
        words_fail(words, "%s needs sides, not '%.40s': letters of urdl, as in '%s lr'", owner,
                   words->word, owner);
    return sides;
}

static uint8_t parse_letter(struct words *words)
{
    int32_t arrow = words_optional(words, direction_names);
    if (arrow >= 0)
        return (uint8_t)(CC2_FIRST_ARROW_LETTER + arrow);
    int32_t named = words_optional(words, letter_names);
    if (named >= 0)
        return (uint8_t)named_letters[named];
    const char *word = words_remain(words) ? words_word(words, "the letter") : "";
    uint8_t letter = (uint8_t)(*word >= 'a' && *word <= 'z' ? *word - 'a' + 'A' : *word);
    if (strlen(word) != 1 || letter > CC2_LAST_LETTER)
        words_fail(words, "letter needs one ASCII character from ! to _, a direction, or space, "
                          "hash, comma or semicolon");
    return letter;
}

static void put_letter(FILE *stream, uint8_t letter)
{
    const char *named = strchr(named_letters, letter);
    if (letter < ' ')
        fprintf(stream, " %s", direction_names[letter - CC2_FIRST_ARROW_LETTER]);
    else if (named)
        fprintf(stream, " %s", letter_names[named - named_letters]);
    else
        fprintf(stream, " %c", letter);
}

/* Takes the next word only if it names a track, with its sides in either order. */
static int32_t optional_track(struct words *words)
{
    static const char *const reversed[] = {"ru", "rd", "ld", "lu", "rl", "du", NULL};
    NAMES_END(reversed, CC2_TRACK_COUNT);
    int32_t track = words_optional(words, cc2_track_names);
    return track >= 0 ? track : words_optional(words, reversed);
}

static uint8_t parse_switch(struct words *words)
{
    if (words_number_follows(words))
        return (uint8_t)words_number(words, "the switch's number", 0, CC2_LAST_SWITCH_SETTING);
    int32_t track = optional_track(words);
    return (uint8_t)(track >= 0 ? track
                                : words_choice(words, "the switch's track", cc2_track_names));
}

static void parse_railroad(struct words *words, struct cc2_tile *tile)
{
    for (;;) {
        int32_t track = optional_track(words);
        if (track >= 0) {
            tile->tracks |= (uint8_t)(1 << track);
        } else if (words_accept(words, "switch")) {
            tile->has_switch = true;
            tile->track = parse_switch(words);
        } else if (words_accept(words, "heading")) {
            tile->facing = (uint8_t)words_choice(words, "the heading", direction_names);
        } else {
            return;
        }
    }
}

static void put_railroad(FILE *stream, const struct cc2_tile *tile)
{
    for (enum cc2_track track = 0; track < CC2_TRACK_COUNT; track++)
        if (tile->tracks >> track & 1)
            fprintf(stream, " %s", cc2_track_names[track]);
    if (tile->has_switch && tile->track < CC2_TRACK_COUNT)
        fprintf(stream, " switch %s", cc2_track_names[tile->track]);
    else if (tile->has_switch)
        fprintf(stream, " switch %d", tile->track);
    if (tile->facing != DIRECTION_UP)
        fprintf(stream, " heading %s", direction_names[tile->facing]);
}

void cc2_details_parse(struct words *words, struct cc2_tile *tile)
{
    switch (tile->terrain) {
    case CC2_LETTER:
        tile->mark = parse_letter(words);
        break;
    case CC2_CUSTOM_FLOOR:
    case CC2_CUSTOM_WALL:
        tile->mark = (uint8_t)max32(words_optional(words, cc2_colour_names), CC2_GREEN);
        break;
    case CC2_CLONE_MACHINE:
        if (words_accept(words, "arrows"))
            tile->mark = cc2_sides_parse(words, "arrows");
        break;
    case CC2_COUNTER_GATE:
        if (words_number_follows(words))
            tile->mark = (uint8_t)words_number(words, "the count", 0, CC2_COUNTER_DIGITS - 1);
        break;
    case CC2_RAILROAD:
        parse_railroad(words, tile);
        break;
    default:
        if (cc2_terrain_is_gate(tile->terrain))
            tile->facing = (uint8_t)words_choice(words, "the gate's direction", direction_names);
    }
}

void cc2_details_put(FILE *stream, const struct cc2_tile *tile)
{
    switch (tile->terrain) {
    case CC2_LETTER:
        put_letter(stream, tile->mark);
        break;
    case CC2_CUSTOM_FLOOR:
    case CC2_CUSTOM_WALL:
        fprintf(stream, " %s", cc2_colour_names[tile->mark]);
        break;
    case CC2_CLONE_MACHINE:
        if (tile->mark)
            fprintf(stream, " arrows %s", directions_letters(tile->mark));
        break;
    case CC2_COUNTER_GATE:
        fprintf(stream, " %d", tile->mark);
        break;
    case CC2_RAILROAD:
        put_railroad(stream, tile);
        break;
    default:
        if (cc2_terrain_is_gate(tile->terrain))
            fprintf(stream, " %s", direction_names[tile->facing]);
    }
}
