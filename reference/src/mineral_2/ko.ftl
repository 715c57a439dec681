column-bottoms-only-mistake = 클러스터에서 각 열의 맨 아래 칸만 닿을 수 있는 것처럼
column-bottoms-only-rule = ㄷ자 모양 클러스터는 위쪽 팔이 미네랄에 걸릴 수 있습니다. 모든 칸에서 낙하 거리를 재세요.
