#include "view/mesh/skin.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/assets.h"
#include "base/must.h"
#include "view/mesh/stamps.h"
#include "worlds/field/format/mesh_file.h"
#include "worlds/field/level/variants.h"

enum { WARDROBE_SIZE = MOST_VARIANTS };

/* Skins are costly to make, so the latest are kept. They go by content, and outlast their level. */
struct wardrobe {
    struct skin skins[WARDROBE_SIZE];
    size_t made;
};

static float distance_to_bone(const struct bone *bone, struct vector at)
{
    struct vector axis = vector_subtract(bone->to, bone->from);
    struct vector offset = vector_subtract(at, bone->from);
    float share = limit(vector_dot(offset, axis) / vector_dot(axis, axis), 0, 1);
    return vector_length(vector_along(offset, axis, -share));
}

/* A steep fall with distance keeps limbs firm, and still blends them at the joints. */
static float pull(const struct bone *bone, const struct mesh_vertex *vertex)
{
    if (!(bone->moves & 1U << vertex->surface))
        return 0;
    return powf(0.05f + distance_to_bone(bone, vertex->at) / bone->girth, -5);
}

static struct influence weigh(const struct skeleton *skeleton, const struct mesh_vertex *vertex)
{
    struct influence best = {{0, 0}, {0, 0}};
    for (int32_t i = 0; i < skeleton->count; i++) {
        float weight = pull(&skeleton->bones[i], vertex);
        if (weight > best.weights[0]) {
            best = (struct influence){{(uint8_t)i, best.bones[0]}, {weight, best.weights[0]}};
        } else if (weight > best.weights[1]) {
            best.bones[1] = (uint8_t)i;
            best.weights[1] = weight;
        }
    }
    /* What no bone claims goes with the first. */
    float total = best.weights[0] + best.weights[1];
    best.weights[1] = total > 0 ? best.weights[1] / total : 0;
    best.weights[0] = 1 - best.weights[1];
    return best;
}

static float distance_to_spine(const struct skeleton *skeleton, struct vector at)
{
    float least = INFINITY;
    for (int32_t i = 0; i < skeleton->count; i++)
        if (skeleton->bones[i].moves & SURFACE_BIT(HIDE))
            least = fminf(least, distance_to_bone(&skeleton->bones[i], at));
    return least;
}

static void dress(struct skin *skin, const struct skeleton *skeleton, const struct model *model,
                  const struct mesh *usual)
{
    *skin = (struct skin){.skeleton = skeleton, .identity = model->identity};
    mesh_build(&skin->mesh, model, usual);
    skin->influences = must_allocate((size_t)skin->mesh.vertex_count, sizeof *skin->influences);
    float *depths = must_allocate((size_t)skin->mesh.vertex_count, sizeof *depths);
    for (int32_t i = 0; i < skin->mesh.vertex_count; i++) {
        skin->influences[i] = weigh(skeleton, &skin->mesh.vertices[i]);
        depths[i] = distance_to_spine(skeleton, skin->mesh.vertices[i].at);
    }
    skin->horn_parts = horns_find(&skin->mesh, depths);
    free(depths);
}

static void undress(struct skin *skin)
{
    mesh_free(&skin->mesh);
    free(skin->influences);
    free(skin->horn_parts);
}

void skin_load(struct skin *skin, const char *asset_name, const struct skeleton *skeleton)
{
    const struct asset *asset = asset_find(art_assets, asset_name);
    struct problems problems = {0};
    struct model *model =
        asset ? model_parse(asset_name, asset->bytes, asset->size, &problems) : NULL;
    if (!model) {
        fprintf(stderr, "assets/%s\n", asset ? problems_first(&problems) : asset_name);
        abort();
    }
    dress(skin, skeleton, model, NULL);
    skin->wardrobe = must_allocate(1, sizeof *skin->wardrobe);
    skin->stamps = stamp_store_new();
    model_free(model);
}

void skin_free(struct skin *skin)
{
    for (size_t i = 0; i < WARDROBE_SIZE; i++)
        undress(&skin->wardrobe->skins[i]);
    free(skin->wardrobe);
    stamp_store_free(skin->stamps);
    undress(skin);
    *skin = (struct skin){0};
}

const struct skin *skin_in_place_of(const struct skin *usual, const struct model *model)
{
    struct wardrobe *wardrobe = usual->wardrobe;
    if (!model)
        return usual;
    for (size_t i = 0; i < WARDROBE_SIZE && i < wardrobe->made; i++)
        if (wardrobe->skins[i].identity == model->identity)
            return &wardrobe->skins[i];
    size_t oldest = wardrobe->made++ % WARDROBE_SIZE;
    undress(&wardrobe->skins[oldest]);
    dress(&wardrobe->skins[oldest], usual->skeleton, model, &usual->mesh);
    wardrobe->skins[oldest].stamps = usual->stamps;
    return &wardrobe->skins[oldest];
}

struct vector skin_vertex(const struct skin *skin, const struct stance *stance, int32_t index)
{
    const struct influence *influence = &skin->influences[index];
    const struct horn_part *part = skin->horn_parts ? &skin->horn_parts[index] : NULL;
    struct vector rest = skin->mesh.vertices[index].at;
    if (part && part->share > 0)
        rest = vector_add(rest, horn_shift(part, stance->horns[part->place]));
    struct vector sum = {0, 0, 0};
    for (int32_t i = 0; i < BONES_PER_VERTEX && influence->weights[i] > 0; i++) {
        const struct transform *bone = &stance->bones[influence->bones[i]];
        sum = vector_along(sum, transform_point(bone, rest), influence->weights[i]);
    }
    return sum;
}

struct transform joint_transform(const struct joint *joint, struct vector pivot)
{
    struct transform transform = {
        .x = quaternion_rotate(joint->turn, (struct vector){joint->scale, 0, 0}),
        .y = quaternion_rotate(joint->turn, (struct vector){0, joint->scale, 0}),
        .z = quaternion_rotate(joint->turn, (struct vector){0, 0, joint->scale}),
    };
    transform.origin =
        vector_subtract(vector_add(pivot, joint->shift), transform_direction(&transform, pivot));
    return transform;
}

void skeleton_pose(const struct skeleton *skeleton, const struct joint *joints,
                   const struct transform *placing, struct stance *stance)
{
    assert(skeleton->count <= SKELETON_MOST_BONES);
    *stance = (struct stance){0};
    for (int32_t i = 0; i < skeleton->count; i++) {
        const struct bone *bone = &skeleton->bones[i];
        const struct transform *parent =
            bone->parent == NO_PARENT ? placing : &stance->bones[bone->parent];
        struct transform own = joint_transform(&joints[i], bone->from);
        stance->bones[i] = (struct transform){
            transform_direction(parent, own.x), transform_direction(parent, own.y),
            transform_direction(parent, own.z), transform_point(parent, own.origin)};
    }
}
