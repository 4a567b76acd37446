AC_PREREQ([2.69])
AC_INIT([weasels], [0.1.0])
AC_CONFIG_AUX_DIR([autotools])
AC_CONFIG_SRCDIR([include/weasels/weasels.h])
# The asset lists use GNU make's wildcard, so that adding art or a level needs no makefile edit.
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S

# Installing hides the library's inner names, where the linker and objcopy have the options for it.
AC_CHECK_TOOL([OBJCOPY], [objcopy], [false])
AC_MSG_CHECKING([whether a static library's names can be hidden])
hides_names=no
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[int inner;]])], [
    AS_IF([{ $CC -r -nostdlib -o conftest.r -Wl,--whole-archive conftest.$OBJEXT \
                 -Wl,--no-whole-archive &&
             $OBJCOPY --wildcard --keep-global-symbol='wz_*' conftest.r
           } >&AS_MESSAGE_LOG_FD 2>&1], [hides_names=yes])])
rm -f conftest.r
AC_MSG_RESULT([$hides_names])
AM_CONDITIONAL([HIDES_NAMES], [test "$hides_names" = yes])

AC_CHECK_MEMBERS([struct stat.st_mtim], [],
    [AC_CHECK_MEMBERS([struct stat.st_mtimespec],
        [AC_DEFINE([st_mtim], [st_mtimespec], [The name that macOS has for it.])
         AC_DEFINE([st_ctim], [st_ctimespec], [The name that macOS has for it.])],
        [AC_MSG_ERROR([struct stat has neither st_mtim nor st_mtimespec])],
        [[#include <sys/stat.h>]])],
    [[#include <sys/stat.h>]])
AC_SEARCH_LIBS([dladdr], [dl], [], [AC_MSG_ERROR([dladdr is missing])])
AC_SEARCH_LIBS([pthread_create], [pthread], [], [AC_MSG_ERROR([POSIX threads are missing])])

# The least versions are those that brought png_image, json_object_update_new, alloc_pair,
# tickit_term_build, zip_error_t, RETURNING and TTest.
AC_SUBST([LIBRARY_REQUIRES], ['libpng >= 1.6'])
PKG_CHECK_MODULES([LIBRARY], [$LIBRARY_REQUIRES])
PKG_CHECK_MODULES([FRONT],
    [jansson >= 2.13 ncursesw >= 6.1 tickit >= 0.4 libzip >= 1.0 sqlite3 >= 3.35])
PKG_CHECK_MODULES([TESTING], [check >= 0.13 vterm >= 0.1], [testing=yes], [testing=no])
AM_CONDITIONAL([TESTING], [test "$testing" = yes])

# Enums serve here as whole-number constants, which clang's -Wconversion would not let into sums.
AC_CHECK_DECL([__clang__],
    [AC_SUBST([ALLOWED_WARNINGS], ['-Wno-enum-float-conversion -Wno-enum-enum-conversion'])])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile weasels.pc])
AC_OUTPUT
