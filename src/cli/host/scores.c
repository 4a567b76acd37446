#include "cli/host/scores.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/ranking.h"
#include "arcade/records/publications.h"
#include "base/must.h"
#include "cli/common/report.h"
#include "lookup/shelf.h"
#include "profile/catalogue.h"
#include "profile/level_summary.h"
#include "ui/modes.h"
#include "ui/play/run/score_table.h"

/* A published level also goes by its folder, "made_here/12". */
static bool is_named(const char *name, const char *asked)
{
    char *within = must(path_format("%s/%s", asked, path_file_name(name)));
    bool is_same = text_same(name, asked) ||
                   (publication_number_of(name) != NOT_PUBLISHED && text_same(name, within));
    free(within);
    return is_same;
}

static bool is_called(const char *name, const char *asked)
{
    struct level_summary summary = level_summary_of(name);
    bool is_same = text_same(summary.title, asked) || text_same(path_file_name(name), asked);
    level_summary_free(&summary);
    return is_same;
}

/* PACK:12, of a pack that is installed. */
static char *find_in_pack(const char *asked)
{
    const char *colon = strrchr(asked, ':');
    char *pack = colon ? must(strndup(asked, (size_t)(colon - asked))) : NULL;
    char *folder = pack ? shelf_installed_folder(pack) : NULL;
    bool is_numbered = folder && !colon[1 + strspn(colon + 1, "0123456789.")];
    char *name = is_numbered ? must(path_format("%s%s", folder, colon)) : NULL;
    free(folder);
    free(pack);
    return name;
}

/* To be freed; or NULL. Of levels with one title, the game's own comes first. */
static char *find_level(const char *asked)
{
    struct path_list names = {0};
    catalogue_list(&names);
    const char *found = NULL;
    for (size_t i = 0; !found && i < names.count; i++)
        found = is_named(names.items[i], asked) ? names.items[i] : NULL;
    for (size_t i = 0; !found && i < names.count; i++)
        found = is_called(names.items[i], asked) ? names.items[i] : NULL;
    char *name = found && arcade_shares_level(found) ? must(strdup(found)) : find_in_pack(asked);
    path_list_free(&names);
    return name;
}

/* The nickname goes last, since its width is the terminal's to say. */
static int print_board(struct scoreboard *board, const struct level *level, const char *fault)
{
    if (fault)
        return cli_fail("%s", fault);
    const struct play_mode *mode = level ? play_mode_among(play_modes, level->world) : NULL;
    static const char row_format[] = "%5s  %-20s  %-20s  %s";
    cli_say("%s", level ? level->title : "Overall");
    if (board->count == 0)
        cli_say("Nobody is ranked yet.");
    else
        cli_say(row_format, "place", "result", level ? "date" : "won", "player");
    for (size_t i = 0; i < board->count; i++) {
        const struct score_row *row = &board->rows[i];
        char place[16];
        snprintf(place, sizeof place, "%d", row->place);
        cli_say(row_format, place, score_row_result(row, mode, level).text,
                score_row_detail(row).text, row->account.nickname.text);
    }
    scoreboard_free(board);
    return EXIT_FINE;
}

int scores_print(const struct arcade *arcade, const char *asked)
{
    struct scoreboard board = {0};
    ranking_judge_all(arcade);
    if (!asked)
        return print_board(&board, NULL, ranking_overall(arcade, &board));

    struct problems ignored = {0};
    char *name = find_level(asked);
    struct level *level = name ? catalogue_load(name, &ignored) : NULL;
    int status = level ? print_board(&board, level, ranking_of_level(arcade, name, level, &board))
                       : cli_fail("no level here is called '%.80s'; give its title, or a name such "
                                  "as fields/01-first-steps",
                                  asked);
    level_free(level);
    problems_clear(&ignored);
    free(name);
    return status;
}
