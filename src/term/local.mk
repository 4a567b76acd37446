libfront_a_SOURCES += src/term/terminal.h
