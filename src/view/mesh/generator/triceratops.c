/* The triceratops, facing along x and standing on y = 0. The head is nearly half of it, so that
 * the frill, horns and beak still have pixels of their own when it is drawn small. */
#include "view/mesh/generator/generator.h"

#include "base/array.h"
#include "view/mesh/triceratops_rig.h"

#define TUBE(rings, sides, surface)                                                                \
    sculpt_tube(sculpture, rings, COUNT_OF(rings), sides, SURFACE_##surface)

static const struct tube_ring body[] = {
    {{-16.8f, 7.6f, 0}, 0, 0},       {{-14.4f, 6.2f, 0}, 0.9f, 0.8f},
    {{-11.8f, 6.1f, 0}, 1.7f, 1.6f}, {{-9.2f, 6.9f, 0}, 3.0f, 2.9f},
    {{-6.6f, 7.4f, 0}, 4.3f, 4.0f},  {{-3.2f, 7.5f, 0}, 4.8f, 4.5f},
    {{0.4f, 7.2f, 0}, 4.4f, 4.2f},   {{3.6f, 7.2f, 0}, 3.4f, 3.3f},
    {{7.5f, 7.6f, 0}, 2.2f, 2.2f},
};

static const struct tube_ring skull[] = {
    {{4.4f, 8.4f, 0}, 0, 0},        {{5.4f, 8.4f, 0}, 3.0f, 2.9f},  {{7.8f, 8.4f, 0}, 3.8f, 3.6f},
    {{10.2f, 8.1f, 0}, 3.2f, 3.0f}, {{12.2f, 7.5f, 0}, 2.2f, 2.1f}, {{13.8f, 7.1f, 0}, 1.8f, 1.6f},
};

static const struct tube_ring beak[] = {
    {{13.3f, 7.2f, 0}, 2.0f, 1.8f},
    {{15.0f, 6.7f, 0}, 1.6f, 1.2f},
    {{15.9f, 5.5f, 0}, 0.8f, 0.6f},
    {{15.8f, 4.0f, 0}, 0, 0},
};

static const struct tube_ring jaw[] = {
    {{6.6f, 5.8f, 0}, 0, 0},        {{8.4f, 5.4f, 0}, 1.5f, 2.7f}, {{11.0f, 5.0f, 0}, 1.2f, 2.1f},
    {{13.4f, 4.9f, 0}, 0.8f, 1.2f}, {{14.8f, 5.2f, 0}, 0, 0},
};

/* Hidden until the jaw drops. */
static const struct tube_ring tongue[] = {
    {{8.6f, 6.4f, 0}, 1.4f, 2.0f},
    {{11.4f, 6.1f, 0}, 0.9f, 1.5f},
    {{13.8f, 5.8f, 0}, 0, 0},
};

static const struct tube_ring brow_horn[] = {
    {{9.0f, 10.6f, 1.9f}, 1.0f, 0.95f},
    {{10.4f, 13.1f, 2.5f}, 0.8f, 0.75f},
    {{12.3f, 15.2f, 3.0f}, 0.6f, 0.55f},
    {{14.8f, 17.6f, 3.2f}, 0, 0},
};

static const struct tube_ring nose_horn[] = {
    {{13.5f, 8.2f, 0}, 1.1f, 0.9f},
    {{14.9f, 9.6f, 0}, 0.75f, 0.65f},
    {{16.4f, 11.6f, 0}, 0, 0},
};

static void sculpt_leg(struct sculpture *sculpture, struct vector hip, float thigh)
{
    const struct tube_ring leg[] = {
        {{hip.x, hip.y + 2.4f, hip.z}, 0, 0},
        {{hip.x, hip.y + 0.6f, hip.z}, thigh, 1.8f},
        {{hip.x, 3.4f, hip.z}, 0.8f * thigh, 1.7f},
        {{hip.x, 1.4f, hip.z}, 1.6f, 1.5f},
        {{hip.x, 0, hip.z}, 1.9f, 1.7f},
        {{hip.x, -0.05f, hip.z}, 0, 0},
    };
    TUBE(leg, 6, LEG);
    for (int32_t i = -1; i <= 1; i++) {
        struct vector out = {wave(0.31f + 0.15f * (float)i), 0, wave(0.06f + 0.15f * (float)i)};
        struct vector root = vector_along((struct vector){hip.x, 0.55f, hip.z}, out, 1.3f);
        struct vector tip = vector_along((struct vector){hip.x, 0.1f, hip.z}, out, 2.5f);
        const struct tube_ring toe[] = {{root, 0.7f, 0.7f}, {tip, 0, 0}};
        TUBE(toe, 3, TOE);
    }
}

/* A point of the frill: `round` is 0 at the top and 1 by the cheek, `out` is 1 at the edge. It
 * flares back like a collar, since a flat plate would vanish when seen from the side. */
static struct vector frill_point(float round, float out, float behind)
{
    float angle = round * 0.34f;
    float reach = out * mix(9.0f, 5.2f, round);
    float up = reach * wave(angle + 0.25f);
    return (struct vector){8.6f - 4.0f * out - 0.32f * up - behind, 8.4f + up,
                           1.05f * reach * wave(angle)};
}

static void sculpt_frill(struct sculpture *sculpture)
{
    enum { SCALLOPS = 5 };
    static const struct {
        float out, behind;
        enum mesh_surface surface; /* as far as the next row */
    } rows[] = {{0.2f, 0, SURFACE_FRILL},
                {0.84f, 0, SURFACE_RIM},
                {1, 0, SURFACE_FRILL},
                {0.3f, 3, SURFACE_FRILL}};

    for (int32_t i = 0; i < SCALLOPS; i++) {
        float from = (float)i / SCALLOPS;
        float to = (float)(i + 1) / SCALLOPS;
        for (size_t row = 0; row + 1 < COUNT_OF(rows); row++) {
            struct vector corners[] = {frill_point(from, rows[row].out, rows[row].behind),
                                       frill_point(from, rows[row + 1].out, rows[row + 1].behind),
                                       frill_point(to, rows[row + 1].out, rows[row + 1].behind),
                                       frill_point(to, rows[row].out, rows[row].behind)};
            sculpt_quad(sculpture, corners, rows[row].surface);
        }
        const struct tube_ring stud[] = {{frill_point((from + to) / 2, 0.94f, 0), 1.1f, 1.1f},
                                         {frill_point((from + to) / 2, 1.19f, 0), 0, 0}};
        TUBE(stud, 4, RIM);
    }
}

/* `round` goes once about the line of sight, from the front; `back` is 0 at the pupil's middle. */
static struct vector eye_point(float round, float back)
{
    struct vector on_ball = {wave(back) * wave(round + 0.25f), 1.15f * wave(back) * wave(round),
                             wave(back + 0.25f)};
    return vector_along(TRICERATOPS_EYE, quaternion_rotate(quaternion_aim(-0.4f, 0, 0), on_ball),
                        1.45f);
}

/* The back of the ball is the lid, so that rolling the eye down closes it. */
static void sculpt_eye(struct sculpture *sculpture)
{
    enum { SIDES = 8 };
    static const float rows[] = {0, 0.115f, 0.21f, 0.35f, 0.5f};
    static const enum mesh_surface surfaces[] = {SURFACE_PUPIL, SURFACE_EYE, SURFACE_EYELID,
                                                 SURFACE_EYELID};
    for (size_t row = 0; row < COUNT_OF(surfaces); row++)
        for (int32_t side = 0; side < SIDES; side++) {
            float from = (float)side / SIDES;
            float to = (float)(side + 1) / SIDES;
            struct vector corners[] = {eye_point(from, rows[row]), eye_point(from, rows[row + 1]),
                                       eye_point(to, rows[row + 1]), eye_point(to, rows[row])};
            sculpt_quad(sculpture, corners, surfaces[row]);
        }
}

void sculpt_triceratops(struct sculpture *sculpture)
{
    TUBE(body, 10, HIDE);
    sculpt_leg(sculpture, TRICERATOPS_HIP, 2.8f);
    sculpt_leg(sculpture, TRICERATOPS_SHOULDER, 2.2f);
    TUBE(skull, 10, FACE);
    TUBE(beak, 6, BEAK);
    TUBE(jaw, 6, JAW);
    TUBE(tongue, 4, MOUTH);
    TUBE(brow_horn, 5, BROW_HORN);
    TUBE(nose_horn, 6, NOSE_HORN);
    sculpt_frill(sculpture);
    sculpt_eye(sculpture);
}
