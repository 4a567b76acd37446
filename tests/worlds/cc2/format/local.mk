check_PROGRAMS += \
	%D%/test_c2m_read \
	%D%/test_text_read \
	%D%/test_writing
