libfront_a_SOURCES += \
	src/debug/batch.c src/debug/batch.h \
	src/debug/breaking.c \
	src/debug/breakpoint.c src/debug/breakpoint.h \
	src/debug/breakpoint_hits.c \
	src/debug/charting.c \
	src/debug/commands.c src/debug/commands.h \
	src/debug/completion.c src/debug/completion.h \
	src/debug/condition.c src/debug/condition.h \
	src/debug/cursor.c src/debug/cursor.h \
	src/debug/debugger.c src/debug/debugger.h \
	src/debug/diagram.c src/debug/diagram.h \
	src/debug/diagram_arrows.c src/debug/diagram_arrows.h \
	src/debug/diagram_layout.c src/debug/diagram_layout.h \
	src/debug/diagram_plan.c src/debug/diagram_plan.h \
	src/debug/difference.c src/debug/difference.h \
	src/debug/chart.c src/debug/chart.h \
	src/debug/editing.c \
	src/debug/explaining.c \
	src/debug/filing.c \
	src/debug/journal.c src/debug/journal.h \
	src/debug/moment.c src/debug/moment.h \
	src/debug/moving.c \
	src/debug/name_list.c src/debug/name_list.h \
	src/debug/overview.c src/debug/overview.h \
	src/debug/path.c src/debug/path.h \
	src/debug/reply.c src/debug/reply.h \
	src/debug/run_files.c src/debug/run_files.h \
	src/debug/scan.c src/debug/scan.h \
	src/debug/script.c src/debug/script.h \
	src/debug/search.c src/debug/search.h \
	src/debug/showing.c \
	src/debug/turning_point.c src/debug/turning_point.h \
	src/debug/value.c src/debug/value.h \
	src/ui/debugger/debugger_screen.c src/ui/debugger/debugger_screen.h \
	src/ui/debugger/desk.c src/ui/debugger/desk.h \
	src/ui/debugger/inspector_pane.c \
	src/ui/debugger/keys.c src/ui/debugger/keys.h \
	src/ui/debugger/layout.c src/ui/debugger/layout.h \
	src/ui/debugger/lens.c src/ui/debugger/lens.h \
	src/ui/debugger/machine_pane.c \
	src/ui/debugger/painting.c \
	src/ui/debugger/panes.h \
	src/ui/debugger/prompt.c src/ui/debugger/prompt.h \
	src/ui/debugger/phases_pane.c \
	src/ui/debugger/probes_pane.c \
	src/ui/debugger/timeline_pane.c \
	src/ui/debugger/transcript.c src/ui/debugger/transcript.h \
	src/ui/debugger/world_pane.c \
	src/ui/debugger/xray.c src/ui/debugger/xray.h

weasels_SOURCES += src/cli/debug.c src/cli/diff.c src/cli/test.c \
	src/cli/scripted.c src/cli/scripted.h
dist_man_MANS += man/weasels-debug.7

libtesting_a_SOURCES += tests/debug/session.c tests/debug/session.h
check_PROGRAMS += \
	tests/debug/test_asking tests/debug/test_diagram tests/debug/test_screen \
	tests/debug/test_scripts tests/debug/test_stepping tests/debug/test_wandering

# Runs every .wtest script under tests/rules.
TESTS += tests/debug/rules
EXTRA_DIST += tests/debug/levels tests/debug/rules tests/rules
