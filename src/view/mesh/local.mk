libfront_a_SOURCES += \
	src/view/mesh/gait.c src/view/mesh/gait.h \
	src/view/mesh/mesh.c src/view/mesh/mesh.h \
	src/view/mesh/raster.c src/view/mesh/raster.h \
	src/view/mesh/samples.c src/view/mesh/samples.h \
	src/view/mesh/skin.c src/view/mesh/skin.h \
	src/view/mesh/tree_rig.c src/view/mesh/tree_rig.h \
	src/view/mesh/triceratops_rig.c src/view/mesh/triceratops_rig.h \
	src/view/mesh/vector.h

generator_sources = \
	src/view/mesh/generator/sculpture.c src/view/mesh/generator/sculpture.h \
	src/view/mesh/generator/tree.c \
	src/view/mesh/generator/triceratops.c
libtesting_a_SOURCES += $(generator_sources)

EXTRA_PROGRAMS += generate-meshes
generate_meshes_SOURCES = src/view/mesh/generator/main.c $(generator_sources)
generate_meshes_LDADD = -lm

# The meshes are committed; test_mesh fails when they lag behind the generator.
meshes: generate-meshes$(EXEEXT)
	./generate-meshes $(srcdir)/assets/meshes
.PHONY: meshes

check_PROGRAMS += tests/mesh/test_mesh tests/mesh/test_raster tests/mesh/test_rig
