/* The fork server for C, C++ and Rust. It takes over before the program's own constructors, which
 * may read input, and lets a child carry on from there for each request. The protocol is in
 * src/run/warm.rs.
 *
 * A program may well have globals called `read`, `wait` or `fork`, which would take the place of
 * the C library's functions, so this makes its system calls by number. */

#define _GNU_SOURCE
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REUSABLE, SPENT };
enum { REQUEST_SIZE = 4096 };

struct reply {
    int64_t state, wait_status, microseconds, kibibytes;
};

/* The constructor and destructor of std::ios_base::Init, if the program has them. The first object
 * sets up cin and cout, reading nothing. The last one to go flushes cout, so this one must go. */
extern void iostream_init(void *) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
extern void iostream_done(void *) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));

static int64_t microseconds(struct timeval time) {
    return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

static struct reply await_child(long child) {
    int status = 0;
    struct rusage usage = {0};
    if (child < 0 || syscall(SYS_wait4, child, &status, 0, &usage) < 0) {
        _exit(1);
    }
    /* Orphans are handed to this process, so any child left now is a stray. */
    int strays = syscall(SYS_wait4, -1L, NULL, WNOHANG, NULL) >= 0;
    int64_t cpu = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
    return (struct reply){strays ? SPENT : REUSABLE, status, cpu, usage.ru_maxrss};
}

/* glibc passes constructors the arguments of `main`. The server is started with as many as its
 * requests carry, and each child points them at its own. */
__attribute__((constructor(101))) static void serve(int argc, char **argv) {
    char *channel = getenv("GRIDFUZZ_CHANNEL");
    if (channel == NULL) {
        return;
    }
    long requests = strtol(channel, &channel, 10);
    long replies = strtol(channel, NULL, 10);
    /* Where a program's arrays lie affects what a stray index hits, so this is not a global. */
    char *request = malloc(REQUEST_SIZE);
    if (iostream_init != NULL && iostream_done != NULL) {
        iostream_init(request);
        iostream_done(request);
    }
    struct reply reply = {REUSABLE, 0, 0, 0};
    while (request != NULL && syscall(SYS_write, replies, &reply, sizeof reply) > 0 &&
           syscall(SYS_read, requests, request, REQUEST_SIZE) > 0) {
        long child = syscall(SYS_clone, (long)SIGCHLD, NULL, NULL, NULL, NULL);
        if (child == 0) {
            char *word = request;
            for (int index = 1; index < argc; index++) {
                word += strlen(word) + 1;
                argv[index] = word;
            }
            return;
        }
        reply = await_child(child);
    }
    _exit(0);
}
