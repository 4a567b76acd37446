libfront_a_SOURCES += \
	src/view/anatomy.h src/view/ranch/anatomy.c \
	src/view/ranch/animals.h \
	src/view/ranch/body_language.c src/view/ranch/body_language.h \
	src/view/ranch/coat.c src/view/ranch/coat.h \
	src/view/ranch/puppet.c src/view/ranch/puppet.h \
	src/view/ranch/ranch_picture.c src/view/ranch/ranch_picture.h \
	src/view/ranch/tree.c src/view/ranch/tree.h

EXTRA_PROGRAMS += bench/herd
bench_herd_SOURCES = bench/herd.c bench/link.c bench/link.h bench/player.c bench/player.h
EXTRA_DIST += bench/herd.level
BENCHMARKS += bench-herd

bench-herd: weasels$(EXEEXT) bench/herd$(EXEEXT)
	@scratch=$$(mktemp -d) && trap 'rm -r "$$scratch"' EXIT && \
		bench/herd ./weasels $(srcdir)/bench/herd.level "$$scratch"
