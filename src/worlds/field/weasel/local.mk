libweasels_a_SOURCES += \
	%D%/activities.h \
	%D%/airborne.c \
	%D%/blockers.c %D%/blockers.h \
	%D%/decisions.c \
	%D%/doors.c %D%/doors.h \
	%D%/exits.c %D%/exits.h \
	%D%/near_misses.c %D%/near_misses.h \
	%D%/stair_requests.c %D%/stair_requests.h \
	%D%/tasks.c \
	%D%/trunk.c %D%/trunk.h \
	%D%/walking.c \
	%D%/weasel.c %D%/weasel.h \
	%D%/weasel_machine.c \
	%D%/weasel_type.c
