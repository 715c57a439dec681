/* A right solution to Snake. The tests plant their mistakes in copies of it. */
#include <stdio.h>

int apple[102][102], body[102][102], rows[10002], columns[10002];
char turn[10001];

int main(void) {
    int side, count, a, b;
    scanf("%d %d", &side, &count);
    while (count-- && scanf("%d %d", &a, &b) == 2) apple[a][b] = 1;
    scanf("%d", &count);
    for (char hand; count-- && scanf("%d %c", &a, &hand) == 2;) turn[a] = hand;
    int down = 0, right = 1, tail = 0;
    rows[0] = columns[0] = body[1][1] = 1;
    for (int time = 1;; time++) {
        a = rows[time] = rows[time - 1] + down;
        b = columns[time] = columns[time - 1] + right;
        if (a < 1 || b < 1 || a > side || b > side || body[a][b]) return printf("%d\n", time) < 0;
        body[a][b] = 1;
        if (!apple[a][b]) body[rows[tail]][columns[tail]] = 0, tail++;
        apple[a][b] = 0;
        int was_down = down, sign = turn[time] == 'L' ? -1 : 1;
        if (turn[time]) down = sign * right, right = -sign * was_down;
    }
}
