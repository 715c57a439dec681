/* What -fsanitize=bounds,return calls when it finds a fault. These stand in for the sanitizer's
 * runtime, which is slow to fork and which MinGW lacks. The structures are those of
 * ubsan_handlers.h and ubsan_value.h in compiler-rt, which GCC and Clang share. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* Clang's AddressSanitizer brings its own. MinGW cannot link to weak ones. */
#ifdef _WIN32
#define HANDLER
#else
#define HANDLER __attribute__((weak))
#endif

struct location {
    const char *file;
    uint32_t line, column;
};

struct type {
    /* For an integer, `info` is twice the base-2 logarithm of its width, plus 1 if it is signed. */
    uint16_t kind, info;
    char name[];
};

struct bounds {
    struct location location;
    const struct type *array, *index;
};

static _Noreturn void report(const struct location *at, const char *fault) {
    fprintf(stderr, "\n%s:%u: runtime error: %s\n", at->file, (unsigned)at->line, fault);
    abort();
}

HANDLER void __ubsan_handle_out_of_bounds_abort(void *data, void *value) {
    const struct bounds *bounds = data;
    long long index = (intptr_t)value;
    if (bounds->index->info == 2 * 5 + 1) {
        index = (int32_t)index;
    }
    char fault[256];
    snprintf(fault, sizeof fault, "index %lld out of bounds for type %s", index,
             bounds->array->name);
    report(&bounds->location, fault);
}

HANDLER void __ubsan_handle_missing_return(void *data) {
    report(data, "reached the end of a non-void function without return");
}
