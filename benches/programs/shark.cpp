// A right solution to Baby Shark, written as a student would.
#include <bits/stdc++.h>
using namespace std;

int n, sea[20][20];

int main() {
    int row = 0, column = 0, size = 2, meals = 0, seconds = 0;
    cin >> n;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            cin >> sea[r][c];
            if (sea[r][c] == 9) row = r, column = c, sea[r][c] = 0;
        }
    while (true) {
        vector<vector<int>> steps(n, vector<int>(n, -1));
        vector<tuple<int, int, int>> food;
        queue<pair<int, int>> open({{row, column}});
        steps[row][column] = 0;
        for (; !open.empty(); open.pop()) {
            auto [r, c] = open.front();
            if (sea[r][c] > 0 && sea[r][c] < size) food.emplace_back(steps[r][c], r, c);
            for (auto [y, x] : {pair{r - 1, c}, {r, c - 1}, {r, c + 1}, {r + 1, c}}) {
                if (y < 0 || x < 0 || y >= n || x >= n) continue;
                if (steps[y][x] >= 0 || sea[y][x] > size) continue;
                steps[y][x] = steps[r][c] + 1;
                open.emplace(y, x);
            }
        }
        if (food.empty()) break;
        tie(ignore, row, column) = *min_element(food.begin(), food.end());
        seconds += steps[row][column];
        sea[row][column] = 0;
        if (++meals == size) size++, meals = 0;
    }
    cout << seconds << '\n';
}
