/* The fork server for C, C++ and Rust. It takes over before the program's own constructors, which
 * may read input, and lets a child carry on from there for each request. The protocol is in
 * src/run/warm.rs.
 *
 * A program may well have globals called `read`, `wait` or `fork`, which would take the place of
 * the C library's functions, so this makes its system calls by number. */

#define _GNU_SOURCE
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
enum { REQUEST_SIZE = 4096 };

struct channel {
    long requests, replies;
    char *request;
};

struct reply {
    int64_t state, wait_status, microseconds, kibibytes;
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
    return (struct reply){strays ? SPENT : REUSABLE, status, cpu, usage.ru_maxrss};
}

/* Sends `reply` and waits for the next request, if there is to be one. */
static void exchange(const struct channel *channel, const struct reply *reply) {
    if (syscall(SYS_write, channel->replies, reply, sizeof *reply) <= 0 ||
        syscall(SYS_read, channel->requests, channel->request, REQUEST_SIZE) <= 0) {
        syscall(SYS_exit_group, 0L);
    }
}

/* Returns in each child. */
static void answer_by_forking(struct channel channel) {
    struct reply reply = {REUSABLE, 0, 0, 0};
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
    struct reply reply = {REUSABLE, 0, 0, 0};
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
    char *descriptors = getenv("GRIDFUZZ_CHANNEL");
    if (descriptors == NULL) {
        return;
    }
    struct channel channel;
    channel.requests = strtol(descriptors, &descriptors, 10);
    channel.replies = strtol(descriptors, NULL, 10);
    /* Where a program's arrays lie affects what a stray index hits, so this is not a global. */
    channel.request = malloc(REQUEST_SIZE);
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
