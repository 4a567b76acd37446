libfront_a_SOURCES += \
	%D%/cc2_hud.c %D%/cc2_hud.h \
	%D%/cc2_layout.c %D%/cc2_layout.h \
	%D%/cc2_mode.c %D%/cc2_mode.h \
	%D%/cc2_rules.c %D%/cc2_rules.h \
	%D%/cc2_screen.c %D%/cc2_screen.h \
	%D%/cc2_stage.c %D%/cc2_stage.h \
	%D%/hint_pane.c \
	%D%/legend_pane.c \
	%D%/map_pane.c \
	%D%/safe_ground.c %D%/safe_ground.h \
	%D%/side_panel.c \
	%D%/things.c %D%/things.h
