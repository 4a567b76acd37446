#include "view/ranch/bearing.h"

#include "base/geometry.h"

void posture_add_bearing(struct posture *posture, enum temper temper)
{
    switch (temper) {
    case TEMPER_PLAYFUL: /* rump and tail up, and laughing */
        posture->hop += 0.4f;
        posture->rear -= 0.08f;
        posture->nod += 0.16f;
        posture->jaw += 0.85f;
        posture->tail_lift += 0.55f;
        break;
    case TEMPER_SHY: /* making itself small, and looking up from under its brows */
        posture->hop += 0.4f;
        posture->crouch += 0.45f;
        posture->nod = -0.16f;
        posture->tail_lift = -0.3f;
        posture->tail_swing += 0.6f;
        posture->look_up = 1;
        break;
    case TEMPER_BOLD: /* head high, and feet planted wide */
        posture->hop -= 0.2f;
        posture->rear += 0.09f;
        posture->nod += 0.12f;
        posture->tail_lift += 0.1f;
        posture->paddle += 0.3f;
        break;
    case TEMPER_CALM:
    case TEMPER_COUNT:
        break;
    }
}

/* Rises to 1 and falls again in the last `length` tics of each IDLE_PERIOD; otherwise 0. */
static float spell(int32_t tic, int32_t length)
{
    enum { EASING = 8 };
    int32_t into = tic % IDLE_PERIOD - (IDLE_PERIOD - length);
    return ease((float)min32(into, length - into) / EASING);
}

static float beat(int32_t tic, int32_t period)
{
    return wave((float)(tic % period) / (float)period);
}

void posture_add_habit(struct posture *posture, enum temper temper, int32_t tic)
{
    /* In steps, so that one that stands costs the terminal little. */
    tic -= tic % 2;
    switch (temper) {
    case TEMPER_PLAYFUL: /* it wags, and bounces on the spot */
        posture->tail_lift += 0.16f * beat(tic, 12);
        posture->hop += 3 * spell(tic, 40) * fmaxf(0, beat(tic, 12));
        posture->paddle += 0.6f * spell(tic, 40) * fmaxf(0, beat(tic, 12));
        break;
    case TEMPER_SHY: /* it ducks, and shuts its eyes */
        posture->crouch += 0.35f * spell(tic, 40);
        posture->nod -= 0.12f * spell(tic, 40);
        posture->eyelids += spell(tic, 40);
        break;
    case TEMPER_BOLD: /* it paws the ground */
        posture->paw += spell(tic, 44) * (0.6f + 0.4f * beat(tic, 12));
        posture->nod -= 0.15f * spell(tic, 44);
        break;
    case TEMPER_CALM: /* it looks round at the player */
    case TEMPER_COUNT:
        posture->glance += 0.6f * spell(tic, 60);
        break;
    }
}
