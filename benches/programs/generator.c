/* Small Baby Shark inputs for the peers, as cheaply as a process can make them. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(int count, char **arguments) {
    srand(count > 1 ? (unsigned)strtoul(arguments[1], NULL, 10) : (unsigned)getpid());
    int side = 2 + rand() % 7, shark = rand() % (side * side);
    printf("%d\n", side);
    for (int cell = 0; cell < side * side; cell++)
        printf("%d%c", cell == shark ? 9 : rand() % 7, cell % side == side - 1 ? '\n' : ' ');
    return 0;
}
