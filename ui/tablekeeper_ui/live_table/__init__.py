"""A working table on a journal. The Table place and the coached mock table both show one."""
