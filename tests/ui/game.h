/* The real game on a pseudo-terminal, with the player's folders in the scratch folder. */
#ifndef WEASELS_TESTS_UI_GAME_H
#define WEASELS_TESTS_UI_GAME_H

#include "support/pty.h"
#include "ui/driver.h"

#define GAME (BUILD_DIR "/weasels")

extern const char *const backend_options[2];

/* Makes FLAME_LEVEL the player's level "own/test", and starts the command. */
struct pty *game_start(struct pty_options options);

/* Waits until a file under the scratch folder holds the text. */
void game_wait_for_file(struct pty *pty, const char *name, const char *text);

void assert_file_has(const char *name, const char *text);

#endif
