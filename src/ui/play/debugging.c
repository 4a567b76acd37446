#include "ui/play/debugging.h"

void debugging_open(struct play *play)
{
    play_say(play, TONE_BAD, "This build has no debugger.");
}

void debugging_forget(struct play *play)
{
    (void)play;
}
