/* FORWARD */
#include "ui/debugger/picture/overlays.h"
#define xray overlays
#define xray_shoot overlays_shoot
#define xray_free overlays_free
