libweasels_a_SOURCES += \
	%D%/actor.c %D%/actor.h \
	%D%/field.c %D%/field.h \
	%D%/lineage_attributes.c %D%/lineage_attributes.h
