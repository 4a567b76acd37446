AC_INIT([weasels], [0.1.0])
AC_CONFIG_AUX_DIR([autotools])
AC_CONFIG_SRCDIR([include/weasels/weasels.h])
# The asset lists use GNU make's wildcard, so that adding art or a level needs no makefile edit.
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S
AC_CHECK_TOOL([OBJCOPY], [objcopy])
AM_CONDITIONAL([HAVE_OBJCOPY], [test -n "$OBJCOPY"])

PKG_CHECK_MODULES([LIBRARY], [libpng])
PKG_CHECK_MODULES([FRONT], [jansson ncursesw tickit])
PKG_CHECK_MODULES([TESTING], [check vterm], [testing=yes], [testing=no])
AM_CONDITIONAL([TESTING], [test "$testing" = yes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile weasels.pc])
AC_OUTPUT
