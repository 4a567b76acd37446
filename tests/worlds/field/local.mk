check_PROGRAMS += \
	%D%/test_campaign \
	%D%/test_commands \
	%D%/test_forecast \
	%D%/test_goals \
	%D%/test_hand \
	%D%/test_properties \
	%D%/test_ranch_levels \
	%D%/test_room \
	%D%/test_rows \
	%D%/test_solidity

include %D%/cat/local.mk
include %D%/format/local.mk
include %D%/home/local.mk
include %D%/physics/local.mk
include %D%/ranch/local.mk
include %D%/scene/local.mk
include %D%/spatial/local.mk
include %D%/tools/local.mk
include %D%/weasel/local.mk
