#include "view/picture.h"                       /* FORWARD */
#define anatomist skeleton_sink                 /* FORWARD */
#define ANATOMY_SCALE SKELETON_SCALE            /* FORWARD */
#define picture_anatomy picture_report_skeleton /* FORWARD */
