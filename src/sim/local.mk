libweasels_a_SOURCES += \
	%D%/attribute.c %D%/attribute.h \
	%D%/clock.c %D%/clock.h \
	%D%/command.c %D%/command.h \
	%D%/debug_shape.h \
	%D%/digest.c %D%/digest.h \
	%D%/entity.c %D%/entity.h \
	%D%/event.h \
	%D%/fixed.c %D%/fixed.h \
	%D%/level.c %D%/level.h \
	%D%/listing.h \
	%D%/machine.c %D%/machine.h \
	%D%/random.h \
	%D%/sim.c %D%/sim.h \
	%D%/world.h
