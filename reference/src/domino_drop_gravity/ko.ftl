tiles-fall-alone-mistake = 도미노의 두 타일이 따로 떨어지는 것처럼
tiles-fall-alone-rule = 도미노는 한 덩어리로 떨어지고, 두 타일 중 하나라도 막히면 멈춥니다.
blocks-fall-one-cell-mistake = 블록이 한 칸까지만 떨어지는 것처럼
blocks-fall-one-cell-rule = 블록은 다른 블록이나 경계를 만날 때까지 떨어집니다.
no-chain-reaction-mistake = 떨어진 블록으로 가득 찬 줄은 바로 사라지지 않는 것처럼
no-chain-reaction-rule = 가득 찬 줄이 없을 때까지 지우고 떨어뜨리기를 반복하세요.
falls-between-full-lines-mistake = 가득 찬 두 줄 중 한 줄만 지우고 블록을 떨어뜨리는 것처럼
falls-between-full-lines-rule = 가득 찬 줄을 모두 지운 다음에 블록이 떨어집니다.
