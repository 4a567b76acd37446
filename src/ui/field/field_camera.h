/* What a field asks of the play screen's camera. */
#ifndef WEASELS_UI_FIELD_FIELD_CAMERA_H
#define WEASELS_UI_FIELD_FIELD_CAMERA_H

#include "ui/play/run/camera_brief.h"

struct camera_brief field_camera_brief(const void *context);

#endif
