# One non-recursive build. Each folder lists its own files in a local.mk, where %D% is its path.

# ncurses asks for _XOPEN_SOURCE, which on the BSDs hides all that is not POSIX, such as SIGWINCH.
# NCURSES_WIDECHAR gives its wide characters without that.
AM_CPPFLAGS = -I$(srcdir)/include -I$(srcdir)/src -I$(srcdir)/tests \
	-DNCURSES_WIDECHAR=1 \
	-DLEVELS_DIR='"$(pkgdatadir)/levels"' \
	-DSOURCE_DIR='"$(abs_srcdir)"' -DBUILD_DIR='"$(abs_builddir)"' \
	$(LIBRARY_CFLAGS) $(TESTING_CFLAGS) \
	$(filter-out -D_XOPEN_SOURCE% -D_POSIX_C_SOURCE%,$(FRONT_CFLAGS))
AM_CFLAGS = -std=c11 -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes $(ALLOWED_WARNINGS) $(WERROR)

bin_PROGRAMS = weasels
lib_LIBRARIES = libweasels.a
noinst_LIBRARIES = libfront.a
check_LIBRARIES = libtesting.a
pkginclude_HEADERS = include/weasels/weasels.h

libweasels_a_SOURCES =
libfront_a_SOURCES =
libtesting_a_SOURCES =
weasels_SOURCES =
check_PROGRAMS =
EXTRA_PROGRAMS =
dist_man_MANS = man/weasels.6 man/weasels.3 man/weasels-burrow.5 man/weasels-cc2.5 \
	man/weasels-host.5 man/weasels-level.5 man/weasels-pack.5 man/weasels-ranch.5 \
	man/weasels-scene.5 man/weasels-variants.5 man/weasels-debug.7
TESTS =
AM_TESTS_ENVIRONMENT = export CC='$(CC)'; unset WEASELS_LEVELS WEASELS_PACKS SSH_USER_AUTH SSH_ORIGINAL_COMMAND;
TEST_EXTENSIONS =
CLEANFILES = $(EXTRA_PROGRAMS)
EXTRA_DIST = LICENSE README.md assets debian docs examples levels scripts \
	tests/fixtures tests/fuzz tests/rules
BENCHMARKS =

weasels_LDADD = libfront.a libweasels.a $(FRONT_LIBS) $(LIBRARY_LIBS) -lm
LDADD = libtesting.a $(weasels_LDADD) $(TESTING_LIBS)

include src/local.mk
include tests/local.mk
include bench/local.mk

TESTS += $(check_PROGRAMS)

# Assets are compiled in, so that neither the library nor the game looks for them at run time.
rule_assets = $(sort $(wildcard $(addprefix $(srcdir)/assets/,scenes/*.scene *.variants)))
art_assets = $(sort $(wildcard $(addprefix $(srcdir)/assets/,sprites/* meshes/* themes/* templates/*)))
guide_assets = $(sort $(wildcard $(srcdir)/assets/guide/*.guide))
nodist_libweasels_a_SOURCES = generated/rule_assets.c
nodist_libfront_a_SOURCES = generated/art_assets.c generated/guide_assets.c
CLEANFILES += $(nodist_libweasels_a_SOURCES) $(nodist_libfront_a_SOURCES)
embed = $(MKDIR_P) generated && $(srcdir)/scripts/embed $(basename $(@F)) $(srcdir)/assets

generated/rule_assets.c: $(rule_assets) $(srcdir)/scripts/embed
	$(AM_V_GEN)$(embed) $(rule_assets) >$@.tmp && mv $@.tmp $@
generated/art_assets.c: $(art_assets) $(srcdir)/scripts/embed
	$(AM_V_GEN)$(embed) $(art_assets) >$@.tmp && mv $@.tmp $@
generated/guide_assets.c: $(guide_assets) $(srcdir)/scripts/embed
	$(AM_V_GEN)$(embed) $(guide_assets) >$@.tmp && mv $@.tmp $@

# An uninstalled program finds its levels beside itself.
all-local:
	@test -L uninstalled-levels || $(LN_S) "$(abs_srcdir)/levels" uninstalled-levels
DISTCLEANFILES = uninstalled-levels

install-data-local:
	cd $(srcdir) && for folder in levels/*/ levels/.editions/*/*/; do \
		$(MKDIR_P) "$(DESTDIR)$(pkgdatadir)/$$folder" && \
		$(INSTALL_DATA) $$folder* "$(DESTDIR)$(pkgdatadir)/$$folder" || exit; \
	done
uninstall-local:
	cd $(srcdir) && for file in levels/*/* levels/.editions/*/*/*; do \
		rm -f "$(DESTDIR)$(pkgdatadir)/$$file"; \
	done

# The installed library shows only its wz_ names, so that no other can clash with a program's own.
if HIDES_NAMES
install-exec-hook:
	cd "$(DESTDIR)$(libdir)" && \
	$(CC) -r -nostdlib -o libweasels.o -Wl,--whole-archive libweasels.a -Wl,--no-whole-archive && \
	$(OBJCOPY) --wildcard --keep-global-symbol='wz_*' libweasels.o && rm libweasels.a && \
	$(AR) $(ARFLAGS) libweasels.a libweasels.o && $(RANLIB) libweasels.a && rm libweasels.o
endif

pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = weasels.pc

completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = completion/weasels

# The installed program finds its levels, and so do programs outside the tree that link with the
# library. They are built in a folder of their own, away from uninstalled-levels.
installed_levels = $(DESTDIR)$(pkgdatadir)/levels
first_level = $(installed_levels)/fields/01-first-steps
changed_level = fields/14-stairs-to-nowhere
bot_level = burrows/01-down-the-hole
installed_flags = $(if $(DESTDIR),-I"$(DESTDIR)$(includedir)" -L"$(DESTDIR)$(libdir)") \
	$$(PKG_CONFIG_PATH="$(DESTDIR)$(pkgconfigdir):$$PKG_CONFIG_PATH" \
	   $(PKG_CONFIG) --cflags --libs weasels)
installcheck-local:
	"$(DESTDIR)$(bindir)/weasels" verify fields/01-first-steps
	"$(DESTDIR)$(bindir)/weasels" run $(changed_level) \
		--replay $(srcdir)/tests/fixtures/release-1/$(changed_level).replay | grep '"outcome":"won"'
	rm -rf installchecking && $(MKDIR_P) installchecking
	$(CC) $(CFLAGS) $(srcdir)/examples/referee.c -o installchecking/referee $(installed_flags)
	installchecking/referee "$(first_level).level" "$(first_level).replay"
	$(CC) $(CFLAGS) $(srcdir)/examples/bot.c -o installchecking/bot $(installed_flags)
	WEASELS_LEVELS="$(if $(DESTDIR),$(installed_levels))" \
		installchecking/bot $(bot_level) installchecking/won.replay
	"$(DESTDIR)$(bindir)/weasels" run $(bot_level) --replay installchecking/won.replay | \
		grep '"outcome":"won"'

if !TESTING
check-local:
	@echo 'The tests need Check 0.13 and libvterm 0.1; scripts/test installs them.' >&2; false
endif

deb: dist
	$(srcdir)/scripts/deb $(distdir).tar.gz

FUZZ_SECONDS = 300
fuzz:
	$(srcdir)/scripts/fuzz fuzzing $(FUZZ_SECONDS) $(FUZZ_TARGETS)
coverage:
	$(srcdir)/scripts/coverage covering
clean-local:
	rm -rf fuzzing covering installchecking

# One at a time, so that they do not disturb each other's timings.
bench: all
	@for benchmark in $(BENCHMARKS); do $(MAKE) --no-print-directory $$benchmark || exit; done

# For clang-tidy, clangd and the fuzz targets.
compile_flags.txt: Makefile
	@printf '%s\n' -std=c11 $(DEFS) $(AM_CPPFLAGS) >$@
CLEANFILES += compile_flags.txt header_flags

.PHONY: deb fuzz coverage bench $(BENCHMARKS)
