check_PROGRAMS += \
	%D%/test_art \
	%D%/test_art_files \
	%D%/test_camera \
	%D%/test_canvas_png
