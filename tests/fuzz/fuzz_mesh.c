#include <stdlib.h>

#include "view/mesh/mesh.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct mesh mesh;
    struct mesh_error error;
    if (!mesh_decode(&mesh, bytes, size, &error))
        return 0;
    for (int32_t i = 0; i < 3 * mesh.triangle_count; i++)
        if (mesh.triangles[i / 3].corners[i % 3] >= mesh.vertex_count)
            abort();
    mesh_free(&mesh);
    return 0;
}
