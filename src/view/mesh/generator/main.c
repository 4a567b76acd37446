/* Writes the game's meshes into a folder. `make meshes` runs it on assets/meshes. */
#include <stdio.h>

#include "view/mesh/generator/generator.h"

static bool write_mesh(const char *folder, const char *name, void (*sculpt)(struct sculpture *))
{
    struct sculpture sculpture = {0};
    uint8_t bytes[MESH_LARGEST_FILE];
    sculpt(&sculpture);
    size_t size = sculpture_encode(&sculpture, bytes);

    char path[4096];
    snprintf(path, sizeof path, "%s/%s.mesh", folder, name);
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if (file && fclose(file) != 0)
        written = false;
    if (!written)
        perror(path);
    return written;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "usage: %s FOLDER\n", argv[0]);
        return 2;
    }
    bool written = write_mesh(argv[1], "triceratops", sculpt_triceratops) &&
                   write_mesh(argv[1], "tree", sculpt_tree);
    return written ? 0 : 1;
}
