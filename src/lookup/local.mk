libweasels_a_SOURCES += \
	%D%/catalogue_files.c %D%/catalogue_files.h \
	%D%/folders.c %D%/folders.h \
	%D%/pack_form.c %D%/pack_form.h \
	%D%/program_path.c %D%/program_path.h

# It holds LEVELS_DIR, which changes with the prefix. The variable keeps Automake's own rule for it.
holder_of_prefix = %D%/catalogue_files.$(OBJEXT)
$(holder_of_prefix): Makefile
