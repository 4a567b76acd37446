libweasels_a_SOURCES += \
	%D%/art_names.c %D%/art_names.h \
	%D%/artwork.c %D%/artwork.h \
	%D%/facing.c %D%/facing.h \
	%D%/field_level.c %D%/field_level.h \
	%D%/home_plan.c %D%/home_plan.h \
	%D%/homestead.c %D%/homestead.h \
	%D%/kinds.c %D%/kinds.h \
	%D%/lineage.c %D%/lineage.h \
	%D%/model.c %D%/model.h \
	%D%/placement.h \
	%D%/scene.c %D%/scene.h \
	%D%/traits.c %D%/traits.h \
	%D%/tuning.c %D%/tuning.h \
	%D%/variants.c %D%/variants.h \
	%D%/verbs.c %D%/verbs.h
