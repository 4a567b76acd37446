# Each benchmark is a phony target; docs/performance.md says what it measures.
BENCHMARKS += bench-arcade bench-debugger bench-depth bench-editor bench-herd bench-library \
	bench-pack bench-paddock bench-picture bench-scaling bench-shot bench-simulation \
	bench-solver bench-terminal
EXTRA_PROGRAMS += bench/arcade bench/debugger_cost bench/depth bench/editor bench/herd \
	bench/library bench/paddock bench/picture bench/terminal
EXTRA_DIST += \
	bench/crowd-20.level bench/debugger-cost bench/herd.level bench/pack bench/paddock.ini \
	bench/pan.level bench/scaling bench/shot bench/simulation bench/solver bench/step-back \
	bench/stopwatch.h bench/times.h

player_sources = bench/link.c bench/link.h bench/player.c bench/player.h bench/usage.c bench/usage.h
bench_arcade_SOURCES = bench/arcade.c bench/clients.c bench/clients.h bench/usage.c bench/usage.h
bench_depth_SOURCES = bench/depth.c tests/support/depth.c
bench_herd_SOURCES = bench/herd.c $(player_sources)
bench_paddock_SOURCES = bench/paddock.c $(player_sources)
bench_terminal_SOURCES = bench/terminal.c $(player_sources)
bench_debugger_cost_LDADD = $(weasels_LDADD)
bench_depth_LDADD = $(weasels_LDADD)
bench_editor_LDADD = $(weasels_LDADD)
bench_library_LDADD = libweasels.a $(LIBRARY_LIBS)
bench_picture_LDADD = $(weasels_LDADD)

PACK = $(srcdir)/levels/cc2
PAN_LEVEL = $(srcdir)/bench/pan.level
USUAL_LEVEL = $$(grep -l '^size = 320 168' $(srcdir)/levels/fields/*.level | head -n 1)
ARCADE_LOAD = 40 10 60
with_scratch = scratch=$$(mktemp -d) && trap 'rm -r "$$scratch"' EXIT &&

bench-arcade: weasels$(EXEEXT) bench/arcade$(EXEEXT)
	@$(with_scratch) WEASELS_LEVELS=$(abs_srcdir)/levels \
		bench/arcade ./weasels "$$scratch" $(ARCADE_LOAD)

bench-debugger: bench/debugger_cost$(EXEEXT)
	@$(srcdir)/bench/debugger-cost bench/debugger_cost $(srcdir)/bench/crowd-20.level

bench-depth: bench/depth$(EXEEXT)
	@bench/depth $(srcdir)/levels/fields/*.level

bench-editor: bench/editor$(EXEEXT)
	@bench/editor $(addprefix $(srcdir)/levels/,fields ranch burrows cc2) $(PAN_LEVEL)

bench-herd: weasels$(EXEEXT) bench/herd$(EXEEXT)
	@$(with_scratch) bench/herd ./weasels $(srcdir)/bench/herd.level "$$scratch"

bench-library: bench/library$(EXEEXT)
	@WEASELS_LEVELS=$(srcdir)/levels bench/library burrows/01-down-the-hole cc2/12-the-stronghold \
		fields/01-first-steps fields/33-all-roads-lead-home

bench-pack: weasels$(EXEEXT) bench/debugger_cost$(EXEEXT)
	@$(srcdir)/bench/pack ./weasels bench/debugger_cost "$(PACK)"

bench-paddock: weasels$(EXEEXT) bench/paddock$(EXEEXT)
	@$(with_scratch) WEASELS_LEVELS=$(abs_srcdir)/levels \
		bench/paddock ./weasels $(srcdir)/bench/paddock.ini "$$scratch"

bench-picture: bench/picture$(EXEEXT)
	@bench/picture

bench-scaling bench-shot bench-simulation: weasels$(EXEEXT)
	@$(srcdir)/bench/$(@:bench-%=%) ./weasels

bench-solver: weasels$(EXEEXT)
	@$(srcdir)/bench/solver ./weasels $(srcdir)/levels $(PART)

bench-terminal: weasels$(EXEEXT) bench/terminal$(EXEEXT)
	@$(with_scratch) bench/terminal ./weasels $(PAN_LEVEL) "$(USUAL_LEVEL)" "$$scratch" $(PART)
