libfront_a_SOURCES += \
	%D%/depth_buffer.c %D%/depth_buffer.h \
	%D%/gait.c %D%/gait.h \
	%D%/horns.c %D%/horns.h \
	%D%/mesh.c %D%/mesh.h \
	%D%/raster.c %D%/raster.h \
	%D%/sculpture.c %D%/sculpture.h \
	%D%/skeleton_sink.h \
	%D%/skin.c %D%/skin.h \
	%D%/stamps.c %D%/stamps.h \
	%D%/tree_rig.c %D%/tree_rig.h \
	%D%/triceratops_rig.c %D%/triceratops_rig.h \
	%D%/vector.h

include %D%/generator/local.mk
