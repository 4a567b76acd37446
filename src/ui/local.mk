libfront_a_SOURCES += src/ui/client.h src/ui/input.h
