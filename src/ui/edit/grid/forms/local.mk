libfront_a_SOURCES += \
	%D%/cell_form.c %D%/cell_form.h \
	%D%/grid_forms.c %D%/grid_forms.h
