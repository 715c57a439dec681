/* Keeps a program's fopen, freopen, open and file streams away from the user's own files. The
 * rules are in src/run/local_files.rs. The linker's --wrap, or dyld on macOS, leads here. */

#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __APPLE__
#define __real_fopen fopen
#define __real_freopen freopen
#define __real_open open
#else
FILE *__real_fopen(const char *path, const char *mode);
FILE *__real_freopen(const char *path, const char *mode, FILE *stream);
int __real_open(const char *path, int flags, ...);
#endif

enum { PATH_SIZE = 4096, LONGEST_NAME = 100 };

static const char *after(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static bool is_the_systems(const char *path) {
#ifdef _WIN32
    (void)path;
    return false;
#else
    return after(path, "/dev/") || after(path, "/proc/") || after(path, "/sys/") ||
           after(path, "/etc/") || after(path, "/usr/lib/") || after(path, "/usr/share/");
#endif
}

/* The path to open in place of `path`, written in `place`. If that file is absent, this logs it as
 * `kind` and sets `absent`. */
static const char *stand_in(const char *path, char *place, const char *kind, bool *absent) {
    const char *folder = getenv("GRIDFUZZ_FOLDER");
    if (!folder || !path || is_the_systems(path) || strlen(folder) > PATH_SIZE / 2) {
        return path;
    }
    const char *rest = after(path, folder) ? after(path, folder) : after(path, "./");
    rest = rest ? rest + strspn(rest, "/\\") : path;
    rest += strlen(rest) > LONGEST_NAME ? strlen(rest) - LONGEST_NAME : 0;
    snprintf(place, PATH_SIZE, "%s/%s", folder, rest);
    char *name = place + strlen(folder) + 1;
    for (char *at = name; *at != '\0'; at++) {
        bool letter = (*at | 32) >= 'a' && (*at | 32) <= 'z';
        *at = letter || strchr("0123456789.-", *at) ? *at : '_';
    }
    FILE *file = __real_fopen(place, "r");
    *absent = file == NULL;
    if (*absent) {
        char log[PATH_SIZE];
        snprintf(log, sizeof log, "%s/.gridfuzz-log", folder);
        if ((file = __real_fopen(log, "ab")) != NULL) {
            fprintf(file, "%s\t%s\t%s\n", kind, name, path);
        }
    }
    if (file != NULL) {
        fclose(file);
    }
    return place;
}

FILE *__wrap_fopen(const char *path, const char *mode) {
    char place[PATH_SIZE];
    bool absent = false;
    return __real_fopen(stand_in(path, place, "file", &absent), mode);
}

FILE *__wrap_fopen64(const char *path, const char *mode) {
    return __wrap_fopen(path, mode);
}

/* A standard stream stays as it is. Even a failed freopen would close it, so nothing can guard one. */
FILE *__wrap_freopen(const char *path, const char *mode, FILE *stream) {
    char place[PATH_SIZE];
    bool absent = false, standard = stream == stdin || stream == stdout || stream == stderr;
    path = stand_in(path, place, !standard ? "file" : stream == stdin ? "stdin" : "stdout", &absent);
    return absent && standard ? stream : __real_freopen(path, mode, stream);
}

FILE *__wrap_freopen64(const char *path, const char *mode, FILE *stream) {
    return __wrap_freopen(path, mode, stream);
}

int __wrap_open(const char *path, int flags, ...) {
    char place[PATH_SIZE];
    bool absent = false;
    return __real_open(stand_in(path, place, "file", &absent), flags, 0666);
}

#ifdef __APPLE__
__attribute__((used, section("__DATA,__interpose"))) static const void *const interposed[] = {
    __wrap_fopen, fopen, __wrap_freopen, freopen,
};
#endif
