/* The question that floats over a level after its end. */
#ifndef WEASELS_UI_PLAY_SCREEN_PROMPTS_H
#define WEASELS_UI_PLAY_SCREEN_PROMPTS_H

#include "ui/play/run/play.h"

void prompt_verdict(struct play *play);

#endif
