/* The questions that float over a level: after its end, and when a hint is asked for. */
#ifndef WEASELS_UI_PLAY_SCREEN_PROMPTS_H
#define WEASELS_UI_PLAY_SCREEN_PROMPTS_H

#include "ui/play/run/play.h"

void prompt_verdict(struct play *play);
void prompt_hint(struct play *play);

#endif
