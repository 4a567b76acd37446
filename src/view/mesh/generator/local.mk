# The meshes are committed; test_mesh fails when they lag behind the generator.
generator_sources = %D%/encoding.c %D%/generator.h %D%/tree.c %D%/triceratops.c
libtesting_a_SOURCES += $(generator_sources)
EXTRA_PROGRAMS += generate-meshes
generate_meshes_SOURCES = %D%/main.c $(generator_sources)
generate_meshes_LDADD = libfront.a -lm

meshes: generate-meshes$(EXEEXT)
	./generate-meshes $(srcdir)/assets/meshes
.PHONY: meshes
