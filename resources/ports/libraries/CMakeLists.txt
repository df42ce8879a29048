# Builds the C libraries for any toolchain, from Debian's sources in SOURCES. Their own recipes are
# for autotools, or would make shared libraries too.
cmake_minimum_required(VERSION 3.25)
project(libraries C)
add_compile_options(-ffp-contract=off -w)

file(GLOB_RECURSE glpk ${SOURCES}/glpk/src/*.c)
list(FILTER glpk EXCLUDE REGEX "/proxy/main.c$|/zlib/")
file(GLOB glpk_folders LIST_DIRECTORIES true ${SOURCES}/glpk/src/*)
list(FILTER glpk_folders EXCLUDE REGEX "\\.[a-z]+$|/zlib$")
add_library(glpk ${glpk})
target_include_directories(glpk PRIVATE ${SOURCES}/glpk/src ${glpk_folders} ${SOURCES}/zlib)
# The program calls it from several threads, which without TLS would share one environment.
target_compile_definitions(glpk PRIVATE TLS=_Thread_local $<$<PLATFORM_ID:Windows>:__WOE__>)
target_compile_options(glpk PRIVATE -O1)

add_library(csv ${SOURCES}/libcsv/libcsv.c)
target_include_directories(csv PRIVATE ${SOURCES}/libcsv)

# The reader is for the tests.
set(gif dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
list(TRANSFORM gif PREPEND ${SOURCES}/giflib/)
add_library(gif ${gif})

# zlib goes in with it, so that the program names the same libraries as on Linux.
file(GLOB zlib ${SOURCES}/zlib/*.c)
set(minizip ${SOURCES}/minizip/contrib/minizip)
add_library(minizip ${zlib} ${minizip}/ioapi.c ${minizip}/unzip.c ${minizip}/zip.c)
target_include_directories(minizip PRIVATE ${SOURCES}/zlib)
target_compile_definitions(minizip PRIVATE $<$<NOT:$<PLATFORM_ID:Windows>>:HAVE_UNISTD_H>)

add_library(utf8proc ${SOURCES}/utf8proc/utf8proc.c)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)

install(TARGETS glpk csv gif minizip utf8proc)
install(FILES ${SOURCES}/glpk/src/glpk.h ${SOURCES}/libcsv/csv.h ${SOURCES}/utf8proc/utf8proc.h
              ${SOURCES}/giflib/gif_lib.h ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h TYPE INCLUDE)
install(FILES ${minizip}/ioapi.h ${minizip}/unzip.h ${minizip}/zip.h
        DESTINATION include/minizip)
