/* Prints the addresses of a crash on one line of standard error, for addr2line to turn into the
 * user's line, and then lets the program die of the same signal. Like server.c, it avoids the
 * names that a program might use for its own globals. SIGQUIT asks where a slow program is. */

#define _GNU_SOURCE
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>

enum { MOST_FRAMES = 48, STACK_SIZE = 1 << 18 };

static _Unwind_Reason_Code print_frame(struct _Unwind_Context *frame, void *count) {
    int exact = 0;
    _Unwind_Ptr address = _Unwind_GetIPInfo(frame, &exact);
    /* A return address belongs to the instruction after the call. */
    address -= !exact;
    char text[1 + 2 * sizeof address] = " ";
    for (size_t place = sizeof text - 1; place > 0; place--, address >>= 4) {
        text[place] = "0123456789abcdef"[address & 15];
    }
    syscall(SYS_write, 2L, text, sizeof text);
    return ++*(int *)count < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* The unwinder waits for ever if the program has overwritten its lock. */
static void die_soon(int number) {
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = number};
    struct itimerspec soon = {.it_value.tv_nsec = 500000000};
    int timer = 0;
    if (syscall(SYS_timer_create, (long)CLOCK_MONOTONIC, &event, &timer) == 0) {
        syscall(SYS_timer_settime, (long)timer, 0L, &soon, NULL);
    }
}

static void print_backtrace(int number) {
    static const char label[] = "\ngridfuzz-backtrace:";
    int count = 0;
    die_soon(number);
    syscall(SYS_write, 2L, label, sizeof label - 1);
    _Unwind_Backtrace(print_frame, &count);
    syscall(SYS_kill, syscall(SYS_getpid), (long)number);
}

__attribute__((constructor(102))) static void install(void) {
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGQUIT};
    /* Warm runs are not asked for a line. */
    if (getenv("GRIDFUZZ_STDIN") != NULL) {
        return;
    }
    /* The handler needs a stack of its own to report an overflow of the program's. */
    stack_t stack = {.ss_sp = malloc(STACK_SIZE), .ss_size = STACK_SIZE};
    sigaltstack(&stack, NULL);
    struct sigaction action = {.sa_handler = print_backtrace};
    action.sa_flags = (int)(SA_ONSTACK | SA_RESETHAND | SA_NODEFER);
    for (size_t index = 0; index < sizeof fatal / sizeof *fatal; index++) {
        sigaction(fatal[index], &action, NULL);
    }
}
