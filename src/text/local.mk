libweasels_a_SOURCES += \
	%D%/document.c %D%/document.h \
	%D%/document_digest.c %D%/document_digest.h \
	%D%/entries.c \
	%D%/escape.c %D%/escape.h \
	%D%/file_replace.c \
	%D%/file_scope.c %D%/file_scope.h \
	%D%/ini_line.c %D%/ini_line.h \
	%D%/memory_file.c %D%/memory_file.h \
	%D%/old_copy.c \
	%D%/paths.c %D%/paths.h \
	%D%/problems.c %D%/problems.h \
	%D%/quota.c %D%/quota.h \
	%D%/whole_file.c %D%/whole_file.h \
	%D%/windows_text.c %D%/windows_text.h \
	%D%/words.c %D%/words.h
