/* The fork server for C, C++ and Rust. It takes over before the program's own constructors, which
 * may read input, and lets a child carry on from there for each request. The protocol is in
 * src/run/warm.rs.
 *
 * A program may well have globals called `read`, `wait` or `fork`, which would take the place of
 * the C library's functions, so this makes its system calls by number. */

#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REUSABLE, SPENT };
enum { REQUEST_SIZE = 512 };

struct channel {
    long requests, replies;
    char *request;
};

struct reply {
    int64_t state, wait_status, microseconds, kibibytes, was_read;
};

/* The constructor and destructor of std::ios_base::Init, if the program has them. The first object
 * sets up cin and cout, reading nothing. The last one to go flushes cout, so this one must go. */
extern void iostream_init(void *) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
extern void iostream_done(void *) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));

/* From restore.c, in the builds that have it. */
extern bool gridfuzz_save(void (*serve)(void *), void *argument) __attribute__((weak));
extern long gridfuzz_spawn(void) __attribute__((weak));
extern bool gridfuzz_restore(long kibibytes) __attribute__((weak));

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
    bool was_read = syscall(SYS_lseek, 0L, 0L, (long)SEEK_CUR) > 0;
    return (struct reply){strays ? SPENT : REUSABLE, status, cpu, usage.ru_maxrss, was_read};
}

/* Sends `reply` and waits for the next request, if there is to be one. */
static void exchange(const struct channel *channel, const struct reply *reply) {
    if (syscall(SYS_write, channel->replies, reply, sizeof *reply) <= 0 ||
        syscall(SYS_read, channel->requests, channel->request, REQUEST_SIZE) <= 0) {
        syscall(SYS_exit_group, 0L);
    }
    for (long stream = 0; stream < 3; stream++) {
        syscall(SYS_lseek, stream, 0L, (long)SEEK_SET);
    }
}

/* Moves the channel out of the way, and opens the runs' streams in its place. */
static struct channel open_channel(void) {
    static const char *const names[] = {"GRIDFUZZ_STDIN", "GRIDFUZZ_STDOUT", "GRIDFUZZ_STDERR"};
    long requests = syscall(SYS_fcntl, 0L, (long)F_DUPFD_CLOEXEC, 3L);
    long replies = syscall(SYS_fcntl, 1L, (long)F_DUPFD_CLOEXEC, 3L);
    for (long stream = 0; stream < 3; stream++) {
        /* A new descriptor is the lowest that is free. */
        syscall(SYS_close, stream);
        if (syscall(SYS_openat, (long)AT_FDCWD, getenv(names[stream]), (long)O_RDWR) != stream) {
            _exit(1);
        }
    }
    /* Where a program's arrays lie affects what a stray index hits, so this is not a global. */
    return (struct channel){requests, replies, malloc(REQUEST_SIZE)};
}

/* Returns in each child. */
static void answer_by_forking(struct channel channel) {
    struct reply reply = {.state = REUSABLE};
    for (;;) {
        exchange(&channel, &reply);
        long child = syscall(SYS_clone, (long)SIGCHLD, NULL, NULL, NULL, NULL);
        if (child == 0) {
            return;
        }
        reply = await_child(child);
    }
}

static void answer_by_sharing(void *original) {
    /* The original is on the program's stack, within the children's reach. */
    const struct channel channel = *(struct channel *)original;
    struct reply reply = {.state = REUSABLE};
    for (;;) {
        exchange(&channel, &reply);
        reply = await_child(gridfuzz_spawn());
        if (!gridfuzz_restore(reply.kibibytes)) {
            reply.state = SPENT;
        }
    }
}

/* glibc passes constructors the arguments of `main`. The server is started with as many as its
 * requests carry, and each child points them at its own. */
__attribute__((constructor(101))) static void serve(int argc, char **argv) {
    if (getenv("GRIDFUZZ_STDIN") == NULL) {
        return;
    }
    struct channel channel = open_channel();
    if (channel.request == NULL) {
        _exit(1);
    }
    if (iostream_init != NULL && iostream_done != NULL) {
        iostream_init(channel.request);
        iostream_done(channel.request);
    }
    bool may_share = gridfuzz_save != NULL && getenv("GRIDFUZZ_RESTORE") != NULL;
    if (!may_share || !gridfuzz_save(answer_by_sharing, &channel)) {
        answer_by_forking(channel);
    }
    char *word = channel.request;
    for (int index = 1; index < argc; index++) {
        word += strlen(word) + 1;
        argv[index] = word;
    }
}
