/* Space for meshes: x is forward, y is up and z is to the right, in world pixels. */
#ifndef WEASELS_VIEW_MESH_VECTOR_H
#define WEASELS_VIEW_MESH_VECTOR_H

#include <math.h>

#define HALF_TURN 3.14159265f
#define FULL_TURN (2 * HALF_TURN)

struct vector {
    float x, y, z;
};

/* A rotation, when its length is 1. */
struct quaternion {
    float w, x, y, z;
};

/* Where the three axes and the origin go. */
struct transform {
    struct vector x, y, z, origin;
};

static inline float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

static inline float limit(float value, float low, float high)
{
    return value < low ? low : value > high ? high : value;
}

/* Goes from 0 to 1 as `share` does, starting and stopping gently. */
static inline float ease(float share)
{
    share = limit(share, 0, 1);
    return share * share * (3 - 2 * share);
}

/* A sine whose period is 1. */
static inline float wave(float cycles)
{
    return sinf(cycles * FULL_TURN);
}

static inline struct vector vector_add(struct vector a, struct vector b)
{
    return (struct vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline struct vector vector_subtract(struct vector a, struct vector b)
{
    return (struct vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline struct vector vector_scale(struct vector a, float factor)
{
    return (struct vector){a.x * factor, a.y * factor, a.z * factor};
}

/* `from`, moved `distance` times along `direction`. */
static inline struct vector vector_along(struct vector from, struct vector direction,
                                         float distance)
{
    return vector_add(from, vector_scale(direction, distance));
}

static inline float vector_dot(struct vector a, struct vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline struct vector vector_cross(struct vector a, struct vector b)
{
    return (struct vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float vector_length(struct vector a)
{
    return sqrtf(vector_dot(a, a));
}

/* The zero vector stays as it is. */
static inline struct vector vector_unit(struct vector a)
{
    float length = vector_length(a);
    return length > 0 ? vector_scale(a, 1 / length) : a;
}

/* The rotation that does `b` and then `a`. */
static inline struct quaternion quaternion_times(struct quaternion a, struct quaternion b)
{
    return (struct quaternion){a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
                               a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                               a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                               a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w};
}

/* In radians: rolls the top to the right, pitches the front up, then yaws it to the right. */
static inline struct quaternion quaternion_aim(float yaw, float pitch, float roll)
{
    struct quaternion about_y = {cosf(yaw / 2), 0, -sinf(yaw / 2), 0};
    struct quaternion about_z = {cosf(pitch / 2), 0, 0, sinf(pitch / 2)};
    struct quaternion about_x = {cosf(roll / 2), sinf(roll / 2), 0, 0};
    return quaternion_times(about_y, quaternion_times(about_z, about_x));
}

static inline struct vector quaternion_rotate(struct quaternion rotation, struct vector a)
{
    struct vector axis = {rotation.x, rotation.y, rotation.z};
    struct vector twice = vector_scale(vector_cross(axis, a), 2);
    return vector_add(vector_along(a, twice, rotation.w), vector_cross(axis, twice));
}

static inline struct vector transform_direction(const struct transform *by, struct vector a)
{
    return vector_along(vector_along(vector_scale(by->x, a.x), by->y, a.y), by->z, a.z);
}

static inline struct vector transform_point(const struct transform *by, struct vector a)
{
    return vector_add(by->origin, transform_direction(by, a));
}

#endif
