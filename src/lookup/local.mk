libweasels_a_SOURCES += \
	%D%/catalogue_files.c %D%/catalogue_files.h \
	%D%/editions.c %D%/editions.h \
	%D%/fence.c %D%/fence.h \
	%D%/folders.c %D%/folders.h \
	%D%/natural_order.c %D%/natural_order.h \
	%D%/pack_folder.c %D%/pack_folder.h \
	%D%/pack_form.c %D%/pack_form.h \
	%D%/pack_ini.c \
	%D%/program_path.c %D%/program_path.h \
	%D%/receipt.c %D%/receipt.h \
	%D%/shelf.c %D%/shelf.h

# It holds LEVELS_DIR, which changes with the prefix. The variable keeps Automake's own rule for it.
holder_of_prefix = %D%/catalogue_files.$(OBJEXT)
$(holder_of_prefix): Makefile
