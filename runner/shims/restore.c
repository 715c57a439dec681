/* Lets server.c start children that share its memory, which costs far less than a fork, by putting
 * every writable byte back between runs. Signal handlers, descriptors and limits remain each
 * child's own. Like server.c, this has no globals and avoids names that a program might use. */

#define _GNU_SOURCE
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#if defined __GLIBC__ && defined __LP64__

/* Copying more than MOST_BYTES takes about as long as a fork. */
enum { MOST_BYTES = 3 << 19, MOST_REGIONS = 16, STACK_SIZE = 1 << 16 };

/* The peak of resident memory cannot be put back, so later runs would be charged with it. */
enum { MOST_KIBIBYTES = 8 << 10 };

struct region {
    char *start;
    size_t size;
};

/* In pages: all that is mapped, and the part that is writable. */
struct extent {
    long total, writable;
};

struct vault {
    char server_stack[STACK_SIZE], child_stack[STACK_SIZE];
    /* This is read-only once it is filled. */
    struct snapshot {
        ucontext_t program, server;
        long statm, program_break;
        struct extent extent;
        size_t count;
        struct region regions[MOST_REGIONS];
        _Alignas(4096) char bytes[MOST_BYTES];
    } snapshot;
};

/* Terabytes from any of the program's memory, so that a stray index faults as it would without. */
#define VAULT ((struct vault *)0x2b5d00000000)

extern int __clone(int (*start)(void *), void *stack, int flags, void *argument, ...);

static long open_file(const char *path) {
    return syscall(SYS_openat, (long)AT_FDCWD, path, (long)(O_RDONLY | O_CLOEXEC));
}

/* Reads a file of /proc as a string, unless it is too long for `text`. */
static bool read_text(long file, char *text, long size) {
    long length = syscall(SYS_pread64, file, text, size, 0L);
    if (length <= 0 || length == size) {
        return false;
    }
    text[length] = '\0';
    return true;
}

/* The first and sixth fields of proc_pid_statm(5), or zeroes. */
static struct extent measure(long statm) {
    char text[160], *rest = text;
    long fields[6] = {0};
    if (read_text(statm, text, sizeof text)) {
        for (int index = 0; index < 6; index++) {
            fields[index] = strtol(rest, &rest, 10);
        }
    }
    return (struct extent){fields[0], fields[5]};
}

/* Copies each writable region of proc_pid_maps(5): data, bss, heap, thread-locals and stack. */
static bool copy_regions(struct snapshot *snapshot) {
    char text[4096];
    long maps = open_file("/proc/self/maps");
    bool whole = read_text(maps, text, sizeof text) && strstr(text, "[stack]") != NULL;
    syscall(SYS_close, maps);
    size_t used = 0;
    for (char *line = text; whole && *line != '\0'; line += strcspn(line, "\n") + 1) {
        char *start = (char *)strtoul(line, &line, 16);
        size_t size = strtoul(line + 1, &line, 16) - (uintptr_t)start;
        if (line[2] != 'w' || start == (char *)VAULT) {
            continue;
        }
        if (snapshot->count == MOST_REGIONS || size > MOST_BYTES - used) {
            return false;
        }
        snapshot->regions[snapshot->count++] = (struct region){start, size};
        memcpy(snapshot->bytes + used, start, size);
        used += size;
    }
    return whole;
}

/* Runs on the server's own stack, so that the program's holds still. */
static void save_and_serve(void (*serve)(void *), void *argument) {
    struct snapshot *snapshot = &VAULT->snapshot;
    snapshot->statm = open_file("/proc/self/statm");
    snapshot->program_break = syscall(SYS_brk, 0L);
    snapshot->extent = measure(snapshot->statm);
    if (snapshot->extent.total > 0 && copy_regions(snapshot)) {
        snapshot->extent.writable -= (long)(sizeof *snapshot / getauxval(AT_PAGESZ));
        if (syscall(SYS_mprotect, snapshot, sizeof *snapshot, (long)PROT_READ) == 0) {
            serve(argument);
        }
    }
    syscall(SYS_close, snapshot->statm);
    snapshot->count = 0;
}

/* Saves the program's memory and calls `serve`, which must not return. This then returns true in
 * each child of gridfuzz_spawn. It returns false at once for a program that has to be forked. */
bool gridfuzz_save(void (*serve)(void *), void *argument) {
    bool dynamic = getauxval(AT_BASE) != 0;
    long access = PROT_READ | PROT_WRITE, kind = MAP_PRIVATE | MAP_ANONYMOUS;
    long place = dynamic ? -1 : syscall(SYS_mmap, VAULT, sizeof *VAULT, access, kind, -1L, 0L);
    struct snapshot *snapshot = &VAULT->snapshot;
    if (place == (long)VAULT && getcontext(&snapshot->server) == 0) {
        snapshot->server.uc_stack = (stack_t){.ss_sp = VAULT->server_stack, .ss_size = STACK_SIZE};
        snapshot->server.uc_link = &snapshot->program;
        /* glibc passes whole pointers here on 64-bit systems. */
        makecontext(&snapshot->server, (void (*)(void))save_and_serve, 2, serve, argument);
        if (swapcontext(&snapshot->program, &snapshot->server) == 0 && snapshot->count > 0) {
            return true;
        }
    }
    if (place != -1) {
        syscall(SYS_munmap, place, sizeof *VAULT);
    }
    return false;
}

static int resume(void *program) {
    return setcontext(program);
}

/* Starts a child and gives its id. There is no CLONE_VFORK: the server would be in a state that
 * counts as running, and a sleeping program would never time out. */
long gridfuzz_spawn(void) {
    char *stack = VAULT->child_stack + STACK_SIZE;
    return __clone(resume, stack, CLONE_VM | SIGCHLD, &VAULT->snapshot.program);
}

/* Undoes a run whose peak was `kibibytes`. That fails if it left a mapping or a longer stack. */
bool gridfuzz_restore(long kibibytes) {
    const struct snapshot *snapshot = &VAULT->snapshot;
    if (kibibytes > MOST_KIBIBYTES ||
        syscall(SYS_brk, snapshot->program_break) != snapshot->program_break) {
        return false;
    }
    const char *saved = snapshot->bytes;
    for (size_t index = 0; index < snapshot->count; index++) {
        struct region region = snapshot->regions[index];
        memcpy(region.start, saved, region.size);
        saved += region.size;
    }
    struct extent extent = measure(snapshot->statm);
    return extent.total == snapshot->extent.total && extent.writable == snapshot->extent.writable;
}

#endif
