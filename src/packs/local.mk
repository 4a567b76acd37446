libfront_a_SOURCES += \
	%D%/c2g.c %D%/c2g.h \
	%D%/c2g_tokens.c %D%/c2g_tokens.h \
	%D%/folder_files.c \
	%D%/install.c %D%/install.h \
	%D%/installed_name.c %D%/installed_name.h \
	%D%/pack.c %D%/pack.h \
	%D%/pack_contents.c %D%/pack_contents.h \
	%D%/pack_files.c %D%/pack_files.h \
	%D%/pack_limits.c %D%/pack_limits.h \
	%D%/pack_listing.c %D%/pack_listing.h \
	%D%/pack_name.c %D%/pack_name.h \
	%D%/pack_paths.c %D%/pack_paths.h \
	%D%/pack_story.c %D%/pack_story.h \
	%D%/pack_vetting.c %D%/pack_vetting.h \
	%D%/pack_visit.c %D%/pack_visit.h \
	%D%/staging.c %D%/staging.h \
	%D%/unpacking.c %D%/unpacking.h \
	%D%/zip_files.c \
	%D%/zip_writing.c
